"""Cut text, measured on real pixels at the sizes of schools' screens."""

import pytest

from recess.engine.graphics.canvas import Canvas
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import seconds
from recess.engine.ui import theme
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import (
    FRAME_SECONDS,
    advance_undrawn,
    simulate,
    start_bot,
)
from tests.support.text_visibility import SIZES, damaged_texts

pytestmark = pytest.mark.pixels


@pytest.mark.parametrize("size", SIZES)
def test_the_check_of_text_sees_each_way_of_losing_some(size):
    def say(canvas, words, x, y):
        canvas.text(words, Rect(x, y, 200, 40), theme.LABEL)

    canvas = Canvas()
    say(canvas, "whole", 100, 20)
    say(canvas, "off the edge", 1160, 100)
    say(canvas, "学校", 100, 180)
    canvas.cached_image(Rect(100, 260, 110, 40), say, "in a small plate", 100, 260)
    with canvas.clipped_to(Rect(100, 340, 200, 20)):
        say(canvas, "clipped", 100, 340)
    say(canvas, "covered", 100, 420)
    canvas.box(Rect(190, 420, 30, 40), theme.GOLD)
    assert damaged_texts(canvas.ops, size) == [
        "off the edge",
        "\ufffd\ufffd",
        "in a small plate",
        "clipped",
        "covered",
    ]


@pytest.mark.parametrize("game", catalogue.games(), ids=lambda game: game.id)
def test_play_never_cuts_its_text(player, game):
    """The opening, two moments in the middle, and the ending."""
    trial = BotRun(game.modes[0].id, "novice")
    length = simulate(game, trial, "1").result.ticks
    player.context.change_settings(captions=True)
    play = start_bot(player.arcade, game, trial, "1")
    for start in (0, length // 2, length * 5 // 6, length - seconds(1)):
        advance_undrawn(
            player.arcade, (start - play.session.ticks) * FRAME_SECONDS + 1.5
        )
        ops = player.arcade.draw().ops
        assert [
            text
            for size in SIZES
            for text in damaged_texts(ops, size, may_be_covered=True)
        ] == []
    assert play.session.rules.outcome
