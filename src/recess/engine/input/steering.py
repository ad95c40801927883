"""Directions, from held keys or from a stick that starts wherever a finger lands."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum

from recess.engine.input.events import Bindings, HeldAction, Pointer, PointerPhase
from recess.engine.simulation.geometry import Point

STICK_REACH = 60
DEAD_ZONE = 14
DIAGONAL_FROM = 0.5
"""The share of the longer axis that the shorter must reach, to count as well."""


class Device(StrEnum):
    """What a player steers with."""

    KEYS = "keys"
    MOUSE = "mouse"
    TOUCH = "touch"


class Arrow(HeldAction):
    """An arrow key. Its value is its direction."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Letter(HeldAction):
    """One of the keys W, A, S and D. Its value is its direction."""

    A = (-1, 0)
    D = (1, 0)
    W = (0, -1)
    S = (0, 1)


ARROWS: Bindings = {
    f"{device}{arrow.name.title()}": arrow
    for arrow in Arrow
    for device in ("Arrow", "Pad")
}
"""The arrow keys, and a gamepad's directions."""
WASD: Bindings = {f"Key{letter.name}": letter for letter in Letter}


def heading_of(held: Iterable[Enum]) -> tuple[int, int]:
    """Return the direction of some held keys. Of two opposite keys, the later wins."""
    x = y = 0
    for key in held:
        if isinstance(key, Arrow | Letter):
            x, y = key.value[0] or x, key.value[1] or y
    return x, y


class HeldKeys(list[Enum]):
    """The held actions whose keys are down, with the latest last."""

    def press(self, action: Enum) -> None:
        if isinstance(action, HeldAction) and action not in self:
            self.append(action)

    def release(self, action: Enum) -> None:
        if action in self:
            self.remove(action)

    @property
    def heading(self) -> tuple[int, int]:
        return heading_of(self)


@dataclass
class TouchStick:
    """A joystick on the screen, whose base is where a finger landed."""

    finger: int
    base: Point
    tip: Point

    def move_tip(self, to: Point) -> None:
        """Move the tip. The base follows at a distance, so turning back is quick."""
        reach = math.dist(self.base, to)
        if reach > STICK_REACH:
            keep = STICK_REACH / reach
            self.base = (
                to[0] + (self.base[0] - to[0]) * keep,
                to[1] + (self.base[1] - to[1]) * keep,
            )
        self.tip = to

    def follow(self, pointer: Pointer) -> "TouchStick | None":
        """Follow the stick's own finger, and return None once it lifts."""
        if pointer.finger != self.finger:
            return self
        self.move_tip(pointer.at)
        return self if pointer.phase is PointerPhase.MOVE else None

    @property
    def tilt(self) -> Point | None:
        """The vector from its base to its tip, or None while that is very short."""
        across = self.tip[0] - self.base[0]
        down = self.tip[1] - self.base[1]
        return (across, down) if max(abs(across), abs(down)) > DEAD_ZONE else None

    @property
    def heading(self) -> tuple[int, int]:
        across, down = self.tilt or (0, 0)
        threshold = max(DEAD_ZONE, DIAGONAL_FROM * max(abs(across), abs(down)))
        return _sign_beyond(across, threshold), _sign_beyond(down, threshold)


def _sign_beyond(value: float, threshold: float) -> int:
    if abs(value) <= threshold:
        return 0
    return 1 if value > 0 else -1
