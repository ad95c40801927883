"""What is written over the scene: codes, what Space would do, damage, and what zombies are about."""

import math
from collections.abc import Callable
from functools import partial

from recess.core.geometry import Point, Rect, clamp
from recess.core.grid import Cell, centre, distance
from recess.games.the_station import layout
from recess.games.the_station.content import plan as marks
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.rules.floor import Entry, Floor
from recess.games.the_station.rules.sight import SIGHT_TILES
from recess.games.the_station.rules.zombies import CRAWLER, Mood
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel
from recess.games.the_station.view.style import art
from recess.i18n import _
from recess.stage.canvas import Canvas
from recess.stage.ops import SCREEN

Placer = Callable[[Point], Point]
OVER_A_DOOR, DAMAGE_STEPS = 165, 15
HIGHEST, LOWEST = 104, 692
ENTRY_BY_KEYS, ENTRY_BY_TOUCH = Rect(430, 578, 420, 134), Rect(layout.PAD.x, 150, layout.PAD.width, 134)
MOODS = {Mood.ROARING: "icon-alert", Mood.BLINDED: "icon-dazzle"}


def offer(floor: Floor, cell: Cell) -> str:
    mark, door = floor.plan.at(cell), floor.deck.doors.get(cell)
    if door and not door.blast:
        return _("Unlock") if door.locked else _("Open") if door.shut else _("Shut")
    if mark in (marks.WALL_MAP, marks.GENERATOR):
        return _("Read the map") if mark == marks.WALL_MAP else _("Start")
    if not floor.powered:
        return _("No power")
    return {marks.BLAST: _("Open"), marks.LIFT: _("Go down"), marks.POD: _("Escape")}.get(mark) or _("Read")


def draw_code(canvas: Canvas, code: str, locked: bool) -> None:
    rect = code_rect(code)
    panel(canvas, rect, style.ALARM if locked else style.AMBER)
    with canvas.unspoken():
        for symbol, room in zip(code, rect.inset(9, 3).columns(len(code)), strict=True):
            canvas.text(
                symbol, room.inset(-4, 0), style.CODE._replace(colour=style.FLUSH) if locked else style.CODE
            )


def code_rect(code: str) -> Rect:
    return Rect.around((0, 0), 18 + 28 * len(code), 44)


def _draw_offer(canvas: Canvas, rect: Rect, key: str, words: str, key_width: float) -> None:
    panel(canvas, rect, style.STEEL)
    cap = rect.inset(6)._replace(width=key_width)
    if key:
        canvas.box(cap, style.BONE, 6)
        canvas.text(key, cap.inset(4, 0), style.LABEL._replace(size=20, colour=style.VOID))
    else:
        canvas.sprite(art("icon-hand"), cap.centre, 0.65)
    canvas.text(words, rect.trimmed(key_width + 12, 4, 8, 4), style.LABEL)


def _draw_damage(canvas: Canvas, door: Door, at: Point) -> None:
    bar, left = Rect.around(at, 96, 14), -(-DAMAGE_STEPS * (door.strength - door.damage) // door.strength)
    canvas.box(bar, style.VOID)
    canvas.box(
        bar.inset(3)._replace(width=6 * left), style.AMBER if left > DAMAGE_STEPS // 3 else style.ALARM
    )


def nearest_code(floor: Floor) -> Door | None:
    near = [door for door in floor.sight.doors if door.takes_code]
    door = min(near, key=lambda each: distance(each.at, floor.hero.at), default=None)
    return door if door and distance(door.at, floor.hero.at) <= SIGHT_TILES else None


def _anchors(floor: Floor, cell: Cell, place: Placer) -> tuple[Point, Point]:
    """For its code and for the offer. Both lie over walls, where they hide nothing that moves."""
    (x, y), door = place(centre(cell)), floor.deck.doors.get(cell)
    if door and door.front:
        top = clamp(y - 70, HIGHEST, LOWEST - 48)
        return (x + 175, top), (x + 175, top + 48)
    above = x, max(HIGHEST, y - OVER_A_DOOR)
    return above, (x, min(LOWEST, y + 66)) if door else (x, max(HIGHEST, y - 130))


def draw_refuge(canvas: Canvas, floor: Floor, place: Placer, bob: float) -> None:
    """Points out the nearest open door that the player would reach first."""
    at, foes = floor.hero.at, [each.at for each in floor.pursuers()]
    doors = [
        door.at
        for door in floor.deck.doors.values()
        if door.takes_code
        and not door.shut
        and door.cell in floor.sight.explored
        and all(distance(door.at, foe) > distance(door.at, at) + 1 for foe in foes)
    ]
    if best := min(doors, key=partial(distance, at), default=None):
        (x, y), (hero_x, hero_y) = place(best), place(at)
        spot = clamp(x, 60, SCREEN.width - 60), clamp(y - 30, HIGHEST, LOWEST - 60)
        heading = 45 * round(math.degrees(math.atan2(y - hero_y, x - hero_x)) / 45)
        with canvas.moved(spot[0], spot[1] + bob):
            canvas.circle((0, 0), 36, style.MOSS, style.BLOOM, 4)
            canvas.sprite(art("icon-arrow"), scale=1.1, angle=heading)


def draw_signs(canvas: Canvas, floor: Floor, place: Placer, by_touch: bool) -> None:
    for door in floor.sight.doors:
        if door.damage and door.shut:
            x, y = place(door.at)
            _draw_damage(canvas, door, (x, y - (86 if door.front else 150)))
    for zombie in floor.zombies_in_sight():
        if icon := MOODS.get(zombie.mood):
            x, y = place(zombie.at)
            top = y - (110 if zombie.breed is CRAWLER else 195)
            canvas.sprite(art(icon), (x, top) if top > 30 else (x + 80, max(30, y - 90)))
    if floor.entry or floor.reading:
        return
    cell = floor.within_reach()
    if coded := nearest_code(floor):
        with canvas.moved(*_anchors(floor, coded.cell, place)[0]):
            canvas.plate(code_rect(coded.code), draw_code, coded.code, coded.locked)
    if cell and not any(each.door and each.door.cell == cell for each in floor.zombies):
        key, words = "" if by_touch else _("Space"), offer(floor, cell)
        key_width = canvas.text_width(key, style.LABEL) + 10 if key else 30
        rect = Rect.around((0, 0), key_width + canvas.text_width(words, style.LABEL) + 30, 42)
        with canvas.moved(*_anchors(floor, cell, place)[1]):
            canvas.plate(rect, _draw_offer, rect, key, words, key_width)


def _draw_entry(canvas: Canvas, rect: Rect, heading: str, code: str, typed: int, wrong: bool) -> None:
    panel(canvas, rect, style.ALARM if wrong else style.SCREEN_BLUE)
    canvas.text(heading, rect.trimmed(10, 6, 10, rect.height - 38), style.LABEL._replace(colour=style.ICE))
    row = Rect.around((rect.centre[0], rect.bottom - 50), min(rect.width - 20, 80 * len(code)), 78)
    for index, (symbol, room) in enumerate(zip(code, row.columns(len(code), gap=6), strict=True)):
        fill, ink = (
            (style.MOSS, style.BLOOM)
            if index < typed
            else (style.AMBER, style.VOID)
            if index == typed
            else (style.NIGHT, style.BONE)
        )
        canvas.box(room.inset(0, 8 * (index < typed)), fill, 8)
        with canvas.unspoken():
            canvas.text(
                symbol, room.inset(2, 4), style.CODE._replace(size=36 if index < typed else 58, colour=ink)
            )


def _draw_pad(canvas: Canvas) -> None:
    panel(canvas, layout.PAD.inset(-8))
    with canvas.unspoken():
        for symbol, rect in layout.PAD_KEYS.items():
            canvas.box(rect, style.SLATE, 10, style.STEEL, 2)
            canvas.text(symbol, rect.inset(4), style.CODE._replace(size=40, colour=style.BONE))
    canvas.box(layout.PAD_CANCEL, style.WINE, 10, style.ALARM, 2)
    canvas.text(_("Cancel"), layout.PAD_CANCEL.inset(8), style.HEADING)


def entry_heading(entry: Entry) -> str:
    return _("Type the code to unlock") if entry.door.locked else _("Type the code to shut it")


def draw_entry(canvas: Canvas, entry: Entry, by_touch: bool, wrong: bool, shake: float) -> None:
    rect = ENTRY_BY_TOUCH if by_touch else ENTRY_BY_KEYS
    with canvas.moved(shake):
        canvas.plate(rect, _draw_entry, rect, entry_heading(entry), entry.door.code, entry.typed, wrong)
    if by_touch:
        canvas.plate(layout.PAD.inset(-8), _draw_pad)
