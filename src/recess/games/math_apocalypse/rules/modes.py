"""How the modes differ."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from recess.games.math_apocalypse.content.lesson import STAGE_COUNT
from recess.games.math_apocalypse.content.own_lessons.set_lesson import AnyLesson
from recess.games.math_apocalypse.rules.pacing import PacedSpawner
from recess.games.math_apocalypse.rules.planning import BirdPlanner
from recess.games.math_apocalypse.rules.scoring import RED_POINTS
from recess.games.math_apocalypse.rules.spawning import (
    PracticeSpawner,
    ScriptedSpawner,
    Spawner,
)
from recess.games.math_apocalypse.rules.sprint import QueueSpawner, SprintSpawner
from recess.games.math_apocalypse.rules.tutorial import TUTORIAL_WAVES

ADVENTURE_GOALS = (450, 1050, 1800, 2700, 3750)
PRACTICE_GOALS = (300, 600, 900, 1200, 1500)
ENDLESS_SPEED_UP_PERCENT = 115


class Progression(Enum):
    """What moves a run on, and ends it."""

    FIVE_STAGES = auto()
    """Points clear each stage, and clearing the fifth wins."""
    ENDLESS = auto()
    """Points clear each stage, and there is always another."""
    CLOCK = auto()
    """Time changes the stage, and ends the run."""
    SCRIPT = auto()
    """Clearing the last wave wins."""
    RAID = auto()
    """The class's raid changes the stage, and nothing in the run ends it."""


@dataclass(frozen=True)
class ModeRules:
    """The rules that differ from one mode to another."""

    make_spawner: Callable[[BirdPlanner], Spawner]
    progression: Progression
    goals: tuple[int, ...] = ADVENTURE_GOALS
    """The total of base points that clears each stage."""
    has_hearts: bool = False
    has_king: bool = False
    """Whether the last stage is won by beating the Storm King, and not by points."""
    reveals_answers: bool = False
    """Whether misses reveal the answer, since no clock will move a stuck player on.

    In the other modes, a burst of misses overheats the staff.
    """
    naming_chance: float = 0.7
    """How likely a miss must be to have been for a question, to count against it."""

    @property
    def pauses_between_stages(self) -> bool:
        return self.progression in (Progression.FIVE_STAGES, Progression.ENDLESS)

    def fitted_to(self, lesson: AnyLesson) -> "ModeRules":
        """Return the rules as they must be for a lesson.

        The practice of a few facts is short, so that each is asked about once a stage.
        """
        if self.progression is Progression.CLOCK and not lesson.has_only_labels:
            return replace(self, make_spawner=QueueSpawner)
        if self.goals != PRACTICE_GOALS or not lesson.listed_fact_count:
            return self
        stage_points = min(RED_POINTS * lesson.listed_fact_count, PRACTICE_GOALS[0])
        goals = tuple(stage_points * stage for stage in range(1, STAGE_COUNT + 1))
        return replace(self, goals=goals)

    def goal(self, stage: int) -> int:
        """Return the total of base points that clears a stage.

        Every stage after the fifth is as long as the fifth.
        """
        if stage > STAGE_COUNT:
            last_stage_points = self.goals[-1] - self.goals[-2]
            return self.goals[-1] + (stage - STAGE_COUNT) * last_stage_points
        return self.goals[stage - 1] if stage else 0

    def speed_percent(self, stage: int) -> int:
        """Return the birds' speed in a stage.

        Endless play speeds them up, since shorter gaps never beat a quick player.
        """
        percent = 100
        if self.progression is Progression.ENDLESS:
            for _ in range(stage - 1):
                percent = percent * ENDLESS_SPEED_UP_PERCENT // 100
        return percent


MODE_RULES = {
    "adventure": ModeRules(
        make_spawner=PacedSpawner,
        progression=Progression.FIVE_STAGES,
        has_hearts=True,
        has_king=True,
    ),
    "endless": ModeRules(
        make_spawner=PacedSpawner,
        progression=Progression.ENDLESS,
        has_hearts=True,
    ),
    "sprint": ModeRules(
        make_spawner=SprintSpawner,
        progression=Progression.CLOCK,
        # In its crowded sky few misses are certain, so the rest must be likelier.
        naming_chance=0.77,
    ),
    "raid": ModeRules(
        make_spawner=partial(PacedSpawner, is_raid=True),
        progression=Progression.RAID,
        has_hearts=True,
    ),
    "practice": ModeRules(
        make_spawner=PracticeSpawner,
        progression=Progression.FIVE_STAGES,
        goals=PRACTICE_GOALS,
        reveals_answers=True,
    ),
    "tutorial": ModeRules(
        make_spawner=lambda planner: ScriptedSpawner(TUTORIAL_WAVES),
        progression=Progression.SCRIPT,
        reveals_answers=True,
    ),
}
