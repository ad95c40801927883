"""The bots: one that presses keys at random, and one with a person's limits."""

from collections import deque
from dataclasses import dataclass, replace

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.academic_onslaught.bots.observation import Observation, SeenDrop
from recess.games.academic_onslaught.content.items import FINAL, STAR
from recess.games.academic_onslaught.rules import commands
from recess.games.academic_onslaught.rules.commands import Command
from recess.games.academic_onslaught.rules.game_rules import Phase
from recess.games.academic_onslaught.rules.player import (
    CENTRE_X,
    MAX_X,
    MIN_X,
    TOP_SPEED,
    limited,
)

READING_TICKS = seconds(3)
TICKS_PER_MOVE = 3
STROKE_PIXELS = 300
MIN_LAPSE_TICKS = seconds(0.3)
MAX_LAPSE_TICKS = seconds(1)

STAR_REACH = 60
STAR_SPARE_TICKS = 10
"""A star is worth going for if it leaves this long to spare for the next catch."""

HAZARD_CLEARANCE = 95
FINAL_CLEARANCE = HAZARD_CLEARANCE + 60
HAZARD_LOOKAHEAD_TICKS = seconds(0.5)
HAZARD_LINGER_TICKS = 9
CANDIDATE_XS = range(MIN_X, MAX_X + 1, 40)


@dataclass(frozen=True)
class BotProfile:
    """How skilled a bot is, and what it cares about."""

    reaction_ticks: int
    dwell_ticks: int
    """How long it stays after a catch, before it turns to the next."""
    stroke_ticks: int
    """How long its hand takes to move `STROKE_PIXELS`."""
    error_percent: int
    """The largest error in a stroke, as a percentage of its length."""
    tremor_pixels: int
    careless_percent: int
    """How often it goes for a catch with no eye for hazards."""
    lapse_percent: int
    """How often it is slow to notice a catch."""
    likes_stars: bool = False
    goes_to_grad_school: bool = False


EXPERT = BotProfile(
    reaction_ticks=seconds(0.2),
    dwell_ticks=seconds(0.05),
    stroke_ticks=seconds(0.2),
    error_percent=12,
    tremor_pixels=20,
    careless_percent=3,
    lapse_percent=1,
    likes_stars=True,
)
PROFILES = {
    "novice": BotProfile(
        reaction_ticks=seconds(0.45),
        dwell_ticks=seconds(0.25),
        stroke_ticks=seconds(0.4),
        error_percent=30,
        tremor_pixels=50,
        careless_percent=50,
        lapse_percent=12,
    ),
    "average": BotProfile(
        reaction_ticks=seconds(0.3),
        dwell_ticks=seconds(0.15),
        stroke_ticks=seconds(0.3),
        error_percent=22,
        tremor_pixels=40,
        careless_percent=25,
        lapse_percent=6,
    ),
    "expert": EXPERT,
    "scholar": replace(EXPERT, goes_to_grad_school=True),
}


class _MenuBot:
    """Answers the menus before and after a degree. A subclass plays the semesters."""

    def __init__(self, goes_to_grad_school: bool = False) -> None:
        self._goes_to_grad_school = goes_to_grad_school
        self._ticks_waited = 0

    def act(self, seen: Observation) -> list[Command]:
        if seen.phase in (Phase.STUDYING, Phase.GRADING):
            self._ticks_waited = 0
            return self.play(seen)
        self._ticks_waited += 1
        if self._ticks_waited < READING_TICKS:
            return []
        carries_on = seen.phase is Phase.GRADUATING and self._goes_to_grad_school
        wants_to_enrol = seen.phase is Phase.ARRIVING or carries_on
        # It tries only once, because Slack or Die has no grad school.
        if wants_to_enrol and self._ticks_waited == READING_TICKS:
            return [commands.Enrol()]
        return [commands.Leave()]

    def play(self, seen: Observation) -> list[Command]:
        raise NotImplementedError


class RandomBot(_MenuBot):
    """Changes keys at random, about so many times a second."""

    def __init__(self, presses_per_second: int, setup: Setup) -> None:
        super().__init__()
        self._presses_per_second = presses_per_second
        self._rng = Rng(setup.seed, "fidget")

    def play(self, seen: Observation) -> list[Command]:
        if self._rng.below(TICKS_PER_SECOND) < self._presses_per_second:
            return [commands.Steer(self._rng.between(-1, 1))]
        return []


class StudentBot(_MenuBot):
    """Points as with a mouse. A longer stroke takes longer, and misses by more."""

    def __init__(self, profile: BotProfile, setup: Setup) -> None:
        super().__init__(profile.goes_to_grad_school)
        self._profile = profile
        self._rng = Rng(setup.seed, "student")
        self._recent: deque[Observation] = deque(maxlen=profile.reaction_ticks + 1)
        self._now = 0
        self._pointer_x = CENTRE_X
        self._stroke_to_x = CENTRE_X
        self._stroke_ends_at = 0
        self._target_lands_at = 0
        self._is_careless = False

    def play(self, seen: Observation) -> list[Command]:
        self._now += 1
        self._recent.append(seen)
        if self._now % TICKS_PER_MOVE:
            return []
        if self._now >= self._stroke_ends_at:
            self._aim(seen.head_x)
        pixels_left = self._stroke_to_x - self._pointer_x
        ticks_left = max(TICKS_PER_MOVE, self._stroke_ends_at - self._now)
        move = pixels_left * TICKS_PER_MOVE // ticks_left
        self._pointer_x += move
        return [commands.Follow(self._pointer_x)] if move else []

    def _aim(self, head_x: int) -> None:
        """Decide where to go, from what was seen one reaction time ago."""
        profile = self._profile
        drops = self._recent[0].drops_after(len(self._recent) - 1)
        target = self._choose_target(head_x, drops)
        if target and self._now + target.ticks_left != self._target_lands_at:
            self._target_lands_at = self._now + target.ticks_left
            self._is_careless = self._rng.percent_chance(profile.careless_percent)
            if self._rng.percent_chance(profile.lapse_percent):
                lapse = self._rng.between(MIN_LAPSE_TICKS, MAX_LAPSE_TICKS)
                self._stroke_ends_at = self._now + lapse
                return
        goal = target.x if target else head_x
        if not (self._is_careless and target):
            goal = nearest_safe_x(head_x, goal, drops)
        self._start_stroke(goal)

    def _start_stroke(self, goal: int) -> None:
        profile = self._profile
        length = abs(goal - self._pointer_x)
        if length <= profile.tremor_pixels:
            return
        max_error = profile.tremor_pixels + length * profile.error_percent // 100
        error = self._rng.between(0, max_error) - self._rng.between(0, max_error)
        ticks = profile.stroke_ticks * (STROKE_PIXELS + length) // (2 * STROKE_PIXELS)
        self._stroke_to_x = goal + error
        self._stroke_ends_at = self._now + ticks

    def _choose_target(self, head_x: int, drops: list[SeenDrop]) -> SeenDrop | None:
        wanted = [
            drop
            for drop in drops
            if drop.is_wanted and drop.ticks_left > -self._profile.dwell_ticks
        ]
        required = next((drop for drop in wanted if drop.item is not STAR), None)
        is_star_next = wanted and wanted[0].item is STAR
        if self._profile.likes_stars and is_star_next:
            star = wanted[0]
            return star if _has_time_for(star, head_x, required) else required
        return required


def _has_time_for(star: SeenDrop, head_x: int, required: SeenDrop | None) -> bool:
    if abs(star.x - head_x) >= TOP_SPEED * star.ticks_left + STAR_REACH:
        return False
    if not required:
        return True
    travel_ticks = abs(required.x - star.x) / TOP_SPEED
    return required.ticks_left - star.ticks_left - travel_ticks > STAR_SPARE_TICKS


def nearest_safe_x(head_x: int, goal: int, drops: list[SeenDrop]) -> int:
    """Return the place nearest a goal that can be made for without meeting a hazard."""
    hazards = [
        drop
        for drop in drops
        if not drop.is_wanted
        and -HAZARD_LINGER_TICKS < drop.ticks_left < HAZARD_LOOKAHEAD_TICKS
    ]
    if not hazards:
        return goal
    for x in (goal, *sorted(CANDIDATE_XS, key=lambda each: abs(each - goal))):
        if not any(_would_meet(hazard, head_x, x) for hazard in hazards):
            return x
    return goal


def _would_meet(hazard: SeenDrop, from_x: int, to_x: int) -> bool:
    clearance = FINAL_CLEARANCE if hazard.item is FINAL else HAZARD_CLEARANCE
    for ticks in (hazard.ticks_left, hazard.ticks_left + HAZARD_LINGER_TICKS // 2):
        x = from_x + limited(to_x - from_x, max(0, ticks - 1) * TOP_SPEED)
        if abs(x - hazard.x) < clearance:
            return True
    return False
