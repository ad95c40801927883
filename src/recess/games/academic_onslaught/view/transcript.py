"""The transcript that ends a run. It is filled in row by row, and then stamped."""

from typing import NamedTuple

from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import shorten
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.rules.transcript import (
    cumulative_gpa,
    honours_level,
)
from recess.games.academic_onslaught.view import style, wording
from recess.games.academic_onslaught.view.style import art

SHEET = Rect.around((890, 324), 720, 620)
TITLE = Rect(SHEET.x + 28, SHEET.y + 16, 240, 42)
PLAYER_NAME = TITLE._replace(x=SHEET.right - 268)

# The first row and its parts. The others are drawn below it.
ROW = Rect(SHEET.x + 30, SHEET.y + 84, SHEET.width - 60, 44)
UNDERLINE = Rect(ROW.x, ROW.bottom - 1, ROW.width, 2)
SEMESTER = ROW._replace(width=190).inset(0, -2)
COURSE = ROW.trimmed(204, -2, 160, -2)
CREDITS = ROW.trimmed(left=504, right=62)
GRADE = ROW.trimmed(left=612)
EMPTY_GRADE_BOX = Rect.around((ROW.x + 625, ROW.centre[1]), 24, 24)
COURSE_TEXT = style.LABEL._replace(size=22)
GRADE_TEXT = style.HEADING._replace(colour=style.RED_PEN)
ROW_SECONDS = 0.22

AVERAGE_LABEL = Rect(ROW.x, SHEET.bottom - 128, 190, 50)
AVERAGE = Rect(ROW.x, SHEET.bottom - 80, 190, 60)
STAMP = Rect.around((ROW.x + 390, SHEET.bottom - 72), 380, 90)
STAMP_LABEL = STAMP.inset(26, 14)
STAMP_TEXT = style.HEADING._replace(size=40, colour=style.RED_PEN)

VERDICT = Rect(20, 596, 496, 114)
VERDICT_LABEL = VERDICT.inset(18, 8)
VERDICT_TEXT = style.LABEL._replace(size=26)

HONOURS = (
    N_("Graduated"),
    N_("Cum laude"),
    N_("Magna cum laude"),
    N_("Summa cum laude"),
)
SLACKER_HONOURS = (
    N_("Certified idler"),
    N_("Master of Naps"),
    N_("Doctor of Doing Nothing"),
    N_("Supreme Sloth"),
)


class Verdict(NamedTuple):
    """The words on the transcript's stamp, and a sentence that explains them."""

    stamp: str
    sentence: str


class Row(NamedTuple):
    """One line of the transcript. It has no credits or grade until it is marked."""

    semester: str
    course: str
    credits: str = ""
    grade: str = ""


def verdict(rules: Rules) -> Verdict:
    is_slacker = rules.mode.is_slacker
    if is_slacker and not rules.has_graduated:
        text = _("Oh no. You did so well that they want you to give a speech.")
        return Verdict(_("Dean's List"), text)
    if not rules.has_graduated:
        text = _("ITR means Ineligible To Re-register: your GPA meter fell below 1.0.")
        return Verdict(_("ITR"), text)
    if is_slacker:
        text = _("Four years, and you learned nothing at all. The sloths are proud.")
    elif rules.semester > DEGREE_SEMESTERS:
        text = _("Grad school won in the end. It always does. You keep the degree!")
    else:
        text = _("You graduated! Grad school never ends, and every slip costs more.")
    honours = SLACKER_HONOURS if is_slacker else HONOURS
    return Verdict(_(honours[honours_level(rules.transcript)]), text)


def marked_rows(rules: Rules) -> list[Row]:
    """Return a row for each semester that was sat, and one for all of grad school."""
    rows = []
    for semester, record in enumerate(rules.transcript[:DEGREE_SEMESTERS], 1):
        if not record.offered:
            break
        credits = f"{record.earned}/{record.offered}"
        rows.append(_row(rules, semester, credits, record.grade.letter))
    if grad_school := rules.transcript[DEGREE_SEMESTERS:]:
        earned = sum(record.earned for record in grad_school)
        rows.append(_row(rules, rules.semester, str(earned)))
    return rows


def _row(rules: Rules, semester: int, credits: str = "", grade: str = "") -> Row:
    course = wording.course_name(semester, rules.mode)
    return Row(wording.semester_name(semester), course, credits, grade)


def draw_transcript(
    canvas: Canvas, rules: Rules, player_name: str, seconds: float
) -> None:
    stamp, sentence = verdict(rules)
    canvas.cached_layer(_draw_sheet, player_name, sentence)
    marked = marked_rows(rules)
    rows = marked[: int(seconds / ROW_SECONDS)]
    for semester in range(len(rows) + 1, DEGREE_SEMESTERS + 1):
        rows.append(_row(rules, semester))
    canvas.cached_layer(_draw_rows, tuple(rows))
    if seconds > ROW_SECONDS * (len(marked) + 1):
        label = wording.average_name(rules.mode)
        gpa = wording.format_gpa(cumulative_gpa(rules.transcript))
        canvas.cached_layer(_draw_total, label, gpa, stamp, rules.has_graduated)


def _draw_sheet(canvas: Canvas, player_name: str, sentence: str) -> None:
    canvas.sprite(art("sheet"), SHEET.centre)
    _draw_heading(canvas, _("Transcript"), TITLE, LEFT)
    _draw_heading(canvas, player_name, PLAYER_NAME, RIGHT)
    canvas.box(VERDICT, style.PAPER, radius=18, edge=style.INK, edge_width=3)
    canvas.text(sentence, VERDICT_LABEL, VERDICT_TEXT)


def _draw_heading(canvas: Canvas, text: str, rect: Rect, align: float) -> None:
    canvas.box(rect, style.SHEET_WHITE)
    canvas.text(shorten(text, style.SMALL, rect.width), rect, style.HEADING, align)


def _draw_rows(canvas: Canvas, rows: tuple[Row, ...]) -> None:
    for index, row in enumerate(rows):
        with canvas.moved(dy=ROW.height * index):
            _draw_row(canvas, row)


def _draw_row(canvas: Canvas, row: Row) -> None:
    canvas.box(UNDERLINE, style.RULED_LINE)
    canvas.text(row.semester, SEMESTER, style.SMALL, LEFT)
    canvas.text(row.course, COURSE, COURSE_TEXT if row.credits else style.SMALL, LEFT)
    if not row.credits:
        canvas.box(
            EMPTY_GRADE_BOX, style.PAPER, radius=5, edge=style.SOFT_INK, edge_width=2
        )
    canvas.text(row.credits, CREDITS, style.SMALL, RIGHT)
    canvas.text(row.grade, GRADE, GRADE_TEXT, LEFT)


def _draw_total(
    canvas: Canvas, label: str, gpa: str, stamp: str, has_seal: bool
) -> None:
    canvas.text(label, AVERAGE_LABEL, style.SMALL)
    canvas.text(gpa, AVERAGE, style.BANNER)
    canvas.sprite(art("stamp"), STAMP.centre)
    canvas.text(stamp, STAMP_LABEL, STAMP_TEXT)
    if has_seal:
        canvas.sprite(art("seal"), SHEET.centre)
