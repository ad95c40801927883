"""How hard each semester is."""

from functools import cache
from itertools import count
from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.rules.physics import CEILING, TOP_SPEED, height

SHORTEST_GAP = seconds(0.45)
THINKING = seconds(0.25)
REACH_PERCENT = 80
SHORTEST_FALL = seconds(0.9)
LEVELS_OFF = 30
AMBUSH_PERCENT = 60


class Pace(NamedTuple):
    assignments: int
    gap: int
    fall: int
    rivals_percent: int
    ambush_percent: int


def pace_of(semester: int) -> Pace:
    """It quickens most at first, since a slow start fills the meter and leaves nothing at stake."""
    spare_gap = 0.65
    spare_fall = 1.7
    for _each in range(1, min(semester, LEVELS_OFF)):
        spare_gap *= 0.71
        spare_fall *= 0.78
    return Pace(
        assignments=14 + 2 * semester,
        gap=SHORTEST_GAP + seconds(spare_gap),
        fall=SHORTEST_FALL + seconds(spare_fall),
        rivals_percent=min(200, 80 + 15 * semester),
        ambush_percent=AMBUSH_PERCENT if semester > 1 else 0,
    )


def reach(gap: int) -> int:
    """How far apart two things to catch may be."""
    return REACH_PERCENT * TOP_SPEED * (gap - THINKING) // 100


@cache
def ticks_apart(pixels: int, fall: int) -> int:
    """The lead that keeps one thing this far below the next. They are closest as they come into view."""
    shows = next(age for age in count() if height(age, fall) >= CEILING)
    return next(
        lead
        for lead in count()
        if height(shows + lead, fall) - height(shows, fall) >= pixels
    )
