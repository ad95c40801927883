"""Chooses the sprites of each tile.

Whatever varies is chosen by a hash of the tile's place, so it is the same every visit.
"""

import math
from collections.abc import Container
from functools import lru_cache

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.grid import Cell, tile_hash
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.content.map_symbols import Room
from recess.games.the_station.layout import TILE_HEIGHT, centre_in_pixels
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.view.style import art

HALLWAY_THEMES = {2: "science", 1: "engine"}
"""How hallways look, by floor number. Other floors have the plain "hall"."""
HALL_GROUND_VARIANTS = 3
ROOM_GROUND_VARIANTS = 1
HALL_WALL_VARIANTS = 4
ROOM_WALL_VARIANTS = 2
WALL_TOP_VARIANTS = 3
DECAL_VARIANTS = 10
DECAL_PERCENT = 13
PERCENT = 100
MIRRORED_FURNITURE = "cd"

# Each choice hashes with a salt of its own, so that it is independent of the others.
IS_VARIANT_SALT = 1
DECAL_SALT = 2
VARIANT_SALT = 3
WALL_TOP_SALT = 4
MIRROR_SALT = 5

LAMP_SPACING_TILES = 5
LAMPLIGHT_OFFSET = 14
SHADED_SIDES = (("n", 0, -1), ("w", -1, 0), ("e", 1, 0))

DOOR_FRAMES = 4
DOOR_DAMAGE_LEVELS = 3
# These are added to a tile's y, to give the depth that its sprite is sorted by.
WALL_DEPTH = TILE_HEIGHT * 0.45
OPEN_DOOR_DEPTH = -8
SIDE_DOOR_DEPTH = -TILE_HEIGHT / 2
# For each side of a door, the offset in pixels of the console on that side.
FRONT_DOOR_CONSOLES = {(0, -1): (72, -60), (0, 1): (72, 52)}
SIDE_DOOR_CONSOLES = {(-1, 0): (-74, -46), (1, 0): (74, -46)}


def _variant(cell: Cell, count: int, percent: int) -> int:
    """Return 0 for the plain sprite, or a bold one's number. No two bold ones touch."""
    may_be_bold = (cell[0] + cell[1]) % 2
    if may_be_bold and tile_hash(cell, IS_VARIANT_SALT, PERCENT) < percent:
        return 1 + tile_hash(cell, VARIANT_SALT, count)
    return 0


def _placed(cell: Cell, names: list[str]) -> list[BatchItem]:
    x, y = centre_in_pixels(cell)
    return [(art(name), x, y, False) for name in names]


def _theme(plan: FloorPlan, room: Room) -> str:
    if room is Room.HALL:
        return HALLWAY_THEMES.get(plan.number, "hall")
    return room.name.lower()


def _is_wall(plan: FloorPlan, x: int, y: int) -> bool:
    return plan.at((x, y)) in map_symbols.WALLS


def _has_lamp(plan: FloorPlan, x: int, y: int) -> bool:
    return (
        x % LAMP_SPACING_TILES == y % LAMP_SPACING_TILES
        and plan.at((x, y)) == map_symbols.WALL
        and plan.at((x, y + 1)) not in map_symbols.SOLIDS + map_symbols.DOORS
    )


def shows_wall_face(plan: FloorPlan, x: int, y: int) -> bool:
    """Return whether a cell is a wall whose front can be seen, and not only its top."""
    return _is_wall(plan, x, y) and not _is_wall(plan, x, y + 1)


def has_wall_behind(plan: FloorPlan, cell: Cell) -> bool:
    """Return whether there is a wall above a cell, so that nobody stands behind it."""
    return _is_wall(plan, cell[0], cell[1] - 1)


def ground(plan: FloorPlan, cell: Cell) -> list[BatchItem]:
    """Return a tile's floor, any decal on it, and the shade of the walls beside it."""
    mark = plan.at(cell)
    if mark in map_symbols.WALLS:
        return []
    if mark in map_symbols.DOORS:
        orientation = "front" if plan.faces_front(cell) else "side"
        return _placed(cell, [f"floor-door-{orientation}"])
    room = plan.room_at(cell)
    count = HALL_GROUND_VARIANTS if room is Room.HALL else ROOM_GROUND_VARIANTS
    variant = 0 if mark == map_symbols.GLASS else _variant(cell, count, percent=34)
    names = [f"floor-{_theme(plan, room)}-{variant}"]
    is_bare = not variant and mark not in map_symbols.SOLIDS
    if is_bare and tile_hash(cell, plan.number, PERCENT) < DECAL_PERCENT:
        names.append(f"decal-{tile_hash(cell, DECAL_SALT, DECAL_VARIANTS)}")
    for side, dx, dy in SHADED_SIDES:
        if _is_wall(plan, cell[0] + dx, cell[1] + dy):
            names.append(f"shade-{side}")
    return _placed(cell, names)


def lamplight(plan: FloorPlan, cell: Cell, is_powered: bool) -> list[BatchItem]:
    """Return the pool of light on a tile below a lamp. It spills onto those beside."""
    if not _has_lamp(plan, cell[0], cell[1] - 1):
        return []
    x, y = centre_in_pixels(cell)
    name = art("pool-warm" if is_powered else "pool-red")
    return [(name, x, y + LAMPLIGHT_OFFSET, False)]


def _wall_face(plan: FloorPlan, cell: Cell, is_powered: bool) -> list[str]:
    below = cell[0], cell[1] + 1
    if plan.at(below) == map_symbols.START:
        # This is the elevator that the player came down in.
        return ["lift-off"]
    room = plan.room_at(below)
    mark = plan.at(cell)
    name = f"wall-{_theme(plan, room)}"
    if _has_lamp(plan, *cell):
        return [f"{name}-0", "lamp-warm" if is_powered else "lamp-red"]
    if mark == map_symbols.WALL_MAP:
        return [f"{name}-0", "wall-map"]
    if (
        mark == map_symbols.ELEVATOR
        or plan.at(below) in map_symbols.DOORS + map_symbols.GLASS
    ):
        return [f"{name}-0"]
    count = HALL_WALL_VARIANTS if room is Room.HALL else ROOM_WALL_VARIANTS
    return [f"{name}-{_variant(cell, count, percent=85)}"]


def _wall_rims(plan: FloorPlan, cell: Cell, is_short: bool) -> list[str]:
    """Return the edges of a wall's top, wherever it does not join another's."""
    x, y = cell
    has_face = shows_wall_face(plan, x, y)
    names = [] if _is_wall(plan, x, y - 1) else ["rim-n"]
    for side, dx in (("w", -1), ("e", 1)):
        is_beside_face = not has_face and shows_wall_face(plan, x + dx, y)
        if is_beside_face or not _is_wall(plan, x + dx, y):
            names.append(f"rim-{side}-end" if is_short else f"rim-{side}")
    return names


def wall(plan: FloorPlan, cell: Cell, is_powered: bool) -> list[BatchItem]:
    if not _is_wall(plan, *cell):
        return []
    has_face = shows_wall_face(plan, *cell)
    if has_face:
        body = _wall_face(plan, cell, is_powered)
    else:
        body = [f"top-{tile_hash(cell, WALL_TOP_SALT, WALL_TOP_VARIANTS)}"]
    return _placed(cell, body + _wall_rims(plan, cell, is_short=has_face))


@lru_cache(maxsize=64)
def wall_lip(plan: FloorPlan, cell: Cell) -> list[DepthSortedSprite]:
    """Return a wall's top again, to hide the feet of whatever stands just behind it."""
    if not _is_wall(plan, *cell) or has_wall_behind(plan, cell):
        return []
    lip = "lip-face" if shows_wall_face(plan, *cell) else "lip-top"
    names = [lip, *_wall_rims(plan, cell, is_short=True)]
    depth = centre_in_pixels(cell)[1] + WALL_DEPTH
    return [(depth, sprite) for sprite in _placed(cell, names)]


def furniture(plan: FloorPlan, cell: Cell) -> list[DepthSortedSprite]:
    mark = plan.at(cell)
    if mark not in map_symbols.FURNITURE:
        return []
    x, y = centre_in_pixels(cell)
    name = art(f"{plan.room_at(cell).name.lower()}-{mark}")
    mirror = mark in MIRRORED_FURNITURE and tile_hash(cell, MIRROR_SALT, 2) == 0
    return [(y, (name, x, y, mirror))]


def machine(cell: Cell, name: str) -> DepthSortedSprite:
    """Place a named sprite on a tile. An elevator stands just in front of its wall."""
    x, y = centre_in_pixels(cell)
    depth = WALL_DEPTH + 1 if name.startswith("lift") else 0
    return y + depth, (art(name), x, y, False)


def _door_layers(door: Door, frame: int, is_powered: bool) -> list[str]:
    kind = "door-front" if door.faces_front else "door-side"
    if door.is_blast_door:
        kind = "blast"
    if door.is_broken:
        return [f"{kind}-broken"]
    names = [f"{kind}-{frame}"]
    if frame == 0 and door.damage:
        level = math.ceil(DOOR_DAMAGE_LEVELS * door.damage / door.strength)
        names.append(f"{kind}-hurt-{level}")
    if frame == 0 and door.is_locked:
        names.append(f"{kind}-lock")
    if door.is_blast_door and not is_powered:
        names.append("blast-dead")
    return names


def door_panels(
    door: Door, openness: float, is_powered: bool, rattle: float
) -> list[DepthSortedSprite]:
    """Return a door that is open by some share, and rattled aside by some pixels."""
    x, y = centre_in_pixels(door.cell)
    frame = round(openness * (DOOR_FRAMES - 1))
    if door.faces_front:
        depth = OPEN_DOOR_DEPTH if frame else WALL_DEPTH
    else:
        depth = SIDE_DOOR_DEPTH
    return [
        (y + depth, (art(name), x + rattle, y, False))
        for name in _door_layers(door, frame, is_powered)
    ]


def consoles(door: Door, state: str, known: Container[Cell]) -> list[DepthSortedSprite]:
    """Return the console on each side of a door that the player knows."""
    if door.is_blast_door:
        return []
    x, y = centre_in_pixels(door.cell)
    column, row = door.cell
    name = art(f"console-{state}")
    offsets = FRONT_DOOR_CONSOLES if door.faces_front else SIDE_DOOR_CONSOLES
    return [
        (y + down, (name, x + across, y + down, False))
        for (dx, dy), (across, down) in offsets.items()
        if (column + dx, row + dy) in known
    ]
