"""The player's shots and strikes, and what they hit."""

from collections.abc import Callable
from dataclasses import dataclass, field

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, cell_of, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.wares import BLAST_TILES, FIRE_TICKS, Weapon
from recess.games.safehouse.rules.compass import beyond, heading, towards
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.events import Deed, Event, Fired, Happened
from recess.games.safehouse.rules.hazards import Hazards
from recess.games.safehouse.rules.hero import Hero
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.rules.terrain import Terrain

SHOT_RADIUS = 0.2
PROP_RADIUS = 0.45
STRIKE_TILES = 1.7
STRIKE_DAMAGE = 14
STRIKE_KNOCK = 1.5
STRIKE_ARC = 0.35
"""The arc is the cosine of half its angle."""
DRUM_DAMAGE = 80
DRUM_KNOCK = 2

Harm = Callable[[Shadow, int, Point, float], None]
"""Takes the damage, and the way and distance to knock it."""


@dataclass(eq=False, slots=True)
class Shot:
    weapon: Weapon
    at: Point
    angle: int
    ticks: int
    passed: list[Shadow] = field(default_factory=list)


@dataclass(eq=False)
class Prop:
    mark: str
    at: Point
    is_hit: bool = False

    def can_be_hit(self, at: Point, radius: float) -> bool:
        return (
            self.mark != marks.DUMMY
            and not self.is_hit
            and distance(self.at, at) < PROP_RADIUS + radius
        )


class Arms:
    def __init__(
        self,
        terrain: Terrain,
        hero: Hero,
        encounters: Encounters,
        hazards: Hazards,
        chance: Rng,
        events: list[Event],
        harm: Harm,
    ) -> None:
        self._terrain = terrain
        self._hero = hero
        self._encounters = encounters
        self._hazards = hazards
        self._chance = chance
        self._events = events
        self._harm = harm
        level = terrain.level
        self.shots: list[Shot] = []
        self.props = [
            Prop(level.at(at), cell_centre(at))
            for at in level.find(marks.CAN + marks.DUMMY + marks.DRUM)
        ]

    def fire(self) -> None:
        hero = self._hero
        weapon = self._hero.kit.weapon
        hero.spend_a_shot()
        ticks = round(weapon.range_tiles / weapon.speed * TICKS_PER_SECOND)
        for angle in weapon.pellets:
            angle += hero.aim + self._chance.between(
                -weapon.wobble_degrees, weapon.wobble_degrees
            )
            self.shots.append(Shot(weapon, hero.at, angle, ticks))
        self._events.append(Fired(weapon))

    def strike(self) -> None:
        """It also bats orbs away, and knocks a light creature out of its move."""
        hero = self._hero
        events = self._events
        events.append(Happened(Deed.SWUNG, hero.at))
        for shadow in self._encounters.awake[:]:
            if shadow.is_solid and self._is_struck(shadow.at, shadow.kind.radius):
                if shadow.kind.weight <= 1 and shadow.phase in (
                    Phase.WINDING,
                    Phase.ATTACKING,
                ):
                    shadow.begin(Phase.RESTING, shadow.move.rest / 2)
                events.append(Happened(Deed.THUMPED, shadow.at))
                self._harm(
                    shadow, STRIKE_DAMAGE, towards(hero.at, shadow.at), STRIKE_KNOCK
                )
        for at in self._hazards.stop(lambda at: self._is_struck(at, SHOT_RADIUS)):
            events.append(Happened(Deed.PARRIED, at))
        for prop in self.props:
            if prop.mark == marks.DUMMY and self._is_struck(prop.at, PROP_RADIUS):
                prop.is_hit = True
                events.append(Happened(Deed.THUMPED, prop.at))

    def _is_struck(self, at: Point, radius: float) -> bool:
        hero = self._hero
        (across, down) = towards(hero.at, at)
        (x, y) = heading(hero.aim)
        gap = distance(hero.at, at)
        in_the_arc = gap < radius + 0.3 or (
            gap < STRIKE_TILES + radius and across * x + down * y > STRIKE_ARC
        )
        return in_the_arc and self._terrain.can_shoot(hero.at, at)

    def step(self) -> None:
        if self.shots:
            self.shots = [shot for shot in self.shots if self._flies_on(shot)]

    def _flies_on(self, shot: Shot) -> bool:
        weapon = shot.weapon
        start = shot.at
        way = heading(shot.angle)
        shot.at = beyond(start, way, weapon.speed / TICKS_PER_SECOND)
        shot.ticks -= 1
        if (
            cell_of(shot.at) in self._terrain.walls
            or not 0 <= shot.at[0] < self._terrain.level.width
        ):
            self._events.append(Happened(Deed.HIT_WALL, start))
        elif (
            not (self._hits_a_shadow(shot, way) or self._hits_a_prop(shot.at))
            and shot.ticks
        ):
            return True
        if weapon.flares:
            self._blast(start, weapon.damage, weapon.knock_tiles)
        return False

    def _hits_a_shadow(self, shot: Shot, way: Point) -> bool:
        x = shot.at[0]
        weapon = shot.weapon
        for shadow in [
            each for each in self._encounters.awake if -2 < each.at[0] - x < 2
        ]:
            near = distance(shadow.at, shot.at) < shadow.kind.radius + SHOT_RADIUS
            if near and shadow.is_solid and shadow not in shot.passed:
                shot.passed.append(shadow)
                if not weapon.flares:
                    self._harm(shadow, weapon.damage, way, weapon.knock_tiles)
                if not weapon.pierces:
                    return True
        return False

    def _hits_a_prop(self, at: Point) -> bool:
        for prop in self.props:
            if -1 < prop.at[0] - at[0] < 1 and prop.can_be_hit(at, SHOT_RADIUS):
                self._set_off(prop)
                return True
        return False

    def _set_off(self, prop: Prop) -> None:
        prop.is_hit = True
        if prop.mark == marks.DRUM:
            self._blast(prop.at, DRUM_DAMAGE, DRUM_KNOCK)
        else:
            self._events.append(Happened(Deed.HIT_CAN, prop.at))

    def _blast(self, at: Point, damage: int, knock: float) -> None:
        """It is light more than fire, so it does the player no harm."""
        self._terrain.fires[at] = FIRE_TICKS
        self._events.append(Happened(Deed.BLASTED, at))
        for shadow in self._encounters.awake[:]:
            if (
                shadow.is_solid
                and distance(at, shadow.at) < BLAST_TILES + shadow.kind.radius
            ):
                self._harm(shadow, damage, towards(at, shadow.at), knock)
        for prop in self.props:
            if prop.can_be_hit(at, BLAST_TILES):
                self._set_off(prop)
