"""Voiding and resits, what a mark may rest on, and quotas."""

import json
from dataclasses import replace

import pytest

from recess.engine.simulation.record import RECORD
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import simulate
from recess.protocol.messages import RunUpload, SyncRequest
from tests.support.classroom import GAME, LESSON, find_button, page_text, table_rows
from tests.support.command import recess
from tests.support.device import Device

ANA = "Ana Díaz"
BEN = "Ben O'Brien"
BEFORE = "Before (of 20)"
AFTER = "After (of 20)"
VOID = "Void, and give a resit"


@pytest.fixture
def ana(room):
    """She has a before test of 0, which someone else might have sat."""
    device = Device(room)
    device.join(ANA)
    device.page = f"/pupils/{device.browser.id}"
    device.press("Enter")
    device.questions = device.sit(20, wrong=range(20))
    device.sync()
    assert room.marks(ANA)[BEFORE] == "0"
    return device


def test_a_void_sitting_counts_nowhere_and_its_resit_has_new_questions_and_counts(
    room, ana
):
    path, fields = find_button(room.teacher_page(ana.page), VOID)
    for _double_click in range(2):
        room.teacher.submit(path, **fields)
    assert room.marks(ANA)[BEFORE] == ""
    assert "hardest questions" not in page_text(room.teacher_page("/results"))
    assert f"{ANA} Resit" in page_text(room.teacher_page())
    ana.sync()
    assert "A new test for you" in ana.hears
    ana.press("Enter")
    assert ana.sit(20, wrong=[0]) != ana.questions
    ana.sync()
    assert room.marks(ANA)[BEFORE] == "19"
    assert "Before: 19 of 20 (void: 0)" in page_text(room.teacher_page(ana.page))
    assert "Resit" not in page_text(room.teacher_page())
    assert ana.labels[0] == "Start playing"


def test_a_resit_can_be_taken_back_until_it_is_finished(room, ana):
    room.press(VOID, ana.page)
    ana.sync()
    ana.press("Enter")
    ana.sit(3)
    room.press("Take back the resit", ana.page)
    ana.sync()
    assert (room.marks(ANA)[BEFORE], ana.labels[0]) == ("0", "Start playing")


def test_a_resit_waits_for_a_round_to_end_and_can_be_carried_on_from_another_device(
    room,
):
    first = Device(room)
    pin = first.join(ANA)
    first.take_test(rights=0)
    first.start_round()
    first.sync()
    room.press(VOID, f"/pupils/{first.browser.id}")
    first.sync()
    first.score_and_quit()
    first.click("Back", "Start the before test")
    first.sit(5)
    first.sync()
    second = Device(room)
    second.join(ANA, pin)
    second.click("Carry on with the test")
    second.sit(15)
    second.sync()
    assert room.marks(ANA)[BEFORE] == "20"


def test_a_resit_waits_for_one_round_of_free_play_and_no_more(room, ana):
    room.press("End the assignment")
    ana.sync()
    ana.arcade.play(GAME, "practice")
    ana.answer()
    room.press(VOID, ana.page)
    ana.sync()
    ana.score_and_quit()
    ana.wait(2)
    ana.click("Play again")
    assert "A new test for you" in ana.hears


def test_voiding_a_sitting_that_is_under_way_starts_it_afresh(room):
    device = Device(room)
    device.join(ANA)
    device.press("Enter")
    device.sit(4, wrong=range(4))
    device.sync()
    room.press(VOID, f"/pupils/{device.browser.id}")
    device.sync()
    device.take_test(rights=20)
    device.sync()
    assert room.marks(ANA)[BEFORE] == "20"


def test_a_blank_test_of_an_earlier_assignment_can_be_sat_again(room, ana):
    earlier = f"?of={ana.browser.sync_response().assignment.id}"
    room.assign(before="", after="")
    room.press("Give a resit", ana.page)
    ana.sync()
    assert ana.labels[0] == "Start the after test"
    ana.take_test(rights=16)
    ana.sync()
    assert (
        room.marks(ANA, earlier)[AFTER],
        room.marks(ANA, earlier)["Minutes played"],
    ) == ("16", "")
    assert ana.labels[0] == "Start playing"


@pytest.mark.process
def test_no_seed_that_a_device_is_sent_makes_the_worksheet_print_a_key(room, ana):
    def printed(seed):
        sheet = recess(
            "worksheet", LESSON, "--test", "before", "--seed", seed, "--json"
        )
        return [each["text"] for each in json.loads(sheet.stdout)]

    def shared(first, second):
        return len(
            [
                one
                for one, other in zip(first, second, strict=True)
                if other.startswith(one)
            ]
        )

    assert shared(printed(ana.browser.sync_response().assignment.id), ana.questions) < 5
    room.press(VOID, ana.page)
    ana.sync()
    seed = ana.browser.sync_response().resits[0].seed
    ana.press("Enter")
    assert shared(printed(seed), ana.sit(20)) < 5


def test_minutes_played_cannot_exceed_those_allowed(room):
    ana = room.join(ANA)
    ana.sync(replace(ana.sync_request(), seconds_played=999_999))
    assert room.marks(ANA)["Minutes played"] == "5"
    room.teacher.submit(f"{room.path}/pupils/{ana.id}/time")
    assert (ana.sync_response().seconds_played, ana.sync_response().extra_minutes) == (
        300,
        5,
    )


@pytest.mark.parametrize("assignment", ["", None, "0123456789abcdef"])
def test_a_run_of_no_assignment_is_never_ranked(room, assignment):
    game = catalogue.load(GAME)
    record = simulate(
        game, BotRun("sprint", "expert"), "easy", game.course.find("1-count-on")
    )
    ana = room.join(ANA)
    room.teacher.submit(f"{room.path}/options", leaderboard="on")
    ana.sync(
        SyncRequest(ana.id, runs=(RunUpload("a1", assignment, RECORD.encode(record)),))
    )
    room.verify_records()
    assert "Ana" not in room.teacher_page("/projector").text
    room.press("End the assignment")
    assert "Ana" not in room.teacher_page("/projector").text


def empty_runs(pupil, first, count):
    runs = [
        {"id": f"r{first + n}", "assignment": pupil.assignment.id, "record": {}}
        for n in range(count)
    ]
    parcel = {"format": "recess.parcel", "version": 1, "pupil": pupil.id, "runs": runs}
    return pupil.post("/api/sync", json=parcel, headers={"X-Recess": "1"})


def test_one_pupil_cannot_queue_thousands_of_records(room):
    ana = room.join(ANA)
    ben = room.join(BEN)
    answers = [
        empty_runs(ana, *each) for each in ((0, 20_000), (0, 501), (0, 100), (100, 1))
    ]
    assert [each.status_code for each in answers] == [400, 400, 200, 429]
    assert "500 rounds" in answers[1].json()["error"]
    assert ana.sync(ana.sync_request(ana.test_log("before", 9))).status_code == 200
    assert empty_runs(ben, 0, 1).status_code == 200
    rows = table_rows(room.teacher_page("/results"), "doubtful")[1:]
    assert (len(rows), rows[10]) == (12, [ANA, "90 more, before these"])


def test_one_pupil_cannot_fill_the_disk(room, monkeypatch):
    monkeypatch.setattr("recess.server.services.quotas.MAX_STORED_BYTES", 1_000_000)
    ana = room.join(ANA)
    ben = room.join(BEN)
    logs = [ana.practice_log([56], id=f"a{number}") for number in range(251)]
    assert ana.sync(ana.sync_request(*logs[:250])).status_code == 200
    assert ana.sync(ana.sync_request(*logs[:250])).status_code == 200
    assert ana.sync(ana.sync_request(*logs)).json() == {
        "error": "one pupil's work may take up to 1 MB"
    }
    assert ben.sync(ben.sync_request(ben.practice_log([56]))).status_code == 200
