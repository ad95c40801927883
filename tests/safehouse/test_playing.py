"""The journey, the shop and the controls."""

from dataclasses import replace

import pytest

from recess.engine.errors import BadInputError
from recess.engine.input.events import FocusLost, Key, Pointer, PointerPhase
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.games.safehouse import layout
from recess.games.safehouse.content.wares import SCATTER, WARES
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.game_rules import LEAST_ROUNDS, Stage
from recess.games.safehouse.view.shop import describe
from tests.support.player import Player
from tests.support.safehouse import GAME, journey, reach_the_door


def fall(game):
    game.road.hero.hearts = 0
    return [event for _ in range(90) for event in game.step([])]


def test_a_safehouse_rests_restocks_and_saves():
    game = journey()
    game.road.hero.hearts = 1
    game.road.hero.kit.rounds = 0
    (saved,) = [
        event for event in reach_the_door(game) if isinstance(event, Checkpointed)
    ]
    assert (game.stage, saved.stage, saved.state["kit"]["rounds"]) == (
        Stage.INSIDE,
        1,
        LEAST_ROUNDS,
    )
    later = journey(**saved.state)
    later.step([do.GoOn()])
    assert (later.road.level.theme, later.road.hero.hearts, later.score) == (
        "forest",
        6,
        game.score,
    )


def test_the_shop_sells_only_what_can_be_afforded_and_carried():
    game = journey(cleared=1, kit={"coins": 70, "bandages": 5})
    for ware in (
        "bandages",
        "scatter",
        "scatter",
        "bow",
        "armour",
        "armour",
        "armour",
        "no such thing",
    ):
        game.step([do.Buy(ware)])
    kit = game.standing.kit
    assert (kit.weapons, kit.armour, kit.bandages, kit.coins) == (
        ("scatter", "pistol"),
        2,
        5,
        1,
    )


@pytest.mark.parametrize(
    ("rounds", "after", "coins"), [(210, 240, 42), (211, 211, 50), (232, 232, 50)]
)
def test_the_shop_charges_for_a_box_of_rounds_only_if_it_gives_them_all(
    rounds, after, coins
):
    game = journey(cleared=1, kit={"coins": 50, "rounds": rounds})
    game.step([do.Buy("rounds")])
    assert (game.standing.kit.rounds, game.standing.kit.coins) == (after, coins)


def test_a_label_is_made_from_the_weapons_own_figures():
    changed = replace(SCATTER, gap=15, magazine=9, rounds_a_shot=7, range_tiles=3)
    assert (
        describe(changed)[1]
        == "Damage: 6 × 8 · Shots a second: 4.0 · Magazine: 9 · Rounds a shot: 7 · Range: 3"
    )


def test_a_fall_returns_to_the_last_safehouse_with_what_was_carried_out_of_it():
    game = journey(cleared=1, score=4000, kit={"coins": 50})
    game.step([do.Buy("scatter"), do.GoOn()])
    game.road.hero.kit.coins = 99
    game.road.hero.kit.rounds = 0
    game.road.score = 700
    fall(game)
    game.step([do.GoOn()])
    kit = game.standing.kit
    assert (game.stage, game.outcome, game.score) == (Stage.INSIDE, None, 3500)
    assert (kit.weapons, kit.coins, kit.rounds) == (("scatter", "pistol"), 5, 48)


def test_a_fall_in_the_first_level_does_not_repeat_the_lessons_and_ends_the_city_mode():
    campaign = journey()
    city = journey("city")
    assert not [event for event in fall(campaign) if isinstance(event, Checkpointed)]
    campaign.step([do.GoOn()])
    city.road.hero.hearts = 0
    city.step([])
    assert (campaign.stage, campaign.road.lessons, city.outcome) == (
        Stage.OUTSIDE,
        [],
        Outcome.LOST,
    )


def test_a_key_let_go_as_the_player_heads_out_is_not_lost():
    game = journey(cleared=1)
    game.step([do.Walk(0)])
    game.step([do.GoOn(), do.Stand()])
    game.step([])
    assert game.road.hero.walk is None


@pytest.mark.parametrize(("mode", "opens"), [("city", True), ("tutorial", False)])
def test_enter_skips_the_lessons_except_in_the_tutorial(player, mode, opens):
    player.arcade.play(GAME, mode)
    player.wait(1)
    player.press("Enter")
    assert player.rules.road.terrain.gate_is_open == opens


def test_the_last_safehouse_ends_the_campaign_and_its_save():
    game = journey(cleared=2)
    game.step([do.GoOn()])
    assert reach_the_door(game)[-1] == Checkpointed(None, 3)
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize(
    "saved",
    [
        {"cleared": 3},
        {"version": 2},
        {"score": -1},
        *(
            {"kit": kit}
            for kit in (
                {"rounds": 241},
                {"weapons": []},
                {"weapons": ["laser"]},
                {"weapons": ["bow", "bow"]},
            )
        ),
    ],
    ids=str,
)
def test_a_damaged_save_is_refused(saved):
    with pytest.raises(BadInputError):
        journey(**saved)


def test_keys_alone_aim_by_themselves(outside):
    outside.send(Key("KeyJ"))
    outside.wait(2)
    assert outside.rules.road.felled == 1


def test_the_aim_stays_on_a_still_mouse_while_the_player_walks(outside):
    outside.send(Pointer(PointerPhase.DOWN, (900, 292)))
    before = outside.rules.road.hero.aim
    outside.send(Key("KeyS"))
    outside.wait(1)
    assert before == 0
    assert 320 < outside.rules.road.hero.aim < 345


def test_a_click_shorter_than_a_tick_fires_once(outside):
    outside.send(
        Pointer(PointerPhase.DOWN, (900, 100)), Pointer(PointerPhase.UP, (900, 100))
    )
    outside.wait(1)
    assert outside.rules.road.hero.kit.rounds == 47


def test_two_thumbs_walk_one_way_and_shoot_another(outside):
    hero = outside.rules.road.hero
    for finger, start, end in (
        (1, (200, 500), (200, 560)),
        (2, (1000, 560), (940, 560)),
    ):
        outside.send(
            Pointer(PointerPhase.DOWN, start, finger, True),
            Pointer(PointerPhase.MOVE, end, finger, True),
        )
    outside.wait(0.5)
    assert (hero.walk, hero.aim) == (90, 180)
    outside.send(Pointer(PointerPhase.UP, (200, 560), 1, True))
    rounds = hero.kit.rounds
    outside.wait(0.5)
    assert hero.walk is None
    assert hero.kit.rounds < rounds


def test_a_pause_lets_go_of_everything(outside):
    hero = outside.rules.road.hero
    outside.send(Key("KeyA"), Key("KeyJ"), Pointer(PointerPhase.DOWN, (900, 100)))
    outside.send(FocusLost())
    outside.press("Escape")
    before = hero.at, hero.kit.rounds
    outside.wait(0.5)
    assert (outside.screen, (hero.at, hero.kit.rounds)) == ("Play", before)


def test_keys_still_being_hammered_buy_nothing(shopper):
    coins = shopper.rules.standing.kit.coins
    shopper.press("Space", "KeyJ")
    assert shopper.rules.standing.kit.coins == coins


def test_hammering_space_after_a_fall_buys_nothing(shopper):
    game = shopper.rules
    game.step([do.GoOn()])
    coins = game.standing.kit.coins
    game.road.hero.hearts = 0
    for _ in range(240):
        shopper.press("Space")
    assert (game.stage, game.standing.kit.coins) == (Stage.OUTSIDE, coins)


def test_shopping_by_keys_is_saved_and_carried_on(shopper):
    shopper.wait(1)
    shopper.press("ArrowDown", "Enter")
    later = Player(shopper.store)
    later.arcade.play(GAME)
    assert later.rules.standing.kit.weapons == ("nailer", "pistol")
    assert all(ware.name in later.reads() for ware in WARES.values())


def test_a_first_touch_shows_a_ware_and_a_second_buys_it(shopper):
    shopper.wait(1)
    kit = shopper.rules.standing.kit
    touch = Pointer(PointerPhase.DOWN, layout.CARDS["bow"].centre, 1, True)
    shopper.send(touch)
    assert "bow" not in kit.weapons
    assert "through everything" in shopper.reads()
    shopper.send(touch)
    shopper.send(touch._replace(at=layout.LEAVE.centre))
    assert (shopper.rules.stage, shopper.rules.road.hero.kit.weapon.id) == (
        Stage.OUTSIDE,
        "bow",
    )


def test_a_bot_finds_the_bridge_on_its_way_to_a_door_that_is_far_off():
    game = journey(cleared=1)
    game.step([do.GoOn()])
    road = game.road
    road.hero.at = cell_centre((road.level.encounters[-1].column, 9))
    road.hero.mercy = 1 << 30
    while boss_health := road.encounters.boss.health:
        road.encounters.boss.health = min(1, boss_health)
        game.step([do.Strike(0)])
        road.hero.at = road.encounters.boss.at
    road.loot.pickups.clear()
    road.hero.at = (111.68, 6.65)
    act = catalogue.load_bots(GAME).start("expert", Setup(GAME, "campaign", "8"))
    while not road.door_is_open:
        game.step([])
    for _ in range(seconds(20)):
        game.step(act(game))
    assert game.standing.cleared == 2
