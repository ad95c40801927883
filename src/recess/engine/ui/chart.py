"""A line chart of a few dozen values, oldest at the left."""

import math
from collections.abc import Callable, Sequence

from recess.engine.graphics.canvas import RIGHT, Canvas
from recess.engine.simulation.geometry import Rect, lerp
from recess.engine.ui import theme

AXIS_WIDTH = 76
AXIS_GAP = 8
AXIS_STYLE = theme.LABEL._replace(size=20, colour=theme.DUSK)
LABEL_HEIGHT = 22
GRID_WIDTH = 2
SIDE_MARGIN = 12
LINE_WIDTH = 5
POINT_RADIUS = 7
POINT_EDGE = 2.5


def axis_maximum(largest: float) -> float:
    """Round a value up to 2, 4, 6, 10, 20, 40 and so on, whose halves are round too."""
    decade = math.pow(10, math.floor(math.log10(max(largest, 1))))
    tops = (step * decade for step in (1, 2, 4, 6, 10))
    return next(top for top in tops if top >= max(largest, 2))


def draw_chart(
    canvas: Canvas,
    rect: Rect,
    values: Sequence[float | None],
    colour: int,
    label: Callable[[float], str],
    hollow: Sequence[bool],
    top: float | None = None,
) -> None:
    """Draw a line through some values. A value of None leaves its place empty.

    `hollow` marks the points that cannot be compared with the rest.
    """
    known = [value for value in values if value is not None]
    top = top or axis_maximum(max(known, default=0))
    plot = rect.trimmed(left=AXIS_WIDTH + AXIS_GAP)
    for share in (0, 0.5, 1):
        y = lerp(plot.bottom, plot.y, share)
        grid_line = Rect(plot.x, y - GRID_WIDTH / 2, plot.width, GRID_WIDTH)
        canvas.box(grid_line, theme.SAND if share else theme.TAN)
        label_area = Rect(rect.x, y - LABEL_HEIGHT / 2, AXIS_WIDTH, LABEL_HEIGHT)
        canvas.text(label(top * share), label_area, AXIS_STYLE, RIGHT)

    inner = plot.inset(SIDE_MARGIN, 0)
    last = len(values) - 1
    points = {}
    for index, value in enumerate(values):
        if value is not None:
            x = lerp(inner.x, inner.right, index / last if last else 0.5)
            points[index] = x, lerp(plot.bottom, plot.y, value / top)
    canvas.line(points.values(), colour, LINE_WIDTH)
    for index, point in points.items():
        fill = theme.PAPER if hollow[index] else theme.INK
        canvas.circle(point, POINT_RADIUS, fill, theme.INK, POINT_EDGE)
