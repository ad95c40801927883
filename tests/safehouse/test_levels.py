"""The levels as they are shipped: their lessons, encounters and bosses."""

import pkgutil
from itertools import pairwise

import pytest

from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level_file.reader import read_level
from recess.games.safehouse.layout import angle_to
from recess.games.safehouse.levels import campaign_levels
from recess.games.safehouse.rules import commands
from recess.games.safehouse.rules.events import Incident, ShadowAction
from recess.games.safehouse.rules.tutorial import TutorialLesson
from tests.support.safehouse import LEFT, MIDDLE_ROW, RIGHT, Street

CITY = campaign_levels()[0]
TEXT = pkgutil.get_data("recess.games.safehouse.levels", "city.txt").decode()


def past_the_gate():
    street = Street(CITY)
    street.world.lessons.clear()
    street.world.terrain.open_gate()
    street.make_invulnerable()
    return street


def test_the_citys_encounters_come_in_order_and_each_kind_is_first_met_alone():
    street = past_the_gate()
    met = []
    for x in range(CITY.camp_end, CITY.doorstep[0]):
        street.place_player(x)
        while street.awake:
            met.append(sorted(each.kind.id for each in street.awake))
            for shadow in street.awake[:]:
                street.fell(shadow)
            for child in [each for each in street.awake if each.parent]:
                street.fell(child)
    assert met == [
        ["lurker"],
        ["gazer"],
        ["gazer", "gazer", "lurker"],
        ["herald"],
        ["nest"],
        ["herald", "nest"],
        ["brute"],
    ]
    for kind in ("lurker", "gazer", "herald", "nest", "brute"):
        assert next(group for group in met if kind in group) == [kind]


@pytest.mark.parametrize(("column", "kind"), [(20, "lurker"), (33, "gazer")])
def test_the_first_two_show_their_move_even_to_a_player_who_never_misses(column, kind):
    street = past_the_gate()
    street.place_player(column)
    (shadow,) = street.awake
    while shadow.health:
        angle = angle_to(street.player.at, shadow.at)
        street.step(commands.Shoot(angle) if shadow.is_solid else commands.Stand())
    assert shadow.kind.id == kind
    assert street.count(ShadowAction.ATTACKED) == 1


def test_a_boss_at_the_very_end_of_a_map_wakes():
    text = TEXT.replace("H%%%%%%%%", "%%%%%%%H%")
    text = text.replace("103: brute 113", "129: brute 131")
    street = Street(read_level("late.txt", text.encode()))
    street.place_player(129)
    assert street.world.encounters.is_boss_fight


def test_the_city_is_one_clear_road_with_all_that_its_design_lists():
    assert CITY.width == 132
    assert len(CITY.rows) == 16
    assert all(
        (x, y) in CITY.reachable
        for x in range(CITY.camp_end, CITY.width)
        for y in range(4, 15)
    )
    wanted = (
        tiles.ROAD_MARKING,
        tiles.CRACK,
        tiles.PATH,
        tiles.TREE,
        tiles.BARRIER,
        tiles.WOODS,
        *tiles.STAINS,
        *tiles.LAMPS,
        *tiles.SIGNS,
    )
    assert [mark for mark in wanted if not CITY.find(mark)] == []


@pytest.mark.parametrize("level", campaign_levels(), ids=lambda level: level.theme)
def test_encounters_never_run_into_each_other_and_the_boss_feeds_on_those_passed_by(
    level,
):
    street = Street(level)
    street.world.terrain.open_gate()
    street.make_invulnerable()
    for index, (here, following) in enumerate(pairwise(level.encounters)):
        for x in (here.column, following.column - 1):
            rows = [row for column, row in level.reachable if column == x]
            street.place_player(x, min(rows, key=lambda row: abs(row - MIDDLE_ROW)))
            street.run(5)
            assert street.awake is street.world.encounters.waves_left[index][0]
            assert all(
                level.camp_end < each.at[0] < following.column for each in street.awake
            )
    street.place_player(level.encounters[-1].column)
    boss = street.world.encounters.boss
    passed = sum(len(wave) for each in level.encounters[:-1] for wave in each.waves)
    assert street.awake == [boss]
    assert street.count(ShadowAction.WAS_SWALLOWED) == passed
    assert boss.health == boss.kind.health + min(10, passed) * (boss.kind.health // 4)


def test_a_shadow_that_was_passed_by_keeps_its_wounds_and_rises_again():
    street = past_the_gate()
    street.place_player(21)
    (lurker,) = street.awake
    lurker.health = 7
    street.place_player(34)
    assert street.count(Incident.SHADOW_SANK) == 1
    assert lurker.at == lurker.spawn_at
    street.place_player(25)
    assert street.awake == [lurker]
    assert lurker.health == 7


def test_nothing_follows_the_player_behind_the_barrier():
    street = past_the_gate()
    street.place_player(21)
    (lurker,) = street.awake
    street.player.mercy_ticks = 0
    street.walk(LEFT, 2)
    street.run(10)
    assert street.player.at[0] < CITY.camp_end < lurker.at[0]
    assert street.awake == []
    assert street.player.hearts == 6


def test_the_gate_opens_once_each_lesson_has_been_done_and_practice_costs_nothing():
    street = Street(CITY)
    street.walk(RIGHT, 5)
    assert street.player.at[0] < CITY.camp_end - 1
    street.step(commands.Dash(LEFT))
    street.run(1)
    street.place_player(*CITY.find(tiles.GOAL)[0])
    for x, y in CITY.find(tiles.CAN):
        street.place_player(x - 2, y)
        street.step(commands.Shoot(RIGHT))
        street.run(0.5)
    street.step(commands.Reload())
    street.run(1.5)
    assert street.world.lessons == [TutorialLesson.STRIKE]
    assert street.count(Incident.GATE_OPENED) == 0
    street.place_player(*CITY.find(tiles.DUMMY)[0])
    street.step(commands.Strike(RIGHT))
    street.place_player(14)
    street.walk(RIGHT, 1)
    assert street.player.at[0] > CITY.camp_end
    assert street.inventory.rounds == 48


def test_the_safehouse_is_shut_until_the_boss_is_down_and_its_arena_is_sealed():
    street = past_the_gate()
    street.place_player(CITY.encounters[-1].column)
    street.walk(LEFT, 3)
    assert street.player.at[0] > CITY.encounters[-1].column - 4
    street.place_player(*CITY.doorstep)
    assert not street.world.has_reached_safehouse
    street.fell(street.world.encounters.boss)
    street.place_player(*CITY.doorstep)
    street.until(lambda: street.world.has_reached_safehouse, limit=3)
    assert street.inventory.coins >= street.world.encounters.boss.kind.coins_dropped


def test_at_half_health_the_boss_spits_out_what_it_swallowed():
    street = Street(CITY)
    street.step(commands.GoOn())
    street.make_invulnerable()
    street.place_player(CITY.encounters[-1].column)
    boss = street.world.encounters.boss
    street.until(lambda: boss.is_solid)
    assert street.awake == [boss]
    boss.health = boss.max_health // 2 + 1
    street.player.at = boss.at
    street.until(lambda: boss.is_furious, commands.Strike(RIGHT))
    assert all(each.pace > 1.5 for each in street.awake)
    passed = [
        spawn.kind.id
        for each in CITY.encounters[:-1]
        for wave in each.waves
        for spawn in wave
    ]
    spat_out = [shadow.kind.id for shadow in street.awake if shadow is not boss]
    assert sorted(spat_out) == sorted(passed)
