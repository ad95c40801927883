"""The camera, which follows the player from left to right."""

from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import approach
from recess.engine.simulation.geometry import Point, clamp
from recess.games.safehouse.layout import (
    CAMERA_TOP,
    SHOT_HEIGHT,
    TILE,
    VIEW_COLUMNS,
    first_column_in_view,
)

SLACK_TILES = 1
"""So small a move is ignored, or dodging on the spot would shake the whole scene."""
BOSS_SLACK_TILES = 3
HALF_LIFE_SECONDS = 0.18
"""This is slow enough to smooth out a dash, or the scenery would flicker past."""
SPRITE_MARGIN = 2 * TILE
"""A tall sprite that stands this far off the screen may still reach onto it."""


class Camera:
    """Which part of a level is on the screen."""

    def __init__(self, player_x: float, level_width: int) -> None:
        self._level_width = level_width
        self._followed_x = player_x
        self.column = first_column_in_view(player_x, level_width)
        """The screen's left edge in tiles, without any shake."""
        self.left = round(self.column * TILE)
        """The screen's left edge in pixels, with any shake."""

    def follow(
        self, player_x: float, seconds: float, is_boss_fight: bool, shake: float
    ) -> None:
        slack = BOSS_SLACK_TILES if is_boss_fight else SLACK_TILES
        self._followed_x = clamp(self._followed_x, player_x - slack, player_x + slack)
        goal = first_column_in_view(self._followed_x, self._level_width)
        self.column = approach(self.column, goal, seconds, HALF_LIFE_SECONDS)
        max_left = (self._level_width - VIEW_COLUMNS) * TILE
        self.left = round(clamp(self.column * TILE + shake, 0, max_left))

    def to_screen(self, at: Point) -> Point:
        """Return the point on the screen of a place on the ground."""
        return at[0] * TILE - self.left, at[1] * TILE - CAMERA_TOP

    def to_level(self, point: Point) -> Point:
        """Return the place on the ground under a shot at a point on the screen."""
        x, y = point
        return x / TILE + self.column, (y + CAMERA_TOP + SHOT_HEIGHT) / TILE

    def in_view(self, sprites: list[BatchItem]) -> list[BatchItem]:
        left = self.left - SPRITE_MARGIN
        right = self.left + SCREEN.width + SPRITE_MARGIN
        return [sprite for sprite in sprites if left < sprite[1] < right]
