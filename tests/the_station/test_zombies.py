import pytest

from recess.engine.simulation.grid import cell_of, distance
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.events import Deed
from recess.games.the_station.rules.zombies import Mood, beat_of
from tests.support.the_station import DOWN, LEFT, RIGHT, Scene


def corridor(row, **options):
    return Scene(f"{'#' * (len(row) + 2)}\n#{row}#\n{'#' * (len(row) + 2)}", **options)


@pytest.mark.parametrize(
    ("row", "mood"),
    [
        ("@.r", Mood.ROARING),
        ("@..r", Mood.WANDERING),
        ("@Dr", Mood.WANDERING),
        ("@/r", Mood.ROARING),
        ("@cr", Mood.ROARING),
    ],
)
def test_it_spots_the_player_within_sight_and_not_through_a_shut_door(row, mood):
    scene = corridor(row)
    scene.run(1)
    assert scene.zombie.mood is mood


def test_it_stands_and_roars_for_a_second_and_a_half_and_then_hunts():
    scene = corridor("@.r")
    scene.do()
    assert scene.until(lambda: scene.zombie.mood is Mood.HUNTING) == 1.5
    assert (scene.zombie.at, scene.deeds) == ((3.5, 1.5), [Deed.ROARED])


@pytest.mark.parametrize(("mark", "speed"), [("r", 3.3), ("z", 1.5), ("w", 1.5)])
def test_runners_are_a_little_faster_than_the_player_and_the_others_half_as_fast(
    mark, speed
):
    scene = corridor(f"@.{mark}")
    scene.until(lambda: scene.zombie.mood is Mood.HUNTING)
    scene.run(0.3)
    assert (3.5 - scene.zombie.at[0]) / 0.3 == pytest.approx(speed)


def test_a_runner_catches_a_player_who_only_runs_and_snarls_first():
    scene = corridor("r.@" + "." * 90)
    scene.walk(RIGHT, 90)
    assert scene.floor.captor is scene.zombie
    assert (scene.deeds[:2], scene.deeds[-1]) == (
        [Deed.ROARED, Deed.CLOSED_IN],
        Deed.CAUGHT,
    )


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
    scene.until(lambda: rows.add(cell_of(scene.zombie.at)[1]) or scene.floor.captor)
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
    assert scene.until(lambda: scene.zombie.mood is Mood.WANDERING) == pytest.approx(
        4, abs=0.05
    )
    scene.until(
        lambda: cell_of(scene.zombie.at) in beat_of(scene.floor.plan, scene.zombie.post)
    )


def test_a_runner_follows_the_trail_for_those_four_seconds():
    scene = corridor("r.@" + "." * 60)
    scene.run(1)
    scene.hero.at = (60.5, 1.5)
    scene.until(lambda: cell_of(scene.zombie.at) == (3, 1))
    assert scene.until(lambda: Deed.GAVE_UP in scene.deeds) == pytest.approx(
        4, abs=0.05
    )
    assert scene.zombie.at[0] == pytest.approx(3 + 4 * 3.3, abs=0.2)


@pytest.mark.parametrize("holds", [15, 10, 5])
@pytest.mark.parametrize("zombies", ["r.", "rr"])
def test_a_door_holds_for_its_time_against_any_number_and_is_always_finished(
    holds, zombies
):
    scene = corridor("." * 14 + f"./@{zombies}", door_seconds=holds)
    scene.walk(LEFT, 2)
    scene.shut()
    scene.hero.at = (1.5, 1.5)
    scene.until(lambda: Deed.MET_DOOR in scene.deeds)
    assert scene.until(lambda: scene.door.broken) == pytest.approx(holds, abs=0.05)
    scene.run(0.1)
    assert (scene.door.shut, scene.door.takes_code, scene.zombie.mood) == (
        False,
        False,
        Mood.WANDERING,
    )
    assert scene.deeds.count(Deed.CLAWED) >= holds


def test_through_a_broken_door_it_roars_again_and_comes_on():
    scene = corridor("......./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.walk(LEFT, 5)
    scene.until(lambda: scene.floor.captor)
    assert [deed for deed in scene.deeds if deed in (Deed.ROARED, Deed.DOOR_BROKE)] == [
        Deed.ROARED,
        Deed.DOOR_BROKE,
        Deed.ROARED,
    ]


def test_damage_stays_when_a_door_is_opened_and_shut_again():
    scene = corridor("./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.run(8)
    damage = scene.door.damage
    scene.do(do.Act())
    scene.run(0.4)
    scene.shut()
    assert scene.door.shut
    assert scene.door.damage >= damage > 0


def test_a_blast_door_is_not_even_tried():
    scene = corridor(".X@.r")
    scene.run(0.5)
    scene.hero.at = (1.5, 1.5)
    scene.run(10)
    assert (scene.door.damage, scene.zombie.mood) == (0, Mood.WANDERING)


def test_a_door_that_shuts_on_a_zombie_pushes_it_out_unharmed():
    scene = corridor("@/.r")
    scene.do(do.Act())
    scene.zombie.at = (2.7, 1.5)
    scene.type(scene.door.code)
    assert (scene.door.shut, cell_of(scene.zombie.at), scene.floor.captor) == (
        True,
        (3, 1),
        None,
    )


@pytest.mark.parametrize("mark", "zw")
def test_a_slow_one_blocks_a_narrow_way(mark):
    scene = corridor(f"@....{mark}....")
    scene.walk(RIGHT, 9)
    assert scene.floor.captor


@pytest.mark.parametrize("tiles", range(1, 11))
def test_a_head_on_meeting_is_survived_at_an_average_pace_with_a_console_within_ten_tiles(
    tiles,
):
    scene = corridor("./" + "." * (tiles - 1) + "@.r", code_length=5)
    scene.run(0.3)
    scene.walk(LEFT, tiles + 1)
    scene.do(do.Act())
    scene.run(0.3)
    for symbol in f"Q{scene.door.code}":
        scene.run(1 / 2.5)
        scene.type(symbol)
    assert (scene.door.shut, scene.floor.captor) == (True, None)


def test_patrols_vary_with_the_seed_and_keep_to_their_beat():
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
    scene = corridor("@cz", torch=True)
    scene.do(do.ToggleTorch())
    assert scene.until(lambda: scene.zombie.mood is not Mood.BLINDED) == pytest.approx(
        2, abs=0.02
    )
    assert scene.until(lambda: scene.zombie.mood is Mood.BLINDED) == pytest.approx(
        6, abs=0.04
    )


@pytest.mark.parametrize(
    ("row", "blinded"), [("@.r", True), ("r.@", True), ("@..r", False), ("@Dr", False)]
)
def test_it_blinds_only_within_two_and_a_half_tiles_and_in_view(row, blinded):
    scene = corridor(row, torch=True)
    scene.do(do.ToggleTorch())
    assert (scene.zombie.mood is Mood.BLINDED) == blinded


def test_a_blinded_hunter_stands_still_and_then_hunts_on():
    scene = corridor("@.r", torch=True)
    scene.run(1.6)
    scene.do(do.ToggleTorch())
    at = scene.zombie.at
    scene.run(1.9)
    assert scene.zombie.at == at
    scene.run(1)
    assert scene.floor.captor


def test_one_that_is_blinded_at_a_door_goes_back_to_it():
    scene = corridor("./@.r")
    scene.walk(LEFT, 2)
    scene.shut()
    scene.run(7)
    scene.zombie.blind()
    damage = scene.door.damage
    scene.run(1.9)
    assert scene.door.damage == damage
    scene.until(lambda: scene.door.broken, limit=15)


def test_one_that_is_shut_out_of_its_beat_paces_where_it_is():
    scene = corridor("@D.....Dr.", still=False)
    scene.zombie.at = (5.5, 1.5)
    scene.until(lambda: cell_of(scene.zombie.at) != (5, 1), limit=10)
