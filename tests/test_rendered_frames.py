"""Flashing and cut text, measured on real pixels at the sizes of schools' screens."""

import pytest

from recess import catalogue
from recess.aims import Trial
from recess.core.geometry import Rect
from recess.core.ticks import seconds
from recess.frontends.desktop.offscreen import Offscreen
from recess.frontends.headless import FRAME_SECONDS, simulate, start_bot, wait
from recess.stage.canvas import Canvas
from recess.stage.ops import SCREEN
from recess.ui import theme
from tests.support.ink import SIZES, faults
from tools.flashes import LARGEST_SHARE, FlashMeter, through_a_run

STRETCH = seconds(3)


def strobe(colour, area, flashes_a_second):
    screen, meter, shares = Offscreen((320, 180)), FlashMeter(), []
    for frame in range(120):
        canvas = Canvas()
        canvas.veil(0, 1)
        if frame * flashes_a_second * 2 // 60 % 2:
            canvas.box(area, colour)
        screen.paint(canvas.ops)
        shares.append(meter.share(screen.surface))
    assert meter.most_at_once == max(shares)
    return max(shares)


@pytest.mark.parametrize(
    ("colour", "area", "rate", "is_safe"),
    [
        (0xFFFFFF, SCREEN, 3, True),
        (0xFFFFFF, SCREEN, 4, False),
        (0xFFFFFF, SCREEN, 30, False),
        (0x404040, SCREEN, 10, True),
        (0x900000, SCREEN, 10, False),
        (0xFFFFFF, Rect(500, 300, 120, 120), 10, True),
        (0xFFFFFF, Rect(500, 300, 200, 200), 10, False),
    ],
)
def test_the_meter_knows_an_unsafe_flash(colour, area, rate, is_safe):
    assert (strobe(colour, area, rate) <= LARGEST_SHARE) == is_safe


@pytest.mark.parametrize("size", SIZES)
def test_the_check_of_text_sees_each_way_of_losing_some(size):
    def say(canvas, words, x, y):
        canvas.text(words, Rect(x, y, 200, 40), theme.LABEL)

    canvas = Canvas()
    say(canvas, "whole", 100, 20)
    say(canvas, "off the edge", 1160, 100)
    say(canvas, "学校", 100, 180)
    canvas.plate(Rect(100, 260, 110, 40), say, "in a small plate", 100, 260)
    with canvas.within(Rect(100, 340, 200, 20)):
        say(canvas, "clipped", 100, 340)
    say(canvas, "covered", 100, 420)
    canvas.box(Rect(190, 420, 30, 40), theme.GOLD)
    assert faults(canvas.ops, size) == [
        "off the edge",
        "\ufffd\ufffd",
        "in a small plate",
        "clipped",
        "covered",
    ]


@pytest.mark.parametrize("game", catalogue.games(), ids=lambda game: game.id)
def test_play_never_flashes_more_than_three_times_a_second_or_cuts_its_text(player, game):
    """The opening, two moments in the middle, and the ending. `tools.flashes` watches whole runs."""
    trial = Trial(game.modes[0].id, "novice")
    length = simulate(game, trial, "1").result.ticks
    player.context.change_settings(captions=True)
    play, screens = start_bot(player.arcade, game, trial, "1"), [Offscreen(size) for size in SIZES]
    for start in (0, length // 2, length * 5 // 6, length - STRETCH // 3):
        wait(player.arcade, (start - play.session.ticks) * FRAME_SECONDS)
        meters = [FlashMeter() for _ in SIZES]
        for frame in range(STRETCH):
            wait(player.arcade, FRAME_SECONDS)
            ops = player.arcade.draw().ops
            for screen, meter in zip(screens, meters, strict=True):
                screen.paint(ops)
                assert meter.share(screen.surface) <= LARGEST_SHARE, (start, frame)
            if frame == STRETCH // 2:
                assert [text for size in SIZES for text in faults(ops, size, may_be_covered=True)] == []
    assert play.session.rules.outcome


@pytest.mark.parametrize(
    ("game_id", "trial", "seed", "settings"),
    [
        ("boolean-bonanza", Trial("3x3", "random"), "1", {}),
        ("boolean-bonanza", Trial("3x3", "novice"), "1", {"high_contrast": True}),
        ("academic-onslaught", Trial("degree", "expert"), "3", {"character": 2}),
        ("academic-onslaught", Trial("slack-or-die", "novice"), "1", {"character": 2, "high_contrast": True}),
        ("the-station", Trial("story", "expert"), "1", {}),
    ],
)
def test_the_quickest_play_does_not_flash_through_a_whole_run(game_id, trial, seed, settings):
    at_once, _in_step = through_a_run(catalogue.load(game_id), trial, seed, **settings)
    assert at_once <= LARGEST_SHARE
