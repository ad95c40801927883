"""Pupils' reports to a live game: who may send them, and what they change."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from recess.live import room as rules
from recess.live.players import PRESENT_MS
from recess.protocol.live import LIVE_REPORT, MAX_REPORT_BYTES, LiveReport, Phase
from recess.protocol.messages import DOCUMENTS_WANTED, DocumentsWanted
from recess.server import clock, jobs
from recess.server.models import HostedGame, LessonFile
from recess.server.services.live import reports, rooms
from tests.support import live
from tests.support.backups import download, upload
from tests.support.classroom import ARCADE_HEADERS, Browser
from tests.support.people import add_class
from tests.support.teaching import ANA, BEN, id_of, upload_lesson


class HeldClock:
    """The server's clock, which moves only when a test says."""

    def __init__(self, monkeypatch):
        self.ms = clock.now_ms()
        monkeypatch.setattr(clock, "now_ms", lambda: self.ms)
        monkeypatch.setattr(clock, "now", lambda: self.ms // 1000)


@pytest.fixture
def held(monkeypatch):
    return HeldClock(monkeypatch)


def version_of(room, game):
    with room.database.session() as db:
        return db.get_one(HostedGame, game.id).version


def raid_with(room, *names):
    game = live.open_game(room)
    pupils = [room.join(name) for name in names]
    for pupil in pupils:
        live.report(pupil, game)
    live.start(room, game)
    return game, *pupils


def test_a_first_report_joins_and_a_right_answer_reaches_the_projector(room):
    game = live.open_game(room)
    ana = room.join(ANA)
    events = f"/api/live/{game.id}/events"
    assert live.first_event(ana, events).me is None
    joined = live.report(ana, game)
    assert (joined.me.name, joined.phase) == (ANA, Phase.LOBBY)

    live.start(room, game)
    update = live.report(ana, game, "rwr")
    assert update.me.hits == 2
    assert update.revision > joined.revision
    assert [each.hits for each in live.on_projector(room, game).players] == [2]
    assert live.report(ana, game, "rwr").me.hits == 2


def test_only_a_pupil_of_the_class_may_report_and_only_as_themselves(room):
    game, ana, ben = raid_with(room, ANA, BEN)
    otters = room.path
    add_class(room)
    room.import_list("Di Wu", "Herons")
    outsider = room.join("Di Wu")
    room.teacher.submit(f"{otters}/pupils/{ben.id}/archive", anyway="yes")
    before = room.dump()

    def status_for(browser):
        path = f"/api/live/{game.id}"
        headers = ARCADE_HEADERS | {"Content-Encoding": "gzip"}
        posted = browser.post(f"{path}/report", content=b"not gzip", headers=headers)
        return posted.status_code, browser.get(f"{path}/events").status_code

    assert status_for(Browser(room.app)) == (401, 401)
    assert status_for(ben) == (401, 401)
    assert status_for(outsider) == (404, 404)
    assert live.post_report(ana, game, "r", pupil=ben.id).status_code == 403
    assert ana.post(f"/api/live/{game.id}/report").status_code == 403
    assert room.dump() == before


@pytest.mark.sqlite_only
def test_a_report_may_be_packed_but_not_endless(room):
    game, ana = raid_with(room, ANA)

    def post(body):
        headers = ARCADE_HEADERS | {"Content-Encoding": "gzip"}
        path = f"/api/live/{game.id}/report"
        return ana.post(path, content=gzip.compress(body), headers=headers).status_code

    body = LIVE_REPORT.dump(LiveReport(ana.id))
    assert post(body) == 200
    assert post(body + MAX_REPORT_BYTES * b" ") == 400
    assert post(b"{}") == 400


def test_a_full_game_says_so_and_goes_on_for_the_others(room, monkeypatch):
    monkeypatch.setattr(rules, "MAX_PLAYERS", 1)
    game, ana = raid_with(room, ANA)
    refusal = live.post_report(room.join(BEN), game)
    assert (refusal.status_code, "is full" in refusal.text) == (400, True)
    assert live.report(ana, game, "r").me.hits == 1


def test_reports_that_come_at_once_all_count(room):
    game, *pupils = raid_with(room, ANA, BEN, "=1+1")
    with ThreadPoolExecutor() as threads:
        updates = threads.map(lambda pupil: live.report(pupil, game, "rr"), pupils)
    assert [update.me.hits for update in updates] == [2, 2, 2]


@pytest.mark.sqlite_only
def test_a_report_does_not_wait_for_the_queue_of_syncs(room):
    game, ana = raid_with(room, ANA)
    queue = room._server.sync_queue
    ana.portal.call(queue.acquire)
    assert live.report(ana, game, "r").me.hits == 1
    ana.portal.call(queue.release)


def test_a_heartbeat_writes_nothing_until_a_tick_is_due(room, held, monkeypatch):
    monkeypatch.setattr(reports, "PLAYING_TICK_MS", 2500)
    game, ana, ben = raid_with(room, ANA, BEN)
    for pupil in (ana, ben):
        live.report(pupil, game, "r")
    version = version_of(room, game)

    held.ms += 2000
    assert live.report(ben, game, "r").clock.left_ms == 178_000
    assert version_of(room, game) == version

    held.ms += 1000
    live.report(ana, game, "r")
    stored = live.stored_room(room, game)
    assert version_of(room, game) == version + 1
    assert [each.seen_ms for each in stored.players] == [3000, 3000]


def test_heartbeats_alone_keep_a_pupil_present_and_bring_the_end(room, held):
    game, ana, ben = raid_with(room, ANA, BEN)
    with live.changing(room, game) as raid:
        raid.played_ms = raid.length_ms - 2 * PRESENT_MS
    for _heartbeat in range(PRESENT_MS // 2000 + 1):
        held.ms += 2000
        live.report(ana, game)
    players = live.on_projector(room, game).players
    assert [each.is_present for each in players] == [True, False]
    assert live.report(ben, game).me.is_present

    for _heartbeat in range(PRESENT_MS // 2000):
        held.ms += 2000
        update = live.report(ana, game)
    assert (update.phase, update.raid.is_won) == (Phase.RESULTS, False)


def test_a_pupil_who_was_away_at_the_start_joins_by_their_next_heartbeat(room, held):
    game = live.open_game(room)
    ana, ben = room.join(ANA), room.join(BEN)
    live.report(ben, game)
    for _heartbeat in range(PRESENT_MS // 2000 + 1):
        held.ms += 2000
        live.report(ana, game)
    live.start(room, game)
    live.report(ben, game)
    assert live.report(ben, game).me.name == BEN


def test_a_change_that_is_undone_is_not_announced(room):
    game = live.open_game(room)
    heard = []
    room.database.announcements.subscribe(heard.append)
    with suppress(KeyError), room.database.writing() as db:
        rooms.close(db.get_one(HostedGame, game.id))
        raise KeyError
    with live.changing(room, game):
        assert heard == []
    assert list(map(rooms.read_announcement, heard)) == [(game.id, 1)]


@pytest.mark.parametrize(
    ("step", "seconds"),
    [
        (lambda raid: None, rooms.FORGOTTEN_SECONDS),
        (lambda raid: (raid.start(), raid.set_paused(True)), rooms.FORGOTTEN_SECONDS),
        (lambda raid: raid.end(), rooms.FORGOTTEN_RESULTS_SECONDS),
    ],
    ids=["lobby", "pause", "results"],
)
def test_a_forgotten_game_lets_its_class_go(room, held, step, seconds):
    game = live.open_game(room)
    ana = room.join(ANA)
    live.report(ana, game)
    with live.changing(room, game) as raid:
        step(raid)

    held.ms += 1000 * (seconds - 1)
    live.report(ana, game)
    jobs.CLOSE_FORGOTTEN_GAMES.run(room._server)
    assert ana.sync_response().live_game == game.id
    held.ms += 1000
    jobs.CLOSE_FORGOTTEN_GAMES.run(room._server)
    assert ana.sync_response().live_game is None
    assert live.post_report(ana, game).status_code == 404
    assert live.on_projector(room, game).phase is Phase.RESULTS


def test_a_restore_keeps_a_game_but_does_not_call_its_class_back(room):
    game, ana = raid_with(room, ANA)
    live.report(ana, game, "rr")
    upload(room, download(room)).press("Restore")
    assert ana.sync_response().live_game is None
    shown = live.on_projector(room, game)
    assert (shown.phase, shown.players[0].hits) == (Phase.RESULTS, 2)


def test_a_deleted_pupil_leaves_no_trace_in_a_game(room):
    game, ana, ben = raid_with(room, ANA, BEN)
    with live.changing(room, game) as raid:
        raid.raid.last_rescuer_id = raid.player(ana.id).tower.rescuer_id = ben.id
    room.teacher.submit(f"{room.path}/pupils/{ben.id}/delete")
    assert ben.id not in repr(live.stored_room(room, game))
    assert live.report(ana, game, "r").player_count == 1

    room.teacher.submit(f"{room.path}/pupils/{ana.id}/delete")
    with live.changing(room, game) as raid:
        raid.end()
    assert live.on_projector(room, game).players == ()


@pytest.mark.parametrize("have_both_played", [False, True])
def test_a_merged_pupils_part_passes_to_the_one_who_is_kept(room, have_both_played):
    game, ben = raid_with(room, BEN)
    live.report(ben, game, "rr")
    ana = room.join(ANA)
    if have_both_played:
        live.report(ana, game)
    merge = f"{room.path}/pupils/{ana.id}/merge"
    room.teacher.submit(merge, other=ben.id, keep=ana.id)
    [player] = live.on_projector(room, game).players
    assert (player.name, player.hits) == (ANA, 0 if have_both_played else 2)


def test_a_game_outlasts_its_lesson_file_and_goes_with_its_class(room):
    lesson_id = id_of(upload_lesson(room))
    with room.database.session() as db:
        file = db.query(LessonFile).one()
    game = live.open_game(room, lesson_file=file, lesson=lesson_id)
    ana = room.join(ANA)
    room.teacher.submit(f"{room.path}/lessons/{lesson_id}/remove")
    assert live.report(ana, game).game.lesson == lesson_id
    wanted = DOCUMENTS_WANTED.dump(DocumentsWanted(ana.id, (f"lessons/{lesson_id}",)))
    page = ana.post("/api/documents", content=wanted, headers=ARCADE_HEADERS)
    assert file.file_name in page.text

    room.teacher.submit(f"{room.path}/delete")
    assert not [row for row in room.dump() if row.startswith("live_games")]
    assert live.post_report(ana, game).status_code == 401
