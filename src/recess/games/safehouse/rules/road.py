"""One try at a level."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre, distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.wares import HEARTS
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.arms import Arms
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.events import (
    Act,
    Acted,
    Deed,
    Event,
    Felled,
    Happened,
    Harmed,
    PickedUp,
)
from recess.games.safehouse.rules.hazards import Hazards
from recess.games.safehouse.rules.hero import BANDAGING, Hero
from recess.games.safehouse.rules.instincts import KNOCK_KEPT, Instincts
from recess.games.safehouse.rules.kit import Kit
from recess.games.safehouse.rules.loot import BOX_ROUNDS, Loot
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.rules.terrain import Terrain

LIGHT_DAMAGE_PERCENT = 150
COIN_POINTS = 10
STREAK_STEP = 2
BEST_MULTIPLIER = 4
GOAL_TILES = 1.4
DOOR_TILES = 0.9
CLICK_GAP = 20
UNBOLTING = seconds(2.5)
BOSS_BOXES = 4
"""A boss drops ammunition at each such part of its health."""


class Lesson(Enum):
    WALK = auto()
    SHOOT = auto()
    RELOAD = auto()
    STRIKE = auto()
    DASH = auto()


class Road:
    def __init__(self, level: Level, seed: str, kit: Kit, attempt: int = 0) -> None:
        """On a later attempt, the lessons have been learned."""
        self.level = level
        self.ticks = self.ticks_outside = self.score = self.streak = self.felled = 0
        self.chance = chance = Rng(seed, f"{level.name} {attempt}")
        self._events: list[Event] = []
        self.terrain = terrain = Terrain(level)
        self.hero = hero = Hero(cell_centre(level.find(marks.START)[0]), kit)
        self.loot = Loot(terrain, Rng(seed, f"{level.name} loot"))
        self.encounters = Encounters(terrain, self._events)
        self.hazards = Hazards(terrain, hero, self._events)
        parts = terrain, hero, self.encounters, self.hazards, chance, self._events
        self.arms = Arms(*parts, self._harm)
        self._instincts = Instincts(*parts)
        self.goal = next(map(cell_centre, level.find(marks.GOAL)), None)
        self.lessons = list(Lesson) if self.goal and not attempt else []
        """Those still to do, in any order."""
        self._issued = kit.rounds
        self._opens_at: int | None = None
        if not self.lessons:
            terrain.open_gate()

    @property
    def multiplier(self) -> int:
        return min(BEST_MULTIPLIER, 1 + self.streak // STREAK_STEP)

    @property
    def door_is_open(self) -> bool:
        return self._opens_at is not None and self.ticks >= self._opens_at

    @property
    def is_home(self) -> bool:
        return (
            self.door_is_open
            and distance(self.hero.at, cell_centre(self.level.doorstep)) < DOOR_TILES
        )

    def step(self, commands: Sequence[do.Command]) -> list[Event]:
        hero = self.hero
        events = self._events
        self.ticks += 1
        if self.terrain.gate_is_open:
            self.ticks_outside += 1
        events += [Happened(deed, hero.at) for deed in hero.count_down()]
        for command in commands:
            self._obey(command)
        hero.move(self.terrain)
        self.encounters.follow(hero.at)
        self.arms.step()
        self._instincts.step(self.ticks)
        self.hazards.step()
        self.terrain.burn_down()
        events += self.loot.gather(hero, self.ticks)
        if self.lessons:
            self._teach()
        if self.ticks == self._opens_at:
            events.append(Happened(Deed.DOOR_OPENED, cell_centre(self.level.doorstep)))
        self._reward()
        happened = events[:]
        events.clear()
        return happened

    def _note(self, deed: Deed) -> None:
        self._events.append(Happened(deed, self.hero.at))

    def _obey(self, command: do.Command) -> None:
        hero = self.hero
        match command:
            case do.Shoot(angle) if hero.can_shoot:
                hero.aim = angle
                self._pull_the_trigger()
            case do.Strike(angle) if hero.can_strike:
                hero.aim = angle
                hero.since_strike = 0
                self.arms.strike()
            case do.Dash(angle) if hero.can_dash:
                hero.dash_angle = angle
                hero.since_dash = 0
                self._note(Deed.DASHED)
            case do.Reload() if hero.can_reload:
                self._reload()
            case do.Bandage() if hero.can_bandage:
                hero.bandaging = BANDAGING
            case do.GoOn() if self.lessons:
                self.lessons.clear()
                self._let_out()
            case do.Swap() if len(hero.kit.weapons) > 1:
                hero.swap()
                self._note(Deed.SWAPPED)

    def _pull_the_trigger(self) -> None:
        """An empty magazine is reloaded unasked, once the player has learned how."""
        hero = self.hero
        if hero.loaded:
            self.arms.fire()
        elif not hero.can_reload or Lesson.RELOAD in self.lessons:
            hero.busy = CLICK_GAP
            self._note(Deed.CLICKED_EMPTY)
        if not hero.loaded and hero.can_reload and Lesson.RELOAD not in self.lessons:
            self._reload()

    def _reload(self) -> None:
        self.hero.reloading = self.hero.kit.weapon.reload
        self._note(Deed.BEGAN_RELOADING)

    def _teach(self) -> None:
        """Practice costs no ammunition."""
        hero = self.hero
        props = self.arms.props
        deeds = [event.deed for event in self._events if isinstance(event, Happened)]
        done = {
            Lesson.WALK: bool(self.goal and distance(hero.at, self.goal) < GOAL_TILES),
            Lesson.SHOOT: all(prop.is_hit for prop in props if prop.mark == marks.CAN),
            Lesson.RELOAD: Deed.RELOADED in deeds,
            Lesson.STRIKE: any(
                prop.is_hit for prop in props if prop.mark == marks.DUMMY
            ),
            Lesson.DASH: Deed.DASHED in deeds,
        }
        for lesson in [lesson for lesson in self.lessons if done[lesson]]:
            self.lessons.remove(lesson)
            self._note(Deed.LEARNED)
        if Deed.RELOADED in deeds:
            hero.kit.rounds = self._issued
        if not self.lessons:
            self._let_out()

    def _let_out(self) -> None:
        self.hero.kit.rounds = self._issued
        self.terrain.open_gate()
        self._events.append(
            Happened(Deed.GATE_OPENED, cell_centre(self.level.find(marks.GATE)[0]))
        )

    def _reward(self) -> None:
        for event in self._events:
            if isinstance(event, PickedUp) and event.stock == "coins":
                self.score += COIN_POINTS * event.amount
            elif isinstance(event, Happened) and event.deed in (
                Deed.HURT,
                Deed.LOST_ARMOUR,
            ):
                self.streak = 0
            elif (
                isinstance(event, Happened)
                and event.deed is Deed.CLEARED
                and self.hero.hearts
            ):
                self.hero.hearts = min(HEARTS, self.hero.hearts + 1)

    def _harm(
        self, shadow: Shadow, damage: int, way: Point, knock_tiles: float
    ) -> None:
        damage = damage * LIGHT_DAMAGE_PERCENT // 100 if shadow.is_lit else damage
        before = shadow.health
        was_furious = shadow.is_furious
        shadow.health = max(0, shadow.health - damage)
        # A move that has been announced comes from where it was shown.
        if shadow.kind.speed and shadow.phase not in (Phase.WINDING, Phase.ATTACKING):
            push = knock_tiles * (1 - KNOCK_KEPT) / shadow.kind.weight
            (dx, dy) = shadow.knock
            shadow.knock = (
                max(-0.5, min(0.5, dx + way[0] * push)),
                max(-0.5, min(0.5, dy + way[1] * push)),
            )
        self._events.append(Harmed(shadow, damage))
        if not shadow.health:
            self._fell(shadow)
        elif shadow.kind.is_boss:
            part = shadow.full_health // BOSS_BOXES
            if (before - 1) // part != (shadow.health - 1) // part:
                self.loot.drop("rounds", BOX_ROUNDS, shadow.at, self.ticks)
            if shadow.is_furious != was_furious:
                self._events.append(Acted(Act.GREW_FURIOUS, shadow))
                self._instincts.disgorge()

    def _fell(self, shadow: Shadow) -> None:
        kind = shadow.kind
        points = 0
        if not shadow.parent:
            points = kind.points * self.multiplier
            self.score += points
            self.streak += 1
            for _coin in range(kind.coins):
                self.loot.drop("coins", 1, shadow.at, self.ticks, homes=kind.is_boss)
            if kind.rounds:
                self.loot.drop("rounds", kind.rounds, shadow.at, self.ticks)
        self.felled += 1
        self._events.append(Felled(shadow, points))
        if kind.is_boss:
            self.hazards.clear()
            self._opens_at = self.ticks + UNBOLTING
            for other in [each for each in self.encounters.awake if each is not shadow]:
                other.health = 0
                self._fell(other)
        self.encounters.remove(shadow)
