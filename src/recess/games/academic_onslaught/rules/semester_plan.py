"""What will fall in a semester, and when. Times are ticks since the semester began."""

from dataclasses import dataclass, field
from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.items import Item
from recess.games.academic_onslaught.content.patterns import Pattern

FINAL_ENTRANCE_TICKS = seconds(1.8)
"""How long the final looms over the page before it falls."""


@dataclass(eq=False)
class Drop:
    """One falling item. One that is not wanted is called a hazard."""

    item: Item
    x: int
    lands_at: int
    is_wanted: bool
    chases_until: int = 0
    """It follows the player until this tick."""


class PatternSpan(NamedTuple):
    """The part of a semester that a pattern fills."""

    pattern: Pattern
    starts_at: int
    ends_at: int


@dataclass
class SemesterPlan:
    """Everything that falls in one semester."""

    fall_ticks: int
    drops: list[Drop] = field(default_factory=list)
    """These are in the order that they land."""
    pattern_spans: list[PatternSpan] = field(default_factory=list)
    route: list[tuple[int, int]] = field(default_factory=list)
    """A perfect way to play: each tick at which to set off, and the x to make for."""
    final: Drop | None = None
