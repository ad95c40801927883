"""What has been explored, in grey, as it was last seen. It is kept as pictures of a few tiles each."""

from dataclasses import dataclass
from itertools import product
from operator import itemgetter

from recess.core.geometry import Rect
from recess.core.grid import Cell
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.layout import TILE_HEIGHT, TILE_WIDTH, middle_of
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.view import fittings, style
from recess.games.the_station.view.fittings import DoorLook
from recess.games.the_station.view.style import art
from recess.stage.canvas import Canvas
from recess.stage.ops import Piece

SPAN = 2
WIDTH, HEIGHT = SPAN * TILE_WIDTH, SPAN * TILE_HEIGHT
MARGIN = 48
GLOOM = 0.66
FOG_LIFT = 32
"""Walls stand this far above their tiles, so the dark begins that much higher."""
_FOG = (
    *(("fog-n", 0, -1), ("fog-s", 0, 1), ("fog-w", -1, 0), ("fog-w", 1, 0)),
    *(("fog-nw", -1, -1), ("fog-nw", 1, -1), ("fog-sw", -1, 1), ("fog-sw", 1, 1)),
)


@dataclass(frozen=True, eq=False)
class Patch:
    plan: Plan
    rect: Rect
    cells: dict[Cell, bool]
    """Its own and those around, and whether each is known."""
    doors: tuple[tuple[Door, DoorLook], ...]
    powered: bool


def _draw_patch(canvas: Canvas, patch: Patch) -> None:
    plan, rect = patch.plan, patch.rect
    known = {cell: None for cell, explored in patch.cells.items() if explored}
    near = rect.trimmed(-TILE_WIDTH, -1, -TILE_WIDTH, -TILE_HEIGHT)
    own = [cell for cell in patch.cells if rect.trimmed(bottom=-TILE_HEIGHT).contains(middle_of(cell))]
    standing = [
        piece for door, look in patch.doors for piece in fittings.door_pieces(door, look, "idle", known)
    ]
    for cell in known:
        if (name := fittings.resting_machine(plan.at(cell), patch.powered)) and near.contains(
            middle_of(cell)
        ):
            standing += [fittings.machine(cell, name)] * (
                plan.at(cell) != marks.LIFT or (cell[0], cell[1] + 1) in known
            )
    for cell in (each for each in own if each in known):
        canvas.crowd(fittings.ground(plan, cell, False)[0])
        standing += fittings.uprights(plan, cell, known, False)
    canvas.crowd(map(itemgetter(1), sorted(standing, key=itemgetter(0))))
    canvas.box(rect, style.BLACK, alpha=GLOOM)
    fog: list[Piece] = []
    for cell in own:
        (column, row), (x, y) = cell, middle_of(cell)
        if cell not in known:
            canvas.box(_fog_over(cell), style.BLACK)
            continue
        for name, dx, dy in _FOG:
            open_sides = not (dx and dy) or ((column + dx, row) in known and (column, row + dy) in known)
            if (column + dx, row + dy) not in known and open_sides:
                fog.append((art(name), x, y - FOG_LIFT, dx > 0))
    canvas.crowd(fog)


def _fog_over(cell: Cell) -> Rect:
    return Rect(cell[0] * TILE_WIDTH, cell[1] * TILE_HEIGHT - FOG_LIFT, TILE_WIDTH + 1, TILE_HEIGHT + 1)


def _draw_patches(canvas: Canvas, *patches: Patch) -> None:
    for patch in patches:
        canvas.plate(patch.rect, _draw_patch, patch, ghostly=True)


def _keys_in(view: Rect) -> list[Cell]:
    return [
        (column, row)
        for row in range(int(view.y // HEIGHT), int(view.bottom // HEIGHT) + 1)
        for column in range(int(view.x // WIDTH), int(view.right // WIDTH) + 1)
    ]


class Memory:
    def __init__(self, floor: Floor) -> None:
        self._floor, self._seen = floor, floor.sight.touched[:0]
        self._known: dict[Cell, None] = {}
        self._doors: dict[Cell, DoorLook] = {}
        self._patches: dict[Cell, Patch] = {}
        self._stale: dict[Cell, None] = {}
        self._shown: dict[Cell, Patch] = {}

    def update(self, view: Rect) -> None:
        """Pictures are slow to make, so a frame makes only one, and before it comes into view."""
        floor = self._floor
        if floor.sight.seen is not self._seen:
            self._seen = floor.sight.seen
            for cell in self._seen:
                self._note(cell)
        near = [key for key in _keys_in(view.inset(-MARGIN)) if key in self._stale or key in self._patches]
        waiting = [key for key in near if key in self._stale or key not in self._shown]
        waiting.sort(key=lambda key: key in self._shown)
        for key in waiting[: 1 if self._shown else None]:
            if key in self._stale:
                del self._stale[key]
                self._patches[key] = self._patch(key)
            self._shown[key] = self._patches[key]
        self._shown = {key: self._shown[key] for key in near if key in self._shown}

    def _note(self, cell: Cell) -> None:
        door = self._floor.deck.doors.get(cell)
        look = door and DoorLook.of(door, not door.shut, self._floor.powered)
        if cell in self._known and look == self._doors.get(cell):
            return
        self._known[cell] = None
        if look:
            self._doors[cell] = look
        for dx, dy in product((-1, 0, 1), (-2, -1, 0, 1)):
            key = (cell[0] + dx) // SPAN, (cell[1] + dy) // SPAN
            if key in self._patches or (dx == 0 and dy in (-1, 0)):  # Any other would be wholly black.
                self._stale[key] = None

    def _patch(self, key: Cell) -> Patch:
        floor, left, top = self._floor, key[0] * SPAN, key[1] * SPAN
        around = [(x, y) for y in range(top - 1, top + SPAN + 2) for x in range(left - 1, left + SPAN + 1)]
        return Patch(
            floor.plan,
            Rect(key[0] * WIDTH, key[1] * HEIGHT, WIDTH + 1, HEIGHT + 1),
            {cell: cell in self._known for cell in around},
            tuple((floor.deck.doors[cell], self._doors[cell]) for cell in around if cell in self._doors),
            floor.powered,
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(_draw_patches, *self._shown.values())
