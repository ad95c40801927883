"""How well a pupil recalls one fact, judged by their latest tries at it and by nothing else."""

from collections.abc import Sequence
from enum import StrEnum

from recess.learning.attempts import Attempt, Verdict
from recess.learning.ratings import FULL, Evidence

TRIES_KEPT = 3


class Recall(StrEnum):
    """What one first try at a fact shows, or several together."""

    RIGHT = "right"
    SLOW = "slow"
    SHAKY = "shaky"
    MISSED = "missed"


def recall_of_try(attempt: Attempt, evidence: Evidence) -> Recall:
    """A right answer that was probably a second try is shaky, since the miss may have been another fact's."""
    if attempt.verdict is not Verdict.RIGHT:
        return Recall.MISSED
    if attempt.suspect:
        return Recall.SHAKY
    return Recall.RIGHT if evidence.score == FULL else Recall.SLOW


def recall_of_tries(tries: Sequence[Recall]) -> Recall:
    """Sums up one try or more. Speed is looked at only where all of them were right."""
    if tries.count(Recall.MISSED) > len(tries) / 2:
        return Recall.MISSED
    if Recall.MISSED in tries or Recall.SHAKY in tries:
        return Recall.SHAKY
    return Recall.SLOW if tries.count(Recall.SLOW) > len(tries) / 2 else Recall.RIGHT
