"""Turns typing, named actions and taps into commands."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.commands import Aim, Cast, Command, Digit, Erase, Minus, NextTarget
from recess.games.math_apocalypse.rules.siege import Siege
from recess.stage.input import MINUS_SIGNS, Bindings, Input, Phase, Pointer, Press, Typed

KEY_SLACK = 3
"""A tap in the gap between two keys goes to the nearer."""


class Move(Enum):
    CAST = auto()
    ERASE = auto()
    NEXT_TARGET = auto()


BINDINGS: Bindings = {
    "Enter": Move.CAST,
    "NumpadEnter": Move.CAST,
    "Space": Move.CAST,
    "Backspace": Move.ERASE,
    "Delete": Move.ERASE,
    "Tab": Move.NEXT_TARGET,
}


class Controls:
    takes_escape = False

    def __init__(self, siege: Siege) -> None:
        self._siege = siege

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
            case Pointer(Phase.DOWN, at):
                keypad = layout.keypad(self._siege.lesson.has_negatives)
                keys = [key for key, rect in keypad.items() if rect.inset(-KEY_SLACK).contains(at)]
                birds = [Aim(bird.id) for bird in self._siege.birds if layout.tap_area(bird).contains(at)]
                return [*keys, *birds][:1]
        return []
