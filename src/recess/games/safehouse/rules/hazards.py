"""What the shadows' attacks leave behind: orbs in flight, and patches of thorns."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.moves import Thorns
from recess.games.safehouse.rules.directions import direction_to, rotated
from recess.games.safehouse.rules.events import Event, Happened, Incident
from recess.games.safehouse.rules.player import PLAYER_RADIUS, Player
from recess.games.safehouse.rules.terrain import Terrain

ORB_RADIUS = 0.22
ORB_RANGE_TILES = 16
ORB_DAMAGE = 1
THORN_DAMAGE = 1
WALL_CHECKS_PER_TILE = 2

Flight = tuple[float, float, float, float, int]
"""An orb's whole path, as `(x, y, dx, dy, last_tick)`.

At tick `t` the orb is at `(x + dx * t, y + dy * t)`. There may be hundreds, so each
path is worked out once, kept as a plain tuple, and never moved.
"""
_last_tick = itemgetter(-1)


class Orb(NamedTuple):
    """An orb at one moment."""

    at: Point
    velocity: Point
    """In tiles a tick."""


@dataclass
class ThornPatch:
    """A circle on the ground that is about to erupt."""

    at: Point
    move: Thorns
    age_ticks: int = 0


class Hazards:
    """The orbs and thorns in a level. All harm to the player goes through here."""

    def __init__(self, terrain: Terrain, player: Player, events: list[Event]) -> None:
        self._terrain = terrain
        self._player = player
        self._events = events
        self.ticks = 0
        self.flights: list[Flight] = []
        """The orbs' paths, beginning with the soonest to end."""
        self.thorn_patches: list[ThornPatch] = []

    @property
    def orbs(self) -> list[Orb]:
        """Where each of the `flights` has got to."""
        now = self.ticks
        return [
            Orb((x + dx * now, y + dy * now), (dx, dy))
            for x, y, dx, dy, _last in self.flights
        ]

    def step(self) -> None:
        self.ticks += 1
        if self.flights:
            self._fly_orbs()
        for patch in self.thorn_patches[:]:
            self._grow_thorns(patch)

    def clear(self) -> None:
        self.flights = []
        self.thorn_patches = []

    def throw_orbs(
        self, start: Point, aim: Point, angles: tuple[int, ...], speed: float
    ) -> None:
        """Throw one orb at each angle from an aim, at so many tiles a second."""
        now = self.ticks
        step = speed / TICKS_PER_SECOND
        for angle in angles:
            direction = rotated(aim, angle)
            dx, dy = direction[0] * step, direction[1] * step
            last_tick = now + int(self._tiles_to_wall(start, direction) / step)
            flight = start[0] - dx * now, start[1] - dy * now, dx, dy, last_tick
            insort(self.flights, flight, key=_last_tick)

    def stop_orbs(self, is_stopped: Callable[[Point], bool]) -> list[Point]:
        """Remove each orb whose place passes a test, and return those places."""
        places = []
        for flight, orb in zip(self.flights[:], self.orbs, strict=True):
            if is_stopped(orb.at):
                self.flights.remove(flight)
                places.append(orb.at)
        return places

    def hurt_player(self, damage: int, source: Point) -> None:
        """Deal a blow, unless the player is down, invulnerable or in the camp."""
        player = self._player
        is_in_camp = player.at[0] < self._terrain.level.camp_end
        if player.hearts and not player.is_invulnerable and not is_in_camp:
            incident = player.take_blow(damage, direction_to(source, player.at))
            self._events.append(Happened(incident, player.at))

    def _tiles_to_wall(self, start: Point, direction: Point) -> float:
        """Return how far an orb can fly, up to its range."""
        x, y = start
        across, down = direction
        walls = self._terrain.walls
        for check in range(1, ORB_RANGE_TILES * WALL_CHECKS_PER_TILE):
            tiles = check / WALL_CHECKS_PER_TILE
            if (int(x + across * tiles), int(y + down * tiles)) in walls:
                return tiles
        return ORB_RANGE_TILES

    def _fly_orbs(self) -> None:
        """Drop the orbs whose flights are over, and let one that touches her hit."""
        flights = self.flights
        player = self._player
        now = self.ticks
        while flights and _last_tick(flights[0]) < now:
            del flights[0]
        if player.is_invulnerable:
            return
        reach = PLAYER_RADIUS + ORB_RADIUS
        left = player.at[0] - reach
        right = player.at[0] + reach
        # Testing `x + dx * now` alone rules out most orbs cheaply.
        nearby = [each for each in flights if left < each[0] + each[2] * now < right]
        for flight in nearby:
            x, y, dx, dy, _last = flight
            if distance((x + dx * now, y + dy * now), player.at) < reach:
                flights.remove(flight)
                self.hurt_player(ORB_DAMAGE, (player.at[0] - dx, player.at[1] - dy))
                return

    def _grow_thorns(self, patch: ThornPatch) -> None:
        patch.age_ticks += 1
        if patch.age_ticks == patch.move.fuse_ticks:
            self.thorn_patches.remove(patch)
            self._events.append(Happened(Incident.THORNS_ERUPTED, patch.at))
            if distance(patch.at, self._player.at) < patch.move.radius:
                self.hurt_player(THORN_DAMAGE, patch.at)
