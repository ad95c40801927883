"""What the shadows do: they roam, wind up, attack and rest."""

from operator import attrgetter

from recess.engine.simulation.geometry import clamp
from recess.engine.simulation.grid import distance
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.shadows import (
    LURKER,
    MOST_CHILDREN,
    Kind,
    Move,
    Pulse,
    Rush,
    Slam,
    Thorns,
    Volley,
)
from recess.games.safehouse.rules.compass import beyond, heading, towards
from recess.games.safehouse.rules.encounters import Encounters
from recess.games.safehouse.rules.events import Act, Acted, Event
from recess.games.safehouse.rules.hazards import Hazards, Mark
from recess.games.safehouse.rules.hero import RADIUS, Hero
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.rules.terrain import Terrain

TRACKS_FOR = 0.4
"""The share of a wind-up in which the aim still follows the player."""
EAGERNESS = 8
"""Divides the first pause, so that each shows its move before it can be brought down."""
THINKS_EVERY = 8
ELBOWS_EVERY = 6
CHILD_HEALTH_PERCENT = 60
KNOCK_KEPT = 0.75
CRASH_REST = 1.6
CIRCLING = 0.6
ELBOW_TILES = 0.08
BIRTH_TILES = 1.6


class Instincts:
    def __init__(
        self,
        terrain: Terrain,
        hero: Hero,
        encounters: Encounters,
        hazards: Hazards,
        chance: Rng,
        events: list[Event],
    ) -> None:
        self._terrain = terrain
        self._hero = hero
        self._encounters = encounters
        self._hazards = hazards
        self._chance = chance
        self._events = events
        self._pace = terrain.level.pace_percent / 100

    def step(self, tick: int) -> None:
        """Each takes its turn to think, which spreads the work over ticks."""
        shadows = self._encounters.awake
        sheltered = bool(shadows) and self._terrain.is_lit(self._hero.at)
        for index, shadow in enumerate(shadows[:], tick):
            if thinks := index % THINKS_EVERY == 0:
                shadow.is_lit = self._terrain.is_lit(shadow.at)
                shadow.is_cowed = shadow.is_lit or sheltered
            self._live(shadow, thinks)
        if len(shadows) > 1:
            self._elbow(shadows, tick)

    def _live(self, shadow: Shadow, thinks: bool) -> None:
        phase = shadow.phase
        pace = shadow.pace * self._pace
        shadow.before = shadow.at
        shadow.clock += pace
        done = shadow.clock >= shadow.length
        if phase is Phase.ROAMING:
            if thinks:
                self._think(shadow, done)
            step = shadow.kind.speed * pace / TICKS_PER_SECOND
            (across, down) = shadow.way
            if (across or down) and not self._shift(shadow, across * step, down * step):
                shadow.side = -shadow.side
        elif phase is Phase.WINDING:
            if shadow.clock < TRACKS_FOR * shadow.length:
                shadow.aim = towards(shadow.at, self._hero.at)
            if done:
                shadow.begin(Phase.ATTACKING, _length_of(shadow.move))
        elif phase is Phase.ATTACKING:
            self._attack(shadow, pace)
            if done and shadow.phase is phase:
                shadow.begin(Phase.RESTING, shadow.move.rest)
        elif done:
            shadow.side = self._chance.choice((-1, 1))
            shadow.way = (0, 0)
            pause = shadow.kind.pause * self._chance.uniform(0.75, 1.25)
            shadow.begin(
                Phase.ROAMING, pause / (EAGERNESS if phase is Phase.RISING else 1)
            )
        dx, dy = shadow.knock
        if dx or dy:
            self._shift(shadow, dx, dy)
            shadow.knock = (
                (dx * KNOCK_KEPT, dy * KNOCK_KEPT)
                if abs(dx) + abs(dy) > 0.01
                else (0, 0)
            )

    def _shift(self, shadow: Shadow, dx: float, dy: float) -> bool:
        """Says whether it moved."""
        start = shadow.at
        (left, right) = self._encounters.bounds
        shadow.at = self._terrain.moved(
            start, dx if left <= start[0] + dx <= right else 0, dy
        )
        return shadow.at != start

    def _think(self, shadow: Shadow, is_ready: bool) -> None:
        terrain = self._terrain
        goal = self._hero.at
        kind = shadow.kind
        gap = distance(shadow.at, goal)
        (across, down) = towards(shadow.at, goal)
        shadow.aim = across, down
        if is_ready and self._wind_up(shadow, gap):
            return
        if not kind.speed:
            return
        if is_ready or gap > kind.keeps + 1:
            shadow.way = towards(shadow.at, terrain.next_step(shadow.at, goal))
        else:
            back = clamp(kind.keeps - gap, -0.7, 0.7)
            round_ = CIRCLING * shadow.side
            shadow.way = -across * back - down * round_, -down * back + across * round_

    def _wind_up(self, shadow: Shadow, gap: float) -> bool:
        moves = shadow.kind.fury if shadow.is_furious else shadow.kind.moves
        for turn in range(shadow.turn, shadow.turn + len(moves)):
            move = moves[turn % len(moves)]
            if gap <= move.reach and self._can_make(shadow, move):
                shadow.move = move
                shadow.turn = turn + 1
                shadow.way = (0, 0)
                shadow.begin(Phase.WINDING, move.wind)
                self._events.append(Acted(Act.WOUND_UP, shadow))
                return True
        return False

    def _can_make(self, shadow: Shadow, move: Move) -> bool:
        match move:
            case Pulse():
                return self._room_for_children(shadow) > 0
            case Rush():
                return self._terrain.can_walk(shadow.at, self._hero.at)
            case Volley():
                return self._terrain.can_shoot(shadow.at, self._hero.at)
        return True

    def _room_for_children(self, shadow: Shadow) -> int:
        return MOST_CHILDREN - len(
            [each for each in self._encounters.awake if each.parent is shadow]
        )

    def _attack(self, shadow: Shadow, pace: float) -> None:
        move = shadow.move
        rounds, gap = (
            (move.rounds, move.gap) if isinstance(move, Volley | Thorns) else (1, 0)
        )
        if shadow.rounds < rounds and shadow.clock >= shadow.rounds * gap:
            self._events.append(Acted(Act.ATTACKED, shadow))
            self._release(shadow)
            shadow.rounds += 1
        if isinstance(move, Rush):
            step = move.speed * pace / TICKS_PER_SECOND
            start = shadow.at
            if not self._terrain.fits(*beyond(start, shadow.aim, step)):
                shadow.begin(Phase.RESTING, move.rest * CRASH_REST)
                self._events.append(Acted(Act.CRASHED, shadow))
                return
            self._shift(shadow, shadow.aim[0] * step, shadow.aim[1] * step)
            if distance(shadow.at, self._hero.at) < rush_width(shadow):
                self._hazards.wound(move.damage, start)

    def _release(self, shadow: Shadow) -> None:
        hazards = self._hazards
        match move := shadow.move:
            case Volley():
                angles = tuple(
                    angle + move.turn * shadow.rounds for angle in move.angles
                )
                hazards.loose(shadow.at, shadow.aim, angles, move.speed)
            case Slam():
                hazards.loose(shadow.at, shadow.aim, move.angles, move.speed)
                if distance(shadow.at, self._hero.at) < move.radius:
                    hazards.wound(move.damage, shadow.at)
            case Thorns():
                hazards.marks.append(Mark(self._hero.at, move))
            case Pulse():
                for _child in range(min(move.count, self._room_for_children(shadow))):
                    self._bear(shadow, LURKER, CHILD_HEALTH_PERCENT)

    def disgorge(self) -> None:
        """The boss lets out all that it swallowed, as quick as its meals have made it."""
        boss = self._encounters.boss
        swallowed = self._encounters.swallowed
        if swallowed:
            self._events.append(Acted(Act.DISGORGED, boss))
        while swallowed:
            self._bear(boss, swallowed.pop()).meals = boss.meals

    def _bear(self, parent: Shadow, kind: Kind, health_percent: int = 100) -> Shadow:
        at = beyond(parent.at, heading(self._chance.below(360)), BIRTH_TILES)
        left, right = self._encounters.bounds
        fits = (
            left <= at[0] <= right
            and self._terrain.fits(*at)
            and self._terrain.can_walk(parent.at, at)
        )
        child = Shadow.of(kind, at if fits else parent.at, parent, health_percent)
        self._encounters.raise_up(child)
        return child

    def _elbow(self, shadows: list[Shadow], tick: int) -> None:
        """Keeps them from standing in one heap."""
        row = sorted(shadows, key=attrgetter("at"))
        for index in range(tick % ELBOWS_EVERY, len(row), ELBOWS_EVERY):
            one = row[index]
            x, y = one.at
            for other in row[index + 1 : index + 4]:
                room = one.kind.radius + other.kind.radius
                if other.at[0] - x < room and -room < other.at[1] - y < room:
                    across, down = towards(one.at, other.at)
                    for each, push in ((one, -ELBOW_TILES), (other, ELBOW_TILES)):
                        if each.phase is Phase.ROAMING and each.kind.speed:
                            self._shift(each, across * push, down * push)


def rush_width(shadow: Shadow) -> float:
    """How far to each side of its line a rush hurts."""
    return 0.8 * shadow.kind.radius + RADIUS


def _length_of(move: Move) -> float:
    if isinstance(move, Rush):
        return move.tiles / move.speed * TICKS_PER_SECOND
    return 14 + (
        (move.rounds - 1) * move.gap if isinstance(move, Volley | Thorns) else 0
    )
