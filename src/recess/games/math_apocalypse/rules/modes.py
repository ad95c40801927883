"""How the modes differ."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.lesson import STAGES, Lesson
from recess.games.math_apocalypse.content.questions import make_valid_problem
from recess.games.math_apocalypse.content.skills import ADD, SUBTRACT
from recess.games.math_apocalypse.rules.enemies import RED_POINTS, BirdPlan, Corner
from recess.games.math_apocalypse.rules.spawning import (
    Flock,
    Nest,
    PacedFlock,
    PatientFlock,
    ScheduledFlock,
    ScriptedFlock,
)

ADVENTURE_GOALS = (450, 1050, 1800, 2700, 3750)
PRACTICE_GOALS = (300, 600, 900, 1200, 1500)
ENDLESS_HASTE_PERCENT = 115


class Course(Enum):
    """What moves a run on, and ends it."""

    FIVE_STAGES = auto()
    STAGES_WITHOUT_END = auto()
    CLOCK = auto()
    SCRIPT = auto()


@dataclass(frozen=True)
class Variant:
    flock: Callable[[Nest], Flock]
    course: Course
    goals: tuple[int, ...] = ADVENTURE_GOALS
    has_hearts: bool = False
    overheats: bool = False
    reveals_answers: bool = False
    """With no clock to move a stuck player on, a bird shows its answer after a few misses."""

    def fitted_to(self, lesson: Lesson) -> "Variant":
        """Shortens practice of a handful of facts, so that each is asked about once a stage."""
        if self.goals != PRACTICE_GOALS or not lesson.is_list_of_facts:
            return self
        points_a_stage = min(RED_POINTS * len(lesson.drills), PRACTICE_GOALS[0])
        return replace(
            self, goals=tuple(points_a_stage * stage for stage in range(1, STAGES + 1))
        )

    def goal(self, stage: int) -> int:
        """The total of base points that clears a stage. Each beyond the fifth is as long as the fifth."""
        if stage > STAGES:
            return self.goals[-1] + (stage - STAGES) * (self.goals[-1] - self.goals[-2])
        return self.goals[stage - 1] if stage else 0

    def haste(self, stage: int) -> int:
        """The birds' speed in percent. Closer birds alone could never beat a quick player."""
        percent = 100
        if self.course is Course.STAGES_WITHOUT_END:
            for _ in range(stage - 1):
                percent = percent * ENDLESS_HASTE_PERCENT // 100
        return percent


def _tutorial_bird(
    corner: Corner, *sums: tuple[int, int], perches: bool = True
) -> BirdPlan:
    questions = tuple(
        make_valid_problem(ADD, Equation.SUM, a, b)
        if b > 0
        else make_valid_problem(SUBTRACT, Equation.DIFFERENCE, a, -b)
        for a, b in sums
    )
    return BirdPlan(corner, questions, perches)


TUTORIAL_WAVES = (
    (_tutorial_bird(Corner.TOP_LEFT, (2, 3)),),
    (
        _tutorial_bird(Corner.TOP_RIGHT, (4, 4)),
        _tutorial_bird(Corner.BOTTOM_LEFT, (10, 2)),
    ),
    (_tutorial_bird(Corner.TOP_RIGHT, (5, 1), (5, -2), (5, 5)),),
    (_tutorial_bird(Corner.TOP_LEFT, (6, 3), perches=False),),
)

MODE_RULES = {
    "adventure": Variant(PacedFlock, Course.FIVE_STAGES, has_hearts=True),
    "endless": Variant(PacedFlock, Course.STAGES_WITHOUT_END, has_hearts=True),
    "sprint": Variant(ScheduledFlock, Course.CLOCK, overheats=True),
    "practice": Variant(
        PatientFlock, Course.FIVE_STAGES, PRACTICE_GOALS, reveals_answers=True
    ),
    "tutorial": Variant(
        lambda nest: ScriptedFlock(TUTORIAL_WAVES), Course.SCRIPT, reveals_answers=True
    ),
}
