"""Turns frames of any length into ticks of a fixed length."""

from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.simulation.ticks import TICKS_PER_SECOND

MAX_CATCH_UP = 6
"""The most ticks in one frame. After a long stall, the rest are dropped."""


class FixedTimestep:
    """Says how many ticks each frame should run, at a game speed."""

    def __init__(self, speed: int = FULL_SPEED) -> None:
        self.speed = speed
        self.blend = 0.0
        """How far the present is between the last tick and the next, from 0 to 1."""

    def ticks_in(self, real_seconds: float) -> int:
        due = self.blend + real_seconds * TICKS_PER_SECOND * self.speed / FULL_SPEED
        ticks, self.blend = divmod(due, 1)
        return min(int(ticks), MAX_CATCH_UP)
