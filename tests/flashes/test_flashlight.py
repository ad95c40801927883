"""A player cannot make the flashlight strobe."""

import pytest

from recess.cli.dev.flashes.screens import MeteredScreen
from recess.engine.input.events import Key
from recess.games import catalogue
from recess.platforms.headless import FRAME_SECONDS, start_bot


@pytest.mark.parametrize("frames", [4, 8])
@pytest.mark.parametrize(
    "keys", [("KeyF", "KeyF"), ("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]
)
def test_neither_switching_it_nor_swinging_it_flashes(player, keys, frames):
    game = catalogue.load("the-station")
    play = start_bot(player.arcade, game, catalogue.load_bots(game.id).busiest, "1")
    player.wait(22)
    flashlight = player.rules.floor.flashlight
    play.autopilot = None
    flashlight.found = True
    flashlight.on = True
    screen = MeteredScreen((1920, 1080))
    seen = set()
    for frame in range(80):
        beat, phase = divmod(frame, frames)
        swap_keys = [Key(keys[beat % 2], down=False), Key(keys[1 - beat % 2])]
        events = [] if phase else swap_keys
        screen.show(player.arcade.frame(FRAME_SECONDS, events).ops)
        seen.add((flashlight.on, player.rules.floor.player.facing))
    assert len(seen) > 1
    assert screen.take_reading() <= 25
