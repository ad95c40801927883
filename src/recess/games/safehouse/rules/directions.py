"""Angles and directions, from a table of sines that is the same on every Python."""

import math

from recess.engine.simulation.geometry import Point


def _sine(degrees: int) -> float:
    return round(math.sin(degrees * math.pi / 180), 4)  # exact: rounded


_SINES = [_sine(degrees) for degrees in range(360)]
_DIRECTIONS = [
    (_SINES[(degrees + 90) % 360], _SINES[degrees]) for degrees in range(360)
]


def direction_of(degrees: int) -> Point:
    return _DIRECTIONS[degrees % 360]


def direction_to(start: Point, end: Point) -> Point:
    """Return the direction from one point to another, or right if they are the same."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.sqrt(across * across + down * down)
    return (across / length, down / length) if length else (1, 0)


def rotated(direction: Point, degrees: int) -> Point:
    across, down = direction
    cos, sin = direction_of(degrees)
    return across * cos - down * sin, across * sin + down * cos


def advanced(start: Point, direction: Point, tiles: float) -> Point:
    """Return the point that is so many tiles from `start` in a direction."""
    return start[0] + direction[0] * tiles, start[1] + direction[1] * tiles
