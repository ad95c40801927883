"""A line in small blocks, worked out a step at a time."""

from collections.abc import Sequence
from functools import lru_cache

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Point, Rect
from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.logic import Step
from recess.games.boolean_bonanza.layout import PIXEL
from recess.games.boolean_bonanza.view import style
from recess.games.boolean_bonanza.view.style import KINDS, art

HEIGHT = 36
ROW_HEIGHT = 52


@lru_cache(maxsize=64)
def steps_of(blocks: str) -> Sequence[Step]:
    return list(logic.steps(blocks))


def width_of(blocks: str) -> float:
    """With the gap after the last."""
    return sum(
        assets.sprite_info(art(f"chip-{KINDS[block]}")).box.width + PIXEL
        for block in blocks
    )


def _left_of(blocks: str, middle: float) -> float:
    return middle - PIXEL * (width_of(blocks) // (2 * PIXEL))


def part_of(blocks: str, top_centre: Point, step: Step) -> Rect:
    """Where the chips are that `step` works out."""
    left = _left_of(blocks, top_centre[0]) + width_of(blocks[: step.start])
    return Rect(left, top_centre[1], width_of(step.part) - PIXEL, HEIGHT)


def draw_chips(
    canvas: Canvas, blocks: str, top_centre: Point, step: Step | None = None
) -> None:
    """A bracket beneath marks the part that `step` works out."""
    left, top = _left_of(blocks, top_centre[0]), top_centre[1]
    for place, block in enumerate(blocks):
        canvas.sprite(
            art(f"chip-{KINDS[block]}"), (left + width_of(blocks[:place]), top)
        )
    if step:
        bar = (
            part_of(blocks, top_centre, step)
            .moved(0, HEIGHT + PIXEL)
            ._replace(height=PIXEL)
        )
        canvas.box(bar, style.WHITE)
        canvas.box(
            Rect(
                bar.x + PIXEL * (bar.width // (2 * PIXEL)) - PIXEL,
                bar.bottom,
                3 * PIXEL,
                PIXEL,
            ),
            style.WHITE,
        )


def draw_reduction(
    canvas: Canvas, blocks: str, top_centre: Point, steps_shown: int
) -> None:
    (x, top) = top_centre
    steps = steps_of(blocks)[:steps_shown]
    for row, step in enumerate(steps):
        draw_chips(canvas, step.before, (x, top + row * ROW_HEIGHT), step)
    draw_chips(
        canvas, steps[-1].after if steps else blocks, (x, top + len(steps) * ROW_HEIGHT)
    )
