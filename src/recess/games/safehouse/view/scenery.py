"""Draws all that never moves, lit by the lamps.

The scenery is cut into strips of a few columns, and each is cached as one picture.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, cell_centre
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS, Level
from recess.games.safehouse.layout import CAMERA_TOP, PIXEL, TILE, to_pixels
from recess.games.safehouse.view import map_sprites
from recess.games.safehouse.view.style import art

STRIP_COLUMNS = 2
STRIP_WIDTH = STRIP_COLUMNS * TILE
SPARE_STRIPS = 3
LAMP_REACH_COLUMNS = 5

LAMP_ALPHA_BY_RADIUS = {50: 0.2, 40: 0.5, 27: 0.67}
"""The bands of a pool of lamplight. Each radius is in art pixels."""
LAMP_TINT_ALPHA = 1 / 12
BUILDING_SHADE_ALPHA = 1 / 3
OBSTACLE_ALPHA = 0.5
"""Obstacles are drawn again over the night, so that what stops feet can be seen."""
DECAL_ALPHA = 0.6
"""Cracks and litter show less than anything that moves."""

SKYLINE_DARK = 0x686CAC
"""The skyline is darker than the road, so that the eye stays on the fight."""
SKYLINE_LIGHT_LOST = 0.7
"""The skyline loses this much lamplight. Brightly lit shops would flicker past."""

HIGH_CONTRAST_DARK = 0x30303C
HIGH_CONTRAST_LAMP_ALPHA = 1 / 3
HIGH_CONTRAST_OBSTACLE_ALPHA = 0.75


class Night(NamedTuple):
    """The colours of a level's darkness and of its lamps.

    Lamplight is rich rather than bright. The lit road stays within about 0.1 in
    luminance of the dark road and of a shadow's body, so that a fight under a lamp
    does not flicker.
    """

    dark: int
    lamp_colour: str
    lamp_tints: tuple[str, ...]
    """Sprites that are laid thinly over each pool of light, to colour it."""


AMBER_TINTS = ("amber-40", "amber-27", "amber-27")
NIGHTS = {
    "city": Night(dark=0x5884BC, lamp_colour="gold", lamp_tints=AMBER_TINTS),
    "forest": Night(dark=0x6488B8, lamp_colour="gold", lamp_tints=AMBER_TINTS),
    "harbour": Night(dark=0x5878BC, lamp_colour="blue", lamp_tints=("blue-40",)),
}

SpritesByStrip = dict[int, list[BatchItem]]


class Layers(NamedTuple):
    """A level's sprites, other than its ground, by the strips that each reaches."""

    decals: SpritesByStrip
    skyline: SpritesByStrip
    obstacles: SpritesByStrip
    shades: SpritesByStrip
    glows: SpritesByStrip
    signs: SpritesByStrip


def strips_to_keep(camera_left: float, kept: range) -> range:
    """Return the strips that are in view, and a few of those that were just `kept`.

    The spare ones save drawing strips afresh for a player who weaves to and fro.
    """
    first = int(camera_left // STRIP_WIDTH)
    stop = int((camera_left + SCREEN.width - 1) // STRIP_WIDTH) + 1
    if kept:
        first = min(first, max(kept.start, first - SPARE_STRIPS))
        stop = max(stop, min(kept.stop, stop + SPARE_STRIPS))
    return range(first, stop)


def draw_scenery(canvas: Canvas, level: Level, strips: range) -> None:
    for strip in strips:
        canvas.cached_image(_strip_rect(strip), _draw_strip, level, strip, opaque=True)


@lru_cache(maxsize=32)
def _strip_rect(strip: int) -> Rect:
    """A strip is a little wider than its columns, so no seam shows at any scale."""
    return Rect(strip * STRIP_WIDTH, CAMERA_TOP, STRIP_WIDTH + 1, SCREEN.height)


@lru_cache(maxsize=1)
def _layers(level: Level) -> Layers:
    decals = list(map_sprites.decals(level))
    obstacles = list(map_sprites.obstacles(level))
    skyline = [*map_sprites.landmarks(level), *map_sprites.bottom_edge(level)]
    signs = list(map_sprites.signs(level))
    return Layers(
        decals=_by_strip(decals),
        skyline=_by_strip(skyline),
        obstacles=_by_strip(obstacles),
        shades=_by_strip(map_sprites.companions(skyline, "cast")),
        glows=_by_strip(map_sprites.companions(decals + skyline + obstacles, "glow")),
        signs=_by_strip(signs + map_sprites.companions(signs, "glow")),
    )


def _by_strip(sprites: Iterable[BatchItem]) -> SpritesByStrip:
    strips: SpritesByStrip = defaultdict(list)
    for sprite in sprites:
        name, x, _y, _is_mirrored = sprite
        box = assets.sprite_info(name).box.moved(x, 0)
        first = int(box.x // STRIP_WIDTH)
        last = int((box.right - 1) // STRIP_WIDTH)
        for strip in range(first, last + 1):
            strips[strip].append(sprite)
    return strips


def _draw_strip(canvas: Canvas, level: Level, strip: int) -> None:
    layers = _layers(level)
    _draw_ground(canvas, level, strip)
    if not canvas.high_contrast:
        with canvas.moved(alpha=DECAL_ALPHA):
            canvas.sprite_batch(layers.decals[strip])
    canvas.sprite_batch(layers.skyline[strip] + layers.obstacles[strip])
    if canvas.high_contrast:
        canvas.sprite_batch(layers.signs[strip])
        _draw_high_contrast_night(canvas, level, strip)
        with canvas.moved(alpha=HIGH_CONTRAST_OBSTACLE_ALPHA):
            canvas.sprite_batch(layers.obstacles[strip])
    else:
        _draw_night(canvas, level, strip)
        with canvas.moved(alpha=OBSTACLE_ALPHA):
            canvas.sprite_batch(layers.obstacles[strip])
        canvas.sprite_batch(layers.glows[strip] + layers.signs[strip])


def _ground_cells(level: Level, strip: int) -> list[Cell]:
    first = strip * STRIP_COLUMNS
    columns = range(first, min(level.width, first + STRIP_COLUMNS))
    return [(x, y) for x in columns for y in range(SKYLINE_ROWS, ROWS - 1)]


def _ground_sprites(level: Level, cells: Iterable[Cell]) -> list[BatchItem]:
    return [
        (name, x * TILE, y * TILE, False)
        for x, y in cells
        for name in map_sprites.ground_sprite_names(level, (x, y))
    ]


def _draw_ground(canvas: Canvas, level: Level, strip: int) -> None:
    cells = _ground_cells(level, strip)
    # The ground reaches under the skyline, whose foot may end within a pixel.
    top_row = [(x, y) for x, y in cells if y == SKYLINE_ROWS]
    with canvas.moved(dy=-PIXEL):
        canvas.sprite_batch(_ground_sprites(level, top_row))
    canvas.sprite_batch(_ground_sprites(level, cells))


def _lamps_near(level: Level, strip: int) -> list[Point]:
    first = strip * STRIP_COLUMNS - LAMP_REACH_COLUMNS
    stop = (strip + 1) * STRIP_COLUMNS + LAMP_REACH_COLUMNS
    cells = [cell for cell in level.lamps if first <= cell[0] < stop]
    return [to_pixels(cell_centre(cell)) for cell in cells]


def _draw_night(canvas: Canvas, level: Level, strip: int) -> None:
    """Darken a strip, apart from the pools of light under its lamps."""
    night = NIGHTS[level.theme]
    lamps = _lamps_near(level, strip)
    skyline = _strip_rect(strip)._replace(height=SKYLINE_ROWS * TILE - CAMERA_TOP)
    with canvas.lights():
        canvas.box(_strip_rect(strip), night.dark)
        canvas.box(skyline, SKYLINE_DARK)
        with canvas.moved(alpha=BUILDING_SHADE_ALPHA):
            canvas.sprite_batch(_layers(level).shades[strip])
        for radius, alpha in LAMP_ALPHA_BY_RADIUS.items():
            for at in lamps:
                canvas.sprite(art("pool", night.lamp_colour, radius), at, alpha=alpha)
        canvas.box(skyline, SKYLINE_DARK, alpha=SKYLINE_LIGHT_LOST)
    for at in lamps:
        for tint in night.lamp_tints:
            canvas.sprite(art("pool", tint), at, alpha=LAMP_TINT_ALPHA)


def _draw_high_contrast_night(canvas: Canvas, level: Level, strip: int) -> None:
    """Make the ground all but black, outline each light, and bring the water back."""
    lamps = _lamps_near(level, strip)
    with canvas.lights():
        canvas.box(_strip_rect(strip), HIGH_CONTRAST_DARK)
        for at in lamps:
            canvas.sprite(art("pool-gold-40"), at, alpha=HIGH_CONTRAST_LAMP_ALPHA)
    canvas.sprite_batch((art("pool-edge"), x, y, False) for x, y in lamps)
    cells = _ground_cells(level, strip)
    water = [cell for cell in cells if level.mark_at(cell) == tiles.WATER]
    canvas.sprite_batch(_ground_sprites(level, water))
