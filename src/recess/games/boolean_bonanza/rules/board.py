"""A board is a string of blocks, row by row from the top left."""

import math
from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from recess.games.boolean_bonanza.content.lines import legal_lines

EMPTY = "."


class Axis(StrEnum):
    ROW = "row"
    COLUMN = "column"

    @property
    def other(self) -> "Axis":
        return Axis.COLUMN if self is Axis.ROW else Axis.ROW


class Line(NamedTuple):
    axis: Axis
    number: int

    def cells(self, size: int) -> range:
        return range(size * size)[cuts(size)[self]]


class Shift(NamedTuple):
    line: Line
    distance: int
    """Cells to the right or down, from 1 to one less than the board's size."""

    def shortest(self, size: int) -> int:
        """The same distance, but negative if the other way round is nearer."""
        return self.distance - size if 2 * self.distance > size else self.distance


def size_of(board: str) -> int:
    return math.isqrt(len(board))


@cache
def cuts(size: int) -> dict[Line, slice]:
    rows = {Line(Axis.ROW, n): slice(n * size, (n + 1) * size) for n in range(size)}
    return rows | {Line(Axis.COLUMN, n): slice(n, None, size) for n in range(size)}


def read(board: str, line: Line) -> str:
    return board[cuts(size_of(board))[line]]


def turned(blocks: str, distance: int) -> str:
    return blocks[-distance:] + blocks[:-distance]


def shifted(board: str, shift: Shift) -> str:
    cut = cuts(size_of(board))[shift.line]
    blocks = list(board)
    blocks[cut] = turned(board[cut], shift.distance)
    return "".join(blocks)


def lines_that_are(value: bool, board: str) -> list[Line]:
    legal = legal_lines(size := size_of(board))
    return [line for line, cut in cuts(size).items() if legal.get(board[cut]) is value]


def newly_false(before: str, after: str) -> list[Line]:
    return [
        line
        for line in lines_that_are(False, after)
        if read(after, line) != read(before, line)
    ]


def fallen(board: str, cleared: Collection[int]) -> tuple[str, tuple[int, ...]]:
    """The board with its gaps at the top, and how many cells whatever is in each cell has dropped."""
    size = size_of(board)
    blocks = [EMPTY] * len(board)
    drops = [0] * len(board)
    for column in range(size):
        cells = Line(Axis.COLUMN, column).cells(size)
        kept = [cell for cell in cells if cell not in cleared]
        gaps = size - len(kept)
        for cell in cells[:gaps]:
            drops[cell] = gaps
        for source, cell in zip(kept, cells[gaps:], strict=True):
            blocks[cell] = board[source]
            drops[cell] = (cell - source) // size
    return "".join(blocks), tuple(drops)
