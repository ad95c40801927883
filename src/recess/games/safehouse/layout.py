"""Where things are: tiles in the world's pixels, and controls on the screen."""

import math

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.games.safehouse.content.wares import WARES

PIXEL = 4
TILE = 12 * PIXEL
TOP = -8
"""The map's top edge is this far above the screen's, which leaves the shops' signs clear of the bar."""
BAR = Rect(0, 0, SCREEN.width, 44)
LIFT = 7 * PIXEL
"""Shots fly this far above the ground."""
COLUMNS = SCREEN.width / TILE
BEHIND = 11
"""In view, and how many of those are behind the player."""

MOVE_STICK = (190, 560)
AIM_STICK = (1110, 580)
DASH_BUTTON = Rect.around((1204, 410), 112, 112)
STRIKE_BUTTON = Rect.around((1080, 410), 112, 112)
HEAL_BUTTON = Rect.around((1204, 290), 104, 104)
RELOAD_BUTTON = Rect.around((936, 650), 104, 104)
WEAPON = Rect(1044, 0, 236, 80)
"""For a finger, it reaches below the bar."""
SKIP = Rect(1084, 112, 188, 56)

*_CARDS, LEAVE = Rect(408, 100, 856, 500).grid(4, 2, gap=8)
CARDS = dict(zip(WARES, _CARDS, strict=True))


def first_column(x: float, width: int) -> float:
    """In view, when the player is at `x`."""
    return clamp(x - BEHIND, 0, width - COLUMNS)


def angle_to(start: Point, end: Point) -> int:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 360


def in_world(at: Point) -> Point:
    return at[0] * TILE, at[1] * TILE
