"""A pupil's arcade in a live game, on the real routes."""

from dataclasses import replace

import pytest

from recess.engine.input.events import FocusLost
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import Attack, LandAttack, Rescue
from recess.games import catalogue
from recess.platforms.headless import VerifyStatus, verify_file
from recess.protocol.live import LIVE_REPORT, PUPIL_UPDATE, LiveKind
from recess.server.models import HostedGame, SchoolClass
from recess.server.services.live import hosting, rooms
from tests.support import live
from tests.support.classroom import GAME, LESSON, PUBLIC_URL, Classroom
from tests.support.live_pupils import RACE, LiveClass, let_bot_play
from tests.support.live_rounds import teachers_set
from tests.support.question_sets import sums


@pytest.fixture
def group(tmp_path, monkeypatch):
    room = Classroom(tmp_path)
    yield LiveClass(room, monkeypatch)
    room.close()


@pytest.fixture
def ana(group):
    return group.join("Ana")


@pytest.fixture
def raider(group, ana):
    group.open(lesson=LESSON)
    group.start()
    return ana


def answer(device, error=0):
    device.answer(error)
    device.deliver()


def release(group):
    with group.room.database.writing() as db:
        rooms.close(db.get_one(HostedGame, group.game.id))


def records_waiting(device):
    names = device.context.outbox.waiting()
    return [name for name in names if name.startswith("runs")]


def test_a_raid_from_the_lobby_to_the_pupils_own_list(group, ana):
    home = ana.screen
    group.open()
    assert "Ana Find your tower" in ana.visible_text()
    with group.control() as room:
        room.start()
    group.play(4)
    assert "Get ready!" in ana.hears
    assert ana.scene.session.ticks == 0
    group.play(2)
    answer(ana)
    answer(ana, error=100)
    with group.control() as room:
        room.raid.damage_ms = 10 * room.length_ms
    group.play(7)
    assert "Victory!" in ana.hears
    assert "Right answers: 1" in ana.hears
    group.room.verify_records()
    assert group.player(ana).rounds[0].check.is_verified
    release(group)
    group.play(2)
    assert ana.screen == home


def test_an_answer_is_reported_in_its_own_frame_while_a_sync_hangs(group, raider):
    raider.arcade.connection.sync_now()
    assert raider.request
    raider.answer()
    [(_path, body, _then)] = raider.reports
    assert [each.marks for each in LIVE_REPORT.load(body).rounds] == ["r"]


def test_an_older_update_does_not_undo_a_newer_one(group, raider):
    old = raider.arcade.connection.live.update
    with group.control() as room:
        room.set_paused(True)
    group.push()
    _path, on_message = raider.stream
    on_message(PUPIL_UPDATE.dump(old))
    assert "paused for everyone" in raider.hears


def test_a_slow_update_does_not_bring_the_countdown_back(group, raider):
    channel = raider.arcade.connection.live
    clock = replace(channel.update.clock, countdown_ms=200)
    _path, on_message = raider.stream
    on_message(PUPIL_UPDATE.dump(replace(channel.update, clock=clock)))
    assert not channel.is_held


def test_the_raids_commands_reach_a_bots_round_and_its_record_verifies(group, raider):
    let_bot_play(raider)
    with group.control() as room:
        room.raid.attack_lands_ms = 0
    group.play(2)
    assert "Flock in" in raider.visible_text()
    group.play(5)
    with group.control() as room:
        room.players[0].tower.rescue(rescuer_id=room.players[0].id)
    group.push()
    assert "Ana rescued you!" in raider.hears
    raider.wait(0.1)
    record = RECORD.dump(raider.scene.session.record())
    assert LandAttack.__name__.encode() in record
    assert Attack.FLOCK.encode() in record
    assert Rescue.__name__.encode() in record
    assert verify_file(record).status is VerifyStatus.SAME


def test_the_server_hears_that_a_pupil_is_down_but_not_from_a_paused_tab(group, raider):
    tab = raider.new_tab()
    tab.load()
    group.add(tab)
    tab.send(FocusLost())
    raider.wait_until(lambda: raider.rules.is_down)
    raider.deliver()
    tab.start_sync()
    tab.deliver()
    assert group.player(raider).tower.down_since_ms is not None


def test_a_pupils_own_pause_has_no_way_to_quit_or_restart(raider):
    play = raider.scene
    raider.send(FocusLost())
    assert raider.labels == ["Back to the game", "Not me", "Settings"]
    raider.click("Not me")
    raider.press("Enter", "Escape")
    assert raider.scene is play


def test_a_dropped_pupil_plays_on_and_their_answers_count_on_return(group, raider):
    raider.is_online = False
    answer(raider)
    group.play(7)
    assert "Not connected. Keep playing!" in raider.visible_text()
    assert group.player(raider).hits == 0
    raider.is_online = True
    group.play(1.25)
    assert group.player(raider).hits == 1


def test_a_reload_keeps_unsent_answers_their_record_and_their_review(group, raider):
    raider.is_online = False
    answer(raider)
    answer(raider, error=100)
    raider.wait(8)
    raider.arcade.close()
    raider.is_online = True
    group.reload(raider)
    assert raider.screen == "RaidRound"
    assert group.player(raider).hits == 1
    group.room.verify_records()
    assert group.player(raider).rounds[0].check.is_verified
    with group.control() as room:
        room.end()
    group.push()
    assert "Right answers: 1" in raider.hears
    assert raider.labels[0].startswith("Review")


def test_a_pupil_who_reloads_with_no_connection_plays_on(group, raider):
    raider.is_online = False
    group.reload(raider)
    assert raider.screen == "RaidRound"
    answer(raider)
    raider.is_online = True
    group.play(3)
    assert group.player(raider).hits == 1


@pytest.mark.parametrize("ending", ["time", "teacher", "deletion"])
def test_a_game_that_is_over_does_not_trap_a_device_with_no_connection(
    group, raider, ending
):
    if ending == "teacher":
        with group.control() as room:
            room.end()
    elif ending == "deletion":
        release(group)
    group.skip(2)
    raider.is_online = False
    group.skip(180 if ending == "time" else 1)
    group.reload(raider)
    assert raider.screen == "FreePlayScreen"


def test_a_hidden_tab_is_no_idle_player_and_rejoins_when_it_is_shown(group, raider):
    def is_present():
        return live.on_projector(group.room, group.game).players[0].is_present

    presence = []
    for _ in range(12):
        group.hide(2)
        presence.append(is_present())
    assert (presence[3], presence[-1]) == (True, False)
    group.play(0.5)
    assert is_present()


def test_a_new_round_follows_one_that_ends_by_itself_in_a_raid(group, raider):
    first = raider.scene
    answer(raider)
    first.session.rules.outcome = Outcome.FINISHED
    group.play(2)
    assert raider.screen == "RaidRound"
    assert raider.scene is not first
    answer(raider)
    assert [each.right_count for each in group.player(raider).rounds] == [1, 1]


def test_a_rescue_that_two_tabs_both_hear_spoils_neither_record(group, raider):
    tab = raider.new_tab()
    tab.load()
    group.add(tab)
    with group.control() as room:
        room.players[0].tower.rescue(rescuer_id="")
    group.push()
    for each in (raider, tab):
        answer(each)
        assert Rescue.__name__.encode() in RECORD.dump(each.scene.session.record())
    with group.control() as room:
        room.end()
    group.push()
    group.room.verify_records()
    assert [each.is_borne_out for each in group.player(raider).rounds] == [True, True]


def test_no_round_outlasts_its_race_though_a_pause_was_not_heard(group, ana):
    group.open(**RACE | {"game": "electro-defense", "mode": "lab"})
    group.start()
    ana.scene.session.ticks = seconds(179)
    group.play(1.5)
    assert ana.screen == "GoAgainScreen"


def test_a_lobby_lets_go_after_a_minute_with_no_server_and_then_rejoins(group, ana):
    group.open()
    ana.is_online = False
    group.skip(30)
    assert ana.screen == "LobbyScreen"
    group.skip(31)
    assert "lost touch" in ana.hears
    ana.is_online = True
    group.skip(3)
    assert ana.screen == "LobbyScreen"


def test_a_game_waits_for_a_test_and_closes_a_round(group, ana):
    ben = group.join("Ben")
    group.room.assign(after="")
    group.sync()
    ben.take_test(rights=20)
    ben.wait(1)
    ben.start_round()
    ben.answer()
    ana.press("Enter")
    group.open()
    assert ana.screen == "AssessmentScreen"
    assert group.player(ana) is None
    assert ben.screen == "LobbyScreen"
    assert ben.results()[0].tally.right == 1
    group.start()
    ana.sit_test(20)
    ana.deliver()
    assert ana.screen == "RaidRound"
    assert ana.scene.session.setup.options["lesson"]["id"] == "times-7"


def test_the_teacher_is_told_who_has_not_joined_and_who_is_in_a_test(group, ana):
    def absentees():
        page = group.room.teacher_page(f"/live/{group.game.id}/absentees")
        return {each["name"]: each["is_in_test"] for each in page.json()}

    ben = group.join("Ben")
    group.room.assign(after="")
    group.sync()
    ana.press("Enter")
    ana.sit_test(1)
    group.open()
    group.sync()
    assert absentees() == {"Ana": True, "Cleo": False}
    with group.control() as room:
        room.set_removed(ben.context.player.id, True)
    ana.sit_test(19)
    ana.deliver()
    assert absentees() == {"Cleo": False}
    with group.room.database.writing() as db:
        db.get_one(HostedGame, group.game.id).school_class.is_for_guests = True
    assert absentees() == {}


def test_a_raid_is_in_a_pupils_own_lesson_and_at_their_speed(group, ana):
    lesson = catalogue.load(GAME).course.lessons[5]
    ana.context.change_settings(speed=70, lessons={GAME: lesson.id})
    group.open()
    group.start()
    setup = ana.scene.session.setup
    assert (setup.options["lesson"]["id"], setup.speed) == (lesson.id, 70)


def test_a_teachers_set_is_fetched_in_the_lobby(group, ana):
    file = teachers_set(group.room, sums(12))
    group.open(lesson_file=file, lesson=file.lesson, has_lesson_file=True)
    group.skip(0.25)
    group.start()
    ana.is_online = False
    assert ana.scene.session.setup.options["lesson"]["id"] == file.lesson


def test_a_race_asks_everyone_the_same_whatever_they_have_played(group, raider):
    answer(raider, error=100)
    answer(raider)
    ben = group.join("Ben")
    group.open(**RACE, lesson=LESSON)
    assert raider.screen == "LobbyScreen"
    group.start()
    assert raider.scene.session.setup == ben.scene.session.setup
    assert raider.scene.session.setup.seed == group.game.seed


def test_a_race_ends_by_the_pupils_own_clock_with_no_frames_or_server(group, ana):
    group.open(**RACE)
    group.start()
    answer(ana)
    ana.wait(1)
    ana.is_online = False
    ana.now += 180
    ana.arcade.connection.poll()
    assert len(records_waiting(ana)) == 1
    ana.deliver()
    assert "Time is up!" in ana.hears
    ana.is_online = True
    group.skip(184)
    group.play(1.25)
    group.room.verify_records()
    group.push()
    ana.wait(10)
    [result] = ana.results()
    assert f"You won! What a race! Your best, checked: {result.score}" in ana.hears


def test_a_pupil_may_go_again_in_a_race_and_their_best_round_counts(group, ana):
    group.open(**RACE)
    group.start()
    answer(ana)
    ana.wait_until(lambda: ana.screen == "GoAgainScreen", seconds=170)
    ana.wait(1.5)
    ana.press("Enter")
    group.play(1)
    assert ana.screen == "RaceRound"
    assert group.player(ana).score == ana.results()[0].score > 0


def test_a_race_does_not_wait_to_offer_instructions(group, ana):
    group.open(**RACE | {"game": "academic-onslaught", "mode": "degree"})
    group.start()
    group.play(2)
    assert ana.scene.session.rules.phase.name == "STUDYING"
    let_bot_play(ana)
    ana.wait_until(lambda: ana.scene.session.rules.score)
    with group.control() as room:
        room.end()
    group.play(3)
    group.room.verify_records()
    assert group.player(ana).rounds[0].check.is_verified


def test_a_race_leaves_a_saved_game_alone(group, ana):
    group.open(kind=LiveKind.RACE, game="electro-defense", mode="lab")
    group.start()
    let_bot_play(ana)
    ana.wait_until(lambda: len(ana.scene.recorder.attempts) == 2)
    assert ana.context.saves.checkpoints(ana.context.player.id) == []


def test_a_removed_pupil_is_told_and_can_be_let_back_in(group, raider):
    answer(raider)
    for is_removed, screen in ((True, "RemovedNotice"), (False, "RaidRound")):
        with group.control() as room:
            room.set_removed(raider.context.player.id, is_removed)
        group.skip(2)
        assert raider.screen == screen
    assert len(raider.results()) == 1


def test_a_schools_removed_pupil_can_go_back_to_their_homework(group):
    group.room.host_at(PUBLIC_URL)
    group.room.sign_in()
    ana = group.join("Ana")
    group.open()
    with group.control() as room:
        room.set_removed(ana.context.player.id, True)
    group.skip(2)
    assert "Back to my work" not in ana.labels
    group.room.assign()
    group.sync()
    assert ana.labels == ["Settings", "Not me", "Back to my work"]
    ana.click("Back to my work")
    assert ana.screen == "AssignmentScreen"


def test_a_pupil_who_finds_the_game_full_may_go_back_to_work(group, ana, monkeypatch):
    monkeypatch.setattr("recess.live.room.MAX_PLAYERS", 0)
    group.open()
    assert "This game is full" in ana.hears
    ana.click("Back to my work")
    group.skip(3)
    assert ana.screen == "FreePlayScreen"


def test_a_pupil_who_comes_after_the_end_is_told(group, raider):
    with group.control() as room:
        room.end()
    assert "This game has ended" in group.join("Ben").hears


def test_a_game_that_goes_in_mid_round_says_so_and_keeps_the_round(group, raider):
    answer(raider)
    release(group)
    group.skip(2)
    assert "Your teacher has closed this game. Your work is kept." in raider.hears
    assert len(raider.results()) == 1
    assert raider.stream is None


def test_not_me_delivers_the_round_and_leaves_nothing_behind(group, raider):
    answer(raider)
    raider.press("Escape")
    raider.click("Not me", "Sign out")
    raider.deliver()
    group.skip(3)
    assert raider.gone_to == "../leave"
    assert not raider.holds(raider.context.player.id)
    group.room.verify_records()
    assert group.player(raider).rounds[0].check.is_verified


def test_play_goes_on_by_itself_after_a_teachers_stop(group, raider):
    play = raider.scene
    for is_stopped in (True, False):
        with group.room.database.writing() as db:
            db.get_one(SchoolClass, group.room.class_id).is_stopped = is_stopped
        group.sync()
        assert (raider.screen == "StoppedScreen") is is_stopped
    assert raider.scene is play


def test_a_guest_whose_game_is_deleted_leaves_nothing_on_the_device(group, raider):
    with group.room.database.writing() as db:
        db.get_one(SchoolClass, group.room.class_id).is_for_guests = True
    group.sync()
    raider.answer()
    with group.room.database.writing() as db:
        hosting.delete(db, db.get_one(HostedGame, group.game.id))
    group.skip(3)
    assert raider.hears.startswith("Recess. Thanks for playing!")
    raider.arcade.close()
    assert not raider.holds(raider.context.player.id)
    raider.load()
    raider.sync()
    assert "Your work is kept" not in raider.hears
    assert "Join again" in raider.labels


def test_a_lesson_that_this_device_lacks_is_no_trap(group, ana):
    group.open(lesson="no-such-lesson")
    group.start()
    assert "Tell your teacher" in ana.hears
    assert "Back to my work" in ana.labels
