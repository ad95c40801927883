"""Keys, a mouse or a finger; and the buttons before and after the degree."""

from collections.abc import Sequence
from enum import Enum

from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.view.office import Office
from recess.stage.input import Bindings, FocusLost, Input, Pointer, Press, Release
from recess.stage.steering import ARROWS, WASD, Device, heading_of
from recess.ui.scene import Action

BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **dict.fromkeys(("Enter", "NumpadEnter", "Space"), Action.CONFIRM),
    "Tab": Action.NEXT,
}
_IN_A_MENU = {-1: Action.PREVIOUS, 1: Action.NEXT}


class Controls:
    takes_escape = False

    def __init__(self, office: Office) -> None:
        self._office = office
        self.only: Device | None = None
        """With none chosen, whichever was used last steers."""
        self._held: list[Enum] = []
        self._last: do.Command = do.Steer(0)

    def read(self, event: Input) -> Sequence[do.Command]:
        steering = self._steer(event) or self._last
        commands, self._last = [steering] * (steering != self._last), steering
        if isinstance(event, Press) and (way := sum(heading_of([event.action]))):
            event = Press(_IN_A_MENU[way], event.repeat)
        return [*commands, *self._office.handle(event)]

    def _steer(self, event: Input) -> do.Command | None:
        match event:
            case Press(action) if heading_of([action])[0] and self.only in (None, Device.KEYS):
                self._held += [action] * (action not in self._held)
            case Release(action) if action in self._held:
                self._held.remove(action)
            case FocusLost():
                self._held = []
            case Pointer(_phase, (x, _y), _finger, is_touch) if not self._held and x >= 0:
                device = Device.TOUCH if is_touch else Device.MOUSE
                return do.Follow(round(x)) if self.only in (None, device) else None
            case _:
                return None
        return do.Steer(heading_of(self._held)[0])
