"""Keys with a mouse, keys alone with auto-aim, or two sticks, on a gamepad or under the thumbs."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto

from recess.engine.graphics.display_list import SCREEN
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
    StickTilt,
)
from recess.engine.input.keymap import FOUR_WAYS, Control
from recess.engine.input.steering import (
    ARROWS,
    WASD,
    Device,
    HeldKeys,
    TouchStick,
    heading_of,
)
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse import aiming, layout
from recess.games.safehouse.counter import Counter
from recess.games.safehouse.layout import angle_to
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.game_rules import Rules, Stage

BUFFER = seconds(0.2)
SETTLING = seconds(0.7)
"""A press waits this long for its turn; and the shop ignores presses for this long, as the fight ends."""
STICK_DEGREES = 5
POINTS_FROM = 0.25
"""A right stick that springs back overshoots by less than this, and so does not turn the aim round."""


class Hold(HeldAction):
    FIRE = auto()
    STRIKE = auto()


class Button(Enum):
    DASH = auto()
    RELOAD = auto()
    HEAL = auto()
    SWAP = auto()
    CONFIRM = auto()


BINDINGS: Bindings = {
    **ARROWS,
    **WASD,
    **dict.fromkeys(("KeyJ", "KeyZ", "PadRT"), Hold.FIRE),
    **dict.fromkeys(
        ("KeyF", "KeyK", "KeyX", "MouseRight", "PadRB", "PadB"), Hold.STRIKE
    ),
    **dict.fromkeys(("Enter", "NumpadEnter", "PadBack"), Button.CONFIRM),
    **dict.fromkeys(("Space", "PadA", "PadLT"), Button.DASH),
    **dict.fromkeys(("KeyR", "PadX"), Button.RELOAD),
    **dict.fromkeys(("KeyE", "PadY"), Button.HEAL),
    **dict.fromkeys(("KeyQ", "PadLB"), Button.SWAP),
}
REMAPPABLE = (
    *FOUR_WAYS,
    Control("fire", N_("Shoot"), "KeyJ", "PadRT"),
    Control("strike", N_("Strike"), "KeyF", "PadRB"),
    Control("dash", N_("Dash"), "Space", "PadA"),
    Control("reload", N_("Reload"), "KeyR", "PadX"),
    Control("bandage", N_("Bandage"), "KeyE", "PadY"),
    Control("swap", N_("Change weapon"), "KeyQ", "PadLB"),
    Control("skip", N_("Skip the lessons"), "Enter", "PadBack"),
)
TOUCH_BUTTONS: dict[Enum, Rect] = {
    Button.DASH: layout.DASH_BUTTON,
    Hold.STRIKE: layout.STRIKE_BUTTON,
    Button.HEAL: layout.HEAL_BUTTON,
    Button.RELOAD: layout.RELOAD_BUTTON,
    Button.SWAP: layout.WEAPON,
}
_PLAIN: dict[Enum, do.Command] = {
    Button.RELOAD: do.Reload(),
    Button.HEAL: do.Bandage(),
    Button.SWAP: do.Swap(),
}


class Controls:
    takes_escape = False
    takes_letters = False

    def __init__(self, journey: Rules, in_level: Callable[[Point], Point]) -> None:
        """`in_level` gives the place that a shot would be passing over at a point on the screen."""
        self._journey = journey
        self._in_level = in_level
        self.device: Device | None = None
        self.counter = Counter(to_leave=False)
        self.mouse: Point = SCREEN.centre
        self.move_stick: TouchStick | None = None
        self.aim_stick: TouchStick | None = None
        self.aim: int | None = None
        self.target: Point | None = None
        """What auto-aim has chosen."""
        self._held = HeldKeys()
        self._waiting: dict[Enum, int] = {}
        self._walk: int | None = None
        self._striking_finger: int | None = None
        self._tilt = StickTilt()
        self._facing = 0
        self.on_pad = self._mouse_is_down = False

    @property
    def is_pointing(self) -> bool:
        """With a gamepad's right stick."""
        return math.hypot(*self._tilt.right) > POINTS_FROM

    @property
    def may_skip(self) -> bool:
        """Not at once, when Enter may still be being pressed for the menu."""
        journey = self._journey
        return (
            bool(journey.road.lessons)
            and journey.mode != "tutorial"
            and journey.ticks_in_stage > SETTLING
        )

    def read(self, event: Input) -> Sequence[do.Command]:
        match event:
            case BeforeTick():
                return [*self._steer(), *self._fight()]
            case Press(action, repeat) if action in BINDINGS.values():
                return self._press(action, repeat)
            case Release(action):
                self._held.release(action)
            case Pointer():
                return self._point(event)
            case StickTilt():
                self._tilt = event
            case PadInUse(now):
                self.on_pad = now
                self.device = Device.KEYS
            case FocusLost():
                self._held = HeldKeys()
                self._waiting = {}
                self._tilt = StickTilt()
                self._mouse_is_down = False
                self.move_stick = self.aim_stick = self._striking_finger = None
        return []

    def _press(self, action: Enum, repeat: bool) -> list[do.Command]:
        if action is Hold.FIRE or self.device is not Device.MOUSE:
            self.device = Device.KEYS
        self._held.press(action)
        if repeat:
            return []
        stage = self._journey.stage
        confirms = action in (Button.CONFIRM, Button.DASH, Hold.FIRE)
        if stage is Stage.OUTSIDE:
            return (
                [do.GoOn()]
                if action is Button.CONFIRM and self.may_skip
                else self._use(action)
            )
        if stage is Stage.FALLEN:
            return [do.GoOn()] if confirms else []
        if self._journey.ticks_in_stage < SETTLING:
            return []
        self.counter.move(*heading_of([action]))
        return [self.counter.choose()] if confirms else []

    def _use(self, action: Enum) -> list[do.Command]:
        if action in (*Hold, Button.DASH):
            self._waiting[action] = BUFFER
        return [_PLAIN[action]] if action in _PLAIN else []

    def _point(self, pointer: Pointer) -> list[do.Command]:
        phase, at, finger, is_touch = pointer
        stage = self._journey.stage
        is_down = phase is PointerPhase.DOWN
        if is_touch:
            self.device = Device.TOUCH
            if phase is PointerPhase.UP and finger == self._striking_finger:
                self._striking_finger = None
            self.move_stick, self.aim_stick = (
                each and each.follow(pointer)
                for each in (self.move_stick, self.aim_stick)
            )
        else:
            self.device = Device.KEYS if Hold.FIRE in self._held else Device.MOUSE
            self.mouse = at
            self._mouse_is_down = (is_down and stage is Stage.OUTSIDE) or (
                self._mouse_is_down and phase is PointerPhase.MOVE
            )
        if stage is Stage.INSIDE:
            return (
                self.counter.point(pointer)
                if self._journey.ticks_in_stage >= SETTLING
                else []
            )
        if not is_down:
            return []
        if stage is Stage.FALLEN:
            return [do.GoOn()]
        if self.may_skip and layout.SKIP.contains(at):
            return [do.GoOn()]
        if not is_touch:
            return self._use(Hold.FIRE)
        for action, rect in TOUCH_BUTTONS.items():
            if rect.contains(at):
                self._striking_finger = (
                    finger if action is Hold.STRIKE else self._striking_finger
                )
                return self._use(action)
        if at[0] < SCREEN.centre[0]:
            self.move_stick = self.move_stick or TouchStick(finger, at, at)
            return []
        self.aim_stick = self.aim_stick or TouchStick(finger, at, at)
        return self._use(Hold.FIRE)

    def _steer(self) -> list[do.Command]:
        if self.move_stick:
            way = self.move_stick.tilt
        else:
            way = self._tilt.left if any(self._tilt.left) else self._held.heading
        before = self._walk
        self._walk = None
        if way and any(way):
            self._walk = self._facing = (
                round(angle_to((0, 0), way) / STICK_DEGREES) * STICK_DEGREES % 360
            )
        if self._walk == before:
            return []
        return [do.Stand() if self._walk is None else do.Walk(self._walk)]

    def _take_aim(self) -> int:
        road = self._journey.road
        self.target = None
        if self.is_pointing:
            self._facing = angle_to((0, 0), self._tilt.right)
            return aiming.snapped(road, self._facing, aiming.PAD_SNAP_DEGREES)
        if self.device is Device.MOUSE:
            return angle_to(
                road.hero.at, aiming.pointed_at(road, self._in_level(self.mouse))
            )
        if self.aim_stick and (tilt := self.aim_stick.tilt):
            return aiming.snapped(
                road, angle_to((0, 0), tilt), aiming.TOUCH_SNAP_DEGREES
            )
        self.target = aiming.nearest_target(road)
        return angle_to(road.hero.at, self.target) if self.target else self._facing

    def _fight(self) -> list[do.Command]:
        road = self._journey.road
        waiting = self._waiting
        if self.device is None or self._journey.stage is not Stage.OUTSIDE:
            waiting.clear()
            return []
        hero = road.hero
        commands = list[do.Command]()
        self.aim = aim = self._take_aim()
        fires = (
            self._mouse_is_down
            or self.aim_stick
            or Hold.FIRE in (*self._held, *waiting)
        )
        if hero.can_dash and waiting.pop(Button.DASH, 0):
            standing = aim if self.device is Device.MOUSE else self._facing
            commands.append(do.Dash(standing if self._walk is None else self._walk))
        strikes = Hold.STRIKE in self._held or self._striking_finger is not None
        if hero.can_strike and (waiting.pop(Hold.STRIKE, 0) or strikes):
            near = aiming.within_reach(road)
            commands.append(do.Strike(angle_to(hero.at, near) if near else aim))
        elif fires and hero.can_shoot:
            waiting.pop(Hold.FIRE, 0)
            commands.append(do.Shoot(aim))
        self._waiting = {
            action: ticks - 1 for action, ticks in waiting.items() if ticks > 1
        }
        return commands
