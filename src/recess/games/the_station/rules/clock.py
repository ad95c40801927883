"""The world can slow down, so its time is counted in hundredths of a tick."""

from recess.engine.simulation.ticks import TICKS_PER_SECOND

FULL_PACE = 100
TYPING_PACE = 25
ASSISTED_PACE = 10
SECOND = FULL_PACE * TICKS_PER_SECOND


def span(seconds: float) -> int:
    return round(seconds * SECOND)
