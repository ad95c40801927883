"""A wall map."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import MIN_TEXT_SIZE, width_of
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.grid import Cell
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan, Room
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel
from recess.games.the_station.view.style import art

MAP = Rect(90, 84, 1100, 628)
LARGEST_CELL = 34
LABEL_HEIGHT = 26
EMBLEM_SIZE = 44
BADGE_RADIUS = 23
ROOM_BLUE = 0x123C5E
HALL_BLUE = 0x2F7DB5
STARK_HALL = 0xB5DCFA
HULL = 0x8FD6FF
HULL_WIDTH = 2
TINTS = {
    Room.BUNKS: 0x3D3570,
    Room.LAB: 0x14545C,
    Room.BRIDGE: 0x1B3F80,
    Room.GALLEY: 0x66352E,
    Room.WARD: 0x27525F,
    Room.GARDEN: 0x1C5530,
    Room.STORE: 0x454A52,
    Room.PLANT: 0x66480F,
    Room.DOCK: 0x5C2A55,
}
GOAL_ICONS = {
    marks.GENERATOR: "icon-power",
    marks.LIFT: "icon-lift",
    marks.POD: "icon-pod",
}
NAME = style.SMALL._replace(colour=style.ICE)


class Grid(NamedTuple):
    left: float
    top: float
    side: float

    def tiles(self, cell: Cell, count: int = 1) -> Rect:
        return Rect(
            self.left + cell[0] * self.side,
            self.top + cell[1] * self.side,
            self.side * count,
            self.side,
        )


def _draw_floors(canvas: Canvas, plan: Plan, grid: Grid) -> None:
    def colour(cell: Cell) -> int | None:
        if plan.outline[cell] in marks.WALLS + marks.GLASS:
            return None
        if cell not in plan.rooms:
            return STARK_HALL if canvas.high_contrast else HALL_BLUE
        return ROOM_BLUE if canvas.high_contrast else TINTS[plan.room_at(cell)]

    strips = [
        (grid.tiles(cells[0], len(cells)), fill)
        for (_row, fill), run in groupby(
            plan.outline, lambda cell: (cell[1], colour(cell))
        )
        if fill and (cells := list(run))
    ]
    for strip, _fill in strips:
        canvas.box(strip.inset(-HULL_WIDTH), HULL)
    for strip, fill in strips:
        canvas.box(strip.trimmed(bottom=-0.6), fill)
    for cell in plan.find(marks.DOORS):
        slim = grid.side * 0.32
        slab = grid.tiles(cell).inset(
            *((0, slim) if plan.faces_front(cell) else (slim, 0))
        )
        canvas.box(slab, style.WINE if canvas.high_contrast else style.AMBER)
        if plan.outline[cell] in marks.LOCKED + marks.BLAST:
            canvas.sprite(art("icon-lock"), slab.centre, 0.55)


def _draw_label(canvas: Canvas, plan: Plan, grid: Grid, letter: Cell) -> None:
    """A room's name along its last row, if that is wide enough, under a piece of its furniture."""
    cells = [cell for cell, owner in plan.rooms.items() if owner == letter]
    last = max(y for _x, y in cells)
    row = sorted(cell for cell in cells if cell[1] == last)
    room = plan.room_at(letter)
    strip = grid.tiles(row[0], len(row))
    name = _(style.ROOMS[room])
    space = Rect.around(strip.centre, strip.width - 4, LABEL_HEIGHT)
    foot = strip.bottom - grid.side / 2
    if width_of(name, NAME.face, MIN_TEXT_SIZE) <= space.width:
        canvas.text(name, space.moved(0, -grid.side / 4), NAME)
        foot = space.y - grid.side / 4
        is_low = foot - EMBLEM_SIZE < grid.tiles(min(cells, key=itemgetter(1))).y
        if is_low or any(plan.at(cell) in marks.GOALS for cell in cells):
            return
    emblem = art(f"{room.name.lower()}-a")
    box = assets.sprite_info(emblem).box
    scale = EMBLEM_SIZE / box.height
    canvas.sprite(emblem, (strip.centre[0], foot - box.bottom * scale), scale)


def _draw_layout(canvas: Canvas, plan: Plan, room: Rect, wall: Cell) -> None:
    columns, rows = plan.size
    side = min(LARGEST_CELL, room.width // columns, room.height // rows)
    grid = Grid(
        room.centre[0] - side * columns // 2, room.centre[1] - side * rows // 2, side
    )
    _draw_floors(canvas, plan, grid)
    for letter in dict.fromkeys(plan.rooms.values()):
        _draw_label(canvas, plan, grid, letter)
    for cell in plan.find(marks.TERMINALS):
        canvas.sprite(art("icon-log"), grid.tiles(cell).centre, 0.5)
    for cell in plan.find(marks.GOALS):
        canvas.circle(grid.tiles(cell).centre, BADGE_RADIUS, style.VOID, style.BLOOM, 3)
        canvas.sprite(art(GOAL_ICONS[plan.at(cell)]), grid.tiles(cell).centre, 0.8)
    you = grid.tiles((wall[0], wall[1] + 1)).centre
    canvas.circle(you, BADGE_RADIUS, style.BONE, style.VOID, 2)
    canvas.sprite(art("icon-you"), you, 0.9)


def _draw_map(canvas: Canvas, plan: Plan, wall: Cell, hint: str) -> None:
    panel(canvas, MAP, style.SCREEN_BLUE, style.GLASS_BLUE)
    with canvas.without_narration():
        _draw_layout(canvas, plan, MAP.trimmed(12, 8, 12, 50), wall)
    exit = (
        GOAL_ICONS[plan.exit],
        _("Escape pod") if plan.exit == marks.POD else _("Elevator"),
    )
    keys = (
        ("icon-you", _("You")),
        ("icon-power", _("Generator")),
        exit,
        ("icon-log", _("Terminal")),
    )
    legend = Rect(MAP.x + 20, MAP.bottom - 54, MAP.width - 40, 50)
    for (icon, words), room in zip(
        keys, legend._replace(width=760).columns(4), strict=True
    ):
        canvas.sprite(art(icon), (room.x + 16, room.centre[1]), 0.65)
        canvas.text(words, room.trimmed(left=36), NAME, LEFT)
    canvas.text(
        hint, legend.trimmed(left=760), style.SMALL._replace(colour=style.AMBER), RIGHT
    )


def draw_map(canvas: Canvas, plan: Plan, wall: Cell, hint: str, seen: bool) -> None:
    canvas.cached_image(MAP, _draw_map, plan, wall, hint)
    if seen:
        panel(
            canvas,
            warning := Rect.around(MAP.centre, 620, 110),
            style.ALARM,
            style.WINE,
        )
        canvas.text(
            _("Something has seen you!"),
            warning.inset(16),
            style.HEADING._replace(size=44),
        )
