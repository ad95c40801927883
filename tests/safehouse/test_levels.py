"""The levels as they are shipped, and the reading of any level's file."""

import pkgutil
from itertools import pairwise

import pytest

from recess.engine.errors import BadInputError
from recess.engine.simulation.grid import cell_of
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.reader import read_level
from recess.games.safehouse.layout import angle_to
from recess.games.safehouse.levels import campaign
from recess.games.safehouse.rules import commands as do
from recess.games.safehouse.rules.events import Act, Deed, PickedUp
from recess.games.safehouse.rules.road import Lesson
from tests.support.safehouse import LEFT, RIGHT, Street

CITY = campaign()[0]
TEXT = pkgutil.get_data("recess.games.safehouse.levels", "city.txt").decode()
LINES = TEXT.splitlines()


def past_the_gate():
    street = Street(CITY)
    street.road.lessons.clear()
    street.road.terrain.open_gate()
    street.shield()
    return street


def test_the_citys_encounters_come_in_order_and_each_kind_is_first_met_alone():
    street = past_the_gate()
    met = []
    for x in range(CITY.safe_until, CITY.doorstep[0]):
        street.put(x)
        while street.awake:
            met.append(sorted(each.kind.id for each in street.awake))
            for shadow in street.awake[:]:
                street.fell(shadow)
            for child in [each for each in street.awake if each.parent]:
                street.fell(child)
    assert met == [
        *(["lurker"], ["gazer"], ["gazer", "gazer", "lurker"]),
        *(["herald"], ["nest"], ["herald", "nest"], ["brute"]),
    ]
    for kind in ("lurker", "gazer", "herald", "nest", "brute"):
        assert next(group for group in met if kind in group) == [kind]


@pytest.mark.parametrize(("column", "kind"), [(20, "lurker"), (33, "gazer")])
def test_the_first_two_show_their_move_even_to_a_player_who_never_misses(column, kind):
    street = past_the_gate()
    street.put(column)
    (shadow,) = street.awake
    while shadow.health:
        street.do(
            do.Shoot(angle_to(street.hero.at, shadow.at))
            if shadow.is_solid
            else do.Stand()
        )
    assert (shadow.kind.id, street.count(Act.ATTACKED)) == (kind, 1)


def test_a_boss_at_the_very_end_of_a_map_wakes():
    rows = [line.replace("H%%%%%%%%", "%%%%%%%H%") for line in LINES]
    street = Street(
        read_level(
            "late.txt",
            "\n".join(rows).replace("103: brute 113", "129: brute 131").encode(),
        )
    )
    street.put(129)
    assert street.road.encounters.at_the_boss


def test_the_city_is_one_clear_road_with_all_that_its_design_lists():
    assert (CITY.width, len(CITY.rows)) == (132, 16)
    assert all(
        (x, y) in CITY.reachable
        for x in range(CITY.safe_until, CITY.width)
        for y in range(4, 15)
    )
    wanted = (
        marks.MARK,
        marks.CRACK,
        marks.PATH,
        marks.TREE,
        marks.BARRIER,
        marks.WOODS,
        *marks.STAINS,
        *marks.LAMPS,
        *marks.SIGNS,
    )
    assert [mark for mark in wanted if not CITY.find(mark)] == []


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.theme)
def test_encounters_never_run_into_each_other_and_the_boss_feeds_on_those_passed_by(
    level,
):
    street = Street(level)
    street.road.terrain.open_gate()
    street.shield()
    for index, (here, following) in enumerate(pairwise(level.encounters)):
        for x in (here.column, following.column - 1):
            street.put(
                *min(
                    (cell for cell in level.reachable if cell[0] == x),
                    key=lambda cell: abs(cell[1] - 9),
                )
            )
            street.run(5)
            assert street.awake is street.road.encounters.waves[index][0]
            assert all(
                level.safe_until < each.at[0] < following.column
                for each in street.awake
            )
    street.put(level.encounters[-1].column)
    boss = street.road.encounters.boss
    passed = sum(len(wave) for each in level.encounters[:-1] for wave in each.waves)
    assert (street.awake, street.count(Act.WAS_SWALLOWED)) == ([boss], passed)
    assert boss.health == boss.kind.health + min(10, passed) * (boss.kind.health // 4)


def test_a_shadow_that_was_passed_by_keeps_its_wounds_and_rises_again():
    street = past_the_gate()
    street.put(21)
    (lurker,) = street.awake
    lurker.health = 7
    street.put(34)
    assert (street.count(Deed.SANK), lurker.at) == (1, lurker.post)
    street.put(25)
    assert (street.awake, lurker.health) == ([lurker], 7)


def test_nothing_follows_the_player_behind_the_barrier():
    street = past_the_gate()
    street.put(21)
    (lurker,) = street.awake
    street.hero.mercy = 0
    street.walk(LEFT, 2)
    street.run(10)
    assert street.hero.at[0] < CITY.safe_until < lurker.at[0]
    assert (street.awake, street.hero.hearts) == ([], 6)


def test_the_gate_opens_once_each_lesson_has_been_done_and_practice_costs_nothing():
    street = Street(CITY)
    street.walk(RIGHT, 5)
    assert street.hero.at[0] < CITY.safe_until - 1
    street.do(do.Dash(LEFT))
    street.run(1)
    street.put(*CITY.find(marks.GOAL)[0])
    for x, y in CITY.find(marks.CAN):
        street.put(x - 2, y)
        street.do(do.Shoot(RIGHT))
        street.run(0.5)
    street.do(do.Reload())
    street.run(1.5)
    assert (street.road.lessons, street.count(Deed.GATE_OPENED)) == ([Lesson.STRIKE], 0)
    street.put(*CITY.find(marks.DUMMY)[0])
    street.do(do.Strike(RIGHT))
    street.put(14)
    street.walk(RIGHT, 1)
    assert street.hero.at[0] > CITY.safe_until
    assert street.kit.rounds == 48


def test_the_safehouse_is_shut_until_the_boss_is_down_and_its_arena_is_sealed():
    street = past_the_gate()
    street.put(CITY.encounters[-1].column)
    street.walk(LEFT, 3)
    assert street.hero.at[0] > CITY.encounters[-1].column - 4
    street.put(*CITY.doorstep)
    assert not street.road.is_home
    street.fell(street.road.encounters.boss)
    street.put(*CITY.doorstep)
    street.until(lambda: street.road.is_home, limit=3)
    assert street.kit.coins >= street.road.encounters.boss.kind.coins


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.theme)
def test_pickups_follow_the_seed_and_can_always_be_reached(level):
    def scatter(seed):
        return [
            (each.stock, cell_of(each.at))
            for each in Street(level, str(seed)).road.loot.pickups
        ]

    assert scatter(0) == scatter(0) != scatter(1)
    for pickups in map(scatter, range(15)):
        cells = {cell for _, cell in pickups}
        assert len(cells) == level.boxes + level.coins + level.bandages + len(
            level.stalls
        )
        assert all(
            cell in level.reachable and level.safe_until < cell[0] <= level.doorstep[0]
            for cell in cells
        )


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TEXT.replace("\n", " \t\r\n").encode(),
        TEXT.replace("\n", "\r").rstrip().encode(),
        TEXT.replace("[map]", "[Map] ; café")
        .replace("theme: city", "Theme :City")
        .encode(),
        TEXT.replace(" then ", "\tTHEN\t").replace("24,9", "24, 9").encode(),
    ],
    ids=["bom", "no-break-spaces", "crlf", "cr", "capitals", "spacing"],
)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(data):
    assert vars(read_level("city.txt", data)) == vars(
        read_level("city.txt", TEXT.encode())
    )


@pytest.mark.parametrize(
    ("encoding", "line"), [("utf-16", 1), ("cp1252", LINES.index("[map]") + 1)]
)
def test_a_file_that_is_not_utf_8_is_refused_with_its_line(encoding, line):
    data = TEXT.replace("[map]", "[map] ; café").encode(encoding)
    with pytest.raises(BadInputError) as refusal:
        read_level("fourth.txt", data)
    expected = f"fourth.txt, line {line}: the file should be saved as UTF-8."
    assert str(refusal.value) == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("theme: city", "theme: moon", "no theme 'moon'"),
        ("boxes:", "boxs:", "no setting 'boxs'"),
        ("coins: 28", "coins: lots", "whole number"),
        ("coins: 28", "coins: 9000", "from 0 to 200"),
        ("@", "$", "'$' in column 3 is not a mark"),
        ("@", "", "131 tiles wide"),
        ("@.", "@@", "a second '@'"),
        ("@", "#", "cannot be in column 3"),
        ("lurker 24,9", "lurkr 24,9", "no kind 'lurkr'"),
        ("lurker 24,9", "lurker 24", "a kind, a column and a row"),
        ("lurker 24,9", "lurker 24,2", "open ground"),
        ("lurker 24,9", "brute 24,9", "one boss"),
        ("brute 113,9", "nest 113,9", "one boss"),
        ("brute 113,9", "brute 113,9 then nest 114,9", "one wave"),
        (",,,,B,,,", ",,,,B,,B", "should be in column 16"),
        (",,,,B,,,", ",,,,,,,,", "a hole in column 16"),
        ("33: gazer", "25: gazer", "from 30 to 123"),
        ("[encounters]", "[monsters]", "in that order"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(old, new, cause):
    line = next(number for number, text in enumerate(LINES, 1) if old in text)
    with pytest.raises(BadInputError, match=f"^fourth.txt, line {line}: ") as refusal:
        read_level("fourth.txt", TEXT.replace(old, new, 1).encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: the file ends before its [level]"),
        (TEXT.replace("G", "B"), "no 'G'"),
        (
            TEXT.replace("BG", "BB")
            .replace("G.", "G~")
            .replace("G-", "G~")
            .replace("Gx", "G~"),
            "cannot be reached",
        ),
        (TEXT + ";" * 50_000, "over the limit of 50 kB"),
    ],
    ids=["empty", "no-gate", "cut-off", "huge"],
)
def test_a_level_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(BadInputError) as refusal:
        read_level("fourth.txt", text.encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("coins", "left", "armour"), [(11, 11, 0), (30, 18, 1)])
def test_a_stall_sells_once_to_a_player_who_walks_onto_it_and_can_pay(
    coins, left, armour
):
    street = Street(".@..A", coins=coins)
    street.walk(0, 0.4)
    street.run(1)
    assert street.kit.coins == coins
    street.walk(0, 1)
    street.walk(180, 1)
    assert (street.kit.coins, street.kit.armour, street.road.score) == (left, armour, 0)


@pytest.mark.parametrize(("rounds", "after", "coins"), [(210, 240, 22), (232, 232, 30)])
def test_a_stall_charges_for_a_box_of_rounds_only_if_it_gives_them_all(
    rounds, after, coins
):
    street = Street(".@..R", coins=30, rounds=rounds)
    street.walk(0, 1.4)
    assert (street.kit.rounds, street.kit.coins) == (after, coins)


def test_a_box_that_is_found_announces_only_the_rounds_that_were_taken():
    street = Street(".@", rounds=235)
    street.road.loot.drop("rounds", 12, street.hero.at, street.road.ticks)
    street.run(2)
    assert [event.amount for event in street.events if isinstance(event, PickedUp)] == [
        5
    ]


def test_a_stall_takes_nothing_for_what_cannot_be_carried():
    street = Street(".@..+", coins=30, bandages=5)
    street.walk(0, 1.4)
    assert street.kit.coins == 30


def test_the_last_levels_coins_can_be_spent_before_its_boss():
    last = campaign()[-1]
    assert {
        last.at(cell) for cell in last.stalls if cell[0] < last.encounters[-1].column
    } == set(marks.STALLS)


def test_at_half_health_the_boss_spits_out_what_it_swallowed():
    street = Street(CITY)
    street.do(do.GoOn())
    street.shield()
    street.put(CITY.encounters[-1].column)
    boss = street.road.encounters.boss
    street.until(lambda: boss.is_solid)
    assert street.awake == [boss]
    boss.health, street.hero.at = boss.full_health // 2 + 1, boss.at
    street.until(lambda: boss.is_furious, do.Strike(0))
    assert all(each.pace > 1.5 for each in street.awake)
    passed = [
        post.kind.id
        for each in CITY.encounters[:-1]
        for wave in each.waves
        for post in wave
    ]
    assert sorted(each.kind.id for each in street.awake if each is not boss) == sorted(
        passed
    )
