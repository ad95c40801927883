from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Checkpointed
from recess.games.safehouse.content.wares import Ware, Weapon
from recess.games.safehouse.rules.shadow import Shadow


class Deed(Enum):
    """Something that happened in one place."""

    DASHED = auto()
    SWUNG = auto()
    THUMPED = auto()
    PARRIED = auto()
    CLICKED_EMPTY = auto()
    BEGAN_RELOADING = auto()
    RELOADED = auto()
    SWAPPED = auto()
    HEALED = auto()
    HURT = auto()
    LOST_ARMOUR = auto()
    FELL = auto()
    HIT_WALL = auto()
    HIT_CAN = auto()
    BLASTED = auto()
    ERUPTED = auto()
    SANK = auto()
    LEARNED = auto()
    GATE_OPENED = auto()
    CLEARED = auto()
    DOOR_OPENED = auto()


class Act(Enum):
    ROSE = auto()
    WOUND_UP = auto()
    ATTACKED = auto()
    CRASHED = auto()
    WAS_SWALLOWED = auto()
    DISGORGED = auto()
    GREW_FURIOUS = auto()


@dataclass(frozen=True)
class Happened:
    deed: Deed
    at: Point


@dataclass(frozen=True)
class Acted:
    act: Act
    shadow: Shadow


@dataclass(frozen=True)
class Fired:
    weapon: Weapon


@dataclass(frozen=True)
class Harmed:
    shadow: Shadow
    damage: int


@dataclass(frozen=True)
class Felled:
    shadow: Shadow
    points: int


@dataclass(frozen=True)
class PickedUp:
    stock: str
    amount: int
    at: Point
    price: int


@dataclass(frozen=True)
class Shopped:
    ware: Ware
    bought: bool


@dataclass(frozen=True)
class StageBegan:
    pass


Event = (
    Happened
    | Acted
    | Fired
    | Harmed
    | Felled
    | PickedUp
    | Shopped
    | StageBegan
    | Checkpointed
)
