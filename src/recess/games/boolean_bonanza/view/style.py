"""The game's colours, which are those of its palette, and its lettering and panels."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics import text
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Rect
from recess.games.boolean_bonanza.content.logic import AND, FALSE, NOT, OR, TRUE
from recess.games.boolean_bonanza.layout import PIXEL

INK = 0x241A45
NIGHT = 0x3B2A6B
SLATE = 0x5D4D8C
HAZE = 0x9A8CC7
LILAC = 0xD9D0F5
WHITE = 0xFFFAF0
GREEN = 0x8CF0A4
RED = 0xD1365A
ROSE = 0xFF8A8A
ALARM = 0xFF3B3B
AMBER = 0xF0922E
GOLD = 0xFFD04A
LEMON = 0xFFF2A8
SKY = 0x8FD8FF

DIGITS = TextStyle(8 * PIXEL, WHITE, text.PIXEL)
POINTS = DIGITS._replace(colour=GOLD)
BANNER = POINTS._replace(size=16 * PIXEL)
SHOUT = POINTS._replace(size=10 * PIXEL)
HEADING = TextStyle(30, WHITE)
WORDS = TextStyle(24, WHITE)
SMALL = TextStyle(22, LILAC)

KINDS = {TRUE: "true", FALSE: "false", AND: "and", OR: "or", NOT: "not"}


art = name_prefixer("boolean-bonanza")


def plate(canvas: Canvas, rect: Rect, fill: int) -> None:
    """A rectangle with a pixel off each corner."""
    canvas.box(rect.inset(PIXEL, 0), fill)
    for x in (rect.x, rect.right - PIXEL):
        canvas.box(Rect(x, rect.y + PIXEL, PIXEL, rect.height - 2 * PIXEL), fill)


def panel(canvas: Canvas, rect: Rect, rim: int = HAZE) -> None:
    plate(canvas, rect, INK)
    outline(canvas, rect.inset(PIXEL), rim)


def outline(canvas: Canvas, rect: Rect, colour: int, width: float = PIXEL) -> None:
    for side in (
        Rect(rect.x + width, rect.y, rect.width - 2 * width, width),
        Rect(rect.x + width, rect.bottom - width, rect.width - 2 * width, width),
        Rect(rect.x, rect.y + PIXEL, width, rect.height - 2 * PIXEL),
        Rect(rect.right - width, rect.y + PIXEL, width, rect.height - 2 * PIXEL),
    ):
        canvas.box(side, colour)


def key(canvas: Canvas, rect: Rect, face: int, side: int) -> Rect:
    """A button. Returns its face."""
    plate(canvas, rect, INK)
    plate(canvas, rect.inset(PIXEL), side)
    plate(canvas, top := rect.inset(PIXEL).trimmed(bottom=2 * PIXEL), face)
    canvas.box(Rect(top.x + 2 * PIXEL, top.y, top.width - 4 * PIXEL, PIXEL), WHITE)
    return top
