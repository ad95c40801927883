"""How items fall."""

from functools import cache
from itertools import count

from recess.engine.simulation.ticks import seconds

START_Y = -10
CEILING_Y = 62
"""Items start out of sight, behind a ruler that ends here."""
RIM_Y = 560
"""An item lands when it reaches the rim of the open head."""
FREE_FALL_TICKS = seconds(2.8)
GRAVITY = 2 * (RIM_Y - START_Y) / (FREE_FALL_TICKS * FREE_FALL_TICKS)
"""Gravity is the same for everything. Later semesters throw items down harder."""


def y_at(age: float, fall_ticks: int) -> float:
    """Return where an item is at some age, if it takes so long to reach the rim."""
    mean_speed = (RIM_Y - START_Y) / fall_ticks + GRAVITY * (age - fall_ticks) / 2
    return START_Y + mean_speed * age


@cache
def ticks_apart(pixels: int, fall_ticks: int) -> int:
    """Return the head start that keeps one item this far below the next.

    The two are closest at the moment when the second comes into view.
    """
    age = next(age for age in count() if y_at(age, fall_ticks) >= CEILING_Y)
    y = y_at(age, fall_ticks)
    return next(lead for lead in count() if y_at(age + lead, fall_ticks) - y >= pixels)
