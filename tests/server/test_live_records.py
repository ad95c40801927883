"""A live game's places and awards rest on records, and its answers reach reports."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from recess.engine.simulation.record import RECORD
from recess.game_api.raid_commands import Rescue
from recess.games import catalogue
from recess.learning.lessons import Experience
from recess.live.results import results_of
from recess.protocol.live import RIGHT, LiveGame, LiveKind
from recess.protocol.messages import DOCUMENT_PAGE, DOCUMENTS_WANTED, DocumentsWanted
from recess.server.models import FactRecord, Finding, HostedGame, Run
from recess.server.verification.live_rounds import LiveTerms
from recess.server.verification.verifier import CheckRequest, check_record
from recess.storage.documents import OWN_LESSON, OwnLesson
from tests.support.classroom import ARCADE_HEADERS, GAME, LESSON, page_text
from tests.support.live import changing, report, stored_room
from tests.support.live_rounds import (
    ROUND_ID,
    begin,
    end,
    play,
    report_round,
    send_record,
    send_round,
    teachers_set,
)
from tests.support.question_sets import set_file, set_lesson, sums
from tests.support.reports import try_at, workbook_rows

RACE = {"kind": LiveKind.RACE, "mode": "sprint", "lesson": LESSON}
LOGIC_RAID = {"game": "boolean-bonanza"}
A_RACE = LiveGame("id", game=GAME, seed="1", minutes=3, **RACE | {"mode": "endless"})
A_RAID = replace(A_RACE, kind=LiveKind.RAID, mode="raid")
COURSE = catalogue.load(GAME).course


@pytest.fixture
def ana(room):
    return room.join("Ana Díaz")


@pytest.fixture
def ben(room):
    return room.join("Ben O'Brien")


def results(room, live):
    room.verify_records()
    return results_of(stored_room(room, live))


def stored_runs(room):
    with room.database.session() as db:
        return db.scalars(select(Run).order_by(Run.id)).all()


def with_score(played, score):
    return replace(played.record, result=replace(played.record.result, score=score))


def test_a_forged_score_gets_no_place(room, ana, ben):
    live = begin(room, [ana, ben], **RACE)
    played = play(live)
    report_round(ana, live, played)
    report(ben, live, played.marks, 999_999, round_id=ROUND_ID)
    end(room, live)
    send_record(ana, live, played.record)
    send_record(ben, live, with_score(played, 999_999))
    [place] = results(room, live).places
    assert (place.player_ids, place.score) == ((ana.id,), played.score)


def test_forged_hits_get_no_award(room, ana, ben):
    live = begin(room, [ana, ben], **LOGIC_RAID)
    played = play(live)
    report_round(ana, live, played)
    report(ben, live, played.marks + 20 * RIGHT, round_id=ROUND_ID)
    end(room, live)
    send_record(ana, live, played.record)
    send_record(ben, live, played.record)
    awards = results(room, live).awards
    assert {award.player_ids for award in awards} == {(ana.id,)}


def test_a_record_that_comes_before_its_report_counts(room, ana):
    live = begin(room, [ana], **RACE)
    played = play(live)
    send_record(ana, live, played.record)
    room.verify_records()
    report_round(ana, live, played)
    end(room, live)
    assert [place.score for place in results(room, live).places] == [played.score]


def test_a_record_from_part_way_neither_belies_hits_nor_hides_the_whole(room, ana):
    live = begin(room, [ana], **LOGIC_RAID)
    played = play(live)
    part = play(live, length=10).record
    report_round(ana, live, played)
    send_record(ana, live, part, f"{ROUND_ID}t600")
    room.verify_records()
    player = stored_room(room, live).player(ana.id)
    assert not player.is_doubted
    assert not player.rounds[0].is_borne_out

    send_record(ana, live, played.record)
    send_record(ana, live, part, f"{ROUND_ID}t601")
    room.verify_records()
    assert stored_room(room, live).player(ana.id).rounds[0].is_borne_out


def test_a_races_record_from_part_way_keeps_its_score_and_casts_no_doubt(room, ana):
    live = begin(room, [ana], **RACE)
    part = play(live, length=15)
    report_round(ana, live, play(live))
    send_record(ana, live, part.record, f"{ROUND_ID}t900")
    end(room, live)
    assert [place.score for place in results(room, live).places] == [part.score]
    assert not stored_room(room, live).player(ana.id).is_doubted


@pytest.mark.parametrize(("is_ended", "place_count"), [(False, 1), (True, 0)])
def test_a_round_that_ran_ahead_of_the_room_counts_unless_the_race_was_cut_short(
    room, ana, is_ended, place_count
):
    live = begin(room, [ana], played_seconds=10, **RACE)
    send_round(ana, live, play(live))
    if is_ended:
        end(room, live)
    room.verify_records()
    end(room, live)
    assert len(results(room, live).places) == place_count


def test_a_live_record_is_checked_before_those_that_were_waiting(room, ana, ben):
    live = begin(room, [ana], **RACE)
    record = play(live, length=1).record
    for pupil in (ana, ben):
        pupil.send_record(RECORD.encode(record), "0")
    send_record(ana, live, record)
    room.worker.check_next()
    statuses = [run.status for run in stored_runs(room)]
    assert statuses == ["waiting", "waiting", "verified"]


def test_a_record_is_free_play_if_its_pupil_never_joined_or_the_game_is_gone(
    room, ana, ben
):
    live = begin(room, [ana], **RACE)
    record = play(live, length=1, seed="another").record
    send_record(ben, live, record)
    send_record(ana, live, record)
    with room.database.writing() as db:
        db.delete(db.get_one(HostedGame, live.id))
    room.verify_records()
    found = [(run.live_game_id, run.status) for run in stored_runs(room)]
    assert found == [(None, "verified"), (live.id, "verified")]


def check(live, record, length_ms=60_000, lesson_file=None):
    terms = LiveTerms(live, length_ms, rescues=0)
    return check_record(CheckRequest(RECORD.dump(record), None, 0, lesson_file, terms))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"mode": "sprint"}, "not the game and mode"),
        ({"seed": "2"}, "shared seed"),
        ({"lesson": COURSE.default}, "not the lesson"),
    ],
)
def test_a_race_takes_only_the_round_that_was_set(changes, reason):
    result = check(A_RACE, play(A_RACE, length=1, **changes).record)
    assert result.status == "rejected"
    assert reason in result.reason


@pytest.mark.parametrize(
    ("option", "reason"),
    [("checkpoint", "saved game"), ("briefing", "everyone else's")],
)
def test_a_race_takes_no_saved_game_or_model_of_the_pupil(option, reason):
    record = play(A_RACE, length=1).record
    setup = replace(record.setup, options=record.setup.options | {option: {}})
    assert reason in check(A_RACE, replace(record, setup=setup)).reason


def test_a_round_may_outlast_its_race_only_by_a_moment():
    record = play(A_RACE, length=20).record
    assert check(A_RACE, record, length_ms=16_000).status == "verified"
    assert check(A_RACE, record, length_ms=14_000).status == "unverified"
    raided = play(A_RAID, length=20).record
    assert check(A_RAID, raided, length_ms=14_000).status == "verified"


def test_a_raid_takes_any_seed_and_any_lesson_unless_one_was_set():
    played = play(A_RAID, seed="2", lesson=COURSE.default)
    assert check(A_RAID, played.record).status == "rejected"
    result = check(replace(A_RAID, lesson=None), played.record)
    assert result.status == "verified"
    assert result.right_count == played.marks.count(RIGHT) > 0


def test_a_raid_takes_a_pupils_own_share_of_a_large_set():
    lesson = set_lesson(sums(150))
    file = OwnLesson("set.json", set_file(sums(150)).decode())
    live = replace(A_RAID, lesson=lesson.id)
    share = COURSE.share_of(lesson, "another seed", Experience())
    record = play(live, length=1, lesson=share).record
    assert check(live, record, lesson_file=file).status == "verified"


@pytest.mark.parametrize(("given", "status"), [(0, "rejected"), (1, "verified")])
def test_a_raid_takes_no_more_rescues_than_were_given(room, ana, given, status):
    live = begin(room, [ana])
    with changing(room, live) as live_room:
        live_room.player(ana.id).tower.times_rescued = given
    send_record(ana, live, play(live, length=1, first_commands=[Rescue()]).record)
    room.verify_records()
    assert [run.status for run in stored_runs(room)] == [status]


def fetch_lesson(pupil, lesson_id):
    body = DOCUMENTS_WANTED.dump(DocumentsWanted(pupil.id, (f"lessons/{lesson_id}",)))
    response = pupil.post("/api/documents", content=body, headers=ARCADE_HEADERS)
    return DOCUMENT_PAGE.load(response.content).texts[0]


def test_a_teachers_set_is_fetched_by_the_class_and_known_to_the_verifier(room, ana):
    file = teachers_set(room, sums(12))
    assert fetch_lesson(ana, file.lesson) is None
    live = begin(room, [ana], lesson_file=file, **RACE | {"lesson": file.lesson})
    fetched = OWN_LESSON.load(fetch_lesson(ana, file.lesson).encode())
    played = play(live, lesson=COURSE.reopen(fetched.name, fetched.text))
    send_round(ana, live, played)
    end(room, live)
    assert [place.score for place in results(room, live).places] == [played.score]


def test_live_answers_count_in_the_reports(room, ana):
    live = begin(room, [ana], **RACE)
    played = play(live, "novice", length=60)
    wrong = try_at((7, 8), is_right=False)
    played = played._replace(attempts=(*played.attempts, wrong))
    send_round(ana, live, played)
    room.verify_records()
    right = played.marks.count(RIGHT)
    asked = len(played.marks)

    with room.database.session() as db:
        assert db.scalars(select(FactRecord.pupil_id).distinct()).all() == [ana.id]
        assert db.scalars(select(Finding.pupil_id).distinct()).all() == [ana.id]
    page = page_text(room.teacher_page(f"/pupils/{ana.id}"))
    assert "7 × 8 = ?" in page
    assert "Race: Math Apocalypse" in page
    assert f"Practice: {right} of {asked}" in page
    sheets = workbook_rows(room.teacher_page(f"/pupils/{ana.id}/report.xlsx"))
    assert sheets["Live games"][1][-3:] == ["1", str(right), str(asked)]
    for_parents = page_text(room.teacher_page(f"/pupils/{ana.id}/parents"))
    assert f"1 minutes of practice {asked} practice questions" in for_parents
