"""The explored ground and walls, cached as images of a few tiles each.

Those images are called chunks. A chunk's key is its own column and row.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, distance, tile_hash
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.layout import (
    TILE_HEIGHT,
    TILE_WIDTH,
    WALL_HEIGHT,
    centre_in_pixels,
)
from recess.games.the_station.view import style, tile_sprites
from recess.games.the_station.view.style import art

CHUNK_COLUMNS = 3
CHUNK_ROWS = 2
CHUNK_WIDTH = CHUNK_COLUMNS * TILE_WIDTH
CHUNK_HEIGHT = CHUNK_ROWS * TILE_HEIGHT
PRELOAD_PIXELS = 40
"""A chunk is made this far before it comes into view."""
HULL_PERIOD_CHUNKS = 2
"""What is unexplored repeats this often, so four images serve for all of it."""
OVERGROWN_ONE_IN = 5
OVERGROWN_SALT = 6
HIGH_CONTRAST_GROUND_DIMMING = 0.6
FOG_EDGES = (
    ("fog-n", 0, -1),
    ("fog-s", 0, 1),
    ("fog-w", -1, 0),
    ("fog-w", 1, 0),
    ("fog-nw", -1, -1),
    ("fog-nw", 1, -1),
    ("fog-sw", -1, 1),
    ("fog-sw", 1, 1),
)
"""The sprite for each neighbour that is unknown. Those on the right are mirrored."""


class Chunk(NamedTuple):
    """All that a chunk's image depends on. It is small, since the canvas keeps many."""

    plan: FloorPlan
    key: Cell
    known: bytes
    """Whether each of its cells is explored, and each cell of a border round them."""
    is_powered: bool


class Terrain:
    """Keeps the chunks that are in view up to date with what has been explored."""

    def __init__(self, plan: FloorPlan) -> None:
        self._plan = plan
        self._known: dict[Cell, None] = {}
        self.drawn_cells: dict[Cell, None] = {}
        """The known cells that the chunks have caught up with."""
        self._chunks: dict[Cell, tuple[Rect, Chunk, Point]] = {}
        """For each key in view: an image's rectangle, its contents and its offset."""
        self._stale: dict[Cell, None] = {}
        self._key_ranges = range(0), range(0)
        self._is_powered = False
        self._has_just_explored = False

    def explore(self, cells: Iterable[Cell]) -> None:
        self._has_just_explored = True
        for x, y in [cell for cell in cells if cell not in self._known]:
            self._known[x, y] = None
            for dx, dy in product((-1, 0, 1), repeat=2):
                key = _key_of((x + dx, y + dy))
                if key in self._chunks:
                    self._stale[key] = None

    def update(self, view: Rect, player_at: Point, is_powered: bool) -> list[Cell]:
        """Remake the chunks that are due, and return the cells that have appeared."""
        self._follow(view)
        if self._is_powered != is_powered:
            self._is_powered = is_powered
            self._stale |= dict.fromkeys(self._chunks)
        due = self._due_keys(view, player_at) if self._stale else ()
        self._has_just_explored = False
        return [cell for key in due for cell in self._make_chunk(key)]

    def draw(self, canvas: Canvas) -> None:
        for rect, chunk, offset in self._chunks.values():
            if any(offset):
                with canvas.moved(*offset):
                    canvas.cached_image(rect, _draw_chunk, chunk, opaque=True)
            else:
                canvas.cached_image(rect, _draw_chunk, chunk, opaque=True)

    def _follow(self, view: Rect) -> None:
        """Drop the chunks that have left the view, and ask for those that enter it."""
        near = view.inset(-PRELOAD_PIXELS).moved(0, WALL_HEIGHT)
        columns = range(int(near.x // CHUNK_WIDTH), int(near.right // CHUNK_WIDTH) + 1)
        rows = range(int(near.y // CHUNK_HEIGHT), int(near.bottom // CHUNK_HEIGHT) + 1)
        if (columns, rows) == self._key_ranges:
            return
        self._key_ranges = columns, rows
        keys = [(column, row) for row in rows for column in columns]
        self._chunks = {key: self._chunks[key] for key in keys if key in self._chunks}
        self._stale = {
            key: None for key in keys if key in self._stale or key not in self._chunks
        }

    def _due_keys(self, view: Rect, player_at: Point) -> list[Cell]:
        """Choose what to make now. Chunks are slow to make, so it is usually one."""
        missing = [key for key in self._stale if key not in self._chunks]
        holes = [key for key in missing if _chunk_rect(key).overlaps(view)]
        # A frame in which the player explored has already cost enough.
        if holes or self._has_just_explored:
            return holes
        here = player_at[0] / CHUNK_COLUMNS - 0.5, player_at[1] / CHUNK_ROWS - 0.5
        return [min(missing or self._stale, key=lambda key: distance(key, here))]

    def _make_chunk(self, key: Cell) -> list[Cell]:
        del self._stale[key]
        known = bytes([cell in self._known for cell in _cells_of(key, border=1)])
        source = key
        if not any(known):
            source = key[0] % HULL_PERIOD_CHUNKS, key[1] % HULL_PERIOD_CHUNKS
        offset = (key[0] - source[0]) * CHUNK_WIDTH, (key[1] - source[1]) * CHUNK_HEIGHT
        chunk = Chunk(self._plan, source, known, self._is_powered)
        self._chunks[key] = _chunk_rect(source), chunk, offset
        appeared = [
            cell
            for cell in _cells_of(key)
            if cell in self._known and cell not in self.drawn_cells
        ]
        self.drawn_cells |= dict.fromkeys(appeared)
        return appeared


def _chunk_rect(key: Cell) -> Rect:
    """Return a chunk's place, raised so that walls' tops fall in their own chunk."""
    x = key[0] * CHUNK_WIDTH
    y = key[1] * CHUNK_HEIGHT - WALL_HEIGHT
    return Rect(x, y, CHUNK_WIDTH + 1, CHUNK_HEIGHT + 1)


def _key_of(cell: Cell) -> Cell:
    return cell[0] // CHUNK_COLUMNS, cell[1] // CHUNK_ROWS


def _cells_of(key: Cell, border: int = 0) -> list[Cell]:
    left = key[0] * CHUNK_COLUMNS
    top = key[1] * CHUNK_ROWS
    rows = range(top - border, top + CHUNK_ROWS + border)
    columns = range(left - border, left + CHUNK_COLUMNS + border)
    return [(x, y) for y in rows for x in columns]


def _hull(cell: Cell) -> BatchItem:
    """Return the plating that covers an unexplored tile."""
    column = cell[0] % (HULL_PERIOD_CHUNKS * CHUNK_COLUMNS)
    row = cell[1] % (HULL_PERIOD_CHUNKS * CHUNK_ROWS)
    if sum(cell) % 2:
        name = "hull-0"
    elif tile_hash((column, row), OVERGROWN_SALT, OVERGROWN_ONE_IN) == 0:
        name = "hull-2"
    else:
        name = "hull-1"
    x, y = centre_in_pixels(cell)
    return art(name), x, y - WALL_HEIGHT, False


def _fog(plan: FloorPlan, cell: Cell, known: dict[Cell, None]) -> list[BatchItem]:
    """Return the soft edges between an explored tile and its unexplored neighbours."""
    column, row = cell
    x, y = centre_in_pixels(cell)
    sprites = []
    for name, dx, dy in FOG_EDGES:
        if (column + dx, row + dy) in known:
            continue
        # A corner needs no fog of its own if the fog of a side already covers it.
        is_side = dx == 0 or dy == 0
        if is_side or ((column + dx, row) in known and (column, row + dy) in known):
            # A wall that has been seen only from behind keeps its face in the dark.
            hides_face = name == "fog-s" and tile_sprites.shows_wall_face(plan, *cell)
            sprite = art("fog-face" if hides_face else name)
            sprites.append((sprite, x, y - WALL_HEIGHT, dx > 0))
    return sprites


def _draw_chunk(canvas: Canvas, chunk: Chunk) -> None:
    plan, key, known_flags, is_powered = chunk
    rect = _chunk_rect(key)
    own_cells = _cells_of(key)
    flagged = zip(_cells_of(key, border=1), known_flags, strict=True)
    known = {cell: None for cell, is_known in flagged if is_known}
    # The row above reaches down into this image, because the image is raised.
    last_row = own_cells[-1][1]
    tiles = [(x, y) for x, y in known if x // CHUNK_COLUMNS == key[0] and y <= last_row]

    canvas.box(rect, style.DUSK)
    canvas.sprite_batch(
        sprite for cell in tiles for sprite in tile_sprites.ground(plan, cell)
    )
    if canvas.high_contrast:
        canvas.box(rect, style.BLACK, alpha=HIGH_CONTRAST_GROUND_DIMMING)

    sprites: list[BatchItem] = []
    for cell in known:
        sprites += tile_sprites.lamplight(plan, cell, is_powered)
    for cell in tiles:
        sprites += tile_sprites.wall(plan, cell, is_powered)
    for cell in known:
        if tile_sprites.has_wall_behind(plan, cell):
            sprites += [sprite for _depth, sprite in tile_sprites.furniture(plan, cell)]
    for cell in own_cells:
        if cell in known:
            sprites += _fog(plan, cell, known)
    sprites += [_hull(cell) for cell in own_cells if cell not in known]
    canvas.sprite_batch(sprites)
