"""Keys, a stick, a mouse or a finger; and the buttons before and after the degree."""

from collections.abc import Sequence

from recess.engine.input.events import (
    BeforeTick,
    Bindings,
    FocusLost,
    Input,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Release,
    StickTilt,
)
from recess.engine.input.steering import ARROWS, WASD, Device, HeldKeys, heading_of
from recess.engine.ui.scene import Action
from recess.games.academic_onslaught.assist import Assist
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.game_rules import Rules
from recess.games.academic_onslaught.rules.physics import TOP_SPEED
from recess.games.academic_onslaught.view.office import Office

BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **dict.fromkeys(("Enter", "NumpadEnter", "Space", "PadA"), Action.CONFIRM),
    "Tab": Action.NEXT,
}
NUDGE = 30
FULL_TILT = 0.85
"""A thumb seldom pushes straight, and a worn stick does not reach its rim."""
_IN_A_MENU = {-1: Action.PREVIOUS, 1: Action.NEXT}


def _speed_of(tilt: float) -> int:
    """The first half of a stick's travel is for fine moves."""
    share = min(1, abs(tilt) / FULL_TILT)
    speed = round(TOP_SPEED * share * (1 + share) / 2)
    return speed if tilt > 0 else -speed


class Controls:
    takes_escape = False
    takes_letters = False

    def __init__(self, college: Rules, office: Office) -> None:
        self._office = office
        self._assist = Assist(college)
        self.only: Device | None = None
        """With none chosen, whichever was used last steers. A gamepad always does."""
        self.on_pad = False
        self._finger: int | None = None
        self._mouse: float | None = None
        self._parked: float | None = None
        self._held = HeldKeys()
        self._stick = 0
        self._last: do.Command = do.Steer(0)

    def read(self, event: Input) -> Sequence[do.Command]:
        steering = self._steer(event) or self._last
        commands = [] if steering == self._last else [steering]
        self._last = steering
        if isinstance(event, Press) and (way := sum(heading_of([event.action]))):
            event = Press(_IN_A_MENU[way], event.repeat)
        return [*commands, *self._office.handle(event)]

    @property
    def _speed(self) -> int:
        """The stick comes first, since it also presses a direction."""
        return self._stick or TOP_SPEED * self._held.heading[0]

    def _steer(self, event: Input) -> do.Command | None:
        before = self._speed
        match event:
            case Press(action) if heading_of([action])[0]:
                if self.on_pad or self.only in (None, Device.KEYS):
                    self._held.press(action)
            case Release(action):
                self._held.release(action)
            case StickTilt((across, _down)):
                self._stick = _speed_of(across)
            case PadInUse(now):
                self.on_pad = now
            case FocusLost():
                self._held.clear()
                self._stick = 0
                self._finger = None
                self._assist.stand_down()
                return do.Steer(0)
            case Pointer():
                return self._point(event)
        return (
            self._drive(before)
            if isinstance(event, Press | Release | StickTilt | BeforeTick)
            else None
        )

    def _drive(self, before: int) -> do.Command | None:
        speed = self._speed
        if not speed:
            if before:
                self._assist.let_go()
            return self._assist.settle() or (do.Steer(0) if before else None)
        if speed * before <= 0:
            self._assist.push_off()
            self._parked = self._mouse
        return self._assist.brake(speed) or (
            do.Tilt(speed) if self._stick else do.Steer(speed // TOP_SPEED)
        )

    def _point(self, pointer: Pointer) -> do.Command | None:
        """One finger steers at a time, and after a key the mouse has to mean it."""
        phase, (x, _y), finger, is_touch = pointer
        if is_touch:
            if self._finger not in (None, finger):
                return None
            self._finger = None if phase is PointerPhase.UP else finger
        else:
            self._mouse = x
            if self._parked is not None and abs(x - self._parked) < NUDGE:
                return None
            self._parked = None
        is_allowed = self.only in (None, Device.TOUCH if is_touch else Device.MOUSE)
        if not is_allowed or self._speed or x < 0:
            return None
        self._assist.stand_down()
        return do.Follow(round(x))
