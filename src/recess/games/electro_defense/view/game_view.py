"""The defence on the screen: it holds the parts, and draws them in order."""

from collections.abc import Sequence
from typing import Self

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.graphics.effects import Effects
from recess.engine.i18n import _
from recess.engine.input.events import Input
from recess.engine.simulation.rules import Outcome, Setup
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.commands import Attention, Command
from recess.games.electro_defense.rules.field import OUTLETS
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.view import coach, finale, hud, style, windows
from recess.games.electro_defense.view.battlefield import Battlefield
from recess.games.electro_defense.view.briefing import Briefing
from recess.games.electro_defense.view.console import Console
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.reactions import Reactions, has_a_boss
from recess.games.electro_defense.view.style import art


class GameView:
    takes_letters = False

    def __init__(
        self, game: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self._game = game
        self._desk = Desk(game)
        self.console = Console(self._desk, speaker)
        self.briefing = Briefing(self._desk)
        self._field = Battlefield(self._desk)
        self._effects = Effects(setup.seed)
        self._reactions = Reactions(self._desk, self._field, self._effects, speaker)

    @property
    def controls(self) -> Self:
        return self

    @property
    def finished(self) -> bool:
        return self._reactions.finished

    @property
    def music(self) -> str:
        game = self._game
        if game.outcome or not game.battle:
            return "" if game.outcome else art("title")
        return art("boss" if has_a_boss(game) else "wave")

    @property
    def takes_escape(self) -> bool:
        return self._desk.attention is not Attention.FIELD

    def read(self, event: Input) -> Sequence[Command]:
        return self.console.read(event)

    def on_events(self, events: Sequence[ev.Event]) -> None:
        self._reactions.notice(events)

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._effects.reduced_motion = reduced_motion
        self._desk.notice_seconds -= seconds
        self._desk.break_seconds = (
            0 if self._game.battle else self._desk.break_seconds + seconds
        )
        self._effects.update(seconds)
        self._field.update(seconds, blend, reduced_motion)
        self.console.refresh()
        self.console.menu.update(seconds)

    def narrate(self) -> Narration:
        game = self._game
        desk = self._desk
        cursor = self.console.cursor
        if game.outcome:
            return Narration(finale.headline(game.outcome is Outcome.WON))
        state = (
            _("Wave {number} is here.") if game.battle else _("Wave {number} is next.")
        )
        figures = _("Health {health}.").format(health=game.estate.health)
        words = (
            desk.notice if desk.notice_seconds > 0 else "",
            state.format(number=game.number),
            figures,
            coach.alarm(desk),
            coach.advise(desk).words,
        )
        focus = self.console.menu.focused.spoken
        if cursor:
            tower = game.estate.occupant.get(cursor)
            what = (
                _(style.TOWERS[tower.kind])
                if tower
                else _("Outlet")
                if cursor in OUTLETS
                else ""
            )
            focus = _("Column {column}, row {row}. {what}").format(
                column=cursor[0] + 1, row=cursor[1] + 1, what=what
            )
        return Narration(" ".join(filter(None, words)), focus)

    def draw_world(self, canvas: Canvas) -> None:
        if self._since_the_end < finale.CUT_AT:
            canvas.cached_layer(_draw_map, self._game.variant.map_number)
        if self._game.outcome:
            finale.draw_town(
                canvas, self._game.outcome is Outcome.WON, self._since_the_end
            )

    @property
    def _since_the_end(self) -> float:
        return self._effects.now - self._reactions.ended_at if self._game.outcome else 0

    def _draw_ending(self, canvas: Canvas, time: float) -> None:
        game = self._game
        age = self._since_the_end
        if age < finale.CUT_AT:
            self._draw_field(canvas, time)
            self._effects.draw(canvas)
            hud.draw_figures(canvas, game, short_of_power=False)
        else:
            for draw in (finale.draw_sweep, finale.draw_townsfolk):
                draw(
                    canvas,
                    game.outcome is Outcome.WON,
                    age,
                    self._effects.reduced_motion,
                )
        finale.draw_dip(canvas, age)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        desk = self._desk
        still = self._effects.reduced_motion
        time = 0 if still else self._effects.now
        advice = coach.advise(desk)
        if game.outcome:
            self._draw_ending(canvas, time)
            return
        if not desk.window:
            self._draw_field(canvas, time)
            self._effects.draw(canvas)
            self._draw_notes(canvas, advice)
        elif desk.window is Window.SHOP:
            canvas.dim_background()
            canvas.cached_layer(windows.draw_shop, game.forecast)
        else:
            canvas.dim_background()
            windows.draw_meter(
                canvas,
                game.estate.circuits[desk.outlet],
                not game.battle or game.battle.live,
                time,
            )
        short = (
            not game.battle.live if game.battle else game.forecast.kilojoules_short > 0
        )
        hud.draw_figures(canvas, game, short)
        self.console.draw(canvas)
        target = (
            middle_of(advice.cell)
            if advice.cell
            else advice.key and self.console.where_is(advice.key)
        )
        if target:
            hud.draw_pointer(canvas, target, 5 * wave(time, 0.8))
        guidance = advice.words if desk.window and advice.key else ""
        if (
            words := desk.notice
            if desk.notice_seconds > 0
            else coach.alarm(desk) or guidance
        ):
            with canvas.moved(dy=hud.ALARM_UNDER_A_WINDOW if desk.window else 0):
                canvas.cached_layer(
                    hud.draw_alarm,
                    words,
                    words.endswith("!") or desk.notice_seconds > 0,
                )

    def _draw_field(self, canvas: Canvas, time: float) -> None:
        with canvas.moved(*self._effects.offset):
            self._field.draw(canvas, time)

    def _draw_notes(self, canvas: Canvas, advice: coach.Advice) -> None:
        game = self._game
        desk = self._desk
        if cursor := self.console.cursor:
            canvas.sprite(art("cursor"), middle_of(cursor))
        if game.battle:
            hud.draw_boss_bars(canvas, self._field.mob.bosses)
        else:
            self.briefing.draw(canvas, advice, self._field.ground.route_steps(), cursor)
        if tower := desk.selected:
            canvas.cached_layer(
                hud.draw_tower_card,
                *hud.describe(tower, not game.battle or game.battle.live),
                tower.cell[0] > 8,
            )


def _draw_map(canvas: Canvas, number: int) -> None:
    canvas.sprite(art(f"map-{number}"))
    for name in ("bunny-0", "spark"):
        canvas.preload(art(name))
