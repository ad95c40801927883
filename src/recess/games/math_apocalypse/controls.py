"""Turns typing, named actions and taps into commands."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import (
    MINUS_SIGNS,
    Bindings,
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Typed,
)
from recess.engine.input.keymap import Control
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.commands import (
    Aim,
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
    NextTarget,
)
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view.keypad import Keypad

KEY_SLACK = 3
"""A tap in the gap between two keys goes to the nearer."""


class Move(Enum):
    CAST = auto()
    ERASE = auto()
    NEXT_TARGET = auto()
    PICK = auto()
    """The key under a gamepad's cursor."""


class Step(Enum):
    """How far the cursor goes. Up and down change sides, so that no digit is more than three steps away."""

    LEFT = -1
    RIGHT = 1
    ACROSS = 5


BINDINGS: Bindings = {
    "Enter": Move.CAST,
    "NumpadEnter": Move.CAST,
    "Space": Move.CAST,
    "Backspace": Move.ERASE,
    "Delete": Move.ERASE,
    "Tab": Move.NEXT_TARGET,
    "PadA": Move.PICK,
    "PadX": Move.CAST,
    "PadRT": Move.CAST,
    "PadB": Move.ERASE,
    "PadY": Move.NEXT_TARGET,
    "PadLeft": Step.LEFT,
    "PadRight": Step.RIGHT,
    "PadUp": Step.ACROSS,
    "PadDown": Step.ACROSS,
}
REMAPPABLE = (
    Control("cast", N_("Cast"), "Enter", "PadX"),
    Control("erase", N_("Erase"), "Backspace", "PadB"),
    Control("target", N_("Next bird"), "Tab", "PadY"),
)
DIGITS = 10


class Controls:
    takes_escape = False
    takes_letters = False

    def __init__(self, siege: Rules, keypad: Keypad) -> None:
        self._siege = siege
        self._keypad = keypad
        keys = layout.keypad(siege.lesson.has_negatives)
        self._pickable: list[Command] = [
            key for key in keys if isinstance(key, Digit | Minus)
        ]

    def read(self, event: Input) -> Sequence[Command]:
        match event:
            case Typed(text):
                return [
                    Digit(int(c)) if c.isdecimal() else Minus()
                    for c in text
                    if c.isdecimal() or c in MINUS_SIGNS
                ]
            case Press(Move.CAST, repeat=False):
                return [Cast()]
            case Press(Move.ERASE):
                return [Erase()]
            case Press(Move.NEXT_TARGET, repeat=False):
                return [NextTarget()]
            case PadInUse(now):
                self._keypad.cursor = self._pickable[0] if now else None
            case Press(Step() as step, repeat) if self._keypad.cursor and not (
                repeat and step is Step.ACROSS
            ):
                count = DIGITS if step is Step.ACROSS else len(self._pickable)
                self._keypad.cursor = self._pickable[
                    (self._pickable.index(self._keypad.cursor) + step.value) % count
                ]
            case Press(Move.PICK, repeat=False) if self._keypad.cursor:
                return [self._keypad.cursor]
            case Pointer(PointerPhase.DOWN, at):
                keypad = layout.keypad(self._siege.lesson.has_negatives)
                keys = [
                    key
                    for key, rect in keypad.items()
                    if rect.inset(-KEY_SLACK).contains(at)
                ]
                birds = [
                    Aim(bird.id)
                    for bird in self._siege.birds
                    if layout.tap_area(bird).contains(at)
                ]
                return [*keys, *birds][:1]
        return []
