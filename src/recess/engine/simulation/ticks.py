"""Rules count time in ticks, of which there are 60 in a second."""

import math

TICKS_PER_SECOND = 60


def seconds(amount: float) -> int:
    """Return the number of ticks in so many seconds."""
    return round(amount * TICKS_PER_SECOND)


def format_clock(ticks: int) -> str:
    """Write a time as minutes and seconds, such as `1:05`."""
    minutes, rest = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{rest:02}"


def countdown_seconds(ticks_left: int | None) -> int | None:
    """Return what a countdown shows, if there is one. It reads 0 only at the end."""
    if ticks_left is None:
        return None
    return math.ceil(ticks_left / TICKS_PER_SECOND)
