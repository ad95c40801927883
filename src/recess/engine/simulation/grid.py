"""Path-finding and lines of sight on square tiles. Lengths are in tiles."""

import math
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from recess.engine.simulation.geometry import Point

Cell = tuple[int, int]
Steps = Callable[[Cell], Iterable[tuple[Cell, int]]]
"""Returns the cells that are one step from a cell, each with the step's cost."""

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
STRAIGHT_COST = 10
DIAGONAL_COST = 14


def cell_of(point: Point) -> Cell:
    return math.floor(point[0]), math.floor(point[1])


def cell_centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def distance(start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    return math.sqrt(across * across + down * down)


def tile_hash(cell: Cell, salt: int, sides: int) -> int:
    """Return a number below `sides` that looks random, but is fixed for each tile."""
    bits = (cell[0] * 374761393 + cell[1] * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    return ((bits ^ bits >> 13) * 1274126177 >> 16 & 0xFFFF) % sides


def neighbours(cell: Cell, offsets: Iterable[Cell] = SIDES) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in offsets]


def walkable_steps(
    cell: Cell, is_free: Callable[[Cell], bool]
) -> list[tuple[Cell, int]]:
    """Return the free steps in eight directions. None cuts across a corner."""
    x, y = cell
    steps = [(each, STRAIGHT_COST) for each in neighbours(cell) if is_free(each)]
    for corner in neighbours(cell, CORNERS):
        if is_free(corner) and is_free((corner[0], y)) and is_free((x, corner[1])):
            steps.append((corner, DIAGONAL_COST))
    return steps


def dijkstra(start: Cell, steps: Steps) -> Iterator[tuple[Cell, int, Cell]]:
    """Yield each reachable cell, nearest first, with its cost and the cell before."""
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
    """Follow `dijkstra`'s cells back from a goal. The path leaves out its start."""
    way = []
    while before[goal] != goal:
        way.append(goal)
        goal = before[goal]
    return way[::-1]


def find_path(start: Cell, goal: Cell, steps: Steps) -> list[Cell] | None:
    """Return the cheapest path, without its start, or None if there is none."""
    before = {}
    for cell, _cost, previous in dijkstra(start, steps):
        before[cell] = previous
        if cell == goal:
            return trace_path(before, goal)
    return None


def has_line_of_sight(start: Point, end: Point, blocks: Callable[[Cell], bool]) -> bool:
    """Whether no cell between two points blocks the line from one to the other.

    Where the line passes exactly through a corner, one open side is enough.
    """
    x, y = cell_of(start)
    last_x, last_y = cell_of(end)
    across = abs(end[0] - start[0])
    down = abs(end[1] - start[1])
    dx, border_x = (1, 1) if last_x > x else (-1, 0)
    dy, border_y = (1, 1) if last_y > y else (-1, 0)
    while x != last_x or y != last_y:
        # These compare how soon the line meets the next column and the next row.
        to_column = math.inf if x == last_x else abs(x + border_x - start[0]) * down
        to_row = math.inf if y == last_y else abs(y + border_y - start[1]) * across
        if to_column == to_row and blocks((x + dx, y)) and blocks((x, y + dy)):
            return False
        if to_column <= to_row:
            x += dx
        if to_row <= to_column:
            y += dy
        if (x != last_x or y != last_y) and blocks((x, y)):
            return False
    return True
