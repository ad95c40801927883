"""Along the top: hearts or the clock, the stage, the score and the multiplier."""

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import approach, pulse, stepped
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.ticks import (
    TICKS_PER_SECOND,
    countdown_seconds,
    format_clock,
)
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Course
from recess.games.math_apocalypse.rules.player import FULL_HEARTS, STREAK_TO_DOUBLE
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.scenery import place_of
from recess.games.math_apocalypse.view.style import art

LIFE = Rect(88, 16, 184, 62)
RESERVE_WIDTH = 92
STAGE = Rect(410, 14, 460, 66)
SCORE = Rect(980, 16, 240, 62)
MEDAL = (1222, 50)
LAST_SECONDS = 10
PILL_ALPHA = 0.82


def heart_position(index: int) -> Point:
    return LIFE.x + 38 + 54 * index, LIFE.centre[1]


def seconds_left(siege: Rules) -> int | None:
    return countdown_seconds(siege.ticks_left)


def draw_multiplier(
    canvas: Canvas, at: Point, multiplier: int, meter: int, scale: float = 1
) -> None:
    with canvas.moved(*at):
        canvas.circle((0, 0), 47, style.INK)
        for index in range(STREAK_TO_DOUBLE):
            start = index * 360 / STREAK_TO_DOUBLE
            lit = index < meter
            canvas.arc(
                (0, 0),
                39,
                start + 9,
                start + 51,
                style.MINT if lit else style.SLATE,
                8 if lit else 4,
            )
    with canvas.moved(*at, scale):
        canvas.sprite(art("medal"))
        canvas.text(
            f"{multiplier}×", Rect.around((0, 0), 50, 32), style.SUM._replace(size=30)
        )


class Hud:
    def __init__(self, siege: Rules) -> None:
        self._siege = siege
        self._score = self._progress = 0.0
        self._since_bump = 1.0

    def bump(self) -> None:
        self._since_bump = 0

    def update(self, seconds: float, still: bool) -> None:
        self._since_bump += 1 if still else seconds
        self._score = approach(self._score, self._siege.score, seconds, half_life=0.06)
        self._progress = approach(
            self._progress, self._siege.stage_progress, seconds, half_life=0.1
        )

    def draw(self, canvas: Canvas) -> None:
        siege = self._siege
        if siege.hearts:
            canvas.cached_image(
                LIFE.trimmed(right=-RESERVE_WIDTH),
                _draw_hearts,
                siege.hearts.left,
                siege.hearts.reserve,
            )
        elif (left := seconds_left(siege)) is not None:
            canvas.box(
                LIFE,
                style.RED if left <= LAST_SECONDS else style.INK,
                FULLY_ROUND,
                alpha=PILL_ALPHA,
            )
            canvas.sprite("shell/icon-clock", heart_position(0))
            canvas.text(
                format_clock(left * TICKS_PER_SECOND),
                LIFE.trimmed(72, 10, 14, 10),
                style.SCORE,
                LEFT,
            )
        self._draw_stage(canvas)
        canvas.cached_layer(_draw_score, round(self._score))
        swell = 1 + 0.35 * stepped(pulse(self._since_bump / 0.45), 3)
        canvas.cached_image(
            Rect.around(MEDAL, 112, 112),
            draw_multiplier,
            MEDAL,
            siege.combo.multiplier,
            siege.combo.meter,
            swell,
        )

    def _draw_stage(self, canvas: Canvas) -> None:
        siege = self._siege
        title = _("Stage {number} · {place}").format(
            number=siege.stage, place=_(place_of(siege.stage).name)
        )
        if siege.variant.course is Course.SCRIPT:
            title = _("Wizard school")
        canvas.cached_layer(
            _draw_stage,
            title,
            round(266 * self._progress) if self._progress > 0 else None,
        )


def _draw_score(canvas: Canvas, score: int) -> None:
    canvas.box(SCORE, style.INK, FULLY_ROUND, alpha=PILL_ALPHA)
    canvas.text(f"{score:,}", SCORE.trimmed(20, 10, 52, 10), style.SCORE)


def _draw_stage(canvas: Canvas, title: str, filled: int | None) -> None:
    width = min(
        STAGE.width + 90,
        max(STAGE.width - 100, canvas.text_width(title, style.HUD) + 56),
    )
    pill = Rect.around(STAGE.centre, width, STAGE.height)
    canvas.box(pill, style.INK, FULLY_ROUND, alpha=PILL_ALPHA)
    canvas.text(title, pill.trimmed(22, 8, 22, 30), style.HUD)
    bar = Rect.around((pill.centre[0], pill.bottom - 18), 280, 14)
    canvas.box(bar, style.SLATE, FULLY_ROUND)
    if filled is not None:
        canvas.box(bar._replace(width=14 + filled), style.MINT, FULLY_ROUND)


def _draw_hearts(canvas: Canvas, left: int, reserve: int) -> None:
    canvas.box(
        LIFE.trimmed(right=-RESERVE_WIDTH if reserve else 0),
        style.INK,
        FULLY_ROUND,
        alpha=PILL_ALPHA,
    )
    for index in range(FULL_HEARTS):
        canvas.sprite(
            art("heart" if index < left else "heart-empty"), heart_position(index)
        )
    if reserve:
        y = LIFE.centre[1]
        canvas.box(Rect(LIFE.right - 6, y - 17, 3, 34), style.SLATE)
        canvas.text(
            f"+{reserve}",
            Rect(LIFE.right, y - 14, 46, 28),
            style.HUD._replace(size=26, colour=style.MIST),
        )
        canvas.sprite(art("heart"), (LIFE.right + 62, y), 0.6, alpha=0.55)
