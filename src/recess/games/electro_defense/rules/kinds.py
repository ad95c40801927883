"""What can be bought and built."""

from dataclasses import dataclass
from enum import StrEnum


class Good(StrEnum):
    STEEL = "steel"
    BULB = "bulb"
    TRANSISTOR = "transistor"
    PRISM = "prism"
    MAGNET = "magnet"
    WIRE = "wire"
    """By the metre."""
    POWER = "power"
    """By the kilojoule."""


PRICES = {
    Good.STEEL: 25,
    Good.BULB: 15,
    Good.TRANSISTOR: 35,
    Good.PRISM: 50,
    Good.MAGNET: 35,
    Good.WIRE: 2,
    Good.POWER: 10,
}
POWER_RESALE = 2
"""Energy is dear to buy, so that most of it has to come from absorbers."""
PARTS = (Good.STEEL, Good.BULB, Good.TRANSISTOR, Good.PRISM, Good.MAGNET)
RESALE_PERCENT = 70


class Kind(StrEnum):
    ZAPPER = "zapper"
    LASER = "laser"
    SPOTLIGHT = "spotlight"
    ABSORBER = "absorber"
    MAT = "mat"


@dataclass(frozen=True)
class Design:
    parts: tuple[Good, ...]
    assembly: int
    upgrades: tuple[int, ...]
    """The price of each."""
    base_effect: tuple[int, ...] = ()
    """Damage, or slowing in percent, at each level. A tower that has any is a load, and must be wired."""
    range_tiles: tuple[float, ...] = ()
    joules_a_shot: int = 0
    half_width: int = 0
    """Tiles on each side of its own."""

    @property
    def price(self) -> int:
        return self.assembly + sum(
            PRICES[part] for part in self.parts
        )  # exact: integers


DESIGNS = {
    Kind.ZAPPER: Design(
        (Good.STEEL, Good.TRANSISTOR),
        20,
        (90, 170, 110),
        (5, 15, 30, 30),
        (2.3,) * 4,
        60,
    ),
    Kind.LASER: Design(
        (Good.STEEL, Good.PRISM), 25, (90, 170, 110), (10, 20, 40, 40), (4,) * 4, 70
    ),
    Kind.SPOTLIGHT: Design(
        (Good.STEEL, Good.BULB), 20, (60, 140, 90), (15, 25, 50, 50)
    ),
    Kind.ABSORBER: Design(
        (Good.STEEL, Good.MAGNET), 10, (40, 60, 80), range_tiles=(3.5, 4.5, 5.5, 7)
    ),
    Kind.MAT: Design(
        (Good.STEEL, Good.STEEL, Good.TRANSISTOR, Good.TRANSISTOR),
        380,
        (),
        half_width=1,
    ),
}
