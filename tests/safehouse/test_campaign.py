"""A whole run: safehouses, the shop, falls and saved games."""

from dataclasses import replace

import pytest

from recess.engine.errors import BadInputError
from recess.engine.simulation.rules import Checkpointed, Outcome
from recess.games.safehouse.content.items import SCATTERGUN
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.game_rules import MIN_ROUNDS_FROM_SAFEHOUSE, Phase
from recess.games.safehouse.view.shop_text import describe_item
from tests.support.safehouse import (
    reach_the_door,
    start_run,
)


def fall(rules):
    """Lose every heart, wait until the player may get up, and return the events."""
    rules.world.player.hearts = 0
    return [event for _ in range(90) for event in rules.step([])]


def test_a_safehouse_rests_restocks_and_saves():
    rules = start_run()
    rules.world.player.hearts = 1
    rules.world.player.inventory.rounds = 0
    (saved,) = [
        event for event in reach_the_door(rules) if isinstance(event, Checkpointed)
    ]
    assert rules.phase is Phase.INSIDE
    assert saved.stage == 1
    assert saved.state["kit"]["rounds"] == MIN_ROUNDS_FROM_SAFEHOUSE
    later = start_run(**saved.state)
    later.step([commands.GoOn()])
    assert later.world.level.theme == "forest"
    assert later.world.player.hearts == 6
    assert later.score == rules.score


def test_the_shop_sells_only_what_can_be_afforded_and_carried():
    rules = start_run(cleared=1, kit={"coins": 70, "bandages": 5})
    for item_id in (
        "bandages",
        "scatter",
        "scatter",
        "bow",
        "armour",
        "armour",
        "armour",
        "no such thing",
    ):
        rules.step([commands.Buy(item_id)])
    kit = rules.save_state.kit
    assert kit.weapons == ("scatter", "pistol")
    assert kit.armour == 2
    assert kit.bandages == 5
    assert kit.coins == 1


@pytest.mark.parametrize(
    ("rounds", "after", "coins"), [(210, 240, 42), (211, 211, 50), (232, 232, 50)]
)
def test_the_shop_charges_for_a_box_of_rounds_only_if_it_gives_them_all(
    rounds, after, coins
):
    rules = start_run(cleared=1, kit={"coins": 50, "rounds": rounds})
    rules.step([commands.Buy("rounds")])
    assert rules.save_state.kit.rounds == after
    assert rules.save_state.kit.coins == coins


def test_a_label_is_made_from_the_weapons_own_figures():
    changed = replace(
        SCATTERGUN, cooldown_ticks=15, magazine_size=9, rounds_per_shot=7, range_tiles=3
    )
    _blurb, figures = describe_item(changed)
    assert figures == (
        "Damage: 6 × 8 · Shots a second: 4.0 · Magazine: 9 · "
        "Rounds a shot: 7 · Range: 3"
    )


def test_a_fall_returns_to_the_last_safehouse_with_what_was_carried_out_of_it():
    rules = start_run(cleared=1, score=4000, kit={"coins": 50})
    rules.step([commands.Buy("scatter"), commands.GoOn()])
    rules.world.player.inventory.coins = 99
    rules.world.player.inventory.rounds = 0
    rules.world.score = 700
    fall(rules)
    rules.step([commands.GoOn()])
    kit = rules.save_state.kit
    assert rules.phase is Phase.INSIDE
    assert rules.outcome is None
    assert rules.score == 3500
    assert kit.weapons == ("scatter", "pistol")
    assert kit.coins == 5
    assert kit.rounds == 48


def test_a_fall_in_the_first_level_does_not_repeat_the_lessons_and_ends_the_city_mode():
    campaign = start_run()
    city = start_run("city")
    assert not [event for event in fall(campaign) if isinstance(event, Checkpointed)]
    campaign.step([commands.GoOn()])
    city.world.player.hearts = 0
    city.step([])
    assert campaign.phase is Phase.OUTSIDE
    assert campaign.world.lessons == []
    assert city.outcome is Outcome.LOST


def test_a_key_let_go_as_the_player_heads_out_is_not_lost():
    rules = start_run(cleared=1)
    rules.step([commands.Walk(0)])
    rules.step([commands.GoOn(), commands.Stand()])
    rules.step([])
    assert rules.world.player.walk_angle is None


def test_the_last_safehouse_ends_the_campaign_and_its_save():
    rules = start_run(cleared=2)
    rules.step([commands.GoOn()])
    assert reach_the_door(rules)[-1] == Checkpointed(None, 3)
    assert rules.outcome is Outcome.WON


@pytest.mark.parametrize(
    "saved",
    [
        {"cleared": 3},
        {"version": 2},
        {"score": -1},
        {"kit": {"rounds": 241}},
        {"kit": {"weapons": []}},
        {"kit": {"weapons": ["laser"]}},
        {"kit": {"weapons": ["bow", "bow"]}},
    ],
    ids=str,
)
def test_a_damaged_save_is_refused(saved):
    with pytest.raises(BadInputError):
        start_run(**saved)
