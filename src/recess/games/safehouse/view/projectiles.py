"""The player's shots and the shadows' orbs, in flight."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.safehouse.layout import CAMERA_TOP, SHOT_HEIGHT, TILE, to_pixels
from recess.games.safehouse.rules.directions import advanced, direction_of
from recess.games.safehouse.rules.hazards import Hazards
from recess.games.safehouse.rules.player_attacks import Shot
from recess.games.safehouse.view.camera import Camera
from recess.games.safehouse.view.style import art, art_facing, frame_at

POINTED_SHOTS = {"pistol": "shot-bullet", "nailer": "shot-nail", "bow": "shot-bolt"}
"""The sprite of each weapon whose shot points the way that it flies."""
TICKS_PER_FLARE_FRAME = 4
ORB_FRAMES_PER_SECOND = 3
ORB_MARGIN = 20
"""An orb whose middle is this far off the screen still shows."""


def shot_sprite(shot: Shot, blend: float) -> BatchItem:
    weapon = shot.weapon
    tiles_ahead = weapon.shot_speed / TICKS_PER_SECOND * blend
    x, y = to_pixels(advanced(shot.at, direction_of(shot.angle), tiles_ahead))
    if weapon.id in POINTED_SHOTS:
        name = art_facing(POINTED_SHOTS[weapon.id], shot.angle)
    elif weapon.explodes:
        name = art("shot-flare", shot.ticks_left // TICKS_PER_FLARE_FRAME % 2)
    else:
        name = art("shot-pellet")
    return name, x, y - SHOT_HEIGHT, False


def draw_orbs(
    canvas: Canvas, hazards: Hazards, camera: Camera, time: float, blend: float
) -> None:
    """Draw the orbs on the screen.

    There may be hundreds, so they are placed in tiles and the painter scales them.
    """
    name = art("orb", frame_at(time, ORB_FRAMES_PER_SECOND))
    tick = hazards.ticks + blend - 1
    left = (camera.left - ORB_MARGIN) / TILE
    right = (camera.left + SCREEN.width + ORB_MARGIN) / TILE
    orbs = [
        (name, column, y + dy * tick, False)
        for x, y, dx, dy, _last_tick in hazards.flights
        if left < (column := x + dx * tick) < right
    ]
    with canvas.moved(-camera.left, -CAMERA_TOP - SHOT_HEIGHT, scale=TILE):
        canvas.sprite_batch(orbs, scale=1 / TILE)
