"""The forms of question that are not plain arithmetic, such as rounding and area.

To add one, give it a `Topic`, a label in `topic_wording`, an explanation in
`topic_explanations`, and a pattern in the bots' solver.
"""

import math
from enum import StrEnum
from typing import NamedTuple


class Topic(StrEnum):
    """The form of a worded question. All of its numbers are 1 or more.

    Each value is stored, and ends with the letters of the numbers that it takes.
    """

    COUNT_ON = "count-on ab"
    """The fourth number in a count that starts at a × b and goes up in steps of b."""
    ROUND = "round ab"
    """The number a, rounded to the nearest b, which is 10, 100 or 1000."""
    MINUTES = "minutes abc"
    """The c minutes that start at b minutes past a. A b of 60 means a o'clock."""
    AREA = "area ab"
    """The area of a rectangle a by b."""
    PERIMETER = "perimeter ab"
    """The perimeter of a rectangle a by b."""
    SIDE_FROM_AREA = "area-side ab"
    """The side b of a rectangle, given the side a and the area."""
    SIDE_FROM_PERIMETER = "perimeter-side ab"
    """The side b of a rectangle, given the side a and the perimeter."""
    VOLUME = "volume abc"
    """The volume of a box a by b by c."""
    FACTOR_PAIR = "factor-pair ab"
    """The factor of a × b that pairs with a."""
    LEAST_PRIME = "least-prime a"
    """The least prime factor of a."""
    NEXT_MULTIPLE = "next-multiple abc"
    """The next multiple of b after a × b + c."""
    REMAINDER = "remainder abc"
    """The remainder of (a × b + c) ÷ b."""
    COMMON_FACTOR = "gcf abc"
    """The greatest common factor of a × c and b × c."""
    COMMON_MULTIPLE = "lcm ab"
    """The least common multiple of a and b."""
    FRACTION_OF = "fraction-of abc"
    """The fraction a/b of b × c."""
    PERCENT_OF = "percent-of ab"
    """The amount that is a percent of b."""
    EQUAL_FRACTION = "equal-fraction abc"
    """The top of a/b, when its bottom is made c times as large."""
    RATIO = "ratio abc"
    """The second part of a : b, when its first is made c times as large."""
    TO_SMALLER_UNIT = "smaller-unit ab"
    """A count a of a large unit, in a small one. b numbers one of the `CONVERSIONS`."""
    TO_LARGER_UNIT = "larger-unit ab"
    """The reverse of `TO_SMALLER_UNIT`, so that its answer is a."""
    MEAN = "mean abc"
    """The mean of a, b and c."""
    DISTANCE = "distance ab"
    """The distance from −a to b."""

    @property
    def arity(self) -> int:
        return len(self.split()[1])


class Conversion(NamedTuple):
    """Two units, and how many of the small one make the large one."""

    large: str
    small: str
    factor: int


CONVERSIONS = {
    1: Conversion("cm", "mm", factor=10),
    2: Conversion("m", "cm", factor=100),
    3: Conversion("km", "m", factor=1000),
    4: Conversion("kg", "g", factor=1000),
    5: Conversion("h", "min", factor=60),
    6: Conversion("min", "s", factor=60),
    7: Conversion("ft", "in", factor=12),
}


def format_time(minutes: int) -> str:
    """Write the minutes since midnight as a time on a twelve-hour clock."""
    hour = (minutes // 60 - 1) % 12 + 1
    return f"{hour}:{minutes % 60:02}"


def percent_as_fraction(percent: int) -> tuple[int, int]:
    """Return the top and bottom of a percentage in its lowest terms."""
    common = math.gcd(percent, 100)
    return percent // common, 100 // common
