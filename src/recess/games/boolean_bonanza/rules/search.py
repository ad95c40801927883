"""Finds the shifts that finish a line.

One shift changes a line in one of two ways: it turns the whole line, or it swaps one block from across it.
So tables of the lines that are one such change from a wanted line answer for a board in a dozen look-ups.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from recess.games.boolean_bonanza.content.lines import legal_lines
from recess.games.boolean_bonanza.content.logic import AND, NOT, OR, VALUES
from recess.games.boolean_bonanza.rules.board import (
    Line,
    Shift,
    cuts,
    newly_false,
    shifted,
    size_of,
    turned,
)
from recess.games.boolean_bonanza.rules.levels import SIZES

BLOCKS = VALUES + AND + OR + NOT


class Finder:
    def __init__(self, wanted: Iterable[str]) -> None:
        self._turns: dict[str, list[int]] = defaultdict(list)
        self._swaps: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for goal in wanted:
            for distance in range(1, len(goal)):
                self._turns[turned(goal, -distance)].append(distance)
            for place, needed in enumerate(goal):
                for block in BLOCKS.replace(needed, ""):
                    self._swaps[goal[:place] + block + goal[place + 1 :]].append(
                        (place, needed)
                    )

    def shifts_for(self, board: str, line: Line) -> Iterator[Shift]:
        """Those that would make this line a wanted one."""
        lines = cuts(size := size_of(board))
        blocks = board[lines[line]]
        for distance in self._turns.get(blocks, ()):
            yield Shift(line, distance)
        for place, needed in self._swaps.get(blocks, ()):
            across = Line(line.axis.other, place)
            for source, block in enumerate(board[lines[across]]):
                if block == needed:
                    yield Shift(across, (line.number - source) % size)

    def one_turn_from(self, blocks: str) -> bool:
        return blocks in self._turns

    def first(self, board: str) -> Shift | None:
        for line, cut in cuts(size_of(board)).items():
            near = board[cut] in self._swaps or board[cut] in self._turns
            if near and (shift := next(self.shifts_for(board, line), None)):
                return shift
        return None


@lru_cache(maxsize=len(SIZES))
def true_lines(size: int) -> Finder:
    return Finder(line for line, value in legal_lines(size).items() if value)


@lru_cache(maxsize=len(SIZES))
def decoys(size: int) -> Finder:
    """Most lines with OR are True, so these are what catch out a player who only looks for one."""
    return Finder(
        line for line, value in legal_lines(size).items() if OR in line and not value
    )


@lru_cache(maxsize=len(SIZES))
def every_shift(size: int) -> tuple[Shift, ...]:
    return tuple(
        Shift(line, distance) for line in cuts(size) for distance in range(1, size)
    )


def route(board: str) -> tuple[Shift, ...]:
    """One or two shifts that clear a line without making a False one on the way. Empty if there are none."""
    finder = true_lines(size := size_of(board))
    if shift := finder.first(board):
        return (shift,)
    for setup in every_shift(size):
        after = shifted(board, setup)
        if (shift := finder.first(after)) and not newly_false(board, after):
            return setup, shift
    return ()
