"""The maps, and the ways across them. Lengths are in tiles, and a cell is its column and row."""

import heapq
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]

COLUMNS = 20
ROWS = 10
TILE_METRES = 2
DOORS = ((COLUMNS, 4), (COLUMNS, 5))
OUTLETS = ((COLUMNS, 1), (COLUMNS, 3), (COLUMNS, 7))
_STEPS = (
    (1, 0, 10),
    (0, 1, 10),
    (0, -1, 10),
    (-1, 0, 10),
    (1, 1, 14),
    (1, -1, 14),
    (-1, 1, 14),
    (-1, -1, 14),
)


@dataclass(frozen=True)
class Map:
    picture: str
    """`#` is an obstacle, and `>` is where enemies come in. Its backdrop is painted to match."""

    def _cells(self, letters: str) -> list[Cell]:
        rows = self.picture.split()
        return [
            (x, y)
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if letter in letters
        ]

    @cached_property
    def gates(self) -> list[Cell]:
        return self._cells(">")

    @cached_property
    def ground(self) -> dict[Cell, None]:
        return dict.fromkeys(self._cells(".>"))

    def ways(self, blocked: Collection[Cell]) -> dict[Cell, Cell]:
        """For each cell that can reach the base, the next on its shortest way. None cuts a corner."""
        free = {cell: None for cell in self.ground if cell not in blocked}
        ways: dict[Cell, Cell] = {}
        queue = [(0, (x - 1, y), (x, y)) for x, y in DOORS if (x - 1, y) in free]
        while queue:
            cost, cell, onward = heapq.heappop(queue)
            if cell in ways:
                continue
            ways[cell] = onward
            (x, y) = cell
            for dx, dy, length in _STEPS:
                near = (x + dx, y + dy)
                if (
                    near in free
                    and near not in ways
                    and (x + dx, y) in free
                    and (x, y + dy) in free
                ):
                    heapq.heappush(queue, (cost + length, near, cell))
        return ways


def route(ways: dict[Cell, Cell], start: Cell) -> Iterator[Cell]:
    """From the start up to the base's door."""
    yield (cell := start)
    while cell in ways:
        yield (cell := ways[cell])


BACKYARD = Map("""
    ....##........#.....
    ....##..............
    ..........##........
    ..........##........
    >...................
    >...................
    ......#.............
    ......#......##.....
    .#...........##.....
    .#.......#..........
""")
SCRAPYARD = Map("""
    >.......###.........
    >...............#...
    ....#...........#...
    ....#....##.........
    .........##.........
    ##............#.....
    ##...#........#.....
    .....#...##.........
    >........##......#..
    >................#..
""")
FROZEN_LAKE = Map("""
    ...#........##......
    >..#................
    .......##.......#...
    .......##...........
    >...........#.......
    >...#.......#.......
    ....#...............
    .........##....##...
    >........##.........
    ..##................
""")
MAPS = (BACKYARD, SCRAPYARD, FROZEN_LAKE)
