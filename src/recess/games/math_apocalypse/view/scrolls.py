"""Draws the sealed scroll of a bird that is queueing, and its unrolling."""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import ease_out
from recess.engine.simulation.geometry import Point, Rect
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

UNROLL_SECONDS = 0.25
"""This is brief, since the player is ready for the question."""
SCROLL_DROP = 52
"""How far below its bird's middle a scroll hangs."""
ROLL_HEIGHT = 18
ROLL_OVERHANG = 8
SHEET_MARGIN = 20
"""What is drawn this far round a sheet, such as an owl's dots, unrolls with it."""


def scroll_position(bird_at: Point) -> Point:
    return bird_at[0], bird_at[1] + SCROLL_DROP


def draw_sealed(canvas: Canvas, bird_at: Point) -> None:
    canvas.sprite(art("scroll"), scroll_position(bird_at))


def unrolled_part(sheet: Rect, age: float) -> Rect:
    """Return what shows of a sheet, some seconds after it began to unroll downwards."""
    height = sheet.height * ease_out(age / UNROLL_SECONDS)
    return (
        sheet._replace(height=height).inset(-SHEET_MARGIN).trimmed(bottom=SHEET_MARGIN)
    )


def draw_roll(canvas: Canvas, sheet: Rect, age: float) -> None:
    """Draw what is still rolled up, along the bottom of the part that shows."""
    centre = sheet.centre[0], unrolled_part(sheet, age).bottom
    roll = Rect.around(centre, sheet.width + 2 * ROLL_OVERHANG, ROLL_HEIGHT)
    canvas.box(roll, style.PARCHMENT, FULLY_ROUND, edge=style.INK, edge_width=3)
