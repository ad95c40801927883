"""Electro Defense in the real window."""

import time

from recess.games.electro_defense.view.hud import HEALTH
from recess.ui import theme
from tests.support.needs import eventually
from tests.support.xvfb import Display
from tests.support.yard import GAME, strokes


def test_the_first_wave_is_built_wired_and_won_with_the_mouse(tmp_path):
    with Display(tmp_path / "home") as display:
        display.open("play", GAME)
        display.wait_for_colour((HEALTH.right - 12, HEALTH.centre[1]), theme.INK)
        for path in strokes():
            display.drag(path)
            time.sleep(0.25)
        [saved] = eventually(
            lambda: display.saved("players/*/checkpoints/*.json"), "the wave's end", seconds=90
        )
        assert (saved["stage"], saved["state"]["health"], saved["state"]["circuits"][0]["towers"] != []) == (
            2,
            20,
            True,
        )
