"""The light round the player, the flashlight's beam, and the shadows of walls."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import approach, linear, stepped
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, cell_centre, cell_of, distance
from recess.games.the_station.layout import (
    TILE_HEIGHT,
    TILE_WIDTH,
    WALL_HEIGHT,
    ZOOM,
    centre_in_pixels,
    to_pixels,
)
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.sight import (
    BEAM_CENTRE_TILES,
    BEAM_RADIUS_TILES,
    SIGHT_TILES,
)
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art


class Glow(NamedTuple):
    """One of the bright patches along the flashlight's beam."""

    tiles_ahead: float
    scale: float


SOFT_EDGE_TILES = 0.4
"""The light is half gone at the limit of sight, and reaches this much further."""
WARMTH_SCALE = 2.8
LOOK_AHEAD_TILES = 0.7

GLOWS = (
    Glow(tiles_ahead=0.7, scale=0.8),
    Glow(tiles_ahead=1.4, scale=1.4),
    Glow(tiles_ahead=2.4, scale=2.2),
)
GLOW_HALF_LIFE_SECONDS = 0.12
GLOW_STEPS = 8
GLOW_ALPHA = 0.5
"""A brighter glow would flash as it swept to and fro over the floor."""
# Were the beam to turn or switch any faster, a player could make it strobe.
TURN_HALF_LIFE_SECONDS = 0.22
MIN_SWITCH_SECONDS = 0.3

SHADOW_FADE_SECONDS = 0.5
"""A room that lit up sooner would flash, where its door's code had just scrolled by."""
SHADOW_STEPS = 6
SHADOW_EDGE_TILES = 0.8

DARKNESS_ALPHA = 9 / 12
POOL_INSET = 6
# A veil is drawn at a fixed size and clipped, because the painter caches such a box.
SIDE_VEIL_SIZE = (520, 724)
END_VEIL_SIZE = (1100, 260)
VEIL_OVERHANG = 2
MIN_VEIL_PIXELS = 0.01


class Lighting:
    """The light as it is drawn, which lags a little behind the rules."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self.aim: Point = (1, 0)
        """Where the beam points. It is shorter than 1 while it swings round."""
        self._is_beam_on = False
        self._switch_cooldown = 0.0
        self._look_ahead_tiles = 0.0
        self._centre = floor.player.at
        self._radius_tiles = SIGHT_TILES
        self._glow_strengths = [0.0] * len(GLOWS)
        self._shadow_depths: dict[Cell, float] = {}
        self._shadowed: dict[Cell, None] = {}
        self._lit_cells: tuple[Cell, ...] = ()

    def update(self, seconds: float, player_at: Point, looks_ahead: bool) -> None:
        self._turn_beam(seconds)
        self._switch_beam(seconds)
        wanted = LOOK_AHEAD_TILES if looks_ahead else 0
        self._look_ahead_tiles = approach(
            self._look_ahead_tiles, wanted, seconds, half_life=0.2
        )
        if self._is_beam_on:
            self._centre = self._ahead_of(player_at, BEAM_CENTRE_TILES)
            self._radius_tiles = BEAM_RADIUS_TILES
        else:
            self._centre = self._ahead_of(player_at, self._look_ahead_tiles)
            self._radius_tiles = SIGHT_TILES
        self._update_glows(seconds, player_at)

    def update_shadows(
        self, seconds: float, known: Container[Cell], newly_drawn: Iterable[Cell]
    ) -> None:
        """Deepen the shadow on each known tile that a wall hides, and lift the rest.

        A tile that has just been found also comes out of shadow, rather than appearing.
        """
        sight = self._floor.sight
        depths = self._shadow_depths
        if self._lit_cells is not sight.lit_cells:
            self._lit_cells = sight.lit_cells
            self._shadowed = dict.fromkeys(sight.shadowed_cells)
            for cell in self._shadowed:
                if cell in known and cell not in depths:
                    depths[cell] = 0 if self._brightness(cell) else 1
        depths |= dict.fromkeys(newly_drawn, 1)
        change = seconds / SHADOW_FADE_SECONDS
        for cell, depth in list(depths.items()):
            if cell in self._shadowed:
                depths[cell] = min(1, depth + change)
            elif depth > change:
                depths[cell] = depth - change
            else:
                del depths[cell]

    def draw_glow(self, canvas: Canvas, player_at: Point) -> None:
        if not self._is_beam_on:
            canvas.sprite(art("warmth"), to_pixels(player_at), WARMTH_SCALE)
            return
        for glow, strength in zip(GLOWS, self._glow_strengths, strict=True):
            at = to_pixels(self._ahead_of(player_at, glow.tiles_ahead))
            alpha = stepped(GLOW_ALPHA * strength, GLOW_STEPS)
            canvas.sprite(art("glare"), at, glow.scale, alpha=alpha)

    def draw_shadows(self, canvas: Canvas) -> None:
        for cell, depth in self._shadow_depths.items():
            # A shadow fades as the light does, so that nothing is darkened twice.
            if alpha := stepped(depth * self._brightness(cell), SHADOW_STEPS):
                x, y = centre_in_pixels(cell)
                canvas.sprite(art("shadow"), (x, y - WALL_HEIGHT), alpha=alpha)

    def draw_darkness(self, canvas: Canvas, camera: Point) -> None:
        """Cover the screen with a sprite that has a hole, and four veils round it."""
        x, y = to_pixels(self._centre)
        centre = x * ZOOM - camera[0], (y - WALL_HEIGHT) * ZOOM - camera[1]
        scale = (self._radius_tiles + SOFT_EDGE_TILES) * ZOOM
        sprite = Rect.around(centre, 2 * scale * TILE_WIDTH, 2 * scale * TILE_HEIGHT)
        pool = sprite.inset(POOL_INSET).intersection(SCREEN)
        with canvas.clipped_to(pool):
            canvas.sprite(art("dark"), centre, scale)
        left = Rect(0, 0, pool.x, SCREEN.height)
        right = Rect(pool.right, 0, SCREEN.width - pool.right, SCREEN.height)
        above = Rect(pool.x, 0, pool.width, pool.y)
        below = Rect(pool.x, pool.bottom, pool.width, SCREEN.height - pool.bottom)
        _draw_veil(canvas, left, SIDE_VEIL_SIZE)
        _draw_veil(canvas, right, SIDE_VEIL_SIZE)
        _draw_veil(canvas, above, END_VEIL_SIZE)
        _draw_veil(canvas, below, END_VEIL_SIZE)

    def _turn_beam(self, seconds: float) -> None:
        facing = self._floor.player.facing
        length = distance((0, 0), facing)
        self.aim = (
            approach(self.aim[0], facing[0] / length, seconds, TURN_HALF_LIFE_SECONDS),
            approach(self.aim[1], facing[1] / length, seconds, TURN_HALF_LIFE_SECONDS),
        )

    def _switch_beam(self, seconds: float) -> None:
        is_on = self._floor.flashlight.on
        self._switch_cooldown -= seconds
        if self._is_beam_on != is_on and self._switch_cooldown <= 0:
            self._is_beam_on = is_on
            self._switch_cooldown = MIN_SWITCH_SECONDS

    def _update_glows(self, seconds: float, player_at: Point) -> None:
        """Fade glows out behind a wall, and mid-swing, when they would all pile up."""
        strengths = self._glow_strengths
        wanted = distance((0, 0), self.aim)
        for index, glow in enumerate(GLOWS):
            at = self._ahead_of(player_at, glow.tiles_ahead)
            if wanted and cell_of(at) not in self._floor.sight.lit_cells:
                wanted = 0
            strengths[index] = approach(
                strengths[index], wanted, seconds, GLOW_HALF_LIFE_SECONDS
            )

    def _brightness(self, cell: Cell) -> float:
        reach = self._radius_tiles + SOFT_EDGE_TILES / 2
        tiles_inside = reach - distance(cell_centre(cell), self._centre)
        return linear(tiles_inside / SHADOW_EDGE_TILES)

    def _ahead_of(self, at: Point, tiles: float) -> Point:
        return at[0] + self.aim[0] * tiles, at[1] + self.aim[1] * tiles


def _draw_veil(canvas: Canvas, area: Rect, size: tuple[int, int]) -> None:
    if min(area.width, area.height) <= MIN_VEIL_PIXELS:
        return
    veil = Rect(area.x - VEIL_OVERHANG, area.y - VEIL_OVERHANG, *size)
    # High contrast would make the box solid, if the alpha were the box's own.
    with canvas.clipped_to(area), canvas.moved(alpha=DARKNESS_ALPHA):
        canvas.box(veil, style.DUSK)
