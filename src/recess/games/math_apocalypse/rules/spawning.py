"""Spawners decide when birds come. Each mode has one.

The usual one is in `pacing`, and the sprint's in `sprint`. The tutorial's waves are in
`tutorial`.
"""

from collections.abc import Sequence
from typing import Protocol

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import (
    Bird,
    BirdPlan,
)
from recess.games.math_apocalypse.rules.planning import BirdPlanner
from recess.games.math_apocalypse.rules.player import Pace
from recess.games.math_apocalypse.rules.room import free_corners
from recess.games.math_apocalypse.rules.scoring import Combo
from recess.games.math_apocalypse.rules.storm import Storm
from recess.learning.answers import Answer

REFILL_TICKS = seconds(0.45)
"""The wait before an empty sky is refilled, and between one bird and the next."""
REST_TICKS = seconds(1)
"""The wait after the sky empties, in the modes that have no clock."""


class SpawnState(Protocol):
    """What a spawner may know of the rules."""

    tick: int
    stage: int
    base_points: int
    birds: list[Bird]
    combo: Combo
    pace: Pace
    storm: Storm
    last_departure_tick: int

    @property
    def lesson_stage(self) -> int: ...


class Spawner(Protocol):
    """Decides which birds enter the sky."""

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        """Return the birds that enter at this tick."""


class PracticeSpawner:
    """Sends one bird at a time, which perches until it is answered."""

    def __init__(self, planner: BirdPlanner) -> None:
        self._planner = planner

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        if not _has_been_empty(state, REST_TICKS):
            return ()
        plan = self._planner.plan(state.stage, taken_answers=(), perches=True)
        if plan is None:
            return ()
        return (self._planner.place(plan, free_corners(plan.carrier, birds=())),)


class ScriptedSpawner:
    """Sends fixed waves of birds, each when the one before has gone."""

    def __init__(self, waves: Sequence[Sequence[BirdPlan]]) -> None:
        self._waves = waves
        self.waves_sent = 0

    def release(self, state: SpawnState) -> Sequence[BirdPlan]:
        is_finished = self.waves_sent == len(self._waves)
        if is_finished or not _has_been_empty(state, REST_TICKS):
            return ()
        self.waves_sent += 1
        return self._waves[self.waves_sent - 1]

    def progress(self, state: SpawnState) -> float:
        """Return the share of the waves that have been cleared."""
        cleared = self.waves_sent - 1 if state.birds else self.waves_sent
        return cleared / len(self._waves)


def pending_answers(state: SpawnState) -> list[Answer]:
    """Return the answer to every question in the sky, shown or not, and every fib."""
    answers = [question.answer for bird in state.birds for question in bird.questions]
    fibs = [bird.claim for bird in state.birds if bird.claim and not bird.is_honest]
    return answers + fibs


def _has_been_empty(state: SpawnState, ticks: int) -> bool:
    return not state.birds and state.tick >= state.last_departure_tick + ticks
