"""Doors, and the codes that shut and unlock them."""

import re
from dataclasses import dataclass

from recess.engine.simulation.grid import Cell, cell_centre
from recess.engine.simulation.rng import Rng

CODE_SYMBOLS = "ACDEHJKMNPRTUVWXY34679"
"""There is no F, which is the flashlight, and no symbol that looks like another."""
_MIGHT_SPELL_A_WORD = re.compile(r"[A-Z7]{3}|.[AEUY34].|69")
"""The digits 7, 3 and 4 can be read as T, E and A."""


def new_code(rng: Rng, length: int) -> str:
    """Make a code that repeats no symbol and spells nothing, so nothing rude."""
    while True:
        unused = list(CODE_SYMBOLS)
        code = "".join(unused.pop(rng.below(len(unused))) for _ in range(length))
        if not _MIGHT_SPELL_A_WORD.search(code):
            return code


@dataclass(eq=False)
class Door:
    """A door, with a console on each side. Both take the same code."""

    cell: Cell
    faces_front: bool
    """Whether it is passed going up or down, rather than left or right."""
    code: str
    strength: int
    """How long it stands being clawed in all, in world time."""
    is_shut: bool = True
    is_locked: bool = False
    is_blast_door: bool = False
    """A blast door opens only with power, never shuts, and cannot be broken."""
    damage: int = 0

    def __post_init__(self) -> None:
        self.at = cell_centre(self.cell)
        self.axis = 1 if self.faces_front else 0
        """The index of the coordinate that changes as someone passes through."""

    @property
    def is_broken(self) -> bool:
        return self.damage >= self.strength

    @property
    def takes_code(self) -> bool:
        """Whether using it asks for the code, either to unlock it or to shut it."""
        if self.is_blast_door or self.is_broken:
            return False
        return self.is_locked or not self.is_shut
