"""A semester's grade, with a note from whoever marked it."""

from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.rules.scoring import POINTS_PER_GRADE_POINT
from recess.games.academic_onslaught.rules.transcript import Grade
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.style import art

CENTRE = (725, 310)
"""This is above the last catch's sparks, or the two together would flash."""
SLAP_SCALE = 1.15
SLAP_SECONDS = 0.07

# These are all relative to the centre.
AREA = Rect.around((0, 0), 600, 184)
LETTER = Rect.around((-208, 0), 124, 110)
LETTER_RING_RADIUS = 78
NOTE = Rect.around((92, 0), 390, 160)
REMARK = NOTE.inset(24, 18)
REMARK_ABOVE_BONUS = NOTE.trimmed(24, 18, 24, 56)
BONUS = NOTE.trimmed(40, 102, 40, 12)

LETTER_TEXT = style.BANNER._replace(size=88)
REMARK_TEXT = style.HEADING._replace(size=28)
BONUS_TEXT = style.HEADING._replace(colour=style.GREEN_PEN)


class Feedback(NamedTuple):
    """How a range of grades is marked, and how the student takes it."""

    min_points: int
    pen: int
    face: str
    remarks: tuple[str, str]
    slacker_remarks: tuple[str, str]


EXCELLENT = Feedback(
    min_points=370,
    pen=style.GREEN_PEN,
    face="genius",
    remarks=(
        N_("Brilliant! Would you like my job?"),
        N_("This one is going on my fridge."),
    ),
    slacker_remarks=(
        N_("Flawless. Who are you, again?"),
        N_("The sloths want your autograph."),
    ),
)
GOOD = Feedback(
    min_points=270,
    pen=style.BLUE_PEN,
    face="proud",
    remarks=(N_("Good work. The squirrels agree."), N_("I only sighed twice.")),
    slacker_remarks=(
        N_("Fine snoring. Keep it up."),
        N_("You very nearly did nothing."),
    ),
)
FAIR = Feedback(
    min_points=170,
    pen=style.VIOLET_PEN,
    face="oops",
    remarks=(N_("Is that pizza on page two?"), N_("Some of this was even right.")),
    slacker_remarks=(
        N_("You were seen near a book."),
        N_("Careful. You almost studied."),
    ),
)
POOR = Feedback(
    min_points=0,
    pen=style.RED_PEN,
    face="sob",
    remarks=(N_("My red pen ran out."), N_("That dog must be very full.")),
    slacker_remarks=(N_("Far too much effort. See me."), N_("Put that pencil down!")),
)
FEEDBACKS = (EXCELLENT, GOOD, FAIR, POOR)


def feedback_for(grade: Grade) -> Feedback:
    return next(each for each in FEEDBACKS if grade.points >= each.min_points)


def remark(rules: Rules) -> str:
    """Return the marker's words on the latest semester."""
    feedback = feedback_for(rules.transcript[-1].grade)
    remarks = feedback.slacker_remarks if rules.mode.is_slacker else feedback.remarks
    return _(remarks[rules.semester % len(remarks)])


def draw_grade_note(
    canvas: Canvas, rules: Rules, seconds: float, reduced_motion: bool
) -> None:
    """Draw the latest grade, some seconds after it was slapped on to the page."""
    if seconds <= 0:
        return
    scale = SLAP_SCALE if seconds < SLAP_SECONDS and not reduced_motion else 1
    with canvas.moved(*CENTRE, scale):
        canvas.cached_image(AREA, _draw_note, rules.transcript[-1].grade, remark(rules))


def _draw_note(canvas: Canvas, grade: Grade, text: str) -> None:
    feedback = feedback_for(grade)
    pen = feedback.pen
    canvas.sprite(art("note"), NOTE.centre)
    if grade.points:
        canvas.text(text, REMARK_ABOVE_BONUS, REMARK_TEXT)
        canvas.text(f"+{POINTS_PER_GRADE_POINT * grade.points:,}", BONUS, BONUS_TEXT)
    else:
        canvas.text(text, REMARK, REMARK_TEXT)
    canvas.circle(LETTER.centre, LETTER_RING_RADIUS, style.PAPER, pen, edge_width=7)
    canvas.text(grade.letter, LETTER, LETTER_TEXT._replace(colour=pen))
    if feedback is EXCELLENT:
        canvas.sprite(art("star-0"), (LETTER.right, LETTER.y), scale=0.7)
