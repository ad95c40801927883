"""A gamepad, a player's own keys, captions and high contrast, through the whole arcade."""

import math

import pytest

from recess.engine import assets
from recess.engine.graphics.display_list import Sprite, flatten
from recess.engine.input.events import CENTRED, FocusLost, PadState, Pointer
from recess.engine.input.events import PointerPhase as Touch
from recess.engine.input.keymap import CustomKey
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.games.safehouse.controls import REMAPPABLE
from recess.games.safehouse.layout import LEAVE, angle_to
from recess.games.safehouse.rules.game_rules import Stage
from recess.games.safehouse.rules.shadow import Phase
from tests.support.safehouse import GAME, reach_the_door


def lean(degrees, reach=1):
    return reach * math.cos(math.radians(degrees)), reach * math.sin(
        math.radians(degrees)
    )


def hold(player, *buttons, left=CENTRED, right=CENTRED):
    player.send(PadState(frozenset(f"Pad{each}" for each in buttons), left, right))


def sprites(player):
    return [
        op.name for op in flatten(player.arcade.draw().ops) if isinstance(op, Sprite)
    ]


def test_the_lessons_name_the_buttons_and_the_first_fight_is_won_on_a_gamepad(player):
    player.arcade.play(GAME, "city")
    road = player.rules.road

    def until(words, *buttons, towards=None):
        for _ in range(200):
            if words in player.reads():
                hold(player)
                return
            hold(
                player,
                *buttons,
                left=lean(angle_to(road.hero.at, towards)) if towards else CENTRED,
            )
            player.wait(0.1)
        raise AssertionError(player.reads())

    until("Walk to the ring with the stick", towards=road.goal)
    until("Shoot the cans with RT", towards=road.goal)
    until("Good eye. Press X to reload", "RT")
    until("press RB to strike", "X")
    until("press A to dash", "RB", towards=cell_centre(road.level.find("d")[0]))
    until("The gate is open", "A")
    hold(player, left=lean(angle_to(road.hero.at, (14, 9.5))))
    player.wait(0.8)
    until("A lurker!", towards=(22, 9.5))
    until("They hate lamps", "RT")
    assert road.felled == 1


def test_the_sticks_walk_and_aim_apart_at_any_angle(outside):
    hero = outside.rules.road.hero
    hold(outside, "RT", left=lean(110, 0.4), right=lean(200))
    outside.wait(0.3)
    assert (hero.walk, hero.aim) == (110, 200)
    assert "safehouse/sight" in sprites(outside)


@pytest.mark.parametrize(("off_by", "is_helped"), [(8, True), (25, False)])
def test_an_aim_that_is_nearly_right_is_helped(outside, off_by, is_helped):
    road = outside.rules.road
    (lurker,) = road.encounters.awake
    lurker.begin(Phase.RESTING, 600)
    true = angle_to(road.hero.at, lurker.at)
    hold(outside, "RT", right=lean(true + off_by))
    outside.wait(0.1)
    assert road.hero.aim == (true if is_helped else true + off_by)


def test_a_dash_goes_the_way_of_the_walk_and_not_the_aim(outside):
    hold(outside, "LT", left=lean(90), right=lean(300))
    outside.wait(0.1)
    assert (outside.rules.road.hero.is_dashing, outside.rules.road.hero.dash_angle) == (
        True,
        90,
    )


def test_a_stick_let_go_during_a_pause_does_not_stick(outside):
    hold(outside, left=lean(90))
    outside.wait(0.1)
    outside.send(FocusLost())
    hold(outside)
    outside.pad("Start")
    outside.wait(0.2)
    assert (outside.screen, outside.rules.road.hero.walk) == ("Play", None)


def test_a_gamepad_shops_heads_out_and_gets_up_after_a_fall(shopper):
    game = shopper.rules
    shopper.wait(1)
    shopper.pad("Down")
    assert "Press A to buy" in shopper.reads()
    shopper.pad("A", "Right", "Right", "Right", "A", "LB")
    assert (game.stage, game.road.hero.kit.weapons) == (
        Stage.OUTSIDE,
        ("pistol", "nailer"),
    )
    game.road.hero.hearts = 0
    shopper.wait(2)
    assert "Press A to go back" in shopper.reads()
    shopper.pad("A")
    assert game.stage is Stage.INSIDE


def test_a_ware_that_is_too_dear_says_by_how_much(shopper):
    shopper.rules.standing.kit.coins = 5
    assert "You need 3 more coins" in shopper.reads()


def test_a_players_own_key_works_and_is_named(player):
    player.context.change_settings(
        keys=(CustomKey(GAME, "skip", "KeyP"), CustomKey(GAME, "up", "KeyI"))
    )
    player.arcade.play(GAME, "city")
    player.wait(1)
    assert "P skips" in player.reads()
    assert "IASD or the arrows" in player.reads()
    player.press("KeyP")
    assert player.rules.road.terrain.gate_is_open


def test_each_remappable_control_is_bound_and_each_caption_has_a_sound():
    game = catalogue.load(GAME)
    for control in REMAPPABLE:
        assert (
            game.bindings[control.key] is game.bindings[control.button or control.key]
        )
    assert all(assets.effect_variants(sound) for sound in game.captions.texts)


def test_a_warning_growl_is_captioned(outside):
    outside.context.change_settings(captions=True)
    outside.wait(2)
    assert "A growl" in outside.reads()


@pytest.mark.parametrize("cleared", range(3))
def test_high_contrast_rims_each_boss_through_all_its_moves_and_clears_the_ground(
    outside, cleared
):
    game = outside.rules
    for _ in range(cleared):
        reach_the_door(game)
        outside.wait(1)
        outside.send(Pointer(Touch.DOWN, LEAVE.centre, 1, True))
    outside.context.change_settings(high_contrast=True)
    road = game.road
    seen = set()
    road.hero.at = cell_centre((road.level.encounters[-1].column, 9))
    road.hero.mercy = 1 << 30
    for _ in range(60):
        outside.wait(0.25)
        seen.update(sprites(outside))
    boss = [
        name
        for name in seen
        if f"/{road.encounters.boss.kind.id}-" in name and "-rise-" not in name
    ]
    assert len(boss) >= 5
    assert all(name.endswith("-rim") for name in boss)
    assert not [
        name for name in seen if "litter" in name or "stain" in name or "rain" in name
    ]


@pytest.mark.parametrize("larger_text", [False, True])
def test_the_bar_holds_the_largest_figures(player, larger_text):
    player.context.change_settings(larger_text=larger_text)
    player.arcade.play(GAME, "city")
    road = player.rules.road
    road.hero.kit.coins = 9999
    road.hero.kit.rounds = 240
    road.score = 888_888
    road.streak = 99
    road.ticks_outside = seconds(48 * 60 + 48)
    canvas = player.arcade.draw()
    assert {"999", "232", "888888", "×4", "48:48"} <= set(canvas.drawn_texts)
    assert canvas.clipped_texts == []
