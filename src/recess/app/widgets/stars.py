from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import overshoot
from recess.engine.i18n import ngettext
from recess.engine.simulation.geometry import Point
from recess.learning.lessons import MOST_STARS

SPACING = 62


def count_stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def draw_stars(canvas: Canvas, centre: Point, earned: float, scale: float) -> None:
    """A fraction of a star is one that is still popping up."""
    for index in range(MOST_STARS):
        at = (centre[0] + SPACING * scale * (index - (MOST_STARS - 1) / 2), centre[1])
        if earned < index + 1:
            canvas.sprite("shell/star-open", at, scale, alpha=0.55)
        if earned > index:
            canvas.sprite("shell/star-won", at, scale * overshoot(earned - index))
