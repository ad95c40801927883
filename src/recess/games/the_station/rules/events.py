from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Checkpointed


class Deed(Enum):
    """Something that happened in one place."""

    ROARED = auto()
    CLOSED_IN = auto()
    MET_DOOR = auto()
    CLAWED = auto()
    BLINDED = auto()
    GAVE_UP = auto()
    CAUGHT = auto()
    DOOR_OPENED = auto()
    DOOR_SHUT = auto()
    DOOR_BROKE = auto()
    ENTRY_BEGAN = auto()
    TYPED = auto()
    MISTYPED = auto()
    FOUND_NO_POWER = auto()
    POWERED = auto()
    MAP_OPENED = auto()
    LOG_OPENED = auto()
    TORCH_FOUND = auto()
    BATTERY_FOUND = auto()
    TORCH_CLICKED = auto()
    TORCH_DIED = auto()
    BOARDED = auto()


@dataclass(frozen=True)
class Happened:
    deed: Deed
    at: Point


@dataclass(frozen=True)
class FloorBegan:
    """Also after the player has been caught."""


Event = Happened | FloorBegan | Checkpointed
