"""The three floors, the validator, and a run through them."""

import pytest

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.floors import DRILL, FLOORS
from recess.games.the_station.content.plan import Plan, Room
from recess.games.the_station.content.story import BRIEFING, LOGS
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules import survey
from recess.games.the_station.rules.game_rules import Rules, SaveState, Stage
from tests.support.the_station import GAME, begun, stand_at, wait_for_play


@pytest.mark.parametrize("plan", [*FLOORS, DRILL], ids=lambda plan: plan.number)
def test_every_floor_passes_the_survey(plan):
    assert survey.faults(plan) == []


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("@.G", "exactly one exit"),
        ("O.@.#.G", "the G at row 2, column 8 cannot be reached"),
        ("O.@.X.G", "the G at row 2, column 8 cannot be reached"),
        ("O.c.@.G", "the O at row 2, column 2 cannot be reached"),
        ("O.@.........w...G", "slow zombies seal the only way to the G"),
        ("O.@/...........r.G", "no console is within 10 tiles of the runner"),
        ("O.@./..r...G", "wanders too near the start"),
        ("O.@.+.G", "not in living quarters"),
        ("O.@.f.G", "not in a room"),
    ],
)
def test_the_survey_names_each_fault(row, fault):
    wall = "#" * (len(row) + 2)
    [found] = survey.faults(Plan(3, 3, 15, f"{wall}\n#{row}#\n{wall}"))
    assert fault in found


def test_an_unknown_mark_is_named():
    with pytest.raises(BadInputError, match="row 2, column 3 has '%'"):
        survey.faults(Plan(3, 3, 15, "####\n#@%#\n####"))


def test_each_floor_down_is_harder():
    assert [(each.number, each.code_length, each.door_seconds) for each in FLOORS] == [
        (3, 3, 15),
        (2, 4, 10),
        (1, 5, 5),
    ]
    for kinds in ("r", marks.ZOMBIES):
        counts = [len(each.find(kinds)) for each in FLOORS]
        assert counts == sorted(set(counts))
    assert [(each.exit, bool(each.find(marks.BLAST))) for each in FLOORS] == [
        ("V", False),
        ("V", False),
        ("O", True),
    ]


@pytest.mark.parametrize("plan", FLOORS, ids=lambda plan: plan.number)
def test_each_has_hallway_maps_locked_doors_occupied_rooms_and_more_than_one_way_through(
    plan,
):
    assert {plan.room_at((x, y + 1)) for x, y in plan.find(marks.WALL_MAP)} == {
        Room.HALL
    }
    assert plan.find(marks.LOCKED)
    assert any(plan.room_at(post) is not Room.HALL for post in plan.find(marks.ZOMBIES))
    for post in plan.find("r"):
        reach = survey.reach(
            plan, plan.find(marks.START)[0], barred=survey.beat_of(plan, post)
        )
        assert all(
            survey.can_use(plan, goal, reach) for goal in plan.find(marks.GOALS)
        ), post


def test_every_terminal_has_a_log_and_there_are_both_kinds_in_the_lab_and_on_the_bridge():
    places = {
        f"{plan.number}.{plan.at(cell)}": plan.room_at(cell)
        for plan in FLOORS
        for cell in plan.find(marks.TERMINALS)
    }
    assert places.keys() == LOGS.keys()
    assert len(LOGS) >= 12
    for room in (Room.LAB, Room.BRIDGE):
        assert {LOGS[name].incoming for name in places if places[name] is room} == {
            True,
            False,
        }


def test_the_seed_varies_codes_patrols_and_where_the_flashlight_lies():
    floors = [begun(seed=str(seed)).floor for seed in range(12)]
    assert (
        len(
            {tuple(door.code for door in floor.deck.doors.values()) for floor in floors}
        )
        == 12
    )
    assert len({tuple(each.at for each in floor.zombies) for floor in floors}) == 12
    hidden = {
        cell
        for floor in floors
        for cell, item in floor.items.items()
        if item == marks.TORCH
    }
    assert hidden == set(FLOORS[0].find(marks.TORCH))


def test_the_chief_speaks_at_the_players_pace_and_is_then_taken():
    game = Rules(Setup(GAME, "story", "1"))
    stages = []
    start = game.floor.hero.at
    for _line in BRIEFING:
        for _ in range(600):
            game.step([do.Walk(-1, 0)])
        stages.append(game.stage)
        game.step([do.Act()])
    assert (set(stages), game.stage, game.floor.hero.at) == (
        {Stage.BRIEFING},
        Stage.TAKING,
        start,
    )


@pytest.mark.parametrize(
    ("mode", "assist", "pace"),
    [
        ("story", False, 25),
        ("story", True, 10),
        ("nightmare", False, 100),
        ("nightmare", True, 100),
    ],
)
def test_the_pace_of_the_world_during_entry(mode, assist, pace):
    game = begun(mode)
    game.floor.hero.at = (5.5, 7.5)
    game.step([do.Assist(assist), do.Act()])
    assert (bool(game.floor.entry), game.floor.pace) == (True, pace)


def use(game, mark):
    stand_at(game, mark)
    return game.step([do.Act()])


def test_a_touch_restarts_the_floor_and_only_logs_and_the_flashlight_are_kept():
    game = begun()
    zombie = game.floor.zombies[0]
    start = game.floor.hero.at
    use(game, marks.GENERATOR)
    use(game, "1")
    game.floor.torch.found, game.floor.zombies, zombie.at = (
        True,
        [zombie],
        game.floor.hero.at,
    )
    saved = game.step([do.Cancel()])[-1].state
    assert (game.stage, saved["deaths"], saved["logs"]) == (Stage.CAUGHT, 1, ["3.1"])
    for _ in range(600):
        game.step([])
    assert game.stage is Stage.CAUGHT
    wait_for_play(game)
    floor = game.floor
    assert (floor.plan.number, floor.hero.at, floor.powered, floor.torch.found) == (
        3,
        start,
        False,
        True,
    )
    assert (game.standing.deaths, game.standing.logs, game.outcome) == (
        1,
        ("3.1",),
        None,
    )


def test_each_floor_is_saved_on_boarding_with_what_was_carried_and_the_pod_ends_it():
    game = begun()
    saves = []
    game.floor.torch.found = True
    game.floor.torch.spares = 2
    while not game.outcome:
        use(game, marks.GENERATOR)
        saves += [
            event
            for event in use(game, game.floor.plan.exit)
            if isinstance(event, Checkpointed)
        ]
        wait_for_play(game)
    assert ([each.stage for each in saves[:2]], saves[2].state, game.outcome) == (
        [1, 2],
        None,
        Outcome.WON,
    )
    assert game.score == 3 * (1000 + 480)
    again = begun(checkpoint=saves[1].state)
    assert (again.floor.plan.number, again.floor.torch.spares, again.score) == (
        1,
        2,
        2 * 1480,
    )
    assert marks.TORCH not in again.floor.items.values()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cleared": 3}, "cleared"),
        ({"logs": ["9.9"]}, "9.9"),
        ({"torch": {"charge": -1}}, "charge"),
        ({"version": 2}, "version"),
        ({"logs": ["3.1", "3.1"]}, "twice"),
        ({"score": 2**53 - 1}, "score"),
        ({"deaths": "x"}, "deaths"),
    ],
)
def test_an_impossible_save_is_refused_by_name(change, cause):
    with pytest.raises(BadInputError, match=cause):
        begun(checkpoint=codec.encode(SaveState()) | change)
