"""What the rules tell the view."""

from dataclasses import dataclass

from recess.games.academic_onslaught.content.patterns import Pattern
from recess.games.academic_onslaught.rules.semester_plan import Drop


@dataclass(frozen=True)
class Landed:
    """An item was caught, or fell past the head."""

    drop: Drop
    was_caught: bool
    meter_change: int
    """The change before the meter's limits are applied."""
    points: int
    was_near_miss: bool


@dataclass(frozen=True)
class PatternBegan:
    """A named pattern is about to fall."""

    pattern: Pattern


@dataclass(frozen=True)
class FinalAppeared:
    """The final has begun to loom over the page, before it falls."""


@dataclass(frozen=True)
class PhaseBegan:
    """The run has entered a phase, or has begun the same one again."""


Event = Landed | PatternBegan | FinalAppeared | PhaseBegan
