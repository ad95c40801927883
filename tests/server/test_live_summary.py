"""What a teacher is told of a finished live game, and deleting one."""

from dataclasses import replace

import pytest

from recess.live.players import CheckedRound
from recess.server.models import Pupil
from recess.server.services.people import deleting
from tests.support.classroom import page_text, table_rows
from tests.support.live import changing, control, host_playing, report
from tests.support.live_rounds import ROUND_ID, send_log
from tests.support.teaching import ANA

BEN = "Ben O'Brien"
BOLD = "<b>Bold</b>"
DASH = "\N{EN DASH}"


@pytest.fixture
def pupils(room):
    return [room.join(name) for name in (ANA, BEN, BOLD)]


def play(room, pupils, **choices):
    """End a game in which Ana's record is true, Ben's is not, and one has not come."""
    ana, ben, _bold = pupils
    game = host_playing(room, *pupils, **choices)
    for pupil in pupils:
        report(pupil, game, "rrrw", 9000, round_id=ROUND_ID)
    control(room, game, "end")
    with changing(room, game) as live:
        live.note_check(ana.id, ROUND_ID, CheckedRound(True, right_count=3, score=1200))
        live.note_check(ben.id, ROUND_ID, CheckedRound(True, right_count=1, score=1500))
    return game


def send_a_miss(pupil, game):
    miss = pupil.practice_log([54]).attempts[0]
    send_log(pupil, game, [replace(miss, fact="a × b: 7 8")])


def summary_of(room, game):
    return room.teacher_page(f"/live/{game.id}/summary")


def test_a_race_is_placed_by_verified_scores_and_says_whose_record_is_amiss(
    room, pupils
):
    page = summary_of(room, play(room, pupils, kind="race"))
    assert table_rows(page, "players") == [
        ["Pupil", "Place", "Right", "Missed", "Verified score", "Record"],
        [BEN, "1", "3", "1", "1,500", "Does not match"],
        [ANA, "2", "3", "1", "1,200", "Checked"],
        [BOLD, DASH, "3", "1", DASH, "Has not come"],
    ]
    assert "9 right, of 12" in page_text(page)


def test_a_raids_awards_go_only_to_those_whose_records_bear_them_out(room, pupils):
    text = page_text(summary_of(room, play(room, pupils)))
    assert f"Awards {ANA} Longest streak: 3 in a row" in text
    assert f"{BEN} : the record does not bear out" in text
    assert f"{BOLD} : a record has not come" in text


def test_teams_are_named_with_their_places(room, pupils):
    page = summary_of(room, play(room, pupils, kind="race", teams=3))
    assert {row[1] for row in table_rows(page, "players")[1:]} == {
        "Flames",
        "Waves",
        "Bolts",
    }
    assert "1,500 points on average" in page_text(page)


def test_the_questions_missed_most_come_from_the_pupils_logs(room, pupils):
    game = play(room, pupils)
    send_a_miss(pupils[0], game)
    text = page_text(summary_of(room, game))
    assert "Answer: 56 · missed by 1 pupil" in text


def test_finishing_lets_the_class_go_and_folds_away_what_could_shame(room, pupils):
    game = play(room, pupils)
    folded = '<details class="card each-pupil">'
    # Back, from the summary, leads to the projector's address.
    for page in (control(room, game, "close"), room.teacher_page(f"/live/{game.id}")):
        in_view, _folded, hidden = page.text.partition(folded)
        assert "Bold" in hidden
        assert "Bold" not in in_view
    assert pupils[0].sync_response().live_game is None
    assert folded not in summary_of(room, game).text


def test_a_deleted_pupil_leaves_the_summary(room, pupils):
    game = play(room, pupils)
    with room.database.writing() as db:
        deleting.delete_pupil(db, db.get_one(Pupil, pupils[0].id))
    assert ANA not in page_text(summary_of(room, game))


def test_deleting_a_past_game_keeps_the_pupils_answers(room, pupils):
    game = play(room, pupils)
    send_a_miss(pupils[0], game)
    control(room, game, "close")
    assert "Past games Raid · Math Apocalypse" in page_text(room.teacher_page("/live"))
    before = [line for line in room.dump() if not line.startswith("live_games")]
    assert "Past games" not in page_text(control(room, game, "delete"))
    assert room.dump() == before
    assert any("7 × 8" in line for line in before)
