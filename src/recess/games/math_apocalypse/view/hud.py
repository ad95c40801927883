"""The top of the screen: hearts or a clock, the stage, the score and the multiplier."""

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.easing import approach, pulse, stepped
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.simulation.ticks import (
    TICKS_PER_SECOND,
    countdown_seconds,
    format_clock,
)
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.player import MAX_HEARTS
from recess.games.math_apocalypse.rules.scoring import STREAK_TO_DOUBLE
from recess.games.math_apocalypse.view import king_bar, style
from recess.games.math_apocalypse.view.celebrations import draw_winged_heart
from recess.games.math_apocalypse.view.scenery import place_of
from recess.games.math_apocalypse.view.style import art

PILL_ALPHA = 0.82

HEARTS_PILL = Rect(88, 16, 184, 62)
HEARTS_Y = HEARTS_PILL.centre[1]
FIRST_HEART_X = HEARTS_PILL.x + 38
HEART_SPACING = 54
HEARTS_AND_RESERVE_PILL = HEARTS_PILL.trimmed(right=-92)
RESERVE_DIVIDER = Rect(HEARTS_PILL.right - 6, HEARTS_Y - 17, 3, 34)
RESERVE_TEXT_AREA = Rect(HEARTS_PILL.right, HEARTS_Y - 14, 46, 28)
RESERVE_STYLE = style.HUD._replace(size=26, colour=style.MIST)
RESERVE_HEART_AT = (HEARTS_PILL.right + 62, HEARTS_Y)

HOPE_PILL = HEARTS_AND_RESERVE_PILL
HOPE_HEART_AT = (HOPE_PILL.x + 56, HEARTS_Y + 2)
HOPE_TEXT_AREA = HOPE_PILL.trimmed(left=108, top=6, right=16, bottom=6)
HOPE_STYLE = style.HUD._replace(size=26)

CLOCK_PILL = HEARTS_PILL
CLOCK_ICON_AT = (FIRST_HEART_X, HEARTS_Y)
CLOCK_TEXT_AREA = CLOCK_PILL.trimmed(left=72, top=10, right=14, bottom=10)
LOW_TIME_SECONDS = 10

MAX_STAGE_PILL = Rect(365, 14, 550, 66)
MIN_STAGE_PILL_WIDTH = 360
STAGE_PILL_PADDING = 28
PROGRESS_BAR = Rect.around((MAX_STAGE_PILL.centre[0], 62), 280, 14)
PROGRESS_PIXELS = PROGRESS_BAR.width - PROGRESS_BAR.height
"""How far the bar's fill grows. It starts as a dot, as wide as the bar is tall."""

SCORE_PILL = Rect(980, 16, 240, 62)
SCORE_TEXT_AREA = SCORE_PILL.trimmed(left=20, top=10, right=52, bottom=10)

MULTIPLIER_CENTRE = (1222, 50)
MULTIPLIER_BOUNDS = Rect.around(MULTIPLIER_CENTRE, 112, 112)
MULTIPLIER_TEXT_AREA = Rect.around((0, 0), 50, 32)
MULTIPLIER_STYLE = style.QUESTION._replace(size=30)
METER_RADIUS = 39
METER_SEGMENT_DEGREES = 360 / STREAK_TO_DOUBLE
METER_MARGIN_DEGREES = 9
LIT_SEGMENT_WIDTH = 8
UNLIT_SEGMENT_WIDTH = 4
BUMP_GROWTH = 0.35
BUMP_SECONDS = 0.45


class Hud:
    """Draws the figures along the top. The score and the bar ease to their values."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._shown_score = 0.0
        self._shown_progress = 0.0
        self._shown_health = 0.0
        self.most_seconds: int | None = None
        """The clock shows no more than this."""
        self._bump_age = 1.0
        self._is_raid = rules.mode.progression is Progression.RAID

    def bump_multiplier(self) -> None:
        """Make the multiplier swell for a moment."""
        self._bump_age = 0

    def update(self, seconds: float, reduced_motion: bool) -> None:
        # With reduced motion, a bump is over before it is drawn.
        self._bump_age += BUMP_SECONDS if reduced_motion else seconds
        self._shown_score = approach(
            self._shown_score, self._rules.score, seconds, half_life=0.06
        )
        self._shown_progress = approach(
            self._shown_progress, self._rules.stage_progress, seconds, half_life=0.1
        )
        if king := self._rules.king:
            health = king.health / king.full_health
            self._shown_health = approach(
                self._shown_health, health, seconds, half_life=0.25
            )

    def draw(self, canvas: Canvas) -> None:
        self._draw_hearts_or_clock(canvas)
        if king := self._rules.king:
            if not self._rules.outcome:
                king_bar.draw(canvas, king, self._shown_health)
        # In a raid, the arcade shows the class's fight here.
        elif not self._is_raid:
            self._draw_stage(canvas)
        canvas.cached_layer(_draw_score, round(self._shown_score))
        self._draw_multiplier(canvas)

    def _draw_hearts_or_clock(self, canvas: Canvas) -> None:
        hearts = self._rules.hearts
        seconds_left = countdown_seconds(self._rules.ticks_left)
        if self._is_raid and self._rules.is_down:
            canvas.cached_image(HOPE_PILL, _draw_hope, _("Keep going!"))
        elif hearts:
            canvas.cached_image(
                HEARTS_AND_RESERVE_PILL,
                _draw_hearts,
                hearts.left,
                hearts.reserve,
                hearts.cracks,
            )
        elif seconds_left is not None:
            _draw_clock(canvas, min(seconds_left, self.most_seconds or seconds_left))

    def _draw_stage(self, canvas: Canvas) -> None:
        stage = self._rules.stage
        if self._rules.mode.progression is Progression.SCRIPT:
            title = _("Wizard school")
        else:
            place = _(place_of(stage).name)
            title = _("Stage {number} · {place}").format(number=stage, place=place)
        progress = self._shown_progress
        filled_pixels = round(PROGRESS_PIXELS * progress) if progress > 0 else None
        canvas.cached_layer(_draw_stage_pill, title, filled_pixels)

    def _draw_multiplier(self, canvas: Canvas) -> None:
        combo = self._rules.combo
        bump = stepped(pulse(self._bump_age / BUMP_SECONDS), steps=3)
        canvas.cached_image(
            MULTIPLIER_BOUNDS,
            draw_multiplier,
            MULTIPLIER_CENTRE,
            combo.multiplier,
            combo.meter,
            1 + BUMP_GROWTH * bump,
        )


def heart_position(index: int) -> Point:
    return FIRST_HEART_X + HEART_SPACING * index, HEARTS_Y


def draw_multiplier(
    canvas: Canvas, at: Point, multiplier: int, meter: int, scale: float = 1
) -> None:
    """Draw the multiplier's medal, inside a ring that shows the streak so far."""
    with canvas.moved(*at):
        canvas.circle((0, 0), radius=47, fill=style.INK)
        for index in range(STREAK_TO_DOUBLE):
            start = index * METER_SEGMENT_DEGREES + METER_MARGIN_DEGREES
            end = (index + 1) * METER_SEGMENT_DEGREES - METER_MARGIN_DEGREES
            is_lit = index < meter
            colour = style.MINT if is_lit else style.SLATE
            width = LIT_SEGMENT_WIDTH if is_lit else UNLIT_SEGMENT_WIDTH
            canvas.arc((0, 0), METER_RADIUS, start, end, colour, width)
    with canvas.moved(*at, scale):
        canvas.sprite(art("medal"))
        canvas.text(f"{multiplier}×", MULTIPLIER_TEXT_AREA, MULTIPLIER_STYLE)


def _draw_pill(canvas: Canvas, pill: Rect, colour: int = style.INK) -> None:
    canvas.box(pill, colour, FULLY_ROUND, alpha=PILL_ALPHA)


def _draw_hearts(canvas: Canvas, left: int, reserve: int, cracks: int) -> None:
    _draw_pill(canvas, HEARTS_AND_RESERVE_PILL if reserve else HEARTS_PILL)
    for index in range(MAX_HEARTS):
        sprite = "heart" if index < left else "heart-empty"
        if cracks and index == left - 1:
            sprite = f"heart-cracked-{cracks}"
        canvas.sprite(art(sprite), heart_position(index))
    if reserve:
        canvas.box(RESERVE_DIVIDER, style.SLATE)
        canvas.text(f"+{reserve}", RESERVE_TEXT_AREA, RESERVE_STYLE)
        canvas.sprite(art("heart"), RESERVE_HEART_AT, scale=0.6, alpha=0.55)


def _draw_hope(canvas: Canvas, words: str) -> None:
    """Show the heart that is on its way, in place of three empty ones."""
    _draw_pill(canvas, HOPE_PILL)
    draw_winged_heart(canvas, HOPE_HEART_AT, scale=0.62)
    canvas.text(words, HOPE_TEXT_AREA, HOPE_STYLE)


def _draw_clock(canvas: Canvas, seconds_left: int) -> None:
    is_low = seconds_left <= LOW_TIME_SECONDS
    _draw_pill(canvas, CLOCK_PILL, style.RED if is_low else style.INK)
    canvas.sprite("shell/icon-clock", CLOCK_ICON_AT)
    time = format_clock(seconds_left * TICKS_PER_SECOND)
    canvas.text(time, CLOCK_TEXT_AREA, style.SCORE, LEFT)


def _draw_stage_pill(canvas: Canvas, title: str, filled_pixels: int | None) -> None:
    width = canvas.text_width(title, style.HUD) + 2 * STAGE_PILL_PADDING
    width = clamp(width, MIN_STAGE_PILL_WIDTH, MAX_STAGE_PILL.width)
    pill = Rect.around(MAX_STAGE_PILL.centre, width, MAX_STAGE_PILL.height)
    _draw_pill(canvas, pill)
    canvas.text(title, pill.trimmed(left=22, top=8, right=22, bottom=30), style.HUD)
    canvas.box(PROGRESS_BAR, style.SLATE, FULLY_ROUND)
    if filled_pixels is not None:
        fill = PROGRESS_BAR._replace(width=PROGRESS_BAR.height + filled_pixels)
        canvas.box(fill, style.MINT, FULLY_ROUND)


def _draw_score(canvas: Canvas, score: int) -> None:
    _draw_pill(canvas, SCORE_PILL)
    canvas.text(f"{score:,}", SCORE_TEXT_AREA, style.SCORE)
