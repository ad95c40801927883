"""Elo-style ratings, which predict how a pupil will do on a question.

Rules run this code, so it uses whole numbers alone. Scores are in thousandths, and
ratings are in hundredths of a logit. See docs/developers/pupil-model.md.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.errors import check_range
from recess.learning.attempts import Attempt, Attempted, Verdict
from recess.learning.questions import Item

FULL_SCORE = 1000
"""The score of a quick, right answer."""
SLOWEST_SCORE = 600
SLOWEST_AT_PARS = 3
"""A right answer that takes this many times par, or longer, gets `SLOWEST_SCORE`."""
PAR_BASE_MILLISECONDS = 2500
PAR_MILLISECONDS_PER_EFFORT = 350

NEW_PUPIL_LOGIT = 440
"""The logit of a question that takes no effort, for a pupil with no ratings yet."""
LOGIT_PER_ROOT_EFFORT = 80
MIN_REACHABLE_SCORE = 250
PUPIL_KEY = "pupil"
"""The key of the rating that every question shares."""

RATE_HALFWAY_ANSWERS = 6
DOUBTFUL_DIVISOR = 2
STRONGER_FAMILY_MARGIN = 60
STRONGER_FAMILY_DIVISOR = 3

_LOGISTIC = (500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993)
"""The logistic function, at every half logit from 0."""
_LOGISTIC_STEP = 50
_MAX_LOGIT = _LOGISTIC_STEP * (len(_LOGISTIC) - 1) - 1


class LearningRate(NamedTuple):
    """How far a wholly unexpected answer moves a rating, at first and in the end."""

    first: int
    last: int

    def after(self, answers: int) -> int:
        """Return the rate for a rating that rests on so many answers."""
        halfway = RATE_HALFWAY_ANSWERS
        return self.last + (self.first - self.last) * halfway // (halfway + answers)


PUPIL_RATE = LearningRate(first=30, last=4)
SKILL_RATE = LearningRate(first=50, last=8)
SIZE_RATE = LearningRate(first=50, last=8)
FAMILY_RATE = LearningRate(first=80, last=30)
FACT_RATE = LearningRate(first=70, last=40)


@dataclass(frozen=True)
class Rating:
    """One rating, as it is stored in a run's setup."""

    key: str
    """What is rated: the pupil, or a skill, size, family or fact."""
    value: int = 0
    answers: int = 0

    def __post_init__(self) -> None:
        check_range("answers", self.answers, 0)


class Evidence(NamedTuple):
    """What a first try at a question says about the pupil."""

    item: Item
    is_right: bool
    score: int
    is_doubtful: bool = False
    """Whether the pupil may not really have tried, so that it counts for less."""


def par_milliseconds(item: Item) -> int:
    """Return the time within which a right answer earns the full score."""
    thinking = PAR_MILLISECONDS_PER_EFFORT * item.effort
    return PAR_BASE_MILLISECONDS + thinking + 1000 * item.search_seconds


def evidence_from(
    attempt: Attempt | Attempted, item: Item, milliseconds: int, is_timed: bool = True
) -> Evidence | None:
    """Score an attempt, or return None for a second try. Untimed work is never slow."""
    if attempt.retry:
        return None
    if attempt.verdict is Verdict.UNANSWERED:
        # Under a clock, the time may have gone on other questions.
        return Evidence(item, is_right=False, score=0, is_doubtful=is_timed)
    if attempt.verdict is Verdict.WRONG or attempt.suspect:
        return Evidence(item, is_right=False, score=0)
    score = _score_for_time(item, milliseconds) if is_timed else FULL_SCORE
    return Evidence(item, is_right=True, score=score)


def _score_for_time(item: Item, milliseconds: int) -> int:
    par = par_milliseconds(item)
    over_par = max(0, milliseconds - par)
    lost = (FULL_SCORE - SLOWEST_SCORE) * over_par // (par * (SLOWEST_AT_PARS - 1))
    return max(SLOWEST_SCORE, FULL_SCORE - lost)


def _logistic(logit: int) -> int:
    """Turn a logit into a score, by interpolating in the table."""
    index, rest = divmod(min(abs(logit), _MAX_LOGIT), _LOGISTIC_STEP)
    rise = _LOGISTIC[index + 1] - _LOGISTIC[index]
    score = _LOGISTIC[index] + rise * rest // _LOGISTIC_STEP
    return score if logit >= 0 else FULL_SCORE - score


def _keys_and_rates(item: Item) -> list[tuple[str, LearningRate]]:
    """Return the key of each rating that bears on an item, with its learning rate."""
    families = [(family, FAMILY_RATE) for family in item.families]
    return [
        (PUPIL_KEY, PUPIL_RATE),
        (item.skill, SKILL_RATE),
        (item.size, SIZE_RATE),
        *families,
        (item.fact, FACT_RATE),
    ]


class Ratings:
    """All of one pupil's ratings. One that has never been updated is 0."""

    def __init__(self, known: Iterable[Rating] = ()) -> None:
        ratings = list(known)
        # They are kept as plain numbers, because a long history has tens of thousands
        # to restore.
        self.values = {rating.key: rating.value for rating in ratings}
        self.answers = {rating.key: rating.answers for rating in ratings}

    def rating(self, key: str) -> Rating:
        return Rating(key, self.values[key], self.answers[key])

    def value(self, key: str) -> int:
        return self.values.get(key, 0)

    def logit(self, item: Item) -> int:
        """Return how easy an item is for this pupil. At 0, half marks are expected."""
        weight = LOGIT_PER_ROOT_EFFORT
        total = NEW_PUPIL_LOGIT - math.isqrt(weight * weight * item.effort)
        for key, _rate in _keys_and_rates(item):
            total += self.value(key)
        return total

    def expected_score(self, item: Item) -> int:
        """Return the score that a first try is expected to earn."""
        return _logistic(self.logit(item))

    def is_weak_spot(self, item: Item, depth: int) -> bool:
        """Whether an item is within reach, but has a family rated this far below 0."""
        has_weak_family = any(
            family in self.values and self.values[family] <= -depth
            for family in item.families
        )
        return has_weak_family and self.expected_score(item) >= MIN_REACHABLE_SCORE

    def update(self, evidence: Evidence) -> None:
        """Move each rating that bears on an item, by how surprising its score was."""
        surprise = evidence.score - self.expected_score(evidence.item)
        if evidence.is_doubtful:
            surprise //= DOUBTFUL_DIVISOR
        stronger_families = self._stronger_families(evidence.item)
        for key, rate in _keys_and_rates(evidence.item):
            answers = self.answers.get(key, 0)
            change = surprise * rate.after(answers)
            if key in stronger_families:
                change //= STRONGER_FAMILY_DIVISOR
            rounded_change = (change + FULL_SCORE // 2) // FULL_SCORE
            self.values[key] = self.value(key) + rounded_change
            self.answers[key] = answers + 1

    def _stronger_families(self, item: Item) -> list[str]:
        """Return the families of an item that are rated well above its weakest.

        A try at 2 × 7 says little about the twos, if the sevens are known to be weak.
        """
        weakest = min(map(self.value, item.families), default=0)
        return [
            family
            for family in item.families
            if self.value(family) > weakest + STRONGER_FAMILY_MARGIN
        ]
