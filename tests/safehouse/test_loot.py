"""Pickups and stalls."""

import pytest

from recess.engine.simulation.grid import cell_of
from recess.games.safehouse.content import tiles
from recess.games.safehouse.levels import campaign_levels
from recess.games.safehouse.rules.events import PickedUp
from tests.support.safehouse import LEFT, RIGHT, Street


@pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.theme)
def test_pickups_follow_the_seed_and_can_always_be_reached(level):
    def scatter(seed):
        return [
            (each.resource, cell_of(each.at))
            for each in Street(level, str(seed)).world.loot.pickups
        ]

    assert scatter(0) == scatter(0) != scatter(1)
    for pickups in map(scatter, range(15)):
        cells = {cell for _, cell in pickups}
        scattered = level.box_count + level.coin_count + level.bandage_count
        assert len(cells) == scattered + len(level.stalls)
        assert all(
            cell in level.reachable and level.camp_end < cell[0] <= level.doorstep[0]
            for cell in cells
        )


@pytest.mark.parametrize(("coins", "left", "armour"), [(11, 11, 0), (30, 18, 1)])
def test_a_stall_sells_once_to_a_player_who_walks_onto_it_and_can_pay(
    coins, left, armour
):
    street = Street(".@..A", coins=coins)
    street.walk(RIGHT, 0.4)
    street.run(1)
    assert street.inventory.coins == coins
    street.walk(RIGHT, 1)
    street.walk(LEFT, 1)
    assert street.inventory.coins == left
    assert street.inventory.armour == armour
    assert street.world.score == 0


@pytest.mark.parametrize(("rounds", "after", "coins"), [(210, 240, 22), (232, 232, 30)])
def test_a_stall_charges_for_a_box_of_rounds_only_if_it_gives_them_all(
    rounds, after, coins
):
    street = Street(".@..R", coins=30, rounds=rounds)
    street.walk(RIGHT, 1.4)
    assert street.inventory.rounds == after
    assert street.inventory.coins == coins


def test_a_box_that_is_found_announces_only_the_rounds_that_were_taken():
    street = Street(".@", rounds=235)
    street.world.loot.drop("rounds", 12, street.player.at, street.world.ticks)
    street.run(2)
    taken = [event.amount for event in street.events if isinstance(event, PickedUp)]
    assert taken == [5]


def test_a_stall_takes_nothing_for_what_cannot_be_carried():
    street = Street(".@..+", coins=30, bandages=5)
    street.walk(RIGHT, 1.4)
    assert street.inventory.coins == 30


def test_the_last_levels_coins_can_be_spent_before_its_boss():
    last = campaign_levels()[-1]
    boss_column = last.encounters[-1].column
    stalls = {last.mark_at(cell) for cell in last.stalls if cell[0] < boss_column}
    assert stalls == set(tiles.STALLS)
