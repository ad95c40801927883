"""The small parts that the HUD, the shop and the captions share."""

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Rect
from recess.games.safehouse.layout import PIXEL
from recess.games.safehouse.view import style
from recess.games.safehouse.view.style import art

ICON_CENTRE_X = 16
ICON_WIDTH = 42
ICON_RISE = 2


def draw_panel(canvas: Canvas, rect: Rect, edge: int, fill: int = style.INK) -> None:
    """Draw a box with an edge, whose corners are notched on the art's grid."""
    for inset, colour in ((0, edge), (PIXEL, fill)):
        canvas.box(rect.inset(inset + PIXEL, inset), colour)
        canvas.box(rect.inset(inset, inset + PIXEL), colour)


def draw_count(
    canvas: Canvas,
    icon: str,
    count: int,
    rect: Rect,
    text_style: TextStyle = style.DIGITS,
) -> None:
    """Draw an icon, with a number after it."""
    canvas.sprite(art(icon), (rect.x + ICON_CENTRE_X, rect.centre[1] - ICON_RISE))
    canvas.text(str(count), rect.trimmed(left=ICON_WIDTH), text_style, LEFT)
