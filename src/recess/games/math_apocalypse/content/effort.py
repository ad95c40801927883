"""Estimates how hard a calculation is to do in the head, by its digits and carries.

Effort is in points: 2 for 1 + 1, and 12 for 7 × 8. It is a judgement, not a measure.
"""

from functools import lru_cache

from recess.games.math_apocalypse.content.place_value import (
    split_into_places,
    split_off_zeros,
)

MAX_ORDINARY_EFFORT = 14
"""The effort of the hardest table fact, 56 ÷ 7. Anything harder gets more time."""
TIME_PERCENT_PER_POINT = 6
MAX_TIME_PERCENT = 250

MAX_COUNTING_EFFORT = 4
"""Adding two digits costs the smaller of them, up to this."""
MAX_DOUBLING_EFFORT = 2
CARRY_EFFORT = 3
MAKING_TEN_EFFORT = 1
"""A carry costs only this when the column comes to exactly ten."""
TABLE_FACT_EFFORT = 3
TABLE_EFFORTS = {2: 0, 5: 1, 3: 2, 4: 2, 11: 2, 9: 3, 6: 4, 7: 5, 8: 5, 12: 5}
SPLITTING_EFFORT = 3
EFFORT_PER_ZERO = 3
INVERSE_EFFORT = 2
"""Subtracting costs this much more than adding, and dividing than multiplying."""
NEGATIVE_EFFORT = 3


def time_percent(effort: int) -> int:
    """Return the time that a question is allowed, where an ordinary one gets 100."""
    return 100 + TIME_PERCENT_PER_POINT * max(0, effort - MAX_ORDINARY_EFFORT)


def of(a: int, sign: str, b: int) -> int:
    """Return the effort of one operation on two numbers, which may be negative."""
    negatives_effort = NEGATIVE_EFFORT * [a < 0, b < 0].count(True)
    if sign == "×":
        return multiplying(abs(a), abs(b)) + negatives_effort
    if sign == "÷":
        return multiplying(abs(a // b), abs(b)) + INVERSE_EFFORT + negatives_effort
    addend = -b if sign == "−" else b
    return _adding_signed(a, addend) + negatives_effort


def adding(a: int, b: int) -> int:
    """Return the effort of adding two numbers that are not negative, by columns."""
    effort = 0
    carry = 0
    while a or b:
        a, top = divmod(a, 10)
        b, bottom = divmod(b, 10)
        limit = MAX_DOUBLING_EFFORT if top == bottom else MAX_COUNTING_EFFORT
        effort += 1 + min(top, bottom, limit) + carry
        total = top + bottom + carry
        carry = total // 10
        if carry:
            effort += MAKING_TEN_EFFORT if total == 10 else CARRY_EFFORT
    return max(1, effort)


@lru_cache(maxsize=4096)
def multiplying(a: int, b: int) -> int:
    """Return the effort of multiplying two numbers that are not negative."""
    a, a_scale = split_off_zeros(a)
    b, b_scale = split_off_zeros(b)
    small, big = sorted((a, b))
    zeros = len(str(a_scale * b_scale)) - 1
    if small <= 1:
        return 1 + len(str(big)) + zeros
    if big in TABLE_EFFORTS:
        return _table_fact(small, big) + EFFORT_PER_ZERO * zeros
    return _multiplying_in_parts(small, big) + EFFORT_PER_ZERO * zeros


def _adding_signed(a: int, b: int) -> int:
    if a * b >= 0:
        return adding(abs(a), abs(b))
    # The signs differ, so this is a subtraction.
    effort = adding(abs(a + b), min(abs(a), abs(b))) + INVERSE_EFFORT
    return effort + NEGATIVE_EFFORT if a + b < 0 else effort


def _table_fact(a: int, b: int) -> int:
    """A fact is recalled from its easier table, which so counts three times as much."""
    easier, harder = sorted((TABLE_EFFORTS[a], TABLE_EFFORTS[b]))
    return TABLE_FACT_EFFORT + 3 * easier // 2 + harder // 2


def _multiplying_in_parts(small: int, big: int) -> int:
    """Split the larger number after its first digit, multiply each part, and add."""
    lead = split_into_places(big)[0]
    rest = big - lead
    products = multiplying(lead, small) + multiplying(rest, small)
    total = adding(lead * small, rest * small)
    return 3 * products // 4 + total // 2 + SPLITTING_EFFORT
