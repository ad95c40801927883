"""Keys, a gamepad, and for touch a stick that starts wherever a finger lands, buttons and a code pad."""

from collections.abc import Sequence
from enum import Enum

from recess.engine.input.events import (
    BeforeTick,
    FocusLost,
    HeldAction,
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Release,
    Typed,
)
from recess.engine.input.steering import HeldKeys, Letter, TouchStick
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.scene import Action
from recess.games.the_station import layout
from recess.games.the_station.keys import CODE_BUTTONS, Button, Hands, Other
from recess.games.the_station.notebook import Notebook
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.game_rules import Rules, Stage

JAM = seconds(0.35)
"""Six buttons could be mashed, so a wrong one jams the console for this long."""
NO_SYMBOL = "?"
LONGEST_BURST = 8


class Controls:
    def __init__(self, game: Rules) -> None:
        self._game = game
        self.hands = Hands.UNKNOWN
        self.paused = False
        self.stick: TouchStick | None = None
        self.notebook = Notebook(())
        self._held = HeldKeys()
        self._heading = do.Walk(0, 0)
        self._jammed_for = 0
        # What has happened since the last tick, which the rules do not know yet.
        self._asked: Door | None = None
        self._entered = 0
        self._last_press: Enum | None = None
        self._was_spent = False
        """The last key did a job of its own, so its letter is no part of a code."""

    @property
    def _door(self) -> Door | None:
        """The one whose code is being entered."""
        entry = self._game.floor.entry
        return entry.door if entry else self._asked

    @property
    def takes_letters(self) -> bool:
        return self._door is not None

    @property
    def takes_escape(self) -> bool:
        return (
            self.takes_letters
            or self._game.floor.reading is not None
            or self._game.stage is Stage.BROWSING
        )

    def read(self, event: Input) -> Sequence[do.Command]:
        commands: list[do.Command] = []
        match event:
            case BeforeTick():
                self._jammed_for = max(0, self._jammed_for - 1)
                self._asked = None
                self._entered = 0
                self._was_spent = False
                return ()
            case PadInUse(now):
                self.hands = Hands.PAD if now else Hands.KEYS
            case Press(action, repeat):
                commands = self._press(action, repeat)
            case Release(action):
                self._held.release(action)
            case Typed(text):
                commands = self._type(text)
            case Pointer():
                commands = self._point(event)
            case FocusLost():
                self._held.clear()
                self.stick = None
                self.paused = True
        heading = do.Walk(*(self.stick.heading if self.stick else self._held.heading))
        if heading != self._heading:
            self._heading = heading
            commands.insert(0, heading)
        return commands

    def _console(self) -> Door | None:
        floor = self._game.floor
        door = floor.deck.doors.get(floor.within_reach() or (0, 0))
        usable = (
            door
            and door.takes_code
            and not floor.reading
            and self._game.stage is Stage.PLAYING
        )
        return door if usable else None

    def _type(self, text: str) -> list[do.Command]:
        key = self._last_press
        self._last_press = None
        if self._was_spent and text.isalpha():
            return []
        if self.takes_letters:
            if not text.isascii():  # A layout without Latin letters goes by the key.
                text = key.name if isinstance(key, Letter | Other) else text[:1]
            return [
                do.Enter(symbol) for symbol in text[:LONGEST_BURST] if symbol.isalnum()
            ]
        if (door := self._console()) and text.upper() == door.code[0]:
            self._asked = door
            return [do.Act(), do.Enter(text)]
        return []

    def _press(self, action: Enum, repeat: bool) -> list[do.Command]:
        if self.hands is not Hands.PAD:
            self.hands = Hands.KEYS
        self._last_press = action
        self._was_spent = not (self.takes_letters or isinstance(action, Other))
        if self.takes_letters and isinstance(action, Letter):
            return []
        was_steering = bool(self._held)
        self._held.press(action)
        if repeat:
            return []
        if self._game.stage is Stage.BROWSING:
            return self.notebook.press(action)
        if isinstance(action, Button):
            return self._push(action)
        # A thumb that is still running rolls from one direction to the next, and does not mean to leave.
        rolled = (
            isinstance(action, HeldAction) and was_steering and self.hands is Hands.PAD
        )
        leaves = (
            isinstance(action, HeldAction) and not rolled
        ) or action is Action.BACK
        return [do.Cancel()] if leaves and self.takes_escape else []

    def _push(self, button: Button) -> list[do.Command]:
        if self._jammed_for:
            return []
        if door := self._door:
            return self._push_code(door, button) if self.hands is Hands.PAD else []
        match button:
            case Button.ACT:
                self._asked = self._console()
                return [do.Act()]
            case Button.TORCH:
                return [do.ToggleTorch()]
            case Button.BACK:
                return [do.Cancel()]
            case Button.LOGS:
                return self._browse()
        return []

    def _push_code(self, door: Door, button: Button) -> list[do.Command]:
        entry = self._game.floor.entry
        left = door.code[(entry.typed if entry else 0) + self._entered :]
        if CODE_BUTTONS.get(left[:1]) is not button:
            self._jammed_for = JAM
            return [do.Enter(NO_SYMBOL)]
        self._entered += 1
        if len(left) == 1:  # One press too many must not open the door again.
            self._jammed_for = JAM
        return [do.Enter(left[0])]

    def _browse(self) -> list[do.Command]:
        self.notebook = Notebook(self._game.standing.logs)
        return [do.Browse(True)]

    def _point(self, pointer: Pointer) -> list[do.Command]:
        (phase, at, finger, _is_touch) = pointer
        floor = self._game.floor
        if phase is not PointerPhase.DOWN:
            self.stick = self.stick and self.stick.follow(pointer)
            return []
        self.hands = Hands.TOUCH
        if self._game.stage is Stage.BROWSING:
            return self.notebook.tap(at)
        if floor.entry and layout.PAD.inset(-24).contains(at):
            return _tap_code(at)
        if (
            floor.reading
            or self._game.stage is not Stage.PLAYING
            or layout.ACT_BUTTON.contains(at)
        ):
            return [do.Act()]
        if floor.torch.found and layout.TORCH_BUTTON.contains(at):
            return [do.ToggleTorch()]
        if layout.LOGS_BUTTON.contains(at):
            return self._browse()
        self.stick = self.stick or TouchStick(finger, at, at)
        return [do.Cancel()] if self.takes_escape else []


def _tap_code(at: Point) -> list[do.Command]:
    if layout.PAD_CANCEL.contains(at):
        return [do.Cancel()]
    return [
        do.Enter(key)
        for key, rect in layout.PAD_KEYS.items()
        if rect.inset(-3).contains(at)
    ]
