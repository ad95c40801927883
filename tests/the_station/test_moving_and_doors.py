"""Walking, doors and their codes, sight, the flashlight and the generator."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recess.engine.simulation.grid import cell_of, distance
from recess.engine.simulation.rng import Rng
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.doors import CODE_SYMBOLS, new_code
from recess.games.the_station.rules.events import EventKind
from recess.games.the_station.rules.player import HALF_WIDTH
from tests.support.the_station import DOWN, LEFT, RIGHT, UP, Scene

ROOM = """
    ###########
    #.........#
    #.........#
    #.........#
    #.........#
    #....@....#
    #.........#
    #.........#
    #.........#
    #.........#
    ###########
"""
BULKHEAD = """
    #########
    #..@/...#
    #...#...#
    #########
"""


@pytest.mark.parametrize("heading", [LEFT, UP, (1, 1), (-1, 1)])
def test_the_player_moves_three_tiles_a_second_in_any_direction(heading):
    scene = Scene(ROOM)
    scene.do(commands.Walk(*heading))
    scene.run(59 / 60)
    assert distance(scene.player.at, (5.5, 5.5)) == pytest.approx(3)


def test_running_at_the_wall_beside_a_doorway_slides_into_it():
    scene = Scene("""
        #########
        #.../...#
        #@..#...#
        #########
    """)
    scene.walk(RIGHT, 7)
    assert scene.cell == (7, 1)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.integers(-1, 1), st.integers(-1, 1), st.integers(1, 30), st.booleans()
        ),
        max_size=25,
    )
)
def test_nothing_puts_the_player_inside_a_wall_furniture_or_a_shut_door(moves):
    scene = Scene("""
        #######
        #.c#..#
        #.@/.c#
        #..##/#
        #c.D..#
        #######
    """)
    for dx, dy, ticks, acts in moves:
        scene.do(commands.Walk(dx, dy), *[commands.Act()] * acts)
        if entry := scene.floor.code_entry:
            scene.type(entry.door.code)
        scene.run(ticks / 60)
        x, y = scene.player.at
        sides = (-HALF_WIDTH, HALF_WIDTH)
        assert all(
            scene.floor.tile_map.is_free(cell_of((x + dx, y + dy)))
            for dx in sides
            for dy in sides
        )


def test_space_opens_an_ordinary_door():
    scene = Scene(BULKHEAD.replace("/", "D"))
    scene.walk(RIGHT, 2)
    assert scene.cell == (3, 1)
    scene.do(commands.Act())
    scene.walk(RIGHT, 2)
    assert (scene.cell, scene.events) == ((5, 1), [EventKind.DOOR_OPENED])


@pytest.mark.parametrize("tiles", [0, 2], ids=["this side", "the far side"])
def test_its_code_shuts_it_from_either_side(tiles):
    scene = Scene(BULKHEAD)
    scene.walk(RIGHT, tiles)
    scene.do(commands.Act())
    scene.type(scene.door.code[:-1].lower())
    assert not scene.door.is_shut
    scene.type(scene.door.code[-1])
    assert scene.door.is_shut is True
    assert scene.cell == (3 + tiles, 1)
    assert scene.floor.code_entry is None


@pytest.mark.parametrize("typing_seconds", [0, 1])
def test_a_press_while_running_at_an_open_door_carries_the_player_through(
    typing_seconds,
):
    scene = Scene(BULKHEAD)
    scene.do(commands.Walk(*RIGHT), commands.Act())
    scene.do(commands.Walk(0, 0))
    scene.run(typing_seconds)
    scene.type(scene.door.code)
    assert (scene.door.is_shut, scene.cell) == (True, (5, 1))


def test_a_press_never_carries_the_player_towards_a_zombie():
    scene = Scene(BULKHEAD.replace("@/.", "@/r"))
    scene.do()
    scene.do(commands.Walk(*RIGHT), commands.Act())
    scene.type(scene.door.code)
    assert (scene.door.is_shut, scene.cell) == (True, (3, 1))


def test_one_who_stops_short_of_the_door_in_a_chase_is_carried_through_too():
    scene = Scene(BULKHEAD.replace("..@", "r.@"))
    scene.do()
    scene.shut()
    assert (scene.door.is_shut, scene.cell) == (True, (5, 1))


def test_a_door_that_has_just_been_run_through_can_be_shut_from_a_little_further():
    scene = Scene(BULKHEAD)
    scene.walk(RIGHT, 3.1)
    scene.shut()
    assert (scene.door.is_shut, scene.cell) == (True, (6, 1))


def test_a_double_press_only_opens():
    scene = Scene(BULKHEAD.replace("/", "D"))
    scene.do(commands.Act())
    scene.run(0.15)
    scene.do(commands.Act())
    scene.run(1)
    assert (scene.events, scene.floor.code_entry) == ([EventKind.DOOR_OPENED], None)


def test_a_console_is_out_of_reach_two_tiles_off():
    scene = Scene(BULKHEAD)
    scene.walk(LEFT, 1)
    scene.shut()
    assert scene.events == []


def test_a_locked_door_needs_its_code_once():
    scene = Scene(BULKHEAD.replace("/", "K"))
    scene.do(commands.Act())
    assert scene.door.is_shut
    scene.type(scene.door.code)
    assert not scene.door.is_shut
    scene.shut()
    scene.do(commands.Act())
    assert (scene.door.is_shut, scene.floor.code_entry) == (False, None)


@pytest.mark.parametrize("slip", ["F", "0", "é", "", "AC", "ß"])
def test_a_typo_keeps_the_progress_so_far(slip):
    scene = Scene(BULKHEAD)
    scene.do(commands.Act())
    scene.do(commands.Enter(scene.door.code[0]), commands.Enter(slip))
    assert (scene.floor.code_entry.typed, scene.events[-1]) == (1, EventKind.MISTYPED)


def test_the_world_runs_at_a_quarter_while_a_code_is_typed():
    scene = Scene(BULKHEAD, flashlight=True)
    scene.do(commands.ToggleTorch(), commands.Act())
    charge = scene.flashlight.charge
    scene.run(4)
    scene.do(commands.Cancel())
    scene.run(59 / 60)
    assert charge - scene.flashlight.charge == 2 * 6000


def test_codes_use_only_clear_symbols_never_repeat_one_and_spell_nothing():
    rng = Rng("1", "codes")
    codes = [new_code(rng, length) for length in (3, 4, 5) for _ in range(300)]
    assert set("".join(codes)) == set(CODE_SYMBOLS) == set("ACDEHJKMNPRTUVWXY34679")
    assert all(
        len(set(code)) == len(code) and not set(code[1:-1]) & set("AEUY")
        for code in codes
    )
    assert [
        code for code in codes if re.search("[A-Z]{3}", code.replace("7", "T"))
    ] == []


def test_sight_is_a_circle_five_tiles_across():
    assert Scene(ROOM).sees() == [
        "    ...",
        "   .....",
        "   ..@..",
        "   .....",
        "    ...",
    ]


def test_walls_and_shut_doors_block_sight_and_furniture_does_not():
    scene = Scene("""
        #######
        #.....#
        #.#c#.#
        #.D@#.#
        #.#.#.#
        #.....#
        #######
    """)
    assert scene.sees() == ["   .", "  #c#", "  D@#", "  #.#", "   ."]
    scene.do(commands.Act())
    assert scene.sees()[2] == " .D@#"


def test_explored_tiles_are_remembered_but_show_no_zombies():
    scene = Scene("""
        ############
        #.@.......r#
        ############
    """)
    scene.walk(RIGHT, 5)
    scene.zombie.at = (1.5, 1.5)
    assert (1, 1) in scene.floor.sight.explored
    assert (10, 1) not in scene.floor.sight.explored
    assert scene.floor.zombies_in_sight() == []


def test_the_flashlight_lights_four_and_a_half_tiles_ahead():
    scene = Scene(ROOM, flashlight=True)
    scene.do(commands.ToggleTorch())
    shows = scene.floor.sight.shows
    assert [shows((5.5 + dx, 5.5)) for dx in (4.4, -2.4, -2.6)] == [True, True, False]
    scene.walk(LEFT, 0.2)
    scene.walk(RIGHT, 0.05)
    assert not shows((9.95, 5.5))
    scene.walk(DOWN, 0.05)
    assert shows((5.4, 9.9))


def test_the_battery_lasts_thirty_seconds_and_another_revives_it():
    scene = Scene("""
        #######
        #@f..+#
        #######
    """)
    scene.do(commands.ToggleTorch())
    assert not scene.flashlight.on
    scene.walk(RIGHT, 1)
    scene.do(commands.ToggleTorch())
    assert scene.until(lambda: not scene.flashlight.on) == pytest.approx(30, abs=0.02)
    scene.do(commands.ToggleTorch())
    assert not scene.flashlight.on
    scene.walk(RIGHT, 3)
    scene.do(commands.ToggleTorch())
    assert scene.until(lambda: not scene.flashlight.on) == pytest.approx(30, abs=0.02)


def test_a_spare_battery_is_kept_and_goes_in_by_itself():
    scene = Scene(
        """
        ####
        #@+#
        ####
    """,
        flashlight=True,
    )
    scene.walk(RIGHT, 1)
    scene.do(commands.ToggleTorch())
    seconds = scene.until(lambda: not scene.flashlight.on, limit=70)
    assert seconds == pytest.approx(60, abs=0.02)


@pytest.mark.parametrize(
    ("mark", "kind"),
    [
        ("V", EventKind.BOARDED),
        ("O", EventKind.BOARDED),
        ("1", EventKind.LOG_OPENED),
        ("X", EventKind.DOOR_OPENED),
    ],
)
def test_the_generator_powers_elevator_pod_terminal_and_blast_door(mark, kind):
    scene = Scene(f"""
        #.####
        #{mark}####
        #@..G#
        ######
    """)
    scene.do(commands.Act())
    scene.walk(RIGHT, 2)
    scene.do(commands.Act())
    scene.walk(LEFT, 2)
    scene.do(commands.Act())
    assert scene.events == [EventKind.FOUND_NO_POWER, EventKind.POWERED, kind]


@pytest.mark.parametrize(("mark", "caught"), [("m", True), ("1", False)])
def test_the_world_runs_on_behind_a_wall_map_but_waits_for_a_terminal(mark, caught):
    scene = Scene(f"""
        #{mark}###
        #@.r#
        #####
    """)
    scene.floor.is_powered = True
    scene.do(commands.Act())
    assert scene.floor.reading
    scene.run(5)
    assert bool(scene.floor.caught_by) == caught


def test_a_wall_map_cannot_be_read_from_behind_or_carried_off():
    scene = Scene("""
        #####
        #@..#
        #m#.#
        #...#
        #####
    """)
    assert scene.floor.usable_cell() is None
    scene.player.at = (1.5, 3.5)
    scene.do(commands.Act(), commands.Walk(*RIGHT))
    scene.run(1)
    assert scene.cell == (1, 3)
    scene.do(commands.Cancel())
    scene.run(1)
    assert (scene.cell, scene.floor.reading) == ((3, 3), None)
