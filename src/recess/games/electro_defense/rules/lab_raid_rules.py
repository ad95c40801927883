"""The lab in a raid: one fresh prediction after another, with nothing saved."""

from dataclasses import replace

from recess.engine.serialization import codec
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Setup
from recess.games.electro_defense.content import raid_problems
from recess.games.electro_defense.content.puzzles import Puzzle
from recess.games.electro_defense.content.questions import SKILLS, CircuitQuestion
from recess.games.electro_defense.content.raid_problems import LEVELS, Maker
from recess.games.electro_defense.rules.lab_rules import LabRules

STEPS_PER_LEVEL = 3
MAX_STEPS = STEPS_PER_LEVEL * len(LEVELS) - 1
REVISION_PERCENT = 50
"""So many questions in 100 may be of any level that has been reached."""


class LabRaidRules(LabRules):
    """Each right prediction is a step up to harder ones, and each wrong one down."""

    has_free_bench = False
    is_endless = True

    def __init__(self, setup: Setup) -> None:
        self._rng = Rng(setup.seed, "raid predictions")
        self._steps = 0
        self._last_maker: Maker | None = None
        self._puzzle = self._deal()
        super().__init__(replace(setup, options={}))

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    def _deal(self) -> Puzzle:
        """Make the next puzzle, which is never of the same kind as the last."""
        level = self._steps // STEPS_PER_LEVEL
        lowest = 0 if self._rng.percent_chance(REVISION_PERCENT) else level
        makers = [maker for kinds in LEVELS[lowest : level + 1] for maker in kinds]
        maker = self._rng.choice([each for each in makers if each != self._last_maker])
        self._last_maker = maker
        problem = self._rng.choice(raid_problems.problems_of(maker))
        reminder = raid_problems.REMINDERS[problem.skill]
        return Puzzle(title=SKILLS[problem.skill], story=reminder, problem=problem)

    def _pose(self) -> CircuitQuestion:
        return self.puzzle.problem.shuffled_question(self._rng)

    def _go_to_next_puzzle(self) -> None:
        self._steps += 1 if self.results[-1] else -1
        self._steps = min(max(0, self._steps), MAX_STEPS)
        self._puzzle = self._deal()
        super()._go_to_next_puzzle()

    def snapshot(self) -> codec.Json:
        return [super().snapshot(), self._steps, self._rng.state]
