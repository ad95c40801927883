"""A door, and the code of its two consoles."""

import re
from dataclasses import dataclass

from recess.engine.simulation.grid import Cell, cell_centre
from recess.engine.simulation.rng import Rng

SYMBOLS = "ACDEHJKMNPRTUVWXY34679"
"""No F, which is the flashlight, and none that looks like another."""
_MIGHT_SPELL = re.compile(r"[A-Z7]{3}|.[AEUY34].|69")
"""7, 3 and 4 can be read as T, E and A."""


def new_code(chance: Rng, length: int) -> str:
    """It repeats no symbol, and spells nothing, so nothing rude."""
    while True:
        unused = list(SYMBOLS)
        code = "".join(unused.pop(chance.below(len(unused))) for _ in range(length))
        if not _MIGHT_SPELL.search(code):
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
        self.at = cell_centre(self.cell)

    @property
    def broken(self) -> bool:
        return self.damage >= self.strength

    @property
    def takes_code(self) -> bool:
        return not (self.blast or self.broken) and (self.locked or not self.shut)
