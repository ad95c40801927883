"""Square tiles: lines of sight across them, and ways through them. Lengths are in tiles."""

import math
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from recess.engine.simulation.geometry import Point

Cell = tuple[int, int]
Steps = Callable[[Cell], Iterable[tuple[Cell, int]]]
"""The cells that can be reached from one, each with its cost."""

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
STRAIGHT = 10
DIAGONAL = 14


def cell_of(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def cell_centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def distance(start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    return math.sqrt(across * across + down * down)


def tile_hash(cell: Cell, salt: int, sides: int) -> int:
    """A die that always falls the same way on one tile, for varying scenery."""
    bits = (cell[0] * 374761393 + cell[1] * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    return ((bits ^ bits >> 13) * 1274126177 >> 16 & 0xFFFF) % sides


def neighbours(cell: Cell, offsets: Iterable[Cell] = SIDES) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in offsets]


def walkable_steps(
    cell: Cell, is_free: Callable[[Cell], bool]
) -> list[tuple[Cell, int]]:
    """In eight directions, but never across a corner."""
    x, y = cell
    return [(each, STRAIGHT) for each in neighbours(cell) if is_free(each)] + [
        (each, DIAGONAL)
        for each in neighbours(cell, CORNERS)
        if is_free(each) and is_free((each[0], y)) and is_free((x, each[1]))
    ]


def dijkstra(start: Cell, steps: Steps) -> Iterator[tuple[Cell, int, Cell]]:
    """Each cell that can be reached, nearest first, with its cost and the cell before it."""
    best = {start: 0}
    waiting = [(0, start, start)]
    while waiting:
        cost, cell, before = heappop(waiting)
        if cost == best[cell]:
            yield cell, cost, before
            for following, price in steps(cell):
                if following not in best or cost + price < best[following]:
                    best[following] = cost + price
                    heappush(waiting, (cost + price, following, cell))


def trace_path(before: dict[Cell, Cell], goal: Cell) -> list[Cell]:
    """The way to a cell that `dijkstra` has given, without its start."""
    way = []
    while before[goal] != goal:
        way.append(goal)
        goal = before[goal]
    return way[::-1]


def find_path(start: Cell, goal: Cell, steps: Steps) -> list[Cell] | None:
    before = {}
    for cell, _cost, previous in dijkstra(start, steps):
        before[cell] = previous
        if cell == goal:
            return trace_path(before, goal)
    return None


def has_line_of_sight(start: Point, end: Point, blocks: Callable[[Cell], bool]) -> bool:
    """Whether no cell between two points blocks the line. At an exact corner, one open side is enough."""
    (x, y) = cell_of(start)
    (last_x, last_y) = cell_of(end)
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    dx, dy = 1 if last_x > x else -1, 1 if last_y > y else -1
    while True:
        # Of the next upright and level borders, the line crosses first the one with the smaller product.
        upright = math.inf if x == last_x else abs(x + (dx > 0) - start[0]) * down
        level = math.inf if y == last_y else abs(y + (dy > 0) - start[1]) * across
        if upright == level != math.inf and blocks((x + dx, y)) and blocks((x, y + dy)):
            return False
        x = x + dx * (level >= upright != math.inf)
        y = y + dy * (upright >= level != math.inf)
        if x == last_x and y == last_y:
            return True
        if blocks((x, y)):
            return False
