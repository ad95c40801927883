"""Keys, a mouse or a finger; and the buttons before and after the degree."""

from collections.abc import Sequence
from enum import Enum

from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.college import College
from recess.games.academic_onslaught.view.office import Office
from recess.stage.input import Bindings, FocusLost, Input, Phase, Pointer, Press, Release
from recess.stage.steering import ARROWS, WASD, Device, heading_of
from recess.ui.scene import Action

BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **dict.fromkeys(("Enter", "NumpadEnter", "Space"), Action.CONFIRM),
    "Tab": Action.NEXT,
}
SETTLES_WITHIN, NUDGE = 130, 30
_IN_A_MENU = {-1: Action.PREVIOUS, 1: Action.NEXT}


class Controls:
    takes_escape = False

    def __init__(self, college: College, office: Office) -> None:
        self._college, self._office = college, office
        self._finger: int | None = None
        self._mouse: float | None = None
        self._parked: float | None = None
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
                self._parked = self._mouse
            case Release(action) if action in self._held:
                self._held.remove(action)
                if not self._held:
                    return self._settle()
            case FocusLost():
                self._held, self._finger = [], None
            case Pointer():
                return self._point(event)
            case _:
                return None
        return do.Steer(heading_of(self._held)[0])

    def _settle(self) -> do.Command:
        """A key cannot be let go as exactly as a pointer can be placed, so a near stop is finished off."""
        college = self._college
        drop = college.next_wanted
        return do.Follow(drop.x) if drop and abs(drop.x - college.head.x) <= SETTLES_WITHIN else do.Steer(0)

    def _point(self, pointer: Pointer) -> do.Command | None:
        """One finger steers at a time, and after a key the mouse has to mean it."""
        phase, (x, _y), finger, is_touch = pointer
        if is_touch:
            if self._finger not in (None, finger):
                return None
            self._finger = None if phase is Phase.UP else finger
        else:
            self._mouse = x
            if self._parked is not None and abs(x - self._parked) < NUDGE:
                return None
            self._parked = None
        is_allowed = self.only in (None, Device.TOUCH if is_touch else Device.MOUSE)
        return do.Follow(round(x)) if is_allowed and not self._held and x >= 0 else None
