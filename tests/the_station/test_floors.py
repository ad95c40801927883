"""The three floors, the checks on them, and a run through them."""

import pytest

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.rules import Checkpointed, Outcome, Setup
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.floor_plan import FloorPlan
from recess.games.the_station.content.levels import DRILL, FLOORS
from recess.games.the_station.content.map_symbols import Room
from recess.games.the_station.content.story import BRIEFING, LOGS
from recess.games.the_station.rules import commands, level_checks
from recess.games.the_station.rules.enemies import patrol_cells
from recess.games.the_station.rules.game_rules import Phase, Rules
from recess.games.the_station.rules.save_state import SaveState
from tests.support.the_station import GAME, begun, stand_at, wait_for_play


@pytest.mark.parametrize("plan", [*FLOORS, DRILL], ids=lambda plan: plan.number)
def test_every_floor_passes_the_checks(plan):
    assert level_checks.find_faults(plan) == []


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
def test_the_checks_name_each_fault(row, fault):
    wall = "#" * (len(row) + 2)
    [found] = level_checks.find_faults(FloorPlan(3, 3, 15, f"{wall}\n#{row}#\n{wall}"))
    assert fault in found


def test_an_unknown_mark_is_named():
    with pytest.raises(BadInputError, match="row 2, column 3 has '%'"):
        level_checks.find_faults(FloorPlan(3, 3, 15, "####\n#@%#\n####"))


def test_each_floor_down_is_harder():
    assert [(each.number, each.code_length, each.door_seconds) for each in FLOORS] == [
        (3, 3, 15),
        (2, 4, 10),
        (1, 5, 5),
    ]
    for kinds in ("r", map_symbols.ZOMBIES):
        counts = [len(each.find(kinds)) for each in FLOORS]
        assert counts == sorted(set(counts))
    assert [
        (each.exit, bool(each.find(map_symbols.BLAST_DOOR))) for each in FLOORS
    ] == [
        ("V", False),
        ("V", False),
        ("O", True),
    ]


@pytest.mark.parametrize("plan", FLOORS, ids=lambda plan: plan.number)
def test_each_has_hallway_maps_locked_doors_occupied_rooms_and_two_ways_through(plan):
    map_rooms = {plan.room_at((x, y + 1)) for x, y in plan.find(map_symbols.WALL_MAP)}
    assert map_rooms == {Room.HALL}
    assert plan.find(map_symbols.LOCKED_DOOR)
    assert any(
        plan.room_at(post) is not Room.HALL for post in plan.find(map_symbols.ZOMBIES)
    )
    start = plan.find(map_symbols.START)[0]
    for post in plan.find(map_symbols.RUNNER):
        reached = level_checks.walking_costs(
            plan, start, barred=patrol_cells(plan, post)
        )
        for goal in plan.find(map_symbols.GOALS):
            assert level_checks.can_use(plan, goal, reached), post


def test_every_terminal_has_a_log_and_the_lab_and_the_bridge_have_both_kinds():
    places = {
        f"{plan.number}.{plan.at(cell)}": plan.room_at(cell)
        for plan in FLOORS
        for cell in plan.find(map_symbols.TERMINALS)
    }
    assert places.keys() == LOGS.keys()
    assert len(LOGS) >= 12
    for room in (Room.LAB, Room.BRIDGE):
        logs = [LOGS[log_id] for log_id in places if places[log_id] is room]
        assert {log.is_incoming for log in logs} == {True, False}


def test_the_seed_varies_codes_patrols_and_where_the_flashlight_lies():
    floors = [begun(seed=str(seed)).floor for seed in range(12)]
    door_sets = [floor.tile_map.doors.values() for floor in floors]
    assert len({tuple(door.code for door in doors) for doors in door_sets}) == 12
    assert len({tuple(each.at for each in floor.zombies) for floor in floors}) == 12
    hidden = {
        cell
        for floor in floors
        for cell, item in floor.pickups.items()
        if item == map_symbols.FLASHLIGHT
    }
    assert hidden == set(FLOORS[0].find(map_symbols.FLASHLIGHT))


def test_the_chief_speaks_at_the_players_pace_and_is_then_taken():
    rules = Rules(Setup(GAME, "story", "1"))
    phases = []
    start = rules.floor.player.at
    for _line in BRIEFING:
        for _ in range(600):
            rules.step([commands.Walk(-1, 0)])
        phases.append(rules.phase)
        rules.step([commands.Act()])
    assert set(phases) == {Phase.BRIEFING}
    assert rules.phase == Phase.TAKING
    assert rules.floor.player.at == start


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
    rules = begun(mode)
    rules.floor.player.at = (5.5, 7.5)
    rules.step([commands.Assist(assist), commands.Act()])
    assert (bool(rules.floor.code_entry), rules.floor.pace) == (True, pace)


def use(rules, mark):
    stand_at(rules, mark)
    return rules.step([commands.Act()])


def test_a_touch_restarts_the_floor_and_only_logs_and_the_flashlight_are_kept():
    rules = begun()
    zombie = rules.floor.zombies[0]
    start = rules.floor.player.at
    use(rules, map_symbols.GENERATOR)
    use(rules, "1")
    rules.floor.flashlight.found = True
    rules.floor.zombies = [zombie]
    zombie.at = rules.floor.player.at
    saved = rules.step([commands.Cancel()])[-1].state
    assert (rules.phase, saved["deaths"], saved["logs"]) == (Phase.CAUGHT, 1, ["3.1"])
    for _ in range(600):
        rules.step([])
    assert rules.phase is Phase.CAUGHT
    wait_for_play(rules)
    floor = rules.floor
    assert floor.plan.number == 3
    assert floor.player.at == start
    assert floor.is_powered is False
    assert floor.flashlight.found is True
    assert rules.save_state.deaths == 1
    assert rules.save_state.logs == ("3.1",)
    assert rules.outcome is None


def test_each_floor_is_saved_on_boarding_with_what_was_carried_and_the_pod_ends_it():
    rules = begun()
    saves = []
    rules.floor.flashlight.found = True
    rules.floor.flashlight.spares = 2
    while not rules.outcome:
        use(rules, map_symbols.GENERATOR)
        saves += [
            event
            for event in use(rules, rules.floor.plan.exit)
            if isinstance(event, Checkpointed)
        ]
        wait_for_play(rules)
    assert [each.stage for each in saves[:2]] == [1, 2]
    assert saves[2].state is None
    assert rules.outcome == Outcome.WON
    assert rules.score == 3 * (1000 + 480)
    again = begun(checkpoint=saves[1].state)
    assert again.floor.plan.number == 1
    assert again.floor.flashlight.spares == 2
    assert again.score == 2 * 1480
    assert map_symbols.FLASHLIGHT not in again.floor.pickups.values()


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
