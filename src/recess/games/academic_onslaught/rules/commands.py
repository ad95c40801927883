from dataclasses import dataclass

from recess.core.errors import check_range


@dataclass(frozen=True)
class Steer:
    """It holds until the next one, or `Follow`."""

    direction: int

    def __post_init__(self) -> None:
        check_range("direction", self.direction, -1, 1)


@dataclass(frozen=True)
class Follow:
    x: int


@dataclass(frozen=True)
class Enrol:
    """Begins the first semester, or grad school."""


@dataclass(frozen=True)
class Leave:
    """Ends the run, once the transcript has been read."""


Command = Steer | Follow | Enrol | Leave
COMMANDS = (Steer, Follow, Enrol, Leave)
