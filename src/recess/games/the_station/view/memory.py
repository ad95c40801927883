"""The ground and walls that have been explored, kept as pictures of a few tiles each."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, distance, tile_hash
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.layout import (
    TILE_HEIGHT,
    TILE_WIDTH,
    WALL_HEIGHT,
    middle_of,
)
from recess.games.the_station.view import fittings, style
from recess.games.the_station.view.style import art

COLUMNS = 3
ROWS = 2
WIDTH = COLUMNS * TILE_WIDTH
HEIGHT = ROWS * TILE_HEIGHT
MARGIN = 40
"""A picture is made this long before it comes into view."""
OVERGROWN_ONE_IN = 5
HULL_REPEATS = 2
"""What is unexplored looks the same every second picture, so four pictures serve for all of it."""
PLAIN_FLOOR = 0.6
"""With high contrast, how much of the floor's pattern is hidden."""
_FOG = (
    *(("fog-n", 0, -1), ("fog-s", 0, 1), ("fog-w", -1, 0), ("fog-w", 1, 0)),
    *(("fog-nw", -1, -1), ("fog-nw", 1, -1), ("fog-sw", -1, 1), ("fog-sw", 1, 1)),
)


class Patch(NamedTuple):
    """It is small, for the canvas remembers many."""

    plan: Plan
    key: Cell
    known: bytes
    """For each cell that `_around` gives."""
    powered: bool


def _rect_of(key: Cell) -> Rect:
    """It is raised by the walls' height, so that the top of a wall falls in the same picture as its tile."""
    return Rect(key[0] * WIDTH, key[1] * HEIGHT - WALL_HEIGHT, WIDTH + 1, HEIGHT + 1)


def _key_of(cell: Cell) -> Cell:
    return cell[0] // COLUMNS, cell[1] // ROWS


def _around(key: Cell, spare: int = 1) -> list[Cell]:
    left, top = key[0] * COLUMNS, key[1] * ROWS
    rows = range(top - spare, top + ROWS + spare)
    columns = range(left - spare, left + COLUMNS + spare)
    return [(x, y) for y in rows for x in columns]


def _hull(cell: Cell) -> BatchItem:
    x, y = middle_of(cell)
    repeated = cell[0] % (HULL_REPEATS * COLUMNS), cell[1] % (HULL_REPEATS * ROWS)
    kind = (
        0
        if sum(cell) % 2
        else 2
        if tile_hash(repeated, 6, OVERGROWN_ONE_IN) == 0
        else 1
    )
    return art(f"hull-{kind}"), x, y - WALL_HEIGHT, False


def _fog(plan: Plan, cell: Cell, known: dict[Cell, None]) -> list[BatchItem]:
    """A wall that has been seen only from behind keeps its face in the dark."""
    (column, row) = cell
    (x, y) = middle_of(cell)
    return [
        (
            art(
                "fog-face"
                if name == "fog-s" and fittings.shows_face(plan, *cell)
                else name
            ),
            x,
            y - WALL_HEIGHT,
            dx > 0,
        )
        for name, dx, dy in _FOG
        if (column + dx, row + dy) not in known
        and (
            not (dx and dy)
            or ((column + dx, row) in known and (column, row + dy) in known)
        )
    ]


def _draw_patch(canvas: Canvas, patch: Patch) -> None:
    plan = patch.plan
    own = _around(patch.key, spare=0)
    around = _around(patch.key)
    known = {
        cell: None
        for cell, explored in zip(around, patch.known, strict=True)
        if explored
    }
    in_columns = [cell for cell in known if cell[0] // COLUMNS == patch.key[0]]
    laid = [cell for cell in in_columns if cell[1] <= own[-1][1]]
    canvas.box(_rect_of(patch.key), style.DUSK)
    canvas.sprite_batch(piece for cell in laid for piece in fittings.ground(plan, cell))
    if canvas.high_contrast:
        canvas.box(_rect_of(patch.key), style.BLACK, alpha=PLAIN_FLOOR)
    pieces = [
        piece
        for cell in known
        for piece in fittings.lamplight(plan, cell, patch.powered)
    ]
    pieces += [
        piece for cell in laid for piece in fittings.wall(plan, cell, patch.powered)
    ]
    backed = [cell for cell in known if fittings.is_backed(plan, cell)]
    pieces += [
        piece for cell in backed for _depth, piece in fittings.furniture(plan, cell)
    ]
    pieces += [
        piece for cell in own if cell in known for piece in _fog(plan, cell, known)
    ]
    canvas.sprite_batch(pieces + [_hull(cell) for cell in own if cell not in known])


def _keys_in(left: int, top: int, right: int, bottom: int) -> list[Cell]:
    return [
        (column, row)
        for row in range(top, bottom + 1)
        for column in range(left, right + 1)
    ]


class Memory:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._known: dict[Cell, None] = {}
        self.drawn: dict[Cell, None] = {}
        """The known cells that the pictures have caught up with."""
        self._shown: dict[Cell, tuple[Rect, Patch, Point]] = {}
        self._stale: dict[Cell, None] = {}
        self._span = (0, 0, -1, -1)
        self._powered = False
        self._has_learned = False

    def learn(self, cells: Iterable[Cell]) -> None:
        self._has_learned = True
        for x, y in [cell for cell in cells if cell not in self._known]:
            self._known[x, y] = None
            for dx, dy in product((-1, 0, 1), repeat=2):
                if (key := _key_of((x + dx, y + dy))) in self._shown:
                    self._stale[key] = None

    def update(self, view: Rect, eye: Point, powered: bool) -> list[Cell]:
        """Gives the cells that have just appeared. Pictures are slow to make, so a frame makes only one."""
        near = view.inset(-MARGIN).moved(0, WALL_HEIGHT)
        span = (
            *(int(near.x // WIDTH), int(near.y // HEIGHT)),
            *(int(near.right // WIDTH), int(near.bottom // HEIGHT)),
        )
        if span != self._span:
            self._span = span
            keys = _keys_in(*span)
            self._shown = {key: self._shown[key] for key in keys if key in self._shown}
            self._stale = {
                key: None
                for key in keys
                if key in self._stale or key not in self._shown
            }
        if self._powered != powered:
            self._powered = powered
            self._stale |= dict.fromkeys(self._shown)
        busy, self._has_learned = (
            self._has_learned,
            False,
        )  # Looking round has made this frame dear enough.
        if not self._stale:
            return []
        missing = [key for key in self._stale if key not in self._shown]
        due = [key for key in missing if _rect_of(key).overlaps(view)]
        if not (due or busy):
            here = eye[0] / COLUMNS - 0.5, eye[1] / ROWS - 0.5
            due = [min(missing or self._stale, key=lambda key: distance(key, here))]
        return [cell for key in due for cell in self._make(key)]

    def _make(self, key: Cell) -> list[Cell]:
        del self._stale[key]
        known = bytes([cell in self._known for cell in _around(key)])
        like = key if any(known) else (key[0] % HULL_REPEATS, key[1] % HULL_REPEATS)
        shift = (key[0] - like[0]) * WIDTH, (key[1] - like[1]) * HEIGHT
        self._shown[key] = (
            _rect_of(like),
            Patch(self._plan, like, known, self._powered),
            shift,
        )
        fresh = [
            cell
            for cell in _around(key, spare=0)
            if cell in self._known and cell not in self.drawn
        ]
        self.drawn |= dict.fromkeys(fresh)
        return fresh

    def draw(self, canvas: Canvas) -> None:
        for rect, patch, shift in self._shown.values():
            if any(shift):
                with canvas.moved(*shift):
                    canvas.cached_image(rect, _draw_patch, patch, opaque=True)
            else:
                canvas.cached_image(rect, _draw_patch, patch, opaque=True)
