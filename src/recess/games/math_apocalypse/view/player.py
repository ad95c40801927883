"""The player's character: the wizard on his tower."""

import math
from enum import StrEnum

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import approach, linear, pulse, stepped, wave
from recess.engine.simulation.geometry import Point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view.style import art

FOR_EVER = math.inf
"""A pose that is held for ever cannot be replaced."""

CAST_SECONDS = 0.38
BLINK_PERIOD_SECONDS = 3.7
BLINK_SECONDS = 0.13
NEW_POSE_SQUASH = 0.06
NEW_POSE_SQUASH_SECONDS = 0.2
BREATH_SQUASH = 0.014
CHEER_HOP_PIXELS = 14
MIN_GLOW_SCALE = 0.45
GLOW_GROWTH = 0.45
SHINE_FADE_SECONDS = 0.5


class Pose(StrEnum):
    """What the wizard is doing. Each value ends the name of a sprite."""

    IDLE = "idle"
    BLINK = "blink"
    WIND_UP = "windup"
    CAST = "cast"
    CAST_LOW = "cast-low"
    OOPS = "oops"
    HURT = "hurt"
    CHEER = "cheer"
    DIZZY = "dizzy"


RESTING_POSES = (Pose.IDLE, Pose.BLINK)
UNLIT_POSES = (Pose.DIZZY, Pose.OOPS)


class Wizard:
    """Watches the target, winds up while the player types, and poses on events."""

    def __init__(self) -> None:
        self._time = 0.0
        self._pose = Pose.IDLE
        self._pose_started_at = 0.0
        self._pose_held_until = 0.0
        self._faces_left = False
        self._shines_from = 0.0
        self._shines_until = 0.0
        self._charge = 0.0
        """How brightly his orb glows, which rises to 1 while the player types."""

    @property
    def orb_position(self) -> Point:
        """Where the orb on his staff is, from which fireballs start."""
        dx, dy = assets.sprite_info(art(f"wizard-{self._pose}")).mark
        x, y = layout.WIZARD
        return (x - dx if self._faces_left else x + dx), y + dy

    def hold_pose(self, pose: Pose, seconds: float) -> None:
        if self._pose_held_until == FOR_EVER:
            return
        self._pose = pose
        self._pose_started_at = self._time
        self._pose_held_until = self._time + seconds

    def shine(self, seconds: float) -> None:
        """Stand in a burst of warm light for a while."""
        self._shines_from = self._time
        self._shines_until = self._time + seconds

    def cast_at(self, point: Point) -> None:
        self._faces_left = not layout.is_on_right(point)
        is_below = point[1] > layout.WIZARD_CHEST[1]
        self.hold_pose(Pose.CAST_LOW if is_below else Pose.CAST, CAST_SECONDS)

    def update(self, seconds: float, is_typing: bool, target_at: Point | None) -> None:
        self._time += seconds
        full_charge = 1 if is_typing else 0
        self._charge = approach(self._charge, full_charge, seconds, half_life=0.06)
        if self._time < self._pose_held_until:
            return
        if target_at:
            self._faces_left = not layout.is_on_right(target_at)
        if not is_typing:
            is_blinking = self._time % BLINK_PERIOD_SECONDS < BLINK_SECONDS
            self._pose = Pose.BLINK if is_blinking else Pose.IDLE
        elif self._pose is not Pose.WIND_UP:
            self._pose = Pose.WIND_UP
            self._pose_started_at = self._time

    def draw(self, canvas: Canvas, reduced_motion: bool) -> None:
        x, y = layout.WIZARD
        hop = 0 if reduced_motion else self._hop_pixels()
        squash = 0 if reduced_motion else self._squash()
        sprite = art(f"wizard-{self._pose}")
        self._draw_shine(canvas)
        canvas.sprite(art("tower-back"), layout.TOWER)
        canvas.sprite(sprite, (x, y - hop), mirror=self._faces_left, squash=squash)
        canvas.sprite(art("tower-front"), layout.TOWER)
        if self._pose not in UNLIT_POSES:
            self._draw_glow(canvas, hop)

    def _hop_pixels(self) -> float:
        if self._pose is not Pose.CHEER:
            return 0
        pose_age = self._time - self._pose_started_at
        return CHEER_HOP_PIXELS * abs(wave(pose_age, period=0.9))

    def _squash(self) -> float:
        """Return how flat he is. He dips into each new pose, and breathes at rest."""
        pose_age = self._time - self._pose_started_at
        dip = stepped(pulse(pose_age / NEW_POSE_SQUASH_SECONDS), steps=2)
        squash = NEW_POSE_SQUASH * dip
        if self._pose in RESTING_POSES:
            squash += BREATH_SQUASH * stepped(wave(self._time, period=2.4), steps=2)
        return squash

    def _draw_shine(self, canvas: Canvas) -> None:
        seconds = min(self._time - self._shines_from, self._shines_until - self._time)
        if seconds > 0:
            alpha = linear(seconds / SHINE_FADE_SECONDS)
            canvas.sprite(art("rescue-light"), layout.WIZARD_CHEST, alpha=alpha)

    def _draw_glow(self, canvas: Canvas, hop: float) -> None:
        x, y = self.orb_position
        scale = MIN_GLOW_SCALE + GLOW_GROWTH * stepped(self._charge, steps=4)
        canvas.sprite(art("glow"), (x, y - hop), scale, alpha=0.75)
