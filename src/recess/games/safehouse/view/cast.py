"""Poses: which sprite shows each character, and where."""

import math
from functools import cache

from recess.engine import assets
from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.simulation.grid import distance
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.content.shadows import Kind, Rush
from recess.games.safehouse.layout import LIFT, PIXEL, TILE, TOP, in_world
from recess.games.safehouse.rules.hero import DASH, MERCY, Hero
from recess.games.safehouse.rules.shadow import Phase, Shadow
from recess.games.safehouse.view.style import art

FLASH_SECONDS = 0.07
FLASH_GAP_SECONDS = 0.55
RECOIL_SECONDS = 0.08
FRAMES_A_TILE = 3
BOB = (0, 1, -1, 0, 1, -1)
SWING = seconds(0.22)
REELING = seconds(0.22)
CHEER_SECONDS = 2.5
LOWEST_BAR = SCREEN.height + TOP - PIXEL
LARGEST_WHITENED = 7000
"""In square pixels."""
CROWD = 4
SLOWER = 2
"""A boss or a crowd changes pose this many times less often, or it would flicker."""
BOSS_SINK = 4 * PIXEL
"""Bosses are tall, so they are drawn lower, with their middles where shots hit."""
LOWEST_BOSS = SCREEN.height + TOP - 5 * PIXEL
"""Any lower, and its feet would be off the screen."""


def _held(name: str, angle: float) -> tuple[str, bool]:
    across = math.cos(math.radians(angle))
    down = math.sin(math.radians(angle))
    return art(
        "held", name, 4 + round(math.degrees(math.asin(down)) / 22.5)
    ), across < -0.01


def muzzle(hero: Hero) -> Point:
    name, mirror = _held(hero.kit.weapon.id, hero.aim)
    (x, y) = in_world(hero.at)
    (dx, dy) = assets.sprite_info(name).mark
    return x + (-dx if mirror else dx), y - LIFT + dy


class Cast:
    def __init__(self, hero: Hero) -> None:
        self._hero = hero
        self.at = hero.at
        self.time = self.walked = 0.0
        self.fired = self._cheers_until = -1.0
        self._blend = 1.0
        self._aim = 0
        self._flashed: dict[Shadow, float] = {}

    def update(self, seconds: float, blend: float, aim: int | None) -> None:
        hero = self._hero
        before = self.at
        self.time += seconds
        self._blend = blend
        self.at = lerp_point(hero.before, hero.at, blend)
        self.walked += distance(before, self.at)
        at_ease = self.time - self.fired > 1 and hero.walk is not None
        self._aim = (
            aim if aim is not None else (hero.walk or 0) if at_ease else hero.aim
        )

    def cheer(self) -> None:
        self._cheers_until = self.time + CHEER_SECONDS

    def flash(self, shadow: Shadow) -> None:
        """Turn it white, less than twice a second. A large one would flash, so it only sparks."""
        body = assets.sprite_info(art(shadow.kind.id, "rest")).box
        if body.width * body.height > LARGEST_WHITENED:
            return
        self._flashed = {
            each: at
            for each, at in self._flashed.items()
            if self.time - at < FLASH_GAP_SECONDS
        }
        self._flashed.setdefault(shadow, self.time)

    def hero(self, fallen_seconds: float) -> list[DepthSortedSprite]:
        hero = self._hero
        (x, y) = in_world(self.at)
        aim = (
            hero.dash_angle
            if hero.is_dashing
            else hero.aim
            if hero.since_strike < SWING
            else self._aim
        )
        mirror = 90 < aim < 270
        if pose := self._unarmed_pose(fallen_seconds):
            return [(y, (pose, x, y, mirror))]
        figure = "hero-back" if 225 < aim < 315 else "hero"
        if hero.at != hero.before:
            frame = int(self.walked * FRAMES_A_TILE) % len(BOB)
            pose = art(figure, "run", frame)
            bob = BOB[frame]
        else:
            bob = int(self.time * 2) % 2
            pose = (
                art("hero-blink")
                if figure == "hero" and self.time % 3 < 0.12
                else art(figure, "idle", bob)
            )
        held = hero.kit.weapon.id
        kick = 2 * PIXEL if self.time - self.fired < RECOIL_SECONDS else 0
        if hero.since_strike < SWING:
            held = "bar"
            aim += (-1 if mirror else 1) * round(
                150 * (hero.since_strike / SWING) ** 0.5 - 75
            )
        elif hero.reloading:
            aim = 115 if mirror else 65
        name, flipped = _held(held, aim)
        dx = kick * math.cos(math.radians(aim))
        dy = kick * math.sin(math.radians(aim))
        return [
            (y, (pose, x, y, mirror)),
            (y + 0.1, (name, x - dx, y - LIFT + bob * PIXEL - dy, flipped)),
        ]

    def _unarmed_pose(self, fallen_seconds: float) -> str | None:
        hero = self._hero
        if not hero.hearts:
            return art("hero-down", min(2, int(fallen_seconds * 3)))
        if hero.is_dashing:
            return art("hero-dash", int(hero.since_dash > DASH * 0.6))
        if hero.mercy > MERCY - REELING:
            return art("hero-flash" if hero.mercy > MERCY - 5 else "hero-hurt")
        if hero.bandaging:
            return art("hero-heal", int(self.time * 6) % 2)
        is_at_rest = hero.walk is None and self.time - self.fired > 0.5
        return (
            art("hero-cheer") if is_at_rest and self.time < self._cheers_until else None
        )

    def shadows(
        self, shadows: list[Shadow], rimmed: bool
    ) -> tuple[list[DepthSortedSprite], list[BatchItem]]:
        """Their bodies, and the bars of those that are hurt."""
        bodies = []
        bars = []
        blend = self._blend
        flashing = [
            each for each, at in self._flashed.items() if self.time - at < FLASH_SECONDS
        ]
        in_a_crowd = len(shadows) >= CROWD
        for shadow in shadows:
            kind = shadow.kind
            phase = shadow.phase
            (x, y) = shadow.at
            (left, top) = shadow.before
            x = (left + (x - left) * blend) * TILE
            y = (top + (y - top) * blend) * TILE
            if shadow in flashing and phase is not Phase.WINDING and not in_a_crowd:
                name = art(kind.id, "flash")
            else:
                name = _pose(
                    shadow,
                    "rim" if rimmed else "lit" if shadow.is_cowed else "",
                    in_a_crowd,
                )
            feet = min(LOWEST_BOSS, y + BOSS_SINK) if kind.is_boss else y
            bodies.append((y, (name, x, feet, shadow.aim[0] < 0)))
            if shadow.health < shadow.full_health and not kind.is_boss:
                twelfths = -(-12 * shadow.health // shadow.full_health)
                bars.append(
                    (art("bar", twelfths), x, min(LOWEST_BAR, y + 4 * PIXEL), False)
                )
        return bodies, bars


def _pose(shadow: Shadow, look: str, in_a_crowd: bool) -> str:
    kind = shadow.kind
    phase = shadow.phase
    clock = int(shadow.clock)
    if kind.is_boss or in_a_crowd:
        clock //= SLOWER
    if phase is Phase.ROAMING:
        return _sprite(kind, "move", clock // 8 % 4, look)
    if phase is Phase.RESTING:
        return _sprite(kind, "rest", None, look)
    if phase is Phase.RISING:
        frame = int(shadow.share * (7 if kind.is_boss else 3))
        if frame < 3 or not kind.is_boss:
            return art(kind.id, "rise", min(2, frame))
        return _sprite(kind, "rear", clock // 10 % 2, look)
    rears = kind.is_boss and not isinstance(shadow.move, Rush)
    if phase is Phase.WINDING:
        return _sprite(kind, "rear" if rears else "wind", clock // 10 % 2, look)
    return _sprite(kind, "slam" if rears else "strike", None, look)


@cache
def _sprite(kind: Kind, pose: str, frame: int | None, look: str) -> str:
    """Light does not pale a boss."""
    name = art(kind.id, pose) if frame is None else art(kind.id, pose, frame)
    return f"{name}-{look}" if look and not (kind.is_boss and look == "lit") else name
