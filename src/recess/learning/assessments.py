"""Before and after tests: two parallel forms made from a seed, and what changed between them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.learning.attempts import Attempt, Verdict
from recess.learning.questions import Question

LEAST_QUESTIONS = 20
POOL = 24

QuestionMaker = Callable[[Rng], Question]


class Sitting(StrEnum):
    BEFORE = "before"
    AFTER = "after"


Forms = dict[Sitting, list[Question]]


class Assessment(NamedTuple):
    id: str
    title: str
    forms: Callable[[str], Forms]
    """From a seed."""


def parallel_forms(makers: Mapping[str, Sequence[QuestionMaker]], seed: str) -> Forms:
    """`makers` has each skill's stages, from easy to hard. Skills get equal shares.

    The forms' nth questions are of one skill and stage, and as alike as could be found. The harder of the
    two goes to the form that is so far the easier. A fact is used again only where there are few.
    """
    chance = Rng(seed, "tests")
    share = -(-LEAST_QUESTIONS // len(makers))
    uses: Counter[str] = Counter()
    forms: Forms = {sitting: [] for sitting in Sitting}
    lead = 0
    for place in range(share):
        for stages in makers.values():
            start = place * len(stages) // share
            end = (place + 1) * len(stages) // share
            make = stages[chance.between(start, max(start, end - 1))]
            pair = _pair([make(chance) for _ in range(POOL)], uses)
            before, after = (
                pair
                if lead > 0 or (lead == 0 and chance.percent_chance(50))
                else pair[::-1]
            )
            if before in forms[Sitting.BEFORE] or after in forms[Sitting.AFTER]:
                before, after = after, before
            lead += before.item.effort - after.item.effort
            forms[Sitting.BEFORE].append(before)
            forms[Sitting.AFTER].append(after)
    return forms


def _pair(pool: list[Question], uses: Counter[str]) -> list[Question]:
    """The easier comes first."""
    first = min(pool, key=lambda each: uses[each.item.fact])
    uses[first.item.fact] += 1

    def unfitness(each: Question) -> tuple[bool, int]:
        unlikeness = abs(each.item.effort - first.item.effort) + 4 * (
            each.item.kind != first.item.kind
        )
        return each.item == first.item, unlikeness + 3 * uses[each.item.fact]

    second = min(pool, key=unfitness)
    uses[second.item.fact] += 1
    return sorted((first, second), key=lambda each: each.item.effort)


class Marks(NamedTuple):
    right: int
    asked: int
    milliseconds: int

    @staticmethod
    def of(attempts: Sequence[Attempt]) -> "Marks":
        right = [attempt.verdict for attempt in attempts].count(Verdict.RIGHT)
        return Marks(
            right, len(attempts), sum(each.milliseconds for each in attempts)
        )  # exact: integers

    @property
    def accuracy(self) -> float | None:
        """In percent. A question that was passed over counts as wrong."""
        return 100 * self.right / self.asked if self.asked else None

    @property
    def seconds(self) -> float | None:
        """For each question."""
        return self.milliseconds / self.asked / 1000 if self.asked else None


class Comparison(NamedTuple):
    skill: str | None
    """None for the whole test."""
    before: Marks
    after: Marks

    @property
    def gain(self) -> int | None:
        """In percentage points, between the two accuracies as they are shown."""
        before = self.before.accuracy
        after = self.after.accuracy
        return None if before is None or after is None else round(after) - round(before)


def compare(before: Sequence[Attempt], after: Sequence[Attempt]) -> list[Comparison]:
    """The whole test first, and then each skill."""
    skills = dict.fromkeys([None, *(attempt.skill for attempt in (*before, *after))])
    return [
        Comparison(
            skill,
            *(
                Marks.of([a for a in form if skill in (None, a.skill)])
                for form in (before, after)
            ),
        )
        for skill in skills
    ]
