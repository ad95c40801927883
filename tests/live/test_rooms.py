"""What raids and races share: the clock, the teacher's controls, and the results."""

import pytest

from recess.engine.errors import BadInputError
from recess.live.players import MAX_SCORE, CheckedRound
from recess.live.room import LONGEST_STEP_MS, RECORD_WAIT_MS
from recess.protocol.live import MAX_PLAYERS, LiveKind, Merit, Phase
from tests.support.live_rooms import ScriptedRoom


def finished_race(scores, teams=0):
    race = ScriptedRoom(*scores, kind=LiveKind.RACE, teams=teams).start()
    race.scores = dict(scores)
    race.wait(180)
    return race


def places(race):
    return [(each.place, *each.player_ids) for each in race.shown.results.places]


def awards(raid):
    return {each.merit: each.player_ids for each in raid.shown.results.awards}


def test_a_game_cannot_start_with_nobody_in_it():
    with pytest.raises(BadInputError, match="Nobody has joined"):
        ScriptedRoom().start()


def test_a_full_game_says_so():
    game = ScriptedRoom(*map(str, range(MAX_PLAYERS)))
    with pytest.raises(BadInputError, match="full"):
        game.join("late")


def test_a_pause_stops_the_clock_and_ends_with_a_countdown():
    game = ScriptedRoom("a").start()
    game.room.set_paused(True)
    game.wait(30)
    game.room.set_paused(False)
    clock = game.shown.clock
    assert (clock.left_ms, clock.countdown_ms) == (180_000, 3000)


def test_a_raid_loses_no_time_while_the_server_is_down():
    raid = ScriptedRoom("a").start()
    raid.restart_server(down_seconds=600)
    assert raid.shown.clock.left_ms == 180_000 - LONGEST_STEP_MS
    assert raid.shown.players[0].is_present


def test_a_race_keeps_the_time_that_its_pupils_devices_do():
    race = ScriptedRoom("a", kind=LiveKind.RACE).start()
    race.restart_server(down_seconds=60)
    assert race.shown.clock.left_ms == 120_000


def test_a_clock_that_is_put_back_neither_stops_nor_rewinds_the_game():
    game = ScriptedRoom("a").start()
    game.now_ms -= 3_600_000
    game.wait(11)
    assert game.shown.clock.left_ms == 170_000


def test_a_removed_pupil_stays_out_until_the_teacher_lets_them_back():
    game = ScriptedRoom("a", "b").start()
    game.room.set_removed("a", True)
    game.join("a")
    game.wait(5, {"a": "r"})
    assert game.told("a").is_removed
    assert [each.id for each in game.shown.players] == ["b"]
    game.room.set_removed("a", False)
    assert game.told("a").me.hits == 0


def test_a_raid_that_the_teacher_ends_is_neither_won_nor_lost():
    raid = ScriptedRoom("a").start()
    raid.room.end()
    assert (raid.shown.phase, raid.shown.raid.is_won) == (Phase.RESULTS, None)


def test_teams_are_balanced_and_a_late_pupil_joins_the_smallest():
    race = ScriptedRoom(kind=LiveKind.RACE, teams=2)
    for best in (100, 200, 300, 400):
        race.join(f"p{best}", best_score=best)
    race.start()
    teams = {each.id: each.team for each in race.shown.players}
    assert teams["p100"] == teams["p400"] != teams["p200"] == teams["p300"]
    race.join("late")
    race.join("later")
    everyone = {each.id: each.team for each in race.shown.players}
    assert teams.items() <= everyone.items()
    assert everyone["late"] != everyone["later"]


def test_final_places_come_from_records_and_ties_share_one():
    race = finished_race({"boaster": 9000, "a": 50, "b": 50, "c": 10})
    assert not race.shown.results.is_settled
    race.verify("a", "b", "c")
    race.room.note_check("boaster", "boaster", CheckedRound(True, score=20))
    assert places(race) == [(1, "a"), (1, "b"), (3, "boaster"), (4, "c")]


def test_the_podium_does_not_wait_for_ever_but_a_late_record_counts():
    race = finished_race({"late": 90, "a": 50})
    race.verify("a")
    race.wait(RECORD_WAIT_MS // 1000)
    assert places(race) == [(1, "a")]
    race.verify("late")
    assert places(race) == [(1, "late"), (2, "a")]


def test_a_smaller_team_loses_nothing():
    race = finished_race({"a": 60, "b": 70, "c": 60}, teams=2)
    race.verify()
    assert places(race) == [(1, "b"), (2, "a", "c")]


def test_awards_go_to_several_kinds_of_merit():
    raid = ScriptedRoom("steady", "improver").start()
    raid.wait(30, {"steady": "..r", "improver": "w....r"})
    raid.wait(30, {"steady": "..r", "improver": "wrr"})
    raid.room.end()
    raid.verify()
    assert awards(raid)[Merit.MOST_IMPROVED] == ("improver",)
    assert awards(raid)[Merit.LONGEST_STREAK] == ("steady",)


def test_sitting_out_at_first_is_no_improvement():
    raid = ScriptedRoom("rester").start()
    raid.wait(12, {"rester": "..r"})
    raid.wait(50)
    raid.wait(60, {"rester": "..r"})
    raid.room.end()
    raid.verify()
    assert Merit.MOST_IMPROVED not in awards(raid)


def test_no_award_tells_the_room_of_a_poor_aim():
    raid = ScriptedRoom("a").start()
    raid.wait(30, {"a": "r.w"})
    raid.room.end()
    raid.verify()
    assert Merit.SHARPEST_AIM not in awards(raid)


@pytest.mark.parametrize(
    "check", [None, CheckedRound(True, right_count=3), CheckedRound(False, True)]
)
def test_hits_that_no_record_bears_out_win_no_award(check):
    raid = ScriptedRoom("honest", "forger").start()
    raid.wait(30, {"honest": "..r", "forger": "r"})
    raid.room.end()
    raid.verify("honest")
    if check:
        raid.room.note_check("forger", "forger", check)
    raid.wait(RECORD_WAIT_MS // 1000)
    assert set(awards(raid).values()) == {("honest",)}


def test_letting_a_pupil_back_in_cannot_overfill_the_game():
    game = ScriptedRoom(*map(str, range(MAX_PLAYERS)))
    game.room.set_removed("0", True)
    game.join("late")
    with pytest.raises(BadInputError, match="full"):
        game.room.set_removed("0", False)
    assert len(game.shown.players) == MAX_PLAYERS


def test_a_score_that_its_record_belies_leaves_the_track():
    race = ScriptedRoom("boaster", kind=LiveKind.RACE).start()
    race.scores = {"boaster": 2**53}
    race.wait(1)
    assert race.shown.players[0].score == MAX_SCORE
    race.room.note_check("boaster", "boaster", CheckedRound(True, score=20))
    assert race.shown.players[0].score == 20
    race.room.note_check("boaster", "boaster", CheckedRound(False, is_rejected=True))
    assert race.shown.players[0].score == 0


def test_a_team_gains_nothing_if_its_weakest_pupil_sits_idle():
    race = finished_race({"a": 100, "b": 100, "idle": 0, "trier": 20}, teams=2)
    on_track = race.shown.team_scores
    race.verify("a", "b", "trier")
    assert places(race) == [(1, "b", "trier"), (2, "a", "idle")]
    assert on_track == (50, 60)


def test_a_team_loses_nothing_by_a_record_that_has_not_come():
    race = finished_race({"a": 100, "b": 90, "dropped": 80, "d": 90}, teams=2)
    race.verify("a", "b", "d")
    race.wait(RECORD_WAIT_MS // 1000)
    assert [each.score for each in race.shown.results.places] == [100, 90]


@pytest.mark.parametrize(("late_score", "team_score"), [(10, 100), (200, 150)])
def test_a_latecomer_can_only_help_their_team(late_score, team_score):
    race = ScriptedRoom("a", "b", kind=LiveKind.RACE, teams=2).start()
    race.wait(120)
    race.join("late")
    race.scores = {"a": 100, "b": 90, "late": late_score}
    race.room.player("late").team = race.room.player("a").team
    race.wait(60)
    assert race.shown.team_scores == (team_score, 90)
    race.verify()
    assert [each.score for each in race.shown.results.places] == [team_score, 90]
