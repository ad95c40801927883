"""What each key and button does."""

from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import Bindings, HeldAction
from recess.engine.input.keymap import Control
from recess.engine.ui.scene import MENU_KEYS, Action
from recess.games.electro_defense.rules.kinds import Kind


class Hotkey(Enum):
    SHOP = auto()
    METER = auto()
    WIRE = auto()
    START = auto()
    SPEED = auto()
    HOLD = auto()


class Cycle(Enum):
    """Through the kinds of tower, or through the outlets."""

    PREVIOUS = -1
    NEXT = 1


class Turn(HeldAction):
    """The power dial that matters most just now."""

    LESS = -1
    MORE = 1


_CONTROLS: dict[Control, Enum] = {
    Control("choose", N_("Choose"), "Enter", "PadA"): Action.CONFIRM,
    Control("close", N_("Close"), "Backspace", "PadB"): Action.ERASE,
    Control("previous", N_("Previous tower"), "Comma", "PadLB"): Cycle.PREVIOUS,
    Control("next", N_("Next tower"), "Period", "PadRB"): Cycle.NEXT,
    Control("less", N_("Less power"), "KeyQ", "PadLT"): Turn.LESS,
    Control("more", N_("More power"), "KeyE", "PadRT"): Turn.MORE,
    Control("wire", N_("Wire"), "KeyC", "PadX"): Hotkey.WIRE,
    Control("shop", N_("Shop"), "KeyB", "PadY"): Hotkey.SHOP,
    Control("meter", N_("Meter"), "KeyM", "PadLS"): Hotkey.METER,
    Control("start", N_("Start the wave"), "KeyN", "PadBack"): Hotkey.START,
    Control("speed", N_("Speed"), "KeyF", "PadRS"): Hotkey.SPEED,
    Control("hold", N_("Stop the clock"), "KeyH"): Hotkey.HOLD,
}
REMAPPABLE = tuple(_CONTROLS)
BINDINGS: Bindings = {
    **MENU_KEYS,
    **{
        f"{row}{number}": kind
        for number, kind in enumerate(Kind, 1)
        for row in ("Digit", "Numpad")
    },
    **{
        code: action
        for control, action in _CONTROLS.items()
        for code in (control.key, control.button)
        if code
    },
}
