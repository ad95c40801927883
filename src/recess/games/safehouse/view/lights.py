"""The lights that change: fires, the open door, and the haloes round lamps.

The pools of lamplight on the ground never change, so they are part of the scenery.
"""

import math

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.ticks import seconds
from recess.games.safehouse.layout import to_pixels
from recess.games.safehouse.rules.world import World
from recess.games.safehouse.view.map_sprites import safehouse_corner
from recess.games.safehouse.view.scenery import NIGHTS
from recess.games.safehouse.view.style import art, frame_at

FIRE_FRAMES = 4
FIRE_FRAMES_PER_SECOND = 8
FIRE_GLOW_ALPHA = 1 / 5
DYING_FIRE_GLOW_ALPHA = 1 / 10
DYING_FIRE_TICKS = seconds(1)

HALO_RADIUS = 9
"""In art pixels."""
HALO_ALPHA = 1 / 6
MOTH_FRAMES_PER_SECOND = 9
MOTH_REACH_X = 34
MOTH_REACH_Y = 20
MOTH_RADIANS_PER_SECOND_X = 3.1
MOTH_RADIANS_PER_SECOND_Y = 4.3


def draw_ground_lights(canvas: Canvas, world: World, time: float) -> None:
    """Draw the light from the safehouse, once it is open, and each fire."""
    level = world.level
    if world.is_door_open:
        canvas.sprite(art(level.theme, "house-open"), safehouse_corner(level))
    for place, ticks_left in world.terrain.fires.items():
        at = to_pixels(place)
        is_dying = ticks_left <= DYING_FIRE_TICKS
        alpha = DYING_FIRE_GLOW_ALPHA if is_dying else FIRE_GLOW_ALPHA
        canvas.sprite(art("pool-amber-40"), at, alpha=alpha)
        if canvas.high_contrast:
            canvas.sprite(art("pool-edge"), at)
        frame = frame_at(time, FIRE_FRAMES_PER_SECOND, FIRE_FRAMES)
        canvas.sprite(art("fire", frame), at)


def draw_haloes(
    canvas: Canvas, lamps: list[BatchItem], theme: str, time: float
) -> None:
    """Draw a halo round each lamp's bulb, and a moth."""
    halo = art("pool", NIGHTS[theme].lamp_colour, HALO_RADIUS)
    moth = art("moth", frame_at(time, MOTH_FRAMES_PER_SECOND))
    for lamp, x, y, _is_mirrored in lamps:
        dx, dy = assets.sprite_info(lamp).mark
        canvas.sprite(halo, (x + dx, y + dy), alpha=HALO_ALPHA)
        # Adding `x` puts each lamp's moth out of step with the others.
        dx += MOTH_REACH_X * math.sin(time * MOTH_RADIANS_PER_SECOND_X + x)
        dy += MOTH_REACH_Y * math.cos(time * MOTH_RADIANS_PER_SECOND_Y + x)
        canvas.sprite(moth, (x + dx, y + dy))
