"""A pupil for Electro Adventure, who works each puzzle out from the screen and sometimes slips."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.content.questions import Ask
from recess.games.electro_defense.content.rigs import Rig
from recess.games.electro_defense.rules.lab_commands import (
    LabNext,
    LabPredict,
    LabThrow,
    LabVisit,
)
from recess.games.electro_defense.rules.lab_rules import LabRules

REACHING = seconds(1)
READING = seconds(4)
LONGEST_THOUGHT = seconds(12)


class LabSight(NamedTuple):
    at_bench: bool
    rig: Rig
    before: Rig | None
    asked: Ask
    """What the question's words and its buttons say."""
    predicted: bool
    thrown: bool


def look_at_lab(lab: LabRules) -> LabSight:
    problem = lab.puzzle.problem
    return LabSight(
        lab.is_at_bench,
        problem.rig,
        problem.before,
        problem.ask,
        lab.prediction is not None,
        lab.is_switch_thrown,
    )


class LabPupil:
    def __init__(
        self, percent_right: int, seconds_to_think: float, setup: Setup
    ) -> None:
        self._percent_right = percent_right
        self._thinking = min(LONGEST_THOUGHT, seconds(seconds_to_think))
        self._chance = Rng(setup.seed, "lab pupil")
        self._waited = 0

    def act(self, sight: LabSight) -> Sequence[object]:
        self._waited += 1
        if self._waited < (
            READING if sight.thrown else REACHING if sight.predicted else self._thinking
        ):
            return ()
        self._waited = 0
        if sight.at_bench:
            return [LabVisit(bench=False)]
        return [
            LabNext()
            if sight.thrown
            else LabThrow()
            if sight.predicted
            else self._predict(sight)
        ]

    def _predict(self, sight: LabSight) -> LabPredict:
        right = sight.asked.answer(sight.rig, sight.before)
        others = [
            choice
            for choice in range(len(sight.asked.choices(sight.rig)))
            if choice != right
        ]
        return LabPredict(
            right
            if self._chance.percent_chance(self._percent_right)
            else self._chance.choice(others)
        )
