"""What a game's bots should achieve, over many seeds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from recess.core.record import Ending
from recess.core.rules import FULL_SPEED, Outcome


@dataclass(frozen=True)
class Trial:
    """A bot's run."""

    mode: str
    bot: str
    speed: int = FULL_SPEED


Runs = Callable[[Trial], Sequence[Ending]]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def median(values: Sequence[float]) -> float:
    """Here, because a browser loads this module and the `statistics` library is large."""
    ranked = sorted(values)
    return _mean(ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1])


class Reading(NamedTuple):
    result: str
    wanted: str
    met: bool


class Aim(Protocol):
    @property
    def trial(self) -> Trial: ...

    def read(self, runs: Runs) -> Reading: ...


@dataclass(frozen=True)
class Target:
    """A share of a trial's runs, in percent, that should end in a way."""

    trial: Trial
    least: int = 0
    most: int = 100
    outcome: Outcome = Outcome.WON

    def read(self, runs: Runs) -> Reading:
        share = 100 * _mean([end.outcome is self.outcome for end in runs(self.trial)])
        return Reading(
            f"{share:.0f}% {self.outcome}", f"{self.least}-{self.most}%", self.least <= share <= self.most
        )


@dataclass(frozen=True)
class MedianScore:
    trial: Trial
    least: int
    below: float = math.inf

    def read(self, runs: Runs) -> Reading:
        score = median([end.score for end in runs(self.trial)])
        wanted = f"{self.least}+" if self.below == math.inf else f"{self.least}-{self.below - 1}"
        return Reading(f"median {score:.0f}", wanted, self.least <= score < self.below)


@dataclass(frozen=True)
class ShareOfScore:
    """What one bot's mean score should be, in percent of another's."""

    trial: Trial
    of: Trial
    most: int
    least: int = 0

    def read(self, runs: Runs) -> Reading:
        ours, theirs = (_mean([end.score for end in runs(trial)]) for trial in (self.trial, self.of))
        share = 100 * ours / theirs if theirs else math.inf
        return Reading(
            f"{share:.0f}% of {self.of.bot}", f"{self.least}-{self.most}%", self.least <= share <= self.most
        )
