"""Chooses the sprites for Wren, the player's character, and for what she holds."""

import math

from recess.engine import assets
from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.layout import PIXEL, SHOT_HEIGHT, to_pixels
from recess.games.safehouse.rules.player import DASH_TICKS, MERCY_TICKS, Player
from recess.games.safehouse.view.style import DEGREES_PER_HEADING, art, frame_at

# The angles between which she faces left, and between which she shows her back.
LEFT_ANGLES = (90, 270)
AWAY_ANGLES = (225, 315)

RUN_FRAMES_PER_TILE = 3
RUN_BOB = (0, 1, -1, 0, 1, -1)
"""How far her weapon dips in each frame of her run, in art pixels."""
IDLE_FRAMES_PER_SECOND = 2
BLINK_PERIOD_SECONDS = 3
BLINK_SECONDS = 0.12
HEAL_FRAMES_PER_SECOND = 6
FALL_FRAMES_PER_SECOND = 3
LAST_FALL_FRAME = 2
DASH_LANDING_TICKS = DASH_TICKS * 0.6
HURT_FLASH_TICKS = 5
HURT_TICKS = seconds(0.22)
CHEER_SECONDS = 2.5
CHEER_AFTER_SHOT_SECONDS = 0.5

LEVEL_WEAPON_FRAME = 4
"""A held weapon has nine frames, from straight up to straight down."""
MIRRORED_BELOW_COSINE = -0.01
WEAPON_DEPTH = 0.1
"""This sorts her weapon just in front of her."""
KEEPS_AIM_SECONDS = 1
RECOIL_SECONDS = 0.08
RECOIL_DISTANCE = 2 * PIXEL
SWING_TICKS = seconds(0.22)
SWING_DEGREES = 150
RELOAD_ANGLE_RIGHT = 65
RELOAD_ANGLE_LEFT = 115


def faces_left(angle: int) -> bool:
    return LEFT_ANGLES[0] < angle < LEFT_ANGLES[1]


def _held_sprite(name: str, angle: float) -> tuple[str, bool]:
    """Return the sprite of a weapon held at an angle, and whether it is mirrored."""
    radians = math.radians(angle)
    dip_degrees = math.degrees(math.asin(math.sin(radians)))
    frame = LEVEL_WEAPON_FRAME + round(dip_degrees / DEGREES_PER_HEADING)
    return art("held", name, frame), math.cos(radians) < MIRRORED_BELOW_COSINE


def muzzle_of(player: Player) -> Point:
    """Return where the tip of the player's weapon is, in the map's pixels."""
    name, is_mirrored = _held_sprite(player.inventory.weapon.id, player.aim_angle)
    x, y = to_pixels(player.at)
    dx, dy = assets.sprite_info(name).mark
    return x + (-dx if is_mirrored else dx), y - SHOT_HEIGHT + dy


class PlayerView:
    """Animates the player between ticks."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.at = player.at
        """Where she is drawn, which is between her last two places."""
        self.tiles_walked = 0.0
        self._time = 0.0
        self._fired_time = -1.0
        self._cheers_until = -1.0
        self._aim_angle = 0

    def update(self, time: float, blend: float, aim_angle: int | None) -> None:
        """Move on to a time. `aim_angle` is None when the controls are not in use."""
        player = self._player
        previous_at = self.at
        self._time = time
        self.at = lerp_point(player.previous_at, player.at, blend)
        self.tiles_walked += distance(previous_at, self.at)
        if aim_angle is not None:
            self._aim_angle = aim_angle
        elif player.walk_angle is not None and self._since_shot > KEEPS_AIM_SECONDS:
            self._aim_angle = player.walk_angle
        else:
            self._aim_angle = player.aim_angle

    def recoil(self) -> None:
        self._fired_time = self._time

    def cheer(self) -> None:
        self._cheers_until = self._time + CHEER_SECONDS

    def sprites(self, seconds_since_fall: float) -> list[DepthSortedSprite]:
        """Return her body, and her weapon if her pose has one."""
        x, y = to_pixels(self.at)
        angle = self._facing_angle()
        if pose := self._unarmed_pose(seconds_since_fall):
            return [(y, (pose, x, y, faces_left(angle)))]
        pose, bob = self._armed_pose(angle)
        held, held_angle = self._held_thing(angle)
        weapon, is_mirrored = _held_sprite(held, held_angle)
        recoil = RECOIL_DISTANCE if self._since_shot < RECOIL_SECONDS else 0
        radians = math.radians(held_angle)
        weapon_x = x - recoil * math.cos(radians)
        weapon_y = y - SHOT_HEIGHT + bob * PIXEL - recoil * math.sin(radians)
        return [
            (y, (pose, x, y, faces_left(angle))),
            (y + WEAPON_DEPTH, (weapon, weapon_x, weapon_y, is_mirrored)),
        ]

    @property
    def _since_shot(self) -> float:
        return self._time - self._fired_time

    def _facing_angle(self) -> int:
        player = self._player
        if player.is_dashing:
            return player.dash_angle
        if player.ticks_since_strike < SWING_TICKS:
            return player.aim_angle
        return self._aim_angle

    def _unarmed_pose(self, seconds_since_fall: float) -> str | None:
        """Return her sprite, if she is doing something that hides her weapon."""
        player = self._player
        if not player.hearts:
            frame = int(seconds_since_fall * FALL_FRAMES_PER_SECOND)
            return art("hero-down", min(LAST_FALL_FRAME, frame))
        if player.is_dashing:
            is_landing = player.ticks_since_dash > DASH_LANDING_TICKS
            return art("hero-dash-1" if is_landing else "hero-dash-0")
        if player.mercy_ticks > MERCY_TICKS - HURT_FLASH_TICKS:
            return art("hero-flash")
        if player.mercy_ticks > MERCY_TICKS - HURT_TICKS:
            return art("hero-hurt")
        if player.bandage_ticks_left:
            return art("hero-heal", frame_at(self._time, HEAL_FRAMES_PER_SECOND))
        is_cheering = (
            self._time < self._cheers_until
            and player.walk_angle is None
            and self._since_shot > CHEER_AFTER_SHOT_SECONDS
        )
        return art("hero-cheer") if is_cheering else None

    def _armed_pose(self, angle: int) -> tuple[str, int]:
        """Return her running or standing sprite, and how far her weapon dips in it."""
        faces_away = AWAY_ANGLES[0] < angle < AWAY_ANGLES[1]
        body = "hero-back" if faces_away else "hero"
        if self._player.at != self._player.previous_at:
            frame = int(self.tiles_walked * RUN_FRAMES_PER_TILE) % len(RUN_BOB)
            return art(body, "run", frame), RUN_BOB[frame]
        frame = frame_at(self._time, IDLE_FRAMES_PER_SECOND)
        if not faces_away and self._time % BLINK_PERIOD_SECONDS < BLINK_SECONDS:
            return art("hero-blink"), frame
        return art(body, "idle", frame), frame

    def _held_thing(self, angle: int) -> tuple[str, int]:
        """Return what she holds, and its angle, when she faces this way."""
        player = self._player
        if player.ticks_since_strike < SWING_TICKS:
            swung = (player.ticks_since_strike / SWING_TICKS) ** 0.5
            turn = round(SWING_DEGREES * swung - SWING_DEGREES / 2)
            return "bar", angle - turn if faces_left(angle) else angle + turn
        if player.reload_ticks_left:
            angle = RELOAD_ANGLE_LEFT if faces_left(angle) else RELOAD_ANGLE_RIGHT
        return player.inventory.weapon.id, angle
