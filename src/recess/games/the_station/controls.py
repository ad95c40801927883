"""Held keys, a stick that starts wherever a finger lands, two buttons and a code pad."""

from collections.abc import Sequence
from enum import Enum, auto

from recess.games.the_station import layout
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.escape import Escape, Stage
from recess.stage.input import Bindings, FocusLost, Held, Input, Phase, Pointer, Press, Release, Typed
from recess.stage.steering import ARROWS, WASD, Letter, Stick, heading_of
from recess.ui.scene import Action


class Button(Enum):
    ACT = auto()
    TORCH = auto()


Other = Enum("Other", "C E H J K M N P R T U V X Y")
"""The rest of the codes' letters, by where they are on QWERTY."""


BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **{f"Key{letter.name}": letter for letter in Other},
    **dict.fromkeys(("Space", "Enter", "NumpadEnter"), Button.ACT),
    "KeyF": Button.TORCH,
}


class Controls:
    def __init__(self, game: Escape) -> None:
        self._game = game
        self.by_touch: bool | None = None
        """None until the player has used either keys or a pointer."""
        self.paused = False
        self.stick: Stick | None = None
        self._held: list[Enum] = []
        self._heading, self._last_key = do.Walk(0, 0), ""
        self._entry_asked = -1

    @property
    def _is_entering(self) -> bool:
        """Also between the press that will start it and the next tick."""
        return self._game.floor.entry is not None or self._entry_asked == self._game.standing.ticks

    @property
    def takes_escape(self) -> bool:
        return self._is_entering or self._game.floor.reading is not None

    def read(self, event: Input) -> Sequence[do.Command]:
        commands: list[do.Command] = []
        match event:
            case Press(action, repeat):
                self.by_touch, commands = False, self._press(action, repeat)
            case Release(action) if action in self._held:
                self._held.remove(action)
            case Typed(text) if self._is_entering:  # A layout without Latin letters goes by the key.
                latin = text[:8] if text.isascii() else self._last_key or text[:1]
                commands, self._last_key = [do.Enter(symbol) for symbol in latin if symbol.isalnum()], ""
            case Typed(text) if (door := self._console()) and text.upper() == door.code[
                0
            ] not in Letter.__members__:
                self._entry_asked, commands = self._game.standing.ticks, [do.Act(), do.Enter(text)]
            case Pointer():
                commands = self._point(event)
            case FocusLost():
                self._held, self.stick = [], None
                self.paused = True
        before, self._heading = (
            self._heading,
            do.Walk(*(self.stick.heading if self.stick else heading_of(self._held))),
        )
        return [*[self._heading] * (self._heading != before), *commands]

    def _console(self) -> Door | None:
        floor = self._game.floor
        door = floor.deck.doors.get(floor.within_reach() or (0, 0))
        return door if door and door.takes_code and self._game.stage is Stage.PLAYING else None

    def _press(self, action: Enum, repeat: bool) -> list[do.Command]:
        self._last_key = action.name if isinstance(action, Letter | Other) else ""
        if self._is_entering and (isinstance(action, Letter) or action is Button.TORCH):
            return []
        if isinstance(action, Held) and action not in self._held:
            self._held.append(action)
        if repeat:
            return []
        if isinstance(action, Held) or action is Action.BACK:
            return [do.Cancel()] * self.takes_escape
        if action is not Button.ACT:
            return [do.ToggleTorch()] * (action is Button.TORCH)
        if self._console():
            self._entry_asked = self._game.standing.ticks
        return [do.Act()]

    def _point(self, pointer: Pointer) -> list[do.Command]:
        (phase, at, finger, _is_touch), floor = pointer, self._game.floor
        if phase is not Phase.DOWN:
            if self.stick and self.stick.finger == finger:
                self.stick.pull(at)
                self.stick = self.stick if phase is Phase.MOVE else None
            return []
        self.by_touch = True
        if floor.entry and layout.PAD.inset(-24).contains(at):
            typed: list[do.Command] = [
                do.Enter(key) for key, rect in layout.PAD_KEYS.items() if rect.inset(-3).contains(at)
            ]
            return typed or [do.Cancel()] * layout.PAD_CANCEL.contains(at)
        if floor.reading or self._game.stage is not Stage.PLAYING or layout.ACT_BUTTON.contains(at):
            return [do.Act()]
        if floor.torch.found and layout.TORCH_BUTTON.contains(at):
            return [do.ToggleTorch()]
        self.stick = self.stick or Stick(finger, at, at)
        return [do.Cancel()] * self.takes_escape
