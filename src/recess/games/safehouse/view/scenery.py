"""All that never moves, lit by the lamps. It is kept as pictures of a few columns each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from recess.core.geometry import Rect
from recess.core.grid import Cell, beside, centre, roll
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import ROWS, SKYLINE_COLUMNS, SKYLINE_ROWS, Level
from recess.games.safehouse.layout import TILE, TOP, in_world
from recess.games.safehouse.view.style import art
from recess.stage import assets
from recess.stage.canvas import Canvas
from recess.stage.ops import SCREEN, Piece

SPAN, SPARE = 2, 3
WIDTH = SPAN * TILE
LITTER_PERCENT, DOOR_COLUMN = 4, 3
SKYLINES = (1, 2, 3, 4, 5, 6, 2, 1, 4, 3, 6, 5)
SIDES = (("n", 0, -1), ("s", 0, 1), ("w", -1, 0), ("e", 1, 0))
GROUNDS = {marks.GROUND: "ground", marks.PATH: "path", marks.WILD: "wild", marks.WATER: "water"}
OBSTACLES = (("big", 3, 2, 3), ("wide", 2, 1, 3), ("block", 1, 1, 4))
"""A name, its size in tiles, and how many there are."""
BANDS = ((50, 0.2), (40, 0.6), (27, 0.8))
"""Of a pool of light: each one's radius in art pixels, and its strength."""


class Night(NamedTuple):
    dark: int
    light: str
    halo: str
    washes: tuple[str, ...]
    """Laid thinly over each pool, to colour it."""


_WARM = ("warm", "gold", ("amber-40", "amber-40", "gold-27", "warm-27"))
NIGHTS = {
    "city": Night(0x646CB0, *_WARM),
    "forest": Night(0x566CA4, *_WARM),
    "harbour": Night(0x54649C, "cold", "blue", ("blue-40", "cold-27")),
}


def _borrowing(level: Level) -> str:
    """The city has no water or obstacles of its own."""
    return "harbour" if level.theme == "city" else level.theme


@lru_cache(maxsize=512)
def _ground(level: Level, cell: Cell) -> str:
    """A thing stands on whatever is commonest beside it."""
    if (mark := level.at(cell)) in GROUNDS or mark in marks.SKYLINE:
        return mark
    x, y = cell
    near = [level.at(each) for each in (*beside(cell), (x - 1, y), (x + 1, y))]
    dry = Counter(each for each in near if each in GROUNDS and each != marks.WATER)
    return dry.most_common(1)[0][0] if dry else marks.GROUND


def _tile(level: Level, cell: Cell) -> Iterator[str]:
    (x, y), ground, theme = cell, _ground(level, cell), level.theme
    theme = _borrowing(level) if ground == marks.WATER else theme
    yield art(theme, GROUNDS[ground], max(0, roll(cell, 1, 7) - 3))
    for side, dx, dy in SIDES:
        other = (x + dx, y + dy)
        beyond = _ground(level, other)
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


def _obstacles(level: Level) -> Iterator[Piece]:
    left = dict.fromkeys(level.find(marks.OBSTACLE))
    while left:
        x, y = corner = next(iter(left))
        for name, across, down, count in OBSTACLES:
            cells = [(x + dx, y + dy) for dx in range(across) for dy in range(down)]
            if all(cell in left for cell in cells):
                yield art(_borrowing(level), name, (x + y) % count), *in_world(corner), False
                left = {cell: None for cell in left if cell not in cells}
                break


def _decals(level: Level) -> Iterator[Piece]:
    chosen = sorted(cell for cell in level.find(marks.GROUND) if roll(cell, 2, 100) < LITTER_PERCENT)
    for index, cell in enumerate(chosen):  # In turn, so that no two alike are on one screen.
        if all(level.at(each) == marks.GROUND for each in beside(cell)):
            yield art(level.theme, "litter", index % 8), *in_world(centre(cell)), False
    for mark, name, count in ((marks.CRACK, "crack", 5), (marks.TREE, "tree", 3)):
        for index, cell in enumerate(level.find(mark)):
            yield art(level.theme, name, index % count), *in_world(centre(cell)), False


def house_corner(level: Level) -> tuple[float, float]:
    return in_world((level.doorstep[0] - DOOR_COLUMN, SKYLINE_ROWS))


def _landmarks(level: Level) -> Iterator[Piece]:
    for index, x in enumerate(range(0, level.width, SKYLINE_COLUMNS)):
        number = SKYLINES[index % len(SKYLINES)]
        if x != level.doorstep[0] - DOOR_COLUMN:
            yield art(_skyline_theme(level, (x, 0)), "skyline", number), *in_world((x, SKYLINE_ROWS)), False
    yield art(level.theme, "house"), *house_corner(level), False
    for index, cell in enumerate(level.find(marks.CAMP)):
        yield art("camp", index % 4), *in_world(centre(cell)), False
    for x, y in level.find(marks.SIGNS):
        yield (
            art(level.theme, "sign", marks.SIGNS.index(level.at((x, y)))),
            *in_world((x + 0.5, y + 0.9)),
            False,
        )


def _brink(level: Level) -> Iterator[Piece]:
    for cell in ((x, ROWS - 1) for x in range(0, level.width, 2)):
        yield art(_skyline_theme(level, cell), "brink", roll(cell, 5, 3)), *in_world(cell), False


def _by_strip(pieces: Iterable[Piece]) -> dict[int, list[Piece]]:
    strips: dict[int, list[Piece]] = {}
    for piece in pieces:
        box = assets.picture(piece[0]).box.moved(piece[1], 0)
        for strip in range(int(box.x // WIDTH), int((box.right - 1) // WIDTH) + 1):
            strips.setdefault(strip, []).append(piece)
    return strips


@lru_cache(maxsize=1)
def _things(level: Level) -> tuple[dict[int, list[Piece]], dict[int, list[Piece]]]:
    """What the night falls on, and what shines through it."""
    things = [*_decals(level), *_landmarks(level), *_obstacles(level), *_brink(level)]
    glows = ((f"{name}-glow", x, y, mirror) for name, x, y, mirror in things)
    return _by_strip(things), _by_strip(glow for glow in glows if assets.has_picture(glow[0]))


def _rect(strip: int) -> Rect:
    """A little wider than its columns, so that no seam shows at any scale."""
    return Rect(strip * WIDTH, TOP, WIDTH + 1, SCREEN.height)


def _draw_strip(canvas: Canvas, level: Level, strip: int) -> None:
    first, night, (things, glows) = strip * SPAN, NIGHTS[level.theme], _things(level)
    cells = [
        (x, y) for x in range(first, min(level.width, first + SPAN)) for y in range(SKYLINE_ROWS, ROWS - 1)
    ]
    canvas.crowd((name, x * TILE, y * TILE, False) for x, y in cells for name in _tile(level, (x, y)))
    canvas.crowd(things.get(strip, ()))
    lamps = [in_world(centre(cell)) for cell in level.lamps if -5 <= cell[0] - first < SPAN + 5]
    with canvas.lights():
        canvas.box(_rect(strip), night.dark)
        for radius, strength in BANDS:
            for at in lamps:
                canvas.sprite(art("pool", night.light, radius), at, alpha=strength)
    for at in lamps:
        for name in night.washes:
            canvas.sprite(art("pool", name), at, alpha=1 / 12)
    canvas.crowd(glows.get(strip, ()))


def strips_to_keep(left: float, kept: range) -> range:
    """Those in view, and a few that just were, so that a player who weaves does not have them made again."""
    first, stop = int(left // WIDTH), int((left + SCREEN.width - 1) // WIDTH) + 1
    if not kept:
        return range(first, stop)
    return range(min(first, max(kept.start, first - SPARE)), max(stop, min(kept.stop, stop + SPARE)))


def draw_scenery(canvas: Canvas, level: Level, strips: range) -> None:
    for strip in strips:
        canvas.plate(_rect(strip), _draw_strip, level, strip, opaque=True)
