"""The game's colours, type and names."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import BODY, TextStyle
from recess.engine.simulation.geometry import Rect
from recess.games.safehouse.layout import PIXEL

INK = 0x0D0B1E
NIGHT = 0x1F1E3F
SLATE = 0x383A63
STEEL = 0x595F8A
MIST = 0xBCC0D9
WHITE = 0xF4F1FF
RED = 0xD9433F
GOLD = 0xFFCF4A
CREAM = 0xFFF3C4
LIME = 0xB9E070
AQUA = 0x74DBE3
PLUM = 0x54219E
VIOLET = 0xC78CFF
PINK = 0xFF4FA3
BLUSH = 0xFFC2EC
WOOD = 0x784833
TEAL = 0x2E86B0

FAINT_HEARTS = 2

DIGITS = TextStyle(30, WHITE)
POINTS = DIGITS._replace(colour=GOLD)
BANNER = TextStyle(64, CREAM, outline=INK, outline_width=6)
HEADING = TextStyle(28, WHITE)
LABEL = TextStyle(24, WHITE, outline=INK, outline_width=4)
WORDS = TextStyle(24, WHITE, BODY)
SMALL = TextStyle(20, MIST, BODY)

art = name_prefixer("safehouse")


def facing(name: str, angle: float) -> str:
    """Of a sprite that is drawn at sixteen headings."""
    return art(name, round(angle / 22.5) % 16)


def panel(canvas: Canvas, rect: Rect, edge: int = STEEL, fill: int = INK) -> None:
    """Its corners are notched, on the art's grid."""
    for inset, colour in ((0, edge), (PIXEL, fill)):
        canvas.box(rect.inset(inset + PIXEL, inset), colour)
        canvas.box(rect.inset(inset, inset + PIXEL), colour)
