"""The world can slow down, so its time is counted in hundredths of a tick."""

from recess.core.ticks import TICKS_PER_SECOND

FULL_PACE, TYPING_PACE, ASSISTED_PACE = 100, 25, 10
SECOND = FULL_PACE * TICKS_PER_SECOND


def span(seconds: float) -> int:
    return round(seconds * SECOND)
