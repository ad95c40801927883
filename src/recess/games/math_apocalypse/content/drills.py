"""A drill is one form of question, and the numbers that may fill it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import mul

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization.codec import LEFT_OUT_IF_NONE
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content.equations import terms
from recess.games.math_apocalypse.content.expressions import LETTERS
from recess.games.math_apocalypse.content.questions import (
    EQUATIONS,
    LARGEST,
    Problem,
    arity,
    make_problem,
)

BLIND_TRIES = 8
TRIES = 40


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included."""

    low: int
    high: int
    step: int = 1

    def __post_init__(self) -> None:
        if not -LARGEST <= self.low <= self.high <= LARGEST or self.step < 1:
            raise BadInputError(
                f"{self.low} to {self.high} by {self.step} is not a range that can be used"
            )

    def __len__(self) -> int:
        return (self.high - self.low) // self.step + 1

    def __contains__(self, number: int) -> bool:
        return number in range(self.low, self.high + 1, self.step)

    @property
    def least_size(self) -> int:
        return max(0, self.low, -self.high)

    def draw(self, chance: Rng) -> int:
        return self.low + self.step * chance.below(len(self))

    def within(self, low: int, high: int) -> "Span | None":
        low = max(self.low, low + (self.low - low) % self.step)
        return (
            Span(low, min(self.high, high), self.step)
            if low <= min(self.high, high)
            else None
        )


def only(number: int) -> Span:
    return Span(number, number)


NOT_NEGATIVE = Span(0, LARGEST)


@dataclass(frozen=True)
class Drill:
    skill: str
    form: str
    spans: tuple[Span, ...]
    result: Span = NOT_NEGATIVE
    """Bounds what stands after the equals sign."""
    either_order: bool = False
    regroups: bool | None = None
    """Whether a sum must carry, or a difference borrow. None allows both."""
    weight: int = 1
    negatives: bool = False
    largest_dividend: int | None = field(default=None, metadata=LEFT_OUT_IF_NONE)

    def __post_init__(self) -> None:
        check_range("a weight", self.weight, 1)
        if len(self.spans) != arity(self.form):
            raise BadInputError(f"{self.form!r} takes {arity(self.form)} numbers")

    @property
    def _dividend_limit(self) -> int:
        return LARGEST if self.largest_dividend is None else self.largest_dividend

    def draw(self, chance: Rng) -> Problem | None:
        for tries in range(TRIES):
            aimed = self._aimed(chance) if tries >= BLIND_TRIES else None
            numbers = aimed or tuple(span.draw(chance) for span in self.spans)
            if problem := self._pose(
                numbers[::-1]
                if self.either_order and chance.percent_chance(50)
                else numbers
            ):
                return problem
        return None

    def recall(self, numbers: tuple[int, ...]) -> Problem | None:
        """The question with these numbers, if this drill could ask it."""
        orders = (numbers, numbers[::-1]) if self.either_order else (numbers,)
        fits = any(
            all(n in span for n, span in zip(order, self.spans, strict=True))
            for order in orders
        )
        return self._pose(numbers) if fits else None

    def _pose(self, numbers: tuple[int, ...]) -> Problem | None:
        if self._divides_too_much(numbers):
            return None
        result = None
        if form := EQUATIONS.get(self.form):
            a, b, result = terms(form, *numbers)
            carries = (
                _carries(b, a if form.sign == "+" else result)
                if self.regroups is not None
                else None
            )
            if result not in self.result or carries != self.regroups:
                return None
        problem = make_problem(
            self.skill, self.form, *numbers, negatives=self.negatives
        )
        return (
            problem
            if problem and (result is not None or problem.answer in self.result)
            else None
        )

    def _divides_too_much(self, numbers: tuple[int, ...]) -> bool:
        if self.largest_dividend is None:
            return False
        return any(
            abs(dividend) > self.largest_dividend
            for dividend in _dividends(self.form, numbers)
        )

    def _aimed(self, chance: Rng) -> tuple[int, int] | None:
        """Two numbers whose result is in bounds, however few of the pairs in their spans that is."""
        if self.form not in EQUATIONS:
            return None
        (first, second) = self.spans
        low = self.result.low
        high = self.result.high
        sign = EQUATIONS[self.form].sign
        aimed = None
        if sign == "+" and (span := first.within(low - second.high, high - second.low)):
            a = span.draw(chance)
            aimed = second.within(low - a, high - a)
        elif sign == "−" and (
            span := first.within(low + second.low, high + second.high)
        ):
            a = span.draw(chance)
            aimed = second.within(a - high, a - low)
        elif sign in "×÷":
            largest = high if sign == "×" else self._dividend_limit
            reach = min(
                largest // max(1, second.least_size),
                max(math.isqrt(largest), first.least_size),
            )
            a = (first.within(-reach, reach) or first).draw(chance)
            aimed = (
                second.within(-(largest // abs(a)), largest // abs(a)) if a else second
            )
        return (a, aimed.draw(chance)) if aimed else None


def _dividends(form: str, numbers: tuple[int, ...]) -> Iterator[int]:
    """What is divided at each ÷, in an equation or in a form without brackets, such as `a + bd × c ÷ d`."""
    if equation := EQUATIONS.get(form):
        if equation.sign == "÷":
            yield numbers[0] * numbers[1]
        return
    words = ["+", *form.split()]
    term = 0
    for sign, letters in zip(words[::2], words[1::2], strict=True):
        number = reduce(mul, (numbers[LETTERS.index(letter)] for letter in letters))
        if sign == "÷":
            yield term
            term //= number or 1
        else:
            term = term * number if sign == "×" else number


def _carries(a: int, b: int) -> bool:
    return any(
        int(top) + int(bottom) > 9
        for top, bottom in zip(f"{abs(a):06}", f"{abs(b):06}", strict=True)
    )
