"""What a bot makes of the zombies it has seen: where it must not or had better not go.

Distances are path costs, of which a tile is `STRAIGHT_COST`. Times are the bot's ticks.
"""

from collections import deque
from typing import NamedTuple

from recess.engine.simulation.grid import (
    STRAIGHT_COST,
    Cell,
    cell_centre,
    cell_of,
    distance,
)
from recess.engine.simulation.ticks import seconds
from recess.games.the_station.bots.floor_memory import FloorMemory, Penalty
from recess.games.the_station.bots.observation import SeenZombie
from recess.games.the_station.content.enemies import LIMPER, RUNNER
from recess.games.the_station.rules.enemies import BLIND_TIME, ROAR_TIME, ZombieState
from recess.games.the_station.rules.player import TILES_PER_SECOND, TILES_PER_TICK
from recess.games.the_station.rules.world_time import FULL_PACE

# Zombies' speeds, as shares of the player's.
RUNNER_SPEED = RUNNER.hunting_speed / TILES_PER_SECOND
SLOW_SPEED = LIMPER.hunting_speed / TILES_PER_SECOND
COST_PER_TICK = TILES_PER_TICK * STRAIGHT_COST
STANDSTILL_TICKS = {
    ZombieState.ROARING: ROAR_TIME // FULL_PACE,
    ZombieState.BLINDED: BLIND_TIME // FULL_PACE,
}

SAME_ZOMBIE_TILES = 0.6
SIGHTING_TICKS = seconds(1.5)
"""How long a zombie that has left sight is kept in mind."""
TRAIL_TICKS = seconds(1.2)
"""A runner that is heard but not seen is taken to be this far back along the trail."""

SAFE_DISTANCE = 1.2 * STRAIGHT_COST
DISTANCE_SLACK = 4
"""A bot that is already too near a zombie may go this much nearer still."""
FAR_AWAY = 99 * STRAIGHT_COST
EXACT_DISTANCE_BELOW = 25
"""A cell this near a zombie is measured in a straight line, not from cell to cell."""
CHASE_RANGE_TILES = 14
SLOW_RANGE_TILES = 4

RUNNER_ZONE_TILES = 4
SLOW_ZONE_TILES = 2
ZONE_PENALTY = 8 * STRAIGHT_COST
NARROW_ZONE_PENALTY = 6 * ZONE_PENALTY
NARROW_ZONE_CELLS = 10
"""There is no room to get past a zombie in a zone of so few cells."""
ZONE_VACANT_TICKS = seconds(25)
"""How long a runner that has been shut out stays away from its zone."""
CLAWED_DOOR_TILES = 3
CLAWED_DOOR_PENALTY = 3 * ZONE_PENALTY
DOOR_BARRED_TICKS = seconds(14)


class Sighting(NamedTuple):
    """A zombie that the bot has in mind."""

    zombie: SeenZombie
    seen_at: int
    moves_at: int
    """When it began to come, or will begin."""


class Threat(NamedTuple):
    """How soon one zombie could reach each cell near it."""

    costs: dict[Cell, int]
    head_start: float
    """The player's head start, which is negative if the zombie is already coming."""
    speed: float

    def margin(self, cell: Cell, walked: int) -> float:
        """Return how far off it would be when the bot had walked so far to a cell."""
        if cell not in self.costs:
            return FAR_AWAY
        return self.costs[cell] + self.head_start - self.speed * walked


class ThreatTracker:
    """Remembers zombies, and the danger zones where they have been met."""

    def __init__(self, memory: FloorMemory) -> None:
        self._memory = memory
        self._now = 0
        self._zones: dict[Cell, dict[Cell, int]] = {}
        """The cells of each danger zone, by the cell where its zombie was met."""
        self.reset()

    def reset(self) -> None:
        """Forget everything but the danger zones, for a new attempt at the floor."""
        self.sightings: list[Sighting] = []
        self._trail: deque[Cell] = deque(maxlen=TRAIL_TICKS)
        self._zone_vacant_until: dict[Cell, int] = {}
        self._door_barred_until: dict[Cell, int] = {}
        self._around_clawed_door: dict[Cell, int] = {}
        self._clawed_until = 0
        self._last_runner_zone: Cell | None = None

    def update(self, now: int, here: Cell, zombies: list[SeenZombie], age: int) -> bool:
        """Take in what was seen `age` ticks ago, and return whether any is news."""
        self._now = now
        self._trail.append(here)
        seen_at = now - age
        has_news = False
        earlier = self.sightings
        self.sightings = []
        for zombie in zombies:
            last = _take_matching(earlier, zombie)
            if last and last.zombie.state is zombie.state:
                self.sightings.append(Sighting(zombie, seen_at, last.moves_at))
                continue
            moves_at = seen_at + STANDSTILL_TICKS.get(zombie.state, 0)
            self.sightings.append(Sighting(zombie, seen_at, moves_at))
            has_news = True
            if not last and zombie.state is not ZombieState.HUNTING:
                self._mark_zone(zombie)
        self.sightings += [old for old in earlier if now - old.seen_at < SIGHTING_TICKS]
        return has_news

    def note_shut_door(self, door: Cell) -> None:
        """Note that the chasing runner is now behind a door, and away from its zone."""
        self._around_clawed_door = self._memory.costs_around(door, CLAWED_DOOR_TILES)
        self._clawed_until = self._now + ZONE_VACANT_TICKS
        self._door_barred_until[door] = self._now + DOOR_BARRED_TICKS
        if self._last_runner_zone:
            self._zone_vacant_until[self._last_runner_zone] = self._clawed_until

    def threats(self, is_pursued: bool) -> list[Threat]:
        """Return a threat for each sighting, and one for a pursuer that is unseen."""
        threats = [self._threat_of(sighting) for sighting in self.sightings]
        if is_pursued and not any(threat.speed > 1 for threat in threats):
            costs = self._costs_for_zombie(self._trail[0], CHASE_RANGE_TILES)
            threats.append(Threat(costs, head_start=0, speed=RUNNER_SPEED))
        return threats

    def penalty(self, here: Cell, threats: list[Threat]) -> Penalty:
        """Return a penalty that forbids cells too near a threat, and shuns zones."""
        zone_penalties = self._zone_penalties()
        min_distances = [_min_distance(threat, here) for threat in threats]

        def penalty(cell: Cell, walked: int) -> int | None:
            for threat, allowed in zip(threats, min_distances, strict=True):
                distance_now = threat.costs.get(cell, allowed)
                if min(distance_now, threat.margin(cell, walked)) < allowed:
                    return None
            return None if self._is_barred(cell) else zone_penalties.get(cell, 0)

        return penalty

    def _mark_zone(self, zombie: SeenZombie) -> None:
        cell = cell_of(zombie.at)
        known_zones = (key for key, cells in self._zones.items() if cell in cells)
        zone = next(known_zones, cell)
        tiles = RUNNER_ZONE_TILES if zombie.is_runner else SLOW_ZONE_TILES
        self._zones[zone] = self._memory.costs_around(zone, tiles)
        self._zone_vacant_until.pop(zone, None)
        if zombie.is_runner:
            self._last_runner_zone = zone

    def _zone_penalties(self) -> dict[Cell, int]:
        penalties: dict[Cell, int] = {}
        for zone, cells in self._zones.items():
            if self._zone_vacant_until.get(zone, 0) <= self._now:
                is_narrow = len(cells) <= NARROW_ZONE_CELLS
                penalty = NARROW_ZONE_PENALTY if is_narrow else ZONE_PENALTY
                penalties |= dict.fromkeys(cells, penalty)
        if self._clawed_until > self._now:
            penalties |= dict.fromkeys(self._around_clawed_door, CLAWED_DOOR_PENALTY)
        return penalties

    def _threat_of(self, sighting: Sighting) -> Threat:
        zombie = sighting.zombie
        speed = 0.0
        if zombie.is_coming:
            speed = RUNNER_SPEED if zombie.is_runner else SLOW_SPEED
        ticks_ahead = max(sighting.moves_at, sighting.seen_at) - self._now
        tiles = CHASE_RANGE_TILES if speed > 1 else SLOW_RANGE_TILES
        costs = self._costs_for_zombie(cell_of(zombie.at), tiles)
        costs |= {
            cell: round(STRAIGHT_COST * distance(cell_centre(cell), zombie.at))
            for cell, cost in costs.items()
            if cost < EXACT_DISTANCE_BELOW
        }
        return Threat(costs, ticks_ahead * COST_PER_TICK * speed, speed)

    def _costs_for_zombie(self, start: Cell, tiles: int) -> dict[Cell, int]:
        return self._memory.costs_around(start, tiles, self._is_barred)

    def _is_barred(self, cell: Cell) -> bool:
        return self._door_barred_until.get(cell, 0) > self._now


def _take_matching(sightings: list[Sighting], zombie: SeenZombie) -> Sighting | None:
    """Remove and return the earlier sighting of what seems to be the same zombie."""
    for sighting in sightings:
        if distance(sighting.zombie.at, zombie.at) < SAME_ZOMBIE_TILES:
            sightings.remove(sighting)
            return sighting
    return None


def _min_distance(threat: Threat, here: Cell) -> float:
    """Return how near the bot may let a threat come."""
    current = threat.costs.get(here, SAFE_DISTANCE) + min(0, threat.head_start)
    return min(SAFE_DISTANCE, current - DISTANCE_SLACK)
