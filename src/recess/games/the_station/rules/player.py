"""How the player moves: along walls, round corners and into doorways.

Distances are in tiles. An axis is an index into a point: 0 across, or 1 down.
"""

import math

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.grid import Cell, cell_centre, cell_of
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.tile_map import TileMap

TILES_PER_SECOND = 3
TILES_PER_TICK = TILES_PER_SECOND / TICKS_PER_SECOND
HALF_WIDTH = 0.3
# How far off a gap's middle the player may be, and still be steered into it.
CORNER_SLIDE_TILES = 0.85
DOORWAY_SLIDE_TILES = 1.3
_WALL_CLEARANCE = HALF_WIDTH + 0.001
_EPSILON = 1e-6


def _point_along(axis: int, forward: float, sideways: float) -> Point:
    return (sideways, forward) if axis else (forward, sideways)


class Player:
    """Where the player is, and which way they face."""

    def __init__(self, tile_map: TileMap, cell: Cell) -> None:
        self._tile_map = tile_map
        self.at = cell_centre(cell)
        self.previous_at = self.at
        self.facing: Cell = (1, 0)

    def walk(self, heading: Cell) -> None:
        """Take one tick's step."""
        self.facing = heading
        if heading[0] and heading[1]:
            self._walk_diagonally(heading)
            return
        axis = 0 if heading[0] else 1
        start = self.at
        self._move(axis, heading[axis] * TILES_PER_TICK)
        if abs(self.at[axis] - start[axis]) < _EPSILON:
            self.at = start
            self._slide_towards_gap(axis, heading[axis])

    def offset_from(self, door: Door) -> float:
        """Return how far the player is below a door, or to its right."""
        return self.at[door.axis] - door.at[door.axis]

    def walk_to_console(self, door: Door, side: int) -> None:
        """Take a step towards one side of a door, unless already there."""
        if not self._is_clear_of(door, side):
            self.walk((0, side) if door.faces_front else (side, 0))

    def jump_to_console(self, door: Door, side: int) -> None:
        """Finish that walk at once, for a player who typed faster than they walked."""
        if not self._is_clear_of(door, side):
            before, after = self._tile_map.plan.sides_of(door.cell)
            self.at = cell_centre(after if side > 0 else before)

    def _is_clear_of(self, door: Door, side: int) -> bool:
        return side * self.offset_from(door) >= 0.5 + HALF_WIDTH

    def _walk_diagonally(self, heading: Cell) -> None:
        """Step diagonally. Along a wall, the whole step goes the way that is free."""
        axes = [axis for axis in (0, 1) if self._can_move(axis, heading[axis])]
        for axis in axes:
            self._move(axis, heading[axis] * TILES_PER_TICK / math.sqrt(len(axes)))

    def _stopping_point(self, axis: int, step: float) -> float:
        """Return the coordinate that a step along an axis would reach."""
        forward = self.at[axis]
        sideways = self.at[1 - axis]
        direction = 1 if step > 0 else -1
        front = math.floor(forward + step + direction * HALF_WIDTH)
        lanes = math.floor(sideways - HALF_WIDTH), math.floor(sideways + HALF_WIDTH)
        is_free = self._tile_map.is_free
        for lane in lanes:
            if not is_free((lane, front) if axis else (front, lane)):
                wall_face = front if direction > 0 else front + 1
                return wall_face - direction * _WALL_CLEARANCE
        return forward + step

    def _can_move(self, axis: int, direction: int) -> bool:
        reached = self._stopping_point(axis, direction * TILES_PER_TICK)
        return abs(reached - self.at[axis]) > _EPSILON

    def _move(self, axis: int, step: float) -> None:
        reached = self._stopping_point(axis, step)
        self.at = _point_along(axis, reached, self.at[1 - axis])

    def _slide_towards_gap(self, axis: int, direction: int) -> None:
        """Step sideways towards the nearest gap in whatever blocks the way."""
        forward = self.at[axis]
        sideways = self.at[1 - axis]
        middle = math.floor(sideways) + 0.5
        lanes = middle, middle - 1, middle + 1
        for lane in sorted(lanes, key=lambda each: abs(each - sideways)):
            beside = cell_of(_point_along(axis, forward, lane))
            ahead = cell_of(_point_along(axis, forward + direction, lane))
            gap = lane - sideways
            if abs(gap) < self._slide_reach(ahead) and self._tile_map.is_free(beside):
                if gap:
                    self._move(1 - axis, clamp(gap, -TILES_PER_TICK, TILES_PER_TICK))
                return

    def _slide_reach(self, ahead: Cell) -> float:
        if ahead in self._tile_map.doors:
            return DOORWAY_SLIDE_TILES
        return CORNER_SLIDE_TILES if self._tile_map.is_free(ahead) else 0
