"""The spawner that keeps the sky full, at the player's own pace."""

from collections.abc import Sequence
from dataclasses import replace

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind, BirdPlan
from recess.games.math_apocalypse.rules.planning import BirdPlanner
from recess.games.math_apocalypse.rules.player import Allowance
from recess.games.math_apocalypse.rules.room import free_corners, free_sides
from recess.games.math_apocalypse.rules.spawning import (
    REFILL_TICKS,
    SpawnState,
    pending_answers,
)

MAX_PENDING_ANSWERS = 4
TOP_UP_TICKS = seconds(0.8)
"""The wait before a bird is replaced, in which the player turns to one that is left."""
MIN_TOP_UP_TICKS = seconds(0.3)
POINTS_TO_CUT_A_TICK = 250
TICKS_CUT_PER_DOUBLING = 3
USUAL_BIRD_COUNT = 2
DOUBLINGS_FOR_AN_EXTRA_BIRD = 2

QUEUE_ALLOWANCE = Allowance(spare_ticks=seconds(8), pace_percent=150)
"""The least time that a bird gives, for its questions and all those before them."""


class PacedSpawner:
    """Keeps two or three birds in the sky, besides any that an attack sends.

    They come with their questions sealed, and `scrolls` says when each one opens.
    """

    def __init__(self, planner: BirdPlanner, is_raid: bool = False) -> None:
        """A raid expects a steady pace, so it has no pairs and never quickens."""
        self._planner = planner
        self._is_raid = is_raid
        self._ready_tick = 0
        """No bird comes before this, so that they enter one by one."""
        self._waiting: list[BirdPlan] = []
        """The next bird or pair, while there is no room. Others do not overtake it."""

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        if state.tick < self._ready_tick or not self._is_due(state):
            return ()
        self._ready_tick = state.tick + REFILL_TICKS
        self._waiting = self._next_plans(state)
        plans = self._placed(self._waiting, state)
        if not plans:
            return ()
        self._waiting = []
        if state.storm.has_birds_to_come:
            plans = [state.storm.enlist(plans[0], state.pace)]
        return [_sealed(plan, state) for plan in plans]

    def _is_due(self, state: SpawnState) -> bool:
        wait_ticks = self._top_up_ticks(state) if state.birds else REFILL_TICKS
        if state.tick < state.last_departure_tick + wait_ticks:
            return False
        if state.storm.is_cloud_to_come:
            # A player who has two answers in mind would never read the cloud in time.
            return not any(bird.partner and not bird.is_sealed for bird in state.birds)
        if state.storm.has_birds_to_come:
            return True
        if len(state.birds) >= _wanted_count(state):
            return False
        questions = sum(len(bird.questions) for bird in state.birds)  # exact: integers
        return questions < MAX_PENDING_ANSWERS

    def _top_up_ticks(self, state: SpawnState) -> int:
        """Return a wait that shortens as the score and the multiplier rise."""
        if self._is_raid:
            return TOP_UP_TICKS
        cut_ticks = state.base_points // POINTS_TO_CUT_A_TICK
        cut_ticks += TICKS_CUT_PER_DOUBLING * state.combo.doublings
        return max(MIN_TOP_UP_TICKS, TOP_UP_TICKS - cut_ticks)

    def _next_plans(self, state: SpawnState) -> list[BirdPlan]:
        """Return the bird or pair that is next, unless the lesson has none to spare."""
        stage = state.lesson_stage
        taken = pending_answers(state)
        if state.storm.has_birds_to_come:
            if self._waiting and self._waiting[0].kind is BirdKind.RED:
                return self._waiting
            plan = self._planner.plan_red(stage, taken)
            return [plan] if plan else []
        if self._waiting:
            return self._waiting
        plan = self._planner.plan(stage, taken)
        if plan and not (self._is_raid or _has_a_pair(state)):
            return self._planner.pair_up(plan, stage, taken)
        return [plan] if plan else []

    def _placed(self, plans: list[BirdPlan], state: SpawnState) -> list[BirdPlan]:
        """Give a bird or a pair its lanes. The result is empty if there is no room."""
        match plans:
            case [plan] if corners := free_corners(plan.carrier, state.birds):
                return [self._planner.place(plan, corners)]
            case [_, _] if sides := free_sides(state.birds):
                return self._planner.place_pair(plans, sides)
        return []


def _has_a_pair(state: SpawnState) -> bool:
    return any(bird.partner for bird in state.birds)


def _wanted_count(state: SpawnState) -> int:
    """Return how many birds the sky should have, however quickly they are downed."""
    is_on_a_streak = state.combo.doublings >= DOUBLINGS_FOR_AN_EXTRA_BIRD
    return USUAL_BIRD_COUNT + is_on_a_streak


def time_percent_of(birds: Sequence[Bird]) -> int:
    """Return the time allowed for these birds' questions. An ordinary one gets 100."""
    questions = [question for bird in birds for question in bird.questions]
    return sum(question.time_percent for question in questions)  # exact: integers


def _sealed(plan: BirdPlan, state: SpawnState) -> BirdPlan:
    """Seal a bird's scroll, for as long as those before it may well take."""
    if plan.kind is BirdKind.CLOUD:
        return plan
    ticks = state.pace.ticks_for(time_percent_of(state.birds), QUEUE_ALLOWANCE)
    return replace(plan, sealed_ticks=ticks)
