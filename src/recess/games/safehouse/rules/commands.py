from dataclasses import dataclass

from recess.engine.errors import check_range


@dataclass(frozen=True)
class _Aimed:
    angle: int

    def __post_init__(self) -> None:
        check_range("angle", self.angle, 0, 359)


@dataclass(frozen=True)
class Walk(_Aimed):
    """It holds until the next one, or `Stand`."""


@dataclass(frozen=True)
class Stand:
    pass


@dataclass(frozen=True)
class Shoot(_Aimed):
    pass


@dataclass(frozen=True)
class Strike(_Aimed):
    pass


@dataclass(frozen=True)
class Dash(_Aimed):
    pass


@dataclass(frozen=True)
class Reload:
    pass


@dataclass(frozen=True)
class Bandage:
    pass


@dataclass(frozen=True)
class Swap:
    """To the next weapon."""


@dataclass(frozen=True)
class Buy:
    ware: str


@dataclass(frozen=True)
class GoOn:
    """Skips the lessons, leaves the safehouse, or gets up after a fall."""


@dataclass(frozen=True)
class GiveUp:
    pass


Command = (
    Walk | Stand | Shoot | Strike | Dash | Reload | Bandage | Swap | Buy | GoOn | GiveUp
)
COMMANDS = (Walk, Stand, Shoot, Strike, Dash, Reload, Bandage, Swap, Buy, GoOn, GiveUp)
