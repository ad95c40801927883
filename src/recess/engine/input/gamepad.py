"""Turns a gamepad's state into keys, to be bound and remapped as a keyboard's are."""

import math
from collections.abc import Iterator

from recess.engine.input.events import CENTRED, Key, PadState, StickTilt
from recess.engine.simulation.geometry import Point

BUTTONS = (
    "PadA",
    "PadB",
    "PadX",
    "PadY",
    "PadLB",
    "PadRB",
    "PadLT",
    "PadRT",
    "PadBack",
    "PadStart",
    "PadLS",
    "PadRS",
    "PadUp",
    "PadDown",
    "PadLeft",
    "PadRight",
)
"""In the W3C's standard order. A is the lowest of the four under the right thumb."""
DIRECTIONS = {
    "PadUp": (0, -1),
    "PadDown": (0, 1),
    "PadLeft": (-1, 0),
    "PadRight": (1, 0),
}
DEAD_ZONE = 0.25
PRESSES_AT = 0.5
RELEASES_AT = 0.35
"""This is below `PRESSES_AT`, so that a trembling stick presses only once."""
REPEAT_AFTER_SECONDS = 0.34
REPEAT_EVERY_SECONDS = 0.09


def is_on_pad(code: str) -> bool:
    return code.startswith("Pad")


def _beyond_dead_zone(stick: Point) -> Point:
    reach = math.hypot(*stick)
    if reach <= DEAD_ZONE:
        return CENTRED
    share = min(1, (reach - DEAD_ZONE) / (1 - DEAD_ZONE)) / reach
    return stick[0] * share, stick[1] * share


class Gamepad:
    """Remembers a gamepad's last state, so as to report only what changes."""

    def __init__(self) -> None:
        self._held: list[str] = []
        self._tilt = StickTilt()
        self._repeat_in = 0.0

    def read(self, state: PadState) -> Iterator[Key | StickTilt]:
        """Yield the changes. The left stick also presses the four directions."""
        tilt = StickTilt(_beyond_dead_zone(state.left), _beyond_dead_zone(state.right))
        if tilt != self._tilt:
            self._tilt = tilt
            yield tilt
        held = [
            code
            for code in BUTTONS
            if code in state.buttons or self._leans(state.left, code)
        ]
        before = self._held
        self._held = held
        yield from (Key(code, down=False) for code in before if code not in held)
        for code in held:
            if code not in before:
                self._repeat_in = REPEAT_AFTER_SECONDS
                yield Key(code)

    def _leans(self, stick: Point, code: str) -> bool:
        across, down = DIRECTIONS.get(code, CENTRED)
        threshold = RELEASES_AT if code in self._held else PRESSES_AT
        return stick[0] * across + stick[1] * down > threshold

    def repeats(self, seconds: float) -> list[Key]:
        """Let time pass, and return the held directions that are due to repeat."""
        self._repeat_in -= seconds
        if self._repeat_in > 0:
            return []
        self._repeat_in = REPEAT_EVERY_SECONDS
        return [Key(code, repeat=True) for code in self._held if code in DIRECTIONS]
