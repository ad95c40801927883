"""Where feet and shots can go in a level, and where the light falls."""

import math

from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    Cell,
    cell_centre,
    cell_of,
    has_line_of_sight,
    neighbours,
)
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import Level

LIGHT_RADIUS = 3.3
FOOT_RADIUS = 0.3
"""Everyone's feet are a square that reaches this far from their middle."""
MAX_SLIDE_RATIO = 3
"""A move slides along a wall, unless it is over this many times as much into it."""
PATH_SEARCH_COLUMNS = 18
"""How far to each side of its goal a path is looked for."""

EIGHT_WAYS = SIDES + CORNERS


class Terrain:
    """A level's map, with all that play changes: the gate, the seal and the fires.

    Dictionaries stand in for sets of cells, because the rules may not use sets.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.is_gate_open = False
        self.seal_column = 0.0
        """Nobody can go left of this. It is 0 unless a boss has sealed the road."""
        self.fires: dict[Point, int] = {}
        """How many more ticks each fire gives light for."""
        self.walls = dict.fromkeys(level.find(tiles.STOPS_SHOTS))
        """The cells that stop shots."""
        self._walkable = dict.fromkeys(
            cell for cell in level.reachable if level.mark_at(cell) != tiles.GATE
        )
        self._wide_open = dict.fromkeys(
            cell
            for cell in self._walkable
            if all(map(self.is_walkable, neighbours(cell, EIGHT_WAYS)))
        )
        """The cells in which feet fit anywhere."""
        lamps = [cell_centre(cell) for cell in level.lamps]
        self._lamps_near_column = [
            [lamp for lamp in lamps if abs(lamp[0] - x) < LIGHT_RADIUS + 1]
            for x in range(level.width)
        ]
        self._steps_to_goal: dict[Cell, int] = {}
        """The last search for a path, which serves until the goal changes cell."""

    def open_gate(self) -> None:
        self.is_gate_open = True
        for cell in self.level.find(tiles.GATE):
            self.walls.pop(cell, None)
            self._walkable[cell] = None

    def burn_fires(self) -> None:
        if self.fires:
            self.fires = {
                at: ticks - 1 for at, ticks in self.fires.items() if ticks > 1
            }

    def is_lit(self, at: Point) -> bool:
        x, y = at
        for lights in (self._lamps_near_column[int(x)], self.fires):
            for light_x, light_y in lights:
                dx, dy = light_x - x, light_y - y
                if dx * dx + dy * dy <= LIGHT_RADIUS * LIGHT_RADIUS:
                    return True
        return False

    def is_walkable(self, cell: Cell) -> bool:
        return cell in self._walkable

    def can_shoot(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, self.walls.__contains__)

    def can_walk(self, start: Point, end: Point) -> bool:
        """Whether the straight line between two points is all on walkable ground."""
        return has_line_of_sight(start, end, lambda cell: cell not in self._walkable)

    def has_footing(self, x: float, y: float) -> bool:
        """Whether someone can stand at a point."""
        if x - FOOT_RADIUS < self.seal_column:
            return False
        return (int(x), int(y)) in self._wide_open or feet_fit(x, y, self._walkable)

    def slide(self, at: Point, dx: float, dy: float) -> Point:
        """Return where a move ends. It slides along walls and round corners."""
        x, y = at
        if self.has_footing(x + dx, y + dy):
            return x + dx, y + dy
        if dx and MAX_SLIDE_RATIO * abs(dx) >= abs(dy) and self.has_footing(x + dx, y):
            return x + dx, y
        if dy and MAX_SLIDE_RATIO * abs(dy) >= abs(dx) and self.has_footing(x, y + dy):
            return x, y + dy
        return self._round_corner(at, dx, dy)

    def _round_corner(self, at: Point, dx: float, dy: float) -> Point:
        """Step aside from a corner that is only just caught, or else stay put."""
        x, y = at
        is_horizontal = abs(dx) > abs(dy)
        step = max(abs(dx), abs(dy))
        sideways = y if is_horizontal else x
        for edge in (sideways - FOOT_RADIUS, sideways + FOOT_RADIUS):
            lane = int(edge) + 0.5
            nudged = sideways + clamp(lane - sideways, -step, step)
            ahead = (x + dx, lane) if is_horizontal else (lane, y + dy)
            aside = (x, nudged) if is_horizontal else (nudged, y)
            if self.has_footing(*ahead) and self.has_footing(*aside):
                return aside
        return at

    def next_waypoint(self, start: Point, goal: Point) -> Point:
        """Return where to head for next, on the shortest way to a goal."""
        if self.can_walk(start, goal):
            return goal
        goal_cell = cell_of(goal)
        if self._steps_to_goal.get(goal_cell) != 0:
            columns = search_columns(goal_cell)
            self._steps_to_goal = self.level.steps_from(goal_cell, columns)
        return best_step(start, self._steps_to_goal) or goal


def feet_fit(x: float, y: float, walkable: dict[Cell, None]) -> bool:
    """Whether all four corners of someone's feet are on walkable cells."""
    left = int(x - FOOT_RADIUS)
    right = int(x + FOOT_RADIUS)
    top = int(y - FOOT_RADIUS)
    bottom = int(y + FOOT_RADIUS)
    return (
        (left, top) in walkable
        and (right, bottom) in walkable
        and (right, top) in walkable
        and (left, bottom) in walkable
    )


def search_columns(goal: Cell) -> range:
    """Return the columns within which to look for a path to a goal."""
    return range(goal[0] - PATH_SEARCH_COLUMNS, goal[0] + PATH_SEARCH_COLUMNS + 1)


def best_step(start: Point, steps_to_goal: dict[Cell, int]) -> Point | None:
    """Return the middle of the neighbouring cell that is nearest to the goal.

    It never cuts a corner, and is None if no neighbour leads to the goal.
    """
    x, y = cell_of(start)
    choices = [
        (x + dx, y + dy)
        for dx, dy in EIGHT_WAYS
        if (x + dx, y) in steps_to_goal and (x, y + dy) in steps_to_goal
    ]
    if not choices:
        return None
    return cell_centre(min(choices, key=lambda cell: steps_to_goal.get(cell, math.inf)))
