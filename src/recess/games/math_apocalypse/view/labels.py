"""The speech bubbles that hold the sums."""

from recess.core.geometry import Point, Rect
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art
from recess.stage.canvas import Canvas

PADDING = 14
NARROWEST = 120


def draw_label(
    canvas: Canvas,
    text: str,
    fill: int = style.CREAM,
    edge: int = style.INK,
    widest: float = layout.LABEL_WIDTH,
) -> Rect:
    """Draws a bubble around the origin, with its tail below, and returns its extent."""
    width = min(widest, max(NARROWEST, canvas.text_width(text, style.SUM) + 2 * PADDING + 8))
    bubble = Rect.around((0, 0), width, layout.LABEL_HEIGHT)
    canvas.line(((-8, bubble.bottom - 2), (0, bubble.bottom + 7), (8, bubble.bottom - 2)), edge, 9)
    canvas.box(bubble, fill, 18, edge, 4)
    canvas.line(((-5, bubble.bottom - 4), (0, bubble.bottom + 2), (5, bubble.bottom - 4)), fill, 7)
    canvas.text(text, bubble.inset(PADDING - 4, 6), style.SUM)
    return bubble


def draw_pips(canvas: Canvas, at: Point, left: int, total: int) -> None:
    """How many answers a blue bird still needs."""
    for index in range(total):
        centre = (at[0] + 27 * (index - (total - 1) / 2), at[1])
        canvas.circle(
            centre, 12 if index < left else 8, style.ICE if index < left else style.SLATE, style.INK, 3
        )


def draw_alarm(canvas: Canvas, at: Point) -> None:
    canvas.circle(at, 16, style.RED, style.INK, 3)
    canvas.text("!", Rect.around(at, 20, 24), style.KEY._replace(size=24))


def draw_pointers(canvas: Canvas, at: Point, spread: float) -> None:
    for side in (-1, 1):
        canvas.sprite(art("pointer"), (at[0] + side * spread, at[1]), mirror=side > 0)
