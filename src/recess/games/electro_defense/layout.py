"""Where things are on the screen."""

from functools import cache

from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import cell_centre
from recess.games.electro_defense.rules.field import COLUMNS, ROWS, Cell

TILE = 56
FIELD = Rect(0, 76, COLUMNS * TILE, ROWS * TILE)
TRAY = Rect(108, 642, 1164, 72)
LEGEND = Rect(0, 609, 1280, 28)
"""Notes that lie on the field stay above it."""
PANEL = Rect(40, 84, 1200, 548)
OUTLET_X = 1134
TOWER_SIZE = 1.1
TOP_ROW_SIZE = 0.82
TOP_ROW_DROP = 19


def on_screen(at: Point) -> Point:
    return at[0] * TILE, FIELD.y + at[1] * TILE


@cache
def middle_of(cell: Cell) -> Point:
    x, y = on_screen(cell_centre(cell))
    return min(x, OUTLET_X), y


def stance(cell: Cell) -> tuple[Point, float]:
    """Where a tower stands, and its size. On the top row it ducks, to keep its head clear of the figures."""
    x, y = middle_of(cell)
    return ((x, y), TOWER_SIZE) if cell[1] else ((x, y + TOP_ROW_DROP), TOP_ROW_SIZE)


def cell_at(point: Point) -> Cell | None:
    """The base's wall counts as one more column."""
    cell = int(point[0] // TILE), int((point[1] - FIELD.y) // TILE)
    return cell if 0 <= cell[0] <= COLUMNS and 0 <= cell[1] < ROWS else None


def row_of(room: Rect, *widths: float, gap: float = 8) -> list[Rect]:
    """Side by side from the left."""
    cells = []
    x = room.x
    for width in widths:
        cells.append(Rect(x, room.y, width, room.height))
        x += width + gap
    return cells
