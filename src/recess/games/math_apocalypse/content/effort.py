"""How hard a calculation is to do in the head, by its digits and carries. A judgement, not a measure."""

from functools import lru_cache

ORDINARY = 14
"""The hardest table fact, 56 ÷ 7. Anything harder gets more time."""
PERCENT_A_POINT = 6
MOST_TIME_PERCENT = 250
NEGATIVE = 3
TABLES = {2: 0, 5: 1, 3: 2, 4: 2, 11: 2, 9: 3, 6: 4, 7: 5, 8: 5, 12: 5}


def time_percent(effort: int) -> int:
    return 100 + PERCENT_A_POINT * max(0, effort - ORDINARY)


def places(number: int) -> list[int]:
    """407 is 400 and 7."""
    digits = str(number)
    return [
        int(d + "0" * (len(digits) - 1 - i)) for i, d in enumerate(digits) if d != "0"
    ] or [0]


def without_zeros(number: int) -> tuple[int, int]:
    """400 is 4 times 100."""
    scale = 1
    while number and number % (scale * 10) == 0:
        scale *= 10
    return number // scale, scale


def adding(a: int, b: int) -> int:
    effort = carry = 0
    while a or b:
        (a, top) = divmod(a, 10)
        (b, bottom) = divmod(b, 10)
        effort += 1 + min(top, bottom, 2 if top == bottom else 4) + carry
        total = top + bottom + carry
        carry = total // 10
        effort += carry * (1 if total == 10 else 3)
    return max(1, effort)


@lru_cache(maxsize=4096)
def multiplying(a: int, b: int) -> int:
    (a, a_scale) = without_zeros(a)
    (b, b_scale) = without_zeros(b)
    small = min(a, b)
    big = max(a, b)
    zeros = len(str(a_scale * b_scale)) - 1
    if small <= 1:
        return 1 + len(str(big)) + zeros
    if big in TABLES:
        easier, harder = sorted((TABLES[small], TABLES[big]))
        return 3 + 3 * easier // 2 + harder // 2 + 3 * zeros
    lead = places(big)[0]
    parts = multiplying(lead, small) + multiplying(big - lead, small)
    return (
        3 * parts // 4 + adding(lead * small, (big - lead) * small) // 2 + 3 + 3 * zeros
    )


def of(a: int, sign: str, b: int) -> int:
    signs = NEGATIVE * ((a < 0) + (b < 0))
    if sign == "×":
        return multiplying(abs(a), abs(b)) + signs
    if sign == "÷":
        return multiplying(abs(a // b), abs(b)) + 2 + signs
    b = -b if sign == "−" else b
    if a * b >= 0:
        return adding(abs(a), abs(b)) + signs
    return adding(abs(a + b), min(abs(a), abs(b))) + 2 + signs + NEGATIVE * (a + b < 0)
