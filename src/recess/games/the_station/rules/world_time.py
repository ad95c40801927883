"""World time, which is counted in hundredths of a tick so that it can slow down.

A pace is how much world time passes in one tick.
"""

from recess.engine.simulation.ticks import TICKS_PER_SECOND

FULL_PACE = 100
TYPING_PACE = 25
ASSISTED_TYPING_PACE = 10
WORLD_SECOND = FULL_PACE * TICKS_PER_SECOND


def world_seconds(seconds: float) -> int:
    """Convert seconds to world time."""
    return round(seconds * WORLD_SECOND)
