"""The sprint: a contest of three minutes, in which everyone meets the same birds."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.simulation.geometry import lerp
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH, BirdPlan, Corner
from recess.games.math_apocalypse.rules.spawning import (
    REFILL_TICKS,
    BirdPlanner,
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
        if any(answer in pending for answer in plan.answers):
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
    is_wide = plan.is_wide or leader.plan.is_wide
    spacing = WIDE_LANE_SPACING if is_wide else LANE_SPACING
    flown_when_leader_arrives = leader.distance * plan.speed() // leader.plan.speed()
    return max(leader.distance, flown_when_leader_arrives) <= LANE_LENGTH - spacing
