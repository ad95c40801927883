"""Where things are on the screen, as far as the controls and the view both need.

The rules measure in tiles. The view measures in pixels from the map's top left corner,
and the camera then shifts those onto the screen.
"""

import math

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.games.safehouse.content.items import SHOP_ITEMS

PIXEL = 4
"""The size of one pixel of the art."""
ART_PIXELS_PER_TILE = 12
TILE = ART_PIXELS_PER_TILE * PIXEL
SHOT_HEIGHT = 7 * PIXEL
"""Shots fly this far above the ground."""

CAMERA_TOP = -8
"""The screen's top is just above the map's, to keep shop signs clear of the HUD."""
VIEW_COLUMNS = SCREEN.width / TILE
COLUMNS_BEHIND_PLAYER = 11

HUD_BAR = Rect(0, 0, SCREEN.width, 44)
SKIP_BUTTON = Rect(1084, 112, 188, 56)

# The controls for touch. A stick rests at its place until a thumb lands.
MOVE_STICK = (190, 560)
AIM_STICK = (1110, 580)
DASH_BUTTON = Rect.around((1204, 410), 112, 112)
STRIKE_BUTTON = Rect.around((1080, 410), 112, 112)
HEAL_BUTTON = Rect.around((1204, 290), 104, 104)
RELOAD_BUTTON = Rect.around((936, 650), 104, 104)
WEAPON_BUTTON = Rect(1044, 0, 236, 80)
"""The weapon in the HUD. It reaches below the bar, to be large enough for a finger."""

# The shop has a card for each item, and then one for leaving.
SHOP_COLUMNS = 4
SHOP_CARDS = Rect(408, 100, 856, 500).grid(SHOP_COLUMNS, rows=2, gap=8)
ITEM_CARDS = dict(zip(SHOP_ITEMS, SHOP_CARDS[:-1], strict=True))
LEAVE_CARD = SHOP_CARDS[-1]


def first_column_in_view(player_x: float, level_width: int) -> float:
    """Return where the screen's left edge is, once the camera has caught up."""
    return clamp(player_x - COLUMNS_BEHIND_PLAYER, 0, level_width - VIEW_COLUMNS)


def to_pixels(at: Point) -> Point:
    """Turn a place in tiles into pixels from the map's corner."""
    return at[0] * TILE, at[1] * TILE


def angle_to(start: Point, end: Point) -> int:
    """Return the angle from one point to another, as a command takes it."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 360


def angle_of(vector: Point) -> int:
    return angle_to((0, 0), vector)
