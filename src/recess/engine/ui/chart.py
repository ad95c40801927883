"""A line chart of a few dozen values, oldest at the left."""

import math
from collections.abc import Callable, Sequence

from recess.engine.graphics.canvas import RIGHT, Canvas
from recess.engine.simulation.geometry import Rect, lerp
from recess.engine.ui import theme

AXIS_WIDTH = 76


def round_top(largest: float) -> float:
    """The least of 2, 4, 6, 10, 20, 40... that is no lower, so that half of it is a round number too."""
    decade = math.pow(10, math.floor(math.log10(max(largest, 1))))
    return next(
        step * decade for step in (1, 2, 4, 6, 10) if step * decade >= max(largest, 2)
    )


def draw_chart(
    canvas: Canvas,
    rect: Rect,
    values: Sequence[float | None],
    colour: int,
    label: Callable[[float], str],
    hollow: Sequence[bool],
    top: float | None = None,
) -> None:
    """A value of None leaves its place empty. `hollow` marks the points that are not comparable."""
    top = top or round_top(
        max((value for value in values if value is not None), default=0)
    )
    plot = rect.trimmed(left=AXIS_WIDTH + 8)
    for share in (0, 0.5, 1):
        y = lerp(plot.bottom, plot.y, share)
        canvas.box(
            Rect(plot.x, y - 1, plot.width, 2), theme.SAND if share else theme.TAN
        )
        canvas.text(
            label(top * share), Rect(rect.x, y - 11, AXIS_WIDTH, 22), _AXIS, RIGHT
        )
    inner = plot.inset(12, 0)
    last = len(values) - 1
    marks = [
        (
            (
                lerp(inner.x, inner.right, i / last if last else 0.5),
                lerp(plot.bottom, plot.y, value / top),
            ),
            empty,
        )
        for i, (value, empty) in enumerate(zip(values, hollow, strict=True))
        if value is not None
    ]
    canvas.line((point for point, _ in marks), colour, 5)
    for point, empty in marks:
        canvas.circle(point, 7, theme.PAPER if empty else theme.INK, theme.INK, 2.5)


_AXIS = theme.LABEL._replace(size=20, colour=theme.DUSK)
