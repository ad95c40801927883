"""A key or a stick cannot be let go as exactly as a pointer can be placed, so a near stop is finished off."""

from recess.core.ticks import seconds
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.college import SLIP_REACH, College
from recess.games.academic_onslaught.rules.physics import TOP_SPEED
from recess.games.academic_onslaught.rules.syllabus import Drop

SETTLES_WITHIN = 170
BRAKES_FOR, WAITS_FOR = seconds(0.8), seconds(0.25)
"""Before a thing lands: how long a passing head stops under it, and how long a fresh push cannot leave."""


class Assist:
    def __init__(self, college: College) -> None:
        self._college = college
        self._spurned: Drop | None = None

    def _target(self, within: int) -> Drop | None:
        """Never one that has something to avoid beneath it."""
        college, drop = self._college, self._college.next_wanted
        if not drop or abs(drop.x - college.head.x) > within:
            return None
        beneath = (each for each in college.falling if not each.is_wanted and each.lands < drop.lands)
        return None if any(abs(each.x - drop.x) <= SLIP_REACH for each in beneath) else drop

    def push_off(self) -> None:
        """A player who leaves in good time means to."""
        drop = self._target(TOP_SPEED)
        self._spurned = drop if drop and drop.lands - self._college.clock > WAITS_FOR else None

    def brake(self, speed: int) -> do.Follow | None:
        college, drop = self._college, self._target(TOP_SPEED)
        if not drop or drop is self._spurned or speed * (drop.x - college.head.x) < 0:
            return None
        return do.Follow(drop.x) if drop.lands - college.clock < BRAKES_FOR else None

    def settle(self) -> do.Follow | None:
        drop = self._target(SETTLES_WITHIN)
        return do.Follow(drop.x) if drop and drop is not self._spurned else None
