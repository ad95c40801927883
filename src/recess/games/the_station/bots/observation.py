"""What a player can take in from the screen, which is all that a bot is given."""

from functools import lru_cache
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import Cell
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import RUNNER
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.enemies import ZombieState
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.game_rules import Phase, Rules

BROKEN_DOOR = "_"
"""The mark of a doorway that can no longer be shut."""


class SeenZombie(NamedTuple):
    """A zombie that is in the light."""

    at: Point
    is_runner: bool
    state: ZombieState

    @property
    def is_coming(self) -> bool:
        """Whether it is after the player, or will be in a moment."""
        return self.state not in (ZombieState.WANDERING, ZombieState.BREAKING)


class Observation(NamedTuple):
    """One tick's view of the screen."""

    phase: Phase
    floor_number: int
    retries: int
    at: Point
    tiles: dict[Cell, str]
    """The marks of the visible cells, with doors as they stand."""
    zombies: list[SeenZombie]
    hears_pursuit: bool
    """Whether running feet are heard, and captioned."""
    is_powered: bool
    next_symbol: str
    """What to type next, if a code is being entered."""
    is_reading: bool
    wall_map: dict[Cell, str]
    has_flashlight: bool
    is_flashlight_on: bool | None
    """This is None without a flashlight that works."""


def _door_mark(door: Door) -> str:
    if not door.is_shut:
        return map_symbols.OPEN_DOOR if door.takes_code else BROKEN_DOOR
    if door.is_blast_door:
        return map_symbols.BLAST_DOOR
    return map_symbols.LOCKED_DOOR if door.is_locked else map_symbols.SHUT_DOOR


def _visible_mark(floor: Floor, cell: Cell) -> str:
    if door := floor.tile_map.doors.get(cell):
        return _door_mark(door)
    mark = floor.plan.tiles[cell]
    below = cell[0], cell[1] + 1
    if mark in map_symbols.WALL_FIXTURES and below not in floor.sight.explored:
        return map_symbols.WALL
    return (
        mark
        if mark in map_symbols.SOLIDS
        else floor.pickups.get(cell, map_symbols.GROUND)
    )


@lru_cache(maxsize=1)
def _visible_tiles(
    floor: Floor, cells: tuple[Cell, ...], version: object
) -> dict[Cell, str]:
    """Return the same dictionary until the cells or the version change."""
    return {cell: _visible_mark(floor, cell) for cell in cells}


def observe(rules: Rules) -> Observation:
    floor = rules.floor
    entry = floor.code_entry
    reading = floor.reading
    flashlight = floor.flashlight
    has_charge = flashlight.found and flashlight.charge
    version = len(floor.pickups), floor.tile_map.door_changes
    return Observation(
        phase=rules.phase,
        floor_number=floor.plan.number,
        retries=rules.save_state.deaths_here,
        at=floor.player.at,
        tiles=_visible_tiles(floor, floor.sight.visible_cells, version),
        zombies=[
            SeenZombie(zombie.at, zombie.kind is RUNNER, zombie.state)
            for zombie in floor.zombies_in_sight()
        ],
        hears_pursuit=bool(floor.pursuers()),
        is_powered=floor.is_powered,
        next_symbol=entry.door.code[entry.typed] if entry else "",
        is_reading=reading is not None,
        wall_map=floor.plan.outline if reading and reading.is_map else {},
        has_flashlight=flashlight.found,
        is_flashlight_on=flashlight.on if has_charge else None,
    )
