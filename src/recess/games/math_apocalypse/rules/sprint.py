"""The sprint: a contest of three minutes, in which everyone meets the same birds."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.simulation.geometry import lerp
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH, BirdPlan, Corner
from recess.games.math_apocalypse.rules.planning import BirdPlanner, is_taken
from recess.games.math_apocalypse.rules.room import free_corners
from recess.games.math_apocalypse.rules.spawning import (
    REFILL_TICKS,
    SpawnState,
    pending_answers,
)

SPRINT_TICKS = seconds(180)
LAST_SPAWN_TICK = SPRINT_TICKS - seconds(3)
FIRST_GAP_TICKS = seconds(4.5)
LAST_GAP_TICKS = seconds(3)

LANE_SPACING = LANE_LENGTH // 2
"""Two birds in one lane stay this far apart, which is more than a label's width."""
WIDE_LANE_SPACING = LANE_LENGTH * 3 // 4

QUEUE_LENGTH = 30
"""The birds that are ready for each stage, which is more than anyone can answer."""
MAX_QUEUED_BIRDS_IN_SKY = 2


class _FlyingBird(NamedTuple):
    """A scheduled bird, and how far from the tower it would be at some tick."""

    plan: BirdPlan
    distance: int


class SprintSpawner:
    """Schedules every bird from the seed before play, as if none would be downed.

    A lesson with few answers would leave the schedule nearly empty. An answer is then
    repeated, and that bird comes only if the earlier one has gone.
    """

    def __init__(self, planner: BirdPlanner) -> None:
        self.schedule: dict[int, BirdPlan] = {}
        """The birds, by the tick at which each is due."""
        self._fill_schedule(planner)

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        plan = self.schedule.get(state.tick)
        if plan is None:
            return ()
        pending = pending_answers(state)
        if any(is_taken(answer, pending) for answer in plan.answers):
            return ()
        return (plan,)

    def _fill_schedule(self, planner: BirdPlanner) -> None:
        tick = REFILL_TICKS
        waiting = None
        while tick <= LAST_SPAWN_TICK:
            flying = self._flying_at(tick)
            if waiting is None:
                stage = sprint_stage(tick)
                taken = [answer for bird in flying for answer in bird.plan.answers]
                waiting = planner.plan(stage, taken) or planner.plan(stage, ())
            corners = _free_corners(waiting, flying) if waiting else []
            if waiting and corners:
                self.schedule[tick] = planner.place(waiting, corners)
                tick += _gap_ticks(tick) * waiting.time_percent // 100
                waiting = None
            else:
                tick += REFILL_TICKS

    def _flying_at(self, tick: int) -> list[_FlyingBird]:
        flying = []
        for spawn_tick, plan in self.schedule.items():
            distance = LANE_LENGTH - (tick - spawn_tick) * plan.speed()
            if distance > 0:
                flying.append(_FlyingBird(plan, distance))
        return flying


class QueueSpawner:
    """Sends a sprint's birds in one order, each as soon as the sky has room for it.

    This is for pictures and banners, which leave too little room for a schedule. Each
    stage has its own queue, so everyone starts every stage with the same bird.
    """

    def __init__(self, planner: BirdPlanner) -> None:
        self._planner = planner
        self._last_spawn_tick = 0
        self._queues = {
            stage: _plan_queue(planner, stage) for stage in range(1, STAGE_COUNT + 1)
        }

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        queue = self._queues[state.stage]
        ready_tick = (
            max(self._last_spawn_tick, state.last_departure_tick) + REFILL_TICKS
        )
        is_crowded = len(state.birds) >= MAX_QUEUED_BIRDS_IN_SKY
        if not queue or is_crowded or not ready_tick <= state.tick <= LAST_SPAWN_TICK:
            return ()
        corners = free_corners(queue[0].carrier, state.birds)
        pending = pending_answers(state)
        if not corners or any(is_taken(each, pending) for each in queue[0].answers):
            return ()
        self._last_spawn_tick = state.tick
        return (self._planner.place(queue.pop(0), corners),)


def _plan_queue(planner: BirdPlanner, stage: int) -> list[BirdPlan]:
    plans = (planner.plan(stage, taken_answers=()) for _ in range(QUEUE_LENGTH))
    return [plan for plan in plans if plan]


def sprint_stage(tick: int) -> int:
    """Return the stage at a tick. The stages share the sprint's time equally."""
    return min(STAGE_COUNT, 1 + tick * STAGE_COUNT // SPRINT_TICKS)


def _gap_ticks(tick: int) -> int:
    return round(lerp(FIRST_GAP_TICKS, LAST_GAP_TICKS, tick / SPRINT_TICKS))


def _free_corners(plan: BirdPlan, flying: Sequence[_FlyingBird]) -> list[Corner]:
    blocked = [bird.plan.corner for bird in flying if not _can_follow(plan, bird)]
    return [corner for corner in Corner if corner not in blocked]


def _can_follow(plan: BirdPlan, leader: _FlyingBird) -> bool:
    """Whether a bird that set off now would stay well behind one in the same lane."""
    is_wide = Carrier.WIDE_LABEL in (plan.carrier, leader.plan.carrier)
    spacing = WIDE_LANE_SPACING if is_wide else LANE_SPACING
    flown_when_leader_arrives = leader.distance * plan.speed() // leader.plan.speed()
    return max(leader.distance, flown_when_leader_arrives) <= LANE_LENGTH - spacing
