"""What a pupil's saved attempts add up to. It is only ever cached, so the attempts stay the only truth."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, partial
from itertools import islice

from recess.engine.i18n import N_
from recess.engine.serialization.codec import Json
from recess.learning.attempts import Attempt
from recess.learning.questions import Item
from recess.learning.ratings import Evidence, Ratings, weigh
from recess.learning.recall import TRIES_KEPT, Recall, recall_of_tries, recall_of_try
from recess.learning.tutor import PupilModel

HOUR = 3600
REVIEW_GAPS = (12 * HOUR, 60 * HOUR, 156 * HOUR)
"""Until the next day, then the third, then the seventh, whatever the time of the lesson."""
MOST_DUE = 12
FACTS_BRIEFED = 300
FACTS_SEARCHED = 1500
FACTS_FOR_MASTERY = 100
ENOUGH_ANSWERS = 8
SOLID = 850
NEARLY = 700


class MasteryLevel(Enum):
    UNKNOWN = N_("Too soon to say")
    WEAK = N_("Needs practice")
    NEARLY = N_("Getting there")
    SOLID = N_("Solid")

    @staticmethod
    def of(score: int) -> "MasteryLevel":
        return (
            MasteryLevel.SOLID
            if score >= SOLID
            else MasteryLevel.NEARLY
            if score >= NEARLY
            else MasteryLevel.WEAK
        )


@dataclass(frozen=True)
class Mastery:
    skill: str
    answers: int
    rate: Callable[[], int]

    @cached_property
    def score(self) -> int:
        """Worked out only when it is shown, since a pupil may have tried a great many skills."""
        return self.rate()

    @property
    def level(self) -> MasteryLevel:
        return (
            MasteryLevel.of(self.score)
            if self.answers >= ENOUGH_ANSWERS
            else MasteryLevel.UNKNOWN
        )


class Learner:
    def __init__(
        self,
        describe: Callable[[str, str], Item | None],
        plainest_fact: Callable[[str], str | None] = lambda fact: None,
    ) -> None:
        """`describe` finds the item for a skill and a fact, or None for one that it does not know.

        The latest tries at a fact are kept under the name that `plainest_fact` gives it, if it gives one.
        """
        self.ratings = Ratings()
        self._describe = describe
        self._plainest_fact = plainest_fact
        self._tries: dict[str, list[Recall]] = {}
        self._items: dict[tuple[str, str], Item | None] = {}
        """By skill and fact, with the most recently answered last. One that was restored is None."""
        self._reviews: dict[str, tuple[int, int]] = {}
        """When each fact is due, and on which rung."""

    def snapshot(self) -> Json:
        """All that it has learnt, as plain values. Long lists are much the quickest to read back."""
        skills = [skill for skill, _ in self._items]
        facts = [fact for _, fact in self._items]
        values = self.ratings.values
        answers = self.ratings.answers
        ratings = [
            list(values),
            list(values.values()),
            [answers[key] for key in values],
        ]
        return [skills, facts, ratings, dict(self._reviews), dict(self._tries)]

    def restore(self, memory: Json) -> None:
        skills, facts, (keys, values, answers), reviews, tries = memory
        self._items = dict.fromkeys(zip(skills, facts, strict=True))
        self.ratings.values = dict(zip(keys, values, strict=True))
        self.ratings.answers = dict(zip(keys, answers, strict=True))
        self._reviews = {fact: (due, rung) for fact, (due, rung) in reviews.items()}
        self._tries = {
            fact: list(map(Recall, latest)) for fact, latest in tries.items()
        }

    def _item(self, skill: str, fact: str) -> Item | None:
        return self._items.get((skill, fact)) or self._describe(skill, fact)

    def add_attempts(self, attempts: Iterable[Attempt], is_timed: bool = True) -> None:
        for attempt in attempts:
            item = self._item(attempt.skill or "", attempt.fact or "")
            if item and (
                evidence := weigh(attempt, item, attempt.milliseconds, is_timed)
            ):
                self._learn(evidence, attempt.at)
                self._keep_try(item.fact, recall_of_try(attempt, evidence))

    def _keep_try(self, fact: str, recall: Recall) -> None:
        if plainest := self._plainest_fact(fact):
            self._tries[plainest] = [*self._tries.get(plainest, ()), recall][
                -TRIES_KEPT:
            ]

    def _learn(self, evidence: Evidence, at: int) -> None:
        item = evidence.item
        self.ratings.learn(evidence)
        self._items.pop((item.skill, item.fact), None)
        self._items[item.skill, item.fact] = item
        if not evidence.right:
            self._reviews[item.fact] = (at + REVIEW_GAPS[0], 0)
        elif item.fact in self._reviews:
            due, rung = self._reviews[item.fact]
            if at >= due:
                del self._reviews[item.fact]
                if rung + 1 < len(REVIEW_GAPS):
                    self._reviews[item.fact] = (at + REVIEW_GAPS[rung + 1], rung + 1)

    def briefing(self, in_lesson: Callable[[str], bool], now: int) -> PupilModel:
        """Its size has a bound, however long the history."""
        facts = dict.fromkeys(fact for _skill, fact in reversed(self._items))
        wanted = list(
            islice(filter(in_lesson, islice(facts, FACTS_SEARCHED)), FACTS_BRIEFED)
        )
        keys = [key for key in self.ratings.values if key not in facts] + wanted
        reviews = sorted(
            (*self._reviews[fact], fact) for fact in wanted if fact in self._reviews
        )
        return PupilModel(
            tuple(map(self.ratings.of, keys)),
            tuple(fact for due, _rung, fact in reviews if due <= now)[:MOST_DUE],
        )

    def recall(self, plainest_fact: str) -> Recall | None:
        """What the latest tries at a fact show, or None if it has not been asked."""
        tries = self._tries.get(plainest_fact)
        return recall_of_tries(tries) if tries else None

    def masteries(self) -> list[Mastery]:
        """For each skill that has been tried, the mean expected score of its latest facts. Latest first."""
        tried: dict[str, list[str]] = {}
        for skill, fact in reversed(self._items):
            tried.setdefault(skill, []).append(fact)
        return [
            Mastery(
                skill,
                self.ratings.answers[skill],
                partial(self._mean, skill, facts[:FACTS_FOR_MASTERY]),
            )
            for skill, facts in tried.items()
        ]

    def _mean(self, skill: str, facts: list[str]) -> int:
        scores = [
            self.ratings.expect(item)
            for fact in facts
            if (item := self._item(skill, fact))
        ]
        return sum(scores) // max(1, len(scores))  # exact: integers
