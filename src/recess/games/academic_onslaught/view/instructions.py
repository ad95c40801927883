"""The page of instructions that is offered before the first semester."""

from typing import NamedTuple

from recess.engine.graphics.canvas import CENTRE, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.games.academic_onslaught.content.items import (
    DISTRACTIONS,
    EXAM,
    FINAL,
    HOMEWORK,
    QUIZ,
    STAR,
    Item,
)
from recess.games.academic_onslaught.rules import scoring
from recess.games.academic_onslaught.rules.modes import ModeRules
from recess.games.academic_onslaught.view import style, wording
from recess.games.academic_onslaught.view.sprites import item_sprite

CARD = Rect(200, 20, 1056, 600)
PAGE = CARD.inset(16, 10)
HEADER = PAGE._replace(height=72)
FOOTER = PAGE.trimmed(top=PAGE.height - 104)
ROWS = PAGE.trimmed(top=HEADER.height, bottom=FOOTER.height).rows(3, gap=8)
ITEMS_CENTRE_X = PAGE.x + 270
ITEM_SPACING = 100
ITEM_SCALE = 0.8
FINAL_SCALE = 0.6
RULE_TEXT = style.HEADING._replace(size=36)


class Instruction(NamedTuple):
    """Something to do, and why."""

    rule: str
    reason: str


class _Group(NamedTuple):
    """The items in one row, and whether they are to be caught."""

    items: tuple[Item, ...]
    is_wanted: bool


STUDENT_GROUPS = (
    _Group((HOMEWORK, QUIZ, EXAM), is_wanted=True),
    _Group(DISTRACTIONS, is_wanted=False),
    _Group((FINAL, STAR), is_wanted=True),
)
SLACKER_GROUPS = (
    _Group(DISTRACTIONS, is_wanted=True),
    _Group((HOMEWORK, QUIZ, EXAM), is_wanted=False),
    _Group((FINAL,), is_wanted=False),
)


def instruction_lines(mode: ModeRules) -> list[Instruction]:
    """Return what to do with each group of items, and last of all how not to lose."""
    lines = [
        (_("Catch these!"), _("{meter} +{gain} each, or −{miss} if you miss.")),
        (_("Dodge these!"), _("Points if you do, or {meter} −{slip}.")),
    ]
    if mode.is_slacker:
        lines += [
            (_("Dodge the final!"), _("It follows you, and counts {times} times.")),
            (
                _("Keep your chill at {floor} or more."),
                _("Below that you make the Dean's List. The shame!"),
            ),
        ]
    else:
        lines += [
            (_("Catch the final!"), _("It counts {times} times. Stars are extra.")),
            (
                _("Keep your GPA at {floor} or more."),
                _("Below that you are ITR: Ineligible To Re-register."),
            ),
        ]
    figures = {
        "meter": wording.meter_name(mode),
        "gain": wording.format_meter(scoring.CATCH_GAIN, mode),
        "miss": wording.format_meter(scoring.MISS_LOSS, mode),
        "slip": wording.format_meter(scoring.HAZARD_LOSS, mode),
        "times": scoring.FINAL_WEIGHT,
        "floor": wording.format_meter(scoring.MIN_PASSING_METER, mode),
    }
    return [
        Instruction(rule.format(**figures), reason.format(**figures))
        for rule, reason in lines
    ]


def draw_instructions(
    canvas: Canvas, mode: ModeRules, how_to_move: str, time: float, is_younger: bool
) -> None:
    canvas.box(CARD, style.PAPER, radius=18, edge=style.INK, edge_width=4)
    canvas.text(how_to_move, HEADER, style.HEADING)
    *lines, last_line = instruction_lines(mode)
    groups = SLACKER_GROUPS if mode.is_slacker else STUDENT_GROUPS
    for row, group, line in zip(ROWS, groups, lines, strict=True):
        fill = style.GREEN_HIGHLIGHTER if group.is_wanted else style.RED_HIGHLIGHTER
        pen = style.GREEN_PEN if group.is_wanted else style.RED_PEN
        canvas.box(row, fill, radius=16, edge=pen, edge_width=3)
        for index, item in enumerate(group.items):
            x = ITEMS_CENTRE_X + ITEM_SPACING * (index - (len(group.items) - 1) / 2)
            name = item_sprite(item, time, is_younger)
            scale = FINAL_SCALE if item is FINAL else ITEM_SCALE
            canvas.sprite(name, (x, row.centre[1]), scale)
        words = row.trimmed(left=544, top=10, right=12, bottom=10)
        _draw_instruction(canvas, words, line, pen, LEFT)
    _draw_instruction(canvas, FOOTER.inset(dx=0, dy=8), last_line, style.INK, CENTRE)


def _draw_instruction(
    canvas: Canvas, rect: Rect, line: Instruction, colour: int, align: float
) -> None:
    above, below = rect.rows(2)
    canvas.text(line.rule, above, RULE_TEXT._replace(colour=colour), align)
    canvas.text(line.reason, below, style.LABEL, align)
