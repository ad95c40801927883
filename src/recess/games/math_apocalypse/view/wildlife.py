"""The animals far behind the fight in each place, drawn from the time alone."""

import math
from collections.abc import Callable

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import wave
from recess.games.math_apocalypse.view.style import art

Drawing = Callable[[Canvas, float], None]
"""Draws a place's wildlife at a time in seconds."""

OFF_SCREEN_MARGIN = 170

WINGBEAT_FRAMES = (0, 1, 2, 1)
WINGBEATS_PER_SECOND = 1.6
WINGBEAT_STAGGER = 0.37
FLIER_SPRITES = {
    place: [art(f"flier-{place}-{frame}") for frame in WINGBEAT_FRAMES]
    for place in range(1, 6)
}

FLOCK_OFFSETS = (
    (0, 0),
    (-30, -15),
    (-34, 16),
    (-62, -28),
    (-70, 30),
    (-98, -43),
    (-104, 46),
)
"""Where each bird of a flock flies, behind the leader of the V."""
FLOCK_START_SHARE_GOING_RIGHT = 0.3
FLOCK_START_SHARE_GOING_LEFT = 0.62
FLOCK_BOB_PIXELS = 12

BALLOON_Y = 205
BALLOON_BOB_PIXELS = 14
WINDMILL_AT = (230, 401)
SAILS_START_DEGREES = 25
SAILS_DEGREES_PER_SECOND = 45
DEGREES_BETWEEN_SAILS = 90
LAMB_AT = (400, 604)
LAMB_ROAM_PIXELS = 90
LAMB_ROAM_SECONDS = 16
LAMB_HOP_PIXELS = 9

TUMBLEWEED_Y = 596
TUMBLEWEED_HOP_PIXELS = 26
TUMBLEWEED_DEGREES_PER_SECOND = 200

SERPENT_AT = (590, 566)
SERPENT_ROAM_PIXELS = 270
SERPENT_ROAM_SECONDS = 70
SERPENT_DELAY_SECONDS = 12
SERPENT_BOB_PIXELS = 2

PENGUIN_COUNT = 3
PENGUIN_SPACING_SECONDS = 0.8
PENGUIN_LAP_CENTRE = (640, 574)
PENGUIN_LAP_RADII = (330, 14)
PENGUIN_LAP_SECONDS = 18

STORM_EYE = (640, 180)
STORM_BIRD_COUNT = 16
STORM_INNER_RADIUS = 170
STORM_RADIUS_STEP = 21
STORM_ANGLE_STEP = 2.4
STORM_PIXELS_PER_SECOND = 52


def wrapped_x(time: float, start_share: float, pixels_per_second: float) -> float:
    """Return the x of something that leaves by one side and returns by the other."""
    lap = SCREEN.width + 2 * OFF_SCREEN_MARGIN
    return (start_share * lap + pixels_per_second * time) % lap - OFF_SCREEN_MARGIN


def draw_meadow(canvas: Canvas, time: float) -> None:
    _draw_flock(canvas, time, place=1, y=190, pixels_per_second=30)

    x = wrapped_x(time, start_share=0.68, pixels_per_second=-6)
    y = BALLOON_Y + BALLOON_BOB_PIXELS * wave(time, period=15)
    canvas.sprite(art("meadow-balloon"), (x, y))

    angle = SAILS_START_DEGREES + SAILS_DEGREES_PER_SECOND * time
    canvas.sprite(art("meadow-sails"), WINDMILL_AT, angle=angle % DEGREES_BETWEEN_SAILS)

    x = LAMB_AT[0] + LAMB_ROAM_PIXELS * wave(time, LAMB_ROAM_SECONDS)
    y = LAMB_AT[1] - LAMB_HOP_PIXELS * abs(wave(time, period=0.9))
    is_going_left = _wave_slope(time, LAMB_ROAM_SECONDS) < 0
    canvas.sprite(art("meadow-lamb"), (x, y), mirror=is_going_left)


def draw_canyon(canvas: Canvas, time: float) -> None:
    _draw_flock(canvas, time, place=2, y=230, pixels_per_second=-34)
    x = wrapped_x(time, start_share=0.2, pixels_per_second=96)
    y = TUMBLEWEED_Y - TUMBLEWEED_HOP_PIXELS * abs(wave(time, period=1.7))
    angle = time * TUMBLEWEED_DEGREES_PER_SECOND % 360
    canvas.sprite(art("canyon-tumbleweed"), (x, y), angle=angle)


def draw_marsh(canvas: Canvas, time: float) -> None:
    _draw_flock(canvas, time, place=3, y=225, pixels_per_second=28)
    swim_time = time - SERPENT_DELAY_SECONDS
    x = SERPENT_AT[0] + SERPENT_ROAM_PIXELS * wave(swim_time, SERPENT_ROAM_SECONDS)
    y = SERPENT_AT[1] + SERPENT_BOB_PIXELS * wave(time, period=2.6)
    is_going_left = _wave_slope(swim_time, SERPENT_ROAM_SECONDS) < 0
    canvas.sprite(art("marsh-serpent"), (x, y), mirror=is_going_left)


def draw_peaks(canvas: Canvas, time: float) -> None:
    _draw_flock(canvas, time, place=4, y=165, pixels_per_second=-32)
    canvas.sprite_batch(
        _penguin(time - PENGUIN_SPACING_SECONDS * index)
        for index in range(PENGUIN_COUNT)
    )


def draw_storm(canvas: Canvas, time: float) -> None:
    """Draw a great flock that wheels round the eclipse."""
    eye_x, eye_y = STORM_EYE
    batch: list[BatchItem] = []
    for index in range(STORM_BIRD_COUNT):
        radius = STORM_INNER_RADIUS + STORM_RADIUS_STEP * index
        angle = STORM_ANGLE_STEP * index + STORM_PIXELS_PER_SECOND * time / radius
        x = eye_x + radius * math.cos(angle)
        y = eye_y + 0.5 * radius * math.sin(angle)
        batch.append((_flier_sprite(time, index, place=5), x, y, y > eye_y))
    canvas.sprite_batch(batch)


def _wave_slope(time: float, period: float) -> float:
    """Return which way, and how fast, a `wave` is moving, from -1 to 1."""
    return wave(time + period / 4, period)


def _flier_sprite(time: float, index: int, place: int) -> str:
    beats = time * WINGBEATS_PER_SECOND + index * WINGBEAT_STAGGER
    frame_count = len(WINGBEAT_FRAMES)
    return FLIER_SPRITES[place][int(beats * frame_count) % frame_count]


def _draw_flock(
    canvas: Canvas, time: float, place: int, y: float, pixels_per_second: float
) -> None:
    goes_left = pixels_per_second < 0
    start = FLOCK_START_SHARE_GOING_LEFT if goes_left else FLOCK_START_SHARE_GOING_RIGHT
    direction = -1 if goes_left else 1
    x = wrapped_x(time, start, pixels_per_second)
    y += FLOCK_BOB_PIXELS * wave(time, period=13)
    canvas.sprite_batch(
        (_flier_sprite(time, index, place), x + direction * dx, y + dy, goes_left)
        for index, (dx, dy) in enumerate(FLOCK_OFFSETS)
    )


def _penguin(time: float) -> BatchItem:
    """Return a penguin at some moment of its lap."""
    slope = _wave_slope(time, PENGUIN_LAP_SECONDS)
    x = PENGUIN_LAP_CENTRE[0] + PENGUIN_LAP_RADII[0] * wave(time, PENGUIN_LAP_SECONDS)
    y = PENGUIN_LAP_CENTRE[1] + PENGUIN_LAP_RADII[1] * slope
    return art("peaks-penguin"), x, y, slope < 0
