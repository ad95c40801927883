"""Turns keys, a gamepad and touch into commands.

Touch has a stick that starts wherever a finger lands, three buttons and a code pad.
"""

from collections.abc import Sequence
from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import (
    BeforeTick,
    Bindings,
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
from recess.engine.input.keymap import FOUR_WAYS, Control
from recess.engine.input.steering import (
    ARROWS,
    WASD,
    Arrow,
    HeldKeys,
    Letter,
    TouchStick,
)
from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.scene import Action
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.commands import Command
from recess.games.the_station.rules.doors import CODE_SYMBOLS, Door
from recess.games.the_station.rules.game_rules import Phase, Rules

JAM_TICKS = seconds(0.35)
"""Six buttons could be mashed, so a wrong one jams the console for this long."""
WRONG_SYMBOL = "?"
MAX_SYMBOLS_AT_ONCE = 8


class Button(Enum):
    """The controls other than walking."""

    ACT = Control("act", N_("Use"), "Space", "PadA")
    BACK = Control("back", N_("Step back"), "Backspace", "PadB")
    FLASHLIGHT = Control("torch", N_("Flashlight"), "KeyF", "PadX")
    LOGS = Control("logs", N_("Logs"), "Tab", "PadY")
    EARLIER_LOG = Control("earlier", N_("Earlier log"), "Comma", "PadLB")
    LATER_LOG = Control("later", N_("Later log"), "Period", "PadRB")


class Device(Enum):
    """The kind of input that the player last used."""

    UNKNOWN = auto()
    KEYBOARD = auto()
    TOUCH = auto()
    GAMEPAD = auto()


CodeLetter = Enum("CodeLetter", "C E H J K M N P R T U V X Y")
"""The letters in codes that have no other job, by where they are on QWERTY."""

REMAPPABLE = (*FOUR_WAYS, *(button.value for button in Button))
BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **{f"Key{letter.name}": letter for letter in CodeLetter},
    **{
        code: button
        for button in Button
        for code in (button.value.key, button.value.button)
    },
    **dict.fromkeys(("Enter", "NumpadEnter"), Button.ACT),
}
BUTTON_FOR_SYMBOL = {
    symbol: list(Button)[index % len(Button)]
    for index, symbol in enumerate(CODE_SYMBOLS)
}
"""How a gamepad enters a code. All six are controls, so no remapping can lose one."""


def code_labels(code: str, device: Device) -> tuple[str, ...]:
    """Return what to press for each symbol of a code, as a prompt writes it."""
    if device is Device.GAMEPAD:
        return tuple(f"[[{BUTTON_FOR_SYMBOL[symbol].value.id}]]" for symbol in code)
    return tuple(code)


class LogBrowser:
    """The player's place among the logs they have found, and the two buttons below.

    The logs are in order of their days. It opens at the one that was found last.
    """

    def __init__(self, found: tuple[str, ...]) -> None:
        self.log_ids = sorted(found, key=lambda log_id: LOGS[log_id].day)
        self.page = self.log_ids.index(found[-1]) if found else 0
        self.is_restart_focused = False
        self.is_confirming_restart = False

    def press(self, action: Enum) -> list[Command]:
        if isinstance(action, Arrow | Letter):
            across, down = action.value
            self._turn_page(across)
            self._move_focus(to_restart=down > 0)
        elif action is Button.EARLIER_LOG:
            self._turn_page(-1)
        elif action is Button.LATER_LOG:
            self._turn_page(1)
        elif action is Button.ACT:
            return self._choose()
        elif action in (Button.BACK, Button.LOGS, Action.BACK):
            return [commands.Browse(open=False)]
        return []

    def tap(self, at: Point) -> list[Command]:
        for direction, rect in layout.PAGE_BUTTONS.items():
            if rect.contains(at):
                self._turn_page(direction)
        self._move_focus(to_restart=layout.RESTART_BUTTON.contains(at))
        if self.is_restart_focused or layout.CLOSE_BUTTON.contains(at):
            return self._choose()
        return []

    def _turn_page(self, direction: int) -> None:
        last_page = max(0, len(self.log_ids) - 1)
        self.page = int(clamp(self.page + direction, 0, last_page))

    def _move_focus(self, to_restart: bool) -> None:
        self.is_restart_focused = to_restart
        if not to_restart:
            self.is_confirming_restart = False

    def _choose(self) -> list[Command]:
        """Press the focused button. A restart takes a second press."""
        if not self.is_restart_focused:
            return [commands.Browse(open=False)]
        if self.is_confirming_restart:
            return [commands.Restart()]
        self.is_confirming_restart = True
        return []


class Controls:
    """Reads the player's input, and gives the commands that it means."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.device = Device.UNKNOWN
        self.is_paused = False
        self.stick: TouchStick | None = None
        self.log_browser = LogBrowser(())
        self._held_keys = HeldKeys()
        self._walk = commands.Walk(0, 0)
        self._jam_ticks_left = 0
        # What has happened since the last tick, which the rules do not know yet.
        self._pending_door: Door | None = None
        self._pending_symbols = 0
        self._last_press: Enum | None = None
        self._last_key_had_a_job = False
        """If so, the letter that it types is no part of a code."""

    @property
    def _door_being_typed(self) -> Door | None:
        entry = self._rules.floor.code_entry
        return entry.door if entry else self._pending_door

    @property
    def takes_letters(self) -> bool:
        return self._door_being_typed is not None

    @property
    def takes_escape(self) -> bool:
        return (
            self.takes_letters
            or self._rules.floor.reading is not None
            or self._rules.phase is Phase.BROWSING
        )

    def read(self, event: Input) -> Sequence[Command]:
        result: list[Command] = []
        match event:
            case BeforeTick():
                self._jam_ticks_left = max(0, self._jam_ticks_left - 1)
                self._pending_door = None
                self._pending_symbols = 0
                self._last_key_had_a_job = False
                return ()
            case PadInUse(is_in_use):
                self.device = Device.GAMEPAD if is_in_use else Device.KEYBOARD
            case Press(action, is_repeat):
                result = self._press(action, is_repeat)
            case Release(action):
                self._held_keys.release(action)
            case Typed(text):
                result = self._type(text)
            case Pointer():
                result = self._point(event)
            case FocusLost():
                self._held_keys.clear()
                self.stick = None
                self.is_paused = True
        heading = self.stick.heading if self.stick else self._held_keys.heading
        walk = commands.Walk(*heading)
        if walk != self._walk:
            self._walk = walk
            result.insert(0, walk)
        return result

    def _coded_door_in_reach(self) -> Door | None:
        """Return the door whose code the act button would ask for, if any."""
        floor = self._rules.floor
        cell = floor.usable_cell()
        if not cell or floor.reading or self._rules.phase is not Phase.PLAYING:
            return None
        door = floor.tile_map.doors.get(cell)
        return door if door and door.takes_code else None

    def _type(self, text: str) -> list[Command]:
        key = self._last_press
        self._last_press = None
        if self._last_key_had_a_job and text.isalpha():
            return []
        if self.takes_letters:
            # A keyboard layout without Latin letters goes by the key's position.
            if not text.isascii():
                text = key.name if isinstance(key, Letter | CodeLetter) else text[:1]
            symbols = text[:MAX_SYMBOLS_AT_ONCE]
            return [commands.Enter(symbol) for symbol in symbols if symbol.isalnum()]
        door = self._coded_door_in_reach()
        if door and text.upper() == door.code[0]:
            self._pending_door = door
            return [commands.Act(), commands.Enter(text)]
        return []

    def _press(self, action: Enum, is_repeat: bool) -> list[Command]:
        if self.device is not Device.GAMEPAD:
            self.device = Device.KEYBOARD
        self._last_press = action
        is_only_a_letter = self.takes_letters or isinstance(action, CodeLetter)
        self._last_key_had_a_job = not is_only_a_letter
        if self.takes_letters and isinstance(action, Letter):
            return []
        was_steering = bool(self._held_keys)
        self._held_keys.press(action)
        if is_repeat:
            return []
        if self._rules.phase is Phase.BROWSING:
            return self.log_browser.press(action)
        if isinstance(action, Button):
            return self._press_button(action)
        if isinstance(action, HeldAction):
            # A thumb that is still running rolls from one direction to the next,
            # and does not mean to leave the console.
            steps_back = not (was_steering and self.device is Device.GAMEPAD)
        else:
            steps_back = action is Action.BACK
        return [commands.Cancel()] if steps_back and self.takes_escape else []

    def _press_button(self, button: Button) -> list[Command]:
        if self._jam_ticks_left:
            return []
        if door := self._door_being_typed:
            if self.device is Device.GAMEPAD:
                return self._press_code_button(door, button)
            return []
        match button:
            case Button.ACT:
                self._pending_door = self._coded_door_in_reach()
                return [commands.Act()]
            case Button.FLASHLIGHT:
                return [commands.ToggleTorch()]
            case Button.BACK:
                return [commands.Cancel()]
            case Button.LOGS:
                return self._open_logs()
        return []

    def _press_code_button(self, door: Door, button: Button) -> list[Command]:
        entry = self._rules.floor.code_entry
        typed = entry.typed if entry else 0
        remaining = door.code[typed + self._pending_symbols :]
        if BUTTON_FOR_SYMBOL.get(remaining[:1]) is not button:
            self._jam_ticks_left = JAM_TICKS
            return [commands.Enter(WRONG_SYMBOL)]
        self._pending_symbols += 1
        if len(remaining) == 1:
            # One press too many must not open the door again.
            self._jam_ticks_left = JAM_TICKS
        return [commands.Enter(remaining[0])]

    def _open_logs(self) -> list[Command]:
        self.log_browser = LogBrowser(self._rules.save_state.logs)
        return [commands.Browse(open=True)]

    def _point(self, pointer: Pointer) -> list[Command]:
        pointer_phase, at, finger, _is_touch = pointer
        if pointer_phase is not PointerPhase.DOWN:
            self.stick = self.stick and self.stick.follow(pointer)
            return []
        self.device = Device.TOUCH
        floor = self._rules.floor
        if self._rules.phase is Phase.BROWSING:
            return self.log_browser.tap(at)
        if floor.code_entry and layout.CODE_PAD_TOUCH_AREA.contains(at):
            return _tap_code_pad(at)
        any_tap_goes_on = floor.reading or self._rules.phase is not Phase.PLAYING
        if any_tap_goes_on or layout.ACT_BUTTON.contains(at):
            return [commands.Act()]
        if floor.flashlight.found and layout.FLASHLIGHT_BUTTON.contains(at):
            return [commands.ToggleTorch()]
        if layout.LOGS_BUTTON.contains(at):
            return self._open_logs()
        self.stick = self.stick or TouchStick(finger, at, at)
        return [commands.Cancel()] if self.takes_escape else []


def _tap_code_pad(at: Point) -> list[Command]:
    if layout.CODE_PAD_CANCEL.contains(at):
        return [commands.Cancel()]
    return [
        commands.Enter(symbol)
        for symbol, rect in layout.CODE_PAD_KEYS.items()
        if rect.inset(-layout.CODE_PAD_GAP / 2).contains(at)
    ]
