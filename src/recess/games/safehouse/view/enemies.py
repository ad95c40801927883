"""Chooses the sprites for the shadows, and for their health bars."""

import math
from functools import cache

from recess.engine import assets
from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.games.safehouse.content.enemies import ShadowKind
from recess.games.safehouse.content.moves import Rush
from recess.games.safehouse.layout import CAMERA_TOP, PIXEL, TILE
from recess.games.safehouse.rules.enemies import Shadow, ShadowPhase
from recess.games.safehouse.view.style import CROWD_SIZE, art

FLASH_SECONDS = 0.07
FLASH_GAP_SECONDS = 0.55
"""This keeps each shadow under two flashes a second."""
MAX_FLASHED_AREA = 7000
"""Turning a body of more square pixels than this white would be a harmful flash."""

MOVE_FRAMES = 4
TICKS_PER_MOVE_FRAME = 8
TICKS_PER_WIND_UP_FRAME = 10
RISE_FRAMES = 3
BOSS_RISE_STEPS = 7
"""A boss takes `RISE_FRAMES` of these to rise, and rears up for the rest."""
SLOW_POSE_FACTOR = 2
"""A boss or a crowd changes pose this many times less often, or it would flicker."""

BOSS_DROP = 4 * PIXEL
"""Bosses are tall, so they are drawn lower, with their middles where shots hit."""
MAX_BOSS_Y = SCREEN.height + CAMERA_TOP - 5 * PIXEL
"""Any lower, and a boss's feet would be off the screen."""

HEALTH_BAR_STEPS = 12
HEALTH_BAR_DROP = 4 * PIXEL
MAX_HEALTH_BAR_Y = SCREEN.height + CAMERA_TOP - PIXEL

# The variants of a shadow's sprites.
PLAIN = ""
PALE = "lit"
RIMMED = "rim"


class EnemiesView:
    """Animates the shadows that are awake."""

    def __init__(self) -> None:
        self._time = 0.0
        self._blend = 1.0
        self._flash_times: dict[Shadow, float] = {}

    def update(self, time: float, blend: float) -> None:
        self._time = time
        self._blend = blend

    def flash(self, shadow: Shadow) -> None:
        """Turn a shadow white for a moment, unless it is large or has just flashed."""
        body = assets.sprite_info(art(shadow.kind.id, "rest")).box
        if body.width * body.height > MAX_FLASHED_AREA:
            return
        self._flash_times = self._flashed_within(FLASH_GAP_SECONDS)
        self._flash_times.setdefault(shadow, self._time)

    def sprites(
        self, shadows: list[Shadow], with_rims: bool
    ) -> tuple[list[DepthSortedSprite], list[BatchItem]]:
        """Return the shadows' bodies, and the health bars of those that are hurt."""
        bodies = []
        health_bars = []
        blend = self._blend
        is_crowd = len(shadows) >= CROWD_SIZE
        flashing = {} if is_crowd else self._flashed_within(FLASH_SECONDS)
        for shadow in shadows:
            kind = shadow.kind
            x, y = shadow.at
            previous_x, previous_y = shadow.previous_at
            x = (previous_x + (x - previous_x) * blend) * TILE
            y = (previous_y + (y - previous_y) * blend) * TILE
            if shadow in flashing and shadow.phase is not ShadowPhase.WINDING:
                name = art(kind.id, "flash")
            elif with_rims:
                name = _pose(shadow, RIMMED, is_crowd)
            else:
                name = _pose(shadow, PALE if shadow.is_slowed else PLAIN, is_crowd)
            feet_y = min(MAX_BOSS_Y, y + BOSS_DROP) if kind.is_boss else y
            bodies.append((y, (name, x, feet_y, shadow.aim[0] < 0)))
            if shadow.health < shadow.max_health and not kind.is_boss:
                steps = math.ceil(HEALTH_BAR_STEPS * shadow.health / shadow.max_health)
                bar_y = min(MAX_HEALTH_BAR_Y, y + HEALTH_BAR_DROP)
                health_bars.append((art("bar", steps), x, bar_y, False))
        return bodies, health_bars

    def _flashed_within(self, seconds: float) -> dict[Shadow, float]:
        return {
            shadow: time
            for shadow, time in self._flash_times.items()
            if self._time - time < seconds
        }


def _pose(shadow: Shadow, variant: str, is_crowd: bool) -> str:
    """Return the sprite that shows what a shadow is doing."""
    kind = shadow.kind
    phase = shadow.phase
    ticks = int(shadow.phase_clock)
    if kind.is_boss or is_crowd:
        ticks //= SLOW_POSE_FACTOR
    if phase is ShadowPhase.ROAMING:
        frame = ticks // TICKS_PER_MOVE_FRAME % MOVE_FRAMES
        return _sprite_name(kind, "move", frame, variant)
    if phase is ShadowPhase.RESTING:
        return _sprite_name(kind, "rest", None, variant)
    frame = ticks // TICKS_PER_WIND_UP_FRAME % 2
    if phase is ShadowPhase.RISING:
        steps = BOSS_RISE_STEPS if kind.is_boss else RISE_FRAMES
        step = int(shadow.phase_share * steps)
        if kind.is_boss and step >= RISE_FRAMES:
            return _sprite_name(kind, "rear", frame, variant)
        return art(kind.id, "rise", min(RISE_FRAMES - 1, step))
    rears_up = kind.is_boss and not isinstance(shadow.move, Rush)
    if phase is ShadowPhase.WINDING:
        return _sprite_name(kind, "rear" if rears_up else "wind", frame, variant)
    return _sprite_name(kind, "slam" if rears_up else "strike", None, variant)


@cache
def _sprite_name(kind: ShadowKind, pose: str, frame: int | None, variant: str) -> str:
    """Name a shadow's sprite. A boss has no pale variant."""
    name = art(kind.id, pose) if frame is None else art(kind.id, pose, frame)
    if variant == PLAIN or (kind.is_boss and variant == PALE):
        return name
    return f"{name}-{variant}"
