"""Works out which sprites make up a level's map, and where each goes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import (
    Cell,
    cell_centre,
    distance,
    neighbours,
    tile_hash,
)
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS, Level
from recess.games.safehouse.layout import PIXEL, to_pixels
from recess.games.safehouse.view.style import art

GROUND_NAMES = {
    tiles.GROUND: "ground",
    tiles.PATH: "path",
    tiles.WILD: "wild",
    tiles.WATER: "water",
}
EDGES = (("n", 0, -1), ("s", 0, 1), ("w", -1, 0), ("e", 1, 0))
"""The name of each edge of a tile, and the step to the tile beyond it."""
GROUND_VARIANTS = (0, 0, 0, 0, 1, 2, 3)
"""A tile takes one of these by chance, so most are the plain one."""

SKYLINE_COLUMNS = 6
"""The width of each piece of the skyline, and of the safehouse."""
SKYLINE_VARIANTS = (1, 2, 3, 4, 5, 6, 2, 1, 4, 3, 6, 5)
DOOR_COLUMN = 3
"""Which of the safehouse's columns has its door."""
BOTTOM_EDGE_COLUMNS = 2
BOTTOM_EDGE_RISE = 3 * PIXEL

LITTER_PERCENT = 4
LITTER_TO_STAIN_TILES = 3.5
SIGN_FOOT = (0.5, 0.9)
"""Where in its cell a sign stands."""

# How many sprites of each thing there are to choose from.
LITTER_VARIANTS = 8
CRACK_VARIANTS = 5
TREE_VARIANTS = 3
CAMP_VARIANTS = 4
BOTTOM_EDGE_VARIANTS = 3

# These keep the choices that `tile_hash` makes for different purposes apart.
GROUND_SALT = 1
LITTER_SALT = 2
BOTTOM_EDGE_SALT = 5


class ObstacleShape(NamedTuple):
    """A block of obstacle tiles that is drawn as one thing."""

    name: str
    columns: int
    rows: int
    variants: int


OBSTACLE_SHAPES = (
    ObstacleShape("big", columns=3, rows=2, variants=3),
    ObstacleShape("wide", columns=2, rows=1, variants=3),
    ObstacleShape("block", columns=1, rows=1, variants=4),
)


def _placed(name: str, at: Point) -> BatchItem:
    return name, *to_pixels(at), False


def _water_and_obstacle_theme(level: Level) -> str:
    """The city has no water or obstacles of its own, so it borrows the harbour's."""
    return "harbour" if level.theme == "city" else level.theme


def _skyline_theme(level: Level, cell: Cell) -> str:
    return "forest" if level.mark_at(cell) == tiles.WOODS else level.theme


@lru_cache(maxsize=512)
def _ground_at(level: Level, cell: Cell) -> str:
    """Return a cell's kind of ground. A thing stands on what is commonest beside it."""
    mark = level.mark_at(cell)
    if mark in GROUND_NAMES or mark in tiles.SKYLINE:
        return mark
    x, y = cell
    # The cells to the left and the right count twice.
    beside = map(level.mark_at, [*neighbours(cell), (x - 1, y), (x + 1, y)])
    dry = Counter(
        each for each in beside if each in GROUND_NAMES and each != tiles.WATER
    )
    return dry.most_common(1)[0][0] if dry else tiles.GROUND


def ground_sprite_names(level: Level, cell: Cell) -> Iterator[str]:
    """Yield a cell's ground, and then the edges and markings that lie on it."""
    x, y = cell
    ground = _ground_at(level, cell)
    is_water = ground == tiles.WATER
    theme = _water_and_obstacle_theme(level) if is_water else level.theme
    variant = GROUND_VARIANTS[tile_hash(cell, GROUND_SALT, len(GROUND_VARIANTS))]
    yield art(theme, GROUND_NAMES[ground], variant)
    for side, dx, dy in EDGES:
        if edge := _edge_towards(level, ground, (x + dx, y + dy)):
            yield art(theme, edge, side)
    if level.mark_at(cell) == tiles.ROAD_MARKING:
        yield art(theme, "mark")
    if y == SKYLINE_ROWS and not is_water:
        yield art(_skyline_theme(level, (x, 0)), "foot")


def _edge_towards(level: Level, ground: str, neighbour: Cell) -> str | None:
    """Return the kind of edge that some ground has where it meets a cell, if any."""
    beyond = _ground_at(level, neighbour)
    if beyond == ground:
        return None
    if ground == tiles.WATER:
        # Water has no bank where it runs under a bridge or the skyline.
        flows_on = level.mark_at(neighbour) in tiles.ROAD_MARKING + tiles.SKYLINE
        return None if flows_on else "water"
    if beyond == tiles.WILD:
        return "wild"
    if ground == tiles.PATH and beyond == tiles.GROUND:
        return "path"
    return None


def obstacles(level: Level) -> Iterator[BatchItem]:
    """Cover the obstacle tiles, each time with the largest shape that fits."""
    theme = _water_and_obstacle_theme(level)
    uncovered = dict.fromkeys(level.find(tiles.OBSTACLE))
    while uncovered:
        x, y = next(iter(uncovered))
        for shape in OBSTACLE_SHAPES:
            cells = [
                (x + dx, y + dy)
                for dx in range(shape.columns)
                for dy in range(shape.rows)
            ]
            if all(cell in uncovered for cell in cells):
                yield _placed(art(theme, shape.name, (x + y) % shape.variants), (x, y))
                for cell in cells:
                    del uncovered[cell]
                break


def decals(level: Level) -> Iterator[BatchItem]:
    """Yield what lies flat on the ground: stains, litter, cracks and trees' feet."""
    for cell in level.find(tiles.STAINS):
        yield _placed(art("stain", level.mark_at(cell)), cell_centre(cell))
    yield from _litter(level)
    yield from _in_turn(level, tiles.CRACK, art(level.theme, "crack"), CRACK_VARIANTS)
    yield from _trees(level)


def _in_turn(level: Level, mark: str, name: str, variants: int) -> Iterator[BatchItem]:
    """Put a sprite on each cell that has a mark, taking its variants in turn."""
    for index, cell in enumerate(level.find(mark)):
        yield _placed(f"{name}-{index % variants}", cell_centre(cell))


def _trees(level: Level) -> Iterator[BatchItem]:
    return _in_turn(level, tiles.TREE, art(level.theme, "tree"), TREE_VARIANTS)


def _litter(level: Level) -> Iterator[BatchItem]:
    """Scatter litter over open ground.

    Its variants go in turn from left to right, so that no two alike share a screen.
    """
    stains = level.find(tiles.STAINS)
    cells = sorted(
        cell
        for cell in level.find(tiles.GROUND)
        if tile_hash(cell, LITTER_SALT, sides=100) < LITTER_PERCENT
    )
    for index, cell in enumerate(cells):
        if any(distance(cell, stain) <= LITTER_TO_STAIN_TILES for stain in stains):
            continue
        if all(level.mark_at(each) == tiles.GROUND for each in neighbours(cell)):
            name = art(level.theme, "litter", index % LITTER_VARIANTS)
            yield _placed(name, cell_centre(cell))


def safehouse_corner(level: Level) -> Point:
    """Return the safehouse's bottom left corner, in the map's pixels."""
    return to_pixels((level.doorstep[0] - DOOR_COLUMN, SKYLINE_ROWS))


def landmarks(level: Level) -> Iterator[BatchItem]:
    """Yield the skyline, the safehouse and the camp's belongings."""
    safehouse_column = level.doorstep[0] - DOOR_COLUMN
    for index, x in enumerate(range(0, level.width, SKYLINE_COLUMNS)):
        if x != safehouse_column:
            variant = SKYLINE_VARIANTS[index % len(SKYLINE_VARIANTS)]
            name = art(_skyline_theme(level, (x, 0)), "skyline", variant)
            yield _placed(name, (x, SKYLINE_ROWS))
    yield art(level.theme, "house"), *safehouse_corner(level), False
    yield from _in_turn(level, tiles.CAMP, art("camp"), CAMP_VARIANTS)


def signs(level: Level) -> Iterator[BatchItem]:
    for x, y in level.find(tiles.SIGNS):
        variant = tiles.SIGNS.index(level.mark_at((x, y)))
        foot = x + SIGN_FOOT[0], y + SIGN_FOOT[1]
        yield _placed(art(level.theme, "sign", variant), foot)


def bottom_edge(level: Level) -> Iterator[BatchItem]:
    """Yield the roofs or bushes along the map's last row."""
    for column in range(0, level.width, BOTTOM_EDGE_COLUMNS):
        cell = column, ROWS - 1
        variant = tile_hash(cell, BOTTOM_EDGE_SALT, BOTTOM_EDGE_VARIANTS)
        name = art(_skyline_theme(level, cell), "brink", variant)
        x, y = to_pixels(cell)
        yield name, x, y - BOTTOM_EDGE_RISE, False


def lamps(level: Level) -> list[BatchItem]:
    sprites = []
    for cell in level.lamps:
        variant = tiles.LAMPS.index(level.mark_at(cell))
        sprites.append(_placed(art(level.theme, "lamp", variant), cell_centre(cell)))
    return sprites


def treetops(level: Level) -> list[BatchItem]:
    return companions(decals(level), "crown")


def companions(sprites: Iterable[BatchItem], suffix: str) -> list[BatchItem]:
    """Return the sprite that goes with each of these, for those that have one.

    The suffix is `glow` for a thing's own light, `cast` for the shade that it casts,
    or `crown` for a tree's top.
    """
    named = ((f"{name}-{suffix}", x, y, mirror) for name, x, y, mirror in sprites)
    return [sprite for sprite in named if assets.has_sprite(sprite[0])]
