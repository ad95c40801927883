"""The sprites of each tile. What varies is chosen by the tile's place, so it is the same on every visit."""

import math
from collections.abc import Container
from functools import lru_cache

from recess.engine.graphics.canvas import DepthSortedSprite
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.grid import Cell, tile_hash
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan, Room
from recess.games.the_station.layout import TILE_HEIGHT, middle_of
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.view.style import art

DECAL_PERCENT = 13
LAMP_EVERY = 5
DOOR_FRAMES = 4
HALLWAYS = {2: "science", 1: "engine"}
WALL_DEPTH = TILE_HEIGHT * 0.45
DAMAGE_LEVELS = 3
_FRONT_POSTS = {(0, -1): (72, -60), (0, 1): (72, 52)}
_SIDE_POSTS = {(-1, 0): (-74, -46), (1, 0): (74, -46)}
"""For each side of a door, where its console stands."""
_SHADED_SIDES = (("n", 0, -1), ("w", -1, 0), ("e", 1, 0))


def _variant(cell: Cell, count: int, percent: int) -> int:
    """Mostly 0, which is plain. The others are bold, so two never touch."""
    return (
        1 + tile_hash(cell, 3, count)
        if (cell[0] + cell[1]) % 2 and tile_hash(cell, 1, 100) < percent
        else 0
    )


def _pieces(cell: Cell, names: list[str]) -> list[BatchItem]:
    x, y = middle_of(cell)
    return [(art(name), x, y, False) for name in names]


def _finish(plan: Plan, room: Room) -> str:
    return HALLWAYS.get(plan.number, "hall") if room is Room.HALL else room.name.lower()


def _is_wall(plan: Plan, x: int, y: int) -> bool:
    return plan.at((x, y)) in marks.WALLS


def _has_lamp(plan: Plan, x: int, y: int) -> bool:
    return (
        x % LAMP_EVERY == y % LAMP_EVERY
        and plan.at((x, y)) == marks.WALL
        and plan.at((x, y + 1)) not in marks.SOLID + marks.DOORS
    )


def shows_face(plan: Plan, x: int, y: int) -> bool:
    return _is_wall(plan, x, y) and not _is_wall(plan, x, y + 1)


def ground(plan: Plan, cell: Cell) -> list[BatchItem]:
    (column, row) = cell
    mark = plan.at(cell)
    room = plan.room_at(cell)
    if mark in marks.WALLS:
        return []
    if mark in marks.DOORS:
        return _pieces(
            cell, [f"floor-door-{'front' if plan.faces_front(cell) else 'side'}"]
        )
    variant = (
        0
        if mark == marks.GLASS
        else _variant(cell, 3 if room is Room.HALL else 1, percent=34)
    )
    names = [f"floor-{_finish(plan, room)}-{variant}"]
    if (
        not (variant or mark in marks.SOLID)
        and tile_hash(cell, plan.number, 100) < DECAL_PERCENT
    ):
        names.append(f"decal-{tile_hash(cell, 2, 10)}")
    names += [
        f"shade-{side}"
        for side, dx, dy in _SHADED_SIDES
        if _is_wall(plan, column + dx, row + dy)
    ]
    return _pieces(cell, names)


def lamplight(plan: Plan, cell: Cell, powered: bool) -> list[BatchItem]:
    """The pool on a tile below a lamp, which reaches the tiles beside it."""
    if not _has_lamp(plan, cell[0], cell[1] - 1):
        return []
    x, y = middle_of(cell)
    return [(art("pool-warm" if powered else "pool-red"), x, y + 14, False)]


def _face(plan: Plan, cell: Cell, powered: bool) -> list[str]:
    below = cell[0], cell[1] + 1
    if plan.at(below) == marks.START:  # The elevator that the player came down in.
        return ["lift-off"]
    room = plan.room_at(below)
    mark = plan.at(cell)
    wall = f"wall-{_finish(plan, room)}"
    if _has_lamp(plan, *cell):
        return [f"{wall}-0", "lamp-warm" if powered else "lamp-red"]
    if mark == marks.WALL_MAP:
        return [f"{wall}-0", "wall-map"]
    if mark == marks.LIFT or plan.at(below) in marks.DOORS + marks.GLASS:
        return [f"{wall}-0"]
    return [f"{wall}-{_variant(cell, 4 if room is Room.HALL else 2, percent=85)}"]


def _rims(plan: Plan, cell: Cell, short: bool) -> list[str]:
    (column, row) = cell
    faced = shows_face(plan, *cell)
    names = [] if _is_wall(plan, column, row - 1) else ["rim-n"]
    for side, dx in (("w", -1), ("e", 1)):
        if not _is_wall(plan, column + dx, row) or (
            shows_face(plan, column + dx, row) and not faced
        ):
            names.append(f"rim-{side}-end" if short else f"rim-{side}")
    return names


def wall(plan: Plan, cell: Cell, powered: bool) -> list[BatchItem]:
    if not _is_wall(plan, *cell):
        return []
    faced = shows_face(plan, *cell)
    body = _face(plan, cell, powered) if faced else [f"top-{tile_hash(cell, 4, 3)}"]
    return _pieces(cell, body + _rims(plan, cell, short=faced))


@lru_cache(maxsize=64)
def lip(plan: Plan, cell: Cell) -> list[DepthSortedSprite]:
    """The top of a wall again, to hide the feet of whatever stands just behind it."""
    if not _is_wall(plan, *cell) or _is_wall(plan, cell[0], cell[1] - 1):
        return []
    names = [
        "lip-face" if shows_face(plan, *cell) else "lip-top",
        *_rims(plan, cell, short=True),
    ]
    return [(piece[2] + WALL_DEPTH, piece) for piece in _pieces(cell, names)]


def is_backed(plan: Plan, cell: Cell) -> bool:
    """Nobody can stand behind it."""
    return plan.at((cell[0], cell[1] - 1)) in marks.WALLS


def furniture(plan: Plan, cell: Cell) -> list[DepthSortedSprite]:
    if (mark := plan.at(cell)) not in marks.FURNITURE:
        return []
    (x, y) = middle_of(cell)
    name = art(f"{plan.room_at(cell).name.lower()}-{mark}")
    return [(y, (name, x, y, mark in "cd" and tile_hash(cell, 5, 2) == 0))]


def machine(cell: Cell, name: str) -> DepthSortedSprite:
    x, y = middle_of(cell)
    return y + (WALL_DEPTH + 1 if name.startswith("lift") else 0), (
        art(name),
        x,
        y,
        False,
    )


def _leaves(door: Door, frame: int, powered: bool) -> list[str]:
    kind = "blast" if door.blast else f"door-{'front' if door.front else 'side'}"
    if door.broken:
        return [f"{kind}-broken"]
    names = [f"{kind}-{frame}"]
    if frame == 0 and door.damage:
        names.append(
            f"{kind}-hurt-{math.ceil(DAMAGE_LEVELS * door.damage / door.strength)}"
        )
    if frame == 0 and door.locked:
        names.append(f"{kind}-lock")
    if door.blast and not powered:
        names.append("blast-dead")
    return names


def door_leaves(
    door: Door, openness: float, powered: bool, rattle: float
) -> list[DepthSortedSprite]:
    (x, y) = middle_of(door.cell)
    frame = round(openness * (DOOR_FRAMES - 1))
    depth = y + ((-8 if frame else WALL_DEPTH) if door.front else -TILE_HEIGHT / 2)
    return [
        (depth, (art(name), x + rattle, y, False))
        for name in _leaves(door, frame, powered)
    ]


def consoles(door: Door, state: str, known: Container[Cell]) -> list[DepthSortedSprite]:
    """The one on each side that is known."""
    (x, y) = middle_of(door.cell)
    (column, row) = door.cell
    name = art(f"console-{state}")
    return [
        (y + down, (name, x + across, y + down, False))
        for (dx, dy), (across, down) in (
            _FRONT_POSTS if door.front else _SIDE_POSTS
        ).items()
        if (column + dx, row + dy) in known and not door.blast
    ]
