"""A door, and the code of its two consoles."""

from dataclasses import dataclass

from recess.core.chance import Stream
from recess.core.grid import Cell, centre

SYMBOLS = "ACDEHJKMNPRTUVWXY34679"
"""No F, which is the flashlight, and none that looks like another."""
_READ_AS_VOWELS = "AEUY34"


def new_code(chance: Stream, length: int) -> str:
    """Vowels stand only at its ends, and nothing repeats, so that it spells nothing rude."""
    while True:
        code = "".join(chance.shuffled(SYMBOLS)[:length])
        if "69" not in code and not any(symbol in _READ_AS_VOWELS for symbol in code[1:-1]):
            return code


@dataclass(eq=False)
class Door:
    cell: Cell
    front: bool
    code: str
    strength: int
    """How long it stands being clawed, in all."""
    shut: bool = True
    locked: bool = False
    blast: bool = False
    """It opens only with power, never shuts, and cannot be broken."""
    damage: int = 0

    def __post_init__(self) -> None:
        self.at = centre(self.cell)

    @property
    def broken(self) -> bool:
        return self.damage >= self.strength

    @property
    def takes_code(self) -> bool:
        return not (self.blast or self.broken) and (self.locked or not self.shut)
