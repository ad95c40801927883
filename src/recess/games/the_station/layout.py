"""Where things are: tiles in the world's pixels, and buttons on the screen."""

from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell
from recess.games.the_station.rules.doors import CODE_SYMBOLS

TILE_WIDTH = 112
TILE_HEIGHT = 96
WALL_HEIGHT = 32
ZOOM = 1.25
"""The scale from the world's pixels to the screen's."""
CAMERA_FOCUS = (640, 416)
"""Where the player's feet are on the screen."""

RESTING_STICK = (190, 540)
ACT_BUTTON = Rect.around((1150, 600), 150, 150)
FLASHLIGHT_BUTTON = Rect.around((1180, 440), 104, 104)
LOGS_BUTTON = Rect(1100, 16, 90, 62)

CODE_PAD = Rect(900, 300, 368, 400)
CODE_PAD_TOUCH_AREA = CODE_PAD.inset(-24)
"""A touch outside this steps back from the console."""
CODE_PAD_GAP = 6
_SLOTS = CODE_PAD.grid(5, 5, gap=CODE_PAD_GAP)
_SPARE_SLOTS = _SLOTS[: -len(CODE_SYMBOLS)]
CODE_PAD_KEYS = dict(zip(CODE_SYMBOLS, _SLOTS[len(_SPARE_SLOTS) :], strict=True))
CODE_PAD_CANCEL = _SPARE_SLOTS[0]._replace(width=_SPARE_SLOTS[-1].right - CODE_PAD.x)
"""Cancel is at the top, where a second tap on the act button cannot reach it."""

# The log browser's buttons. Those that turn its pages are keyed by direction.
PAGE_BUTTONS = {-1: Rect(104, 220, 80, 120), 1: Rect(1096, 220, 80, 120)}
CLOSE_BUTTON, RESTART_BUTTON = Rect(280, 540, 720, 140).rows(2, gap=12)


def to_pixels(at: Point) -> Point:
    """Convert a position in tiles to the world's pixels."""
    return at[0] * TILE_WIDTH, at[1] * TILE_HEIGHT


def centre_in_pixels(cell: Cell) -> Point:
    """Return the middle of a tile, in the world's pixels."""
    return (cell[0] + 0.5) * TILE_WIDTH, (cell[1] + 0.5) * TILE_HEIGHT
