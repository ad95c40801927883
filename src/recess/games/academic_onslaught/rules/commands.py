from dataclasses import dataclass

from recess.engine.errors import check_range
from recess.games.academic_onslaught.rules.physics import TOP_SPEED


@dataclass(frozen=True)
class Steer:
    """It holds until the next one, `Tilt` or `Follow`."""

    direction: int

    def __post_init__(self) -> None:
        check_range("direction", self.direction, -1, 1)


@dataclass(frozen=True)
class Tilt:
    """Like `Steer`, at any speed up to the top one, in pixels a tick."""

    speed: int

    def __post_init__(self) -> None:
        check_range("speed", self.speed, -TOP_SPEED, TOP_SPEED)


@dataclass(frozen=True)
class Follow:
    x: int


@dataclass(frozen=True)
class Enrol:
    """Begins the first semester, or grad school."""


@dataclass(frozen=True)
class Leave:
    """Ends the run, once the transcript has been read."""


Command = Steer | Tilt | Follow | Enrol | Leave
COMMANDS = (Steer, Follow, Enrol, Leave, Tilt)
