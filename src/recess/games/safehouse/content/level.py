"""A level: its map, and what waits along it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from recess.core.grid import Cell
from recess.games.safehouse.content.shadows import Kind

THEMES = ("city", "forest", "harbour")
ROWS, SKYLINE_ROWS, SKYLINE_COLUMNS = 16, 4, 6
SEAL_BEHIND = 3
"""A boss shuts the road this many columns before the one that wakes it."""

GROUND, PATH, WILD, WATER, MARK, CRACK = ".", ",", '"', "~", "-", "x"
WALL, WOODS, HOUSE = "#", "%", "H"
OBSTACLE = "o"
LAMPS, SIGNS, TREE, CAMP = "LV", "!?", "T", "k"
START, SURVIVOR, GOAL, CAN, DUMMY, DRUM, BARRIER, GATE = "@", "S", "m", "c", "d", "*", "B", "G"

SKYLINE = WALL + WOODS + HOUSE
STOPS_SHOTS = SKYLINE + OBSTACLE + BARRIER + GATE
STOPS_FEET = SKYLINE + OBSTACLE + BARRIER + WATER
LESSON_MARKS = SURVIVOR + GOAL + CAN + DUMMY + GATE
MARKS = f"{STOPS_FEET}{LESSON_MARKS}{GROUND}{PATH}{WILD}{MARK}{CRACK}{LAMPS}{SIGNS}{TREE}{CAMP}{START}{DRUM}"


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
        return [(x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in marks]

    @cached_property
    def lamps(self) -> list[Cell]:
        return self.find(LAMPS)

    @cached_property
    def doorstep(self) -> Cell:
        ((x, y),) = self.find(HOUSE)
        return x, y + 1

    @cached_property
    def safe_until(self) -> int:
        """The first column that shadows may enter."""
        return max((x + 1 for x, _ in self.find(BARRIER + GATE)), default=0)

    @cached_property
    def reachable(self) -> dict[Cell, None]:
        return self.joined_to(self.find(START)[0], range(self.width))

    def joined_to(self, start: Cell, columns: range) -> dict[Cell, None]:
        found, waiting = dict.fromkeys([start]), [start]
        for x, y in waiting:
            for cell in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
                if cell not in found and cell[0] in columns and self.at(cell) not in STOPS_FEET:
                    found[cell] = None
                    waiting.append(cell)
        return found
