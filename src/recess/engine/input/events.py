"""What front ends report, and the named actions that scenes and games read instead of keys."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from recess.engine.simulation.geometry import Point


class Key(NamedTuple):
    """A physical key, by its W3C code: `KeyW` is the same key on QWERTY and AZERTY.

    The mouse's right button is the key `MouseRight`, and a gamepad's are `PadA` and so on."""

    code: str
    down: bool = True
    repeat: bool = False
    shift: bool = False


class Typed(NamedTuple):
    """Text, as the keyboard's layout makes it."""

    text: str


MINUS_SIGNS = "-−"


class PointerPhase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()


class Pointer(NamedTuple):
    """A mouse or a finger, in logical pixels."""

    phase: PointerPhase
    at: Point
    finger: int = 0
    """Tells apart touches that overlap."""
    is_touch: bool = False


NOWHERE = (-1000, -1000)
"""Where a touch is lifted when the system has taken it over."""


CENTRED: Point = (0, 0)


class PadState(NamedTuple):
    """All of a gamepad, whenever any of it changes. A stick goes from -1 to 1, rightwards and downwards."""

    buttons: frozenset[str] = frozenset()
    left: Point = CENTRED
    right: Point = CENTRED


class StickTilt(NamedTuple):
    """The two sticks, when either moves. One at rest is exactly `CENTRED`."""

    left: Point = CENTRED
    right: Point = CENTRED


@dataclass(frozen=True)
class PadInUse:
    """Comes to a game's controls when the player takes up a gamepad, or goes back to another device."""

    now: bool


class FocusLost(NamedTuple):
    pass


class FullscreenEnded(NamedTuple):
    """The system has left fullscreen, or refused it."""


class FileOpened(NamedTuple):
    """The player has chosen or dropped a file. Only its start is read when it is too large to import."""

    name: str
    data: bytes | None
    """None when it could not be read."""


class Press(NamedTuple):
    action: Enum
    repeat: bool = False


class BeforeTick(NamedTuple):
    """Comes to a game's controls before each tick, for those that follow something which moves."""


class Release(NamedTuple):
    """Only for the actions of a `HeldAction` kind."""

    action: Enum


class HeldAction(Enum):
    """A kind of action that lasts for as long as its key is down."""


DeviceInput = (
    Key | Typed | Pointer | PadState | FocusLost | FullscreenEnded | FileOpened
)
Input = (
    Press | Release | Typed | Pointer | StickTilt | PadInUse | FocusLost | BeforeTick
)
Bindings = Mapping[str, Enum]
"""Key codes to actions. `Shift+Tab` wins over `Tab` while Shift is held."""


def bind(key: Key, bindings: Bindings) -> Press | Release | None:
    action = (bindings.get(f"Shift+{key.code}") if key.shift else None) or bindings.get(
        key.code
    )
    if not key.down:
        return Release(action) if isinstance(action, HeldAction) else None
    return action and Press(action, key.repeat)
