"""At fractional scales, the tiles of the games that scroll still meet in a browser."""

import pytest

from recess.cli.dev.chromium import in_page, python_in_page
from tests.support.seams import (
    FRACTIONAL_SIZES,
    SCROLLING_GAMES,
    STAGING,
    grounds_of,
    opened,
    painted,
    seam_pixels,
)

PAINT = """
await loop.step(0);
for (const _ of [1, 2, 3]) await easel.paint();
await easel.finished();
for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
"""


@pytest.mark.parametrize("game_id", SCROLLING_GAMES)
def test_the_ground_has_no_seams(stopped_tab, game_id):
    page = stopped_tab.page
    in_page(page, "await loop.fetchGame(argument);", game_id)
    python_in_page(page, f"{STAGING.format(game_id=game_id)}\npage.arcade = arcade")

    def screenshot(number):
        python_in_page(page, f"arcade.draw = lambda: grounds[{number}]")
        in_page(page, PAINT)
        return opened(page.screenshot())

    unscaled = painted(grounds_of(game_id), (1280, 720))
    seams = []
    for width, height in FRACTIONAL_SIZES[:3]:
        page.set_viewport_size({"width": width, "height": height})
        seams.append(seam_pixels([screenshot(0), screenshot(1)], unscaled))
    assert not any(seams), seams
