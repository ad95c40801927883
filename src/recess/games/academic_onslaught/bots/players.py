"""Players with a human's limits. They point, as with a mouse, and miss by more the further they go."""

from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.things import FINAL, STAR, Thing
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage
from recess.games.academic_onslaught.rules.physics import (
    LEFT,
    RIGHT,
    TOP,
    TOP_SPEED,
    height,
)

GLANCE = 3
IN_VIEW_FROM = TOP + 40
READS_FOR = seconds(3)
BERTH = 95
DANGER_TICKS = 9
STROKE_PIXELS = 300
LAPSE = (seconds(0.3), seconds(1))


class Sighting(NamedTuple):
    thing: Thing
    x: int
    ticks_left: int
    """As its height and speed show."""
    is_wanted: bool


class Sight(NamedTuple):
    stage: Stage
    x: int
    things: list[Sighting]


def look(college: Rules) -> Sight:
    fall = college.syllabus.fall
    things = [
        Sighting(drop.thing, drop.x, drop.lands - college.clock, drop.is_wanted)
        for drop in college.falling
        if height(college.age_of(drop), fall) > IN_VIEW_FROM
    ]
    return Sight(college.stage, college.head.x, things)


@dataclass(frozen=True)
class Manner:
    reaction: int
    dwells: int
    """After a catch, before it turns to the next."""
    stroke: int
    """How long its hand takes to move 300 pixels."""
    error_percent: int
    """Of each movement, at most."""
    tremor: int
    careless_percent: int
    """Of the things to catch, it goes for with no eye for anything else."""
    lapse_percent: int
    """And of those, it is slow to notice."""
    likes_stars: bool = False
    goes_on: bool = False


_EXPERT = Manner(
    seconds(0.2), seconds(0.05), seconds(0.2), 12, 20, 3, 1, likes_stars=True
)
MANNERS = {
    "novice": Manner(seconds(0.45), seconds(0.25), seconds(0.4), 30, 50, 50, 12),
    "average": Manner(seconds(0.3), seconds(0.15), seconds(0.3), 22, 40, 25, 6),
    "expert": _EXPERT,
    "scholar": replace(_EXPERT, goes_on=True),
}


class _Enrolling:
    def __init__(self, goes_on: bool = False) -> None:
        self._goes_on = goes_on
        self._waited = 0

    def act(self, sight: Sight) -> list[do.Command]:
        if sight.stage in (Stage.STUDYING, Stage.GRADING):
            self._waited = 0
            return self.play(sight)
        self._waited += 1
        if self._waited < READS_FOR:
            return []
        enrols = sight.stage is Stage.ARRIVING or (
            sight.stage is Stage.GRADUATING and self._goes_on
        )
        return [do.Enrol() if enrols and self._waited == READS_FOR else do.Leave()]

    def play(self, sight: Sight) -> list[do.Command]:
        raise NotImplementedError


class Fidget(_Enrolling):
    """Changes keys so many times a second, at random."""

    def __init__(self, presses: int, setup: Setup) -> None:
        super().__init__()
        self._presses = presses
        self._chance = Rng(setup.seed, "fidget")

    def play(self, sight: Sight) -> list[do.Command]:
        return (
            [do.Steer(self._chance.between(-1, 1))]
            if self._chance.below(seconds(1)) < self._presses
            else []
        )


class Student(_Enrolling):
    def __init__(self, manner: Manner, setup: Setup) -> None:
        super().__init__(manner.goes_on)
        self._manner = manner
        self._chance = Rng(setup.seed, "student")
        self._sights: deque[Sight] = deque(maxlen=manner.reaction + 1)
        self._ticks = self._arrives_at = self._due = 0
        self._hand = self._goal = (LEFT + RIGHT) // 2
        self._is_careless = False

    def play(self, sight: Sight) -> list[do.Command]:
        self._ticks += 1
        self._sights.append(sight)
        if self._ticks % GLANCE:
            return []
        if self._ticks >= self._arrives_at:
            self._aim(sight.x)
        step = (
            (self._goal - self._hand)
            * GLANCE
            // max(GLANCE, self._arrives_at - self._ticks)
        )
        self._hand += step
        return [do.Follow(self._hand)] if step else []

    def _aim(self, x: int) -> None:
        """Starts a stroke of the hand, which takes longer and misses by more the further it goes."""
        manner = self._manner
        chance = self._chance
        late = len(self._sights) - 1
        things = [
            each._replace(ticks_left=each.ticks_left - late)
            for each in self._sights[0].things
        ]
        target = self._choose(x, things)
        if target and (due := self._ticks + target.ticks_left) != self._due:
            self._due = due
            self._is_careless = chance.percent_chance(manner.careless_percent)
            if chance.percent_chance(manner.lapse_percent):
                self._arrives_at = self._ticks + chance.between(*LAPSE)
                return
        goal = target.x if target else x
        if not (self._is_careless and target):
            goal = safe_place(x, goal, [each for each in things if not each.is_wanted])
        if (far := abs(goal - self._hand)) > manner.tremor:
            error = manner.tremor + far * manner.error_percent // 100
            self._goal = goal + chance.between(0, error) - chance.between(0, error)
            self._arrives_at = self._ticks + manner.stroke * (STROKE_PIXELS + far) // (
                2 * STROKE_PIXELS
            )

    def _choose(self, x: int, things: list[Sighting]) -> Sighting | None:
        wanted = [
            each
            for each in things
            if each.is_wanted and each.ticks_left > -self._manner.dwells
        ]
        work = next((each for each in wanted if each.thing is not STAR), None)
        star = (
            wanted[0]
            if wanted and wanted[0].thing is STAR and self._manner.likes_stars
            else None
        )
        if star and abs(star.x - x) < TOP_SPEED * star.ticks_left + 60:
            spare = (
                work.ticks_left - star.ticks_left - abs(work.x - star.x) / TOP_SPEED
                if work
                else 99
            )
            return star if spare > 10 else work
        return work


def safe_place(x: int, goal: int, hazards: list[Sighting]) -> int:
    """The nearest to the goal that can be made for without passing under anything as it lands."""

    def is_safe(place: int) -> bool:
        for hazard in hazards:
            berth = BERTH + (60 if hazard.thing is FINAL else 0)
            for ticks in (hazard.ticks_left, hazard.ticks_left + DANGER_TICKS // 2):
                most = max(0, ticks - 1) * TOP_SPEED
                if abs(x + max(-most, min(most, place - x)) - hazard.x) < berth:
                    return False
        return True

    hazards = [
        each for each in hazards if -DANGER_TICKS < each.ticks_left < seconds(0.5)
    ]
    places = (
        sorted(range(LEFT, RIGHT + 1, 40), key=lambda place: abs(place - goal))
        if hazards
        else []
    )
    return next((place for place in (goal, *places) if is_safe(place)), goal)
