from dataclasses import dataclass

from recess.engine.errors import check_range


@dataclass(frozen=True)
class Walk:
    """It holds until the next one."""

    dx: int
    dy: int

    def __post_init__(self) -> None:
        check_range("dx", self.dx, -1, 1)
        check_range("dy", self.dy, -1, 1)


@dataclass(frozen=True)
class Act:
    pass


@dataclass(frozen=True)
class Enter:
    """One character of a code."""

    symbol: str


@dataclass(frozen=True)
class Cancel:
    """Steps back from a console, a map or a terminal."""


@dataclass(frozen=True)
class ToggleTorch:
    pass


@dataclass(frozen=True)
class Browse:
    """Opens or closes the logs that have been found. The world waits meanwhile."""

    open: bool


@dataclass(frozen=True)
class Restart:
    """Gives up this try at a floor."""


@dataclass(frozen=True)
class Assist:
    on: bool


@dataclass(frozen=True)
class GiveUp:
    pass


Command = Walk | Act | Enter | Cancel | ToggleTorch | Browse | Restart | Assist | GiveUp
COMMANDS = (Walk, Act, Enter, Cancel, ToggleTorch, Browse, Restart, Assist, GiveUp)
