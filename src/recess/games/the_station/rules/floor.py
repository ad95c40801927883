"""One attempt at one floor: the player, the zombies, and everything they use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from recess.engine.simulation.grid import (
    CORNERS,
    SIDES,
    Cell,
    cell_centre,
    cell_of,
    distance,
    find_path,
    neighbours,
)
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import RUNNER
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.enemies import CATCH_TILES, Zombie, ZombieState
from recess.games.the_station.rules.events import EventKind, FloorEvent
from recess.games.the_station.rules.flashlight import Flashlight
from recess.games.the_station.rules.player import Player
from recess.games.the_station.rules.sight import Sight
from recess.games.the_station.rules.tile_map import TileMap
from recess.games.the_station.rules.world_time import (
    FULL_PACE,
    TYPING_PACE,
    world_seconds,
)

REACH_TILES = 1.6
REACH_BACK_TILES = 2.3
"""The longer reach to the door that the player has just run through."""
ACT_BUFFER_TICKS = seconds(0.2)
"""An early press of the act button waits this long for something to come in reach."""
DOUBLE_PRESS_TICKS = seconds(0.3)
"""A press this soon after opening a door is ignored, or it would start to shut it."""
BLINDING_TILES = 2.5
CLAW_INTERVAL = world_seconds(0.8)
EARSHOT_TILES = 10
ACTIVE_TILES = EARSHOT_TILES + 3
DISTANT_STEP_TICKS = 15
"""A calm zombie beyond `ACTIVE_TILES` moves only this often, in one long step."""

PURSUING_STATES = (ZombieState.ROARING, ZombieState.HUNTING, ZombieState.BLINDED)
FIXTURES = (
    map_symbols.DOORS + map_symbols.GOALS + map_symbols.TERMINALS + map_symbols.WALL_MAP
)

Events = Iterator[FloorEvent]


@dataclass
class CodeEntry:
    """A code that the player is typing at a door's console."""

    door: Door
    side: int
    """The console that the player is at or stepping to: -1 is above or to the left."""
    typed: int = 0
    """How many symbols have been typed correctly."""


class Reading(NamedTuple):
    """The wall map or terminal that the player is reading."""

    cell: Cell
    is_map: bool


@lru_cache(maxsize=1)
def _fixtures_around(plan: FloorPlan, centre: Cell) -> list[Cell]:
    cells = neighbours(centre, ((0, 0), *SIDES, *CORNERS))
    return [cell for cell in cells if plan.at(cell) in FIXTURES]


class Floor:
    """One attempt at a floor.

    Codes and patrols change with each attempt, but the flashlight's place does not.
    """

    def __init__(
        self, plan: FloorPlan, seed: str, attempt: int, flashlight: Flashlight
    ) -> None:
        self.rng = Rng(seed, f"floor {plan.number}, try {attempt}")
        self.plan = plan
        self.tile_map = TileMap(plan, self.rng)
        self.flashlight = flashlight
        self.player = Player(self.tile_map, plan.find(map_symbols.START)[0])
        self.sight = Sight(self.tile_map)
        self.zombies = [
            Zombie(self.tile_map, post, self.rng)
            for post in plan.find(map_symbols.ZOMBIES)
        ]
        self.pickups = dict.fromkeys(
            plan.find(map_symbols.BATTERY), map_symbols.BATTERY
        )
        hiding_places = plan.find(map_symbols.FLASHLIGHT)
        if hiding_places and not flashlight.found:
            place = Rng(seed, f"flashlight {plan.number}").choice(hiding_places)
            self.pickups[place] = map_symbols.FLASHLIGHT
        self.heading: Cell = (0, 0)
        self.typing_pace = TYPING_PACE
        self.code_entry: CodeEntry | None = None
        self.reading: Reading | None = None
        self.is_powered = False
        self.has_boarded = False
        self.caught_by: Zombie | None = None
        self._ticks = 0
        self._buffered_act_age: int | None = None
        self._ignore_act_until = 0
        self._last_door_passed: Door | None = None
        self._active_zombies = list(self.zombies)
        self._time_owed_to_distant = 0
        self.sight.update(self.player.at, beam=None)

    @property
    def pace(self) -> int:
        """The world time in a tick. The world waits for a log, but not for a map."""
        if self.code_entry:
            return self.typing_pace
        return 0 if self.reading and not self.reading.is_map else FULL_PACE

    def pursuers(self) -> list[Zombie]:
        """Return the runners that can be heard coming, or about to come."""
        return [
            zombie
            for zombie in self._active_zombies
            if zombie.state in PURSUING_STATES
            and zombie.kind is RUNNER
            and distance(zombie.at, self.player.at) <= EARSHOT_TILES
        ]

    def known_threats(self) -> list[Zombie]:
        """Return the pursuers, and any zombie in sight that has been roused."""
        roused = [
            zombie
            for zombie in self.zombies_in_sight()
            if zombie.state is not ZombieState.WANDERING
        ]
        return list(dict.fromkeys([*self.pursuers(), *roused]))

    def zombies_in_sight(self) -> list[Zombie]:
        shows = self.sight.shows
        return [zombie for zombie in self._active_zombies if shows(zombie.at)]

    def usable_cell(self) -> Cell | None:
        """Return the cell of whatever the act button would use."""
        at = self.player.at
        fixtures = _fixtures_around(self.plan, cell_of(at))
        nearest = min(
            filter(self._is_usable, fixtures),
            key=lambda cell: distance(at, cell_centre(cell)),
            default=None,
        )
        if nearest and distance(at, cell_centre(nearest)) <= REACH_TILES:
            return nearest
        door = self._last_door_passed
        if (
            door
            and door.takes_code
            and distance(at, door.at) <= REACH_BACK_TILES
            and self.tile_map.can_see(at, door.at)
        ):
            return door.cell
        return None

    def step(self, given: Sequence[commands.Command]) -> list[FloorEvent]:
        self.player.previous_at = self.player.at
        events = [event for command in given for event in self._obey(command)]
        self._move_player()
        events += [
            *self._try_buffered_act(),
            *self._pick_up(),
            *self._shine_flashlight(),
            *self._move_zombies(),
            *self._damage_doors(),
        ]
        beam = self.player.facing if self.flashlight.on else None
        self.sight.update(self.player.at, beam)
        return events

    def step_back(self) -> None:
        """Leave whichever console, wall map or terminal is in use."""
        self.code_entry = None
        self.reading = None

    def _at_player(self, kind: EventKind) -> FloorEvent:
        return FloorEvent(kind, self.player.at)

    def _obey(self, command: commands.Command) -> Events:
        entry = self.code_entry
        match command:
            case commands.Walk(dx, dy):
                self.heading = dx, dy
            case commands.Act() if self.reading:
                self.reading = None
            case commands.Act() if not entry and self._ticks >= self._ignore_act_until:
                self._buffered_act_age = 0
                yield from self._try_buffered_act()
            case commands.Cancel():
                self.step_back()
            case commands.Enter(symbol) if entry:
                yield from self._type(entry, symbol)
            case commands.ToggleTorch() if self.flashlight.found and not entry:
                self.flashlight.toggle()
                if self.flashlight.charge:
                    yield self._at_player(EventKind.FLASHLIGHT_CLICKED)
                else:
                    yield self._at_player(EventKind.FLASHLIGHT_DIED)

    def _move_player(self) -> None:
        if self.code_entry:
            self.player.walk_to_console(self.code_entry.door, self.code_entry.side)
        elif any(self.heading) and not self.reading:
            self.player.walk(self.heading)
            if door := self.tile_map.doors.get(cell_of(self.player.at)):
                self._last_door_passed = door

    def _is_usable(self, cell: Cell) -> bool:
        if door := self.tile_map.doors.get(cell):
            return door.is_shut or door.takes_code
        mark = self.plan.at(cell)
        if mark in map_symbols.WALL_FIXTURES:
            return self.player.at[1] > cell[1] + 1
        if mark == map_symbols.GENERATOR:
            return not self.is_powered
        return mark in map_symbols.TERMINALS or mark == map_symbols.ESCAPE_POD

    def _try_buffered_act(self) -> Events:
        if self._buffered_act_age is None:
            return
        if cell := self.usable_cell():
            self._buffered_act_age = None
            door = self.tile_map.doors.get(cell)
            kind = self._use_door(door) if door else self._use_fixture(cell)
            yield FloorEvent(kind, cell_centre(cell))
        elif self._buffered_act_age < ACT_BUFFER_TICKS:
            self._buffered_act_age += 1
        else:
            self._buffered_act_age = None

    def _choose_side(self, door: Door) -> int:
        """Choose which of a door's two consoles the player will type at.

        At an open door it is the one away from the nearest threat, or else the one
        that the player is making for. Otherwise it is the nearer one.
        """
        at = self.player.at
        offset = self.player.offset_from(door)
        if not door.is_shut:
            threats = self.known_threats()
            for zombie in sorted(threats, key=lambda each: distance(each.at, at)):
                goal = cell_of(zombie.at)
                if path := find_path(door.cell, goal, self.tile_map.open_steps):
                    return door.cell[door.axis] - path[0][door.axis]
            direction = self.heading[door.axis]
            if direction * offset < 0:
                return direction
        return 1 if offset >= 0 else -1

    def _use_door(self, door: Door) -> EventKind:
        if door.takes_code:
            self.code_entry = CodeEntry(door, self._choose_side(door))
            return EventKind.CODE_ENTRY_BEGAN
        if door.is_blast_door and not self.is_powered:
            return EventKind.FOUND_NO_POWER
        self.tile_map.set_shut(door, False)
        self._ignore_act_until = self._ticks + DOUBLE_PRESS_TICKS
        return EventKind.DOOR_OPENED

    def _use_fixture(self, cell: Cell) -> EventKind:
        mark = self.plan.at(cell)
        if mark == map_symbols.GENERATOR:
            self.is_powered = True
            return EventKind.POWERED
        if mark == map_symbols.WALL_MAP:
            self.reading = Reading(cell, is_map=True)
            return EventKind.MAP_OPENED
        if not self.is_powered:
            return EventKind.FOUND_NO_POWER
        if mark in map_symbols.EXITS:
            self.has_boarded = True
            return EventKind.BOARDED
        self.reading = Reading(cell, is_map=False)
        return EventKind.LOG_OPENED

    def _type(self, entry: CodeEntry, symbol: str) -> Events:
        door = entry.door
        if symbol.upper() != door.code[entry.typed]:
            yield FloorEvent(EventKind.MISTYPED, door.at)
            return
        entry.typed += 1
        yield FloorEvent(EventKind.TYPED, door.at)
        if entry.typed == len(door.code):
            self.code_entry = None
            self.player.jump_to_console(door, entry.side)
            self.tile_map.set_shut(door, not door.is_shut)
            for zombie in self.zombies:
                zombie.push_out_of(door)
            kind = EventKind.DOOR_SHUT if door.is_shut else EventKind.DOOR_OPENED
            yield FloorEvent(kind, door.at)

    def _pick_up(self) -> Events:
        pickup = self.pickups.pop(cell_of(self.player.at), None)
        if pickup == map_symbols.FLASHLIGHT:
            self.flashlight.found = True
            yield self._at_player(EventKind.FLASHLIGHT_FOUND)
        elif pickup:
            self.flashlight.add_battery()
            yield self._at_player(EventKind.BATTERY_FOUND)

    def _shine_flashlight(self) -> Events:
        if not (self.flashlight.on and self.pace):
            return
        at = self.player.at
        for zombie in self._active_zombies:
            if (
                distance(at, zombie.at) <= BLINDING_TILES
                and not zombie.immunity_left
                and self.tile_map.can_see(at, zombie.at)
            ):
                zombie.blind()
                yield FloorEvent(EventKind.BLINDED, zombie.at)
        self.flashlight.drain(self.pace)
        if not self.flashlight.on:
            yield self._at_player(EventKind.FLASHLIGHT_DIED)

    def _move_zombies(self) -> Events:
        at = self.player.at
        pace = self.pace
        self._ticks += 1
        self._time_owed_to_distant += pace
        if not self.has_boarded:
            for zombie in self._active_zombies:
                yield from zombie.step(pace, at)
                if not self.caught_by and distance(zombie.at, at) <= CATCH_TILES:
                    self.caught_by = zombie
                    self.step_back()
                    yield self._at_player(EventKind.CAUGHT)
        if self._ticks % DISTANT_STEP_TICKS == 0:
            yield from self._move_distant_zombies()

    def _move_distant_zombies(self) -> Events:
        for zombie in self.zombies:
            if zombie not in self._active_zombies:
                yield from zombie.step(self._time_owed_to_distant, self.player.at)
        self._active_zombies = list(filter(self._is_active, self.zombies))
        self._time_owed_to_distant = 0

    def _is_active(self, zombie: Zombie) -> bool:
        return (
            zombie.state is not ZombieState.WANDERING
            or distance(zombie.at, self.player.at) < ACTIVE_TILES
        )

    def _damage_doors(self) -> Events:
        """Damage each door that is being clawed. Two zombies do no more than one."""
        clawed = {
            zombie.door: None
            for zombie in self._active_zombies
            if zombie.state is ZombieState.BREAKING
        }
        for door in clawed:
            if not (door and door.is_shut):
                continue
            door.damage += self.pace
            if door.is_broken:
                self.tile_map.set_shut(door, False)
                if self.code_entry and self.code_entry.door is door:
                    self.code_entry = None
                yield FloorEvent(EventKind.DOOR_BROKE, door.at)
            elif door.damage % CLAW_INTERVAL < self.pace:
                yield FloorEvent(EventKind.CLAWED, door.at)
