"""What is worth points. Each kind of shadow's own points are in `content/enemies`."""

from typing import NamedTuple

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.content.level import Level

COIN_POINTS = 10
LEVEL_POINTS = 1000
POINTS_PER_HEART = 100
POINTS_PER_SECOND_UNDER_PAR = 10
FALL_PENALTY_POINTS = 500

STREAK_PER_MULTIPLIER = 2
"""The multiplier rises each time this many more shadows are felled unhurt."""
MAX_MULTIPLIER = 4


class Bonus(NamedTuple):
    """The points for reaching a safehouse, by what earned them."""

    level: int
    hearts: int
    time: int

    @property
    def total(self) -> int:
        return self.level + self.hearts + self.time


def level_bonus(level: Level, hearts: int, ticks_taken: int) -> Bonus:
    seconds_under_par = max(0, level.par_seconds - ticks_taken // TICKS_PER_SECOND)
    return Bonus(
        level=LEVEL_POINTS,
        hearts=POINTS_PER_HEART * hearts,
        time=POINTS_PER_SECOND_UNDER_PAR * seconds_under_par,
    )


def multiplier_for(streak: int) -> int:
    """Return what a shadow's points are multiplied by, after so many felled unhurt."""
    return min(MAX_MULTIPLIER, 1 + streak // STREAK_PER_MULTIPLIER)
