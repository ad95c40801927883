"""The meter in the notebook's margin, and the ruler across the top of the page."""

from bisect import bisect_right

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import approach, linear, pulse, stepped
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.rules.modes import ModeRules
from recess.games.academic_onslaught.rules.physics import CEILING_Y
from recess.games.academic_onslaught.rules.scoring import (
    CATCHES_PER_MULTIPLIER,
    MAX_METER,
    MAX_MULTIPLIER,
    MIN_PASSING_METER,
)
from recess.games.academic_onslaught.view import style, wording
from recess.games.academic_onslaught.view.style import MARGIN, art

# The meter, which is drawn as a thermometer.
METER_AREA = Rect(24, 80, 144, 550)
METER_NAME = Rect(24, 82, 136, 28)
METER_READING = Rect(24, 108, 136, 48)
METER_FRAME = (70, 376)
METER_TUBE = Rect(54, 176, 32, 400)
METER_BULB = Rect.around((70, 598), 54, 38)
PASS_MARK_Y = lerp(METER_TUBE.bottom, METER_TUBE.y, MIN_PASSING_METER / MAX_METER)
PASS_MARK = ((METER_TUBE.x - 14, PASS_MARK_Y), (METER_TUBE.right + 20, PASS_MARK_Y))
FAIL_LABEL = Rect(102, PASS_MARK_Y + 4, 64, 48)
FAIL_TEXT = style.SMALL._replace(colour=style.RED_PEN)
READING_TEXT = style.BANNER._replace(size=44)
LOW_READING_TEXT = READING_TEXT._replace(colour=style.RED_PEN)

# The face beside the meter has four moods, which change at these readings.
MOOD_THRESHOLDS = (160, 240, 390)
MOOD_COLOURS = (style.RED, style.ORANGE, style.BLUE, style.GREEN)
FACE_X = 134
MIN_FACE_Y = METER_TUBE.y + 14
MAX_FACE_Y = PASS_MARK_Y - 28
BUMP_SECONDS = 0.3
BUMP_GROWTH = 0.4

# The ruler.
RULER = Rect(MARGIN.right - 2, 0, 1112, CEILING_Y + 10)
RULER_SPRITE = (MARGIN.right, 0)
SEMESTER_NAME = Rect(188, 6, 290, 42)
SEMESTER_NAME_TEXT = style.HEADING._replace(size=30)
SEMESTER_NUMBER = Rect(482, 6, 64, 42)
PROGRESS_TRACK = Rect(556, 18, 290, 18)
PROGRESS_BAR = PROGRESS_TRACK.inset(4).trimmed(right=14)
PROGRESS_END = (PROGRESS_TRACK.right + 14, PROGRESS_TRACK.centre[1])
ORIENTATION = SEMESTER_NAME._replace(width=PROGRESS_TRACK.right - SEMESTER_NAME.x)

STREAK = Rect(904, 6, 190, 42)
STREAK_AREA = STREAK.inset(-4, 0)
STREAK_ICON = (STREAK.x + 18, STREAK.centre[1])
MULTIPLIER = Rect(STREAK.x + 38, STREAK.y, 48, STREAK.height)
LIT_PIP = Rect.around((STREAK.x + 92, STREAK.centre[1]), 11, 24)
UNLIT_PIP = LIT_PIP.inset(0, 6)
PIP_SPACING = 13
SCORE = Rect(1100, 4, 166, 46)
SCORE_TEXT = style.HEADING._replace(size=38)

RIBBON = Rect(180, 5, 708, 46)
RIBBON_LABEL = RIBBON.inset(16, 2)
RIBBON_TEXT = style.HEADING._replace(size=34, colour=style.PAPER)
ANNOUNCEMENT_SECONDS = 1.8


def _meter_y(value: float) -> int:
    return round(lerp(METER_TUBE.bottom, METER_TUBE.y, value / MAX_METER))


def meter_face_position(value: float) -> Point:
    return FACE_X, clamp(_meter_y(value), MIN_FACE_Y, MAX_FACE_Y)


class Hud:
    """Shows the meter, the semester, the streak and the score."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._shown_meter = float(rules.meter)
        self._seconds_since_bump = BUMP_SECONDS
        self.announcement = ""
        self._announcement_seconds_left = 0.0

    def announce(self, text: str) -> None:
        """Show a few words on the ruler, where they hide nothing that falls."""
        self.announcement = text
        self._announcement_seconds_left = ANNOUNCEMENT_SECONDS

    def bump_meter(self) -> None:
        """Make the meter's face swell for a moment."""
        self._seconds_since_bump = 0

    def update(self, seconds: float, reduced_motion: bool) -> None:
        meter = self._rules.meter
        self._shown_meter = approach(self._shown_meter, meter, seconds, half_life=0.08)
        self._seconds_since_bump += seconds
        if reduced_motion:
            self._seconds_since_bump = BUMP_SECONDS
        self._announcement_seconds_left -= seconds
        if self._announcement_seconds_left <= 0:
            self.announcement = ""

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        if canvas.high_contrast:
            canvas.box(MARGIN, style.PAPER)
        self._draw_meter(canvas)
        if rules.mode.is_tutorial or not rules.semester:
            canvas.cached_image(RULER, _draw_orientation_ruler)
            return
        if self.announcement:
            canvas.cached_image(RULER, _draw_ribbon, self.announcement)
        else:
            canvas.cached_image(RULER, _draw_semester_ruler, rules.semester)
            self._draw_progress(canvas)
        lit_pips = rules.streak % CATCHES_PER_MULTIPLIER
        if rules.multiplier == MAX_MULTIPLIER:
            lit_pips = CATCHES_PER_MULTIPLIER
        canvas.cached_image(STREAK_AREA, _draw_streak, rules.multiplier, lit_pips)
        canvas.cached_layer(_draw_score, rules.score)

    def _draw_progress(self, canvas: Canvas) -> None:
        rules = self._rules
        if rules.phase is Phase.OUT:
            return
        share = 1.0
        if rules.phase is not Phase.GRADING:
            share = linear(rules.ticks_in_phase / rules.plan.drops[-1].lands_at)
        width = round(PROGRESS_BAR.width * share)
        canvas.box(PROGRESS_BAR._replace(width=width), style.BLUE_PEN)

    def _draw_meter(self, canvas: Canvas) -> None:
        meter = self._rules.meter
        mode = self._rules.mode
        mood = bisect_right(MOOD_THRESHOLDS, meter)
        colour = style.INK if canvas.high_contrast else MOOD_COLOURS[mood]
        empty_height = _meter_y(self._shown_meter) - METER_TUBE.y
        canvas.box(METER_TUBE, style.PAPER)
        canvas.box(METER_TUBE.trimmed(top=empty_height), colour)
        canvas.cached_image(METER_AREA, _draw_meter_frame, mode)
        canvas.box(METER_BULB, colour, FULLY_ROUND)
        face = art("chill" if mode.is_slacker else "mood", mood)
        bump = stepped(pulse(self._seconds_since_bump / BUMP_SECONDS), steps=3)
        at = meter_face_position(self._shown_meter)
        canvas.sprite(face, at, scale=1 + BUMP_GROWTH * bump)
        text_style = READING_TEXT if mood else LOW_READING_TEXT
        canvas.text(wording.format_meter(meter, mode), METER_READING, text_style)


def _draw_meter_frame(canvas: Canvas, mode: ModeRules) -> None:
    canvas.text(wording.meter_name(mode), METER_NAME, style.LABEL)
    canvas.sprite(art("meter"), METER_FRAME)
    canvas.line(PASS_MARK, style.RED_PEN, width=5)
    failure = _("Nerd") if mode.is_slacker else _("ITR")
    canvas.text(failure, FAIL_LABEL, FAIL_TEXT, LEFT)


def _draw_orientation_ruler(canvas: Canvas) -> None:
    canvas.sprite(art("ruler"), RULER_SPRITE)
    canvas.text(_("Orientation"), ORIENTATION, SEMESTER_NAME_TEXT, LEFT)


def _draw_semester_ruler(canvas: Canvas, semester: int) -> None:
    name = wording.semester_name(semester)
    canvas.sprite(art("ruler"), RULER_SPRITE)
    canvas.text(name, SEMESTER_NAME, SEMESTER_NAME_TEXT, LEFT)
    canvas.box(PROGRESS_TRACK, style.PAPER, FULLY_ROUND, style.INK, edge_width=3)
    canvas.sprite(art("final-0"), PROGRESS_END, scale=0.27)
    if semester <= DEGREE_SEMESTERS:
        canvas.text(f"{semester}/{DEGREE_SEMESTERS}", SEMESTER_NUMBER, style.LABEL)


def _draw_ribbon(canvas: Canvas, text: str) -> None:
    canvas.sprite(art("ruler"), RULER_SPRITE)
    canvas.box(RIBBON, style.VIOLET_PEN, radius=14, edge=style.INK, edge_width=3)
    canvas.text(text, RIBBON_LABEL, RIBBON_TEXT)


def _draw_streak(canvas: Canvas, multiplier: int, lit_pips: int) -> None:
    canvas.sprite(art("icon-streak"), STREAK_ICON, scale=0.85)
    canvas.text(f"×{multiplier}", MULTIPLIER, style.HEADING, LEFT)
    for index in range(CATCHES_PER_MULTIPLIER):
        is_lit = index < lit_pips
        pip = (LIT_PIP if is_lit else UNLIT_PIP).moved(PIP_SPACING * index, 0)
        fill = style.ORANGE if is_lit else style.PAPER
        canvas.box(pip, fill, radius=4, edge=style.INK, edge_width=2)


def _draw_score(canvas: Canvas, score: int) -> None:
    canvas.text(f"{score:,}", SCORE, SCORE_TEXT, RIGHT)
