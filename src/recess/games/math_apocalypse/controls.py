"""Turns typing, named actions and taps into commands."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import (
    Bindings,
    FocusLost,
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Typed,
)
from recess.engine.input.keymap import Control
from recess.engine.simulation.geometry import Point
from recess.game_api.answer_entry.keyboard import typed_characters
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.key_layout import Key, TurnPage, key_for
from recess.games.math_apocalypse.rules import commands
from recess.games.math_apocalypse.rules.commands import Command
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.view.carried import banner_of
from recess.games.math_apocalypse.view.keypad import Keypad

KEY_TAP_MARGIN = 3
"""A tap in the gap between two keys goes to the nearer one."""
DIGIT_KEYS = 10


class Action(Enum):
    """What a key or a gamepad's button does."""

    CAST = auto()
    ERASE = auto()
    NEXT_TARGET = auto()
    PICK = auto()
    """Press the key that is under the gamepad's cursor."""


class CursorMove(Enum):
    """A move of the gamepad's cursor.

    On a row of digits, up and down change sides, so that none is over three moves away.
    """

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()

    @property
    def step(self) -> int:
        return -1 if self in (CursorMove.LEFT, CursorMove.UP) else 1


BINDINGS: Bindings = {
    "Enter": Action.CAST,
    "NumpadEnter": Action.CAST,
    "Backspace": Action.ERASE,
    "Delete": Action.ERASE,
    "Tab": Action.NEXT_TARGET,
    "PadA": Action.PICK,
    "PadX": Action.CAST,
    "PadRT": Action.CAST,
    "PadB": Action.ERASE,
    "PadY": Action.NEXT_TARGET,
    "PadLeft": CursorMove.LEFT,
    "PadRight": CursorMove.RIGHT,
    "PadUp": CursorMove.UP,
    "PadDown": CursorMove.DOWN,
}
REMAPPABLE = (
    Control("cast", N_("Cast"), "Enter", "PadX"),
    Control("erase", N_("Erase"), "Backspace", "PadB"),
    Control("target", N_("Next bird"), "Tab", "PadY"),
)


class Controls:
    """Reads the keyboard, the pointer and a gamepad, and moves the keypad's cursor."""

    takes_escape = False

    def __init__(self, rules: Rules, keypad: Keypad) -> None:
        self._rules = rules
        self._keypad = keypad
        self.takes_letters = bool(rules.lesson.keys.letters)

    def read(self, event: Input) -> Sequence[Command]:
        keypad = self._keypad
        match event:
            case Typed(text):
                return list(map(key_for, typed_characters(text)))
            case Press(Action.CAST, repeat=False):
                return [commands.Cast()]
            case Press(Action.ERASE):
                return [commands.Erase()]
            case Press(Action.NEXT_TARGET, repeat=False):
                return [commands.NextTarget()]
            case Press(Action.PICK, repeat=False) if self._rules.choosing:
                return [commands.Digit(keypad.choice_cursor + 1)]
            case Press(Action.PICK, repeat=False) if keypad.cursor:
                return self._press(keypad.cursor)
            case Press(CursorMove() as move, is_repeat):
                self._move_cursor(move, is_repeat)
            case PadInUse(is_in_use):
                first_key = next(iter(keypad.cursor_keys), commands.Digit(1))
                keypad.cursor = first_key if is_in_use else None
            case Pointer(PointerPhase.DOWN, at):
                return self._read_tap(at)
            case FocusLost() if self._rules.is_holding_a_miss:
                return [commands.Settle()]
        return []

    def _press(self, key: Key) -> list[Command]:
        if isinstance(key, TurnPage):
            self._keypad.turn_page()
            return []
        return [key] if self._keypad.page.keys else []

    def _move_cursor(self, move: CursorMove, is_repeat: bool) -> None:
        keypad = self._keypad
        keys = keypad.cursor_keys
        if bird := self._rules.choosing:
            count = len(bird.question.choices)
            keypad.choice_cursor = (keypad.choice_cursor + move.step) % count
        elif keypad.cursor is None or not keys:
            return
        elif move in (CursorMove.LEFT, CursorMove.RIGHT):
            keypad.cursor = keys[(keys.index(keypad.cursor) + move.step) % len(keys)]
        elif not is_repeat:
            keypad.cursor = self._key_across_from(keypad.cursor)

    def _key_across_from(self, key: Key) -> Key:
        """Return the nearest key in the other row, or the digit on the other side."""
        keys = self._keypad.cursor_keys
        page = self._keypad.page
        if not page.has_two_rows:
            return keys[(keys.index(key) + DIGIT_KEYS // 2) % DIGIT_KEYS]
        here = page.keys[key]
        others = [each for each in keys if page.keys[each].y != here.y]
        return min(
            others, key=lambda each: abs(page.keys[each].x - here.x), default=key
        )

    def _read_tap(self, at: Point) -> list[Command]:
        if choosing := self._rules.choosing:
            cells = enumerate(banner_of(choosing).choices, start=1)
            return [
                commands.Digit(number) for number, cell in cells if cell.contains(at)
            ]
        for key, rect in self._keypad.page.keys.items():
            if not self._keypad.is_hidden and rect.inset(-KEY_TAP_MARGIN).contains(at):
                return self._press(key)
        for bird in self._rules.open_birds:
            if layout.tap_area(bird).contains(at):
                return [commands.Aim(bird.id)]
        return []
