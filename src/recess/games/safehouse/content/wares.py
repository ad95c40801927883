"""Weapons and supplies. Every weapon draws on one stock of rounds."""

from dataclasses import dataclass

from recess.engine.i18n import N_
from recess.engine.simulation.ticks import seconds


@dataclass(frozen=True, kw_only=True, eq=False)
class Weapon:
    id: str
    name: str
    price: int
    damage: int
    """Of each pellet."""
    gap: int
    magazine: int
    reload: int
    rounds_a_shot: int = 1
    pellets: tuple[int, ...] = (0,)
    """The angle of each, from the aim."""
    wobble_degrees: int = 0
    speed: float = 24
    range_tiles: float = 12
    knock_tiles: float = 0.35
    pierces: bool = False
    flares: bool = False
    """It bursts where it lands, and leaves a light."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Supply:
    id: str
    """Also the name of its count in a kit."""
    name: str
    price: int
    amount: int
    most: int


PISTOL = Weapon(
    id="pistol",
    name=N_("Pistol"),
    price=0,
    damage=10,
    gap=seconds(0.25),
    magazine=8,
    reload=seconds(1),
)
SCATTER = Weapon(
    id="scatter",
    name=N_("Scattergun"),
    price=45,
    damage=8,
    pellets=(-14, -7, -2, 2, 7, 14),
    wobble_degrees=3,
    gap=seconds(0.6),
    magazine=4,
    reload=seconds(1.3),
    rounds_a_shot=3,
    range_tiles=6,
    knock_tiles=0.3,
)
NAILER = Weapon(
    id="nailer",
    name=N_("Nail gun"),
    price=55,
    damage=10,
    wobble_degrees=5,
    gap=seconds(0.1),
    magazine=30,
    reload=seconds(1.5),
    range_tiles=10,
    knock_tiles=0.15,
)
BOW = Weapon(
    id="bow",
    name=N_("Crossbow"),
    price=65,
    damage=55,
    gap=seconds(0.1),
    magazine=1,
    reload=seconds(0.9),
    rounds_a_shot=3,
    speed=30,
    range_tiles=15,
    knock_tiles=1,
    pierces=True,
)
FLARE = Weapon(
    id="flare",
    name=N_("Flare gun"),
    price=60,
    damage=45,
    gap=seconds(0.7),
    magazine=2,
    reload=seconds(1.4),
    rounds_a_shot=4,
    speed=13,
    range_tiles=9,
    knock_tiles=1.2,
    flares=True,
)
WEAPONS = {weapon.id: weapon for weapon in (PISTOL, SCATTER, NAILER, BOW, FLARE)}

ROUNDS = Supply(id="rounds", name=N_("Ammunition"), price=8, amount=30, most=240)
BANDAGES = Supply(id="bandages", name=N_("Bandage"), price=10, amount=1, most=5)
ARMOUR = Supply(id="armour", name=N_("Armour"), price=12, amount=1, most=3)

Ware = Weapon | Supply
WARES: dict[str, Ware] = {
    ware.id: ware for ware in (ROUNDS, BANDAGES, ARMOUR, SCATTER, NAILER, FLARE, BOW)
}

HEARTS = 6
BANDAGE_HEARTS = 2
BLAST_TILES = 2
FIRE_TICKS = seconds(8)
