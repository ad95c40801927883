"""What a pupil's saved attempts add up to. It is never stored, so the attempts stay the only truth."""

from collections.abc import Callable, Iterable
from enum import Enum
from itertools import islice
from typing import NamedTuple

from recess.i18n import N_
from recess.learning.attempts import Attempt
from recess.learning.question import Item
from recess.learning.ratings import Evidence, Ratings, weigh
from recess.learning.tutor import Briefing

HOUR = 3600
REVIEW_GAPS = (12 * HOUR, 60 * HOUR, 156 * HOUR)
"""Until the next day, then the third, then the seventh, whatever the time of the lesson."""
MOST_DUE = 12
FACTS_BRIEFED, FACTS_SEARCHED = 300, 1500
FACTS_FOR_MASTERY = 100
ENOUGH_ANSWERS = 8
SOLID, NEARLY = 850, 700


class Level(Enum):
    UNKNOWN = N_("Too soon to say")
    WEAK = N_("Needs practice")
    NEARLY = N_("Getting there")
    SOLID = N_("Solid")

    @staticmethod
    def of(score: int) -> "Level":
        return Level.SOLID if score >= SOLID else Level.NEARLY if score >= NEARLY else Level.WEAK


class Mastery(NamedTuple):
    skill: str
    score: int
    answers: int

    @property
    def level(self) -> Level:
        return Level.of(self.score) if self.answers >= ENOUGH_ANSWERS else Level.UNKNOWN


class _Review(NamedTuple):
    due: int
    rung: int


class Learner:
    def __init__(self, describe: Callable[[str, str], Item | None]) -> None:
        """`describe` finds the item for a skill and a fact, or None for one that it does not know."""
        self.ratings = Ratings()
        self._describe = describe
        self._items: dict[tuple[str, str], Item] = {}
        """The most recently answered is last."""
        self._reviews: dict[str, _Review] = {}

    def study(self, attempts: Iterable[Attempt]) -> None:
        for attempt in attempts:
            key = attempt.skill or "", attempt.fact or ""
            item = self._items.get(key) or self._describe(*key)
            if item and (evidence := weigh(attempt, item, attempt.milliseconds)):
                self._learn(evidence, attempt.at)

    def _learn(self, evidence: Evidence, at: int) -> None:
        item = evidence.item
        self.ratings.learn(evidence)
        self._items.pop((item.skill, item.fact), None)
        self._items[item.skill, item.fact] = item
        review = self._reviews.get(item.fact)
        if not evidence.right:
            self._reviews[item.fact] = _Review(at + REVIEW_GAPS[0], 0)
        elif review and at >= review.due:
            del self._reviews[item.fact]
            if (rung := review.rung + 1) < len(REVIEW_GAPS):
                self._reviews[item.fact] = _Review(at + REVIEW_GAPS[rung], rung)

    def briefing(self, in_lesson: Callable[[str], bool], now: int) -> Briefing:
        """Its size has a bound, however long the history."""
        facts = dict.fromkeys(fact for _skill, fact in reversed(self._items))
        wanted = list(islice(filter(in_lesson, islice(facts, FACTS_SEARCHED)), FACTS_BRIEFED))
        keys = [key for key in self.ratings.known if key not in facts] + wanted
        due = sorted((review, fact) for fact in wanted if (review := self._reviews.get(fact)))
        return Briefing(
            tuple(self.ratings.known[key] for key in keys),
            tuple(fact for review, fact in due if review.due <= now)[:MOST_DUE],
        )

    def level(self, items: Iterable[Item]) -> Level:
        """Of several ways to ask one thing, the weakest that has been asked."""
        scores = [self.ratings.expect(item) for item in items if item.fact in self.ratings.known]
        return Level.of(min(scores)) if scores else Level.UNKNOWN

    def masteries(self) -> list[Mastery]:
        """For each skill that has been tried, the mean expected score of its latest facts. Latest first."""
        scores: dict[str, list[int]] = {}
        for item in reversed(self._items.values()):
            if len(latest := scores.setdefault(item.skill, [])) < FACTS_FOR_MASTERY:
                latest.append(self.ratings.expect(item))
        return [
            Mastery(skill, sum(latest) // len(latest), self.ratings.known[skill].answers)  # exact: integers
            for skill, latest in scores.items()
        ]
