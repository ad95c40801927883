"""The real window, with no display, no sound device, an odd folder or a resize."""

import pytest

from recess.app.screens.pause import PauseScreen
from recess.app.widgets.play_overlay import PAUSE_BUTTON
from recess.engine.ui import theme
from tests.support.command import recess
from tests.support.xvfb import Display

pytestmark = pytest.mark.pixels

ON_PAUSE_BUTTON = (PAUSE_BUTTON.centre[0], PAUSE_BUTTON.y + 8)
ON_PAUSE_MENU = (PauseScreen.frame.x + 16, PauseScreen.frame.centre[1])


def test_with_no_display_it_says_so_and_names_the_browser(game):
    done = recess("play", game.id, DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="")
    assert done.returncode == 2
    assert "recess web --serve" in done.stderr


def test_it_plays_with_no_sound_device_and_a_click_lands_after_each_resize(
    game, tmp_path
):
    with Display(tmp_path / "Zoë 学校" / "My Games", least_colours=300) as display:
        display.open("play", game.id, SDL_AUDIODRIVER="none-such")
        for size in ((900, 800), (1500, 500)):
            display.x("windowsize", "--sync", display.window, *size)
            display.x("windowmove", "--sync", display.window, 20, 40)
            display.wait_for_colour(ON_PAUSE_BUTTON, theme.PAPER)
            display.click(PAUSE_BUTTON.centre)
            display.wait_for_colour(ON_PAUSE_MENU, theme.CREAM)
            display.keys("Escape")
        assert display.close_window() == 0
        assert list(display.home.glob("errors/*")) == []
