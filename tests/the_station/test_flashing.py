"""A player cannot make the flashlight strobe."""

import pytest

from recess import catalogue
from recess.frontends.desktop.offscreen import Offscreen
from recess.frontends.headless import FRAME_SECONDS, start_bot
from recess.stage.input import Key
from tools.flashes import LARGEST_SHARE, FlashMeter


@pytest.mark.parametrize("frames", [4, 7, 12])
@pytest.mark.parametrize("keys", [("KeyF", "KeyF"), ("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")])
def test_neither_switching_it_nor_swinging_it_flashes(player, keys, frames):
    game = catalogue.load("the-station")
    play = start_bot(player.arcade, game, game.busiest, "1")
    player.wait(22)
    torch, play.autopilot = player.rules.floor.torch, None
    torch.found = torch.on = True
    screen, meter, seen = Offscreen((384, 216)), FlashMeter(), set()
    for frame in range(100):
        beat, phase = divmod(frame, frames)
        events = [] if phase else [Key(keys[beat % 2], down=False), Key(keys[1 - beat % 2])]
        screen.paint(player.arcade.frame(FRAME_SECONDS, events).ops)
        meter.share(screen.surface)
        seen.add((torch.on, player.rules.floor.hero.facing))
    assert len(seen) > 1
    assert meter.most_at_once <= LARGEST_SHARE
