"""The welcome letter, the instructions and the transcript."""

from recess.engine.graphics.canvas import CENTRE, LEFT, RIGHT, Canvas
from recess.engine.graphics.text import shorten
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.content.terms import DEGREE, term_of
from recess.games.academic_onslaught.content.things import (
    DISTRACTIONS,
    EXAM,
    FINAL,
    HOMEWORK,
    QUIZ,
    STAR,
)
from recess.games.academic_onslaught.rules.game_rules import (
    CATCH,
    FINAL_TIMES,
    FLOOR,
    MISS,
    SLIP,
    Rules,
)
from recess.games.academic_onslaught.rules.transcript import cumulative, honours
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.hud import meter_name, reading, semester_name
from recess.games.academic_onslaught.view.style import art, gpa, picture_of

SHEET = Rect.around((890, 324), 720, 620)
CARD = Rect(200, 20, 1056, 600)
VERDICT = Rect(20, 596, 496, 114)
CATCHING = (0xDDF5DF, style.GREEN_PEN)
DODGING = (0xFFE6E3, style.RED_PEN)
"""A highlighter and a pen."""
ROW_HEIGHT = 44
LINE_SECONDS = 0.22
HONOURS = (
    N_("Graduated"),
    N_("Cum laude"),
    N_("Magna cum laude"),
    N_("Summa cum laude"),
)
SLACK_HONOURS = (
    N_("Certified idler"),
    N_("Master of Naps"),
    N_("Doctor of Doing Nothing"),
    N_("Supreme Sloth"),
)


def instructions(slacks: bool) -> list[tuple[str, str]]:
    """What to do with each kind of thing, and why; and how to lose."""
    figures = {
        "meter": meter_name(slacks),
        "gain": reading(CATCH, slacks),
        "miss": reading(-MISS, slacks),
        "slip": reading(-SLIP, slacks),
        "times": FINAL_TIMES,
        "floor": reading(FLOOR, slacks),
    }
    lines = [
        (_("Catch these!"), _("{meter} +{gain} each, or −{miss} if you miss.")),
        (_("Dodge these!"), _("Points if you do, or {meter} −{slip}.")),
        (_("Catch the final!"), _("It counts {times} times. Stars are extra.")),
        (
            _("Keep your GPA at {floor} or more."),
            _("Below that you are ITR: Ineligible To Re-register."),
        ),
    ]
    if slacks:
        lines[2:] = [
            (_("Dodge the final!"), _("It follows you, and counts {times} times.")),
            (
                _("Keep your chill at {floor} or more."),
                _("Below that you make the Dean's List. The shame!"),
            ),
        ]
    return [(what.format(**figures), why.format(**figures)) for what, why in lines]


def _draw_pair(
    canvas: Canvas, rect: Rect, words: tuple[str, str], colour: int, align: float
) -> None:
    above, below = rect.rows(2)
    canvas.text(words[0], above, style.HEADING._replace(size=36, colour=colour), align)
    canvas.text(words[1], below, style.FIGURES, align)


def draw_instructions(
    canvas: Canvas, slacks: bool, how_to_move: str, time: float, younger: bool
) -> None:
    canvas.box(CARD, style.PAPER, 18, style.INK, 4)
    page = CARD.inset(16, 10)
    top = page._replace(height=72)
    bottom = page.trimmed(top=page.height - 104)
    rows = page.trimmed(top=top.height, bottom=bottom.height).rows(3, gap=8)
    canvas.text(how_to_move, top, style.HEADING)
    work = (HOMEWORK, QUIZ, EXAM)
    sentences = instructions(slacks)
    groups = (
        (DISTRACTIONS, work, (FINAL,))
        if slacks
        else (work, DISTRACTIONS, (FINAL, STAR))
    )
    inks = CATCHING, DODGING, DODGING if slacks else CATCHING
    for row, things, sentence, (wash, colour) in zip(
        rows, groups, sentences, inks, strict=False
    ):
        canvas.box(row, wash, 16, colour, 3)
        for index, thing in enumerate(things):
            at = row.x + 270 + 100 * (index - (len(things) - 1) / 2), row.centre[1]
            canvas.sprite(
                picture_of(thing, time, younger), at, 0.6 if thing is FINAL else 0.8
            )
        _draw_pair(canvas, row.trimmed(544, 10, 12, 10), sentence, colour, LEFT)
    _draw_pair(canvas, bottom.inset(0, 8), sentences[-1], style.INK, CENTRE)


def verdict(college: Rules) -> tuple[str, str]:
    """A stamp, and a sentence."""
    if not college.has_graduated:
        if college.slacks:
            return _("Dean's List"), _(
                "Oh no. You did so well that they want you to give a speech."
            )
        return _("ITR"), _(
            "ITR means Ineligible To Re-register: your GPA meter fell below 1.0."
        )
    stamp = _((SLACK_HONOURS if college.slacks else HONOURS)[honours(college.lines)])
    if college.slacks:
        return stamp, _(
            "Four years, and you learned nothing at all. The sloths are proud."
        )
    if college.semester > DEGREE:
        return stamp, _(
            "Grad school won in the end. It always does. You keep the degree!"
        )
    return stamp, _("You graduated! Grad school never ends, and every slip costs more.")


def _draw_rows(canvas: Canvas, rows: tuple[tuple[str, str, str, str], ...]) -> None:
    for index, (term, course, credits, grade) in enumerate(rows):
        row = Rect(
            SHEET.x + 30,
            SHEET.y + 84 + ROW_HEIGHT * index,
            SHEET.width - 60,
            ROW_HEIGHT,
        )
        canvas.box(Rect(row.x, row.bottom - 1, row.width, 2), style.RULE)
        canvas.text(term, row._replace(width=190).inset(0, -2), style.SMALL, LEFT)
        ink = style.FIGURES._replace(size=22) if credits else style.SMALL
        canvas.text(course, row.trimmed(204, -2, 160, -2), ink, LEFT)
        if not credits:
            canvas.box(
                Rect.around((row.x + 625, row.centre[1]), 24, 24),
                style.PAPER,
                5,
                style.SOFT_INK,
                2,
            )
        canvas.text(credits, row.trimmed(504, 0, 62), style.SMALL, RIGHT)
        canvas.text(
            grade, row.trimmed(612), style.HEADING._replace(colour=style.RED_PEN), LEFT
        )


def _enrolment(college: Rules, semester: int) -> tuple[str, str]:
    term = term_of(semester)
    return semester_name(semester), _(
        term.slack_course if college.slacks else term.course
    )


def transcript_rows(college: Rules) -> list[tuple[str, str, str, str]]:
    rows = []
    for number, line in enumerate(college.lines[:DEGREE], 1):
        if not line.offered:
            break
        rows.append(
            (
                *_enrolment(college, number),
                f"{line.earned}/{line.offered}",
                line.grade.letter,
            )
        )
    if later := college.lines[DEGREE:]:
        earned = sum(line.earned for line in later)
        rows.append(
            (
                semester_name(college.semester),
                _(term_of(college.semester).course),
                str(earned),
                "",
            )
        )
    return rows


def _draw_sheet(canvas: Canvas, name: str, words: str) -> None:
    canvas.sprite(art("sheet"), SHEET.centre)
    for x, line, align in (
        (SHEET.x + 28, _("Transcript"), LEFT),
        (SHEET.right - 268, name, RIGHT),
    ):
        canvas.box(place := Rect(x, SHEET.y + 16, 240, 42), style.SHEET_WHITE)
        canvas.text(
            shorten(line, style.SMALL, place.width), place, style.HEADING, align
        )
    canvas.box(VERDICT, style.PAPER, 18, style.INK, 3)
    canvas.text(words, VERDICT.inset(18, 8), style.FIGURES._replace(size=26))


def _draw_total(
    canvas: Canvas, label: str, figure: str, stamp: str, is_sealed: bool
) -> None:
    left = SHEET.x + 30
    middle = SHEET.bottom - 72
    canvas.text(label, Rect(left, middle - 56, 190, 50), style.SMALL)
    canvas.text(figure, Rect(left, middle - 8, 190, 60), style.BANNER)
    frame = Rect.around((left + 390, middle), 380, 90)
    canvas.sprite(art("stamp"), frame.centre)
    canvas.text(
        stamp,
        frame.inset(26, 14),
        style.HEADING._replace(size=40, colour=style.RED_PEN),
    )
    if is_sealed:
        canvas.sprite(art("seal"), SHEET.centre)


def draw_transcript(canvas: Canvas, college: Rules, name: str, seconds: float) -> None:
    rows = transcript_rows(college)
    (stamp, words) = verdict(college)
    canvas.cached_layer(_draw_sheet, name, words)
    is_stamped = seconds > LINE_SECONDS * (len(rows) + 1)
    marked = rows[: int(seconds / LINE_SECONDS)]
    unmarked = [
        (*_enrolment(college, number), "", "")
        for number in range(len(marked) + 1, DEGREE + 1)
    ]
    canvas.cached_layer(_draw_rows, (*marked, *unmarked))
    if is_stamped:
        label = _("Nap point average") if college.slacks else _("Cumulative GPA")
        canvas.cached_layer(
            _draw_total,
            label,
            gpa(cumulative(college.lines)),
            stamp,
            college.has_graduated,
        )
