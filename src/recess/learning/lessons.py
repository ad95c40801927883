"""What any game's lessons have in common, and the stars that are earned in them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from recess.engine.simulation.rng import Rng
from recess.learning.assessments import Assessment, QuestionMaker, parallel_forms
from recess.learning.questions import Question

OWN_GRADE = 0
"""The grade of a lesson that a teacher has made."""
MOST_STARS = 3
STAR_ACCURACIES = (75, 90)
STARS_TO_MOVE_ON = 2


class Lesson(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str:
        """In the player's language."""

    @property
    def grade(self) -> int: ...

    @property
    def sign(self) -> str:
        """A few characters that stand for it on the map."""

    @property
    def standards(self) -> Sequence[str]: ...

    def has(self, fact: str) -> bool: ...

    def makers(self) -> Mapping[str, Sequence[QuestionMaker]]:
        """For each skill, a maker for each stage that has it."""

    def sample(self, count: int, chance: Rng) -> Sequence[Question]:
        """Questions from its first stage to its last, with few repeats."""


def assessment_of(lesson: Lesson) -> Assessment:
    return Assessment(lesson.id, lesson.title, partial(parallel_forms, lesson.makers()))


def stars(finished: bool, accuracy: float | None) -> int:
    """One for getting to the end, and one for each mark of accuracy, as it is shown, that was reached."""
    return (
        1 + [round(accuracy or 0) >= mark for mark in STAR_ACCURACIES].count(True)
        if finished
        else 0
    )


def next_lesson(
    path: Sequence[str], current: str, earned: Mapping[str, int]
) -> str | None:
    """The first from the current one onwards that is short of two stars, or failing that, of three."""
    start = path.index(current)
    for enough in (STARS_TO_MOVE_ON, MOST_STARS):
        if found := next(
            (id for id in path[start:] if earned.get(id, 0) < enough), None
        ):
            return found
    return None
