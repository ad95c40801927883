"""Where feet and shots can go, and where the light falls."""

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
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import Level

LIGHT_TILES = 3.3
FOOT = 0.3
"""Half the width of anyone's feet."""
SCENT_COLUMNS = 18


class Terrain:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.gate_is_open = False
        self.left = 0.0
        """Nobody can go further left."""
        self.fires: dict[Point, int] = {}
        """Each gives light for so many more ticks."""
        self.walls = dict.fromkeys(level.find(marks.STOPS_SHOTS))
        self._open = {
            cell: None for cell in level.reachable if level.at(cell) != marks.GATE
        }
        self._roomy = {
            cell: None
            for cell in self._open
            if all(map(self.is_open, neighbours(cell, SIDES + CORNERS)))
        }
        """Feet fit anywhere in these."""
        lamps = [cell_centre(cell) for cell in level.lamps]
        self._lamps = [
            [at for at in lamps if abs(at[0] - x) < LIGHT_TILES + 1]
            for x in range(level.width)
        ]
        self._scent: dict[Cell, int] = {}

    def open_gate(self) -> None:
        self.gate_is_open = True
        for cell in self.level.find(marks.GATE):
            self._open[cell] = self.walls.pop(cell, None)

    def burn_down(self) -> None:
        if self.fires:
            self.fires = {
                at: ticks - 1 for at, ticks in self.fires.items() if ticks > 1
            }

    def is_lit(self, at: Point) -> bool:
        x, y = at
        for lights in (self._lamps[int(x)], self.fires):
            for across, down in lights:
                if (across - x) * (across - x) + (down - y) * (
                    down - y
                ) <= LIGHT_TILES * LIGHT_TILES:
                    return True
        return False

    def is_open(self, cell: Cell) -> bool:
        return cell in self._open

    def can_shoot(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, self.walls.__contains__)

    def can_walk(self, start: Point, end: Point) -> bool:
        return has_line_of_sight(start, end, lambda cell: cell not in self._open)

    def fits(self, x: float, y: float) -> bool:
        if x - FOOT < self.left:
            return False
        if (int(x), int(y)) in self._roomy:
            return True
        free = self._open
        left = int(x - FOOT)
        right = int(x + FOOT)
        top = int(y - FOOT)
        bottom = int(y + FOOT)
        return (
            (left, top) in free
            and (right, bottom) in free
            and (right, top) in free
            and (left, bottom) in free
        )

    def moved(self, at: Point, dx: float, dy: float) -> Point:
        """Slides along walls, and round a corner that is only just caught."""
        x, y = at
        if self.fits(x + dx, y + dy):
            return x + dx, y + dy
        if dx and 3 * abs(dx) >= abs(dy) and self.fits(x + dx, y):
            return x + dx, y
        if dy and 3 * abs(dy) >= abs(dx) and self.fits(x, y + dy):
            return x, y + dy
        level = abs(dx) > abs(dy)
        step = max(abs(dx), abs(dy))
        side = y if level else x
        for lane in (int(side - FOOT) + 0.5, int(side + FOOT) + 0.5):
            nudged = side + clamp(lane - side, -step, step)
            ahead, aside = (
                ((x + dx, lane), (x, nudged))
                if level
                else ((lane, y + dy), (nudged, y))
            )
            if self.fits(*ahead) and self.fits(*aside):
                return aside
        return at

    def next_step(self, start: Point, goal: Point) -> Point:
        """Where to head, on the shortest way."""
        if self.can_walk(start, goal):
            return goal
        end = cell_of(goal)
        (x, y) = cell_of(start)
        if self._scent.get(end) != 0:
            self._scent = self.level.joined_to(
                end, range(end[0] - SCENT_COLUMNS, end[0] + SCENT_COLUMNS + 1)
            )
        scent = self._scent
        steps = [
            (x + dx, y + dy)
            for dx, dy in SIDES + CORNERS
            if (x + dx, y) in scent and (x, y + dy) in scent
        ]
        return (
            cell_centre(min(steps, key=lambda cell: scent.get(cell, math.inf)))
            if steps
            else goal
        )
