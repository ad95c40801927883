"""The junk that marches on the base. Each kind calls for a different answer."""

import math
from dataclasses import dataclass
from enum import StrEnum

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.electro_defense.rules.field import COLUMNS, Cell
from recess.games.electro_defense.rules.kinds import Kind

MAT_KILOJOULES = 6


class Junk(StrEnum):
    BUNNY = "bunny"
    MITE = "mite"
    TOASTER = "toaster"
    DUCK = "duck"
    DISCO = "disco"
    MOLE = "mole"
    BOILER = "boiler"
    MOTH = "moth"
    VACUUM = "vacuum"
    WASHER = "washer"
    FRIDGE = "fridge"


@dataclass(frozen=True)
class Breed:
    health: int
    tiles_a_second: float
    bounty: int
    bite: int = 1
    """What it takes from the base."""
    amps: tuple[int, int] = (12, 28)
    """The least and most charge that it drops."""
    shrugs_off: Kind | None = None
    armour: int = 0
    """Taken off each hit."""
    mat_kilojoules: int = MAT_KILOJOULES
    flies: bool = False
    boss: bool = False


SHRUGGED_PERCENT = 25
FAR_BOUNTY_PERCENT = 150

BREEDS = {
    Junk.BUNNY: Breed(45, 1.3, 7),
    Junk.MITE: Breed(7, 1.4, 1, amps=(4, 10), mat_kilojoules=1),
    Junk.TOASTER: Breed(36, 2.7, 8),
    Junk.DUCK: Breed(70, 1.1, 12, bite=2, shrugs_off=Kind.ZAPPER),
    Junk.DISCO: Breed(70, 1.3, 12, bite=2, shrugs_off=Kind.LASER),
    Junk.MOLE: Breed(80, 1.6, 12, bite=2, shrugs_off=Kind.SPOTLIGHT),
    Junk.BOILER: Breed(130, 0.85, 20, bite=3, amps=(25, 40), armour=10),
    Junk.MOTH: Breed(40, 1.5, 9, flies=True),
    Junk.VACUUM: Breed(420, 0.8, 120, bite=10, amps=(70, 100), boss=True),
    Junk.WASHER: Breed(680, 0.8, 200, bite=10, amps=(90, 120), armour=4, boss=True),
    Junk.FRIDGE: Breed(1050, 0.7, 300, bite=10, amps=(110, 140), armour=8, boss=True),
}


class Enemy:
    __slots__ = (
        "breed",
        "dx",
        "dy",
        "full_health",
        "goal",
        "health",
        "id",
        "junk",
        "left",
        "pace",
        "slowed",
        "x",
        "y",
    )

    def __init__(self, id: int, junk: Junk, gate: Cell, health_percent: int) -> None:
        self.id = id
        self.junk = junk
        self.breed = BREEDS[junk]
        self.health = self.full_health = self.breed.health * health_percent // 100
        self.x, self.y = gate[0] - 0.7, gate[1] + 0.5
        self.slow(0)
        self.head_for(gate)

    def slow(self, percent: int) -> None:
        self.slowed = percent
        self.pace = (
            self.breed.tiles_a_second * (100 - percent) / (100 * TICKS_PER_SECOND)
        )

    def head_for(self, cell: Cell) -> None:
        across, down = cell[0] + 0.5 - self.x, cell[1] + 0.5 - self.y
        self.goal = cell
        self.left = math.sqrt(across * across + down * down)
        self.dx, self.dy = (
            (across / self.left, down / self.left) if self.left else (1.0, 0.0)
        )

    @property
    def has_arrived(self) -> bool:
        return self.goal[0] == COLUMNS and self.left <= 0

    @property
    def bounty(self) -> int:
        """It is more in the far half, or there would be no reason to run wire there."""
        return (
            self.breed.bounty
            * (FAR_BOUNTY_PERCENT if self.x < COLUMNS / 2 else 100)
            // 100
        )

    def damage_from(self, kind: Kind, effect: int) -> int:
        taken = (
            effect * SHRUGGED_PERCENT // 100
            if self.breed.shrugs_off is kind
            else effect
        )
        return max(1, taken - self.breed.armour)
