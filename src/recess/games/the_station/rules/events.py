"""What the rules tell the view."""

from dataclasses import dataclass
from enum import Enum, auto

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.rules import Checkpointed


class EventKind(Enum):
    """The things that can happen at a place on a floor."""

    # Zombies.
    ROARED = auto()
    CLOSED_IN = auto()
    MET_DOOR = auto()
    CLAWED = auto()
    BLINDED = auto()
    GAVE_UP = auto()
    CAUGHT = auto()
    # Doors and their consoles.
    DOOR_OPENED = auto()
    DOOR_SHUT = auto()
    DOOR_BROKE = auto()
    CODE_ENTRY_BEGAN = auto()
    TYPED = auto()
    MISTYPED = auto()
    # Everything else that the player uses.
    FOUND_NO_POWER = auto()
    POWERED = auto()
    MAP_OPENED = auto()
    LOG_OPENED = auto()
    FLASHLIGHT_FOUND = auto()
    BATTERY_FOUND = auto()
    FLASHLIGHT_CLICKED = auto()
    FLASHLIGHT_DIED = auto()
    BOARDED = auto()


@dataclass(frozen=True)
class FloorEvent:
    """Something happened at a place, which is given in tiles."""

    kind: EventKind
    at: Point


@dataclass(frozen=True)
class FloorBegan:
    """Play began on a floor, whether for the first time or for another attempt."""


Event = FloorEvent | FloorBegan | Checkpointed
