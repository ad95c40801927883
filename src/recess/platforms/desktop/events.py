"""Turns pygame's events into the arcade's inputs."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from string import ascii_uppercase, digits

import pygame

from recess.engine.input.events import (
    DeviceInput,
    FocusLost,
    Key,
    Pointer,
    PointerPhase,
    Typed,
)
from recess.engine.simulation.geometry import Point
from recess.platforms.desktop import gamepads
from recess.platforms.desktop.host import read_file

_KEYPAD_DIGITS: dict[int, str] = {
    getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in digits
}
_CODES: dict[int, str] = {
    **{
        getattr(pygame, f"KSCAN_{letter}"): f"Key{letter}" for letter in ascii_uppercase
    },
    **{getattr(pygame, f"KSCAN_{digit}"): f"Digit{digit}" for digit in digits},
    **{scancode: f"Numpad{digit}" for scancode, digit in _KEYPAD_DIGITS.items()},
    **{
        getattr(pygame, f"KSCAN_{way.upper()}"): f"Arrow{way}"
        for way in ("Up", "Down", "Left", "Right")
    },
    **{
        getattr(pygame, f"KSCAN_{name.upper()}"): name
        for name in (
            "Escape",
            "Tab",
            "Space",
            "Backspace",
            "Delete",
            "Pause",
            "F11",
            "Comma",
            "Period",
            "Slash",
            "Semicolon",
            "Backslash",
        )
    },
    pygame.KSCAN_APOSTROPHE: "Quote",
    pygame.KSCAN_LEFTBRACKET: "BracketLeft",
    pygame.KSCAN_RIGHTBRACKET: "BracketRight",
    pygame.KSCAN_GRAVE: "Backquote",
    pygame.KSCAN_EQUALS: "Equal",
    pygame.KSCAN_LSHIFT: "ShiftLeft",
    pygame.KSCAN_RSHIFT: "ShiftRight",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "NumpadEnter",
}
_PHASES = {
    pygame.MOUSEBUTTONDOWN: PointerPhase.DOWN,
    pygame.MOUSEMOTION: PointerPhase.MOVE,
    pygame.MOUSEBUTTONUP: PointerPhase.UP,
}
_FINGER_PHASES = {
    pygame.FINGERDOWN: PointerPhase.DOWN,
    pygame.FINGERMOTION: PointerPhase.MOVE,
    pygame.FINGERUP: PointerPhase.UP,
}
_SHORTCUT_KEYS = pygame.KMOD_LALT | pygame.KMOD_GUI


class Translator:
    """SDL reports the first touch both as the mouse and as a finger. Only the mouse is read, so a tap counts
    once. Fingers are read when they join another."""

    def __init__(
        self,
        to_logical: Callable[[Point], Point],
        window_size: Callable[[], tuple[int, int]],
    ) -> None:
        self._to_logical = to_logical
        self._window_size = window_size
        self._fingers: dict[int, bool] = {}
        """Those on a touch screen, and whether each is also the mouse."""
        self._mouse_touched = False
        self._held: set[int] = set()
        self._left_down: set[int] = set()
        """Held as the window was minimised. They may repeat for a moment, until the focus goes too."""
        self._already_typed: str | None = None
        self._gamepads = gamepads.Gamepads()

    def translate(self, events: Iterable[pygame.Event]) -> Iterator[DeviceInput]:
        for event in events:
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                yield from self._key(event, down=event.type == pygame.KEYDOWN)
            elif event.type == pygame.TEXTINPUT:
                if event.text != self._already_typed:
                    yield Typed(event.text)
            elif event.type in _PHASES:
                yield from self._mouse(event, _PHASES[event.type])
            elif event.type in _FINGER_PHASES:
                yield from self._finger(event, _FINGER_PHASES[event.type])
            elif event.type in gamepads.EVENTS:
                yield from self._gamepads.read(event)
            elif event.type == pygame.DROPFILE:
                yield read_file(Path(event.file))
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
                self._left_down = (
                    set(self._held) if event.type == pygame.WINDOWMINIMIZED else set()
                )
                self._held.clear()
                yield FocusLost()

    def _mouse(self, event: pygame.Event, phase: PointerPhase) -> Iterator[DeviceInput]:
        button = getattr(event, "button", pygame.BUTTON_LEFT)
        is_touch = bool(getattr(event, "touch", False))
        if button == pygame.BUTTON_LEFT:
            self._mouse_touched = is_touch and phase is PointerPhase.DOWN
            yield Pointer(phase, self._to_logical(event.pos), is_touch=is_touch)
        elif button == pygame.BUTTON_RIGHT:
            yield Key("MouseRight", phase is PointerPhase.DOWN)

    def _finger(
        self, event: pygame.Event, phase: PointerPhase
    ) -> Iterator[DeviceInput]:
        """A trackpad has fingers too, but its mouse is not marked as a touch."""
        if phase is PointerPhase.DOWN and (self._mouse_touched or self._fingers):
            self._fingers[event.finger_id] = self._mouse_touched
            self._mouse_touched = False
        if self._fingers.get(event.finger_id) is False:
            width, height = self._window_size()
            at = self._to_logical((event.x * width, event.y * height))
            yield Pointer(phase, at, 1 + abs(event.finger_id), is_touch=True)
        if phase is PointerPhase.UP:
            self._fingers.pop(event.finger_id, None)

    def _key(self, event: pygame.Event, down: bool) -> Iterator[DeviceInput]:
        scancode = event.scancode
        if down and scancode in self._left_down:
            return
        self._left_down.discard(scancode)
        repeat = down and scancode in self._held
        (self._held.add if down else self._held.discard)(scancode)
        if down and not repeat:
            # The number pad types digits even with Num Lock off, so its own text is not needed.
            self._already_typed = _KEYPAD_DIGITS.get(scancode)
            if self._already_typed:
                yield Typed(self._already_typed)
        if scancode in _CODES and not (down and event.mod & _SHORTCUT_KEYS):
            yield Key(
                _CODES[scancode],
                down,
                repeat,
                shift=bool(event.mod & pygame.KMOD_SHIFT),
            )
