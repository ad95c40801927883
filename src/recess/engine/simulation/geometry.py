"""Points and rectangles, with y growing downwards."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    """Return the nearest number to `value` that is from `low` to `high`."""
    if value < low:
        return low
    return high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    """Return the number that is a share of the way from `start` to `end`."""
    return start + (end - start) * share


def lerp_point(start: Point, end: Point, share: float) -> Point:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


class Rect(NamedTuple):
    """A rectangle, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> Rect:
        return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: Rect) -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def intersection(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(
            x,
            y,
            max(0, min(self.right, other.right) - x),
            max(0, min(self.bottom, other.bottom) - y),
        )

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        """Shrink it by `dx` at the sides and by `dy`, or `dx`, at top and bottom."""
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def trimmed(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> Rect:
        """Cut a strip from each side that is named."""
        return Rect(
            self.x + left,
            self.y + top,
            self.width - left - right,
            self.height - top - bottom,
        )

    def columns(self, count: int, gap: float = 0) -> list[Rect]:
        """Split it into equal columns."""
        width = (self.width - gap * (count - 1)) / count
        return [
            Rect(self.x + i * (width + gap), self.y, width, self.height)
            for i in range(count)
        ]

    def rows(self, count: int, gap: float = 0) -> list[Rect]:
        """Split it into equal rows."""
        height = (self.height - gap * (count - 1)) / count
        return [
            Rect(self.x, self.y + i * (height + gap), self.width, height)
            for i in range(count)
        ]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list[Rect]:
        """Split it into equal cells, row by row."""
        return [
            cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)
        ]
