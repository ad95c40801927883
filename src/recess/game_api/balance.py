"""Balance targets say what a game's bots should achieve over many seeds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from recess.engine.simulation.record import RunResult
from recess.engine.simulation.rules import FULL_SPEED, Outcome


@dataclass(frozen=True)
class BotRun:
    """Which bot plays which mode, and at what game speed."""

    mode: str
    bot: str
    speed: int = FULL_SPEED


ResultsOfRun = Callable[[BotRun], Sequence[RunResult]]
"""Plays a bot run once for each seed."""


class Measurement(NamedTuple):
    """What the bots achieved and what was wanted, both in words."""

    result: str
    wanted: str
    met: bool


class BalanceTarget(Protocol):
    """Something that should be true of a bot run's results."""

    @property
    def run(self) -> BotRun: ...

    def measure(self, results_of: ResultsOfRun) -> Measurement: ...


@dataclass(frozen=True)
class OutcomeRate:
    """The percentage of seeds that should end with an outcome."""

    run: BotRun
    at_least: int = 0
    at_most: int = 100
    outcome: Outcome = Outcome.WON

    def measure(self, results_of: ResultsOfRun) -> Measurement:
        outcomes = [result.outcome for result in results_of(self.run)]
        percent = 100 * outcomes.count(self.outcome) / len(outcomes)
        return Measurement(
            result=f"{percent:.0f}% {self.outcome}",
            wanted=f"{self.at_least}-{self.at_most}%",
            met=self.at_least <= percent <= self.at_most,
        )


@dataclass(frozen=True)
class MedianScore:
    """The range in which a bot's median score should lie."""

    run: BotRun
    at_least: int
    below: float = math.inf

    def measure(self, results_of: ResultsOfRun) -> Measurement:
        score = median([result.score for result in results_of(self.run)])
        limit = "+" if self.below == math.inf else f"-{self.below - 1}"
        return Measurement(
            result=f"median {score:.0f}",
            wanted=f"{self.at_least}{limit}",
            met=self.at_least <= score < self.below,
        )


@dataclass(frozen=True)
class ShareOfScore:
    """What one bot's mean score should be, as a percentage of another's."""

    run: BotRun
    of: BotRun
    at_most: int
    at_least: int = 0

    def measure(self, results_of: ResultsOfRun) -> Measurement:
        ours = _mean_score(results_of(self.run))
        theirs = _mean_score(results_of(self.of))
        percent = 100 * ours / theirs if theirs else math.inf
        return Measurement(
            result=f"{percent:.0f}% of {self.of.bot}",
            wanted=f"{self.at_least}-{self.at_most}%",
            met=self.at_least <= percent <= self.at_most,
        )


def _mean_score(results: Sequence[RunResult]) -> float:
    return sum(result.score for result in results) / len(results)


def median(values: Sequence[float]) -> float:
    """Return the median. Bots also run in a page, which lacks `statistics`."""
    ranked = sorted(values)
    return (ranked[(len(ranked) - 1) // 2] + ranked[len(ranked) // 2]) / 2
