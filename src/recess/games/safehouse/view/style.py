"""The game's colours, type and names."""

from recess.core.geometry import Rect
from recess.games.safehouse.layout import PIXEL
from recess.stage.assets import namer
from recess.stage.canvas import Canvas
from recess.stage.text import BODY, Style

INK, NIGHT, SLATE, STEEL, MIST, WHITE = 0x0D0B1E, 0x1F1E3F, 0x383A63, 0x595F8A, 0xBCC0D9, 0xF4F1FF
RED, GOLD, CREAM, LIME, AQUA = 0xD9433F, 0xFFCF4A, 0xFFF3C4, 0xB9E070, 0x74DBE3
PLUM, VIOLET, PINK, BLUSH, WOOD = 0x54219E, 0xC78CFF, 0xFF4FA3, 0xFFC2EC, 0x784833
TEAL = 0x2E86B0

FAINT_HEARTS = 2

DIGITS = Style(30, WHITE)
POINTS = DIGITS._replace(colour=GOLD)
BANNER = Style(64, CREAM, outline=INK, outline_width=6)
HEADING = Style(28, WHITE)
LABEL = Style(24, WHITE, outline=INK, outline_width=4)
WORDS = Style(24, WHITE, BODY)
SMALL = Style(20, MIST, BODY)

art = namer("safehouse")


def facing(name: str, angle: float) -> str:
    """Of a sprite that is drawn at sixteen headings."""
    return art(name, round(angle / 22.5) % 16)


def panel(canvas: Canvas, rect: Rect, edge: int = STEEL, fill: int = INK) -> None:
    """Its corners are notched, on the art's grid."""
    for inset, colour in ((0, edge), (PIXEL, fill)):
        canvas.box(rect.inset(inset + PIXEL, inset), colour)
        canvas.box(rect.inset(inset, inset + PIXEL), colour)
