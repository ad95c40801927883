"""Angles, from a table that is the same on every Python."""

import math

from recess.engine.simulation.geometry import Point

_SINES = [
    round(math.sin(degrees * math.pi / 180), 4) for degrees in range(360)
]  # exact: rounded
_HEADINGS = [(_SINES[(degrees + 90) % 360], _SINES[degrees]) for degrees in range(360)]


def heading(degrees: int) -> Point:
    return _HEADINGS[degrees % 360]


def turned(way: Point, degrees: int) -> Point:
    cos, sin = heading(degrees)
    return way[0] * cos - way[1] * sin, way[0] * sin + way[1] * cos


def towards(start: Point, end: Point) -> Point:
    """Of length 1."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.sqrt(across * across + down * down)
    return (across / length, down / length) if length else (1, 0)


def beyond(start: Point, way: Point, tiles: float) -> Point:
    return start[0] + way[0] * tiles, start[1] + way[1] * tiles
