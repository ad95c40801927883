"""A gamepad, a player's own keys, captions and high contrast, in the whole arcade."""

import math

import pytest

from recess.engine import assets
from recess.engine.graphics.display_list import Sprite, flatten
from recess.engine.input.events import (
    CENTRED,
    FocusLost,
    PadState,
    Pointer,
    PointerPhase,
)
from recess.engine.input.keymap import CustomKey
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.games.safehouse.controls import REMAPPABLE
from recess.games.safehouse.layout import LEAVE_CARD, angle_to
from recess.games.safehouse.rules.enemies import ShadowPhase
from recess.games.safehouse.rules.game_rules import Phase
from tests.support.safehouse import FOREVER, GAME, reach_the_door


def tilt(degrees, reach=1):
    """Return the position of a stick that is pushed some way at an angle."""
    radians = math.radians(degrees)
    return reach * math.cos(radians), reach * math.sin(radians)


def hold(player, *buttons, left=CENTRED, right=CENTRED):
    """Hold these buttons and sticks of a gamepad, and let go of all others."""
    player.send(PadState(frozenset(f"Pad{each}" for each in buttons), left, right))


def sprites(player):
    return [
        op.name for op in flatten(player.arcade.draw().ops) if isinstance(op, Sprite)
    ]


def test_the_lessons_name_the_buttons_and_the_first_fight_is_won_on_a_gamepad(player):
    player.arcade.play(GAME, "city")
    world = player.rules.world

    def until(words, *buttons, towards=None):
        for _ in range(200):
            if words in player.visible_text():
                hold(player)
                return
            left = tilt(angle_to(world.player.at, towards)) if towards else CENTRED
            hold(player, *buttons, left=left)
            player.wait(0.1)
        raise AssertionError(player.visible_text())

    until("Walk to the ring with the stick", towards=world.lesson_goal)
    until("Shoot the cans with RT", towards=world.lesson_goal)
    until("Good eye. Press X to reload", "RT")
    until("press RB to strike", "X")
    until("press A to dash", "RB", towards=cell_centre(world.level.find("d")[0]))
    until("The gate is open", "A")
    hold(player, left=tilt(angle_to(world.player.at, (14, 9.5))))
    player.wait(0.8)
    until("A lurker!", towards=(22, 9.5))
    until("They hate lamps", "RT")
    assert world.shadows_felled == 1


def test_the_sticks_walk_and_aim_apart_at_any_angle(outside):
    wren = outside.rules.world.player
    hold(outside, "RT", left=tilt(110, 0.4), right=tilt(200))
    outside.wait(0.3)
    assert wren.walk_angle == 110
    assert wren.aim_angle == 200
    assert "safehouse/sight" in sprites(outside)


@pytest.mark.parametrize(("off_by", "is_helped"), [(8, True), (25, False)])
def test_an_aim_that_is_nearly_right_is_helped(outside, off_by, is_helped):
    world = outside.rules.world
    (lurker,) = world.encounters.awake
    lurker.begin(ShadowPhase.RESTING, 600)
    exact = angle_to(world.player.at, lurker.at)
    hold(outside, "RT", right=tilt(exact + off_by))
    outside.wait(0.1)
    assert world.player.aim_angle == (exact if is_helped else exact + off_by)


def test_a_dash_goes_the_way_of_the_walk_and_not_the_aim(outside):
    hold(outside, "LT", left=tilt(90), right=tilt(300))
    outside.wait(0.1)
    assert outside.rules.world.player.is_dashing is True
    assert outside.rules.world.player.dash_angle == 90


def test_a_stick_let_go_during_a_pause_does_not_stick(outside):
    hold(outside, left=tilt(90))
    outside.wait(0.1)
    outside.send(FocusLost())
    hold(outside)
    outside.pad("Start")
    outside.wait(0.2)
    assert outside.screen == "PlayScreen"
    assert outside.rules.world.player.walk_angle is None


def test_a_gamepad_shops_heads_out_and_gets_up_after_a_fall(shopper):
    rules = shopper.rules
    shopper.wait(1)
    shopper.pad("Down")
    assert "Press A to buy" in shopper.visible_text()
    shopper.pad("A", "Right", "Right", "Right", "A", "LB")
    assert rules.phase is Phase.OUTSIDE
    assert rules.world.player.inventory.weapons == ("pistol", "nailer")
    rules.world.player.hearts = 0
    shopper.wait(2)
    assert "Press A to go back" in shopper.visible_text()
    shopper.pad("A")
    assert rules.phase is Phase.INSIDE


def test_an_item_that_is_too_dear_says_by_how_much(shopper):
    shopper.rules.save_state.kit.coins = 5
    assert "You need 3 more coins" in shopper.visible_text()


def test_a_players_own_key_works_and_is_named(player):
    player.context.change_settings(
        keys=(CustomKey(GAME, "skip", "KeyP"), CustomKey(GAME, "up", "KeyI"))
    )
    player.arcade.play(GAME, "city")
    player.wait(1)
    assert "P skips" in player.visible_text()
    assert "IASD or the arrows" in player.visible_text()
    player.press("KeyP")
    assert player.rules.world.terrain.is_gate_open


def test_each_remappable_control_is_bound_and_each_caption_has_a_sound():
    game = catalogue.load(GAME)
    for control in REMAPPABLE:
        button = control.button or control.key
        assert game.bindings[control.key] is game.bindings[button]
    assert all(assets.effect_variants(sound) for sound in game.captions.texts)


def test_a_warning_growl_is_captioned(outside):
    outside.context.change_settings(captions=True)
    outside.wait(2)
    assert "A growl" in outside.visible_text()


@pytest.mark.parametrize("cleared", range(3))
def test_high_contrast_rims_each_boss_through_all_its_moves_and_clears_the_ground(
    outside, cleared
):
    rules = outside.rules
    for _ in range(cleared):
        reach_the_door(rules)
        outside.wait(1)
        outside.send(Pointer(PointerPhase.DOWN, LEAVE_CARD.centre, 1, True))
    outside.context.change_settings(high_contrast=True)
    world = rules.world
    seen = set()
    world.player.at = cell_centre((world.level.encounters[-1].column, 9))
    world.player.mercy_ticks = FOREVER
    for _ in range(60):
        outside.wait(0.25)
        seen.update(sprites(outside))
    prefix = f"/{world.encounters.boss.kind.id}-"
    poses = [name for name in seen if prefix in name and "-rise-" not in name]
    assert len(poses) >= 5
    assert all(name.endswith("-rim") for name in poses)
    for clutter in ("litter", "stain", "rain"):
        assert not [name for name in seen if clutter in name]


@pytest.mark.parametrize("larger_text", [False, True])
def test_the_bar_holds_the_largest_figures(player, larger_text):
    player.context.change_settings(larger_text=larger_text)
    player.arcade.play(GAME, "city")
    world = player.rules.world
    world.player.inventory.coins = 9999
    world.player.inventory.rounds = 240
    world.score = 888_888
    world.streak = 99
    world.ticks_outside_camp = seconds(48 * 60 + 48)
    canvas = player.arcade.draw()
    assert {"999", "232", "888888", "×4", "48:48"} <= set(canvas.drawn_texts)
    assert canvas.clipped_texts == []
