"""The track and the fairground behind it, whose layers scroll at their own speeds."""

from typing import NamedTuple

from recess.app.projector.race.formations import ROAD
from recess.app.projector.style import asset
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem

ROAD_SPEED = 300
"""In pixels a second. A stripe of the kerb then passes less than twice a second."""
WIDEST_OVERHANG = 100


class Layer(NamedTuple):
    """A sprite that repeats across the screen."""

    sprite: str
    y: float
    spacing: int
    speed: float
    """As a share of the road's."""
    start: float = 0


LAYERS = (
    Layer("cloud", 84, 760, 0.02, start=470),
    Layer("cloud", 134, 910, 0.035, start=110),
    Layer("mountains", 240, 1280, 0.045),
    Layer("balloon", 96, 1130, 0.07, start=960),
    Layer("fair", 256, 1920, 0.13),
    Layer("barrier", 274, 640, 0.8),
    Layer("verge", 722, 640, 1.15),
)


def draw_scenery(canvas: Canvas, distance: float, lane_count: int) -> None:
    """Draw the track as it is once the road has moved by so many pixels."""
    canvas.sprite(asset("track"))
    dashes = (
        Layer("road-dash", lane.y, 256, 1, start=lane.y)
        for lane in ROAD.rows(lane_count)[1:]
    )
    canvas.sprite_batch(
        item for layer in (*LAYERS, *dashes) for item in _repeats(layer, distance)
    )


def _repeats(layer: Layer, distance: float) -> list[BatchItem]:
    first = round(layer.start - distance * layer.speed) % layer.spacing - layer.spacing
    places = range(first, int(SCREEN.width) + WIDEST_OVERHANG, layer.spacing)
    return [(asset(layer.sprite), x, layer.y, False) for x in places]


def draw_line(canvas: Canvas, x: float, has_flag: bool = True) -> None:
    """Draw the chequered line at which a race starts and finishes."""
    if -WIDEST_OVERHANG < x < SCREEN.width + WIDEST_OVERHANG:
        canvas.sprite(asset("finish-line"), (x, ROAD.y - 2))
        if has_flag:
            canvas.sprite(asset("chequered-flag"), (x, ROAD.y), scale=0.7, mirror=True)
