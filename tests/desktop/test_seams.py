"""At fractional scales, the tiles of the games that scroll still meet."""

import pytest

from tests.support.seams import (
    FRACTIONAL_SIZES,
    SCROLLING_GAMES,
    grounds_of,
    painted,
    seam_pixels,
)


@pytest.mark.parametrize("game_id", SCROLLING_GAMES)
def test_the_ground_has_no_seams(game_id):
    grounds = grounds_of(game_id)
    unscaled = painted(grounds, (1280, 720))
    seams = [seam_pixels(painted(grounds, size), unscaled) for size in FRACTIONAL_SIZES]
    assert not any(seams), seams
