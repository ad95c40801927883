"""What a player can ask the rules to do. Records store these by name."""

from dataclasses import dataclass

from recess.engine.errors import check_range


@dataclass(frozen=True)
class _Aimed:
    """A command that has an angle."""

    angle: int

    def __post_init__(self) -> None:
        check_range("angle", self.angle, 0, 359)


@dataclass(frozen=True)
class Walk(_Aimed):
    """Keep walking, until the next `Walk` or `Stand`."""


@dataclass(frozen=True)
class Stand:
    """Stop walking."""


@dataclass(frozen=True)
class Shoot(_Aimed):
    """Fire one shot from the weapon in hand."""


@dataclass(frozen=True)
class Strike(_Aimed):
    """Swing the crowbar."""


@dataclass(frozen=True)
class Dash(_Aimed):
    """Dash a short way, during which nothing can hurt the player."""


@dataclass(frozen=True)
class Reload:
    """Begin to fill the magazine."""


@dataclass(frozen=True)
class Bandage:
    """Begin to put on a bandage."""


@dataclass(frozen=True)
class Swap:
    """Change to the next weapon."""


@dataclass(frozen=True)
class Buy:
    """Buy an item in a safehouse's shop."""

    ware: str
    """The item's id."""


@dataclass(frozen=True)
class GoOn:
    """Skip the lessons, leave the safehouse, or get up after a fall."""


@dataclass(frozen=True)
class GiveUp:
    """End the run as lost."""


Command = (
    Walk | Stand | Shoot | Strike | Dash | Reload | Bandage | Swap | Buy | GoOn | GiveUp
)
COMMANDS = (Walk, Stand, Shoot, Strike, Dash, Reload, Bandage, Swap, Buy, GoOn, GiveUp)
