"""Labels over things in the world: codes, prompts, door damage and zombies' alerts."""

import math
from collections.abc import Callable
from functools import partial

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.engine.simulation.grid import Cell, cell_centre, distance
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.enemies import CRAWLER
from recess.games.the_station.controls import Device, code_labels
from recess.games.the_station.rules.doors import CODE_SYMBOLS, Door
from recess.games.the_station.rules.enemies import ZombieState
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.sight import SIGHT_TILES
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

ToScreen = Callable[[Point], Point]
"""Converts a position in tiles to the screen's pixels."""

# Labels stay on the screen, and below the top bar.
MIN_LABEL_Y = 104
MAX_LABEL_Y = 692
# Codes and prompts lie over walls, where they hide nothing that moves. At a door that
# faces front they go on either side, since one above the other would flicker past.
FRONT_DOOR_LABEL_SPREAD = 175
FRONT_DOOR_LABEL_RISE = 70
MAX_FRONT_DOOR_LABEL_Y = MAX_LABEL_Y - 48
SIDE_DOOR_CODE_RISE = 165
SIDE_DOOR_PROMPT_DROP = 66
FIXTURE_PROMPT_RISE = 130

CODE_HEIGHT = 44
CODE_PADDING = 9
MIN_SYMBOL_WIDTH = 28
MAX_BUTTON_NAME_WIDTH = 170
BUTTON_GAP = 16
LOCKED_CODE_TEXT = style.CODE._replace(colour=style.SALMON)

PROMPT_HEIGHT = 42
PROMPT_PADDING = 30
MIN_KEY_WIDTH = 30
KEY_PADDING = 10
KEY_MARGIN = 6
KEY_TEXT = style.LABEL._replace(size=20)

STRENGTH_BAR_SIZE = (96, 14)
STRENGTH_BAR_EDGE = 3
STRENGTH_STEPS = 15
LOW_STRENGTH_STEPS = 5
STRENGTH_STEP_WIDTH = 6
FRONT_DOOR_BAR_RISE = 86
SIDE_DOOR_BAR_RISE = 150

STATE_ICONS = {ZombieState.ROARING: "icon-alert", ZombieState.BLINDED: "icon-dazzle"}
ICON_RISE = 195
CRAWLER_ICON_RISE = 110
MIN_ICON_Y = 30
ICON_BESIDE_HEAD = (80, -90)
"""Where the icon goes when there is no space for it above."""

ARROW_RADIUS = 36
ARROW_RISE = 30
ARROW_MARGIN = 60
ARROW_STEP_DEGREES = 45


def action_label(floor: Floor, cell: Cell) -> str:
    """Say what the act button would do to the thing in a cell."""
    door = floor.tile_map.doors.get(cell)
    if door and not door.is_blast_door:
        if door.is_locked:
            return _("Unlock")
        return _("Open") if door.is_shut else _("Shut")
    match floor.plan.at(cell):
        case map_symbols.WALL_MAP:
            return _("Read the map")
        case map_symbols.GENERATOR:
            return _("Start")
        case _ if not floor.is_powered:
            return _("No power")
        case map_symbols.BLAST_DOOR:
            return _("Open")
        case map_symbols.ELEVATOR:
            return _("Go down")
        case map_symbols.ESCAPE_POD:
            return _("Escape")
        case _:
            return _("Read")


def draw_labels(
    canvas: Canvas, floor: Floor, to_screen: ToScreen, device: Device
) -> None:
    for door in floor.sight.visible_doors:
        if door.damage and door.is_shut:
            _draw_strength_bar(canvas, door, to_screen(door.at))
    if not (floor.code_entry or floor.reading):
        _draw_nearest_code(canvas, floor, to_screen, device)
        _draw_action_prompt(canvas, floor, to_screen, device)
    _draw_zombie_icons(canvas, floor, to_screen)


def draw_code(canvas: Canvas, labels: tuple[str, ...], is_locked: bool) -> None:
    """Draw a door's code around the origin."""
    rect = _code_rect(canvas, labels)
    text_style = LOCKED_CODE_TEXT if is_locked else style.CODE
    # The edge is dark, because a bright one would flicker as it scrolled past.
    style.draw_panel(canvas, rect, style.WINE if is_locked else style.BRONZE)
    slots = rect.inset(CODE_PADDING, dy=3).columns(len(labels))
    with canvas.without_narration():
        for label, slot in zip(labels, slots, strict=True):
            if label not in CODE_SYMBOLS:
                canvas.box(slot.inset(2), style.SLATE, FULLY_ROUND)
            canvas.text(label, slot.inset(dx=-4, dy=0), text_style)


def draw_escape_arrow(
    canvas: Canvas, floor: Floor, to_screen: ToScreen, bob: float
) -> None:
    """Point out the nearest open door that the player would reach first."""
    door_at = _nearest_escape(floor)
    if not door_at:
        return
    door_x, door_y = to_screen(door_at)
    player_x, player_y = to_screen(floor.player.at)
    degrees = math.degrees(math.atan2(door_y - player_y, door_x - player_x))
    angle = ARROW_STEP_DEGREES * round(degrees / ARROW_STEP_DEGREES)
    x = clamp(door_x, ARROW_MARGIN, SCREEN.width - ARROW_MARGIN)
    y = clamp(door_y - ARROW_RISE, MIN_LABEL_Y, MAX_LABEL_Y - ARROW_MARGIN)
    with canvas.moved(x, y + bob):
        canvas.circle((0, 0), ARROW_RADIUS, style.MOSS, style.FERN, edge_width=4)
        canvas.sprite(art("icon-arrow"), scale=1.1, angle=angle)


def _nearest_escape(floor: Floor) -> Point | None:
    from_player = partial(distance, floor.player.at)
    pursuers = [zombie.at for zombie in floor.pursuers()]
    doors = [
        door.at
        for door in floor.tile_map.doors.values()
        if door.takes_code
        and not door.is_shut
        and door.cell in floor.sight.explored
        and all(distance(door.at, at) > from_player(door.at) + 1 for at in pursuers)
    ]
    return min(doors, key=from_player, default=None)


def _draw_strength_bar(canvas: Canvas, door: Door, at: Point) -> None:
    rise = FRONT_DOOR_BAR_RISE if door.faces_front else SIDE_DOOR_BAR_RISE
    bar = Rect.around((at[0], at[1] - rise), *STRENGTH_BAR_SIZE)
    steps_left = math.ceil(STRENGTH_STEPS * (1 - door.damage / door.strength))
    fill = bar.inset(STRENGTH_BAR_EDGE)._replace(width=STRENGTH_STEP_WIDTH * steps_left)
    colour = style.AMBER if steps_left > LOW_STRENGTH_STEPS else style.ALARM_RED
    canvas.box(bar, style.VOID)
    canvas.box(fill, colour)


def _code_rect(canvas: Canvas, labels: tuple[str, ...]) -> Rect:
    widest = max(canvas.text_width(label, style.CODE) for label in labels)
    gap = 0 if labels[0] in CODE_SYMBOLS else BUTTON_GAP
    slot_width = max(MIN_SYMBOL_WIDTH, min(widest, MAX_BUTTON_NAME_WIDTH) + gap)
    return Rect.around((0, 0), 2 * CODE_PADDING + slot_width * len(labels), CODE_HEIGHT)


def _front_door_label_y(door_y: float) -> float:
    return clamp(door_y - FRONT_DOOR_LABEL_RISE, MIN_LABEL_Y, MAX_FRONT_DOOR_LABEL_Y)


def _code_position(door: Door, to_screen: ToScreen) -> Point:
    x, y = to_screen(door.at)
    if door.faces_front:
        return x + FRONT_DOOR_LABEL_SPREAD, _front_door_label_y(y)
    return x, max(MIN_LABEL_Y, y - SIDE_DOOR_CODE_RISE)


def _prompt_position(floor: Floor, cell: Cell, to_screen: ToScreen) -> Point:
    x, y = to_screen(cell_centre(cell))
    door = floor.tile_map.doors.get(cell)
    if not door:
        return x, max(MIN_LABEL_Y, y - FIXTURE_PROMPT_RISE)
    if door.faces_front:
        return x - FRONT_DOOR_LABEL_SPREAD, _front_door_label_y(y)
    return x, min(MAX_LABEL_Y, y + SIDE_DOOR_PROMPT_DROP)


def _draw_nearest_code(
    canvas: Canvas, floor: Floor, to_screen: ToScreen, device: Device
) -> None:
    player_at = floor.player.at
    doors = [door for door in floor.sight.visible_doors if door.takes_code]
    door = min(doors, key=lambda each: distance(each.at, player_at), default=None)
    if door and distance(door.at, player_at) <= SIGHT_TILES:
        labels = code_labels(door.code, device)
        with canvas.moved(*_code_position(door, to_screen)):
            rect = _code_rect(canvas, labels)
            canvas.cached_image(rect, draw_code, labels, door.is_locked)


def _draw_action_prompt(
    canvas: Canvas, floor: Floor, to_screen: ToScreen, device: Device
) -> None:
    cell = floor.usable_cell()
    if not cell or _is_being_clawed(floor, cell):
        return
    key = "" if device is Device.TOUCH else "[[act]]"
    label = action_label(floor, cell)
    key_width = max(MIN_KEY_WIDTH, canvas.text_width(key, style.LABEL) + KEY_PADDING)
    width = key_width + canvas.text_width(label, style.LABEL) + PROMPT_PADDING
    rect = Rect.around((0, 0), width, PROMPT_HEIGHT)
    with canvas.moved(*_prompt_position(floor, cell, to_screen)):
        canvas.cached_image(rect, _draw_prompt, rect, key, label, key_width)


def _is_being_clawed(floor: Floor, cell: Cell) -> bool:
    return any(zombie.door and zombie.door.cell == cell for zombie in floor.zombies)


def _draw_prompt(
    canvas: Canvas, rect: Rect, key: str, label: str, key_width: float
) -> None:
    style.draw_panel(canvas, rect)
    keycap = rect.inset(KEY_MARGIN)._replace(width=key_width)
    if key:
        canvas.box(keycap, style.DEEP_BLUE, radius=6)
        canvas.text(key, keycap.inset(dx=4, dy=0), KEY_TEXT)
    else:
        canvas.sprite(art("icon-hand"), keycap.centre, scale=0.65)
    label_rect = rect.trimmed(key_width + 2 * KEY_MARGIN, top=4, right=8, bottom=4)
    canvas.text(label, label_rect, style.LABEL)


def _draw_zombie_icons(canvas: Canvas, floor: Floor, to_screen: ToScreen) -> None:
    for zombie in floor.zombies_in_sight():
        if icon := STATE_ICONS.get(zombie.state):
            x, y = to_screen(zombie.at)
            rise = CRAWLER_ICON_RISE if zombie.kind is CRAWLER else ICON_RISE
            if y - rise > MIN_ICON_Y:
                at = x, y - rise
            else:
                at = x + ICON_BESIDE_HEAD[0], max(MIN_ICON_Y, y + ICON_BESIDE_HEAD[1])
            canvas.sprite(art(icon), at)
