"""The sprites of each tile. What varies is chosen by the tile's place, so it is the same on every visit."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from recess.core.grid import Cell, cell_of, roll
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.plan import Plan, Room
from recess.games.the_station.layout import TILE_HEIGHT, TILE_WIDTH, middle_of
from recess.games.the_station.rules.doors import Door
from recess.games.the_station.view.style import art
from recess.stage.canvas import Upright
from recess.stage.ops import Piece

DECAL_PERCENT, LAMP_EVERY, DOOR_FRAMES = 13, 5, 4
HALLWAYS = {2: "science", 1: "engine"}
WALL_DEPTH = TILE_HEIGHT * 0.45


class DoorLook(NamedTuple):
    frame: int
    """From 0, which is shut."""
    hurt: int
    """From 0 to 3, and 4 when it is broken."""
    locked: bool

    @staticmethod
    def of(door: Door, openness: float, powered: bool) -> "DoorLook":
        hurt = 4 if door.broken else -(-3 * door.damage // door.strength)
        return DoorLook(
            round(openness * (DOOR_FRAMES - 1)), hurt, door.locked or (door.blast and not powered)
        )


def _variant(cell: Cell, count: int, percent: int) -> int:
    """Mostly 0, which is plain. The others are bold, so two never touch."""
    return 1 + roll(cell, 3, count) if (cell[0] + cell[1]) % 2 and roll(cell, 1, 100) < percent else 0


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


@lru_cache(maxsize=1024)
def ground(plan: Plan, cell: Cell, powered: bool) -> tuple[list[Piece], list[Piece]]:
    """The tile, and what lies on it and may reach beyond it."""
    (column, row), (x, y), mark, room = cell, middle_of(cell), plan.at(cell), plan.room_at(cell)
    if mark in marks.WALLS:
        return [], []
    if mark in marks.DOORS:
        return [(art(f"floor-door-{'front' if plan.faces_front(cell) else 'side'}"), x, y, False)], []
    variant = _variant(cell, 3 if room is Room.HALL else 1, percent=34 * (mark != marks.GLASS))
    names = [f"floor-{_finish(plan, room)}-{variant}"]
    if not (variant or mark in marks.SOLID) and roll(cell, plan.number, 100) < DECAL_PERCENT:
        names.append(f"decal-{roll(cell, 2, 10)}")
    names += [
        f"shade-{side}"
        for side, dx, dy in (("n", 0, -1), ("w", -1, 0), ("e", 1, 0))
        if _is_wall(plan, column + dx, row + dy)
    ]
    pools = [art("pool-warm" if powered else "pool-red")] * _has_lamp(plan, column, row - 1)
    return [(art(name), x, y, False) for name in names], [(name, x, y + 14, False) for name in pools]


@lru_cache(maxsize=1024)
def _wall(plan: Plan, cell: Cell, faces: tuple[bool, ...], powered: bool) -> list[Upright]:
    """`faces` says whether the one to its left, itself and the one to its right show theirs."""
    (column, row), (x, y), mark, faced = cell, middle_of(cell), plan.at(cell), faces[1]
    if faced:
        room, lamp = plan.room_at((column, row + 1)), _has_lamp(plan, column, row)
        bare = lamp or mark != marks.WALL or plan.at((column, row + 1)) in marks.DOORS + marks.GLASS
        variant = 0 if bare else _variant(cell, 4 if room is Room.HALL else 2, percent=85)
        names = [f"wall-{_finish(plan, room)}-{variant}"]
        if plan.at((column, row + 1)) == marks.START:  # The elevator that the player came down in.
            names, lamp = ["lift-off"], False
        names += ["lamp-warm" if powered else "lamp-red"] * lamp + ["wall-map"] * (mark == marks.WALL_MAP)
    else:
        names = [f"top-{roll(cell, 4, 3)}"]
    names += ["rim-n"] * (not _is_wall(plan, column, row - 1))
    for side, dx in (("w", -1), ("e", 1)):
        if not _is_wall(plan, column + dx, row) or (faces[1 + dx] and not faced):
            names.append(f"rim-{side}{'-end' * faced}")
    return [(y + WALL_DEPTH, (art(name), x, y, False)) for name in names]


def uprights(plan: Plan, cell: Cell, known: Container[Cell], powered: bool) -> list[Upright]:
    """What stands still on a tile. A wall shows its face only once the ground below it is known."""
    mark = plan.at(cell)
    if mark in marks.WALLS:
        below = [(cell[0] + dx, cell[1] + 1) for dx in (-1, 0, 1)]
        return _wall(
            plan, cell, tuple([each in known and not _is_wall(plan, *each) for each in below]), powered
        )
    if mark not in marks.FURNITURE:
        return []
    (x, y), name = middle_of(cell), art(f"{plan.room_at(cell).name.lower()}-{mark}")
    return [(y, (name, x, y, mark in "cd" and roll(cell, 5, 2) == 0))]


def machine(cell: Cell, name: str) -> Upright:
    x, y = middle_of(cell)
    return y + (WALL_DEPTH + 1 if name.startswith("lift") else 0), (art(name), x, y, False)


def resting_machine(mark: str, powered: bool) -> str | None:
    if mark in marks.TERMINALS:
        return "terminal-read" if powered else "terminal-off"
    state = "0" if powered else "off"
    return {
        marks.GENERATOR: f"generator-{state}",
        marks.LIFT: f"lift-{state}",
        marks.POD: "pod-0",
        marks.GLASS: "glass",
    }.get(mark)


def door_pieces(
    door: Door, look: DoorLook, console: str, known: Container[Cell], rattle: float = 0
) -> list[Upright]:
    """With the console of each side that is known."""
    (x, y), kind = (
        middle_of(door.cell),
        "blast" if door.blast else f"door-{'front' if door.front else 'side'}",
    )
    names = [f"{kind}-{'broken' if look.hurt == 4 else look.frame}"]
    if not look.frame:
        names += [f"{kind}-hurt-{look.hurt}"] * (0 < look.hurt < 4)
        names += [f"{kind}-{'dead' if door.blast else 'lock'}"] * look.locked
    depth = y + (WALL_DEPTH if door.front and not look.frame else -8 if door.front else -TILE_HEIGHT / 2)
    posts = ((0.64, -0.62), (0.64, 0.54)) if door.front else ((-0.66, -0.48), (0.66, -0.48))
    consoles = [
        (x + dx * TILE_WIDTH, y + dy * TILE_HEIGHT)
        for dx, dy in posts
        if not door.blast and cell_of((door.at[0] + dx * (not door.front), door.at[1] + dy)) in known
    ]
    return [
        *((depth, (art(name), x + rattle, y, False)) for name in names),
        *((at[1], (art(f"console-{console}"), *at, False)) for at in consoles),
    ]
