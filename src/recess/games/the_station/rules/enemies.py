"""How zombies behave.

A zombie wanders near its post, roars when it spots the player, and then hunts until
it loses them. Every duration here is in world time.
"""

from enum import Enum, auto
from itertools import takewhile

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    dijkstra,
    distance,
    find_path,
)
from recess.engine.simulation.rng import Rng
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import KIND_BY_MARK
from recess.games.the_station.content.floor_plan import FloorPlan, Step
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.events import EventKind, FloorEvent
from recess.games.the_station.rules.tile_map import TileMap
from recess.games.the_station.rules.world_time import WORLD_SECOND, world_seconds

NOTICE_TILES = 2.5
SNARL_TILES = 1.7
CATCH_TILES = 0.5
CLAW_TILES = 0.95

ROAR_TIME = world_seconds(1.5)
PATIENCE_TIME = world_seconds(4)
BLIND_TIME = world_seconds(2)
IMMUNE_TIME = world_seconds(6)
SNARL_INTERVAL = world_seconds(3)
MIN_REST_TIME = world_seconds(0.6)
MAX_REST_TIME = world_seconds(3)


class ZombieState(Enum):
    """What a zombie is doing. These names are part of a snapshot."""

    WANDERING = auto()
    ROARING = auto()
    HUNTING = auto()
    BREAKING = auto()
    BLINDED = auto()


def patrol_cells(plan: FloorPlan, post: Cell) -> list[Cell]:
    """Return the cells that a zombie wanders between. No doorway is among them."""

    def steps(cell: Cell) -> list[Step]:
        return [
            step
            for step in plan.steps[cell]
            if plan.at(step[0]) not in map_symbols.DOORS
        ]

    max_cost = KIND_BY_MARK[plan.at(post)].patrol_tiles * STRAIGHT_COST
    near = takewhile(lambda reached: reached[1] <= max_cost, dijkstra(post, steps))
    return [cell for cell, _cost, _before in near]


class Zombie:
    """One zombie. Its post is the cell where the floor's map marks it."""

    def __init__(self, tile_map: TileMap, post: Cell, rng: Rng) -> None:
        self._tile_map = tile_map
        self._rng = rng
        self._patrol = patrol_cells(tile_map.plan, post)
        self.post = post
        self.kind = KIND_BY_MARK[tile_map.plan.at(post)]
        self.state = ZombieState.WANDERING
        self.at = cell_centre(rng.choice(self._patrol))
        self.previous_at = self.at
        self.door: Door | None = None
        """The door that it is breaking."""
        self.wait_left = rng.between(MIN_REST_TIME, MAX_REST_TIME)
        """How much longer it rests, roars or stays blind."""
        self.immunity_left = 0
        """How long until it can be blinded again."""
        self._path: list[Cell] = []
        self._player_last_seen: Point | None = None
        """Where it last saw the player, until it has got there."""
        self._patience_left = 0
        self._snarl_cooldown = 0

    def step(self, time: int, player: Point) -> list[FloorEvent]:
        """Act for some world time, given where the player is."""
        self.previous_at = self.at
        self.wait_left -= time
        self.immunity_left = max(0, self.immunity_left - time)
        is_calm = self.state is ZombieState.WANDERING
        if is_calm:
            sight_tiles = NOTICE_TILES
        elif self.state is ZombieState.BLINDED:
            sight_tiles = 0
        else:
            sight_tiles = self.kind.sight_tiles
        is_in_range = distance(self.at, player) <= sight_tiles
        sees_player = is_in_range and self._tile_map.can_see(self.at, player)
        if sees_player:
            self._player_last_seen = player
            self._patience_left = PATIENCE_TIME
        elif is_calm:
            self._wander(time)
            return []
        kind = self._pursue(time, player, sees_player)
        return [FloorEvent(kind, self.at)] if kind else []

    def blind(self) -> None:
        self.state = ZombieState.BLINDED
        self.wait_left = BLIND_TIME
        self.immunity_left = BLIND_TIME + IMMUNE_TIME

    def push_out_of(self, door: Door) -> None:
        """If it stands in a door that has just shut, move it to the nearer side."""
        if cell_of(self.at) == door.cell:
            sides = map(cell_centre, self._tile_map.plan.sides_of(door.cell))
            self.at = min(sides, key=lambda side: distance(side, self.at))
            self._path = []

    def _pursue(self, time: int, player: Point, sees_player: bool) -> EventKind | None:
        if self.state is ZombieState.WANDERING:
            return self._roar()
        if self.state is ZombieState.HUNTING:
            return self._hunt(time, player, sees_player)
        if self.door and self.state is ZombieState.BREAKING:
            self._patience_left -= time
            if not self.door.is_shut:
                self.state = ZombieState.HUNTING
                self.door = None
                return self._roar() if sees_player else None
        elif self.wait_left <= 0:
            self._stop_waiting()
        return None

    def _roar(self) -> EventKind:
        self.state = ZombieState.ROARING
        self.wait_left = ROAR_TIME
        return EventKind.ROARED

    def _stop_waiting(self) -> None:
        """Carry on after a roar, or after being blinded."""
        self._path = []
        if self.door:
            self.state = ZombieState.BREAKING
        elif self._patience_left > 0:
            self.state = ZombieState.HUNTING
        else:
            self.state = ZombieState.WANDERING

    def _hunt(self, time: int, player: Point, sees_player: bool) -> EventKind | None:
        here = cell_of(self.at)
        last_seen = self._player_last_seen
        if not sees_player and (last_seen is None or cell_of(last_seen) == here):
            self._player_last_seen = None
            self._patience_left -= time
        trail = player if self.kind.follows_trail else self.at
        goal = self._player_last_seen or trail
        if self._patience_left <= 0 or not self._find_path(here, cell_of(goal)):
            return self._give_up()
        door = self._tile_map.doors.get(self._path[0]) if self._path else None
        if door and door.is_shut and distance(self.at, door.at) <= CLAW_TILES:
            self.state = ZombieState.BREAKING
            self.door = door
            self._player_last_seen = None
            return EventKind.MET_DOOR
        waypoint = cell_centre(self._path[0]) if len(self._path) > 1 or door else goal
        self._move_towards(waypoint, self.kind.hunting_speed * time / WORLD_SECOND)
        self._snarl_cooldown -= time
        can_snarl = sees_player and self._snarl_cooldown <= 0
        if can_snarl and distance(self.at, player) <= SNARL_TILES:
            self._snarl_cooldown = SNARL_INTERVAL
            return EventKind.CLOSED_IN
        return None

    def _find_path(self, here: Cell, goal: Cell) -> bool:
        """Make its path lead to a goal, or lose patience and return False."""
        if self._path and self._path[-1] == goal:
            return True
        path = find_path(here, goal, self._tile_map.steps_breaking_doors)
        if path is None:
            self._patience_left = 0
            return False
        self._path = path
        return True

    def _give_up(self) -> EventKind:
        self.state = ZombieState.WANDERING
        self.wait_left = MAX_REST_TIME
        self._path = []
        return EventKind.GAVE_UP

    def _wander(self, time: int) -> None:
        if self.wait_left > 0:
            return
        if not self._path:
            self._path = self._choose_stroll()
        if self._path and self._tile_map.is_free(self._path[0]):
            tiles = self.kind.wandering_speed * time / WORLD_SECOND
            self._move_towards(cell_centre(self._path[0]), tiles)
        else:
            self._path = []
        if not self._path:
            self.wait_left = self._rng.between(MIN_REST_TIME, MAX_REST_TIME)

    def _choose_stroll(self) -> list[Cell]:
        """Return a path to part of its patrol, or one step if it is shut out of it."""
        here = cell_of(self.at)
        open_steps = self._tile_map.open_steps
        path = find_path(here, self._rng.choice(self._patrol), open_steps)
        if path is not None:
            return path
        nearby = [cell for cell, _cost in open_steps(here)] or [here]
        return [self._rng.choice(nearby)]

    def _move_towards(self, goal: Point, tiles: float) -> None:
        x, y = self.at
        remaining = distance(self.at, goal)
        share = tiles / remaining if remaining > tiles else 1
        self.at = x + (goal[0] - x) * share, y + (goal[1] - y) * share
        if self._path and cell_of(self.at) == self._path[0]:
            del self._path[0]
