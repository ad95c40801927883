"""Turns keys, a stick, a mouse or a finger into commands that move the head."""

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
from recess.engine.input.keymap import SIDEWAYS
from recess.engine.input.steering import ARROWS, WASD, Device, HeldKeys, heading_of
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.scene import Action
from recess.games.academic_onslaught.content.items import STAR
from recess.games.academic_onslaught.rules import commands
from recess.games.academic_onslaught.rules.commands import Command
from recess.games.academic_onslaught.rules.game_rules import (
    CATCH_REACH,
    HAZARD_REACH,
    Rules,
)
from recess.games.academic_onslaught.rules.player import TOP_SPEED
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view.menu import EnrolmentMenu

BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **dict.fromkeys(("Enter", "NumpadEnter", "Space", "PadA"), Action.CONFIRM),
    "Tab": Action.NEXT,
}
REMAPPABLE = SIDEWAYS
MENU_ACTIONS = {-1: Action.PREVIOUS, 1: Action.NEXT}

MOUSE_TAKEOVER_PIXELS = 30
"""After a key has steered, the mouse must move this far before it steers again."""
FULL_TILT = 0.85
"""A thumb seldom pushes straight, and a worn stick does not reach its rim."""

SETTLE_PIXELS = 240
"""A head that is let go this near to the next item finishes the move."""
BRAKE_TICKS = seconds(0.8)
"""A passing head stops under an item that will land this soon."""
IMMINENT_TICKS = seconds(0.25)
"""An item that will land this soon holds the head, even against a fresh push."""


class SteeringAssist:
    """Finishes a near stop, since keys and sticks are less exact than a pointer."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._rejected: Drop | None = None
        """The drop that the player deliberately moved away from."""
        self._awaited: Drop | None = None
        """The drop that was next when the player let go."""

    def on_push(self) -> None:
        """Note a fresh push. A player who leaves a drop in good time means to."""
        drop = self._safe_target(within=TOP_SPEED)
        is_in_good_time = drop and self._rules.ticks_to_land(drop) > IMMINENT_TICKS
        self._rejected = drop if is_in_good_time else None

    def on_release(self) -> None:
        """Note that the player let go. One who stops under a star wants the star."""
        rules = self._rules
        first = next((drop for drop in rules.falling if drop.is_wanted), None)
        is_under_star = (
            first and first.item is STAR and abs(first.x - rules.head.x) <= CATCH_REACH
        )
        drop = rules.next_required
        self._awaited = None if is_under_star or drop is self._rejected else drop

    def cancel(self) -> None:
        self._awaited = None

    def brake(self, speed: int) -> commands.Follow | None:
        """Stop a moving head under a drop that is about to land."""
        drop = self._safe_target(within=TOP_SPEED)
        if not drop or drop is self._rejected:
            return None
        is_behind = speed * (drop.x - self._rules.head.x) < 0
        if is_behind or self._rules.ticks_to_land(drop) >= BRAKE_TICKS:
            return None
        return commands.Follow(drop.x)

    def settle(self) -> commands.Follow | None:
        """Move a released head under the awaited drop, as soon as the way is clear."""
        if self._awaited and self._safe_target(within=SETTLE_PIXELS) is self._awaited:
            return commands.Follow(self._awaited.x)
        return None

    def _safe_target(self, within: int) -> Drop | None:
        """Return the next drop to catch, if it is near and no hazard is in the way."""
        rules = self._rules
        target = rules.next_required
        if not target or abs(target.x - rules.head.x) > within:
            return None
        for drop in rules.falling:
            is_earlier_hazard = not drop.is_wanted and drop.lands_at < target.lands_at
            if is_earlier_hazard and self._blocks(drop, target):
                return None
        return target

    def _blocks(self, hazard: Drop, target: Drop) -> bool:
        x = self._rules.head.x
        is_beneath = abs(hazard.x - target.x) <= HAZARD_REACH
        is_on_the_way = min(x, target.x) < hazard.x < max(x, target.x)
        is_landing = self._rules.ticks_to_land(hazard) < IMMINENT_TICKS
        return is_beneath or (is_on_the_way and is_landing)


def _speed_for_tilt(tilt: float) -> int:
    """Convert a stick's tilt to a speed. The first half of its travel is gentle."""
    share = min(1, abs(tilt) / FULL_TILT)
    speed = round(TOP_SPEED * share * (1 + share) / 2)
    return speed if tilt > 0 else -speed


class Controls:
    """Reads the player's input, and gives the commands that it means."""

    takes_escape = False
    takes_letters = False

    def __init__(self, rules: Rules, menu: EnrolmentMenu) -> None:
        self._menu = menu
        self._assist = SteeringAssist(rules)
        self.chosen_device: Device | None = None
        """With none chosen, whichever was used last steers. A gamepad always does."""
        self.is_using_gamepad = False
        self._steering_finger: int | None = None
        self._mouse_x: float | None = None
        self._idle_mouse_x: float | None = None
        """Where the mouse was when a key or a stick took over from it."""
        self._held_keys = HeldKeys()
        self._stick_speed = 0
        self._last_steering: Command = commands.Steer(0)

    def read(self, event: Input) -> Sequence[Command]:
        result: list[Command] = []
        steering = self._steer(event)
        if steering and steering != self._last_steering:
            self._last_steering = steering
            result.append(steering)
        if isinstance(event, Press):
            across, down = heading_of([event.action])
            if menu_action := MENU_ACTIONS.get(across + down):
                event = Press(menu_action, event.repeat)
        return result + self._menu.handle(event)

    @property
    def _speed(self) -> int:
        """The speed asked for. The stick comes first, as it also presses a key."""
        return self._stick_speed or TOP_SPEED * self._held_keys.heading[0]

    def _allows(self, device: Device) -> bool:
        return self.chosen_device in (None, device)

    def _steer(self, event: Input) -> Command | None:
        previous_speed = self._speed
        match event:
            case Press(action):
                is_sideways = heading_of([action])[0] != 0
                if is_sideways and (self.is_using_gamepad or self._allows(Device.KEYS)):
                    self._held_keys.press(action)
            case Release(action):
                self._held_keys.release(action)
            case StickTilt((across, _down)):
                self._stick_speed = _speed_for_tilt(across)
            case PadInUse(is_in_use):
                self.is_using_gamepad = is_in_use
            case FocusLost():
                self._held_keys.clear()
                self._stick_speed = 0
                self._steering_finger = None
                self._assist.cancel()
                return commands.Steer(0)
            case Pointer():
                return self._follow_pointer(event)
        if isinstance(event, Press | Release | StickTilt | BeforeTick):
            return self._drive(previous_speed)
        return None

    def _drive(self, previous_speed: int) -> Command | None:
        """Steer by the keys or the stick, unless the assist knows better."""
        speed = self._speed
        if not speed:
            if not previous_speed:
                return self._assist.settle()
            self._assist.on_release()
            return self._assist.settle() or commands.Steer(0)
        is_fresh_push = speed * previous_speed <= 0
        if is_fresh_push:
            self._assist.on_push()
            self._idle_mouse_x = self._mouse_x
        if braking := self._assist.brake(speed):
            return braking
        if self._stick_speed:
            return commands.Tilt(speed)
        return commands.Steer(speed // TOP_SPEED)

    def _follow_pointer(self, pointer: Pointer) -> Command | None:
        """Steer by a pointer. Only one finger steers at a time."""
        pointer_phase, (x, _y), finger, is_touch = pointer
        if is_touch:
            if self._steering_finger not in (None, finger):
                return None
            self._steering_finger = None if pointer_phase is PointerPhase.UP else finger
        else:
            self._mouse_x = x
            idle_x = self._idle_mouse_x
            if idle_x is not None and abs(x - idle_x) < MOUSE_TAKEOVER_PIXELS:
                return None
            self._idle_mouse_x = None
        device = Device.TOUCH if is_touch else Device.MOUSE
        if not self._allows(device) or self._speed or x < 0:
            return None
        self._assist.cancel()
        return commands.Follow(round(x))
