"""Playing and shopping by keys, mouse and touch, in the whole arcade."""

import pytest

from recess.engine.input.events import FocusLost, Key, Pointer, PointerPhase
from recess.games.safehouse import layout
from recess.games.safehouse.content.items import SHOP_ITEMS
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.game_rules import Phase
from tests.support.player import Player
from tests.support.safehouse import GAME


@pytest.mark.parametrize(("mode", "opens"), [("city", True), ("tutorial", False)])
def test_enter_skips_the_lessons_except_in_the_tutorial(player, mode, opens):
    player.arcade.play(GAME, mode)
    player.wait(1)
    player.press("Enter")
    assert player.rules.world.terrain.is_gate_open == opens


def test_keys_alone_aim_by_themselves(outside):
    outside.send(Key("KeyJ"))
    outside.wait(2)
    assert outside.rules.world.shadows_felled == 1


def test_the_aim_stays_on_a_still_mouse_while_the_player_walks(outside):
    outside.send(Pointer(PointerPhase.DOWN, (900, 292)))
    before = outside.rules.world.player.aim_angle
    outside.send(Key("KeyS"))
    outside.wait(1)
    assert before == 0
    assert 320 < outside.rules.world.player.aim_angle < 345


def test_a_click_shorter_than_a_tick_fires_once(outside):
    outside.send(
        Pointer(PointerPhase.DOWN, (900, 100)), Pointer(PointerPhase.UP, (900, 100))
    )
    outside.wait(1)
    assert outside.rules.world.player.inventory.rounds == 47


def test_two_thumbs_walk_one_way_and_shoot_another(outside):
    wren = outside.rules.world.player
    for finger, start, end in (
        (1, (200, 500), (200, 560)),
        (2, (1000, 560), (940, 560)),
    ):
        outside.send(
            Pointer(PointerPhase.DOWN, start, finger, True),
            Pointer(PointerPhase.MOVE, end, finger, True),
        )
    outside.wait(0.5)
    assert wren.walk_angle == 90
    assert wren.aim_angle == 180
    outside.send(Pointer(PointerPhase.UP, (200, 560), 1, True))
    rounds = wren.inventory.rounds
    outside.wait(0.5)
    assert wren.walk_angle is None
    assert wren.inventory.rounds < rounds


def test_a_pause_lets_go_of_everything(outside):
    wren = outside.rules.world.player
    outside.send(Key("KeyA"), Key("KeyJ"), Pointer(PointerPhase.DOWN, (900, 100)))
    outside.send(FocusLost())
    outside.press("Escape")
    before = wren.at, wren.inventory.rounds
    outside.wait(0.5)
    assert outside.screen == "PlayScreen"
    assert (wren.at, wren.inventory.rounds) == before


def test_keys_still_being_hammered_buy_nothing(shopper):
    coins = shopper.rules.save_state.kit.coins
    shopper.press("Space", "KeyJ")
    assert shopper.rules.save_state.kit.coins == coins


def test_hammering_space_after_a_fall_buys_nothing(shopper):
    rules = shopper.rules
    rules.step([commands.GoOn()])
    coins = rules.save_state.kit.coins
    rules.world.player.hearts = 0
    for _ in range(240):
        shopper.press("Space")
    assert rules.phase is Phase.OUTSIDE
    assert rules.save_state.kit.coins == coins


def test_shopping_by_keys_is_saved_and_carried_on(shopper):
    shopper.wait(1)
    shopper.press("ArrowDown", "Enter")
    later = Player(shopper.store)
    later.arcade.play(GAME)
    assert later.rules.save_state.kit.weapons == ("nailer", "pistol")
    assert all(item.name in later.visible_text() for item in SHOP_ITEMS.values())


def test_a_first_touch_shows_an_item_and_a_second_buys_it(shopper):
    shopper.wait(1)
    kit = shopper.rules.save_state.kit
    touch = Pointer(PointerPhase.DOWN, layout.ITEM_CARDS["bow"].centre, 1, True)
    shopper.send(touch)
    assert "bow" not in kit.weapons
    assert "through everything" in shopper.visible_text()
    shopper.send(touch)
    shopper.send(touch._replace(at=layout.LEAVE_CARD.centre))
    assert shopper.rules.phase is Phase.OUTSIDE
    assert shopper.rules.world.player.inventory.weapon.id == "bow"
