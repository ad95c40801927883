"""What a player can ask for. Records store these names and fields."""

from dataclasses import dataclass

from recess.engine.errors import check_range


@dataclass(frozen=True)
class Walk:
    """Keep walking in this direction until the next `Walk`."""

    dx: int
    dy: int

    def __post_init__(self) -> None:
        check_range("dx", self.dx, -1, 1)
        check_range("dy", self.dy, -1, 1)


@dataclass(frozen=True)
class Act:
    """Use whatever is within reach, or go on from whatever is being shown."""


@dataclass(frozen=True)
class Enter:
    """Type one symbol of a door's code."""

    symbol: str


@dataclass(frozen=True)
class Cancel:
    """Step back from a console, a wall map or a terminal."""


@dataclass(frozen=True)
class ToggleTorch:
    """Switch the flashlight on or off."""


@dataclass(frozen=True)
class Browse:
    """Open or close the logs that have been found. The world waits meanwhile."""

    open: bool


@dataclass(frozen=True)
class Restart:
    """Begin this floor again. It is obeyed only while the logs are open."""


@dataclass(frozen=True)
class Assist:
    """Switch the setting "More typing time" on or off."""

    on: bool


@dataclass(frozen=True)
class GiveUp:
    """End the run as lost. Only bots do this."""


Command = Walk | Act | Enter | Cancel | ToggleTorch | Browse | Restart | Assist | GiveUp
COMMANDS = (Walk, Act, Enter, Cancel, ToggleTorch, Browse, Restart, Assist, GiveUp)
