"""Makes a TuxMath lesson's chains: questions of three to five numbers, as 2 + 3 × 4.

Few of the numbers in a file's ranges may fit a chain, so the ranges are narrowed until
enough do. Every draw is seeded, so a file always makes the same lesson.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.expressions import LETTERS
from recess.games.math_apocalypse.content.own_lessons.tuxmath_settings import Settings
from recess.games.math_apocalypse.content.spans import Span

MAX_CHAIN_LENGTH = len(LETTERS)
MAX_PATTERNS_PER_LENGTH = 16
PATTERN_DRAWS = 48

MIN_REACH = 12
MIN_SPAN_WIDTH = 9
"""A span that is cut to keep results in bounds keeps at least this width."""

RANDOM_EXAMPLE_DRAWS = 48
EXAMPLE_SCAN_STEPS = 12
FIT_TEST_DRAWS = 16
MIN_FITTING_DRAWS = 4


def chain_drills(settings: Settings, signs: Sequence[str], length: int) -> list[Drill]:
    """Return drills of `length` numbers, with the signs in a variety of orders."""
    rng = Rng(str(length), "chains")
    drawn_orders = [
        tuple(rng.choice(signs) for _ in range(length - 1))
        for _ in range(PATTERN_DRAWS)
    ]
    orders = list(dict.fromkeys(drawn_orders))[:MAX_PATTERNS_PER_LENGTH]
    drills = [_narrow(_chain_drill(settings, order), rng) for order in orders]
    return [drill for drill in drills if drill]


def _chain_drill(settings: Settings, signs: Sequence[str]) -> Drill:
    spans = _spans(settings, signs)
    reach = settings.result.high // len(spans)
    for sign in signs:
        if sign in "×÷":
            reach = math.isqrt(reach)
    cut_spans = tuple(_near_zero(span, max(reach, MIN_REACH)) for span in spans)
    return settings.drill(skills.CHAINS, _pattern(signs), cut_spans)


def _pattern(signs: Sequence[str]) -> str:
    """Write a pattern such as `a + bd × c ÷ d`.

    Each divisor is also a factor of the first number of its term, so that it divides.
    """
    words = [LETTERS[0]]
    term_start = 0
    for index, sign in enumerate(signs, 1):
        words += [sign, LETTERS[index]]
        if sign in "+−":
            term_start = len(words) - 1
        elif sign == "÷":
            words[term_start] += LETTERS[index]
    return " ".join(words)


def _spans(settings: Settings, signs: Sequence[str]) -> list[Span]:
    """Give each number the range for its place beside the sign that binds it."""
    spans = [settings.spans(signs[0])[0]]
    for before, after in zip(signs, [*signs[1:], ""], strict=True):
        starts_product = before in "+−" and after in ("×", "÷")
        if starts_product:
            spans.append(settings.spans(after)[0])
        else:
            spans.append(settings.spans(before)[1])
    return spans


def _near_zero(span: Span, reach: int) -> Span:
    """Return the part of a span that is most likely to keep a result in bounds."""
    reach = max(reach, span.distance_from_zero + MIN_SPAN_WIDTH)
    return span.within(-reach, reach) or span


def _narrow(drill: Drill, rng: Rng) -> Drill | None:
    """Close a drill's spans in on numbers that fit, until enough random draws fit."""
    example = _find_example(drill, rng)
    if example is None:
        return None
    while not _often_fits(drill, rng):
        spans = map(_shrink_towards, drill.spans, example)
        drill = replace(drill, spans=tuple(spans))
    return drill


def _often_fits(drill: Drill, rng: Rng) -> bool:
    draws = [drill.draw_numbers(rng) for _ in range(FIT_TEST_DRAWS)]
    fitting = [numbers for numbers in draws if drill.problem_with(numbers)]
    return len(fitting) >= MIN_FITTING_DRAWS


def _shrink_towards(span: Span, centre: int) -> Span:
    """Move each end of a span a third of the way to a number inside it."""
    low = centre - (centre - span.low) * 2 // 3
    high = centre + (span.high - centre) * 2 // 3
    return Span(low, high)


def _find_example(drill: Drill, rng: Rng) -> tuple[int, ...] | None:
    """Find numbers that fit a drill, if possible by luck.

    Failing that, scan the first number's range with the others at 1 or at their ends.
    """
    for _ in range(RANDOM_EXAMPLE_DRAWS):
        numbers = drill.draw_numbers(rng)
        if drill.problem_with(numbers):
            return numbers

    first, *others = drill.spans
    firsts = dict.fromkeys(
        first.low + (first.high - first.low) * step // EXAMPLE_SCAN_STEPS
        for step in range(EXAMPLE_SCAN_STEPS + 1)
    )
    extremes = [dict.fromkeys((_nearest_to_one(span), span.high)) for span in others]
    for numbers in product(firsts, *extremes):
        if drill.problem_with(numbers):
            return numbers
    return None


def _nearest_to_one(span: Span) -> int:
    return max(span.low, min(span.high, 1))
