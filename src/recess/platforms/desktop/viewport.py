"""Fits the logical screen into a surface of any shape."""

from typing import NamedTuple

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point

Size = tuple[int, int]
"""A width and a height in real pixels."""


class Viewport(NamedTuple):
    """The part of a surface that shows the logical screen, in real pixels."""

    x: int
    y: int
    width: int
    height: int

    @staticmethod
    def within(size: Size) -> "Viewport":
        """Return the largest viewport that fits in the middle of a surface."""
        outer_width, outer_height = size
        scale = min(outer_width / SCREEN.width, outer_height / SCREEN.height)
        width = max(1, round(SCREEN.width * scale))
        height = max(1, round(SCREEN.height * scale))
        x = (outer_width - width) // 2
        y = (outer_height - height) // 2
        return Viewport(x, y, width, height)

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def scale(self) -> float:
        """The real pixels to one logical pixel."""
        return self.width / SCREEN.width

    def to_logical(self, pixel: Point) -> Point:
        x, y = pixel
        return (x - self.x) / self.scale, (y - self.y) / self.scale
