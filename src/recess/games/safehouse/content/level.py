"""A level: its map, and what waits along it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from recess.engine.simulation.grid import Cell, neighbours
from recess.games.safehouse.content.shadows import Kind
from recess.games.safehouse.content.wares import ARMOUR, BANDAGES, ROUNDS

THEMES = ("city", "forest", "harbour")
ROWS = 16
SKYLINE_ROWS = 4
SKYLINE_COLUMNS = 6
SEAL_BEHIND = 3
"""A boss shuts the road this many columns before the one that wakes it."""

GROUND = "."
PATH = ","
WILD = '"'
WATER = "~"
MARK = "-"
CRACK = "x"
WALL, WOODS, HOUSE = "#", "%", "H"
OBSTACLE = "o"
LAMPS = "LV"
SIGNS = "!?"
TREE = "T"
CAMP = "k"
START = "@"
SURVIVOR = "S"
GOAL = "m"
CAN = "c"
DUMMY = "d"
DRUM = "*"
BARRIER = "B"
GATE = "G"
STAINS = "0123456789"
STALLS = {"R": ROUNDS, "+": BANDAGES, "A": ARMOUR}
"""Each sells one of its ware, at the shop's price."""

SKYLINE = WALL + WOODS + HOUSE
STOPS_SHOTS = SKYLINE + OBSTACLE + BARRIER + GATE
STOPS_FEET = SKYLINE + OBSTACLE + BARRIER + WATER
LESSON_MARKS = SURVIVOR + GOAL + CAN + DUMMY + GATE
BARE = GROUND + PATH + WILD + MARK + CRACK + STAINS
MARKS = (
    STOPS_FEET
    + LESSON_MARKS
    + BARE
    + LAMPS
    + SIGNS
    + TREE
    + CAMP
    + START
    + DRUM
    + "".join(STALLS)
)


class Post(NamedTuple):
    kind: Kind
    cell: Cell


class Encounter(NamedTuple):
    column: int
    """It wakes when the player gets this far."""
    waves: tuple[tuple[Post, ...], ...]
    """Each rises when the one before is down."""


@dataclass(frozen=True, eq=False)
class Level:
    name: str
    theme: str
    pace_percent: int
    par_seconds: int
    boxes: int
    coins: int
    bandages: int
    rows: tuple[str, ...]
    encounters: tuple[Encounter, ...]

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    def at(self, cell: Cell) -> str:
        x, y = cell
        return self.rows[y][x] if 0 <= y < ROWS and 0 <= x < self.width else WALL

    def find(self, marks: str) -> list[Cell]:
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark in marks
        ]

    @cached_property
    def lamps(self) -> list[Cell]:
        return self.find(LAMPS)

    @cached_property
    def stalls(self) -> list[Cell]:
        return self.find("".join(STALLS))

    @cached_property
    def doorstep(self) -> Cell:
        ((x, y),) = self.find(HOUSE)
        return x, y + 1

    @cached_property
    def safe_until(self) -> int:
        """The first column that shadows may enter."""
        return max((x + 1 for x, _ in self.find(BARRIER + GATE)), default=0)

    @cached_property
    def reachable(self) -> dict[Cell, int]:
        return self.joined_to(self.find(START)[0], range(self.width))

    @cached_property
    def _exits(self) -> dict[Cell, list[Cell]]:
        free = {
            cell: cell
            for cell in self.find(
                "".join(mark for mark in MARKS if mark not in STOPS_FEET)
            )
        }
        return {
            cell: [free[each] for each in neighbours(cell) if each in free]
            for cell in free
        }

    def joined_to(self, start: Cell, columns: range) -> dict[Cell, int]:
        """The steps to each cell, with the gate open. This is many times quicker than `grid.spread`."""
        steps = {start: 0}
        waiting = [start]
        exits = self._exits
        for here in waiting:
            for cell in exits.get(here, ()):
                if cell not in steps and cell[0] in columns:
                    steps[cell] = steps[here] + 1
                    waiting.append(cell)
        return steps
