"""Which birds can share the sky, given how large their questions are."""

from collections.abc import Sequence

from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.rules.enemies import Bird, Corner

_SIDES = {
    Corner.BOTTOM_LEFT: (Corner.TOP_LEFT, Corner.BOTTOM_LEFT),
    Corner.BOTTOM_RIGHT: (Corner.TOP_RIGHT, Corner.BOTTOM_RIGHT),
}
"""The two lanes of each side, by the lower one. A card's bird flies in that."""


def free_corners(carrier: Carrier, birds: Sequence[Bird]) -> list[Corner]:
    """Return the corners from which a bird with such a question could come."""
    taken = [corner for bird in birds for corner in _filled(bird.carrier, bird.corner)]
    starts = Corner if carrier.is_label else _SIDES
    return [
        start
        for start in starts
        if not any(corner in taken for corner in _filled(carrier, start))
    ]


def free_sides(birds: Sequence[Bird]) -> list[Sequence[Corner]]:
    """Return the two lanes of each side of the sky that has room for a pair."""
    return [_SIDES[corner] for corner in free_corners(Carrier.CARD, birds)]


def _filled(carrier: Carrier, start: Corner) -> Sequence[Corner]:
    """Return the lanes that a bird and its question cover."""
    if carrier is Carrier.BANNER:
        return list(Corner)
    return _SIDES[start] if carrier is Carrier.CARD else [start]
