"""An attempt is one answer, or one question that went unanswered."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from recess.engine.errors import check_range
from recess.engine.serialization.formats import LAST_DATE
from recess.learning.questions import Question


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNANSWERED = "unanswered"


@dataclass(frozen=True)
class Attempted:
    """The event by which any game's rules report an attempt."""

    verdict: Verdict
    question: Question
    given: str | None
    ticks: int
    attributed: bool = True
    """False when the player may have meant another question. This one is then only the likeliest."""
    retry: bool = False
    """The question has been got wrong already."""
    suspect: bool = False
    """It comes straight after an unattributed miss, for which this question was the likeliest."""


@dataclass(frozen=True)
class ThinkingTimeSpent:
    """The event for time spent looking for an answer that never came. It counts towards the round's pace."""

    ticks: int


@dataclass(frozen=True)
class Resumed:
    """The first event of a game that was carried on, with the attempts that were made before it was saved.

    A saved game keeps only how each went, and not what was given or how long it took."""

    attempted: tuple[Attempted, ...]


@dataclass(frozen=True)
class Attempt:
    """An attempt as it is stored. An unattributed one names no question and no skill."""

    id: str
    at: int
    verdict: Verdict
    milliseconds: int
    given: str | None
    question: str | None = None
    answer: str | None = None
    skill: str | None = None
    fact: str | None = None
    retry: bool = False
    suspect: bool = False

    def __post_init__(self) -> None:
        check_range("at", self.at, 0, LAST_DATE)
        check_range("milliseconds", self.milliseconds, 0)

    @staticmethod
    def of(event: Attempted, id: str, at: int, milliseconds: int) -> "Attempt":
        attempt = Attempt(id, at, event.verdict, milliseconds, event.given)
        if not event.attributed:
            return attempt
        return replace(attempt, retry=event.retry, suspect=event.suspect).about(
            event.question
        )

    def about(self, asked: Question) -> "Attempt":
        return replace(
            self,
            question=asked.text,
            answer=asked.written(asked.answer),
            skill=asked.item.skill,
            fact=asked.item.fact,
        )


@dataclass(frozen=True)
class Tally:
    right: int = 0
    wrong: int = 0
    unanswered: int = 0
    milliseconds: int = 0
    """Spent on answers, right and wrong."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            check_range(name, value, 0)

    @staticmethod
    def of(attempts: Sequence[Attempt]) -> "Tally":
        verdicts = [attempt.verdict for attempt in attempts]
        return Tally(
            right=verdicts.count(Verdict.RIGHT),
            wrong=verdicts.count(Verdict.WRONG),
            unanswered=verdicts.count(Verdict.UNANSWERED),
            milliseconds=sum(
                a.milliseconds for a in attempts if a.given is not None
            ),  # exact: integers
        )

    @property
    def accuracy(self) -> float | None:
        """The percentage of answers given that were right."""
        return (
            100 * self.right / (self.right + self.wrong)
            if self.right + self.wrong > 0
            else None
        )

    @property
    def seconds_per_answer(self) -> float | None:
        """For each right answer, counting the wrong ones on the way to it."""
        return self.milliseconds / self.right / 1000 if self.right > 0 else None


def mistakes(events: Iterable[Attempted]) -> list[Attempted]:
    """One entry for each question that went badly, in order. A sure wrong answer is the one to show."""
    shown: dict[str, Attempted] = {}
    for event in events:
        if event.verdict is not Verdict.RIGHT:
            earlier = shown.setdefault(event.question.text, event)
            if not earlier.attributed and event.attributed:
                shown[event.question.text] = event
    return list(shown.values())
