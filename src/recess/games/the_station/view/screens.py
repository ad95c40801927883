"""What is read: a wall map, a terminal, and what the chief says."""

from itertools import groupby

from recess.core.geometry import Rect
from recess.core.grid import Cell, beside
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel
from recess.games.the_station.view.style import art
from recess.i18n import _
from recess.stage.canvas import LEFT, RIGHT, Canvas

MAP, LOG, SPEECH = Rect(110, 88, 1060, 620), Rect(200, 130, 880, 470), Rect(150, 536, 980, 168)
LARGEST_CELL = 34
GLASS_BLUE, ROOM_BLUE, HALL_BLUE = 0x07182B, 0x123C5E, 0x2F7DB5


def how_to_go_on(by_touch: bool | None) -> str:
    return _("Space, or tap") if by_touch is None else _("Tap to go on") if by_touch else _("Space to go on")


def _draw_layout(canvas: Canvas, plan: Plan, room: Rect, you: Cell) -> None:
    (columns, rows), outline = plan.size, plan.outline
    side = min(LARGEST_CELL, room.width // columns, room.height // rows)
    left, top = room.centre[0] - side * columns // 2, room.centre[1] - side * rows // 2

    def tile(cell: Cell, count: int = 1) -> Rect:
        return Rect(left + cell[0] * side, top + cell[1] * side, side * count, side)

    def colour(cell: Cell) -> int | None:
        solid = outline[cell] in marks.WALLS + marks.GLASS
        return None if solid else ROOM_BLUE if cell in plan.rooms else HALL_BLUE

    for (_row, fill), run in groupby(outline, lambda cell: (cell[1], colour(cell))):
        if fill and (cells := list(run)):
            canvas.box(tile(cells[0], len(cells)).trimmed(bottom=-0.6), fill)
    for cell in plan.find(marks.DOORS):
        slab = tile(cell).inset(*((0, side * 0.32) if plan.faces_front(cell) else (side * 0.32, 0)))
        canvas.box(slab, style.AMBER)
        if outline[cell] in marks.LOCKED + marks.BLAST:
            canvas.sprite(art("icon-lock"), slab.centre, 0.55)
    for letter in dict.fromkeys(plan.rooms.values()):
        cells = [cell for cell, owner in plan.rooms.items() if owner == letter]
        (x, _y), (_x, y) = tile(min(cells)).centre, tile(max(cells)).centre
        middle = (x + tile(max(cells)).centre[0]) / 2, y - side * 0.4
        canvas.text(
            _(style.ROOMS[plan.room_at(letter)]),
            Rect.around(middle, 190, 24),
            style.SMALL._replace(colour=style.ICE, outline=ROOM_BLUE, outline_width=2),
        )
    for cell in plan.find(marks.TERMINALS):
        canvas.sprite(art("icon-log"), tile(cell).centre, 0.5)
    for mark, icon in ((marks.GENERATOR, "icon-power"), (marks.LIFT, "icon-lift"), (marks.POD, "icon-pod")):
        for cell in plan.find(mark):
            canvas.circle(tile(cell).centre, 23, style.VOID, style.BLOOM, 3)
            canvas.sprite(art(icon), tile(cell).centre, 0.8)
    canvas.circle(spot := tile(beside(you, [(0, 1)])[0]).centre, 23, style.BONE)
    canvas.sprite(art("icon-you"), spot, 0.9)


def _draw_map(canvas: Canvas, plan: Plan, cell: Cell, hint: str) -> None:
    panel(canvas, MAP, style.SCREEN_BLUE, GLASS_BLUE)
    with canvas.unspoken():
        _draw_layout(canvas, plan, MAP.trimmed(12, 8, 12, 50), cell)
    exit = ("icon-pod", _("Escape pod")) if plan.exit == marks.POD else ("icon-lift", _("Elevator"))
    keys = ("icon-you", _("You")), ("icon-power", _("Generator")), exit, ("icon-log", _("Terminal"))
    legend = Rect(MAP.x + 20, MAP.bottom - 52, MAP.width - 40, 48)
    for (icon, words), room in zip(keys, legend._replace(width=760).columns(4), strict=True):
        canvas.sprite(art(icon), (room.x + 16, room.centre[1]), 0.65)
        canvas.text(words, room.trimmed(left=36), style.SMALL._replace(colour=style.ICE), LEFT)
    canvas.text(hint, legend.trimmed(left=760), style.SMALL._replace(colour=style.AMBER), RIGHT)


def draw_map(canvas: Canvas, plan: Plan, cell: Cell, by_touch: bool, seen: bool) -> None:
    canvas.plate(MAP, _draw_map, plan, cell, how_to_go_on(by_touch))
    if seen:
        panel(canvas, warning := Rect.around(MAP.centre, 620, 110), style.ALARM, style.WINE)
        canvas.text(_("Something has seen you!"), warning.inset(16), style.HEADING._replace(size=44))


def _draw_log(canvas: Canvas, name: str, found: int, way_out: str) -> None:
    log, inner = LOGS[name], LOG.inset(36, 22)
    panel(canvas, LOG, style.SCREEN_BLUE, GLASS_BLUE)
    canvas.box(Rect(inner.x, inner.y + 84, inner.width, 2), style.DEEP)
    canvas.sprite(art("icon-log"), (inner.x + 28, inner.y + 38), 1.2)
    stamp = _("Received, day {day}") if log.incoming else _("Sent, day {day}")
    faint = style.SMALL._replace(colour=style.SCREEN_BLUE)
    canvas.text(stamp.format(day=log.day), Rect(inner.x + 72, inner.y + 2, 600, 28), faint, LEFT)
    canvas.text(_(log.heading), Rect(inner.x + 72, inner.y + 32, inner.width - 72, 42), style.HEADING, LEFT)
    canvas.text(
        _(log.text), inner.trimmed(top=96, bottom=40), style.WORDS._replace(size=29, colour=style.ICE), LEFT
    )
    count, hint = inner.trimmed(top=inner.height - 30).columns(2)
    canvas.text(_("Logs found: {found} of {all}").format(found=found, all=len(LOGS)), count, faint, LEFT)
    canvas.text(way_out, hint, faint, RIGHT)


def draw_log(canvas: Canvas, name: str, found: int, by_touch: bool) -> None:
    canvas.plate(LOG, _draw_log, name, found, how_to_go_on(by_touch))


def _draw_speech(canvas: Canvas, words: str, hint: str) -> None:
    panel(canvas, SPEECH, style.AMBER)
    name, way_on = Rect(SPEECH.x + 176, SPEECH.y + 10, SPEECH.width - 196, 32).columns(2)
    canvas.text(_("Chief Marlow"), name, style.LABEL._replace(colour=style.AMBER), LEFT)
    canvas.text(words, SPEECH.trimmed(176, 44, 20, 12), style.WORDS._replace(size=28), LEFT)
    canvas.text(hint, way_on, style.SMALL, RIGHT)


def draw_speech(canvas: Canvas, words: str, face: str, by_touch: bool | None) -> None:
    canvas.plate(SPEECH, _draw_speech, words, how_to_go_on(by_touch))
    canvas.sprite(art(f"chief-face-{face}"), (SPEECH.x + 88, SPEECH.centre[1]))
