"""Reads a floor's text map, and answers questions about its shape."""

from dataclasses import dataclass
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
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.map_symbols import Room

Step = tuple[Cell, int]
"""A neighbouring cell, and the cost of moving to it."""

_ROOM_EDGES = map_symbols.WALLS + map_symbols.DOORS + map_symbols.GLASS
_SHOWN_ON_WALL_MAPS = _ROOM_EDGES + map_symbols.GOALS + map_symbols.TERMINALS


@dataclass(frozen=True, eq=False)
class FloorPlan:
    """One floor as it is designed, which play never changes."""

    number: int
    code_length: int
    door_seconds: int
    """How long a door stands being clawed."""
    text: str

    @cached_property
    def tiles(self) -> dict[Cell, str]:
        """Every cell's mark, row by row."""
        rows = cleandoc(self.text).splitlines()
        tiles = {
            (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)
        }
        for (x, y), mark in tiles.items():
            if mark not in map_symbols.ALL:
                raise BadInputError(
                    f"row {y + 1}, column {x + 1} has {mark!r}, which means nothing"
                )
        return tiles

    @cached_property
    def size(self) -> tuple[int, int]:
        right, bottom = max(self.tiles)
        return right + 1, bottom + 1

    @cached_property
    def exit(self) -> str:
        """The mark of the way out."""
        return (
            map_symbols.ESCAPE_POD
            if self.find(map_symbols.ESCAPE_POD)
            else map_symbols.ELEVATOR
        )

    def at(self, cell: Cell) -> str:
        """Return a cell's mark. Everything beyond the map is wall."""
        return self.tiles.get(cell, map_symbols.WALL)

    def find(self, wanted: str) -> list[Cell]:
        """Return the cells that have any of these marks."""
        return [cell for cell, mark in self.tiles.items() if mark in wanted]

    @cached_property
    def outline(self) -> dict[Cell, str]:
        """The tiles as a wall map shows them: without furniture, zombies or pickups."""
        return {
            cell: mark if mark in _SHOWN_ON_WALL_MAPS else map_symbols.GROUND
            for cell, mark in self.tiles.items()
        }

    def faces_front(self, door: Cell) -> bool:
        """Return whether a door is in a wall that runs from left to right."""
        return self.at((door[0] - 1, door[1])) in map_symbols.WALLS

    def sides_of(self, door: Cell) -> list[Cell]:
        """Return the cells of a door's two consoles, the upper or left one first."""
        offsets = ((0, -1), (0, 1)) if self.faces_front(door) else ((-1, 0), (1, 0))
        return neighbours(door, offsets)

    @cached_property
    def steps(self) -> dict[Cell, list[Step]]:
        """The steps from each cell that can be stood in, were every door open."""
        free = {
            cell: None
            for cell, mark in self.tiles.items()
            if mark not in map_symbols.SOLIDS
        }
        # Up to eight cells have each step. Sharing it saves half a megabyte a floor.
        shared = {
            (cell, cost): (cell, cost)
            for cell in free
            for cost in (STRAIGHT_COST, DIAGONAL_COST)
        }
        return {
            cell: [shared[step] for step in walkable_steps(cell, free.__contains__)]
            for cell in free
        }

    @cached_property
    def rooms(self) -> dict[Cell, Cell]:
        """For each cell of a room, the cell that holds the room's letter."""
        return {
            cell: letter
            for letter in self.find(map_symbols.ROOM_LETTERS)
            for cell, _cost, _before in dijkstra(letter, self._steps_within_room)
        }

    def _steps_within_room(self, start: Cell) -> list[Step]:
        return [
            (cell, 1) for cell in neighbours(start) if self.at(cell) not in _ROOM_EDGES
        ]

    def room_at(self, cell: Cell) -> Room:
        return Room(self.at(self.rooms[cell])) if cell in self.rooms else Room.HALL
