"""Where things are, for the controls and the view alike. Everything lies on a grid of four logical pixels."""

from functools import cache

from recess.engine.simulation.geometry import Point, Rect
from recess.games.boolean_bonanza.rules.board import Axis, Line
from recess.games.boolean_bonanza.rules.commands import SPAN, Nudge

PIXEL = 4
BOARD = Rect(320, 168, SPAN * PIXEL, SPAN * PIXEL)
ARROW_DEPTH = 56
RIM = 8
HINT = Rect(16, 584, 224, 60)
NEXT = Rect(896, 636, 352, 64)


def snap(point: Point) -> Point:
    return round(point[0] / PIXEL) * PIXEL, round(point[1] / PIXEL) * PIXEL


@cache
def cells(size: int) -> list[Rect]:
    return BOARD.grid(size, size)


def line_rect(line: Line, size: int) -> Rect:
    return (BOARD.rows if line.axis is Axis.ROW else BOARD.columns)(size)[line.number]


def along(axis: Axis, distance: float) -> Point:
    return (distance, 0) if axis is Axis.ROW else (0, distance)


@cache
def arrows(size: int) -> dict[Nudge, Rect]:
    """Each stands at the end of its line that it points towards."""
    found = {}
    for number, (row, column) in enumerate(
        zip(BOARD.rows(size), BOARD.columns(size), strict=True)
    ):
        for forward in (False, True):
            start = BOARD.width + RIM if forward else -RIM - ARROW_DEPTH
            found[Nudge(Axis.ROW, number, forward)] = row._replace(
                x=row.x + start, width=ARROW_DEPTH
            )
            found[Nudge(Axis.COLUMN, number, forward)] = column._replace(
                y=column.y + start, height=ARROW_DEPTH
            )
    return found
