"""Deals and refills. A board always has the same blocks, since random refills soon jam it."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.games.boolean_bonanza.rules.board import (
    EMPTY,
    cuts,
    fallen,
    lines_that_are,
    size_of,
)
from recess.games.boolean_bonanza.rules.search import BLOCKS, decoys, route, true_lines

MIXES = {
    3: (3, 3, 2, 1, 0),
    4: (3, 5, 3, 1, 4),
    5: (5, 7, 5, 3, 5),
    6: (8, 10, 7, 5, 6),
}
"""How many T, F, AND, OR and NOT."""
SHUFFLE_TRIES = 8
KNOCK_TRIES = 4
"""These bound the work of one frame."""


def _choose(boards: Iterable[str]) -> str | None:
    """One with no True line yet, and if it can be had, with one a single shift away and a decoy beside it."""
    unsolved = [
        board for board in dict.fromkeys(boards) if not lines_that_are(True, board)
    ]
    near = [board for board in unsolved if true_lines(size_of(board)).first(board)]
    tempting = (board for board in near if decoys(size_of(board)).first(board))
    return next(chain(tempting, near, filter(route, unsolved)), None)


def deal(size: int, chance: Rng) -> str:
    blocks = "".join(
        block * count for block, count in zip(BLOCKS, MIXES[size], strict=True)
    )
    while not (
        board := _choose(
            "".join(chance.shuffled(blocks)) for _try in range(SHUFFLE_TRIES)
        )
    ):
        pass
    return board


class Refill(NamedTuple):
    board: str
    """It still has its gaps if no playable refill was found."""
    drops: tuple[int, ...]
    knocked: int | None = None
    """The cell of a block that went with the cleared ones."""


def refill(board: str, cleared: Sequence[int], chance: Rng) -> Refill:
    """Shuffles the cleared blocks into the gaps.

    They must not land as a line that one turn makes True again, or a player could clear it for ever without
    reading it. Three blocks always would, so the blast then knocks out a neighbour to shuffle in with them.
    """
    finder = true_lines(size := size_of(board))
    for knocked in (None, *chance.shuffled(_neighbours(cleared, size))[:KNOCK_TRIES]):
        gone = cleared if knocked is None else [*cleared, knocked]
        gapped, drops = fallen(board, gone)
        fresh = [cut for cut in cuts(size).values() if gapped[cut] == EMPTY * size]
        blocks = [board[cell] for cell in gone]
        pattern = gapped.replace(EMPTY, "{}")
        tries = (
            pattern.format(*chance.shuffled(blocks)) for _try in range(SHUFFLE_TRIES)
        )
        if filled := _choose(
            each
            for each in tries
            if not any(finder.one_turn_from(each[cut]) for cut in fresh)
        ):
            return Refill(filled, drops, knocked)
    return Refill(*fallen(board, cleared))


def _neighbours(cells: Sequence[int], size: int) -> list[int]:
    pairs = (pair for line in cuts(size) for pair in pairwise(line.cells(size)))
    return list(
        dict.fromkeys(
            a if b in cells else b for a, b in pairs if (a in cells) != (b in cells)
        )
    )
