"""Where things are: tiles in the world's pixels, and controls on the screen."""

from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell
from recess.games.the_station.rules.doors import SYMBOLS

TILE_WIDTH = 112
TILE_HEIGHT = 96
WALL_HEIGHT = 32
ZOOM = 1.25
"""From the world's pixels to the screen's."""
FOCUS = (640, 416)
"""Where the player's feet are on the screen."""

STICK = (190, 540)
ACT_BUTTON = Rect.around((1150, 600), 150, 150)
TORCH_BUTTON = Rect.around((1180, 440), 104, 104)
PAD = Rect(900, 300, 368, 400)
_PLACES = PAD.grid(5, 5, gap=6)
PAD_KEYS = dict(zip(SYMBOLS, _PLACES[-len(SYMBOLS) :], strict=True))
PAD_CANCEL = _PLACES[0]._replace(width=_PLACES[-len(SYMBOLS) - 1].right - PAD.x)
"""At the top, where a second tap on the hand cannot reach it."""

LOGS_BUTTON = Rect(1100, 16, 90, 62)
PAGE_BUTTONS = {-1: Rect(104, 220, 80, 120), 1: Rect(1096, 220, 80, 120)}
CLOSE_BUTTON, RESTART_BUTTON = Rect(280, 540, 720, 140).rows(2, gap=12)


def in_world(at: Point) -> Point:
    return at[0] * TILE_WIDTH, at[1] * TILE_HEIGHT


def middle_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE_WIDTH, (cell[1] + 0.5) * TILE_HEIGHT
