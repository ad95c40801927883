"""The timer, the scoreboard, the medal, the combo tower and the buttons."""

import math

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.easing import approach, ease_out
from recess.engine.graphics.text import shorten
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import (
    TICKS_PER_SECOND,
    countdown_seconds,
    format_clock,
)
from recess.games.boolean_bonanza import layout
from recess.games.boolean_bonanza.layout import PIXEL
from recess.games.boolean_bonanza.rules.drills import DRILLS
from recess.games.boolean_bonanza.rules.game_rules import CAMPAIGN, Phase, Rules
from recess.games.boolean_bonanza.rules.levels import UNTIMED_LINES, Medal
from recess.games.boolean_bonanza.rules.score import (
    FREE_SETUPS,
    HIGHEST_COMBO,
    LINE_POINTS,
)
from recess.games.boolean_bonanza.view import script, style
from recess.games.boolean_bonanza.view.style import art

TIMER = Rect(320, 12, 200, 84)
SCOREBOARD = Rect(536, 12, 264, 84)
MEDALS = Rect(880, 12, 384, 144)
SOCKET = Rect(892, 20, 112, 128)
TOWER = Rect(84, 84, 96, 264)
COMBO_LABEL = Rect(24, 344, 216, 48)
LAMP_STEP = 48
LAST_SECONDS = 10
MEDAL_SECONDS = 0.6
MEDAL_GOALS = (
    N_("{points} to bronze"),
    N_("{points} to silver"),
    N_("{points} to gold"),
)


def medal_art(medal: Medal, suffix: str = "") -> str:
    return art(f"medal-{medal.name.lower()}{suffix}")


def seconds_left(game: Rules) -> int | None:
    return countdown_seconds(game.round.ticks_left)


def draw_timer(canvas: Canvas, left: int | None) -> None:
    canvas.sprite(art("timer"), TIMER[:2])
    reading = "-:--" if left is None else format_clock(left * TICKS_PER_SECOND)
    colour = style.ALARM if left == 0 else style.WHITE
    canvas.text(
        reading,
        Rect(TIMER.x + 24, TIMER.y + 28, 156, 32),
        style.DIGITS._replace(colour=colour),
    )


def _draw_scoreboard(canvas: Canvas, name: str, points: int) -> None:
    canvas.sprite(art("scoreboard"), SCOREBOARD[:2])
    room = Rect(SCOREBOARD.x + 20, SCOREBOARD.y + 12, 224, 24)
    canvas.text(shorten(name, style.SMALL, room.width), room, style.SMALL)
    canvas.text(
        f"{points:04}",
        room.moved(2, 30)._replace(height=32),
        style.DIGITS._replace(colour=style.GOLD),
    )


def _draw_goal(
    canvas: Canvas, title: str, words: str, filled: int, marks: tuple[float, ...]
) -> None:
    """`filled` is in hundredths. `marks` are the shares of the bar at which medals are won."""
    style.panel(canvas, MEDALS)
    room = MEDALS.trimmed(136 if marks else 28, 16, 28, 16)
    canvas.text(title, room._replace(height=36), style.HEADING._replace(size=28), LEFT)
    canvas.text(words, room.moved(0, 36)._replace(height=28), style.SMALL, LEFT)
    bar = Rect(room.x, room.bottom - 32, room.width, 20)
    style.plate(canvas, bar, style.SLATE)
    if filled:
        style.plate(
            canvas,
            bar._replace(width=max(12, PIXEL * (bar.width * filled // 100 // PIXEL))),
            style.GREEN,
        )
    for medal, share in enumerate(marks, 1):
        canvas.sprite(
            medal_art(Medal(medal), "-small"),
            layout.snap((bar.x + (bar.width - 8) * share, bar.y + 8)),
        )


def _draw_tower(canvas: Canvas, combo: int, warned: bool) -> None:
    canvas.sprite(art("combo-tower"), TOWER[:2])
    for lamp in range(1, HIGHEST_COMBO + 1):
        at = TOWER.x + 8, TOWER.y + 20 + LAMP_STEP * (HIGHEST_COMBO - lamp)
        canvas.sprite(art(f"lamp-{lamp}-{'on' if lamp <= combo else 'off'}"), at)
    style.panel(canvas, COMBO_LABEL, style.GOLD if warned else style.HAZE)
    words = _("No spare move") if warned else _("Combo ×{combo}").format(combo=combo)
    canvas.text(
        words,
        COMBO_LABEL.inset(12, 10),
        style.SMALL._replace(colour=style.GOLD if warned else style.WHITE),
    )


def _draw_hint(canvas: Canvas, seconds_to_wait: int, uses_keys: bool) -> None:
    colours = (
        (style.NIGHT, style.SLATE) if seconds_to_wait else (style.LEMON, style.AMBER)
    )
    face = style.key(canvas, layout.HINT, *colours)
    canvas.sprite(art("icon-hint"), (face.x + 36, face.y + 20))
    ready = _("Hint ([[hint]])") if uses_keys else _("Hint")
    words = (
        _("In {seconds} s").format(seconds=seconds_to_wait)
        if seconds_to_wait
        else ready
    )
    canvas.text(
        words,
        face.trimmed(60, 6, 20, 2),
        style.HEADING._replace(colour=style.LILAC if seconds_to_wait else style.INK),
    )


def _draw_next(canvas: Canvas, uses_keys: bool) -> None:
    face = style.key(canvas, layout.NEXT, style.GOLD, style.AMBER)
    canvas.text(
        _("Next ([[grab]])") if uses_keys else _("Next"),
        face.trimmed(60, 6, 60, 2),
        style.HEADING._replace(colour=style.INK),
    )
    canvas.sprite(art("arrow-right"), (face.right - 36, face.y + 24))


class Hud:
    def __init__(self, game: Rules, player: str) -> None:
        self._game = game
        self._player = player
        self.reset()

    def reset(self) -> None:
        self._points = float(self._game.round.score.points)
        self._medal = Medal.NONE
        self._old_medal = Medal.NONE
        self._since_medal = MEDAL_SECONDS

    def award(self, medal: Medal) -> None:
        self._old_medal = self._medal
        self._medal = medal
        self._since_medal = 0

    def update(self, seconds: float) -> None:
        self._points = approach(
            self._points, self._game.round.score.points, seconds, half_life=0.06
        )
        self._since_medal += seconds

    def draw(self, canvas: Canvas, time: float) -> None:
        game = self._game
        round = self._game.round
        canvas.cached_layer(draw_timer, seconds_left(game))
        canvas.cached_layer(
            _draw_scoreboard, self._player, math.floor(self._points + 0.5)
        )
        canvas.cached_layer(_draw_goal, script.round_title(game), *self._goal())
        if round.level.medals:
            self._draw_medal(canvas, time)
        if not round.level.flat:
            score = round.score
            canvas.cached_layer(
                _draw_tower,
                score.combo,
                score.combo > 1 and score.setups >= FREE_SETUPS,
            )
            if score.combo == HIGHEST_COMBO:
                canvas.sprite(
                    art(f"flame-{int(time * 9) % 4}"), (TOWER.centre[0], TOWER.y)
                )
        canvas.cached_layer(
            _draw_hint,
            math.ceil(round.hint_in / TICKS_PER_SECOND),
            round.hand.uses_keys,
        )
        if game.phase is Phase.BREAK:
            canvas.cached_layer(_draw_next, round.hand.uses_keys)

    def _goal(self) -> tuple[str, int, tuple[float, ...]]:
        level = self._game.round.level
        points = self._game.round.score.points
        medal = self._game.round.medal
        if level.medals:
            words = (
                _("Gold!")
                if medal is Medal.GOLD
                else _(MEDAL_GOALS[medal]).format(points=level.medals[medal] - points)
            )
            if self._game.mode == CAMPAIGN and not medal:
                words = _("{points} to go on").format(points=level.medals[0] - points)
            gold = level.medals[-1]
            return (
                words,
                min(100, int(100 * self._points / gold)),
                tuple(mark / gold for mark in level.medals),
            )
        if level.drill:
            return _("Tutorial"), 100 * len(self._game.medals) // len(DRILLS), ()
        words = _("{count} of {goal} True lines").format(
            count=points // LINE_POINTS, goal=UNTIMED_LINES
        )
        return (
            words,
            min(100, int(100 * self._points / (UNTIMED_LINES * LINE_POINTS))),
            (),
        )

    def _draw_medal(self, canvas: Canvas, time: float) -> None:
        """A better one comes down from above, and pushes the last one out below."""
        x, y = SOCKET.centre
        travel = SOCKET.height * (1 if self._medal > self._old_medal else -1)
        share = ease_out(self._since_medal / MEDAL_SECONDS)
        if share < 1:
            with canvas.clipped_to(SOCKET):
                canvas.sprite(
                    medal_art(self._old_medal), layout.snap((x, y + travel * share))
                )
                canvas.sprite(
                    medal_art(self._medal), layout.snap((x, y - travel * (1 - share)))
                )
            return
        canvas.sprite(medal_art(self._medal), (x, y))
        if self._medal and 0 < (frame := time % 2.4 * 10) < 4:
            canvas.sprite(art(f"glint-{int(frame)}"), (x - 20, y))
