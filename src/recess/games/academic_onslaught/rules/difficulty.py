"""How hard each semester is."""

from typing import NamedTuple

from recess.engine.simulation.ticks import seconds

# Each of these two times is a minimum, plus an extra that shrinks every semester.
# So the game quickens most at first: a slow start would only fill the meter, and
# leave nothing at stake.
MIN_INTERVAL_TICKS = seconds(0.45)
EXTRA_INTERVAL_SECONDS = 0.65
EXTRA_INTERVAL_DECAY = 0.71
MIN_FALL_TICKS = seconds(0.9)
EXTRA_FALL_SECONDS = 1.7
EXTRA_FALL_DECAY = 0.78
QUICKEST_SEMESTER = 30

BASE_CATCHES = 14
CATCHES_PER_SEMESTER = 2
BASE_HAZARD_PERCENT = 80
HAZARD_PERCENT_PER_SEMESTER = 15
MAX_HAZARD_PERCENT = 200
AMBUSH_PERCENT = 60


class Difficulty(NamedTuple):
    """One semester's tuning. A pattern has its own interval and hazards."""

    catches: int
    """How many items there are to catch, apart from stars and the final."""
    interval_ticks: int
    """The time from one catch to the next."""
    fall_ticks: int
    hazard_percent: int
    """How many hazards are tried for every hundred catches."""
    ambush_percent: int
    """The chance that a hazard is tried just beneath a catch."""


def difficulty_of(semester: int) -> Difficulty:
    extra_interval = EXTRA_INTERVAL_SECONDS
    extra_fall = EXTRA_FALL_SECONDS
    for _semester in range(1, min(semester, QUICKEST_SEMESTER)):
        extra_interval *= EXTRA_INTERVAL_DECAY
        extra_fall *= EXTRA_FALL_DECAY
    hazard_percent = BASE_HAZARD_PERCENT + HAZARD_PERCENT_PER_SEMESTER * semester
    return Difficulty(
        catches=BASE_CATCHES + CATCHES_PER_SEMESTER * semester,
        interval_ticks=MIN_INTERVAL_TICKS + seconds(extra_interval),
        fall_ticks=MIN_FALL_TICKS + seconds(extra_fall),
        hazard_percent=min(MAX_HAZARD_PERCENT, hazard_percent),
        ambush_percent=AMBUSH_PERCENT if semester > 1 else 0,
    )
