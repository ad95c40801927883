"""What the shadows throw: orbs, and marks on the ground that erupt."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.shadows import Thorns
from recess.games.safehouse.rules.compass import towards, turned
from recess.games.safehouse.rules.events import Deed, Event, Happened
from recess.games.safehouse.rules.hero import RADIUS, Hero
from recess.games.safehouse.rules.terrain import Terrain

ORB_RADIUS = 0.22
ORB_TILES = 16
WALL_CHECKS_A_TILE = 2


class Orb(NamedTuple):
    at: Point
    step: Point


Flight = tuple[float, float, float, float, int]
"""Where an orb would have been at tick 0, its step each tick, and its last tick.

There may be hundreds, so each is worked out once, as a plain tuple, and never moved."""


@dataclass
class Mark:
    at: Point
    thorns: Thorns
    age: int = 0


class Hazards:
    def __init__(self, terrain: Terrain, hero: Hero, events: list[Event]) -> None:
        self._terrain = terrain
        self._hero = hero
        self._events = events
        self.ticks = 0
        self.flights: list[Flight] = []
        """The soonest to end is first."""
        self.marks: list[Mark] = []

    @property
    def orbs(self) -> list[Orb]:
        now = self.ticks
        return [
            Orb((x + dx * now, y + dy * now), (dx, dy))
            for x, y, dx, dy, _last in self.flights
        ]

    def clear(self) -> None:
        self.flights = []
        self.marks = []

    def loose(
        self, at: Point, aim: Point, angles: tuple[int, ...], speed: float
    ) -> None:
        now = self.ticks
        step = speed / TICKS_PER_SECOND
        for way in (turned(aim, angle) for angle in angles):
            dx, dy = way[0] * step, way[1] * step
            last = now + int(self._range(at, way) / step)
            insort(
                self.flights,
                (at[0] - dx * now, at[1] - dy * now, dx, dy, last),
                key=itemgetter(-1),
            )

    def _range(self, start: Point, way: Point) -> float:
        (x, y) = start
        (across, down) = way
        walls = self._terrain.walls
        for check in range(1, ORB_TILES * WALL_CHECKS_A_TILE):
            tiles = check / WALL_CHECKS_A_TILE
            if (int(x + across * tiles), int(y + down * tiles)) in walls:
                return tiles
        return ORB_TILES

    def stop(self, is_stopped: Callable[[Point], bool]) -> list[Point]:
        """Gives the places of the orbs that were."""
        pairs = zip(self.flights, self.orbs, strict=True)
        stopped = [(flight, orb.at) for flight, orb in pairs if is_stopped(orb.at)]
        for flight, _at in stopped:
            self.flights.remove(flight)
        return [at for _flight, at in stopped]

    def wound(self, damage: int, source: Point) -> None:
        hero = self._hero
        if (
            hero.hearts
            and not hero.is_safe
            and hero.at[0] >= self._terrain.level.safe_until
        ):
            self._events.append(
                Happened(hero.take(damage, towards(source, hero.at)), hero.at)
            )

    def step(self) -> None:
        self.ticks += 1
        self._fly()
        for mark in self.marks[:]:
            mark.age += 1
            if mark.age == mark.thorns.fuse:
                self.marks.remove(mark)
                self._events.append(Happened(Deed.ERUPTED, mark.at))
                if distance(mark.at, self._hero.at) < mark.thorns.radius:
                    self.wound(1, mark.at)

    def _fly(self) -> None:
        flights = self.flights
        hero = self._hero
        now = self.ticks
        while flights and flights[0][-1] < now:
            del flights[0]
        if hero.is_safe:
            return
        reach = RADIUS + ORB_RADIUS
        left = hero.at[0] - reach
        right = hero.at[0] + reach
        for flight in [
            each for each in flights if left < each[0] + each[2] * now < right
        ]:
            x, y, dx, dy, _last = flight
            if distance((x + dx * now, y + dy * now), hero.at) < reach:
                flights.remove(flight)
                self.wound(1, (hero.at[0] - dx, hero.at[1] - dy))
                return
