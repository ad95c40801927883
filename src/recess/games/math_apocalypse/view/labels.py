"""The speech bubbles that hold the sums."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.text import width_of
from recess.engine.simulation.geometry import Point, Rect
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

PADDING = 14
NARROWEST = 120
TAIL = 13
ONE_LINE_DOWN_TO = 24


def draw_label(
    canvas: Canvas,
    text: str,
    fill: int = style.CREAM,
    edge: int = style.INK,
    widest: float = layout.LABEL_WIDTH,
    caption: str = "",
) -> Rect:
    """Draws a bubble around the origin, with its tail below, and returns its extent."""
    wanted = max(
        canvas.text_width(text, style.SUM) + 8,
        canvas.text_width(caption, style.CAPTION),
    )
    width = min(widest, max(NARROWEST, wanted + 2 * PADDING))
    wraps = (
        not caption
        and width_of(text, style.SUM.face, ONE_LINE_DOWN_TO) > width - 2 * PADDING
    )
    line = Rect.around((0, 0), width, layout.LABEL_HEIGHT)
    bubble = line.trimmed(top=-layout.CAPTION_HEIGHT if caption or wraps else 0)
    # One line is only as tall as its figures, so that it shrinks and does not wrap.
    room = (bubble if wraps else line).inset(PADDING - 2, 6 if wraps else 7)
    canvas.cached_image(
        bubble.trimmed(bottom=-TAIL),
        _draw_bubble,
        bubble,
        room,
        text,
        caption,
        fill,
        edge,
    )
    return bubble


def _draw_bubble(
    canvas: Canvas,
    bubble: Rect,
    room: Rect,
    text: str,
    caption: str,
    fill: int,
    edge: int,
) -> None:
    canvas.line(
        ((-8, bubble.bottom - 2), (0, bubble.bottom + 7), (8, bubble.bottom - 2)),
        edge,
        9,
    )
    canvas.box(bubble, fill, 18, edge, 4)
    canvas.line(
        ((-5, bubble.bottom - 4), (0, bubble.bottom + 2), (5, bubble.bottom - 4)),
        fill,
        7,
    )
    if caption:
        canvas.text(
            caption, bubble.inset(PADDING - 6, 8)._replace(height=24), style.CAPTION
        )
    canvas.text(text, room, style.SUM)


def draw_question(
    canvas: Canvas, question: Problem, fill: int, edge: int = style.INK
) -> Rect:
    widest = layout.WIDE_LABEL if question.is_wide else layout.LABEL_WIDTH
    return draw_label(canvas, question.figures, fill, edge, widest, question.caption)


def draw_solved(canvas: Canvas, question: Problem, widest: float) -> Rect:
    caption = question.caption if question.solved.startswith(question.caption) else ""
    return draw_label(
        canvas,
        question.solved.removeprefix(caption),
        style.MINT,
        widest=widest,
        caption=caption,
    )


def draw_pips(canvas: Canvas, at: Point, left: int, total: int) -> None:
    """How many answers a blue bird still needs."""
    for index in range(total):
        centre = (at[0] + 27 * (index - (total - 1) / 2), at[1])
        canvas.circle(
            centre,
            12 if index < left else 8,
            style.ICE if index < left else style.SLATE,
            style.INK,
            3,
        )


def draw_alarm(canvas: Canvas, at: Point) -> None:
    canvas.circle(at, 16, style.RED, style.INK, 3)
    canvas.text("!", Rect.around(at, 20, 24), style.KEY._replace(size=24))


def draw_pointers(canvas: Canvas, at: Point, spread: float) -> None:
    for side in (-1, 1):
        canvas.sprite(art("pointer"), (at[0] + side * spread, at[1]), mirror=side > 0)
