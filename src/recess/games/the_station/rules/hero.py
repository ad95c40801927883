"""The player's body, which slides along walls, round corners and into doorways."""

import math

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.grid import Cell, cell_centre, cell_of
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.the_station.rules.deck import Deck
from recess.games.the_station.rules.doors import Door

TILES_A_SECOND = 3
STRIDE = TILES_A_SECOND / TICKS_PER_SECOND
HALF_WIDTH = 0.3
CORNER_SLIDE = 0.85
DOORWAY_SLIDE = 1.3
"""How far off a gap's middle the player may be, and still be steered into it."""
_GAP = HALF_WIDTH + 0.001
_HAIR = 1e-6


def _along(axis: int, forward: float, sideways: float) -> Point:
    return (sideways, forward) if axis else (forward, sideways)


class Hero:
    def __init__(self, deck: Deck, cell: Cell) -> None:
        self._deck = deck
        self.at = self.was = cell_centre(cell)
        self.facing: Cell = (1, 0)

    def walk(self, heading: Cell) -> None:
        self.facing = heading
        if (
            heading[0] and heading[1]
        ):  # Along a wall, the whole stride goes the way that is free.
            axes = [axis for axis in (0, 1) if self._has_room(axis, heading[axis])]
            for axis in axes:
                self._move(axis, heading[axis] * STRIDE / math.sqrt(len(axes)))
            return
        axis = int(heading[0] == 0)
        start = self.at
        self._move(axis, heading[axis] * STRIDE)
        if abs(self.at[axis] - start[axis]) < _HAIR:
            self.at = start
            self._slide(axis, heading[axis])

    def _stop(self, axis: int, stride: float) -> float:
        """How far along an axis a stride would bring the player."""
        here = self.at[axis]
        aside = self.at[1 - axis]
        way = 1 if stride > 0 else -1
        front = math.floor(here + stride + way * HALF_WIDTH)
        is_free = self._deck.is_free
        for lane in (math.floor(aside - HALF_WIDTH), math.floor(aside + HALF_WIDTH)):
            if not is_free((lane, front) if axis else (front, lane)):
                return front + (way < 0) - way * _GAP
        return here + stride

    def _has_room(self, axis: int, way: int) -> bool:
        return abs(self._stop(axis, way * STRIDE) - self.at[axis]) > _HAIR

    def _move(self, axis: int, stride: float) -> None:
        self.at = _along(axis, self._stop(axis, stride), self.at[1 - axis])

    def _slide(self, axis: int, way: int) -> None:
        deck = self._deck
        here = self.at[axis]
        aside = self.at[1 - axis]
        middle = math.floor(aside) + 0.5
        for lane in sorted(
            (middle, middle - 1, middle + 1), key=lambda each: abs(each - aside)
        ):
            ahead = cell_of(_along(axis, here + way, lane))
            reach = (
                DOORWAY_SLIDE
                if ahead in deck.doors
                else CORNER_SLIDE * deck.is_free(ahead)
            )
            if abs(lane - aside) < reach and deck.is_free(
                cell_of(_along(axis, here, lane))
            ):
                if lane != aside:
                    self._move(1 - axis, clamp(lane - aside, -STRIDE, STRIDE))
                return

    def depth_in(self, door: Door) -> float:
        """How far the player is from a door's plane. It is negative above it, or to its left."""
        return self.at[door.front] - door.at[door.front]

    def is_clear_of(self, door: Door, side: int) -> bool:
        return side * self.depth_in(door) >= 0.5 + HALF_WIDTH

    def step_to(self, door: Door, side: int) -> None:
        if not self.is_clear_of(door, side):
            self.walk((0, side) if door.front else (side, 0))

    def hurry_to(self, door: Door, side: int) -> None:
        """For one who has typed faster than they walked."""
        if not self.is_clear_of(door, side):
            self.at = cell_centre(self._deck.plan.sides_of(door.cell)[side > 0])
