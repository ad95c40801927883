"""A key or a stick cannot be let go as exactly as a pointer can be placed, so a near stop is finished off."""

from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.things import STAR
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.game_rules import (
    CATCH_REACH,
    SLIP_REACH,
    Rules,
)
from recess.games.academic_onslaught.rules.physics import TOP_SPEED
from recess.games.academic_onslaught.rules.syllabus import Drop

SETTLES_WITHIN = 240
BRAKES_FOR = seconds(0.8)
WAITS_FOR = seconds(0.25)
"""Before a thing lands: how long a passing head stops under it, and how long a fresh push cannot leave."""


class Assist:
    def __init__(self, college: Rules) -> None:
        self._college = college
        self._spurned: Drop | None = None
        self._awaited: Drop | None = None

    def _target(self, within: int) -> Drop | None:
        """Never one that has something to avoid beneath it, or landing on the way to it."""
        college = self._college
        drop = self._college.next_wanted
        if not drop or abs(drop.x - college.head.x) > within:
            return None
        hazards = (
            each
            for each in college.falling
            if not each.is_wanted and each.lands < drop.lands
        )
        return None if any(self._bars(each, drop) for each in hazards) else drop

    def _bars(self, hazard: Drop, drop: Drop) -> bool:
        x = self._college.head.x
        is_on_the_way = min(x, drop.x) < hazard.x < max(x, drop.x)
        is_landing = hazard.lands - self._college.clock < WAITS_FOR
        return abs(hazard.x - drop.x) <= SLIP_REACH or (is_on_the_way and is_landing)

    def push_off(self) -> None:
        """A player who leaves in good time means to."""
        drop = self._target(TOP_SPEED)
        self._spurned = (
            drop if drop and drop.lands - self._college.clock > WAITS_FOR else None
        )

    def brake(self, speed: int) -> do.Follow | None:
        college = self._college
        drop = self._target(TOP_SPEED)
        if not drop or drop is self._spurned or speed * (drop.x - college.head.x) < 0:
            return None
        return do.Follow(drop.x) if drop.lands - college.clock < BRAKES_FOR else None

    def let_go(self) -> None:
        """A player who stops under a star wants the star."""
        college = self._college
        drop = self._college.next_wanted
        first = next((each for each in college.falling if each.is_wanted), None)
        is_stargazing = (
            first
            and first.thing is STAR
            and abs(first.x - college.head.x) <= CATCH_REACH
        )
        self._awaited = None if is_stargazing or drop is self._spurned else drop

    def stand_down(self) -> None:
        self._awaited = None

    def settle(self) -> do.Follow | None:
        """Under what was next when the player let go, as soon as the way is clear."""
        if self._awaited and self._target(SETTLES_WITHIN) is self._awaited:
            return do.Follow(self._awaited.x)
        return None
