"""A level: its settings, its map, and the encounters along it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from recess.engine.simulation.grid import Cell, neighbours
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.enemies import ShadowKind

THEMES = ("city", "forest", "harbour")
ROWS = 16
SKYLINE_ROWS = 4
"""How many rows at the top of a map are skyline."""
SEAL_BEHIND_COLUMNS = 3
"""A boss seals the road this many columns before the one that wakes it."""


class Spawn(NamedTuple):
    """A shadow, and the cell in which it waits."""

    kind: ShadowKind
    cell: Cell


class Encounter(NamedTuple):
    """One fight along the road."""

    column: int
    """The encounter wakes when the player gets this far."""
    waves: tuple[tuple[Spawn, ...], ...]
    """Each wave rises when the one before is down."""


@dataclass(frozen=True, eq=False)
class Level:
    """A level as its file describes it. Playing never changes it."""

    name: str
    theme: str
    pace_percent: int
    """How quickly its shadows move and attack."""
    par_seconds: int
    """The time to beat, for the bonus."""
    box_count: int
    """How many boxes of ammunition are scattered over it."""
    coin_count: int
    bandage_count: int
    rows: tuple[str, ...]
    """The map, with one of the marks in `tiles` for each cell."""
    encounters: tuple[Encounter, ...]

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    def mark_at(self, cell: Cell) -> str:
        """Return a cell's mark. Everything beyond the map is wall."""
        x, y = cell
        if 0 <= y < ROWS and 0 <= x < self.width:
            return self.rows[y][x]
        return tiles.WALL

    def find(self, marks: str) -> list[Cell]:
        """Return the cells that have any of these marks, row by row."""
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark in marks
        ]

    @cached_property
    def start(self) -> Cell:
        return self.find(tiles.START)[0]

    @cached_property
    def lamps(self) -> list[Cell]:
        return self.find(tiles.LAMPS)

    @cached_property
    def stalls(self) -> list[Cell]:
        return self.find(tiles.STALLS)

    @cached_property
    def doorstep(self) -> Cell:
        """The cell below the safehouse's door."""
        [(x, y)] = self.find(tiles.SAFEHOUSE)
        return x, y + 1

    @cached_property
    def camp_end(self) -> int:
        """The first column that shadows may enter. It is 0 if there is no camp."""
        fence = self.find(tiles.BARRIER + tiles.GATE)
        return max((x + 1 for x, _y in fence), default=0)

    @cached_property
    def reachable(self) -> dict[Cell, int]:
        """Each cell that can be reached from the start, and the steps to it."""
        return self.steps_from(self.start, range(self.width))

    def steps_from(self, start: Cell, columns: range) -> dict[Cell, int]:
        """Count the steps to each cell within some columns, with the gate open."""
        return count_steps(start, self._exits, columns)

    @cached_property
    def _exits(self) -> dict[Cell, list[Cell]]:
        # Each cell is one shared object, which makes looking it up quicker.
        walkable = {cell: cell for cell in self.find(tiles.WALKABLE)}
        return {
            cell: [walkable[each] for each in neighbours(cell) if each in walkable]
            for cell in walkable
        }


def count_steps(
    start: Cell, exits: dict[Cell, list[Cell]], columns: range
) -> dict[Cell, int]:
    """Count the steps from `start` to each cell that is joined to it within `columns`.

    This breadth-first search is many times quicker than `grid.dijkstra`.
    """
    steps = {start: 0}
    queue = [start]
    for here in queue:
        for cell in exits.get(here, ()):
            if cell not in steps and cell[0] in columns:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps
