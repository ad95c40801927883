"""Answers each event with sight and sound, and draws the parts in order."""

from collections.abc import Sequence
from functools import partial

from recess.core.geometry import Point
from recess.core.rules import Outcome, Setup
from recess.games.electro_defense import layout
from recess.games.electro_defense.layout import middle_of, on_screen
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.commands import Command
from recess.games.electro_defense.rules.defence import Defence
from recess.games.electro_defense.rules.enemies import BREEDS
from recess.games.electro_defense.rules.field import OUTLETS
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view import coach, hud, names, windows
from recess.games.electro_defense.view.battlefield import Battlefield
from recess.games.electro_defense.view.briefing import Briefing
from recess.games.electro_defense.view.console import Console
from recess.games.electro_defense.view.desk import Desk, Window
from recess.games.electro_defense.view.finale import draw_finale
from recess.games.electro_defense.view.names import art
from recess.i18n import _, ngettext
from recess.stage.canvas import Canvas
from recess.stage.easing import wave
from recess.stage.effects import CONFETTI, Effects, Spray
from recess.stage.frame import Narration
from recess.stage.input import Input
from recess.stage.speaker import Speaker
from recess.ui import theme

ENDING_SECONDS = 3.2
SOUND_GAP = 0.1
DOOR = (1190, 356)
DEBRIS = Spray((art("nut"), art("spring"), art("fluff")), 14, 620, 1, fall=60, spin_degrees=300, scale=2)
SMOKE = Spray((art("smoke"),), 7, 150, 1.1, fall=-50)
SPARKS = Spray((art("spark"),), 10, 380, 0.5)
BANNER = theme.HEADING._replace(size=56, colour=theme.GOLD, outline=theme.INK, outline_width=6)
WORK_SOUNDS = {
    do.Buy: "coin",
    do.SellPower: "coin",
    do.Sell: "coin",
    do.Build: "build",
    do.Upgrade: "upgrade",
    do.Connect: "plug",
}


class FrontView:
    def __init__(self, game: Defence, setup: Setup, speaker: Speaker, player: str) -> None:
        self.finished = False
        self._game, self._speaker, self._desk = game, speaker, Desk(game)
        self.console, self._field = Console(self._desk, speaker), Battlefield(self._desk)
        self._effects = Effects(setup.seed)
        self._played: dict[str, float] = {}
        self._time = self._ended_at = 0.0
        self.briefing = Briefing(self._desk)

    @property
    def music(self) -> str:
        game = self._game
        if game.outcome or not game.battle:
            return "" if game.outcome else art("title")
        return art("boss" if any(BREEDS[junk].boss for junk in game.wave.counts) else "wave")

    @property
    def takes_escape(self) -> bool:
        desk = self._desk
        return bool(desk.window or desk.draft or desk.selected or desk.tool)

    def read(self, event: Input) -> Sequence[Command]:
        return self.console.read(event)

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        self._effects.reduced_motion = reduced_motion
        self._desk.notice_seconds -= seconds
        self._desk.break_seconds = 0 if self._game.battle else self._desk.break_seconds + seconds
        self._effects.update(seconds)
        self._field.update(seconds, blend, reduced_motion)
        self.console.refresh()

    def narrate(self) -> Narration:
        game, desk, cursor = self._game, self._desk, self.console.cursor
        state = _("Wave {number} is here.") if game.battle else _("Wave {number} is next.")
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
            what = _(names.TOWERS[tower.kind]) if tower else _("Outlet") if cursor in OUTLETS else ""
            focus = _("Column {column}, row {row}. {what}").format(
                column=cursor[0] + 1, row=cursor[1] + 1, what=what
            )
        return Narration(" ".join(filter(None, words)), focus)

    def draw_world(self, canvas: Canvas) -> None:
        canvas.layer(_draw_map, self._game.variant.map_number)

    def draw(self, canvas: Canvas) -> None:
        game, desk, still = self._game, self._desk, self._effects.reduced_motion
        time, advice = 0 if still else self._time, coach.advise(desk)
        if game.outcome:
            self._draw_field(canvas, time)
            draw_finale(canvas, game.outcome is Outcome.WON, self._time - self._ended_at, still)
            self._effects.draw(canvas)
            hud.draw_figures(canvas, game, short_of_power=False)
            return
        if not desk.window:
            self._draw_field(canvas, time)
            self._effects.draw(canvas)
            self._draw_notes(canvas, advice)
        elif desk.window is Window.SHOP:
            canvas.hush()
            canvas.layer(windows.draw_shop, game.forecast)
        else:
            canvas.hush()
            windows.draw_meter(
                canvas, game.estate.circuits[desk.outlet], not game.battle or game.battle.live, time
            )
        short = not game.battle.live if game.battle else game.forecast.kilojoules_short > 0
        hud.draw_figures(canvas, game, short)
        self.console.draw(canvas)
        target = middle_of(advice.cell) if advice.cell else advice.key and self.console.where_is(advice.key)
        if target:
            hud.draw_pointer(canvas, target, 5 * wave(time, 0.8))
        guidance = advice.words if desk.window and game.number == 1 else ""
        if words := desk.notice if desk.notice_seconds > 0 else coach.alarm(desk) or guidance:
            with canvas.moved(dy=hud.ALARM_UNDER_A_WINDOW if desk.window else 0):
                canvas.layer(hud.draw_alarm, words, words.endswith("!") or desk.notice_seconds > 0)

    def _draw_field(self, canvas: Canvas, time: float) -> None:
        with canvas.moved(*self._effects.offset):
            self._field.draw(canvas, time)

    def _draw_notes(self, canvas: Canvas, advice: coach.Advice) -> None:
        game, desk = self._game, self._desk
        if cursor := self.console.cursor:
            canvas.sprite(art("cursor"), middle_of(cursor))
        if game.battle:
            hud.draw_boss_bars(canvas, self._field.mob.bosses)
        else:
            self.briefing.draw(canvas, advice, self._field.ground.route_steps(), cursor)
        if tower := desk.selected:
            canvas.layer(
                hud.draw_tower_card,
                *hud.describe(tower, not game.battle or game.battle.live),
                tower.cell[0] > 8,
            )

    def _play(self, sound: str, at: Point = layout.FIELD.centre, step: int | None = None) -> None:
        if self._time - self._played.get(sound, -1) >= SOUND_GAP:
            self._played[sound] = self._time
            self._speaker.play(art(sound), step, at[0])

    def notice(self, events: Sequence[ev.Event]) -> None:
        effects, desk, field = self._effects, self._desk, self._field
        for event in events:
            match event:
                case ev.Fired(tower):
                    field.turrets.kick(tower)
                    field.fray.fire(event)
                    self._play("laser" if tower.kind is Kind.LASER else "zap", on_screen(tower.at))
                case ev.Hit(enemy, shrugged):
                    field.fray.hit(event)
                    if not shrugged:
                        field.mob.zap(enemy)
                case ev.Defeated():
                    self._defeat(event)
                case ev.Absorbed(tower, _source, joules):
                    field.fray.absorb(event)
                    self._play("charge", on_screen(tower.at), joules // 400)
                case ev.Done(work):
                    self._did(work)
                case ev.Refused(why):
                    desk.say(_(why.value))
                    self._speaker.play("shell/deny")
                case ev.WaveBegan(number):
                    if desk.window is Window.SHOP:
                        desk.clear()
                    self._announce(_("Wave {number}").format(number=number))
                    self._play("boss-horn" if self.music == art("boss") else "horn")
                case ev.WaveCleared(_number, reward, leaks):
                    words = _("{leaks} got in. +{reward}") if leaks else _("Cleared! +{reward}")
                    if not self._game.outcome:
                        self._announce(words.format(leaks=leaks, reward=reward))
                    self._play("cleared")
                case ev.Leaked(enemy):
                    effects.rising_text(
                        f"−{enemy.breed.bite}", DOOR, BANNER._replace(size=40, colour=theme.CORAL)
                    )
                    effects.shake(4 + enemy.breed.bite)
                    self._play("leak", DOOR)
                case ev.SurgeAnnounced(tower):
                    if desk.draft or desk.selected:  # Whatever dial is in view must be the one that matters.
                        desk.attend_to(tower)
                    self._play("surge-warning")
                case ev.Surged(tower):
                    effects.add(0.3, partial(_draw_lightning, on_screen(tower.at)))
                    effects.spray(SPARKS, on_screen(tower.at))
                    self._play("surge", on_screen(tower.at))
                case ev.Exploded():
                    self._explode(event)
                case ev.PowerRanOut():
                    self._play("power-out")
                case ev.GameEnded(outcome):
                    self._end(outcome)
        self._beep_if_hot()

    def _beep_if_hot(self) -> None:
        if (
            (battle := self._game.battle)
            and battle.now % 45 < self._game.steps_a_tick
            and coach.overheating(self._game)
        ):
            self._play("hot")

    def _announce(self, words: str) -> None:
        self._effects.rising_text(words, (layout.FIELD.centre[0], 300), BANNER, seconds=1.8)

    def _did(self, work: do.Work) -> None:
        desk = self._desk
        desk.notice_seconds = 0
        desk.follow(work)
        if isinstance(work, do.TurnDial | do.SetOhms):
            self._play("dial", step=work.watts // 120 if isinstance(work, do.TurnDial) else work.ohms // 3)
            return
        self._play(WORK_SOUNDS[type(work)])
        if isinstance(work, do.Build):
            self._field.ground.scorches.pop((work.column, work.row), None)
            self._effects.flipbook(art("poof"), 6, middle_of((work.column, work.row)), 0.35, 1.2)
        elif isinstance(work, do.Upgrade) and (tower := desk.estate.towers.get(work.tower)):
            self._effects.spray(SPARKS, on_screen(tower.at))
        elif isinstance(work, do.Connect):
            self._effects.spray(SPARKS, middle_of(OUTLETS[work.outlet]))

    def _defeat(self, event: ev.Defeated) -> None:
        enemy, at = event.enemy, self._field.mob.place_of(event.enemy)
        self._field.fray.defeat(enemy)
        if enemy.breed.boss:
            self._effects.flipbook(art("boom"), 6, at, 0.6, 1.6)
            self._effects.spray(DEBRIS, at)
            self._effects.shake(10)
            self._play("boss-pop", at)
        else:
            self._play("mat" if event.by_mat else "pop", at)

    def _explode(self, event: ev.Exploded) -> None:
        def blast(at: Point) -> None:
            self._effects.flipbook(art("boom"), 6, at, 0.55)
            self._effects.spray(SMOKE, at)
            self._effects.shake(12)
            self._play("boom", at)

        for order, tower in enumerate(event.towers):
            self._field.ground.scorches[tower.cell] = None
            self._effects.after(0.11 * order, partial(blast, on_screen(tower.at)))
        self._desk.forget_the_lost()
        words = ngettext(
            "It reached {limit} heat, and exploded.",
            "It reached {limit} heat, and took all {count} towers in its series circuit.",
            len(event.towers),
        )
        self._desk.say(names.with_figures(words, count=len(event.towers)))

    def _end(self, outcome: Outcome) -> None:
        self._desk.clear()
        self._ended_at = self._time
        self._effects.after(0.8, partial(self._play, "won" if outcome is Outcome.WON else "lost"))
        for x in (180, 560, 940) if outcome is Outcome.WON else ():
            self._effects.after(0.8, partial(self._effects.spray, CONFETTI, (x, 200)))
        if outcome is Outcome.LOST:
            self._effects.flipbook(art("boom"), 6, DOOR, 0.9, 1.6)
            self._effects.spray(SMOKE, DOOR)
        self._effects.after(ENDING_SECONDS, partial(setattr, self, "finished", True))


def _draw_map(canvas: Canvas, number: int) -> None:
    canvas.sprite(art(f"map-{number}"))
    for name in ("bunny-0", "spark"):
        canvas.prepare(art(name))


def _draw_lightning(at: Point, canvas: Canvas, share: float) -> None:
    canvas.sprite(art("lightning"), at)
