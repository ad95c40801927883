"""How a player goes from one bird to the next, as learnt during a run.

Every right answer shows which bird the player chose. A few of them tell a player who
follows the mark from one who takes the newest bird, or the easiest.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.serialization import codec
from recess.engine.simulation.geometry import lerp
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.number_slips import numbers_shown

Chances = dict[Bird, float]
"""How likely each bird is to be the one."""

READING_ORDER = (0, 1, 3, 2)
"""Where each corner comes when the screen is read like a page."""
ORDERS: Sequence[Callable[[Bird], int]] = (
    lambda bird: bird.slack,
    lambda bird: bird.id,
    lambda bird: -bird.id,
    lambda bird: bird.question.item.effort,
    lambda bird: max(numbers_shown(bird.question), default=0),
    lambda bird: READING_ORDER[bird.corner],
    lambda bird: 0,
)
"""Orders of answering: marked, oldest, newest, easiest, smallest, topmost, or any."""
FIRST_ORDER_CHANCES = (0.2, 0.1, 0.1, 0.1, 0.1, 0.1, 0.3)
WHIM_CHANCE = 0.2
"""The chance that a player takes any bird, whatever their usual order."""
CHANGE_OF_ORDER_CHANCE = 0.02
"""The chance, at each answer, that a player takes up another order for good."""

ARRIVED_CHANCE = 0.08
"""The chance of answering a bird that has already reached the tower."""
FIRST_PACE_TICKS = seconds(5)
LEAST_TIME_FIT = 0.05
"""No time is ruled out, since a player may stop to look out of the window."""


@dataclass
class Rate:
    """How often the player does something, out of the times that they could."""

    times: float
    out_of: float

    @property
    def chance(self) -> float:
        return self.times / self.out_of

    def count(self, times: float, out_of: float = 1) -> None:
        self.times += times
        self.out_of += out_of


class AnswerTimes(NamedTuple):
    """The ticks that bound the thinking and the typing of one answer."""

    previous_cast: int
    first_key: int
    cast: int


class Choice(NamedTuple):
    """The birds that one answer could have been for."""

    waiting: list[Bird]
    """Those that were there when the player began to think. There is at least one."""
    passing: list[Bird]
    """Those that came later, or that have just reached the tower."""
    times: AnswerTimes
    was_read: bool = True
    """Whether there was time to read any of them before the typing began."""

    def thinking_ticks(self, bird: Bird) -> int:
        """Return how long the answer took, if it was for this bird."""
        start = max(bird.asked_tick, self.times.previous_cast)
        return bird.own_ticks(self.times.cast - start)


class Habits:
    """Predicts the player's next bird from their last one."""

    def __init__(self) -> None:
        self.order_chances = list(FIRST_ORDER_CHANCES)
        self.retrying = Rate(1.2, out_of=2)
        """How often the player tries the same bird again after a miss."""
        self.staying = Rate(1.2, out_of=2)
        """How often the player stays with an owl after hitting it."""
        self.switching = Rate(0.6, out_of=7)
        """How often the player turns to a bird that came while they were thinking."""
        self.answer_ticks = FIRST_PACE_TICKS
        """The total time of the right answers, beginning with one that is assumed."""
        self._answer_count = 1

    def snapshot(self) -> codec.Json:
        rates = (self.retrying, self.staying, self.switching)
        chances = [rate.chance for rate in rates]
        return [*self.order_chances, *chances, self.answer_ticks]

    def time_fit(self, ticks: int) -> float:
        """Return how usual it is for this player to take so long over an answer.

        The curve is a log-logistic density, which is about 1 at their mean time.
        """
        ratio = ticks * self._answer_count / self.answer_ticks
        cube = ratio * ratio * ratio
        spread = 1 + cube * ratio
        return LEAST_TIME_FIT + 4 * cube / (spread * spread)

    def chance(
        self, bird: Bird, choice: Choice, last: Bird | None, after_miss: bool
    ) -> float:
        """Return the chance that the player goes from the last bird to this one."""
        if bird not in choice.waiting:
            return self.switching.chance if bird.distance else ARRIVED_CHANCE
        if not _could_stay(choice, last):
            return math.fsum(self._chances_by_order(bird, choice.waiting))
        stays = (self.retrying if after_miss else self.staying).chance
        if bird is last:
            return stays
        others = [each for each in choice.waiting if each is not last]
        return (1 - stays) * math.fsum(self._chances_by_order(bird, others))

    def learn(
        self, bird: Bird, choice: Choice, lasts: Chances, after_miss: bool
    ) -> None:
        """Learn from a choice of bird. `lasts` says which bird came before it."""
        self.answer_ticks += choice.thinking_ticks(bird)
        self._answer_count += 1
        if choice.passing:
            self.switching.count(bird in choice.passing, out_of=len(choice.passing))
        if bird not in choice.waiting:
            return
        for last, weight in lasts.items():
            if _could_stay(choice, last):
                rate = self.retrying if after_miss else self.staying
                rate.count(weight if bird is last else 0, out_of=weight)
            others = [each for each in choice.waiting if each is not last]
            if bird is not last and len(others) > 1:
                self._credit_orders(bird, others, weight)

    def _credit_orders(self, bird: Bird, birds: list[Bird], weight: float) -> None:
        chances = self._chances_by_order(bird, birds)
        total = math.fsum(chances)
        for index, chance in enumerate(chances):
            before = self.order_chances[index]
            after = lerp(before, chance / total, weight)
            first = FIRST_ORDER_CHANCES[index]
            self.order_chances[index] = lerp(after, first, CHANGE_OF_ORDER_CHANCE)

    def _chances_by_order(self, bird: Bird, birds: list[Bird]) -> list[float]:
        """Return, for each order, the chance that it is used and picks this bird."""
        chances = []
        for rank, chance in zip(ORDERS, self.order_chances, strict=True):
            ranks = [rank(each) for each in birds]
            picks = 1 / ranks.count(min(ranks)) if rank(bird) == min(ranks) else 0
            chances.append(chance * lerp(picks, 1 / len(birds), WHIM_CHANCE))
        return chances


def _could_stay(choice: Choice, last: Bird | None) -> bool:
    """Whether the player had to choose between the last bird and some other."""
    return last in choice.waiting and len(choice.waiting) > 1
