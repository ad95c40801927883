"""A player's own keys for a game, and the names by which prompts call them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from recess.engine.i18n import N_, _
from recess.engine.input.gamepad import BUTTONS, DIRECTIONS, is_on_pad

_SIGNS = {
    "Slash": "/",
    "Semicolon": ";",
    "Quote": "'",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Backquote": "`",
    "Equal": "=",
}
_WORDS = {
    "Space": N_("Space"),
    "Enter": N_("Enter"),
    "Tab": N_("Tab"),
    "Comma": N_("Comma"),
    "Period": N_("Period"),
    "Backspace": N_("Backspace"),
    "Delete": N_("Delete"),
    "ShiftLeft": N_("Left Shift"),
    "ShiftRight": N_("Right Shift"),
}
_PAD_WORDS = {"PadBack": N_("Select"), "PadLS": N_("LS click"), "PadRS": N_("RS click")}
FREE_KEYS = (*(f"Key{letter}" for letter in ascii_uppercase), *_SIGNS, *_WORDS)
"""The rest keep their jobs: arrows steer, digits and minus are answers, and Escape pauses."""
FREE_BUTTONS = tuple(code for code in BUTTONS if code not in (*DIRECTIONS, "PadStart"))

KeyNames = tuple[tuple[str, str], ...]
"""Each control's id, and what to call it."""
_MENTION = re.compile(r"\[\[([a-z-]+)\]\]")


@dataclass(frozen=True)
class Control:
    """Something that a player may give to another key or button."""

    id: str
    """It is stored, so it never changes. A prompt names the player's key by writing `[[id]]`."""
    label: str
    key: str
    """The usual one, which the game's bindings hold."""
    button: str = ""


SIDEWAYS = (Control("left", N_("Left"), "KeyA"), Control("right", N_("Right"), "KeyD"))
FOUR_WAYS = (
    Control("up", N_("Up"), "KeyW"),
    SIDEWAYS[0],
    Control("down", N_("Down"), "KeyS"),
    SIDEWAYS[1],
)


@dataclass(frozen=True)
class CustomKey:
    game: str
    control: str
    code: str
    legend: str = ""
    """What it typed when it was chosen, which is what is printed on it whatever the layout."""


def key_name(code: str) -> str:
    words = _WORDS.get(code) or _PAD_WORDS.get(code)
    return (
        _(words)
        if words
        else _SIGNS.get(code) or code.removeprefix("Key").removeprefix("Pad")
    )


def with_key_names(text: str, names: KeyNames) -> str:
    if "[[" not in text:
        return text
    known = dict(names)
    return _MENTION.sub(lambda mention: known.get(mention[1], mention[0]), text)


class Keymap:
    def __init__(
        self, game: str, controls: Sequence[Control], chosen: Iterable[CustomKey] = ()
    ) -> None:
        """What a later release has stored, and this one does not know, is kept and has no effect."""
        self._game = game
        self._controls = controls
        self._chosen = tuple(chosen)
        by_id = {control.id: control for control in controls}
        self._own = {
            usual: own
            for own in self._chosen
            if own.game == game
            and own.control in by_id
            and own.code in (*FREE_KEYS, *FREE_BUTTONS)
            if (usual := _usual(by_id[own.control], is_on_pad(own.code)))
        }
        self._stands_for = {own.code: usual for usual, own in self._own.items()}

    def usual(self, code: str) -> str:
        """The key that the game's bindings know this one as."""
        return self._stands_for.get(code, code)

    def _current(self, control: Control, on_pad: bool) -> CustomKey:
        usual = _usual(control, on_pad)
        return self._own.get(usual) or CustomKey(self._game, control.id, usual)

    def name(self, control: Control, on_pad: bool) -> str:
        own = self._current(control, on_pad)
        return own.legend or key_name(own.code)

    def names(self, on_pad: bool) -> KeyNames:
        """`move` is all four directions."""
        named = {
            each.id: self.name(each, on_pad and bool(each.button))
            for each in self._controls
        }
        letters = [named[way.id] for way in FOUR_WAYS if way.id in named]
        move = _("the stick") if on_pad else _("the arrows")
        if not on_pad and [len(letter) for letter in letters] == [1] * len(FOUR_WAYS):
            move = _("{letters} or the arrows").format(letters="".join(letters))
        return (*named.items(), ("move", move))

    def giving(
        self, control: Control, code: str, legend: str = ""
    ) -> tuple[CustomKey, ...]:
        """All the player's keys, after a change. A control that loses its key gets the one that is freed."""
        on_pad = is_on_pad(code)
        freed = self._current(control, on_pad)
        changes = [CustomKey(self._game, control.id, code, legend)]
        for other in self._controls:
            if other != control and self._current(other, on_pad).code == code:
                changes.append(
                    CustomKey(self._game, other.id, freed.code, freed.legend)
                )
        replaced = [(self._game, change.control, on_pad) for change in changes]
        kept = (
            own
            for own in self._chosen
            if (own.game, own.control, is_on_pad(own.code)) not in replaced
        )
        return (*kept, *changes)

    def without_changes(self) -> tuple[CustomKey, ...]:
        """The player's keys for the other games."""
        return tuple(own for own in self._chosen if own.game != self._game)


def _usual(control: Control, on_pad: bool) -> str:
    return control.button if on_pad else control.key
