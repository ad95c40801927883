"""An Elo-style rating for each pupil and fact. It uses whole numbers alone, since rules run it too.

Scores are in thousandths, and ratings in hundredths of a logit. docs/learning.md describes the model.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.errors import check_range
from recess.learning.attempts import Attempt, Attempted, Verdict
from recess.learning.questions import Item

FULL = 1000
SLOW_SCORE = 600
SLOW_AT_PARS = 3
NEWCOMER = 440
OUT_OF_REACH = 250
EXCUSED_BY = 60
PUPIL = "pupil"

_LOGISTIC = (500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993)
"""At every half logit from 0."""


class Gain(NamedTuple):
    """How far a wholly unexpected answer moves a rating: at first, and in the end."""

    first: int
    last: int

    def after(self, answers: int) -> int:
        return self.last + (self.first - self.last) * 6 // (6 + answers)


PUPIL_GAIN = Gain(30, 4)
SKILL_GAIN = Gain(50, 8)
FAMILY_GAIN = Gain(80, 30)
FACT_GAIN = Gain(70, 40)


@dataclass(frozen=True)
class Rating:
    key: str
    value: int = 0
    answers: int = 0

    def __post_init__(self) -> None:
        check_range("answers", self.answers, 0)


class Evidence(NamedTuple):
    """What a first try at a question says about the pupil."""

    item: Item
    right: bool
    score: int
    doubtful: bool = False


def par_milliseconds(item: Item) -> int:
    return 2500 + 350 * item.effort + 1000 * item.search_seconds


def weigh(
    attempt: Attempt | Attempted, item: Item, milliseconds: int, is_timed: bool = True
) -> Evidence | None:
    """What an attempt says about the pupil, or None for a second try. Untimed work never counts time."""
    if attempt.retry:
        return None
    if (
        attempt.verdict is Verdict.UNANSWERED
    ):  # Under a clock, the time may have gone on other questions.
        return Evidence(item, False, 0, doubtful=is_timed)
    if attempt.verdict is Verdict.WRONG or attempt.suspect:
        return Evidence(item, False, 0)
    if not is_timed:
        return Evidence(item, True, FULL)
    par = par_milliseconds(item)
    lost = (
        (FULL - SLOW_SCORE) * max(0, milliseconds - par) // (par * (SLOW_AT_PARS - 1))
    )
    return Evidence(item, True, max(SLOW_SCORE, FULL - lost))


def _logistic(logit: int) -> int:
    index, rest = divmod(min(abs(logit), 50 * (len(_LOGISTIC) - 1) - 1), 50)
    score = _LOGISTIC[index] + (_LOGISTIC[index + 1] - _LOGISTIC[index]) * rest // 50
    return score if logit >= 0 else FULL - score


def _gains(item: Item) -> list[tuple[str, Gain]]:
    families = [(family, FAMILY_GAIN) for family in item.families]
    return [
        (PUPIL, PUPIL_GAIN),
        (item.skill, SKILL_GAIN),
        (item.size, SKILL_GAIN),
        *families,
        (item.fact, FACT_GAIN),
    ]


class Ratings:
    def __init__(self, known: Iterable[Rating] = ()) -> None:
        ratings = list(known)
        # Plain numbers, since a long history has tens of thousands to restore.
        self.values = {rating.key: rating.value for rating in ratings}
        self.answers = {rating.key: rating.answers for rating in ratings}

    def of(self, key: str) -> Rating:
        return Rating(key, self.values[key], self.answers[key])

    def value(self, key: str) -> int:
        return self.values.get(key, 0)

    def logit(self, item: Item) -> int:
        total = NEWCOMER - math.isqrt(6400 * item.effort)
        for key, _gain in _gains(item):
            total += self.value(key)
        return total

    def expect(self, item: Item) -> int:
        """The score that a first try is expected to earn."""
        return _logistic(self.logit(item))

    def is_weak_spot(self, item: Item, depth: int) -> bool:
        """Whether one of its families is this far below the pupil's other work, yet it is within reach."""
        weak = any(
            family in self.values and self.value(family) <= -depth
            for family in item.families
        )
        return weak and self.expect(item) >= OUT_OF_REACH

    def learn(self, evidence: Evidence) -> None:
        surprise = (evidence.score - self.expect(evidence.item)) // (
            2 if evidence.doubtful else 1
        )
        # A try at 2 × 7 says little about the twos, when the sevens are already known to be weak.
        values = {key: self.value(key) for key in evidence.item.families}
        excused = [
            key
            for key, value in values.items()
            if value > min(values.values()) + EXCUSED_BY
        ]
        for key, gain in _gains(evidence.item):
            answers = self.answers.get(key, 0)
            change = (
                surprise * gain.after(answers) // (3 if key in excused else 1)
                + FULL // 2
            ) // FULL
            self.values[key] = self.value(key) + change
            self.answers[key] = answers + 1
