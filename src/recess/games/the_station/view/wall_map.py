"""The plan of a floor, as it is shown while the player reads a wall map."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import MIN_TEXT_SIZE, width_of
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.grid import Cell
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.content.map_symbols import Room
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

PANEL = Rect(90, 84, 1100, 628)
PLAN_AREA = PANEL.trimmed(12, 8, 12, 50)
FOOTER = Rect(PANEL.x + 20, PANEL.bottom - 54, PANEL.width - 40, 50)
LEGEND = FOOTER._replace(width=760)
LEGEND_ICON_X = 16
HINT = FOOTER.trimmed(left=LEGEND.width)
WARNING = Rect.around(PANEL.centre, 620, 110)
WARNING_WORDS = WARNING.inset(16)

MAX_CELL_SIZE = 34
OUTLINE_WIDTH = 2
DOOR_INSET_SHARE = 0.32
ROOM_NAME_HEIGHT = 26
ROOM_NAME_MARGIN = 2
ROOM_NAME_RISE_SHARE = 0.25
EMBLEM_SIZE = 44
BADGE_RADIUS = 23

NAME_TEXT = style.SMALL._replace(colour=style.ICE)
HINT_TEXT = style.SMALL._replace(colour=style.AMBER)
WARNING_TEXT = style.HEADING._replace(size=44)

OUTLINE_COLOUR = 0x8FD6FF
HALL_COLOUR = 0x2F7DB5
HIGH_CONTRAST_HALL_COLOUR = 0xB5DCFA
HIGH_CONTRAST_ROOM_COLOUR = 0x123C5E
ROOM_COLOURS = {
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
ROOM_NAMES = {
    Room.BUNKS: N_("Quarters"),
    Room.LAB: N_("Lab"),
    Room.BRIDGE: N_("Bridge"),
    Room.GALLEY: N_("Galley"),
    Room.WARD: N_("Ward"),
    Room.GARDEN: N_("Garden"),
    Room.STORE: N_("Store"),
    Room.PLANT: N_("Reactor"),
    Room.DOCK: N_("Dock"),
}
GOAL_ICONS = {
    map_symbols.GENERATOR: "icon-power",
    map_symbols.ELEVATOR: "icon-lift",
    map_symbols.ESCAPE_POD: "icon-pod",
}


class _Grid(NamedTuple):
    """Where the floor's cells fall on the screen."""

    left: float
    top: float
    cell_size: float

    def rect(self, cell: Cell, columns: int = 1) -> Rect:
        size = self.cell_size
        x = self.left + cell[0] * size
        y = self.top + cell[1] * size
        return Rect(x, y, size * columns, size)


def draw_wall_map(
    canvas: Canvas, plan: FloorPlan, map_cell: Cell, hint: str, is_spotted: bool
) -> None:
    """Draw the map that hangs in a cell, with a warning if a zombie is coming."""
    canvas.cached_image(PANEL, _draw_panel, plan, map_cell, hint)
    if is_spotted:
        style.draw_alarm_panel(canvas, WARNING)
        canvas.text(_("Something has seen you!"), WARNING_WORDS, WARNING_TEXT)


def _draw_panel(canvas: Canvas, plan: FloorPlan, map_cell: Cell, hint: str) -> None:
    style.draw_panel(canvas, PANEL, style.SCREEN_BLUE, style.GLASS_BLUE)
    grid = _fit_grid(plan)
    with canvas.without_narration():
        _draw_ground(canvas, plan, grid)
        _draw_doors(canvas, plan, grid)
        for letter in dict.fromkeys(plan.rooms.values()):
            _draw_room_label(canvas, plan, grid, letter)
        _draw_landmarks(canvas, plan, grid, map_cell)
    _draw_legend(canvas, plan)
    canvas.text(hint, HINT, HINT_TEXT, RIGHT)


def _fit_grid(plan: FloorPlan) -> _Grid:
    columns, rows = plan.size
    size = min(MAX_CELL_SIZE, PLAN_AREA.width // columns, PLAN_AREA.height // rows)
    x, y = PLAN_AREA.centre
    return _Grid(x - size * columns // 2, y - size * rows // 2, size)


def _ground_colour(plan: FloorPlan, cell: Cell, high_contrast: bool) -> int | None:
    if plan.outline[cell] in map_symbols.WALLS + map_symbols.GLASS:
        return None
    if cell not in plan.rooms:
        return HIGH_CONTRAST_HALL_COLOUR if high_contrast else HALL_COLOUR
    if high_contrast:
        return HIGH_CONTRAST_ROOM_COLOUR
    return ROOM_COLOURS[plan.room_at(cell)]


def _draw_ground(canvas: Canvas, plan: FloorPlan, grid: _Grid) -> None:
    """Draw each run of one colour along a row as a single strip."""

    def row_and_colour(cell: Cell) -> tuple[int, int | None]:
        return cell[1], _ground_colour(plan, cell, canvas.high_contrast)

    strips = []
    for (_row, colour), run in groupby(plan.outline, row_and_colour):
        if colour:
            cells = list(run)
            strips.append((grid.rect(cells[0], len(cells)), colour))
    for strip, _colour in strips:
        canvas.box(strip.inset(-OUTLINE_WIDTH), OUTLINE_COLOUR)
    for strip, colour in strips:
        # Each overlaps the next row a little, so that no seam shows between them.
        canvas.box(strip.trimmed(bottom=-0.6), colour)


def _draw_doors(canvas: Canvas, plan: FloorPlan, grid: _Grid) -> None:
    inset = grid.cell_size * DOOR_INSET_SHARE
    colour = style.WINE if canvas.high_contrast else style.AMBER
    for cell in plan.find(map_symbols.DOORS):
        tile = grid.rect(cell)
        door = tile.inset(0, inset) if plan.faces_front(cell) else tile.inset(inset, 0)
        canvas.box(door, colour)
        if plan.at(cell) in (map_symbols.LOCKED_DOOR, map_symbols.BLAST_DOOR):
            canvas.sprite(art("icon-lock"), door.centre, scale=0.55)


def _draw_room_label(
    canvas: Canvas, plan: FloorPlan, grid: _Grid, letter: Cell
) -> None:
    """Draw a room's name along its last row, and a piece of its furniture above.

    Either is left out where it does not fit.
    """
    cells = [cell for cell, owner in plan.rooms.items() if owner == letter]
    bottom = max(y for _x, y in cells)
    last_row = sorted(cell for cell in cells if cell[1] == bottom)
    strip = grid.rect(last_row[0], len(last_row))
    room = plan.room_at(letter)
    name = _(ROOM_NAMES[room])
    name_width = strip.width - 2 * ROOM_NAME_MARGIN
    emblem_bottom = strip.bottom - grid.cell_size / 2
    if width_of(name, NAME_TEXT.face, MIN_TEXT_SIZE) <= name_width:
        rise = grid.cell_size * ROOM_NAME_RISE_SHARE
        label = Rect.around(strip.centre, name_width, ROOM_NAME_HEIGHT).moved(0, -rise)
        canvas.text(name, label, NAME_TEXT)
        emblem_bottom = label.y
        room_top = grid.rect(min(cells, key=itemgetter(1))).y
        has_goal = any(plan.at(cell) in map_symbols.GOALS for cell in cells)
        if has_goal or emblem_bottom - EMBLEM_SIZE < room_top:
            return
    emblem = art(f"{room.name.lower()}-a")
    box = assets.sprite_info(emblem).box
    scale = EMBLEM_SIZE / box.height
    canvas.sprite(emblem, (strip.centre[0], emblem_bottom - box.bottom * scale), scale)


def _draw_landmarks(
    canvas: Canvas, plan: FloorPlan, grid: _Grid, map_cell: Cell
) -> None:
    for cell in plan.find(map_symbols.TERMINALS):
        canvas.sprite(art("icon-log"), grid.rect(cell).centre, scale=0.5)
    for cell in plan.find(map_symbols.GOALS):
        at = grid.rect(cell).centre
        canvas.circle(at, BADGE_RADIUS, style.VOID, style.BLOOM_GREEN, edge_width=3)
        canvas.sprite(art(GOAL_ICONS[plan.at(cell)]), at, scale=0.8)
    player = grid.rect((map_cell[0], map_cell[1] + 1)).centre
    canvas.circle(player, BADGE_RADIUS, style.BONE, style.VOID, edge_width=2)
    canvas.sprite(art("icon-you"), player, scale=0.9)


def _draw_legend(canvas: Canvas, plan: FloorPlan) -> None:
    exit_name = (
        _("Escape pod") if plan.exit == map_symbols.ESCAPE_POD else _("Elevator")
    )
    entries = (
        ("icon-you", _("You")),
        ("icon-power", _("Generator")),
        (GOAL_ICONS[plan.exit], exit_name),
        ("icon-log", _("Terminal")),
    )
    for (icon, name), rect in zip(entries, LEGEND.columns(len(entries)), strict=True):
        canvas.sprite(art(icon), (rect.x + LEGEND_ICON_X, rect.centre[1]), scale=0.65)
        canvas.text(name, rect.trimmed(left=36), NAME_TEXT, LEFT)
