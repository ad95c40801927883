"""The forms of question that are not plain arithmetic. All their numbers are 1 or more."""

import math
from enum import StrEnum
from typing import NamedTuple

from recess.engine.i18n import N_, _
from recess.games.math_apocalypse.content import effort
from recess.games.math_apocalypse.content.wording import Wording


class Topic(StrEnum):
    """Each name ends with the letters of the numbers that it takes."""

    COUNT_ON = "count-on ab"
    """From a times b, in steps of b."""
    ROUND = "round ab"
    """a, to the nearest b."""
    MINUTES = "minutes abc"
    """From b minutes past a, for c minutes. 60 past is the hour."""
    AREA = "area ab"
    PERIMETER = "perimeter ab"
    SIDE_FROM_AREA = "area-side ab"
    SIDE_FROM_PERIMETER = "perimeter-side ab"
    VOLUME = "volume abc"
    FACTOR_PAIR = "factor-pair ab"
    LEAST_PRIME = "least-prime a"
    NEXT_MULTIPLE = "next-multiple abc"
    """Of b, after a times b and c more."""
    REMAINDER = "remainder abc"
    """(a times b and c more) ÷ b."""
    COMMON_FACTOR = "gcf abc"
    """Of a times c, and b times c."""
    COMMON_MULTIPLE = "lcm ab"
    FRACTION_OF = "fraction-of abc"
    """a/b of b times c."""
    PERCENT_OF = "percent-of ab"
    EQUAL_FRACTION = "equal-fraction abc"
    RATIO = "ratio abc"
    TO_SMALLER_UNIT = "smaller-unit ab"
    """b counts from 1 in UNITS."""
    TO_LARGER_UNIT = "larger-unit ab"
    MEAN = "mean abc"
    DISTANCE = "distance ab"
    """From −a to b."""

    @property
    def arity(self) -> int:
        return len(self.split()[1])


class Units(NamedTuple):
    large: str
    small: str
    factor: int


UNITS = (
    Units("cm", "mm", 10),
    Units("m", "cm", 100),
    Units("km", "m", 1000),
    Units("kg", "g", 1000),
    Units("h", "min", 60),
    Units("min", "s", 60),
    Units("ft", "in", 12),
)
PLACES = {
    10: N_("Nearest ten to"),
    100: N_("Nearest hundred to"),
    1000: N_("Nearest thousand to"),
}
ROUNDINGS = {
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
"""For paper and tests, which have more room than a bird's label."""


def clock(minutes: int) -> str:
    return f"{(minutes // 60 - 1) % 12 + 1}:{minutes % 60:02}"


def least_prime(number: int) -> int:
    return next(
        (n for n in range(2, math.isqrt(number) + 1) if number % n == 0), number
    )


def _by(a: object, b: object) -> str:
    return _("{a} by {b}").format(a=a, b=b)


def _and(a: object, b: object) -> str:
    return _("{a} and {b}").format(a=a, b=b)


def _to(a: object, b: object) -> str:
    return _("{a} to {b}").format(a=a, b=b)


def _of(a: object, b: object) -> str:
    return _("{part} of {whole}").format(part=a, whole=b)


def word(topic: Topic, a: int, b: int = 1, c: int = 1) -> Wording | None:
    """None when the numbers make no good question."""
    wording = _label(topic, a, b, c)
    sentence = ROUNDINGS.get(b) if topic is Topic.ROUND else SENTENCES.get(topic)
    if wording is None or sentence is None:
        return wording
    label = f"{wording.caption} {wording.figures}"
    solved = label if "?" in label else _("{question} is ?").format(question=label)
    return wording._replace(
        text=_(sentence).format(
            figures=wording.figures, a=a, b=b, product=a * b, round=2 * (a + b)
        ),
        solved=solved.replace("?", str(wording.answer)),
    )


def _label(topic: Topic, a: int, b: int, c: int) -> Wording | None:
    times = effort.multiplying
    plus = effort.adding
    simplest = a != b and math.gcd(a, b) == 1
    match topic:
        case Topic.COUNT_ON:
            last = (a + 2) * b
            return Wording(
                f"{a * b}, {last - b}, {last}, ?", last + b, 2 + plus(last, b)
            )
        case Topic.ROUND if b in PLACES and a % b:
            nearest = (a + b // 2) // b * b
            close = abs(2 * (a % b) - b) <= b // 5
            work = 2 + len(str(a)) + len(str(a // b)) + 2 * (nearest > a) + 2 * close
            return Wording(
                str(a),
                nearest,
                work + 3 * (nearest > a and nearest % (10 * b) == 0),
                _(PLACES[b]),
            )
        case Topic.MINUTES:
            start = 60 * a + b % 60
            work = (
                4
                + effort.of(b % 60 + c, "−", b % 60)
                + 6 * (b % 60 + c >= 60)
                + 3 * (c > 60)
            )
            return Wording(
                _to(clock(start), clock(start + c)), c, work, _("Minutes from")
            )
        case Topic.AREA:
            return Wording(_by(a, b), a * b, 2 + times(a, b), _("Area of rectangle"))
        case Topic.PERIMETER:
            return Wording(
                _by(a, b),
                2 * (a + b),
                3 + plus(a, b) + plus(a + b, a + b),
                _("Perimeter of rectangle"),
            )
        case Topic.SIDE_FROM_AREA:
            return Wording(
                _by(a, "?"), b, 5 + times(a, b), _("Area is {area}:").format(area=a * b)
            )
        case Topic.SIDE_FROM_PERIMETER:
            caption = _("Perimeter is {length}:").format(length=2 * (a + b))
            return Wording(_by(a, "?"), b, 7 + plus(a, b) + plus(a + b, a + b), caption)
        case Topic.VOLUME:
            return Wording(
                _by(_by(a, b), c),
                a * b * c,
                2 + times(a, b) + times(a * b, c),
                _("Volume of box"),
            )
        case Topic.FACTOR_PAIR:
            caption = _("Factor pair of {number}:").format(number=a * b)
            return Wording(_and(a, "?"), b, 3 + times(a, b), caption)
        case Topic.LEAST_PRIME if a > 1:
            prime = least_prime(a)
            return Wording(
                str(a), prime, 6 + 2 * min(prime, 7), _("Least prime factor of")
            )
        case Topic.NEXT_MULTIPLE if c < b:
            caption = _("Next multiple of {number}").format(number=b)
            after = _("after {number}").format(number=a * b + c)
            return Wording(after, (a + 1) * b, 5 + times(a + 1, b), caption)
        case Topic.REMAINDER if c < b:
            return Wording(
                f"{a * b + c} ÷ {b}",
                c,
                4 + times(a, b) + plus(a * b, c),
                _("Remainder of"),
            )
        case Topic.COMMON_FACTOR if simplest:
            return Wording(
                _and(a * c, b * c), c, 5 + times(a, c) + times(b, c), _("GCF of")
            )
        case Topic.COMMON_MULTIPLE if a != b:
            least = math.lcm(a, b)
            return Wording(
                _and(a, b),
                least,
                5 + times(least // a, a) + times(least // b, b),
                _("LCM of"),
            )
        case Topic.FRACTION_OF if simplest and a < b:
            return Wording(
                _of(f"{a}/{b}", b * c), a * c, 4 + times(b, c) + times(a, c) * (a > 1)
            )
        case Topic.PERCENT_OF if a <= 100 and a * b % 100 == 0:
            top = a // math.gcd(a, 100)
            bottom = 100 // math.gcd(a, 100)
            work = 5 + times(bottom, b // bottom) + times(top, b // bottom) * (top > 1)
            return Wording(_of(f"{a}%", b), a * b // 100, work)
        case Topic.EQUAL_FRACTION if simplest and a < b:
            return Wording(f"{a}/{b} = ?/{b * c}", a * c, 4 + times(b, c) + times(a, c))
        case Topic.RATIO if simplest:
            return Wording(
                f"{a} : {b} = {a * c} : ?", b * c, 4 + times(a, c) + times(b, c)
            )
        case Topic.TO_SMALLER_UNIT if b <= len(UNITS):
            large, small, factor = UNITS[b - 1]
            return Wording(f"{a} {large} = ? {small}", a * factor, 4 + times(a, factor))
        case Topic.TO_LARGER_UNIT if b <= len(UNITS):
            large, small, factor = UNITS[b - 1]
            return Wording(f"{a * factor} {small} = ? {large}", a, 6 + times(a, factor))
        case Topic.MEAN if (a + b + c) % 3 == 0:
            mean = (a + b + c) // 3
            return Wording(
                f"{a}, {b}, {c}",
                mean,
                2 + plus(a, b) + plus(a + b, c) + times(mean, 3),
                _("Mean of"),
            )
        case Topic.DISTANCE:
            return Wording(_to(f"−{a}", b), a + b, 5 + plus(a, b), _("Distance from"))
    return None
