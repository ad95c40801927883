"""Splits numbers by place value, as a pupil does to calculate in the head."""


def split_into_places(number: int) -> list[int]:
    """Return the parts that a number's digits stand for. 407 is 400 and 7."""
    digits = str(number)
    parts = [
        int(digit.ljust(len(digits) - index, "0"))
        for index, digit in enumerate(digits)
        if digit != "0"
    ]
    return parts or [0]


def split_off_zeros(number: int) -> tuple[int, int]:
    """Return a number without its final zeros, and their scale. 400 is 4 and 100."""
    scale = 1
    while number and number % (scale * 10) == 0:
        scale *= 10
    return number // scale, scale
