"""The weapons and supplies. Every weapon draws on one stock of rounds."""

from dataclasses import dataclass

from recess.engine.i18n import N_
from recess.engine.simulation.ticks import seconds

HEARTS_PER_BANDAGE = 2
BLAST_RADIUS = 2
"""How many tiles the blast of a flare or a drum reaches."""
FIRE_TICKS = seconds(8)
"""How long the fire that a blast leaves gives light."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Weapon:
    """A gun or a bow."""

    id: str
    name: str
    price: int
    damage: int
    """The damage of each pellet."""
    cooldown_ticks: int
    """The time from one shot to the next."""
    magazine_size: int
    """How many shots it holds."""
    reload_ticks: int
    rounds_per_shot: int = 1
    pellet_angles: tuple[int, ...] = (0,)
    """The angle of each pellet, from the player's aim."""
    spread_degrees: int = 0
    """How far a pellet may stray, at random, to either side."""
    shot_speed: float = 24
    """In tiles a second."""
    range_tiles: float = 12
    knockback_tiles: float = 0.35
    pierces: bool = False
    explodes: bool = False
    """Whether a shot bursts where it lands, and leaves a fire."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Supply:
    """Something that is carried by the number, and used up."""

    id: str
    """This is also the name of its count in an `Inventory`."""
    name: str
    price: int
    amount: int
    """How many the price buys."""
    max_carried: int


Item = Weapon | Supply

PISTOL = Weapon(
    id="pistol",
    name=N_("Pistol"),
    price=0,
    damage=10,
    cooldown_ticks=seconds(0.25),
    magazine_size=8,
    reload_ticks=seconds(1),
)
SCATTERGUN = Weapon(
    id="scatter",
    name=N_("Scattergun"),
    price=45,
    damage=8,
    pellet_angles=(-14, -7, -2, 2, 7, 14),
    spread_degrees=3,
    cooldown_ticks=seconds(0.6),
    magazine_size=4,
    reload_ticks=seconds(1.3),
    rounds_per_shot=3,
    range_tiles=6,
    knockback_tiles=0.3,
)
NAIL_GUN = Weapon(
    id="nailer",
    name=N_("Nail gun"),
    price=55,
    damage=10,
    spread_degrees=5,
    cooldown_ticks=seconds(0.1),
    magazine_size=30,
    reload_ticks=seconds(1.5),
    range_tiles=10,
    knockback_tiles=0.15,
)
CROSSBOW = Weapon(
    id="bow",
    name=N_("Crossbow"),
    price=65,
    damage=55,
    cooldown_ticks=seconds(0.1),
    magazine_size=1,
    reload_ticks=seconds(0.9),
    rounds_per_shot=3,
    shot_speed=30,
    range_tiles=15,
    knockback_tiles=1,
    pierces=True,
)
FLARE_GUN = Weapon(
    id="flare",
    name=N_("Flare gun"),
    price=60,
    damage=45,
    cooldown_ticks=seconds(0.7),
    magazine_size=2,
    reload_ticks=seconds(1.4),
    rounds_per_shot=4,
    shot_speed=13,
    range_tiles=9,
    knockback_tiles=1.2,
    explodes=True,
)
WEAPONS = {
    weapon.id: weapon for weapon in (PISTOL, SCATTERGUN, NAIL_GUN, CROSSBOW, FLARE_GUN)
}

ROUNDS = Supply(id="rounds", name=N_("Ammunition"), price=8, amount=30, max_carried=240)
BANDAGES = Supply(id="bandages", name=N_("Bandage"), price=10, amount=1, max_carried=5)
ARMOUR = Supply(id="armour", name=N_("Armour"), price=12, amount=1, max_carried=3)

SHOP_ITEMS: dict[str, Item] = {
    item.id: item
    for item in (ROUNDS, BANDAGES, ARMOUR, SCATTERGUN, NAIL_GUN, FLARE_GUN, CROSSBOW)
}
"""What a safehouse sells, in the order of its cards."""
