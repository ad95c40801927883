"""What is saved at a safehouse. The fields' names are stored in saved games."""

from dataclasses import dataclass, field

from recess.engine.errors import check_range
from recess.games.safehouse.rules.inventory import Inventory

MAX_COUNT = 1_000_000_000


@dataclass
class SaveState:
    """A run's progress, as far as the last safehouse."""

    cleared: int = 0
    """How many levels have been finished, which is also the index of the next."""
    kit: Inventory = field(default_factory=Inventory)
    """What the player carries out of the safehouse."""
    score: int = 0
    felled: int = 0
    """How many shadows have been brought down."""
    falls: int = 0
    """How many times the player has lost every heart."""
    ticks: int = 0
    """The time spent on the road, including attempts that ended in a fall."""
    version: int = 1

    def __post_init__(self) -> None:
        check_range("version", self.version, 1, 1)
        for name in ("cleared", "score", "felled", "falls", "ticks"):
            check_range(name, getattr(self, name), 0, MAX_COUNT)
