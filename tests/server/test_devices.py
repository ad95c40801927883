"""A pupil's work between their device and the real routes: shared devices, backups and long histories."""

import sqlite3
import time
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from recess.storage import exports
from recess.storage.documents import Checkpoint
from tests.support.classroom import Classroom, page_text
from tests.support.device import Device
from tests.support.player import Player

ANA = "Ana Díaz"
BEN = "Ben O'Brien"
BEFORE = "Before (of 20)"


@pytest.fixture
def played(room):
    """A device on which Ana has sat her first test and played a round."""
    room.assign(mode="practice")
    device = Device(room)
    device.pin = device.join(ANA)
    device.ana = device.browser.id
    device.take_test(rights=12)
    device.start_round()
    device.score_and_quit()
    device.click("Back")
    return device


def test_the_next_pupil_sees_none_of_the_last_ones_scores_even_while_they_are_undelivered(
    room, played
):
    played.is_online = False
    assert played.browser.pick(room.code, BEN).url.path == "/welcome"
    played.load()
    assert "Ana" not in played.hears
    played.is_online = True
    played.load()
    played.take_test(rights=3)
    played.start_round()
    played.score_and_quit()
    assert played.context.saves.results(played.ana) == []
    assert [each.name for each in played.context.saves.profiles()] == [BEN]


def test_the_arcade_outside_the_class_opens_nothing_of_a_class_pupils(played):
    played.sync()
    visitor = Player(played.store)
    assert (visitor.context.player.id, visitor.context.saves.profiles()) == (
        "guest",
        [],
    )
    assert "Ana" not in visitor.reads()


def test_not_me_delivers_the_work_and_then_leaves_nothing_on_the_device(room, played):
    played.click("Not me")
    assert (played.gone_to, played.holds("Ana")) == (None, True)
    played.deliver()
    played.sync()
    played.arcade.close()
    assert (played.gone_to, played.holds("Ana"), played.holds(played.ana)) == (
        "../leave",
        False,
        False,
    )
    assert room.marks(ANA)["Practice questions"] == "1"
    played.browser.submit("/leave")
    played.join(ANA, played.pin)
    assert (played.labels[0], len(played.results())) == ("Keep playing", 1)


def test_work_left_unsent_is_delivered_when_the_next_pupil_joins_and_is_then_erased(
    room, played
):
    assert room.marks(ANA)[BEFORE] == ""
    played.join(BEN)
    room.verify_records()
    marks = room.marks(ANA)
    assert (marks[BEFORE], marks["Practice questions"]) == ("12", "1")
    assert int(marks["Best verified score"]) > 0
    assert not played.holds(played.ana)
    assert room.marks(BEN)[BEFORE] == ""


def test_a_device_that_its_pupil_has_moved_from_delivers_their_open_round_and_forgets_them(
    room, played
):
    played.start_round()
    played.answer()
    Device(room).join(ANA, played.pin)
    played.sync(3)
    assert "Pick your name again" in played.hears
    assert room.marks(ANA)["Practice questions"] == "2"
    assert not played.holds(played.ana)


def test_work_that_cannot_be_delivered_stays_until_its_pupil_is_back(room, played):
    room.press("Change the PIN", f"/pupils/{played.ana}/pin")
    played.join(BEN)
    assert (room.marks(ANA)[BEFORE], played.holds(played.ana)) == ("", True)
    played.browser.pick(room.code, ANA)
    room.press("Let in")
    played.join(ANA)
    assert room.marks(ANA)[BEFORE] == "12"


def test_left_work_brings_its_settings_and_its_later_saved_game(room, played):
    saved = Checkpoint(
        "safehouse", "campaign", "seed", at=played.now, stage=1, state={"cleared": 1}
    )
    played.context.change_settings(speed=80)
    played.context.saves.save_checkpoint(played.ana, saved)
    played.sync()
    played.context.change_settings(captions=True)
    played.context.saves.save_checkpoint(
        played.ana, later := replace(saved, at=played.now, stage=2)
    )
    played.join(BEN)
    played.join(ANA, played.pin)
    assert (
        played.context.settings.captions,
        played.context.saves.checkpoints(played.ana),
    ) == (True, [later])


def test_not_me_signs_out_even_when_the_laptop_is_shut_and_the_work_goes_later(
    room, played
):
    played.is_online = False
    played.click("Not me")
    played.deliver()
    played.click("Stay")
    assert played.labels[0] == "Keep playing"
    played.click("Not me")
    played.deliver()
    played.click("Sign out")
    assert (played.labels, played.gone_to) == (
        ["Join again", "Save my work as a file"],
        None,
    )
    played.is_online = True
    assert played.browser.get("/api/progress").status_code == 401
    played.load()
    assert "Ana" not in played.hears
    assert (room.marks(ANA)[BEFORE], played.holds(played.ana)) == ("12", False)
    assert "Ana" not in page_text(played.browser.get("/join"))
    assert played.browser.pick(room.code, ANA).url.path == "/join"
    played.join(BEN)
    assert "Hello, Ben" in played.hears


def test_a_tab_that_was_signed_out_leaves_alone_the_folder_of_its_pupil_who_is_back(
    room, played
):
    Device(room).join(ANA, played.pin)
    played.now += 3
    played.arcade.link.pulse()
    path, body, then = played.request
    played.request, refusal = None, played._carry(path, body)
    (back := played.new_tab()).join(ANA, played.pin)
    then(*refusal)
    played.sync(2)
    assert len(back.results()) == 1


def test_a_round_in_a_hidden_tab_is_delivered_when_the_next_pupil_joins_in_another(
    room, played
):
    played.start_round()
    for _ in range(3):
        played.answer()
    played.wait(1)
    score = played.rules.score
    played.new_tab().join(BEN)
    played.send = lambda: None  # A hidden tab has no frames.
    played.sync(2)
    room.verify_records()
    assert (room.marks(ANA)["Best verified score"], played.holds(played.ana)) == (
        str(score),
        False,
    )


def test_a_deleted_pupils_delivered_work_leaves_the_device(room, played):
    played.sync()
    room.teacher.submit(f"{room.path}/pupils/{played.ana}/delete")
    played.sync(2)
    assert not played.holds(played.ana)


def test_a_test_is_sent_the_moment_that_it_ends(room):
    device = Device(room)
    device.join(ANA)
    device.take_test(rights=15)
    device.deliver()
    assert room.marks(ANA)[BEFORE] == "15"


def test_a_closing_page_sends_a_test_that_is_stuck_behind_a_slow_request(room):
    device = Device(room)
    device.join(ANA)
    device.now += 3
    device.arcade.link.pulse()
    device.take_test(rights=15)
    device.arcade.close()
    assert room.marks(ANA)[BEFORE] == "15"


@pytest.fixture
def back_up(room, tmp_path):
    """Takes a backup, and returns what restores it as a server of its own."""
    with ExitStack() as servers:

        def back_up():
            (folder := tmp_path / "restored").mkdir()
            with (
                closing(sqlite3.connect(room.database.path)) as source,
                closing(sqlite3.connect(folder / "classroom.sqlite")) as copy,
            ):
                source.backup(copy)

            def restore():
                restored = servers.enter_context(closing(Classroom(folder)))
                restored.sign_in()
                restored.path = room.path
                restored.code = room.code
                return restored

            return restore

        yield back_up


@pytest.mark.parametrize("backup", ["before joining", "after joining"])
@pytest.mark.parametrize("page", ["left open", "reloaded", "given to the next pupil"])
def test_work_arrives_again_after_a_backup_is_restored(room, back_up, backup, page):
    room.assign(mode="practice")
    device = Device(room)
    restore = back_up() if backup == "before joining" else None
    device.join(ANA)
    restore = restore or back_up()
    device.take_test(rights=12)
    device.start_round()
    device.score_and_quit()
    device.sync()
    room.verify_records()
    restored = restore()
    assert restored.marks(ANA)[BEFORE] == ""
    device.move_to(restored)
    if page == "reloaded":
        device.load()
    elif page == "given to the next pupil":
        device.join(BEN)
    device.sync(3)
    restored.verify_records()
    assert restored.marks(ANA) == room.marks(ANA)
    assert restored.marks(ANA)[BEFORE] == "12"


def test_a_folder_is_kept_if_a_restored_backup_lacks_both_its_work_and_its_key(
    room, back_up
):
    device = Device(room)
    restore = back_up()
    device.browser.pick(room.code, ANA)
    room.press("Change the PIN", f"/pupils/{device.browser.id}/pin")
    device.browser.pick(room.code, ANA)
    room.press("Let in")
    device.join(ANA)
    device.take_test(rights=12)
    device.sync()
    device.move_to(restored := restore())
    device.join(BEN)
    device.join(ANA)
    assert restored.marks(ANA)[BEFORE] == "12"


def test_a_restored_backup_does_not_reopen_a_name_on_the_device_that_it_left(
    room, back_up, monkeypatch
):
    device = Device(room)
    device.join(ANA)
    restore = back_up()
    device.join(BEN)
    later = time.time() + 5 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    device.move_to(restore())
    assert device.browser.pick(room.code, ANA).url.path == "/join"


def test_at_a_new_address_the_pin_opens_the_name_and_an_undelivered_test_is_sat_again(
    room, played
):
    fresh = Device(room)
    assert fresh.browser.pick(room.code, ANA).url.path == "/join"
    fresh.join(ANA, played.pin)
    fresh.take_test(rights=13)
    fresh.sync()
    assert room.marks(ANA)[BEFORE] == "13"


def test_a_long_history_comes_compressed_in_pages_and_only_once(room):
    ana = room.join(ANA)
    for first in range(0, 160, 40):
        logs = [
            ana.practice_log([56, 54] * 25, id=f"a{number:03}")
            for number in range(first, first + 40)
        ]
        assert ana.sync(ana.sync_request(*logs)).status_code == 200
    whole = ana.get("/api/progress")
    device = Device(room)
    device.join(ANA, ana.pin)
    assert device.context.saves.attempt_logs(ana.id) == exports.read(whole.content).logs
    sizes = [int(answer.headers["content-length"]) for _path, answer in device.traffic]
    assert (
        max(len(answer.content) for _path, answer in device.traffic)
        < len(whole.content) / 2
    )
    assert sum(sizes) < len(whole.content) / 10

    device.browser.assignment = ana.assignment
    device.browser.sync(
        device.browser.sync_request(ana.practice_log([56, 54] * 26, id="a119"))
    )
    device.traffic.clear()
    device.load()
    assert len(device.context.saves.attempt_log(ana.id, "a119").attempts) == 52
    assert (
        sum(len(answer.content) for _path, answer in device.traffic)
        < len(whole.content) / 50
    )


def test_a_download_that_is_cut_off_carries_on_where_it_was(room):
    ana = room.join(ANA)
    ana.sync(
        ana.sync_request(
            *(ana.practice_log([56] * 1500, id=f"a{number}") for number in range(4))
        )
    )
    device = Device(room)
    carry = device._carry

    def drop_after_one_page(path, body):
        device.is_online = not any(
            "documents" in each for each, _answer in device.traffic
        )
        return carry(path, body)

    device._carry = drop_after_one_page
    device.join(ANA, ana.pin)
    assert (device.labels[0], len(device.context.saves.attempt_runs(ana.id))) == (
        "Start the before test",
        2,
    )
    device._carry = carry
    device.is_online = True
    device.sync()
    assert len(device.context.saves.attempt_runs(ana.id)) == 4


def test_a_delivery_key_opens_no_work_and_no_other_name(room, played):
    ben = room.join(BEN)
    key = ben.get("/api/account").json()["delivery_key"]

    def deliver(pupil):
        left = {
            "format": "recess.left-work",
            "version": 1,
            "delivery_key": key,
            "parcel": {"pupil": pupil},
        }
        return played.browser.post(
            "/api/left/sync", json=left, headers={"X-Recess": "1"}
        )

    ben.sync(ben.sync_request(ben.practice_log([54])))
    assert [deliver(each).status_code for each in (played.ana, ben.id, "\\")] == [
        401,
        200,
        400,
    ]
    assert "54" not in deliver(ben.id).text
    assert (
        ben.get("/api/progress", headers={"Cookie": f"recess-pupil={key}"}).status_code
        == 401
    )
