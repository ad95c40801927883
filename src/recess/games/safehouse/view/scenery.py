"""All that never moves, lit by the lamps. It is kept as pictures of a few columns each."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, cell_centre
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS, Level
from recess.games.safehouse.layout import PIXEL, TILE, TOP, in_world
from recess.games.safehouse.view import pieces
from recess.games.safehouse.view.style import art

SPAN = 2
SPARE = 3
WIDTH = SPAN * TILE
LIGHT_COLUMNS = 5
BANDS = ((50, 0.2), (40, 0.5), (27, 0.67))
"""Of a pool of light: each one's radius in art pixels, and its strength."""
MOON_SHADOW = 1 / 3
MOONLIGHT = 0.5
"""How strongly a building shades the street, and how far what stops feet shines through the night."""
STARK_MOONLIGHT = 0.75
DECALS = 0.6
WASH = 1 / 12
"""How strongly cracks and litter show, which is less than anything that moves, and each wash of a pool."""
STARK_NIGHT = 0x30303C
FAR_NIGHT = 0x686CAC
"""The skyline is darker than the road, so that the eye stays on the fight."""
FAR_FROM_LAMPS = 0.7
"""How much of a lamp's light the skyline loses. Brightly lit shopfronts would flicker past."""

Strips = dict[int, list[BatchItem]]


class Night(NamedTuple):
    """The colours of a level's darkness and of its lamps.

    Lamplight is rich rather than bright. The lit road stays within about 0.1 in luminance of the dark road
    and of a shadow's body, so that a fight under a lamp does not flicker.
    """

    dark: int
    light: str
    washes: tuple[str, ...]
    """Laid thinly over each pool, to colour it."""


_WARM = ("gold", ("amber-40", "amber-27", "amber-27"))
NIGHTS = {
    "city": Night(0x5884BC, *_WARM),
    "forest": Night(0x6488B8, *_WARM),
    "harbour": Night(0x5878BC, "blue", ("blue-40",)),
}


class Layers(NamedTuple):
    decals: Strips
    skyline: Strips
    obstacles: Strips
    casts: Strips
    glows: Strips
    signs: Strips


def _by_strip(things: Iterable[BatchItem]) -> Strips:
    strips: Strips = defaultdict(list)
    for piece in things:
        box = assets.sprite_info(piece[0]).box.moved(piece[1], 0)
        for strip in range(int(box.x // WIDTH), int((box.right - 1) // WIDTH) + 1):
            strips[strip].append(piece)
    return strips


@lru_cache(maxsize=1)
def _layers(level: Level) -> Layers:
    decals = list(pieces.decals(level))
    obstacles = list(pieces.obstacles(level))
    skyline = [*pieces.landmarks(level), *pieces.brink(level)]
    casts = pieces.parts(skyline, "cast")
    glows = pieces.parts([*decals, *skyline, *obstacles], "glow")
    signs = list(pieces.signs(level))
    signs += pieces.parts(signs, "glow")
    return Layers(*map(_by_strip, (decals, skyline, obstacles, casts, glows, signs)))


@lru_cache(maxsize=32)
def _rect(strip: int) -> Rect:
    """A little wider than its columns, so that no seam shows at any scale."""
    return Rect(strip * WIDTH, TOP, WIDTH + 1, SCREEN.height)


def _tiles(level: Level, cells: Iterable[Cell]) -> list[BatchItem]:
    return [
        (name, x * TILE, y * TILE, False)
        for x, y in cells
        for name in pieces.tile(level, (x, y))
    ]


def _draw_night(canvas: Canvas, level: Level, strip: int, lamps: list[Point]) -> None:
    night = NIGHTS[level.theme]
    skyline = _rect(strip)._replace(height=SKYLINE_ROWS * TILE - TOP)
    with canvas.lights():
        canvas.box(_rect(strip), night.dark)
        canvas.box(skyline, FAR_NIGHT)
        with canvas.moved(alpha=MOON_SHADOW):
            canvas.sprite_batch(_layers(level).casts[strip])
        for radius, strength in BANDS:
            for at in lamps:
                canvas.sprite(art("pool", night.light, radius), at, alpha=strength)
        canvas.box(skyline, FAR_NIGHT, alpha=FAR_FROM_LAMPS)
    for at in lamps:
        for name in night.washes:
            canvas.sprite(art("pool", name), at, alpha=WASH)


def _draw_stark_night(canvas: Canvas, strip: int, lamps: list[Point]) -> None:
    """The ground is all but black, and the light has a line round it."""
    with canvas.lights():
        canvas.box(_rect(strip), STARK_NIGHT)
        for at in lamps:
            canvas.sprite(art("pool-gold-40"), at, alpha=1 / 3)
    canvas.sprite_batch((art("pool-edge"), x, y, False) for x, y in lamps)


def _draw_strip(canvas: Canvas, level: Level, strip: int) -> None:
    first = strip * SPAN
    layers = _layers(level)
    columns = range(first, min(level.width, first + SPAN))
    cells = [(x, y) for x in columns for y in range(SKYLINE_ROWS, ROWS - 1)]
    near = range(first - LIGHT_COLUMNS, first + SPAN + LIGHT_COLUMNS)
    lamps = [in_world(cell_centre(cell)) for cell in level.lamps if cell[0] in near]
    water = [cell for cell in cells if level.at(cell) == marks.WATER]
    with canvas.moved(
        dy=-PIXEL
    ):  # The ground reaches under the skyline, whose foot may end within a pixel.
        canvas.sprite_batch(_tiles(level, [(x, SKYLINE_ROWS) for x in columns]))
    canvas.sprite_batch(_tiles(level, cells))
    if not canvas.high_contrast:
        with canvas.moved(alpha=DECALS):
            canvas.sprite_batch(layers.decals[strip])
    canvas.sprite_batch([*layers.skyline[strip], *layers.obstacles[strip]])
    if canvas.high_contrast:
        canvas.sprite_batch(layers.signs[strip])
        _draw_stark_night(canvas, strip, lamps)
        canvas.sprite_batch(_tiles(level, water))
        with canvas.moved(alpha=STARK_MOONLIGHT):
            canvas.sprite_batch(layers.obstacles[strip])
        return
    _draw_night(canvas, level, strip, lamps)
    with canvas.moved(alpha=MOONLIGHT):
        canvas.sprite_batch(layers.obstacles[strip])
    canvas.sprite_batch([*layers.glows[strip], *layers.signs[strip]])


def strips_to_keep(left: float, kept: range) -> range:
    """Those in view, and a few that just were, so that a player who weaves does not have them made again."""
    first = int(left // WIDTH)
    stop = int((left + SCREEN.width - 1) // WIDTH) + 1
    if not kept:
        return range(first, stop)
    return range(
        min(first, max(kept.start, first - SPARE)),
        max(stop, min(kept.stop, stop + SPARE)),
    )


def draw_scenery(canvas: Canvas, level: Level, strips: range) -> None:
    for strip in strips:
        canvas.cached_image(_rect(strip), _draw_strip, level, strip, opaque=True)
