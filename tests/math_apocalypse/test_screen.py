"""What the player sees and hears."""

import re
from itertools import combinations

import pygame
import pytest

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import Sprite, flatten
from recess.engine.input.events import Key, Typed
from recess.engine.ui import theme
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.rules.commands import Digit, Erase
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.view.revealed import SIDE_PANEL
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import start_bot
from tests.support.player import GAME


@pytest.fixture
def playing(player):
    player.arcade.play(GAME, seed="1")
    return player


def test_one_tap_on_seven_enters_one_seven(playing):
    playing.tap(layout.KEYPAD[Digit(7)].centre)
    assert playing.rules.entry == "7"
    playing.tap(layout.KEYPAD[Erase()].centre)
    assert playing.rules.entry == ""


def test_every_key_is_large_enough_to_tap():
    assert all(
        min(rect.width, rect.height) >= theme.MIN_TOUCH_SIZE
        for rect in layout.KEYPAD.values()
    )


def test_a_tap_or_tab_picks_a_bird(playing):
    playing.wait_until(lambda: len(playing.rules.open_birds) == 2)
    near, far = playing.rules.birds
    playing.tap(layout.bird_position(far))
    assert playing.rules.target is far
    playing.press("Tab")
    assert playing.rules.target is near


def test_a_queueing_bird_shows_a_scroll_until_the_open_question_is_answered(playing):
    playing.wait_until(lambda: len(playing.rules.birds) == 2)
    playing.wait(1)
    label = playing.rules.birds[1].question.label
    assert playing.sprites().count("scroll") == 1
    assert label not in playing.visible_text()
    assert "the next scroll unrolls" in playing.visible_text()
    playing.answer()
    playing.wait(0.1)
    assert label in playing.visible_text()
    assert "the next scroll unrolls" not in playing.visible_text()


def test_digits_of_any_script_count_and_other_text_does_not(playing):
    playing.send(Typed("a\uff11²é\u0662-"), Typed("3"))
    assert playing.rules.entry == "123"


def test_a_held_enter_casts_once(playing):
    playing.send(Typed("1"), Key("Enter", repeat=True))
    assert playing.rules.entry == "1"


def test_a_wrong_answer_flashes_a_cross(playing):
    playing.answer(error=100)
    assert "cross" in playing.sprites()
    playing.wait(1)
    assert "cross" not in playing.sprites()


def test_the_cross_leaves_the_strategy_readable(player):
    player.arcade.play(GAME, "practice", "1")
    player.answer(error=100)
    player.answer(error=100)
    assert re.search(r"Now type \d+(?![\d.])", player.visible_text())
    (cross,) = drawn(player, "cross")
    covered = assets.sprite_info(cross.name).box.moved(cross.x, cross.y)
    assert not covered.overlaps(SIDE_PANEL)
    assert not covered.overlaps(layout.mirrored(SIDE_PANEL))


def drawn(player, pattern):
    """Return the sprites on the screen whose short names match a pattern."""
    sprites = (op for op in flatten(player.arcade.draw().ops) if isinstance(op, Sprite))
    return [op for op in sprites if re.fullmatch(f"{GAME}/{pattern}", op.name)]


def streak(player):
    """Count the lit runes and the imps, once the last answer has played out."""
    player.wait(1)
    return len(drawn(player, r"rune-\d")), len(drawn(player, "imp-.*"))


def test_each_right_answer_lights_a_rune_and_each_doubling_calls_an_imp(player):
    player.arcade.play(GAME, "practice", "1")
    seen = [streak(player)]
    for error in (0, 0, 0, 0, 0, 0, 0, 100):
        player.answer(error)
        seen.append(streak(player))
    runes, imps = zip(*seen, strict=True)
    assert runes == (0, 1, 2, 3, 4, 5, 0, 1, 0)
    assert imps == (0, 0, 0, 0, 0, 0, 1, 1, 0)


def test_reduced_motion_stills_the_wildlife_and_the_imps(playing):
    playing.context.change_settings(reduced_motion=True)
    playing.rules.combo.doublings = 3
    playing.wait(2)
    before = drawn(playing, "(imp|flier|meadow)-.*")
    playing.wait(1)
    assert len(before) == 3 + 7 + 3
    assert drawn(playing, "(imp|flier|meadow)-.*") == before


def test_a_right_answer_is_heard_and_seen_at_once_and_then_bursts(playing):
    playing.answer()
    assert any(sprite.startswith("fireball") for sprite in playing.sprites())
    assert any("/cast-" in cue.file for cue in playing.context.speaker.drain())
    playing.wait(0.4)
    assert "feather-red" in playing.sprites()
    assert "+49" in playing.visible_text()


def test_a_bird_that_arrives_shows_its_answer(playing):
    playing.next_answer()
    solved = playing.rules.target.question.solved
    playing.wait_until(lambda: playing.rules.hearts.left == 2)
    playing.wait(5)
    assert solved in playing.visible_text()
    assert playing.sprites().count("heart-empty") == 1


def test_a_new_stage_has_a_banner_new_scenery_and_a_heart_in_reserve(playing):
    while playing.rules.stage == 1:
        playing.answer()
    playing.wait(1.5)
    assert "Stage 2: Easy times tables" in playing.visible_text()
    assert "+1" in playing.visible_text().split()
    assert "sky-2" in playing.sprites()
    assert "sky-1" not in playing.sprites()


def test_a_stuck_player_is_nudged_and_then_given_a_strategy(playing):
    playing.next_answer()
    playing.type("9")
    playing.wait(3.1)
    assert "Press Enter" in playing.visible_text()
    playing.answer(error=1)
    playing.answer(error=1)
    assert explain(playing.rules.target.question).strategy in playing.visible_text()


def test_pausing_hides_the_sums(playing):
    playing.next_answer()
    text = playing.rules.target.question.label
    assert text in playing.visible_text()
    playing.press("Escape")
    assert text not in playing.visible_text()


def test_with_reduced_motion_the_scenery_and_tower_hold_still_through_a_blow(playing):
    def scenery():
        return drawn(playing, ".*(tower|drift).*")

    playing.context.change_settings(reduced_motion=True)
    playing.wait(2)
    before = scenery()
    playing.wait_until(lambda: playing.rules.hearts.left == 2)
    playing.wait(0.25)
    assert scenery() == before != []


@pytest.mark.parametrize(("one", "other"), list(combinations(BirdKind, 2)))
def test_the_kinds_of_bird_have_silhouettes_of_their_own(one, other):
    def grey(name):
        screen = Offscreen((1280, 720))
        canvas = Canvas()
        canvas.sprite(f"{GAME}/{name}", (100, 100))
        screen.paint(canvas.ops)
        picture = pygame.transform.grayscale(screen.surface.subsurface(0, 0, 200, 200))
        return pygame.image.tobytes(picture, "RGB")[::3]

    pixels = list(zip(grey(f"{one}-0"), grey(f"{other}-0"), strict=True))
    only_one = sum(bool(a) != bool(b) for a, b in pixels)
    either = sum(bool(a or b) for a, b in pixels)
    assert only_one / either > 0.3


def test_the_storm_king_is_worn_down_in_the_last_stage_and_then_defeated(player):
    play = start_bot(
        player.arcade, catalogue.load(GAME), BotRun("adventure", "expert"), "1"
    )
    seen = []
    player.wait_until(lambda: player.rules.stage == 5, seconds=400)
    assert "king-wing" not in player.sprites()
    while player.scene is play:
        seen += [
            name
            for name in dict.fromkeys(player.sprites())
            if name.startswith("king") and name not in seen
        ]
        player.wait(0.2)
    story = ["king-smug", "king-cross", "king-worried", "king-plucked"]
    assert [name for name in seen if name in story] == story
    assert player.screen == "ResultsScreen"
