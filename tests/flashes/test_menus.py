"""Menus do not flash however quickly they are toggled, and ordinary use never waits for
that."""

import pytest

from recess.cli.dev.flashes.menus import TOGGLES, measure_toggle
from recess.engine.graphics.display_list import Text, flatten
from recess.engine.input.events import Key
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import FRAME_SECONDS, start_bot


def frame(player, *codes):
    """Press some keys, and return the picture that a front end is given."""
    keys = [key for code in codes for key in (Key(code), Key(code, down=False))]
    return player.arcade.frame(FRAME_SECONDS, keys).ops


def is_up_to_date(player, picture):
    return picture == player.arcade.draw().ops


def shows_the_pause(picture):
    return any(isinstance(op, Text) and op.text == "Paused" for op in flatten(picture))


@pytest.mark.parametrize(
    "toggle", TOGGLES, ids=lambda toggle: f"{toggle.place}: {toggle.name}"
)
def test_a_menu_toggled_quickly_does_not_flash(toggle):
    high_contrast = TOGGLES.index(toggle) % 2 == 1
    assert measure_toggle(toggle, [(1920, 1080)], high_contrast) <= 25


def test_the_pause_comes_and_goes_no_more_than_three_times_a_second(player):
    player.arcade.play("math-apocalypse", "endless")
    shown = [
        shows_the_pause(frame(player, *([] if number % 3 else ["Escape"])))
        for number in range(180)
    ]
    changes = [number for number in range(1, 180) if shown[number] != shown[number - 1]]
    assert len(changes) >= 4
    assert all(
        seventh - first >= 60
        for first, seventh in zip(changes, changes[6:], strict=False)
    )


def test_every_press_counts_and_the_game_waits_until_it_can_be_seen(player):
    play = player.arcade.play("math-apocalypse", "endless")
    for _ in range(10):
        picture = frame(player, "Escape")
    assert player.scene is play
    ticks = play.session.ticks
    waited = 0
    while not is_up_to_date(player, picture):
        assert play.session.ticks == ticks
        picture = frame(player)
        waited += 1
    assert waited <= 31
    frame(player)
    frame(player)
    assert play.session.ticks > ticks


def test_running_down_a_menu_and_back_a_step_is_shown_at_once(player):
    player.arcade.play("math-apocalypse", "endless")
    for code in ("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        assert is_up_to_date(player, frame(player, code))
        for _ in range(8):
            assert is_up_to_date(player, frame(player))


def test_time_that_a_resting_menu_passes_undrawn_counts(player):
    player.arcade.play("math-apocalypse", "endless")
    for _ in range(8):
        assert is_up_to_date(player, frame(player, "Escape"))
        player.wait(0.5)


@pytest.mark.parametrize("bot", ["expert", "random"])
@pytest.mark.parametrize("game", catalogue.games(), ids=lambda game: game.id)
def test_play_itself_never_waits(player, game, bot):
    player.context.change_settings(high_contrast=True)
    play = start_bot(player.arcade, game, BotRun(game.modes[0].id, bot), "2")
    player.wait(22)
    for _ in range(600):
        if player.scene is play:
            assert is_up_to_date(player, frame(player))
