"""What a game's bots should achieve, over many seeds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from recess.engine.simulation.record import RunResult
from recess.engine.simulation.rules import FULL_SPEED, Outcome


@dataclass(frozen=True)
class BotRun:
    """A bot's run."""

    mode: str
    bot: str
    speed: int = FULL_SPEED


ResultsOfRun = Callable[[BotRun], Sequence[RunResult]]


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def median(values: Sequence[float]) -> float:
    """Here, because a browser loads this module and the `statistics` library is large."""
    ranked = sorted(values)
    return _mean(ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1])


class Measurement(NamedTuple):
    result: str
    wanted: str
    met: bool


class BalanceTarget(Protocol):
    @property
    def run(self) -> BotRun: ...

    def measure(self, runs: ResultsOfRun) -> Measurement: ...


@dataclass(frozen=True)
class OutcomeRate:
    """A share of a trial's runs, in percent, that should end in a way."""

    run: BotRun
    at_least: int = 0
    at_most: int = 100
    outcome: Outcome = Outcome.WON

    def measure(self, runs: ResultsOfRun) -> Measurement:
        share = 100 * _mean([end.outcome is self.outcome for end in runs(self.run)])
        return Measurement(
            f"{share:.0f}% {self.outcome}",
            f"{self.at_least}-{self.at_most}%",
            self.at_least <= share <= self.at_most,
        )


@dataclass(frozen=True)
class MedianScore:
    run: BotRun
    at_least: int
    below: float = math.inf

    def measure(self, runs: ResultsOfRun) -> Measurement:
        score = median([end.score for end in runs(self.run)])
        wanted = (
            f"{self.at_least}+"
            if self.below == math.inf
            else f"{self.at_least}-{self.below - 1}"
        )
        return Measurement(
            f"median {score:.0f}", wanted, self.at_least <= score < self.below
        )


@dataclass(frozen=True)
class ShareOfScore:
    """What one bot's mean score should be, in percent of another's."""

    run: BotRun
    of: BotRun
    at_most: int
    at_least: int = 0

    def measure(self, runs: ResultsOfRun) -> Measurement:
        ours, theirs = (
            _mean([end.score for end in runs(trial)]) for trial in (self.run, self.of)
        )
        share = 100 * ours / theirs if theirs else math.inf
        return Measurement(
            f"{share:.0f}% of {self.of.bot}",
            f"{self.at_least}-{self.at_most}%",
            self.at_least <= share <= self.at_most,
        )
