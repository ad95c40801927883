"""What is written over the scene: codes, what a press would do, damage, and what zombies are about."""

import math
from collections.abc import Callable
from functools import partial

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.simulation.grid import Cell, cell_centre, distance
from recess.games.the_station.content import plan as marks
from recess.games.the_station.keys import Hands, spelled
from recess.games.the_station.rules.doors import SYMBOLS, Door
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.sight import SIGHT_TILES
from recess.games.the_station.rules.zombies import CRAWLER, Mood
from recess.games.the_station.view import style
from recess.games.the_station.view.hud import panel
from recess.games.the_station.view.style import art

Placer = Callable[[Point], Point]
OVER_A_DOOR = 165
DAMAGE_STEPS = 15
HIGHEST = 104
LOWEST = 692
SYMBOL_WIDTH = 28
BUTTON_GAP = 16
LONGEST_NAME = 170
MOODS = {Mood.ROARING: "icon-alert", Mood.BLINDED: "icon-dazzle"}


def offer(floor: Floor, cell: Cell) -> str:
    mark = floor.plan.at(cell)
    door = floor.deck.doors.get(cell)
    if door and not door.blast:
        return _("Unlock") if door.locked else _("Open") if door.shut else _("Shut")
    if mark in (marks.WALL_MAP, marks.GENERATOR):
        return _("Read the map") if mark == marks.WALL_MAP else _("Start")
    if not floor.powered:
        return _("No power")
    return {
        marks.BLAST: _("Open"),
        marks.LIFT: _("Go down"),
        marks.POD: _("Escape"),
    }.get(mark) or _("Read")


def code_rect(canvas: Canvas, symbols: tuple[str, ...]) -> Rect:
    widest = max(canvas.text_width(symbol, style.CODE) for symbol in symbols)
    gap = BUTTON_GAP if symbols[0] not in SYMBOLS else 0
    return Rect.around(
        (0, 0),
        18 + max(SYMBOL_WIDTH, min(widest, LONGEST_NAME) + gap) * len(symbols),
        44,
    )


def draw_code(canvas: Canvas, symbols: tuple[str, ...], locked: bool) -> None:
    rect = code_rect(canvas, symbols)
    ink = style.CODE._replace(colour=style.FLUSH if locked else style.AMBER)
    panel(
        canvas, rect, style.WINE if locked else style.BRONZE
    )  # A bright edge would flicker past.
    with canvas.without_narration():
        for symbol, room in zip(
            symbols, rect.inset(9, 3).columns(len(symbols)), strict=True
        ):
            if symbol not in SYMBOLS:
                canvas.box(room.inset(2), style.SLATE, FULLY_ROUND)
            canvas.text(symbol, room.inset(-4, 0), ink)


def _draw_offer(
    canvas: Canvas, rect: Rect, key: str, words: str, key_width: float
) -> None:
    panel(canvas, rect)
    cap = rect.inset(6)._replace(width=key_width)
    if key:
        canvas.box(cap, style.DEEP, 6)
        canvas.text(key, cap.inset(4, 0), style.LABEL._replace(size=20))
    else:
        canvas.sprite(art("icon-hand"), cap.centre, 0.65)
    canvas.text(words, rect.trimmed(key_width + 12, 4, 8, 4), style.LABEL)


def _draw_damage(canvas: Canvas, door: Door, at: Point) -> None:
    bar = Rect.around(at, 96, 14)
    left = math.ceil(DAMAGE_STEPS * (1 - door.damage / door.strength))
    canvas.box(bar, style.VOID)
    canvas.box(
        bar.inset(3)._replace(width=6 * left),
        style.AMBER if left > DAMAGE_STEPS // 3 else style.ALARM,
    )


def nearest_code(floor: Floor) -> Door | None:
    near = [door for door in floor.sight.doors if door.takes_code]
    door = min(near, key=lambda each: distance(each.at, floor.hero.at), default=None)
    return door if door and distance(door.at, floor.hero.at) <= SIGHT_TILES else None


def _anchors(floor: Floor, cell: Cell, place: Placer) -> tuple[Point, Point]:
    """For its code and for the offer. Both lie over walls, where they hide nothing that moves."""
    (x, y) = place(cell_centre(cell))
    door = floor.deck.doors.get(cell)
    if door and door.front:
        top = clamp(y - 70, HIGHEST, LOWEST - 48)
        return (x + 175, top), (
            x - 175,
            top,
        )  # One above the other, they would flicker past.
    above = x, max(HIGHEST, y - OVER_A_DOOR)
    return above, (x, min(LOWEST, y + 66)) if door else (x, max(HIGHEST, y - 130))


def draw_refuge(canvas: Canvas, floor: Floor, place: Placer, bob: float) -> None:
    """Points out the nearest open door that the player would reach first."""
    at = floor.hero.at
    foes = [each.at for each in floor.pursuers()]
    doors = [
        door.at
        for door in floor.deck.doors.values()
        if door.takes_code
        and not door.shut
        and door.cell in floor.sight.explored
        and all(distance(door.at, foe) > distance(door.at, at) + 1 for foe in foes)
    ]
    if best := min(doors, key=partial(distance, at), default=None):
        (x, y) = place(best)
        (hero_x, hero_y) = place(at)
        spot = clamp(x, 60, SCREEN.width - 60), clamp(y - 30, HIGHEST, LOWEST - 60)
        heading = 45 * round(math.degrees(math.atan2(y - hero_y, x - hero_x)) / 45)
        with canvas.moved(spot[0], spot[1] + bob):
            canvas.circle((0, 0), 36, style.MOSS, style.FERN, 4)
            canvas.sprite(art("icon-arrow"), scale=1.1, angle=heading)


def _draw_prompts(canvas: Canvas, floor: Floor, place: Placer, hands: Hands) -> None:
    cell = floor.within_reach()
    if coded := nearest_code(floor):
        with canvas.moved(*_anchors(floor, coded.cell, place)[0]):
            symbols = spelled(coded.code, hands)
            canvas.cached_image(
                code_rect(canvas, symbols), draw_code, symbols, coded.locked
            )
    if cell and not any(each.door and each.door.cell == cell for each in floor.zombies):
        key = "" if hands is Hands.TOUCH else "[[act]]"
        words = offer(floor, cell)
        key_width = max(30, canvas.text_width(key, style.LABEL) + 10)
        rect = Rect.around(
            (0, 0), key_width + canvas.text_width(words, style.LABEL) + 30, 42
        )
        with canvas.moved(*_anchors(floor, cell, place)[1]):
            canvas.cached_image(rect, _draw_offer, rect, key, words, key_width)


def draw_signs(canvas: Canvas, floor: Floor, place: Placer, hands: Hands) -> None:
    for door in floor.sight.doors:
        if door.damage and door.shut:
            x, y = place(door.at)
            _draw_damage(canvas, door, (x, y - (86 if door.front else 150)))
    if not (floor.entry or floor.reading):
        _draw_prompts(canvas, floor, place, hands)
    for zombie in floor.zombies_in_sight():
        if icon := MOODS.get(zombie.mood):
            x, y = place(zombie.at)
            top = y - (110 if zombie.breed is CRAWLER else 195)
            canvas.sprite(
                art(icon), (x, top) if top > 30 else (x + 80, max(30, y - 90))
            )
