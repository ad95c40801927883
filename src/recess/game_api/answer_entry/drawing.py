"""Draws an answer as it is being typed, and the legends of the keys that type it."""

import re

from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import (
    LINE_HEIGHT,
    MIN_TEXT_SIZE,
    TextStyle,
    fit_text,
    width_of,
)
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.game_api.answer_entry.keys import ERASE, GAP, MORE, EntryKey

CARET_WIDTH = 5
CARET_GAP = 4
CARET_HEIGHT_SHARE = 0.85
GAP_WIDTH_SHARE = 0.4
"""How far the caret moves for a space, as a share of the text's size."""
PART_SIZE_SHARE = 0.7
BAR_THICKNESS = 4
BAR_OVERHANG = 5
LEGEND_PADDING = 4
FRACTION_ICON_CELL = (15, 13)
FRACTION_ICON_RISE = 12
FRACTION_ICON_BAR = (28, 4)
POINT_RADIUS = 5
POINT_DROP = 9
SPACE_SIGN = ((-17, -5), (-17, 5), (17, 5), (17, -5))
SPACE_NAME_RISE = 11

_FRACTION_SO_FAR = re.compile(r"(?P<whole>−?(?:\d+ )?)(?P<top>\d+)/(?P<bottom>\d*)")


def draw_entry(
    canvas: Canvas, entry: str, area: Rect, style: TextStyle, caret: int | None = None
) -> Rect:
    """Draw an entry, with a caret of some colour, and return the part filled.

    A fraction is stacked as soon as its bar is typed, and the caret goes below.
    """
    if not any(map(str.isalpha, entry)):
        entry = entry.replace("-", "−")
    room = area.inset(CARET_WIDTH + CARET_GAP, 0)
    if fraction := _FRACTION_SO_FAR.fullmatch(entry):
        filled, caret_area = _draw_fraction(canvas, fraction, room, style)
        canvas.drawn_texts.append(entry)
    else:
        filled = canvas.text(entry, room, style)
        caret_area = _caret_after(canvas, entry, room, style)
    if caret is not None:
        canvas.box(caret_area, caret, FULLY_ROUND)
    return filled


def draw_legend(canvas: Canvas, key: EntryKey, face: Rect, style: TextStyle) -> None:
    """Draw what is on a key's face. A sign too slight to see has a picture or word."""
    x, y = face.centre
    area = face.inset(LEGEND_PADDING)
    small = style._replace(size=MIN_TEXT_SIZE)
    if key.value == ERASE:
        canvas.sprite("shell/icon-erase", face.centre)
    elif key.value == "/":
        canvas.box(Rect.around((x, y), *FRACTION_ICON_BAR), style.colour, FULLY_ROUND)
        for rise in (FRACTION_ICON_RISE, -FRACTION_ICON_RISE):
            cell = Rect.around((x, y - rise), *FRACTION_ICON_CELL)
            canvas.box(cell, style.colour, radius=3)
    elif key.value == ".":
        canvas.circle((x, y + POINT_DROP), POINT_RADIUS, style.colour)
    elif key.value == GAP:
        _draw_space_bar(canvas, face, small)
    else:
        canvas.text(key.legend, area, small if key.value == MORE else style)


def _draw_space_bar(canvas: Canvas, face: Rect, style: TextStyle) -> None:
    """Draw the sign on a phone's space bar, under its name if there is room."""
    name = _("space")
    x, y = face.centre
    if width_of(name, style.face, style.size) <= face.width:
        canvas.text_line(name, (x, y - SPACE_NAME_RISE), style)
        y += SPACE_NAME_RISE
    canvas.drawn_texts.append(name)
    canvas.line(
        [(x + dx, y + dy) for dx, dy in SPACE_SIGN], style.colour, BAR_THICKNESS
    )


def _caret_after(canvas: Canvas, entry: str, area: Rect, style: TextStyle) -> Rect:
    block = fit_text(entry, style.face, canvas.text_size(style), *area[2:])
    x = area.centre[0] + block.lines[-1][1] / 2
    if entry:
        x += CARET_GAP + CARET_WIDTH / 2
    if entry.endswith(GAP):
        x = min(area.right, x + block.size * GAP_WIDTH_SHARE)
    y = area.centre[1] + block.size * LINE_HEIGHT * (len(block.lines) - 1) / 2
    return Rect.around((x, y), CARET_WIDTH, block.size * CARET_HEIGHT_SHARE)


def _draw_fraction(
    canvas: Canvas, fraction: re.Match[str], area: Rect, style: TextStyle
) -> tuple[Rect, Rect]:
    """Draw a fraction and any wholes, and return the part filled and the caret's."""
    whole, top, bottom = fraction["whole"].strip(), fraction["top"], fraction["bottom"]
    upper, lower = area.rows(2, gap=BAR_THICKNESS)
    size = canvas.text_size(style)
    while True:
        part_size = max(MIN_TEXT_SIZE, int(min(size * PART_SIZE_SHARE, upper.height)))
        widths = [width_of(part, style.face, part_size) for part in (top, bottom)]
        bar_width = max(widths) + 2 * BAR_OVERHANG
        whole_width = width_of(whole, style.face, size)
        indent = whole_width + BAR_OVERHANG if whole else 0
        if indent + bar_width <= area.width or size <= MIN_TEXT_SIZE:
            break
        size -= 1
    filled = Rect.around(area.centre, indent + bar_width, area.height)
    stack = filled.trimmed(left=indent)
    part_style = style._replace(size=part_size)
    lower = Rect.around((stack.centre[0], lower.centre[1]), max(widths), part_size)
    upper = lower._replace(y=upper.centre[1] - part_size / 2)
    with canvas.without_narration():
        whole_area = filled._replace(width=whole_width)
        canvas.text(whole, whole_area, style._replace(size=size), LEFT)
        canvas.text(top, upper, part_style)
        canvas.text(bottom, lower, part_style)
    bar = Rect.around(stack.centre, bar_width, BAR_THICKNESS)
    canvas.box(bar, style.colour, FULLY_ROUND)
    return filled, _caret_after(canvas, bottom, lower, part_style)
