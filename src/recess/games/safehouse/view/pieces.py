"""Which sprites make up a level's map, and where each goes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from recess.engine import assets
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.grid import (
    Cell,
    cell_centre,
    distance,
    neighbours,
    tile_hash,
)
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import (
    ROWS,
    SKYLINE_COLUMNS,
    SKYLINE_ROWS,
    Level,
)
from recess.games.safehouse.layout import PIXEL, in_world
from recess.games.safehouse.view.style import art

STAIN_TILES = 3.5
BRINK_RISE = 3 * PIXEL
LITTER_PERCENT = 4
DOOR_COLUMN = 3
SKYLINES = (1, 2, 3, 4, 5, 6, 2, 1, 4, 3, 6, 5)
SIDES = (("n", 0, -1), ("s", 0, 1), ("w", -1, 0), ("e", 1, 0))
GROUNDS = {
    marks.GROUND: "ground",
    marks.PATH: "path",
    marks.WILD: "wild",
    marks.WATER: "water",
}
OBSTACLES = (("big", 3, 2, 3), ("wide", 2, 1, 3), ("block", 1, 1, 4))
"""A name, its size in tiles, and how many there are."""


def _borrowing(level: Level) -> str:
    """The city has no water or obstacles of its own."""
    return "harbour" if level.theme == "city" else level.theme


@lru_cache(maxsize=512)
def ground_at(level: Level, cell: Cell) -> str:
    """A thing stands on whatever is commonest beside it."""
    if (mark := level.at(cell)) in GROUNDS or mark in marks.SKYLINE:
        return mark
    x, y = cell
    near = [level.at(each) for each in (*neighbours(cell), (x - 1, y), (x + 1, y))]
    dry = Counter(each for each in near if each in GROUNDS and each != marks.WATER)
    return dry.most_common(1)[0][0] if dry else marks.GROUND


def tile(level: Level, cell: Cell) -> Iterator[str]:
    (x, y) = cell
    ground = ground_at(level, cell)
    theme = level.theme
    theme = _borrowing(level) if ground == marks.WATER else theme
    yield art(theme, GROUNDS[ground], max(0, tile_hash(cell, 1, 7) - 3))
    for side, dx, dy in SIDES:
        other = (x + dx, y + dy)
        beyond = ground_at(level, other)
        if ground == marks.WATER:
            if beyond != ground and level.at(other) not in marks.MARK + marks.SKYLINE:
                yield art(theme, "water", side)
        elif beyond == marks.WILD != ground:
            yield art(theme, "wild", side)
        elif ground == marks.PATH and beyond == marks.GROUND:
            yield art(theme, "path", side)
    if level.at(cell) == marks.MARK:
        yield art(theme, "mark")
    if y == SKYLINE_ROWS and ground != marks.WATER:
        yield art(_skyline_theme(level, (x, 0)), "foot")


def _skyline_theme(level: Level, cell: Cell) -> str:
    return "forest" if level.at(cell) == marks.WOODS else level.theme


def obstacles(level: Level) -> Iterator[BatchItem]:
    left = dict.fromkeys(level.find(marks.OBSTACLE))
    while left:
        x, y = corner = next(iter(left))
        for name, across, down, count in OBSTACLES:
            cells = [(x + dx, y + dy) for dx in range(across) for dy in range(down)]
            if all(cell in left for cell in cells):
                yield (
                    art(_borrowing(level), name, (x + y) % count),
                    *in_world(corner),
                    False,
                )
                left = {cell: None for cell in left if cell not in cells}
                break


def decals(level: Level) -> Iterator[BatchItem]:
    stains = level.find(marks.STAINS)
    for cell in stains:
        yield art("stain", level.at(cell)), *in_world(cell_centre(cell)), False
    chosen = sorted(
        cell
        for cell in level.find(marks.GROUND)
        if tile_hash(cell, 2, 100) < LITTER_PERCENT
    )
    for index, cell in enumerate(
        chosen
    ):  # In turn, so that no two alike are on one screen.
        is_clear = all(distance(cell, stain) > STAIN_TILES for stain in stains)
        if is_clear and all(
            level.at(each) == marks.GROUND for each in neighbours(cell)
        ):
            yield (
                art(level.theme, "litter", index % 8),
                *in_world(cell_centre(cell)),
                False,
            )
    for mark, name, count in ((marks.CRACK, "crack", 5), (marks.TREE, "tree", 3)):
        for index, cell in enumerate(level.find(mark)):
            yield (
                art(level.theme, name, index % count),
                *in_world(cell_centre(cell)),
                False,
            )


def house_corner(level: Level) -> tuple[float, float]:
    return in_world((level.doorstep[0] - DOOR_COLUMN, SKYLINE_ROWS))


def landmarks(level: Level) -> Iterator[BatchItem]:
    for index, x in enumerate(range(0, level.width, SKYLINE_COLUMNS)):
        number = SKYLINES[index % len(SKYLINES)]
        if x != level.doorstep[0] - DOOR_COLUMN:
            yield (
                art(_skyline_theme(level, (x, 0)), "skyline", number),
                *in_world((x, SKYLINE_ROWS)),
                False,
            )
    yield art(level.theme, "house"), *house_corner(level), False
    for index, cell in enumerate(level.find(marks.CAMP)):
        yield art("camp", index % 4), *in_world(cell_centre(cell)), False


def signs(level: Level) -> Iterator[BatchItem]:
    for x, y in level.find(marks.SIGNS):
        yield (
            art(level.theme, "sign", marks.SIGNS.index(level.at((x, y)))),
            *in_world((x + 0.5, y + 0.9)),
            False,
        )


def brink(level: Level) -> Iterator[BatchItem]:
    for cell in ((x, ROWS - 1) for x in range(0, level.width, 2)):
        x, y = in_world(cell)
        yield (
            art(_skyline_theme(level, cell), "brink", tile_hash(cell, 5, 3)),
            x,
            y - BRINK_RISE,
            False,
        )


def parts(pieces: Iterable[BatchItem], part: str) -> list[BatchItem]:
    """Of those that have one: its `glow`, the `cast` of its shadow, or a tree's `crown`."""
    named = ((f"{name}-{part}", x, y, mirror) for name, x, y, mirror in pieces)
    return [piece for piece in named if assets.has_sprite(piece[0])]


def lamps(level: Level) -> list[BatchItem]:
    return [
        (
            art(level.theme, "lamp", marks.LAMPS.index(level.at(cell))),
            *in_world(cell_centre(cell)),
            False,
        )
        for cell in level.lamps
    ]


def crowns(level: Level) -> list[BatchItem]:
    return parts(decals(level), "crown")
