"""Turns input into commands.

A player may use keys with a mouse, keys alone with automatic aim, or two sticks, either
on a gamepad or under the thumbs.
"""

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
from recess.games.safehouse import layout
from recess.games.safehouse.layout import angle_of, angle_to
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.commands import Command
from recess.games.safehouse.rules.game_rules import Phase, Rules
from recess.games.safehouse.view import aim_assist
from recess.games.safehouse.view.shop_menu import ShopMenu

BUFFER_TICKS = seconds(0.2)
"""A press to shoot, strike or dash waits this long for the player to be able to."""
SETTLING_TICKS = seconds(0.7)
"""As a phase begins, presses that were meant for what came before are ignored."""
WALK_STEP_DEGREES = 5
AIM_STICK_DEAD_ZONE = 0.25
"""A stick that springs back overshoots by less than this, so the aim does not flip."""
PAD_SNAP_DEGREES = 12
TOUCH_SNAP_DEGREES = 16


class Hold(HeldAction):
    """An action that repeats while its key is down."""

    FIRE = auto()
    STRIKE = auto()


class Button(Enum):
    """An action that happens once for each press."""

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
    Control("fire", N_("Shoot"), key="KeyJ", button="PadRT"),
    Control("strike", N_("Strike"), key="KeyF", button="PadRB"),
    Control("dash", N_("Dash"), key="Space", button="PadA"),
    Control("reload", N_("Reload"), key="KeyR", button="PadX"),
    Control("bandage", N_("Bandage"), key="KeyE", button="PadY"),
    Control("swap", N_("Change weapon"), key="KeyQ", button="PadLB"),
    Control("skip", N_("Skip the lessons"), key="Enter", button="PadBack"),
)
TOUCH_BUTTONS: dict[Enum, Rect] = {
    Button.DASH: layout.DASH_BUTTON,
    Hold.STRIKE: layout.STRIKE_BUTTON,
    Button.HEAL: layout.HEAL_BUTTON,
    Button.RELOAD: layout.RELOAD_BUTTON,
    Button.SWAP: layout.WEAPON_BUTTON,
}
BUFFERED_ACTIONS = (Hold.FIRE, Hold.STRIKE, Button.DASH)
IMMEDIATE_COMMANDS: dict[Enum, Command] = {
    Button.RELOAD: commands.Reload(),
    Button.HEAL: commands.Bandage(),
    Button.SWAP: commands.Swap(),
}
CONFIRMING_ACTIONS = (Button.CONFIRM, Button.DASH, Hold.FIRE)
"""Any of these chooses a card in the shop, or gets up after a fall."""


class Controls:
    """The state of the player's devices, and the commands that it means."""

    takes_escape = False
    takes_letters = False

    def __init__(self, rules: Rules, screen_to_level: Callable[[Point], Point]) -> None:
        """`screen_to_level` gives the ground under a shot at a point on the screen."""
        self._rules = rules
        self._screen_to_level = screen_to_level
        self.shop_menu = ShopMenu(starts_on_leave=False)
        self.device: Device | None = None
        """What was used last, if anything has been. A gamepad counts as keys."""
        self.is_on_pad = False
        self.mouse_at: Point = SCREEN.centre
        self.move_stick: TouchStick | None = None
        self.aim_stick: TouchStick | None = None
        self.aim_angle: int | None = None
        self.auto_target: Point | None = None
        """What automatic aim has chosen."""
        self._held = HeldKeys()
        self._buffered: dict[Enum, int] = {}
        """How many more ticks each press will wait for."""
        self._pad_tilt = StickTilt()
        self._is_mouse_down = False
        self._striking_finger: int | None = None
        self._walk_angle: int | None = None
        self._facing_angle = 0

    @property
    def is_aiming_with_pad(self) -> bool:
        return math.hypot(*self._pad_tilt.right) > AIM_STICK_DEAD_ZONE

    @property
    def can_skip_lessons(self) -> bool:
        """This is false at first, when Enter may still be meant for the menu."""
        rules = self._rules
        return (
            bool(rules.world.lessons)
            and not rules.mode.is_tutorial
            and rules.ticks_in_phase > SETTLING_TICKS
        )

    @property
    def _is_shop_ready(self) -> bool:
        return self._rules.ticks_in_phase >= SETTLING_TICKS

    def read(self, event: Input) -> Sequence[Command]:
        match event:
            case BeforeTick():
                return [*self._steer(), *self._fight()]
            case Press(action, is_repeat) if action in BINDINGS.values():
                return self._on_press(action, is_repeat)
            case Release(action):
                self._held.release(action)
            case Pointer():
                return self._on_pointer(event)
            case StickTilt():
                self._pad_tilt = event
            case PadInUse(is_in_use):
                self.is_on_pad = is_in_use
                self.device = Device.KEYS
            case FocusLost():
                self._release_everything()
        return []

    def _release_everything(self) -> None:
        self._held = HeldKeys()
        self._buffered = {}
        self._pad_tilt = StickTilt()
        self._is_mouse_down = False
        self._striking_finger = None
        self.move_stick = None
        self.aim_stick = None

    def _on_press(self, action: Enum, is_repeat: bool) -> list[Command]:
        # Someone who aims with the mouse uses keys too, but not the one that fires.
        if action is Hold.FIRE or self.device is not Device.MOUSE:
            self.device = Device.KEYS
        self._held.press(action)
        if is_repeat:
            return []
        phase = self._rules.phase
        if phase is Phase.OUTSIDE:
            if action is Button.CONFIRM and self.can_skip_lessons:
                return [commands.GoOn()]
            return self._trigger(action)
        confirms = action in CONFIRMING_ACTIONS
        if phase is Phase.FALLEN:
            return [commands.GoOn()] if confirms else []
        if not self._is_shop_ready:
            return []
        self.shop_menu.move_focus(*heading_of([action]))
        return [self.shop_menu.choose()] if confirms else []

    def _trigger(self, action: Enum) -> list[Command]:
        """Act on a press at once, or buffer it for `_fight`."""
        if action in BUFFERED_ACTIONS:
            self._buffered[action] = BUFFER_TICKS
        return [IMMEDIATE_COMMANDS[action]] if action in IMMEDIATE_COMMANDS else []

    def _on_pointer(self, pointer: Pointer) -> list[Command]:
        if pointer.is_touch:
            self._follow_finger(pointer)
        else:
            self._follow_mouse(pointer)
        phase = self._rules.phase
        if phase is Phase.INSIDE:
            return self.shop_menu.on_pointer(pointer) if self._is_shop_ready else []
        if pointer.phase is not PointerPhase.DOWN:
            return []
        skips = self.can_skip_lessons and layout.SKIP_BUTTON.contains(pointer.at)
        if skips or phase is Phase.FALLEN:
            return [commands.GoOn()]
        if pointer.is_touch:
            return self._on_finger_down(pointer.finger, pointer.at)
        return self._trigger(Hold.FIRE)

    def _follow_finger(self, pointer: Pointer) -> None:
        self.device = Device.TOUCH
        if pointer.phase is PointerPhase.UP and pointer.finger == self._striking_finger:
            self._striking_finger = None
        if self.move_stick:
            self.move_stick = self.move_stick.follow(pointer)
        if self.aim_stick:
            self.aim_stick = self.aim_stick.follow(pointer)

    def _follow_mouse(self, pointer: Pointer) -> None:
        # A mouse that is only nudged must not take the aim from the key that fires.
        self.device = Device.KEYS if Hold.FIRE in self._held else Device.MOUSE
        self.mouse_at = pointer.at
        if pointer.phase is not PointerPhase.MOVE:
            is_down = pointer.phase is PointerPhase.DOWN
            self._is_mouse_down = is_down and self._rules.phase is Phase.OUTSIDE

    def _on_finger_down(self, finger: int, at: Point) -> list[Command]:
        """Press a button, or else start the stick for that half of the screen."""
        for action, button in TOUCH_BUTTONS.items():
            if button.contains(at):
                if action is Hold.STRIKE:
                    self._striking_finger = finger
                return self._trigger(action)
        stick = TouchStick(finger, base=at, tip=at)
        if at[0] < SCREEN.centre[0]:
            self.move_stick = self.move_stick or stick
            return []
        self.aim_stick = self.aim_stick or stick
        return self._trigger(Hold.FIRE)

    def _steer(self) -> list[Command]:
        """Return a command to walk or stand, if that has changed."""
        previous_angle = self._walk_angle
        self._walk_angle = None
        vector = self._walk_vector()
        if vector and any(vector):
            steps = round(angle_of(vector) / WALK_STEP_DEGREES)
            self._walk_angle = steps * WALK_STEP_DEGREES % 360
            self._facing_angle = self._walk_angle
        if self._walk_angle == previous_angle:
            return []
        if self._walk_angle is None:
            return [commands.Stand()]
        return [commands.Walk(self._walk_angle)]

    def _walk_vector(self) -> Point | None:
        if self.move_stick:
            return self.move_stick.tilt
        if any(self._pad_tilt.left):
            return self._pad_tilt.left
        return self._held.heading

    def _fight(self) -> list[Command]:
        """Return this tick's dash, and its strike or shot."""
        if self.device is None or self._rules.phase is not Phase.OUTSIDE:
            self._buffered.clear()
            return []
        world = self._rules.world
        player = world.player
        aim = self._take_aim()
        self.aim_angle = aim
        chosen: list[Command] = []
        if player.can_dash and self._buffered.pop(Button.DASH, 0):
            chosen.append(commands.Dash(self._dash_angle(aim)))
        if player.can_strike and self._wants_to_strike():
            self._buffered.pop(Hold.STRIKE, 0)
            target = aim_assist.strike_target(world)
            angle = angle_to(player.at, target) if target else aim
            chosen.append(commands.Strike(angle))
        elif self._wants_to_fire() and player.can_shoot:
            self._buffered.pop(Hold.FIRE, 0)
            chosen.append(commands.Shoot(aim))
        self._buffered = {
            action: ticks - 1 for action, ticks in self._buffered.items() if ticks > 1
        }
        return chosen

    def _is_pressed(self, action: Hold) -> bool:
        return action in self._held or action in self._buffered

    def _wants_to_strike(self) -> bool:
        return self._striking_finger is not None or self._is_pressed(Hold.STRIKE)

    def _wants_to_fire(self) -> bool:
        is_pointer_down = self._is_mouse_down or self.aim_stick is not None
        return is_pointer_down or self._is_pressed(Hold.FIRE)

    def _dash_angle(self, aim: int) -> int:
        if self._walk_angle is not None:
            return self._walk_angle
        return aim if self.device is Device.MOUSE else self._facing_angle

    def _take_aim(self) -> int:
        """Return the angle of a stick or the mouse, or else aim automatically."""
        world = self._rules.world
        self.auto_target = None
        if self.is_aiming_with_pad:
            self._facing_angle = angle_of(self._pad_tilt.right)
            return aim_assist.snap_angle(world, self._facing_angle, PAD_SNAP_DEGREES)
        if self.device is Device.MOUSE:
            place = aim_assist.snap_point(world, self._screen_to_level(self.mouse_at))
            return angle_to(world.player.at, place)
        tilt = self.aim_stick.tilt if self.aim_stick else None
        if tilt:
            return aim_assist.snap_angle(world, angle_of(tilt), TOUCH_SNAP_DEGREES)
        self.auto_target = aim_assist.best_target(world)
        if self.auto_target:
            return angle_to(world.player.at, self.auto_target)
        return self._facing_angle
