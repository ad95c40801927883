"""The notebook's margin, the semester's label, and banners."""

from recess.core.geometry import Rect, clamp, lerp
from recess.games.academic_onslaught.content.terms import DEGREE, term_of
from recess.games.academic_onslaught.rules.college import FLOOR, FULL, College
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import art, gpa
from recess.i18n import _
from recess.stage.canvas import LEFT, Canvas
from recess.stage.easing import ease_in, ease_out, linear, overshoot, stepped

METER, BULB, CHANNEL = (70, 376), (70, 598), Rect(54, 176, 32, 400)
READING, NAME, NOTE = Rect(26, 108, 140, 48), Rect(26, 82, 140, 28), Rect(1130, 6, 140, 110)
LABEL, BANNER = Rect.around((725, 36), 490, 56), Rect.around((725, 250), 820, 130)
MOODS = ((160, style.RED), (240, style.ORANGE), (390, style.BLUE), (FULL + 1, style.GREEN))
"""The meter is below each figure."""
BANNER_SECONDS, PATTERN_SECONDS = 1.9, 1.6


def reading(meter: int, slacks: bool) -> str:
    return str(meter) if slacks else gpa(meter)


def meter_name(slacks: bool) -> str:
    return _("Chill") if slacks else _("GPA")


def semester_name(semester: int) -> str:
    return _(term_of(semester).name).format(number=semester - DEGREE)


def _level(meter: float) -> float:
    return lerp(CHANNEL.bottom, CHANNEL.y, meter / FULL)


def _draw_scale(canvas: Canvas, slacks: bool) -> None:
    canvas.text(meter_name(slacks), NAME, style.FIGURES)
    canvas.sprite(art("meter"), METER)
    line = _level(FLOOR)
    canvas.line(((CHANNEL.x - 14, line), (CHANNEL.right + 20, line)), style.RED_PEN, 5)
    words = _("Nerd") if slacks else _("ITR")
    canvas.text(words, Rect(106, line + 4, 64, 48), style.SMALL._replace(colour=style.RED_PEN), LEFT)


def _draw_note(canvas: Canvas, score: int, multiplier: int) -> None:
    canvas.sprite(art("note"), NOTE.centre)
    canvas.text(f"{score:,}", NOTE.trimmed(10, 18, 10, 50), style.HEADING)
    if multiplier > 1:
        canvas.sprite(art("icon-streak"), (NOTE.x + 44, NOTE.bottom - 32), 0.8)
        canvas.text(
            f"×{multiplier}", NOTE.trimmed(64, 60, 16, 12), style.HEADING._replace(colour=style.RED_PEN), LEFT
        )


def _draw_label(canvas: Canvas, words: str, semester: int) -> None:
    canvas.sprite(art("label"), LABEL.centre)
    canvas.text(
        words, LABEL.trimmed(24, 6, 170 * (0 < semester <= DEGREE) or 24, 6), style.HEADING._replace(size=28)
    )
    for index in range(DEGREE if 0 < semester <= DEGREE else 0):
        fill = style.GREEN if index < semester - 1 else style.HIGHLIGHTER if index < semester else style.PAPER
        canvas.circle(
            (LABEL.right - 160 + 18 * index, LABEL.centre[1]),
            8 if index < semester else 5,
            fill,
            style.INK,
            2,
        )


def draw_figures(canvas: Canvas, college: College, shown_meter: float) -> None:
    slacks, top = college.slacks, round(_level(shown_meter))
    mood = next(index for index, (below, _colour) in enumerate(MOODS) if college.meter < below)
    canvas.box(CHANNEL, style.PAPER)
    canvas.box(CHANNEL.trimmed(top=top - CHANNEL.y), MOODS[mood][1])
    canvas.plate(Rect(24, 80, 148, 550), _draw_scale, slacks)
    canvas.box(Rect.around(BULB, 54, 38), MOODS[mood][1], 19)
    canvas.sprite(
        art("chill" if slacks else "mood", mood), (134, clamp(top, CHANNEL.y + 14, _level(FLOOR) - 28))
    )
    canvas.text(
        reading(college.meter, slacks),
        READING,
        style.BANNER._replace(size=44, colour=style.INK if mood else style.RED_PEN),
    )
    canvas.plate(NOTE, _draw_note, college.score, college.multiplier)
    words = _("Orientation") if college.teaches else semester_name(college.semester)
    canvas.plate(LABEL, _draw_label, words, college.semester * (not college.teaches))


def _draw_banner(canvas: Canvas, heading: str, words: str, colour: int) -> None:
    canvas.sprite(art("banner"), BANNER.centre)
    canvas.text(heading, BANNER.trimmed(60, 14, 60, 52), style.BANNER._replace(colour=colour))
    canvas.text(words, BANNER.trimmed(50, 78, 50, 18), style.FIGURES)


def draw_banner(
    canvas: Canvas, heading: str, words: str, share: float, still: bool, colour: int = style.INK
) -> None:
    """It slides in, stays, and slides out."""
    if 0 <= share < 1:
        slide = 0 if still else 1200 * (1 - ease_out(share * 7)) - 1200 * ease_in(share * 8 - 7)
        with canvas.moved(round(slide)):
            canvas.plate(BANNER, _draw_banner, heading, words, colour)


def _draw_stamp(canvas: Canvas, letter: str) -> None:
    canvas.circle((0, 0), 78, style.PAPER, style.RED_PEN, 7)
    canvas.text(letter, Rect.around((0, 0), 124, 110), style.BANNER._replace(size=88, colour=style.RED_PEN))


def draw_grade(canvas: Canvas, letter: str, seconds: float, still: bool) -> None:
    if seconds > 0:
        with canvas.moved(
            BANNER.centre[0], BANNER.bottom + 76, 1 if still else 2 - stepped(overshoot(seconds * 5), 5)
        ):
            canvas.plate(Rect.around((0, 0), 160, 160), _draw_stamp, letter)


def draw_call(canvas: Canvas, words: str, seconds: float, colour: int) -> None:
    """A pattern's name, or what to do about the final."""
    if 0 <= seconds < PATTERN_SECONDS:
        ink = style.SHOUT._replace(size=48, colour=colour, outline_width=7)
        canvas.text(
            words,
            Rect.around((725, 116), 780, 70),
            ink,
            alpha=stepped(linear(4 * (PATTERN_SECONDS - seconds)), 2),
        )
