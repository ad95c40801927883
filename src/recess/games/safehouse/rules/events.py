"""What the rules report after each tick, for the view to show and sound."""

from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Checkpointed
from recess.games.safehouse.content.items import Item, Weapon
from recess.games.safehouse.rules.enemies import Shadow


class Incident(Enum):
    """Something that can happen, about which only its place need be told."""

    # What the player does.
    DASHED = auto()
    SWUNG = auto()
    STRIKE_LANDED = auto()
    PARRIED = auto()
    CLICKED_EMPTY = auto()
    BEGAN_RELOADING = auto()
    RELOADED = auto()
    SWAPPED_WEAPON = auto()
    HEALED = auto()

    # What is done to the player.
    HURT = auto()
    LOST_ARMOUR = auto()
    FELL = auto()

    # What happens round about.
    SHOT_HIT_WALL = auto()
    SHOT_HIT_CAN = auto()
    EXPLODED = auto()
    THORNS_ERUPTED = auto()
    SHADOW_SANK = auto()

    # Progress through the level.
    LESSON_LEARNED = auto()
    GATE_OPENED = auto()
    ENCOUNTER_CLEARED = auto()
    DOOR_OPENED = auto()


class ShadowAction(Enum):
    """Something that a shadow can do."""

    ROSE = auto()
    WOUND_UP = auto()
    ATTACKED = auto()
    CRASHED = auto()
    """Its rush ran into something solid."""
    WAS_SWALLOWED = auto()
    """The player left it behind, and the boss has eaten it."""
    SPAT_OUT = auto()
    """The boss has let out all that it swallowed."""
    GREW_FURIOUS = auto()


@dataclass(frozen=True)
class Happened:
    """An incident happened at a place."""

    incident: Incident
    at: Point


@dataclass(frozen=True)
class ShadowActed:
    """A shadow did something."""

    action: ShadowAction
    shadow: Shadow


@dataclass(frozen=True)
class WeaponFired:
    """The player fired one shot."""

    weapon: Weapon


@dataclass(frozen=True)
class ShadowDamaged:
    """A shadow lost some health."""

    shadow: Shadow
    damage: int


@dataclass(frozen=True)
class ShadowFelled:
    """A shadow lost the last of its health."""

    shadow: Shadow
    points: int


@dataclass(frozen=True)
class PickedUp:
    """The player took something from the ground, or bought it from a stall."""

    resource: str
    """The name of its count in an `Inventory`."""
    amount: int
    """How many there was room for."""
    at: Point
    price: int


@dataclass(frozen=True)
class PurchaseTried:
    """The player asked to buy something in a safehouse's shop."""

    item: Item
    was_bought: bool


@dataclass(frozen=True)
class PhaseBegan:
    """The run has entered another `Phase`."""


Event = (
    Happened
    | ShadowActed
    | WeaponFired
    | ShadowDamaged
    | ShadowFelled
    | PickedUp
    | PurchaseTried
    | PhaseBegan
    | Checkpointed
)
