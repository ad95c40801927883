"""What drifts through the air: leaves, fireflies or rain, by the level's theme.

Each speck's place is worked out from its number and the time, so none is stored.
"""

import math

from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.games.safehouse.view.style import art

AREA = SCREEN.trimmed(left=-40, top=-20, right=-40, bottom=-60)
"""Specks wrap round this, which is a little larger than the screen."""
SPREAD_X = 523
SPREAD_Y = 211
"""Each speck starts this far from the one before, which scatters them once wrapped."""

# Speeds are in pixels a second.
RAINDROPS = 16
RAIN_SPREAD_Y = 71
RAIN_WIND_SPEED = 190
RAIN_FALL_SPEED = 760
RAIN_FALL_SPEED_STEP = 9

SPLASHES = 4
SPLASH_FRAMES = 3
SPLASHES_PER_SECOND = 2.5
SPLASH_SPREAD = (277, 97)
SPLASH_JUMP = (811, 193)
"""How far a splash moves each time that it starts again."""
SPLASH_TOP = 230
SPLASH_AREA_HEIGHT = 480

FIREFLIES = 10
FIREFLY_BLINKS_PER_SECOND = 1.3
FIREFLY_BLINK_GROUPS = 3
FIREFLY_SWAY_X = 50
FIREFLY_SWAY_Y = 30

LEAF_NUMBERS = (1, 3, 5, 7, 9)
LEAF_FRAMES = 3
LEAF_FRAMES_PER_SECOND = 4
LEAF_WIND_SPEED = 50
LEAF_WIND_SPEED_STEP = 5
LEAF_FALL_SPEED = 22
LEAF_SWAY_Y = 18

SWAY_RADIANS_PER_SECOND = 0.7
SWAY_RADIANS_PER_SECOND_STEP = 1 / 13

Speck = tuple[str, float, float]
"""A sprite and its place, before that is wrapped."""


def _sway(time: float, number: int) -> float:
    """Swing from -1 to 1, at a rate that is each speck's own."""
    rate = SWAY_RADIANS_PER_SECOND + number * SWAY_RADIANS_PER_SECOND_STEP
    return math.sin(time * rate + number)


def _rain(time: float) -> list[Speck]:
    specks = []
    raindrop = art("rain")
    for number in range(RAINDROPS):
        fall_speed = RAIN_FALL_SPEED + RAIN_FALL_SPEED_STEP * number
        x = number * SPREAD_X - time * RAIN_WIND_SPEED
        y = number * number * RAIN_SPREAD_Y + time * fall_speed
        specks.append((raindrop, x, y))
    for number in range(SPLASHES):
        repeats, share = divmod(time * SPLASHES_PER_SECOND + number / SPLASHES, 1)
        x = repeats * SPLASH_JUMP[0] + number * SPLASH_SPREAD[0]
        y = repeats * SPLASH_JUMP[1] + number * SPLASH_SPREAD[1]
        splash = art("splash", int(share * SPLASH_FRAMES))
        specks.append((splash, x, SPLASH_TOP + y % SPLASH_AREA_HEIGHT))
    return specks


def _fireflies(time: float) -> list[Speck]:
    specks = []
    for number in range(FIREFLIES):
        blinks = int(time * FIREFLY_BLINKS_PER_SECOND + number / FIREFLY_BLINK_GROUPS)
        x = number * SPREAD_X + FIREFLY_SWAY_X * _sway(time, number)
        y = number * SPREAD_Y + FIREFLY_SWAY_Y * math.cos(time + number)
        specks.append((art("firefly", blinks % 2), x, y))
    return specks


def _leaves(time: float) -> list[Speck]:
    specks = []
    for number in LEAF_NUMBERS:
        frame = int(time * LEAF_FRAMES_PER_SECOND + number) % LEAF_FRAMES
        wind_speed = LEAF_WIND_SPEED + LEAF_WIND_SPEED_STEP * number
        sway = LEAF_SWAY_Y * _sway(time, number)
        x = number * SPREAD_X - time * wind_speed
        y = number * SPREAD_Y + time * LEAF_FALL_SPEED + sway
        specks.append((art("leaf", frame), x, y))
    return specks


WEATHER_BY_THEME = {"city": _leaves, "forest": _fireflies, "harbour": _rain}


def weather_sprites(theme: str, time: float, camera_left: float) -> list[BatchItem]:
    """Return the specks, which scroll with the map but wrap round the screen."""
    left = camera_left + AREA.x
    _x, top, width, height = AREA
    return [
        (name, left + (x - camera_left) % width, top + y % height, False)
        for name, x, y in WEATHER_BY_THEME[theme](time)
    ]
