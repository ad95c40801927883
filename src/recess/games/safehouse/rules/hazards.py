"""What the shadows throw: orbs, and marks on the ground that erupt."""

from dataclasses import dataclass

from recess.core.geometry import Point
from recess.core.grid import distance
from recess.core.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.shadows import Thorns
from recess.games.safehouse.rules.compass import towards, turned
from recess.games.safehouse.rules.events import Deed, Event, Happened
from recess.games.safehouse.rules.hero import RADIUS, Hero
from recess.games.safehouse.rules.terrain import Terrain

ORB_RADIUS, ORB_TILES, WALL_CHECK_EVERY = 0.22, 16, 3

Orb = tuple[float, float, float, float, int]
"""Its place, its step each tick, and the ticks left. There may be hundreds, so it is a plain tuple."""


@dataclass
class Mark:
    at: Point
    thorns: Thorns
    age: int = 0


class Hazards:
    def __init__(self, terrain: Terrain, hero: Hero, events: list[Event]) -> None:
        self._terrain, self._hero, self._events = terrain, hero, events
        self.orbs: list[Orb] = []
        self.marks: list[Mark] = []

    def clear(self) -> None:
        self.orbs, self.marks = [], []

    def loose(self, at: Point, aim: Point, angles: tuple[int, ...], speed: float) -> None:
        step = speed / TICKS_PER_SECOND
        for across, down in (turned(aim, angle) for angle in angles):
            self.orbs.append((*at, across * step, down * step, int(ORB_TILES / step)))

    def wound(self, damage: int, source: Point) -> None:
        hero = self._hero
        if hero.hearts and not hero.is_safe and hero.at[0] >= self._terrain.level.safe_until:
            self._events.append(Happened(hero.take(damage, towards(source, hero.at)), hero.at))

    def step(self) -> None:
        if self.orbs:
            self._fly()
        for mark in self.marks[:]:
            mark.age += 1
            if mark.age == mark.thorns.fuse:
                self.marks.remove(mark)
                self._events.append(Happened(Deed.ERUPTED, mark.at))
                if distance(mark.at, self._hero.at) < mark.thorns.radius:
                    self.wound(1, mark.at)

    def _fly(self) -> None:
        walls, (left, top), reach = self._terrain.walls, self._hero.at, RADIUS + ORB_RADIUS
        self.orbs = [
            (x + dx, y + dy, dx, dy, ticks - 1)
            for x, y, dx, dy, ticks in self.orbs
            if ticks % WALL_CHECK_EVERY or (ticks and (int(x), int(y)) not in walls)
        ]
        for orb in [orb for orb in self.orbs if -reach < orb[0] - left < reach]:
            if not self._hero.is_safe and distance(orb[:2], (left, top)) < reach:
                self.orbs.remove(orb)
                self.wound(1, (left - orb[2], top - orb[3]))
