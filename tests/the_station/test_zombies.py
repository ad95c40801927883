"""How zombies notice, hunt, break doors and are blinded."""

import pytest

from recess.engine.simulation.grid import cell_of, distance
from recess.games.the_station.rules import commands
from recess.games.the_station.rules.enemies import ZombieState, patrol_cells
from recess.games.the_station.rules.events import EventKind
from tests.support.the_station import DOWN, LEFT, RIGHT, Scene


def corridor(row, **options):
    return Scene(f"{'#' * (len(row) + 2)}\n#{row}#\n{'#' * (len(row) + 2)}", **options)


@pytest.mark.parametrize(
    ("row", "state"),
    [
        ("@.r", ZombieState.ROARING),
        ("@..r", ZombieState.WANDERING),
        ("@Dr", ZombieState.WANDERING),
        ("@/r", ZombieState.ROARING),
        ("@cr", ZombieState.ROARING),
    ],
)
def test_it_spots_the_player_within_sight_and_not_through_a_shut_door(row, state):
    scene = corridor(row)
    scene.run(1)
    assert scene.zombie.state is state


def test_it_stands_and_roars_for_a_second_and_a_half_and_then_hunts():
    scene = corridor("@.r")
    scene.do()
    assert scene.until(lambda: scene.zombie.state is ZombieState.HUNTING) == 1.5
    assert (scene.zombie.at, scene.events) == ((3.5, 1.5), [EventKind.ROARED])


@pytest.mark.parametrize(("mark", "speed"), [("r", 3.3), ("z", 1.5), ("w", 1.5)])
def test_runners_are_a_little_faster_than_the_player_and_the_others_half_as_fast(
    mark, speed
):
    scene = corridor(f"@.{mark}")
    scene.until(lambda: scene.zombie.state is ZombieState.HUNTING)
    scene.run(0.3)
    assert (3.5 - scene.zombie.at[0]) / 0.3 == pytest.approx(speed)


def test_a_runner_catches_a_player_who_only_runs_and_snarls_first():
    scene = corridor("r.@" + "." * 90)
    scene.walk(RIGHT, 90)
    assert scene.floor.caught_by is scene.zombie
    assert scene.events[:2] == [EventKind.ROARED, EventKind.CLOSED_IN]
    assert scene.events[-1] == EventKind.CAUGHT


def test_it_takes_the_shorter_way_round():
    scene = Scene("""
        #######
        #.....#
        #.@cr.#
        #..c..#
        #..c..#
        #..c..#
        #.....#
        #######
    """)
    rows = set()
    scene.until(lambda: rows.add(cell_of(scene.zombie.at)[1]) or scene.floor.caught_by)
    assert rows == {1, 2}


def test_it_gives_up_four_seconds_after_reaching_the_place_where_it_lost_sight():
    scene = Scene("""
        ########
        #z.@...#
        ####.###
        ####.###
        ####.###
        ####.###
        ####...#
        ########
    """)
    scene.walk(RIGHT, 1)
    scene.walk(DOWN, 5)
    scene.walk(RIGHT, 2)
    scene.until(lambda: cell_of(scene.zombie.at) == (4, 1))
    seconds = scene.until(lambda: scene.zombie.state is ZombieState.WANDERING)
    assert seconds == pytest.approx(4, abs=0.05)
    scene.until(
        lambda: (
            cell_of(scene.zombie.at)
            in patrol_cells(scene.floor.plan, scene.zombie.post)
        )
    )


def test_a_runner_follows_the_trail_for_those_four_seconds():
    scene = corridor("r.@" + "." * 60)
    scene.run(1)
    scene.player.at = (60.5, 1.5)
    scene.until(lambda: cell_of(scene.zombie.at) == (3, 1))
    seconds = scene.until(lambda: EventKind.GAVE_UP in scene.events)
    assert seconds == pytest.approx(4, abs=0.05)
    assert scene.zombie.at[0] == pytest.approx(3 + 4 * 3.3, abs=0.2)


@pytest.mark.parametrize("holds", [15, 10, 5])
@pytest.mark.parametrize("zombies", ["r.", "rr"])
def test_a_door_holds_for_its_time_against_any_number_and_is_always_finished(
    holds, zombies
):
    scene = corridor("." * 14 + f"./@{zombies}", door_seconds=holds)
    scene.walk(LEFT, 2)
    scene.shut()
    scene.player.at = (1.5, 1.5)
    scene.until(lambda: EventKind.MET_DOOR in scene.events)
    assert scene.until(lambda: scene.door.is_broken) == pytest.approx(holds, abs=0.05)
    scene.run(0.1)
    assert scene.door.is_shut is False
    assert scene.door.takes_code is False
    assert scene.zombie.state == ZombieState.WANDERING
    assert scene.events.count(EventKind.CLAWED) >= holds


def test_through_a_broken_door_it_roars_again_and_comes_on():
    scene = corridor("......./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.walk(LEFT, 5)
    scene.until(lambda: scene.floor.caught_by)
    assert [
        kind
        for kind in scene.events
        if kind in (EventKind.ROARED, EventKind.DOOR_BROKE)
    ] == [
        EventKind.ROARED,
        EventKind.DOOR_BROKE,
        EventKind.ROARED,
    ]


def test_damage_stays_when_a_door_is_opened_and_shut_again():
    scene = corridor("./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.run(8)
    damage = scene.door.damage
    scene.do(commands.Act())
    scene.run(0.4)
    scene.shut()
    assert scene.door.is_shut
    assert scene.door.damage >= damage > 0


def test_a_blast_door_is_not_even_tried():
    scene = corridor(".X@.r")
    scene.run(0.5)
    scene.player.at = (1.5, 1.5)
    scene.run(10)
    assert (scene.door.damage, scene.zombie.state) == (0, ZombieState.WANDERING)


def test_a_door_that_shuts_on_a_zombie_pushes_it_out_unharmed():
    scene = corridor("@/.r")
    scene.do(commands.Act())
    scene.zombie.at = (2.7, 1.5)
    scene.type(scene.door.code)
    assert scene.door.is_shut is True
    assert cell_of(scene.zombie.at) == (3, 1)
    assert scene.floor.caught_by is None


@pytest.mark.parametrize("mark", "zw")
def test_a_slow_one_blocks_a_narrow_way(mark):
    scene = corridor(f"@....{mark}....")
    scene.walk(RIGHT, 9)
    assert scene.floor.caught_by


@pytest.mark.parametrize("tiles", range(1, 11))
def test_an_average_typist_survives_a_meeting_within_ten_tiles_of_a_console(tiles):
    scene = corridor("./" + "." * (tiles - 1) + "@.r", code_length=5)
    scene.run(0.3)
    scene.walk(LEFT, tiles + 1)
    scene.do(commands.Act())
    scene.run(0.3)
    for symbol in f"Q{scene.door.code}":
        scene.run(1 / 2.5)
        scene.type(symbol)
    assert (scene.door.is_shut, scene.floor.caught_by) == (True, None)


def test_patrols_vary_with_the_seed_and_keep_near_their_posts():
    def patrol(seed):
        scene = corridor("@......D....r.....", seed=seed, still=False)
        places = []
        for _ in range(30):
            scene.run(1)
            places.append(scene.zombie.at)
        assert all(distance(at, (13.5, 1.5)) <= 3.5 for at in places)
        return places

    assert patrol("1") == patrol("1") != patrol("2")


def test_the_flashlight_blinds_for_two_seconds_and_then_not_for_six():
    scene = corridor("@cz", flashlight=True)
    scene.do(commands.ToggleTorch())
    seconds = scene.until(lambda: scene.zombie.state is not ZombieState.BLINDED)
    assert seconds == pytest.approx(2, abs=0.02)
    seconds = scene.until(lambda: scene.zombie.state is ZombieState.BLINDED)
    assert seconds == pytest.approx(6, abs=0.04)


@pytest.mark.parametrize(
    ("row", "blinded"), [("@.r", True), ("r.@", True), ("@..r", False), ("@Dr", False)]
)
def test_it_blinds_only_within_two_and_a_half_tiles_and_in_view(row, blinded):
    scene = corridor(row, flashlight=True)
    scene.do(commands.ToggleTorch())
    assert (scene.zombie.state is ZombieState.BLINDED) == blinded


def test_a_blinded_hunter_stands_still_and_then_hunts_on():
    scene = corridor("@.r", flashlight=True)
    scene.run(1.6)
    scene.do(commands.ToggleTorch())
    at = scene.zombie.at
    scene.run(1.9)
    assert scene.zombie.at == at
    scene.run(1)
    assert scene.floor.caught_by


def test_one_that_is_blinded_at_a_door_goes_back_to_it():
    scene = corridor("./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.run(7)
    scene.zombie.blind()
    damage = scene.door.damage
    scene.run(1.9)
    assert scene.door.damage == damage
    scene.until(lambda: scene.door.is_broken, limit=15)


def test_one_that_is_shut_out_of_its_patrol_paces_where_it_is():
    scene = corridor("@D.....Dr.", still=False)
    scene.zombie.at = (5.5, 1.5)
    scene.until(lambda: cell_of(scene.zombie.at) != (5, 1), limit=10)
