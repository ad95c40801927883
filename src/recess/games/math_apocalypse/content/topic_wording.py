"""Words each topic's question, and estimates its effort.

An effort is a few points for understanding the question, and then the effort of the
arithmetic. Each labeller returns None when its numbers make no good question.
"""

import math
from collections.abc import Callable

from recess.engine.i18n import N_, _
from recess.games.math_apocalypse.content import effort
from recess.games.math_apocalypse.content.effort import adding, multiplying
from recess.games.math_apocalypse.content.topics import (
    CONVERSIONS,
    Topic,
    format_time,
    percent_as_fraction,
)
from recess.games.math_apocalypse.content.wording import Wording

ROUNDING_CAPTIONS = {
    10: N_("Nearest ten to"),
    100: N_("Nearest hundred to"),
    1000: N_("Nearest thousand to"),
}
ROUNDING_SENTENCES = {
    10: N_("Round {a} to the nearest ten."),
    100: N_("Round {a} to the nearest hundred."),
    1000: N_("Round {a} to the nearest thousand."),
}
SENTENCES = {
    Topic.MINUTES: N_("How many minutes from {figures}?"),
    Topic.AREA: N_("What is the area of a rectangle {figures}?"),
    Topic.PERIMETER: N_("What is the perimeter of a rectangle {figures}?"),
    Topic.SIDE_FROM_AREA: N_(
        "A rectangle has area {product} and one side {a}. Find the other."
    ),
    Topic.SIDE_FROM_PERIMETER: N_(
        "A rectangle has perimeter {round} and one side {a}. Find the other."
    ),
    Topic.VOLUME: N_("What is the volume of a box {figures}?"),
    Topic.FACTOR_PAIR: N_("Which factor of {product} makes a pair with {a}?"),
    Topic.LEAST_PRIME: N_("What is the least prime factor of {a}?"),
    Topic.NEXT_MULTIPLE: N_("What is the next multiple of {b} {figures}?"),
    Topic.REMAINDER: N_("What is the remainder of {figures}?"),
    Topic.COMMON_FACTOR: N_("What is the greatest common factor of {figures}?"),
    Topic.COMMON_MULTIPLE: N_("What is the least common multiple of {figures}?"),
    Topic.MEAN: N_("What is the mean of {figures}?"),
    Topic.DISTANCE: N_("How far is it from {figures}?"),
}
"""Whole sentences for worksheets and tests, which have more space than a label."""


def word(topic: Topic, a: int, b: int = 1, c: int = 1) -> Wording | None:
    """Word a topic's question, unless the numbers make no good one."""
    wording = _LABELLERS[topic](*(a, b, c)[: topic.arity])
    sentence = (
        ROUNDING_SENTENCES.get(b) if topic is Topic.ROUND else SENTENCES.get(topic)
    )
    if wording is None or sentence is None:
        return wording
    text = _(sentence).format(
        figures=wording.figures, a=a, b=b, product=a * b, round=2 * (a + b)
    )
    with_blank = wording.label
    if "?" not in with_blank:
        with_blank = _("{question} is ?").format(question=with_blank)
    solved = with_blank.replace("?", str(wording.answer))
    return wording._replace(text=text, solved=solved)


def _by(a: object, b: object) -> str:
    return _("{a} by {b}").format(a=a, b=b)


def _and(a: object, b: object) -> str:
    return _("{a} and {b}").format(a=a, b=b)


def _to(a: object, b: object) -> str:
    return _("{a} to {b}").format(a=a, b=b)


def _of(part: object, whole: object) -> str:
    return _("{part} of {whole}").format(part=part, whole=whole)


def _is_in_lowest_terms(a: int, b: int) -> bool:
    return a != b and math.gcd(a, b) == 1


def _perimeter_effort(width: int, height: int) -> int:
    half = width + height
    return adding(width, height) + adding(half, half)


def _fraction_effort(top: int, bottom: int, each: int) -> int:
    """Return the effort of finding one part, and then of taking `top` of them."""
    taking = multiplying(top, each) if top > 1 else 0
    return multiplying(bottom, each) + taking


def _count_on(multiple: int, step: int) -> Wording:
    first = multiple * step
    third = first + 2 * step
    figures = f"{first}, {first + step}, {third}, ?"
    return Wording(figures, answer=third + step, effort=2 + adding(third, step))


def _round(number: int, place: int) -> Wording | None:
    if place not in ROUNDING_CAPTIONS or number % place == 0:
        return None
    nearest = (number + place // 2) // place * place
    is_near_half_way = abs(2 * (number % place) - place) <= place // 5
    rounds_up = nearest > number
    carries = rounds_up and nearest % (10 * place) == 0
    points = 2 + len(str(number)) + len(str(number // place))
    if is_near_half_way:
        points += 2
    if rounds_up:
        points += 2
    if carries:
        points += 3
    caption = _(ROUNDING_CAPTIONS[place])
    return Wording(str(number), answer=nearest, effort=points, caption=caption)


def _minutes(hour: int, minute: int, duration: int) -> Wording:
    minute %= 60
    start = 60 * hour + minute
    points = 4 + effort.of(minute + duration, "−", minute)
    if minute + duration >= 60:
        points += 6
    if duration > 60:
        points += 3
    figures = _to(format_time(start), format_time(start + duration))
    return Wording(figures, answer=duration, effort=points, caption=_("Minutes from"))


def _area(width: int, height: int) -> Wording:
    return Wording(
        caption=_("Area of rectangle"),
        figures=_by(width, height),
        answer=width * height,
        effort=2 + multiplying(width, height),
    )


def _perimeter(width: int, height: int) -> Wording:
    return Wording(
        caption=_("Perimeter of rectangle"),
        figures=_by(width, height),
        answer=2 * (width + height),
        effort=3 + _perimeter_effort(width, height),
    )


def _side_from_area(width: int, height: int) -> Wording:
    return Wording(
        caption=_("Area is {area}:").format(area=width * height),
        figures=_by(width, "?"),
        answer=height,
        effort=5 + multiplying(width, height),
    )


def _side_from_perimeter(width: int, height: int) -> Wording:
    return Wording(
        caption=_("Perimeter is {length}:").format(length=2 * (width + height)),
        figures=_by(width, "?"),
        answer=height,
        effort=7 + _perimeter_effort(width, height),
    )


def _volume(width: int, height: int, depth: int) -> Wording:
    return Wording(
        caption=_("Volume of box"),
        figures=_by(_by(width, height), depth),
        answer=width * height * depth,
        effort=2 + multiplying(width, height) + multiplying(width * height, depth),
    )


def _factor_pair(factor: int, partner: int) -> Wording:
    return Wording(
        caption=_("Factor pair of {number}:").format(number=factor * partner),
        figures=_and(factor, "?"),
        answer=partner,
        effort=3 + multiplying(factor, partner),
    )


def _least_prime(number: int) -> Wording | None:
    if number <= 1:
        return None
    trials = range(2, math.isqrt(number) + 1)
    prime = next((trial for trial in trials if number % trial == 0), number)
    return Wording(
        caption=_("Least prime factor of"),
        figures=str(number),
        answer=prime,
        effort=6 + 2 * min(prime, 7),
    )


def _next_multiple(count: int, step: int, extra: int) -> Wording | None:
    if extra >= step:
        return None
    return Wording(
        caption=_("Next multiple of {number}").format(number=step),
        figures=_("after {number}").format(number=count * step + extra),
        answer=(count + 1) * step,
        effort=5 + multiplying(count + 1, step),
    )


def _remainder(quotient: int, divisor: int, remainder: int) -> Wording | None:
    if remainder >= divisor:
        return None
    multiple = quotient * divisor
    return Wording(
        caption=_("Remainder of"),
        figures=f"{multiple + remainder} ÷ {divisor}",
        answer=remainder,
        effort=4 + multiplying(quotient, divisor) + adding(multiple, remainder),
    )


def _common_factor(a: int, b: int, factor: int) -> Wording | None:
    if not _is_in_lowest_terms(a, b):
        return None
    return Wording(
        caption=_("GCF of"),
        figures=_and(a * factor, b * factor),
        answer=factor,
        effort=5 + multiplying(a, factor) + multiplying(b, factor),
    )


def _common_multiple(a: int, b: int) -> Wording | None:
    if a == b:
        return None
    multiple = math.lcm(a, b)
    return Wording(
        caption=_("LCM of"),
        figures=_and(a, b),
        answer=multiple,
        effort=5 + multiplying(multiple // a, a) + multiplying(multiple // b, b),
    )


def _fraction_of(top: int, bottom: int, each: int) -> Wording | None:
    if top > bottom or not _is_in_lowest_terms(top, bottom):
        return None
    return Wording(
        figures=_of(f"{top}/{bottom}", bottom * each),
        answer=top * each,
        effort=4 + _fraction_effort(top, bottom, each),
    )


def _percent_of(percent: int, whole: int) -> Wording | None:
    if percent > 100 or percent * whole % 100:
        return None
    top, bottom = percent_as_fraction(percent)
    return Wording(
        figures=_of(f"{percent}%", whole),
        answer=percent * whole // 100,
        effort=5 + _fraction_effort(top, bottom, each=whole // bottom),
    )


def _equal_fraction(top: int, bottom: int, scale: int) -> Wording | None:
    if top > bottom or not _is_in_lowest_terms(top, bottom):
        return None
    return Wording(
        figures=f"{top}/{bottom} = ?/{bottom * scale}",
        answer=top * scale,
        effort=4 + multiplying(bottom, scale) + multiplying(top, scale),
    )


def _ratio(a: int, b: int, scale: int) -> Wording | None:
    if not _is_in_lowest_terms(a, b):
        return None
    return Wording(
        figures=f"{a} : {b} = {a * scale} : ?",
        answer=b * scale,
        effort=4 + multiplying(a, scale) + multiplying(b, scale),
    )


def _to_smaller_unit(amount: int, conversion: int) -> Wording | None:
    if conversion not in CONVERSIONS:
        return None
    large, small, factor = CONVERSIONS[conversion]
    figures = f"{amount} {large} = ? {small}"
    points = 4 + multiplying(amount, factor)
    return Wording(figures, answer=amount * factor, effort=points)


def _to_larger_unit(amount: int, conversion: int) -> Wording | None:
    if conversion not in CONVERSIONS:
        return None
    large, small, factor = CONVERSIONS[conversion]
    figures = f"{amount * factor} {small} = ? {large}"
    return Wording(figures, answer=amount, effort=6 + multiplying(amount, factor))


def _mean(a: int, b: int, c: int) -> Wording | None:
    mean, remainder = divmod(a + b + c, 3)
    if remainder:
        return None
    points = 2 + adding(a, b) + adding(a + b, c) + multiplying(mean, 3)
    return Wording(f"{a}, {b}, {c}", answer=mean, effort=points, caption=_("Mean of"))


def _distance(below: int, above: int) -> Wording:
    return Wording(
        caption=_("Distance from"),
        figures=_to(f"−{below}", above),
        answer=below + above,
        effort=5 + adding(below, above),
    )


_LABELLERS: dict[Topic, Callable[..., Wording | None]] = {
    Topic.COUNT_ON: _count_on,
    Topic.ROUND: _round,
    Topic.MINUTES: _minutes,
    Topic.AREA: _area,
    Topic.PERIMETER: _perimeter,
    Topic.SIDE_FROM_AREA: _side_from_area,
    Topic.SIDE_FROM_PERIMETER: _side_from_perimeter,
    Topic.VOLUME: _volume,
    Topic.FACTOR_PAIR: _factor_pair,
    Topic.LEAST_PRIME: _least_prime,
    Topic.NEXT_MULTIPLE: _next_multiple,
    Topic.REMAINDER: _remainder,
    Topic.COMMON_FACTOR: _common_factor,
    Topic.COMMON_MULTIPLE: _common_multiple,
    Topic.FRACTION_OF: _fraction_of,
    Topic.PERCENT_OF: _percent_of,
    Topic.EQUAL_FRACTION: _equal_fraction,
    Topic.RATIO: _ratio,
    Topic.TO_SMALLER_UNIT: _to_smaller_unit,
    Topic.TO_LARGER_UNIT: _to_larger_unit,
    Topic.MEAN: _mean,
    Topic.DISTANCE: _distance,
}
