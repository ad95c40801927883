"""Reads every gamepad that SDL knows as one, whenever it is plugged in."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from recess.engine.input.events import DeviceInput, FocusLost, PadState

FULL_TILT = 32767
TRIGGER_PULLED = 0.35
_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name}"): f"Pad{code}"
    for name, code in {
        **{letter: letter for letter in "ABXY"},
        **{f"DPAD_{way.upper()}": way for way in ("Up", "Down", "Left", "Right")},
        "LEFTSHOULDER": "LB",
        "RIGHTSHOULDER": "RB",
        "LEFTSTICK": "LS",
        "RIGHTSTICK": "RS",
        "BACK": "Back",
        "START": "Start",
    }.items()
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PadLT",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PadRT",
}
_STICKS = [
    getattr(pygame, f"CONTROLLER_AXIS_{name}")
    for name in ("LEFTX", "LEFTY", "RIGHTX", "RIGHTY")
]
EVENTS = frozenset(
    getattr(pygame, f"CONTROLLER{name}")
    for name in ("BUTTONDOWN", "BUTTONUP", "AXISMOTION", "DEVICEADDED", "DEVICEREMOVED")
)


def start() -> None:
    """It can take a moment, so it is left until the first picture is up."""
    with suppress(pygame.error):  # The keyboard still works.
        controller.init()


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._buttons: set[str] = set()
        self._axes: dict[int, float] = {}

    def read(self, event: pygame.Event) -> Iterator[DeviceInput]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # It has gone again.
                pad = controller.Controller(event.device_index)
                self._open[pad.as_joystick().get_instance_id()] = pad
            return
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._buttons = set()
            self._axes = {}
            yield FocusLost()
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value / FULL_TILT
        elif code := _BUTTONS.get(event.button):
            (
                self._buttons.add
                if event.type == pygame.CONTROLLERBUTTONDOWN
                else self._buttons.discard
            )(code)
        pulled = {
            code
            for axis, code in _TRIGGERS.items()
            if self._axes.get(axis, 0) > TRIGGER_PULLED
        }
        left_x, left_y, right_x, right_y = (self._axes.get(axis, 0) for axis in _STICKS)
        yield PadState(
            frozenset(self._buttons | pulled), (left_x, left_y), (right_x, right_y)
        )
