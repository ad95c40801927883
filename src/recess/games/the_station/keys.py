"""What each key and button does, and how a gamepad spells a code."""

from enum import Enum, auto

from recess.engine.i18n import N_
from recess.engine.input.events import Bindings
from recess.engine.input.keymap import FOUR_WAYS, Control
from recess.engine.input.steering import ARROWS, WASD
from recess.games.the_station.rules.doors import SYMBOLS


class Button(Enum):
    ACT = Control("act", N_("Use"), "Space", "PadA")
    BACK = Control("back", N_("Step back"), "Backspace", "PadB")
    TORCH = Control("torch", N_("Flashlight"), "KeyF", "PadX")
    LOGS = Control("logs", N_("Logs"), "Tab", "PadY")
    EARLIER = Control("earlier", N_("Earlier log"), "Comma", "PadLB")
    LATER = Control("later", N_("Later log"), "Period", "PadRB")


class Hands(Enum):
    """What the player last used."""

    UNKNOWN = auto()
    KEYS = auto()
    TOUCH = auto()
    PAD = auto()


Other = Enum("Other", "C E H J K M N P R T U V X Y")
"""The rest of the codes' letters, by where they are on QWERTY."""

REMAPPABLE = (*FOUR_WAYS, *(button.value for button in Button))
BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **{f"Key{letter.name}": letter for letter in Other},
    **{
        code: button
        for button in Button
        for code in (button.value.key, button.value.button)
    },
    **dict.fromkeys(("Enter", "NumpadEnter"), Button.ACT),
}
CODE_BUTTONS = {
    symbol: list(Button)[index % len(Button)] for index, symbol in enumerate(SYMBOLS)
}
"""On a gamepad, a code is one press for each symbol. All six are controls, so no remapping can lose one."""


def spelled(code: str, hands: Hands) -> tuple[str, ...]:
    """What the player must press, as it is written in a prompt."""
    if hands is Hands.PAD:
        return tuple(f"[[{CODE_BUTTONS[symbol].value.id}]]" for symbol in code)
    return tuple(code)
