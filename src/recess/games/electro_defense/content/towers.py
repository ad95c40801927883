"""The kinds of tower, what they cost, and what they do at each level."""

from dataclasses import dataclass
from enum import StrEnum

from recess.games.electro_defense.content.items import PRICES, Good


class TowerKind(StrEnum):
    """A kind of tower. Their order is that of the tray and of the digit keys."""

    ZAPPER = "zapper"
    LASER = "laser"
    SPOTLIGHT = "spotlight"
    ABSORBER = "absorber"
    MAT = "mat"


@dataclass(frozen=True)
class TowerDesign:
    """What all towers of one kind have in common."""

    parts: tuple[Good, ...]
    assembly_fee: int
    upgrade_prices: tuple[int, ...] = ()
    base_effect: tuple[int, ...] = ()
    """The damage, or the slowing in percent, at each level.

    A tower that has an effect is a load, and must be wired to an outlet.
    """
    range_tiles: tuple[float, ...] = ()
    joules_per_shot: int = 0
    half_width_tiles: int = 0
    """How many tiles it covers on each side of its own."""

    @property
    def price(self) -> int:
        parts_price = sum(PRICES[part] for part in self.parts)  # exact: integers
        return self.assembly_fee + parts_price

    def upgrade_price(self, level: int) -> int | None:
        """Return the price of the level after this one, or None at the top."""
        prices = self.upgrade_prices
        return prices[level - 1] if level <= len(prices) else None


TOWER_DESIGNS = {
    TowerKind.ZAPPER: TowerDesign(
        parts=(Good.STEEL, Good.TRANSISTOR),
        assembly_fee=20,
        upgrade_prices=(90, 170, 110),
        base_effect=(5, 15, 30, 30),
        range_tiles=(2.3, 2.3, 2.3, 2.3),
        joules_per_shot=60,
    ),
    TowerKind.LASER: TowerDesign(
        parts=(Good.STEEL, Good.PRISM),
        assembly_fee=25,
        upgrade_prices=(90, 170, 110),
        base_effect=(10, 20, 40, 40),
        range_tiles=(4, 4, 4, 4),
        joules_per_shot=70,
    ),
    TowerKind.SPOTLIGHT: TowerDesign(
        parts=(Good.STEEL, Good.BULB),
        assembly_fee=20,
        upgrade_prices=(60, 140, 90),
        base_effect=(15, 25, 50, 50),
    ),
    TowerKind.ABSORBER: TowerDesign(
        parts=(Good.STEEL, Good.MAGNET),
        assembly_fee=10,
        upgrade_prices=(40, 60, 80),
        range_tiles=(3.5, 4.5, 5.5, 7),
    ),
    TowerKind.MAT: TowerDesign(
        parts=(Good.STEEL, Good.STEEL, Good.TRANSISTOR, Good.TRANSISTOR),
        assembly_fee=380,
        half_width_tiles=1,
    ),
}
