"""A lesson is plain data, so that a record can hold the whole of it."""

from collections.abc import Container
from dataclasses import dataclass

from recess.core.chance import Stream
from recess.core.errors import BadInputError
from recess.games.math_apocalypse.content.forms import Form, pose
from recess.learning.question import Question

STAGES = 5
LONGEST_ANSWER = 5
LARGEST_ANSWER = int("9" * LONGEST_ANSWER)
_DRAWS = 40


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included."""

    low: int
    high: int
    step: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.low <= self.high or self.step < 1:
            raise BadInputError(f"{self.low} to {self.high} by {self.step} is no range of counting numbers")

    def draw(self, chance: Stream) -> int:
        return self.low + self.step * chance.below((self.high - self.low) // self.step + 1)


def only(number: int) -> Span:
    return Span(number, number)


@dataclass(frozen=True)
class Drill:
    """One form of question, and the numbers that fill it. `Form` says what `a`, `b` and `c` are."""

    skill: str
    form: Form
    a: Span
    b: Span
    c: Span | None = None
    either_order: bool = False
    weight: int = 1

    def draw(self, chance: Stream) -> Question:
        a, b = self.a.draw(chance), self.b.draw(chance)
        if self.either_order and chance.percent(50):
            a, b = b, a
        return pose(self.form, self.skill, a, b, self.c.draw(chance) if self.c else 0)


@dataclass(frozen=True)
class Stage:
    topic: str
    drills: tuple[Drill, ...]

    def __post_init__(self) -> None:
        if not self.drills or any(drill.weight < 1 for drill in self.drills):
            raise BadInputError("a stage needs something to ask, and weights of 1 or more")


@dataclass(frozen=True)
class Lesson:
    id: str
    stages: tuple[Stage, ...]

    def __post_init__(self) -> None:
        if len(self.stages) != STAGES:
            raise BadInputError(f"a lesson needs {STAGES} stages")

    def stage(self, number: int) -> Stage:
        """Stages count from 1. Past the last, endless play goes round the three hardest."""
        return self.stages[number - 1 if number <= STAGES else STAGES - 3 + (number - STAGES - 1) % 3]

    def ask(
        self, stage: int, chance: Stream, taken: Container[int] = (), recent: Container[str] = ()
    ) -> Question | None:
        """A question whose answer is not `taken`, and a fresh one if there is any."""
        drills = self.stage(stage).drills
        weights = [drill.weight for drill in drills]
        repeat = None
        for _ in range(_DRAWS):
            question = chance.weighted(drills, weights).draw(chance)
            if question.answer not in taken and 0 <= question.answer <= LARGEST_ANSWER:
                if question.text not in recent:
                    return question
                repeat = question
        return repeat
