"""A semester's grade, with a note from whoever marked it."""

from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.rules.game_rules import GRADE_POINTS, Rules
from recess.games.academic_onslaught.rules.transcript import Grade
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import art

MIDDLE = (725, 310)
ROOM = Rect.around((0, 0), 600, 184)
SLAP_SIZE = 1.15
SLAP_SECONDS = 0.07
STAMP = Rect.around((-208, 0), 124, 110)
NOTE = Rect.around((92, 0), 390, 160)


class Band(NamedTuple):
    least_points: int
    pen: int
    face: str
    remarks: tuple[str, str]
    slack_remarks: tuple[str, str]


BANDS = (
    Band(
        370,
        style.GREEN_PEN,
        "genius",
        (
            N_("Brilliant! Would you like my job?"),
            N_("This one is going on my fridge."),
        ),
        (N_("Flawless. Who are you, again?"), N_("The sloths want your autograph.")),
    ),
    Band(
        270,
        style.BLUE_PEN,
        "proud",
        (N_("Good work. The squirrels agree."), N_("I only sighed twice.")),
        (N_("Fine snoring. Keep it up."), N_("You very nearly did nothing.")),
    ),
    Band(
        170,
        style.VIOLET_PEN,
        "oops",
        (N_("Is that pizza on page two?"), N_("Some of this was even right.")),
        (N_("You were seen near a book."), N_("Careful. You almost studied.")),
    ),
    Band(
        0,
        style.RED_PEN,
        "sob",
        (N_("My red pen ran out."), N_("That dog must be very full.")),
        (N_("Far too much effort. See me."), N_("Put that pencil down!")),
    ),
)


def band_of(grade: Grade) -> Band:
    return next(band for band in BANDS if grade.points >= band.least_points)


def remark(college: Rules) -> str:
    band = band_of(college.lines[-1].grade)
    remarks = band.slack_remarks if college.slacks else band.remarks
    return _(remarks[college.semester % len(remarks)])


def _draw(canvas: Canvas, grade: Grade, words: str) -> None:
    band = band_of(grade)
    canvas.sprite(art("note"), NOTE.centre)
    canvas.text(
        words,
        NOTE.trimmed(24, 18, 24, 56 if grade.points else 18),
        style.HEADING._replace(size=28),
    )
    if grade.points:
        bonus = f"+{GRADE_POINTS * grade.points:,}"
        canvas.text(
            bonus,
            NOTE.trimmed(40, 102, 40, 12),
            style.HEADING._replace(colour=style.GREEN_PEN),
        )
    canvas.circle(STAMP.centre, 78, style.PAPER, band.pen, 7)
    canvas.text(grade.letter, STAMP, style.BANNER._replace(size=88, colour=band.pen))
    if band is BANDS[0]:
        canvas.sprite(art("star-0"), (STAMP.right, STAMP.y), 0.7)


def draw_report(canvas: Canvas, college: Rules, seconds: float, still: bool) -> None:
    """It is slapped on to the page, above the last catch's sparks, or the two together would flash."""
    if seconds > 0:
        with canvas.moved(
            *MIDDLE, SLAP_SIZE if seconds < SLAP_SECONDS and not still else 1
        ):
            canvas.cached_image(ROOM, _draw, college.lines[-1].grade, remark(college))
