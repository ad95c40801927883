"""What a player can ask for. Records store these names and fields.

A `Steer`, `Tilt` or `Follow` holds until the next of the three.
"""

from dataclasses import dataclass

from recess.engine.errors import check_range
from recess.games.academic_onslaught.rules.player import TOP_SPEED


@dataclass(frozen=True)
class Steer:
    """Move left (-1) or right (1) at top speed, or stop (0)."""

    direction: int

    def __post_init__(self) -> None:
        check_range("direction", self.direction, -1, 1)


@dataclass(frozen=True)
class Tilt:
    """Move at any speed up to the top one, in pixels a tick."""

    speed: int

    def __post_init__(self) -> None:
        check_range("speed", self.speed, -TOP_SPEED, TOP_SPEED)


@dataclass(frozen=True)
class Follow:
    """Move to a place, and stop there."""

    x: int


@dataclass(frozen=True)
class Enrol:
    """Begin the first semester, or grad school."""


@dataclass(frozen=True)
class Leave:
    """End the run, once the transcript has been read."""


Command = Steer | Tilt | Follow | Enrol | Leave
COMMANDS = (Steer, Follow, Enrol, Leave, Tilt)
