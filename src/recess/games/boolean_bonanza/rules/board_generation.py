"""Makes new boards, and refills them after a clear.

A board always keeps the same mix of blocks, because random refills soon jam it.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.games.boolean_bonanza.content.board import (
    EMPTY,
    collapsed,
    line_slices,
    lines_that_are,
    size_of,
)
from recess.games.boolean_bonanza.content.levels import BLOCK_MIXES
from recess.games.boolean_bonanza.rules.solver import (
    decoy_finder,
    find_solution,
    true_line_finder,
)

# These two bound the work of one frame.
MAX_SHUFFLES = 8
MAX_NEIGHBOURS_TRIED = 4


class Refill(NamedTuple):
    """A board after a clear, and how its blocks got where they are."""

    board: str
    """The new board. It still has its gaps if no playable refill was found."""
    drops: tuple[int, ...]
    """For each cell, how many cells its block has fallen."""
    knocked_cell: int | None = None
    """The cell of a neighbouring block that went with the cleared ones."""


def new_board(size: int, rng: Rng) -> str:
    """Shuffle a size's mix of blocks until it makes a playable board."""
    blocks = "".join(block * count for block, count in BLOCK_MIXES[size].items())
    while True:
        shuffles = ("".join(rng.shuffled(blocks)) for _try in range(MAX_SHUFFLES))
        if board := _best_board(shuffles):
            return board


def refill(board: str, cleared: Sequence[int], rng: Rng) -> Refill:
    """Shuffle the blocks of the cleared cells back into the gaps that they leave.

    They must not land as a line that one rotation makes True again, or a player could
    clear it for ever without reading it. Three blocks always would, so the blast then
    knocks out a neighbour to shuffle in with them.
    """
    neighbours = rng.shuffled(_neighbours(cleared, size_of(board)))
    for knocked_cell in (None, *neighbours[:MAX_NEIGHBOURS_TRIED]):
        removed = cleared if knocked_cell is None else [*cleared, knocked_cell]
        with_gaps, drops = collapsed(board, removed)
        blocks = [board[cell] for cell in removed]
        if filled := _best_board(_fillings(with_gaps, blocks, rng)):
            return Refill(filled, drops, knocked_cell)
    return Refill(*collapsed(board, cleared))


def _fillings(board: str, blocks: Sequence[str], rng: Rng) -> list[str]:
    """Return some ways to fill the gaps, with no new line a rotation from True."""
    size = size_of(board)
    finder = true_line_finder(size)
    empty_lines = [
        cells for cells in line_slices(size).values() if board[cells] == EMPTY * size
    ]
    template = board.replace(EMPTY, "{}")
    shuffles = [template.format(*rng.shuffled(blocks)) for _try in range(MAX_SHUFFLES)]
    return [
        filled
        for filled in shuffles
        if not any(finder.is_one_rotation_away(filled[cells]) for cells in empty_lines)
    ]


def _best_board(candidates: Iterable[str]) -> str | None:
    """Choose a board that has no True line yet, but can be solved.

    The best has a True line one shift away, and a decoy one shift away as well.
    """
    unsolved = [
        board for board in dict.fromkeys(candidates) if not lines_that_are(True, board)
    ]
    one_shift_away = [
        board
        for board in unsolved
        if true_line_finder(size_of(board)).first_shift(board)
    ]
    with_decoy = (
        board
        for board in one_shift_away
        if decoy_finder(size_of(board)).first_shift(board)
    )
    solvable = filter(find_solution, unsolved)
    return next(chain(with_decoy, one_shift_away, solvable), None)


def _neighbours(cells: Sequence[int], size: int) -> list[int]:
    """Return each other cell that shares an edge with one of these."""
    found = []
    for line in line_slices(size):
        for first, second in pairwise(line.cells(size)):
            if (first in cells) != (second in cells):
                found.append(first if second in cells else second)
    return list(dict.fromkeys(found))
