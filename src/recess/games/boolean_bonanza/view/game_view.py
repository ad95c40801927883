"""Answers each event with sight and sound, and draws the parts in order."""

import math
from collections.abc import Sequence
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import Setup
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.controls import Controls
from recess.games.boolean_bonanza.layout import BOARD
from recess.games.boolean_bonanza.rules import events as ev
from recess.games.boolean_bonanza.rules.board import Line
from recess.games.boolean_bonanza.rules.game_rules import COUNTDOWN, Phase, Rules
from recess.games.boolean_bonanza.rules.levels import Medal
from recess.games.boolean_bonanza.view import guides, hud, narration, script, style
from recess.games.boolean_bonanza.view.blocks import SHATTER_AFTER, Blocks, fall_seconds
from recess.games.boolean_bonanza.view.bursts import Bursts
from recess.games.boolean_bonanza.view.robot import Robot
from recess.games.boolean_bonanza.view.scenery import PLACES, draw_scenery
from recess.games.boolean_bonanza.view.style import art
from recess.games.boolean_bonanza.view.summary import HEADLINES
from recess.games.boolean_bonanza.view.working import Working

TUNES = ("stroll", "stroll", "neon", "cosmos", "cosmos")
BANNER = Rect.around(BOARD.centre, BOARD.width + 48, 112)
MEDAL_AFTER = 0.5
FANFARE_AFTER = 1.1
ENDING_SECONDS = 3.6
PRIZE = (BOARD.centre[0], 368)
PRIZE_SIGN_DROP = 104
BEEPS = 3
STARK_HUSH = 0.85
POINTS_SECONDS = 0.55
"""Points show where the line was, and are gone as new blocks land."""


class GameView:
    def __init__(
        self, game: Rules, setup: Setup, speaker: Speaker, player: str
    ) -> None:
        self.finished = False
        self.controls = Controls(game)
        self._game = game
        self._speaker = speaker
        self._blocks = Blocks(game)
        self._hud = hud.Hud(game, player)
        self._robot = Robot(game)
        self._working = Working(speaker)
        self._effects = Bursts(setup.seed)
        self._false: Sequence[Line] = ()
        self._banner = ""
        self._time = 0.0
        self._beat = 0

    @property
    def music(self) -> str:
        return "" if self._game.outcome else art(TUNES[self._game.round.level.place])

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += 0 if reduced_motion else seconds
        self._effects.reduced_motion, self._effects.is_frantic = (
            reduced_motion,
            self._blocks.is_frantic,
        )
        self._blocks.update(seconds, reduced_motion)
        for part in (self._effects, self._hud, self._robot, self._working):
            part.update(seconds)
        game = self._game
        left = hud.seconds_left(self._game) or 0
        counting = game.phase is Phase.COUNTDOWN
        beat = left if left <= hud.LAST_SECONDS else 0
        if counting:
            beat = math.ceil(game.wait * BEEPS / COUNTDOWN)
        if beat and beat != self._beat:
            self._play("ready" if counting else "tick")
        self._beat = beat

    def narrate(self) -> Narration:
        note = self._working.note or script.resting(self._game)
        return Narration(
            narration.scene(self._game, script.spoken(note)),
            narration.focus(self._game),
        )

    def draw_world(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self._game.round.level.place, self._time)
        canvas.dim_background(STARK_HUSH)
        well = f"well-{self._game.round.level.size}"
        for name in (well, "chip-true", "timer", "burst-0", "bit-idle-0", "rays"):
            canvas.preload(art(name))

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        round = self._game.round
        size = self._game.round.level.size
        playing = game.phase is Phase.PLAY
        self._robot.draw(canvas, self._time)
        self._hud.draw(canvas, self._time)
        self._working.draw(canvas, script.resting(game))
        canvas.cached_layer(
            guides.draw_arrows, size, guides.lit_arrow(round.hand, round.guide, size)
        )
        with canvas.moved(*layout.snap(self._effects.offset)):
            self._blocks.draw(canvas)
            for line in () if round.hand.line else self._false:
                guides.draw_false(canvas, line, size)
        if playing and round.guide and not round.hand.line:
            on_arrow = (
                round.level.drill is not None and round.level.drill.name == "arrows"
            )
            guides.draw_suggestion(
                canvas, round.board, round.guide[0], self._time, on_arrow
            )
        if playing:
            guides.draw_hand(canvas, round.hand, size, self._blocks.carried)
        if game.phase is Phase.COUNTDOWN:
            _draw_banner(
                canvas, str(self._beat or BEEPS), _(PLACES[round.level.place].name)
            )
        elif self._banner and round.medal:
            _draw_prize(canvas, self._banner, round.medal)
        elif self._banner:
            _draw_banner(canvas, self._banner, "")
        self._effects.draw(canvas)

    def on_events(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            match event:
                case ev.RoundBegan():
                    self._begin_round()
                case ev.ClockStarted():
                    self._play("go")
                    self._effects.rise(
                        _("GO!"), BOARD.centre, style.BANNER, seconds=0.5
                    )
                case ev.Grabbed():
                    self._play("grab")
                case ev.CursorMoved():
                    self._play("cursor")
                case ev.CellPassed():
                    self._play("notch")
                case ev.LetGo(moved=moved):
                    self._blocks.let_go(event)
                    self._false = () if moved else self._false
                    self._play("snap")
                    if moved and self._working.note and not self._working.note.lines:
                        self._working.show(None)
                case ev.ShiftRefused() if (
                    self._game.round.guide
                ):  # The right move may follow in one tick.
                    self._working.show(script.correction(self._game))
                    self._speaker.play("shell/deny")
                case ev.HintRefused():
                    self._speaker.play("shell/deny")
                case ev.LinesCleared():
                    self._clear(event)
                case ev.FalseMade():
                    self._fail(event)
                case ev.ComboLost():
                    self._play("lapse")
                    self._effects.puff(hud.TOWER.centre)
                case ev.Reshuffled(board):
                    self._reshuffle(board)
                case ev.HintGiven():
                    self._working.show(None)
                    self._false = ()
                    self._play("hint")
                case ev.MedalChanged(old, new):
                    self._effects.after(
                        MEDAL_AFTER, partial(self._award, new, new > old)
                    )
                case ev.RoundEnded(bonus):
                    self._end_round(bonus)
                case ev.GameEnded():
                    self._end()

    def _play(self, sound: str, step: int | None = None) -> None:
        self._speaker.play(art(sound), step)

    def _begin_round(self) -> None:
        self._banner, self._false, self._blocks = "", (), Blocks(self._game)
        self._hud.reset()
        self._working.show(None)
        self._play("shuffle")

    def _clear(self, event: ev.LinesCleared) -> None:
        self._blocks.clear(event)
        self._working.show(script.cleared(event))
        self._play("true", event.combo - 1)
        special = len(event.statements) > 1 or event.statements[0].doubled
        self._robot.strike("wow" if special else "cheer")
        self._effects.after(
            SHATTER_AFTER, partial(self._shatter, event, self._game.round.level.size)
        )

    def _shatter(self, event: ev.LinesCleared, size: int) -> None:
        effects = self._effects
        statements = event.statements
        cells = dict.fromkeys(
            cell for each in statements for cell in each.line.cells(size)
        )
        effects.shatter(
            [(event.board[cell], layout.cells(size)[cell]) for cell in cells], size
        )
        effects.after(
            fall_seconds(max(event.drops) * BOARD.height / size),
            partial(self._play, "land"),
        )
        if event.knocked is not None:
            effects.knock_off(
                event.board[event.knocked],
                layout.cells(size)[event.knocked],
                layout.line_rect(statements[0].line, size).centre,
            )
        self._play("shatter")
        at = layout.line_rect(statements[0].line, size).centre
        effects.rise(f"+{event.points}", at, style.POINTS, POINTS_SECONDS)
        if len(statements) > 1:
            effects.shout(_("BONANZA!"), style.SHOUT)
            effects.confetti(hud.SCOREBOARD.centre)
            effects.fireworks(len(statements) + 1)
            effects.shake(14)
            self._play("multi")
        else:
            effects.shake(1 + event.combo)
            if statements[0].doubled:
                effects.shout(_("DOUBLE!"), style.SHOUT._replace(colour=style.SKY))
        if any(each.doubled for each in statements):
            self._play("double")

    def _fail(self, event: ev.FalseMade) -> None:
        self._false = [each.line for each in event.statements]
        self._working.show(script.failed(event))
        self._robot.strike("oops")
        self._play("false")
        if event.cost:
            at = layout.line_rect(self._false[0], self._game.round.level.size).centre
            self._effects.rise(
                f"-{event.cost}", at, style.POINTS._replace(colour=style.ROSE)
            )

    def _reshuffle(self, board: str) -> None:
        self._blocks.deal(board)
        self._false = ()
        if not self._working.note:
            self._working.show(script.reshuffled())
        self._effects.after(SHATTER_AFTER, partial(self._play, "shuffle"))
        self._effects.shout(
            _("FREE SHUFFLE"), style.DIGITS._replace(size=6 * layout.PIXEL)
        )

    def _award(self, medal: Medal, better: bool) -> None:
        self._hud.award(medal)
        if better:
            self._play("medal", medal - 1)
            self._effects.after(
                hud.MEDAL_SECONDS / 2,
                partial(self._effects.confetti, hud.SOCKET.centre),
            )

    def _end_round(self, bonus: int) -> None:
        game = self._game
        round = self._game.round
        if round.level.drill:
            self._working.show(script.moral(game, self._working.note))
        if round.level.drill and round.ticks_left is None:
            return
        if round.ticks_left == 0:
            self._play("time-up")
        self._banner = _("TIME!") if round.ticks_left == 0 else _("CLEAR!")
        self._effects.after(
            FANFARE_AFTER, partial(self._salute, bool(round.medal or round.level.flat))
        )
        if game.upcoming and not (game.outcome or round.level.drill):
            self._working.show(script.next_round(game, game.upcoming, bonus))

    def _salute(self, won: bool) -> None:
        self._play("won" if won else "over")
        if won:
            self._effects.confetti(BOARD.centre)
            self._effects.fireworks(5)

    def _end(self) -> None:
        tutorial = self._game.round.level.drill is not None
        self._effects.after(
            0 if tutorial else ENDING_SECONDS, partial(setattr, self, "finished", True)
        )


def _draw_banner(canvas: Canvas, words: str, beneath: str) -> None:
    canvas.box(BOARD, style.INK, alpha=0.6)
    _draw_sign(canvas, words, beneath)


def _draw_prize(canvas: Canvas, words: str, medal: Medal) -> None:
    canvas.box(BOARD, style.INK, alpha=0.85)
    canvas.sprite(art("rays"), PRIZE)
    canvas.sprite(hud.medal_art(medal), PRIZE)
    with canvas.moved(0, PRIZE_SIGN_DROP):
        _draw_sign(canvas, words, _(HEADLINES[medal]))


def _draw_sign(canvas: Canvas, words: str, beneath: str) -> None:
    style.panel(canvas, BANNER.trimmed(bottom=-40) if beneath else BANNER, style.GOLD)
    canvas.text(words, BANNER.inset(24, 24).moved(4, 4), style.BANNER)
    if beneath:
        canvas.text(
            beneath,
            Rect(BANNER.x + 24, BANNER.bottom - 14, BANNER.width - 48, 36),
            style.HEADING,
        )
