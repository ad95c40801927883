"""The display list: all that a front end must be able to draw.

Lengths are logical pixels, colours are 0xRRGGBB, and angles are degrees clockwise.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from recess.engine.simulation.geometry import Point, Rect

SCREEN = Rect(0, 0, 1280, 720)
LETTERBOX = 0x140E2B


class Sprite(NamedTuple):
    """Scaled about its pivot (a negative `scale_x` mirrors it), then turned."""

    name: str
    x: float
    y: float
    scale_x: float
    scale_y: float
    angle: float
    alpha: float


BatchItem = tuple[str, float, float, bool]
"""A sprite, its place, and whether it is mirrored."""


class SpriteBatch(NamedTuple):
    """Many sprites, which is much quicker than an operation for each."""

    items: list[BatchItem]
    left: float
    top: float
    zoom: float
    """Of their places."""
    scale: float
    alpha: float

    def sprite(self, piece: BatchItem) -> Sprite:
        (name, x, y, mirror) = piece
        scale = self.scale
        at = self.left + x * self.zoom, self.top + y * self.zoom
        return Sprite(name, *at, -scale if mirror else scale, scale, 0, self.alpha)


class Text(NamedTuple):
    """One line, already laid out: `x` is its left end and `y` its baseline."""

    text: str
    x: float
    y: float
    width: float
    face: str
    size: float
    colour: int
    outline: int
    outline_width: float
    alpha: float


class Box(NamedTuple):
    """A rounded rectangle, with its edge inside it. A circle is one with the largest radius."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    fill: int
    edge: int
    edge_width: float
    alpha: float


class Line(NamedTuple):
    """With round joins and ends."""

    points: tuple[Point, ...]
    width: float
    colour: int
    alpha: float


class Preload(NamedTuple):
    """Draws nothing. The sprite will be needed soon, so decode its sheet between frames."""

    name: str


class Clip(NamedTuple):
    """Until the next one, nothing is drawn outside this rectangle."""

    x: float
    y: float
    width: float
    height: float


class Lights(NamedTuple):
    """What is drawn between a pair of these is a picture of the light, which multiplies what came before."""

    begins: bool


@dataclass(frozen=True, eq=False)
class ImageContents:
    """What a plate shows. A painter draws it once, and copies it for as long as it stays on the screen."""

    ops: "tuple[Op, ...]"
    """From its top left corner. They hold no other plate."""
    width: float
    height: float
    opaque: bool
    """It starts black rather than clear, which is quicker to copy."""
    sprites: tuple[str, ...]
    """Those that its operations name."""


class CachedImage(NamedTuple):
    contents: ImageContents
    x: float
    y: float
    alpha: float


Op = Sprite | SpriteBatch | Text | Box | Line | Preload | Clip | CachedImage | Lights


def sprites_in(ops: Iterable[Op]) -> dict[str, None]:
    """The names that they draw or prepare, leaving out those in plates."""
    names: list[str] = []
    for op in ops:
        if type(op) is Sprite or type(op) is Preload:
            names.append(op.name)
        elif type(op) is SpriteBatch:
            names += map(itemgetter(0), op.items)
    return dict.fromkeys(names)


def flatten(ops: Iterable[Op]) -> Iterator[Op]:
    """With each plate and crowd replaced by what it shows, in its place on the screen."""
    for op in ops:
        if not isinstance(op, CachedImage):
            yield from (
                map(op.sprite, op.items) if isinstance(op, SpriteBatch) else (op,)
            )
            continue
        for part in flatten(op.contents.ops):
            if isinstance(part, Line):
                yield part._replace(
                    points=tuple((x + op.x, y + op.y) for x, y in part.points)
                )
            elif isinstance(part, Sprite | Text | Box | Clip):
                yield part._replace(x=part.x + op.x, y=part.y + op.y)
