"""The monkey's random input: keys, typing, clicks, touches and a gamepad."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from string import digits

from recess.app.screens.base import Screen
from recess.engine.graphics.display_list import SCREEN
from recess.engine.input.events import (
    CENTRED,
    NOWHERE,
    DeviceInput,
    FileOpened,
    FocusLost,
    FullscreenEnded,
    Key,
    PadState,
    Pointer,
    PointerPhase,
    Typed,
)
from recess.engine.input.gamepad import BUTTONS
from recess.engine.input.keymap import FREE_BUTTONS, FREE_KEYS, CustomKey
from recess.engine.simulation.geometry import Point
from recess.engine.ui.scene import Scene
from recess.games import catalogue

KEYS = (
    *FREE_KEYS,
    *(f"{row}{digit}" for row in ("Digit", "Numpad") for digit in digits),
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "NumpadEnter"),
    *("F11", "MouseRight", "Escape", "Pause"),
)
KEYS_THAT_LEAVE = ("Escape", "Pause", "PadStart", "PadB")
TEXTS = (
    *digits * 4,
    *"-−.,/ aZ'é学Ж²٣😀\u0301\u202e\t",
    "Zoë 学校",
    "{name}",
    "[[move]]",
    "9" * 40,
)
MAX_HELD_KEYS = 3
FINGERS = 4
MARGIN = 60

Move = Callable[[Scene], Iterator[DeviceInput]]


def some_keys(rng: Random) -> tuple[CustomKey, ...]:
    """Sometimes remap every game's keys. They may clash, as in an edited file."""
    controls = [
        (game.id, control.id)
        for game in catalogue.games()
        for control in game.remappable
    ]
    share = rng.choice((0, 0, 0.5))
    codes = (*FREE_KEYS, *FREE_BUTTONS)
    return tuple(
        CustomKey(*control, rng.choice(codes))
        for control in controls
        if rng.random() < share
    )


class Hands:
    """A source of random input, with its own favourite devices and pace.

    Some seldom leave a screen, and so get far in it.
    """

    def __init__(self, rng: Random, files: Callable[[], Sequence[FileOpened]]) -> None:
        self._rng = rng
        self._files = files
        self._pace = rng.choice((0.15, 0.4, 0.7))
        self._leaving_chance = rng.choice((0.02, 0.1, 1))
        devices: list[Move] = [
            self._tap,
            self._hold,
            self._type,
            self._click,
            self._drag,
            self._touch,
        ]
        weights: dict[Move, float] = {
            move: rng.choice((1, 4, 16)) for move in (*devices, self._pad)
        }
        self._weights = weights | {self._interrupt: self._leaving_chance}
        self._keys: list[str] = []
        self._pointers: dict[tuple[int, bool], Point] = {}
        self._state = PadState()

    def act(self, scene: Scene) -> list[DeviceInput]:
        """Return one frame's input. There may be several, as on a slow device."""
        inputs: list[DeviceInput] = []
        while self._rng.random() < self._pace:
            [move] = self._rng.choices(
                list(self._weights), list(self._weights.values())
            )
            inputs += move(scene)
        return inputs

    def _one_of(self, codes: Sequence[str]) -> str:
        while True:
            code = self._rng.choice(codes)
            if (
                code not in KEYS_THAT_LEAVE
                or self._rng.random() <= self._leaving_chance
            ):
                return code

    def _key(self, scene: Scene) -> str:
        bound = [code for code in KEYS if code in scene.bindings]
        return self._one_of(bound if bound and self._rng.random() < 0.8 else KEYS)

    def _point(self, scene: Scene) -> Point:
        rng = self._rng
        if isinstance(scene, Screen) and scene.menu.widgets and rng.random() < 0.7:
            rect = rng.choice(scene.menu.widgets).rect
        else:
            rect = SCREEN.inset(-MARGIN)
        return rng.uniform(rect.x, rect.right), rng.uniform(rect.y, rect.bottom)

    def _tap(self, scene: Scene) -> Iterator[DeviceInput]:
        code = self._key(scene)
        yield Key(code, shift=self._rng.random() < 0.1)
        if code.startswith(("Key", "Digit", "Numpad")) and code != "NumpadEnter":
            yield Typed(code[-1].lower())
        yield Key(code, down=False)

    def _hold(self, scene: Scene) -> Iterator[DeviceInput]:
        if len(self._keys) <= self._rng.randrange(MAX_HELD_KEYS):
            self._keys.append(self._key(scene))
            yield Key(self._keys[-1])
        elif self._rng.random() < 0.5:
            yield Key(self._keys[-1], repeat=True)
        else:
            yield Key(self._keys.pop(0), down=False)

    def _type(self, scene: Scene) -> Iterator[DeviceInput]:
        yield Typed(self._rng.choice(TEXTS))
        if self._rng.random() < 0.4:
            yield from (Key("Enter"), Key("Enter", down=False))

    def _click(self, scene: Scene) -> Iterator[DeviceInput]:
        at = self._point(scene)
        is_touch = self._rng.random() < 0.3
        taps = self._rng.choice((1, 1, 1, 2))
        for phase in [PointerPhase.MOVE, *[PointerPhase.DOWN, PointerPhase.UP] * taps]:
            yield Pointer(phase, at, is_touch=is_touch)

    def _drag(self, scene: Scene) -> Iterator[DeviceInput]:
        yield self._stroke(scene, 0, is_touch=False)

    def _touch(self, scene: Scene) -> Iterator[DeviceInput]:
        yield self._stroke(scene, self._rng.randrange(FINGERS), is_touch=True)

    def _stroke(self, scene: Scene, finger: int, is_touch: bool) -> Pointer:
        """Return the next part of a drag. It carries on across any change of screen."""
        rng = self._rng
        pointer = (finger, is_touch)
        if pointer not in self._pointers:
            self._pointers[pointer] = self._point(scene)
            return Pointer(PointerPhase.DOWN, self._pointers[pointer], *pointer)
        x, y = self._pointers.pop(pointer)
        if rng.random() < 0.25:
            return Pointer(
                PointerPhase.UP,
                NOWHERE if is_touch and rng.random() < 0.1 else (x, y),
                *pointer,
            )
        self._pointers[pointer] = rng.gauss(x, 70), rng.gauss(y, 70)
        return Pointer(PointerPhase.MOVE, self._pointers[pointer], *pointer)

    def _pad(self, scene: Scene) -> Iterator[DeviceInput]:
        rng = self._rng
        state = self._state
        tilt = rng.choice((CENTRED, (1, -1), (rng.uniform(-1, 1), rng.uniform(-1, 1))))
        kept = frozenset(code for code in sorted(state.buttons) if rng.random() < 0.3)
        self._state = rng.choice(
            (
                state._replace(buttons=kept | {self._one_of(BUTTONS)}),
                state._replace(buttons=kept ^ {"PadA"}),
                state._replace(left=tilt),
                state._replace(right=tilt),
                PadState(),
            )
        )
        yield self._state

    def _interrupt(self, scene: Scene) -> Iterator[DeviceInput]:
        yield self._rng.choice(
            (FocusLost(), FullscreenEnded(), self._rng.choice(self._files()))
        )
