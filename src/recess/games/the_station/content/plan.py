"""Reads a floor's text map.

    #  wall       m  wall map     V  elevator     |  glass       .  floor       @  start
    D  shut door  /  open door    K  locked door  X  blast door  G  generator   O  escape pod
    r  runner     z  limper       w  crawler      &  the chief   +  battery     f  a place for the flashlight
    1-9  terminals                a b c d  furniture, of its room's kind

One of the letters in `Room` names the room that it stands in. Whatever has none is hallway.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from inspect import cleandoc

from recess.engine.errors import BadInputError
from recess.engine.simulation.grid import (
    DIAGONAL_COST,
    STRAIGHT_COST,
    Cell,
    dijkstra,
    neighbours,
    walkable_steps,
)

WALL, WALL_MAP, LIFT, GLASS, GROUND, START = "#mV|.@"
SHUT, OPEN, LOCKED, BLAST, GENERATOR, POD = "D/KXGO"
CHIEF, BATTERY, TORCH = "&+f"
WALLS, DOORS, ZOMBIES, TERMINALS, FURNITURE = "#mV", "D/KX", "rzw", "123456789", "abcd"
GOALS = GENERATOR + LIFT + POD
SOLID = WALLS + GLASS + GENERATOR + POD + TERMINALS + FURNITURE


class Room(Enum):
    HALL = "."
    BUNKS = "Q"
    LAB = "L"
    BRIDGE = "B"
    GALLEY = "M"
    WARD = "I"
    GARDEN = "H"
    STORE = "S"
    PLANT = "E"
    DOCK = "P"


_MARKS = (
    SOLID
    + DOORS
    + ZOMBIES
    + START
    + CHIEF
    + BATTERY
    + TORCH
    + "".join(room.value for room in Room)
)


@dataclass(frozen=True, eq=False)
class Plan:
    number: int
    code_length: int
    door_seconds: int
    text: str

    @cached_property
    def marks(self) -> dict[Cell, str]:
        rows = cleandoc(self.text).splitlines()
        marks = {
            (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)
        }
        for (x, y), mark in marks.items():
            if mark not in _MARKS:
                raise BadInputError(
                    f"row {y + 1}, column {x + 1} has {mark!r}, which means nothing"
                )
        return marks

    @cached_property
    def size(self) -> tuple[int, int]:
        right, bottom = max(self.marks)
        return right + 1, bottom + 1

    @cached_property
    def exit(self) -> str:
        return POD if self.find(POD) else LIFT

    def at(self, cell: Cell) -> str:
        return self.marks.get(cell, WALL)

    def find(self, marks: str) -> list[Cell]:
        return [cell for cell, mark in self.marks.items() if mark in marks]

    @cached_property
    def outline(self) -> dict[Cell, str]:
        """What a wall map shows, which is no furniture, and nothing that moves or can be picked up."""
        shown = WALLS + GLASS + DOORS + GOALS + TERMINALS
        return {
            cell: mark if mark in shown else GROUND for cell, mark in self.marks.items()
        }

    def faces_front(self, door: Cell) -> bool:
        """It is in a wall that runs left to right, so it is passed going up or down."""
        return self.at((door[0] - 1, door[1])) in WALLS

    def sides_of(self, door: Cell) -> list[Cell]:
        """Where its two consoles are."""
        return neighbours(
            door, ((0, -1), (0, 1)) if self.faces_front(door) else ((-1, 0), (1, 0))
        )

    @cached_property
    def steps(self) -> dict[Cell, list[tuple[Cell, int]]]:
        """From each cell that can be stood in, were every door open."""
        free = {cell: None for cell, mark in self.marks.items() if mark not in SOLID}
        # Up to eight cells have each step. Keeping one copy of it saves half a megabyte a floor.
        one = {
            (cell, cost): (cell, cost)
            for cell in free
            for cost in (STRAIGHT_COST, DIAGONAL_COST)
        }
        return {
            cell: [one[step] for step in walkable_steps(cell, free.__contains__)]
            for cell in free
        }

    @cached_property
    def rooms(self) -> dict[Cell, Cell]:
        """For each cell of a room, the one that has its letter."""

        def within(cell: Cell) -> list[tuple[Cell, int]]:
            return [
                (each, 1)
                for each in neighbours(cell)
                if self.at(each) not in WALLS + DOORS + GLASS
            ]

        letters = self.find(
            "".join(room.value for room in Room if room is not Room.HALL)
        )
        return {
            cell: letter
            for letter in letters
            for cell, _cost, _before in dijkstra(letter, within)
        }

    def room_at(self, cell: Cell) -> Room:
        return Room(self.at(self.rooms[cell])) if cell in self.rooms else Room.HALL
