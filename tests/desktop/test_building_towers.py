"""Electro Defense in the real window."""

import time

from recess.engine.ui import theme
from recess.games.electro_defense.view.hud import HEALTH_PILL
from tests.support.electro_defense import GAME, strokes
from tests.support.needs import eventually
from tests.support.xvfb import Display


def test_the_first_wave_is_built_wired_and_won_with_the_mouse(tmp_path):
    with Display(tmp_path / "home") as display:
        display.open("play", GAME)
        display.wait_for_colour(
            (HEALTH_PILL.right - 12, HEALTH_PILL.centre[1]), theme.INK
        )
        for path in strokes():
            display.drag(path)
            time.sleep(0.25)

        def saved_after_the_wave():
            return [
                each
                for each in display.saved("players/*/checkpoints/*.json")
                if each["stage"] == 2
            ]

        [saved] = eventually(saved_after_the_wave, "the wave's end", seconds=90)
        assert saved["state"]["health"] == 20
        assert saved["state"]["circuits"][0]["towers"] != []
