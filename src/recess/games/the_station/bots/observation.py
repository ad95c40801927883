"""What a player can take in from the screen."""

from functools import lru_cache
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell
from recess.games.the_station.content import plan as marks
from recess.games.the_station.rules.floor import ON_A_WALL, Floor
from recess.games.the_station.rules.game_rules import Rules, Stage
from recess.games.the_station.rules.zombies import RUNNER, Mood

BROKEN = "_"


class Figure(NamedTuple):
    at: Point
    runs: bool
    mood: Mood


class Glance(NamedTuple):
    stage: Stage
    floor: int
    deaths_here: int
    at: Point
    tiles: dict[Cell, str]
    """In the light, with doors as they stand."""
    zombies: list[Figure]
    hunted: bool
    """Running feet are heard, and captioned."""
    powered: bool
    next_symbol: str
    """Of a code that is being entered."""
    reading: bool
    wall_map: dict[Cell, str]
    has_torch: bool
    torch_on: bool | None
    """None without one that works."""


def _tile(floor: Floor, cell: Cell) -> str:
    if door := floor.deck.doors.get(cell):
        shut = (
            marks.BLAST if door.blast else marks.LOCKED if door.locked else marks.SHUT
        )
        return shut if door.shut else marks.OPEN if door.takes_code else BROKEN
    mark = floor.plan.marks[cell]
    if mark in ON_A_WALL and (cell[0], cell[1] + 1) not in floor.sight.explored:
        return marks.WALL
    return mark if mark in marks.SOLID else floor.items.get(cell, marks.GROUND)


@lru_cache(maxsize=1)
def _tiles(floor: Floor, seen: tuple[Cell, ...], changes: object) -> dict[Cell, str]:
    return {cell: _tile(floor, cell) for cell in seen}


def look(game: Rules) -> Glance:
    floor = game.floor
    entry = game.floor.entry
    reading = game.floor.reading
    return Glance(
        game.stage,
        floor.plan.number,
        game.standing.deaths_here,
        floor.hero.at,
        _tiles(floor, floor.sight.seen, (len(floor.items), floor.deck.changes)),
        [
            Figure(each.at, each.breed is RUNNER, each.mood)
            for each in floor.zombies_in_sight()
        ],
        bool(floor.pursuers()),
        floor.powered,
        entry.door.code[entry.typed] if entry else "",
        reading is not None,
        floor.plan.outline if reading and reading.is_map else {},
        floor.torch.found,
        floor.torch.on if floor.torch.found and floor.torch.charge else None,
    )
