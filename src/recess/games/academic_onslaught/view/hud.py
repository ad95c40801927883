"""The meter in the notebook's margin, and the ruler across the top of the page."""

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.graphics.easing import approach, linear, pulse, stepped
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp
from recess.games.academic_onslaught.content.terms import DEGREE, term_of
from recess.games.academic_onslaught.rules.game_rules import (
    BEST_MULTIPLIER,
    FLOOR,
    FULL,
    STREAK_STEP,
    Rules,
    Stage,
)
from recess.games.academic_onslaught.rules.physics import CEILING
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import MARGIN, art, gpa

METER = (70, 376)
BULB = (70, 598)
CHANNEL = Rect(54, 176, 32, 400)
READING = Rect(24, 108, 136, 48)
NAME = Rect(24, 82, 136, 28)
SCALE = Rect(24, 80, 144, 550)
FACE_X = 134
RULER = Rect(MARGIN.right - 2, 0, 1112, CEILING + 10)
TERM = Rect(188, 6, 290, 42)
NUMBER = Rect(482, 6, 64, 42)
TRACK = Rect(556, 18, 290, 18)
STREAK = Rect(904, 6, 190, 42)
SCORE = Rect(1100, 4, 166, 46)
MOODS = (
    (160, style.RED),
    (240, style.ORANGE),
    (390, style.BLUE),
    (FULL + 1, style.GREEN),
)
"""The meter is below each figure."""
RIBBON = Rect(180, 5, 708, 46)
BUMP_SECONDS = 0.3
NEWS_SECONDS = 1.8


def reading(meter: int, slacks: bool) -> str:
    return str(meter) if slacks else gpa(meter)


def meter_name(slacks: bool) -> str:
    return _("Chill") if slacks else _("GPA")


def semester_name(semester: int) -> str:
    return _(term_of(semester).name).format(number=semester - DEGREE)


def _level(meter: float) -> float:
    return lerp(CHANNEL.bottom, CHANNEL.y, meter / FULL)


def face_place(meter: float) -> Point:
    return FACE_X, clamp(round(_level(meter)), CHANNEL.y + 14, _level(FLOOR) - 28)


def _draw_scale(canvas: Canvas, slacks: bool) -> None:
    canvas.text(meter_name(slacks), NAME, style.FIGURES)
    canvas.sprite(art("meter"), METER)
    line = _level(FLOOR)
    canvas.line(((CHANNEL.x - 14, line), (CHANNEL.right + 20, line)), style.RED_PEN, 5)
    words = _("Nerd") if slacks else _("ITR")
    canvas.text(
        words,
        Rect(102, line + 4, 64, 48),
        style.SMALL._replace(colour=style.RED_PEN),
        LEFT,
    )


def _draw_ruler(canvas: Canvas, words: str, semester: int) -> None:
    canvas.sprite(art("ruler"), (MARGIN.right, 0))
    if semester:
        canvas.text(words, TERM, style.HEADING._replace(size=30), LEFT)
        canvas.box(TRACK, style.PAPER, FULLY_ROUND, style.INK, 3)
        canvas.sprite(art("final-0"), (TRACK.right + 14, TRACK.centre[1]), 0.27)
    else:
        canvas.text(
            words,
            TERM._replace(width=TRACK.right - TERM.x),
            style.HEADING._replace(size=30),
            LEFT,
        )
    if 0 < semester <= DEGREE:
        canvas.text(f"{semester}/{DEGREE}", NUMBER, style.FIGURES)


def _draw_streak(canvas: Canvas, multiplier: int, lit: int) -> None:
    y = STREAK.centre[1]
    canvas.sprite(art("icon-streak"), (STREAK.x + 18, y), 0.85)
    canvas.text(
        f"×{multiplier}",
        Rect(STREAK.x + 38, STREAK.y, 48, STREAK.height),
        style.HEADING,
        LEFT,
    )
    for index in range(STREAK_STEP):
        height, fill = (24, style.ORANGE) if index < lit else (12, style.PAPER)
        canvas.box(
            Rect.around((STREAK.x + 92 + 13 * index, y), 11, height),
            fill,
            4,
            style.INK,
            2,
        )


def _draw_score(canvas: Canvas, score: int) -> None:
    canvas.text(f"{score:,}", SCORE, style.HEADING._replace(size=38), RIGHT)


def _draw_ribbon(canvas: Canvas, words: str) -> None:
    canvas.sprite(art("ruler"), (MARGIN.right, 0))
    canvas.box(RIBBON, style.VIOLET_PEN, 14, style.INK, 3)
    canvas.text(
        words, RIBBON.inset(16, 2), style.HEADING._replace(size=34, colour=style.PAPER)
    )


class Hud:
    def __init__(self, college: Rules) -> None:
        self._college = college
        self._shown = float(college.meter)
        self._since_bump = BUMP_SECONDS
        self.news = ""
        self._news_left = 0.0

    def announce(self, words: str) -> None:
        """On the ruler, where it hides nothing that falls."""
        self.news = words
        self._news_left = NEWS_SECONDS

    def bump(self) -> None:
        self._since_bump = 0

    def update(self, seconds: float, still: bool) -> None:
        self._shown = approach(
            self._shown, self._college.meter, seconds, half_life=0.08
        )
        self._since_bump = BUMP_SECONDS if still else self._since_bump + seconds
        self._news_left -= seconds
        if self._news_left <= 0:
            self.news = ""

    def draw(self, canvas: Canvas) -> None:
        if canvas.high_contrast:
            canvas.box(MARGIN, style.PAPER)
        self._draw_meter(canvas)
        college = self._college
        if college.teaches or not college.semester:
            canvas.cached_image(RULER, _draw_ruler, _("Orientation"), 0)
            return
        if self.news:
            canvas.cached_image(RULER, _draw_ribbon, self.news)
        else:
            canvas.cached_image(
                RULER, _draw_ruler, semester_name(college.semester), college.semester
            )
            self._draw_progress(canvas)
        lit = (
            STREAK_STEP
            if college.multiplier == BEST_MULTIPLIER
            else college.streak % STREAK_STEP
        )
        canvas.cached_image(STREAK.inset(-4, 0), _draw_streak, college.multiplier, lit)
        canvas.cached_layer(_draw_score, college.score)

    def _draw_progress(self, canvas: Canvas) -> None:
        college = self._college
        bar = TRACK.inset(4)
        done = (
            1
            if college.stage is Stage.GRADING
            else college.clock / college.syllabus.drops[-1].lands
        )
        if college.stage is not Stage.OUT:
            canvas.box(
                bar._replace(width=round((bar.width - 14) * linear(done))),
                style.BLUE_PEN,
            )

    def _draw_meter(self, canvas: Canvas) -> None:
        meter = self._college.meter
        slacks = self._college.slacks
        mood = next(
            index for index, (below, _colour) in enumerate(MOODS) if meter < below
        )
        fill = style.INK if canvas.high_contrast else MOODS[mood][1]
        canvas.box(CHANNEL, style.PAPER)
        canvas.box(CHANNEL.trimmed(top=round(_level(self._shown)) - CHANNEL.y), fill)
        canvas.cached_image(SCALE, _draw_scale, slacks)
        canvas.box(Rect.around(BULB, 54, 38), fill, 19)
        swell = 1 + 0.4 * stepped(pulse(self._since_bump / BUMP_SECONDS), 3)
        canvas.sprite(
            art("chill" if slacks else "mood", mood), face_place(self._shown), swell
        )
        ink = style.BANNER._replace(
            size=44, colour=style.INK if mood else style.RED_PEN
        )
        canvas.text(reading(meter, slacks), READING, ink)
