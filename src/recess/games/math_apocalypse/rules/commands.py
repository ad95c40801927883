from dataclasses import dataclass

from recess.engine.errors import BadInputError


@dataclass(frozen=True)
class Digit:
    value: int

    def __post_init__(self) -> None:
        if not 0 <= self.value <= 9:
            raise BadInputError(f"{self.value} is not a digit")


@dataclass(frozen=True)
class Minus:
    """Changes the sign of what has been typed, in a lesson with negatives."""


@dataclass(frozen=True)
class Erase:
    pass


@dataclass(frozen=True)
class Cast:
    pass


@dataclass(frozen=True)
class NextTarget:
    pass


@dataclass(frozen=True)
class Aim:
    bird: int


Command = Digit | Minus | Erase | Cast | NextTarget | Aim
COMMANDS = (Digit, Minus, Erase, Cast, NextTarget, Aim)
