"""One wave, a step at a time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.electro_defense.rules import events as ev
from recess.games.electro_defense.rules.enemies import Enemy
from recess.games.electro_defense.rules.estate import KILOJOULE, Estate
from recess.games.electro_defense.rules.field import DOORS
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import (
    EXPLODES_AT,
    MOST_BOSS_SLOWING,
    MOST_SLOWING,
    Tower,
)
from recess.games.electro_defense.rules.waves import Wave

LOOK_EVERY = 6
"""Steps between a tower's looks for enemies."""
SHOT_TILES_A_SECOND = {Kind.ZAPPER: 11, Kind.LASER: 22}
ARCS = 2
ARC_TILES = 1.1
ABSORBER_OHMS = 7
"""A drop of I amps lasts one second, so it is worth I²R joules."""
DROP_STEPS = seconds(6)
SURGE_HEAT = (30, 90)
SURGE_WARNING = seconds(5)

Events = Iterator[ev.Event]


class Shot(NamedTuple):
    tower: Tower
    target: Enemy
    effect: int
    fired: int
    lands: int


class Drop(NamedTuple):
    at: Point
    amps: int
    fades: int


@dataclass(frozen=True)
class Surge:
    tower: Tower
    heat: int
    strikes: int


class Battle:
    def __init__(self, wave: Wave, estate: Estate, seed: str, number: int) -> None:
        self._wave = wave
        self._estate = estate
        self.chance = Rng(seed, f"wave {number}")
        weather = Rng(seed, f"surges {number}")
        self._weather = weather
        self._waiting = deque(wave.arrivals())
        gap = SURGE_WARNING + seconds(8)
        first = weather.between(
            seconds(5), max(seconds(5), wave.ticks - gap * (wave.surges - 1))
        )
        self._warnings = [first + gap * index for index in range(wave.surges)]
        self.enemies: list[Enemy] = []
        self.shots: list[Shot] = []
        self.drops: list[Drop] = []
        self.surge: Surge | None = None
        self.aims: dict[Tower, Enemy] = {}
        self._furthest: float | None = None
        self.live = True
        """Whether the outlets have the energy to run."""
        self.now = self.leaks = self.bounties = self._spawned = 0

    @property
    def still_to_come(self) -> int:
        return len(self._waiting)

    @property
    def is_over(self) -> bool:
        return not (self._waiting or self.enemies)

    def step(self) -> list[ev.Event]:
        self.now += 1
        self._furthest = None
        self._spawn()
        events = [
            *self._feed_outlets(),
            *self._surge(),
            *self._run_towers(),
            *self._land_shots(),
            *self._march(),
        ]
        if self.now % LOOK_EVERY == 0:
            self._shine()
            events += [*self._spring_mats(), *self._absorb()]
        return events

    def _spawn(self) -> None:
        while self._waiting and self._waiting[0][0] < self.now:
            self._spawned += 1
            gate = self.chance.choice(self._estate.map.gates)
            self.enemies.append(
                Enemy(
                    self._spawned,
                    self._waiting.popleft()[1],
                    gate,
                    self._wave.health_percent,
                )
            )

    def _feed_outlets(self) -> Events:
        """Once dead, they wait for a second's worth of energy, so that they do not flicker."""
        estate = self._estate
        was_live = self.live
        watts = estate.watts
        self.live = (
            was_live or estate.energy >= watts * TICKS_PER_SECOND
        ) and estate.draw(watts)
        if was_live and not self.live:
            yield ev.PowerRanOut()

    def _surge(self) -> Events:
        if self.now in self._warnings and (
            wired := [t for each in self._estate.circuits for t in each.towers]
        ):
            self.surge = Surge(
                self._weather.choice(wired),
                self._weather.between(*SURGE_HEAT),
                self.now + SURGE_WARNING,
            )
            yield ev.SurgeAnnounced(self.surge.tower, self.surge.heat)
        if self.surge and self.surge.tower.id not in self._estate.towers:
            self.surge = None
        if self.surge and self.now == self.surge.strikes:
            self.surge.tower.heat += self.surge.heat
            yield ev.Surged(self.surge.tower)
            self.surge = None

    def _run_towers(self) -> Events:
        for wiring in self._estate.circuits:
            for tower in wiring.towers:
                if tower.heat >= EXPLODES_AT:
                    yield ev.Exploded(self._estate.blow_up(tower))
                    break
                tower.warm(tower.watts if self.live else 0)
                if self.live and tower.design.joules_a_shot and tower.is_on:
                    yield from self._charge(tower)

    def _charge(self, tower: Tower) -> Events:
        needed = tower.design.joules_a_shot
        if tower.joules < needed:
            tower.joules += tower.watts / TICKS_PER_SECOND
        elif (self.now + tower.id) % LOOK_EVERY:
            return
        if tower.joules >= needed and (target := self._choose_target(tower)):
            tower.joules -= needed
            flight = seconds(
                distance(tower.at, (target.x, target.y))
                / SHOT_TILES_A_SECOND[tower.kind]
            )
            self.shots.append(
                Shot(tower, target, tower.effect, self.now, self.now + max(1, flight))
            )
            self.aims[tower] = target
            yield ev.Fired(tower, target)

    def _front(self) -> float:
        """No enemy is further on than this, so most towers need not look at any."""
        if self._furthest is None:
            self._furthest = max(map(attrgetter("x"), self.enemies), default=0.0)
        return self._furthest

    def _within(self, at: Point, reach: float) -> list[Enemy]:
        (x, y) = at
        limit = reach * reach
        left = x - reach
        right = x + reach
        if left > self._front():
            return []
        return [
            each
            for each in self.enemies
            if left <= each.x <= right
            and (each.x - x) * (each.x - x) + (each.y - y) * (each.y - y) <= limit
        ]

    def _choose_target(self, tower: Tower) -> Enemy | None:
        """The furthest on, of those that it can hurt and that shots in flight will not finish."""
        near = self._within(tower.at, tower.reach(tower.watts))
        coming: dict[Enemy, int] = {}
        for shot in self.shots if near else ():
            coming[shot.target] = coming.get(shot.target, 0) + shot.target.damage_from(
                shot.tower.kind, shot.effect
            )
        alive = [each for each in near if each.health > coming.get(each, 0)]
        return max(
            alive,
            key=lambda each: (each.breed.shrugs_off is not tower.kind, each.x),
            default=None,
        )

    def _land_shots(self) -> Events:
        due = [shot for shot in self.shots if shot.lands == self.now]
        for shot in due:
            self.shots.remove(shot)
            target = shot.target
            kind = shot.tower.kind
            if target.health > 0:
                yield from self._hurt(target, kind, shot.effect)
            if kind is Kind.ZAPPER and target.breed.shrugs_off is not kind:
                at = target.x, target.y
                for other in [
                    each for each in self._within(at, ARC_TILES) if each is not target
                ][:ARCS]:
                    yield from self._hurt(other, kind, shot.effect // 2, at)

    def _hurt(
        self, enemy: Enemy, kind: Kind, effect: int, arc_from: Point | None = None
    ) -> Events:
        enemy.health -= enemy.damage_from(kind, effect)
        yield ev.Hit(enemy, enemy.breed.shrugs_off is kind, arc_from)
        if enemy.health <= 0:
            yield self._defeat(enemy)

    def _defeat(self, enemy: Enemy, by_mat: bool = False) -> ev.Defeated:
        self._remove(enemy)
        self._estate.money += enemy.bounty
        self.bounties += enemy.bounty
        self.drops.append(
            Drop(
                (enemy.x, enemy.y),
                self.chance.between(*enemy.breed.amps),
                self.now + DROP_STEPS,
            )
        )
        return ev.Defeated(enemy, by_mat)

    def _remove(self, enemy: Enemy) -> None:
        enemy.health = 0
        self.enemies.remove(enemy)

    def _march(self) -> Events:
        turning = []
        self._furthest = None
        for enemy in self.enemies:
            pace = enemy.pace
            enemy.x += enemy.dx * pace
            enemy.y += enemy.dy * pace
            enemy.left -= pace
            if enemy.left <= 0:
                turning.append(enemy)
        for enemy in turning:
            if enemy.has_arrived:
                self._remove(enemy)
                self._estate.health = max(0, self._estate.health - enemy.breed.bite)
                self.leaks += 1
                yield ev.Leaked(enemy)
            else:
                enemy.head_for(
                    DOORS[enemy.id % 2]
                    if enemy.breed.flies
                    else self._estate.ways[enemy.goal]
                )

    def _shine(self) -> None:
        """Only the strongest light on an enemy counts."""
        strongest: dict[Enemy, int] = {}
        for tower in self._estate.towers.values():
            if tower.kind is Kind.SPOTLIGHT:
                self.aims.pop(tower, None)
                lit = (
                    self._within(tower.at, tower.reach(tower.watts))
                    if self.live and tower.is_on
                    else []
                )
                kind = tower.kind
                percent = tower.effect
                if dazzled := [
                    each for each in lit if each.breed.shrugs_off is not kind
                ]:
                    self.aims[tower] = dazzled[0]
                    strongest |= {
                        each: percent
                        for each in dazzled
                        if each not in strongest or strongest[each] < percent
                    }
        for enemy in [
            each for each in self.enemies if each.slowed and each not in strongest
        ]:
            enemy.slow(0)
        for enemy, percent in strongest.items():
            if percent != enemy.slowed:
                enemy.slow(
                    min(
                        percent, MOST_BOSS_SLOWING if enemy.breed.boss else MOST_SLOWING
                    )
                )

    def _spring_mats(self) -> Events:
        for mat in (
            tower for tower in self._estate.towers.values() if tower.kind is Kind.MAT
        ):
            x, y = mat.at
            for enemy in [
                each
                for each in self.enemies
                if abs(each.x - x) < 1.5 and abs(each.y - y) < 1.5
            ]:
                if not enemy.breed.boss and self._estate.draw(
                    enemy.breed.mat_kilojoules * KILOJOULE
                ):
                    yield self._defeat(enemy, by_mat=True)

    def _absorb(self) -> Events:
        towers = self._estate.towers.values()
        absorbers = [
            (tower, tower.reach(0)) for tower in towers if tower.kind is Kind.ABSORBER
        ]
        lying = self.drops
        self.drops = []
        for drop in lying:
            for tower, reach in absorbers:
                if distance(tower.at, drop.at) <= reach:
                    joules = drop.amps * drop.amps * ABSORBER_OHMS
                    self._estate.stored += joules * TICKS_PER_SECOND
                    yield ev.Absorbed(tower, drop.at, joules)
                    break
            else:
                if self.now < drop.fades:
                    self.drops.append(drop)

    def sweep_up(self) -> list[ev.Event]:
        """The last drops count too."""
        return list(self._absorb())
