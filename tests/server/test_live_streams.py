"""The streams of a live game, from real servers on loopback."""

import signal
import sys
from contextlib import ExitStack
from dataclasses import replace

import httpx2
import pytest

from recess.game_api.raid_commands import Attack
from recess.protocol.live import AttackStatus, Clock, Phase, ShieldStatus
from recess.server.services.live import audiences
from recess.server.services.live.broadcasts import MAX_STREAMS_EACH
from tests.support import live
from tests.support.live_rooms import ScriptedRoom
from tests.support.needs import eventually
from tests.support.server_process import serving
from tests.support.teaching import ANA, BEN

QUICK_CHECKS = """
from recess.server.routes.live import event_stream
event_stream.RECHECK_SECONDS = 0.1
"""
NO_TICKS = """
from recess.server.services.live import reports
reports.PLAYING_TICK_MS = reports.RESTING_TICK_MS = 600_000
"""
"""With this, only an announcement can tell a server of another's change."""
NO_GIVING_UP = """
from recess.server import hosting
hosting.STOP_SECONDS = 600
"""
FROM_PROXY = {"Host": "school.example", "X-Forwarded-Proto": "https"}


class Servers(ExitStack):
    """Starts real servers on a classroom's database, and browsers for them."""

    def __init__(self, classroom):
        super().__init__()
        self._classroom = classroom

    def start(self, prelude=""):
        database = self._classroom.database
        options = ["--port", "0", "--public-url", self._classroom.link]
        if not database.is_sqlite:
            url = database.engine.url.set(drivername="postgresql")
            options += ["--database", url.render_as_string(hide_password=False)]
        home = f"import os; os.environ['RECESS_HOME'] = {str(database.home)!r}\n"
        return self.enter_context(serving(*options, prelude=home + prelude))

    def visit(self, server, browser):
        """Return a classroom's browser as it is behind the proxy of a real server."""
        jar = "; ".join(f"{each.name}={each.value}" for each in browser.cookies.jar)
        client = httpx2.Client(
            base_url=f"{server.link}/recess",
            headers=FROM_PROXY | {"Cookie": jar},
            timeout=60,
            trust_env=False,
        )
        client.id = getattr(browser, "id", None)
        return self.enter_context(client)


@pytest.fixture
def servers(school):
    with Servers(school) as servers:
        yield servers


def projector_on(servers, server, school, game):
    teacher = servers.visit(server, school.teacher)
    return live.Stream(teacher, f"{school.path}/live/{game.id}/events")


def listen(pupil, game):
    return live.Stream(pupil, f"/api/live/{game.id}/events")


def has_hits(count):
    return lambda update: [each.hits for each in update.players] == [count]


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM.")
def test_a_stop_ends_every_stream_and_the_next_start_resumes(school, servers):
    game = live.open_game(school)
    browser = school.join(ANA)
    first = servers.start(NO_GIVING_UP)
    ana = servers.visit(first, browser)
    streams = projector_on(servers, first, school, game), listen(ana, game)
    live.report(ana, game)
    live.start(school, game)
    live.report(ana, game, "rr")
    streams[0].wait_for(has_hits(2))

    first.process.send_signal(signal.SIGTERM)
    assert first.process.wait(30) == 0
    for stream in streams:
        stream.wait_for_end()
    assert [line for line in first.logged() if line["level"] != "info"] == []

    with live.changing(school, game) as raid:
        raid.played_ms = raid.length_ms - 3500
    second = servers.start()
    projector = projector_on(servers, second, school, game)
    assert has_hits(2)(projector.updates[0])
    assert projector.updates[0].phase is Phase.PLAYING
    # Nobody reports, and so the listener alone keeps the time running.
    projector.wait_for(lambda update: update.phase is Phase.RESULTS)


@pytest.mark.process
@pytest.mark.sqlite_only
def test_a_stream_ends_with_its_listeners_right_to_it(school, servers):
    game = live.open_game(school)
    server = servers.start(QUICK_CHECKS)
    browsers = school.join(ANA), school.join(BEN), school.join("=1+1")
    ana, ben, other = (servers.visit(server, each) for each in browsers)
    anas, bens = listen(ana, game), listen(ben, game)
    oldest, *others = (listen(other, game) for _ in range(MAX_STREAMS_EACH + 1))
    projector = projector_on(servers, server, school, game)
    oldest.wait_for_end()

    browsers[0].submit("/leave")
    anas.wait_for_end()
    school.teacher.submit(f"{school.path}/pupils/{ben.id}/archive", anyway="yes")
    bens.wait_for_end()
    assert not any(stream.has_ended for stream in (projector, *others))

    school.teacher.submit("/sign-out")
    projector.wait_for_end()
    school.sign_in()
    projector = projector_on(servers, server, school, game)
    school.teacher.submit(f"{school.path}/live/{game.id}/delete")
    for stream in (projector, *others):
        stream.wait_for_end()
    assert [line for line in server.logged() if line["level"] != "info"] == []


@pytest.mark.process
@pytest.mark.postgresql_only
def test_a_hit_on_one_server_reaches_another_even_after_postgresql_restarts(
    school, servers, postgresql
):
    game = live.open_game(school)
    ana = school.join(ANA)
    projector = projector_on(servers, servers.start(NO_TICKS), school, game)

    def is_heard(marks):
        """A server may not yet be listening, so each try is a change of its own."""
        live.report(ana, game, marks)
        with live.changing(school, game):
            return has_hits(len(marks))(projector.updates[-1])

    live.report(ana, game)
    live.start(school, game)
    eventually(lambda: is_heard("r"), "the first hit", seconds=20)
    postgresql.restart()
    eventually(lambda: is_heard("rr"), "the second hit", seconds=20)


def test_a_pupil_hears_at_once_only_of_what_changes_their_play():
    sent = ScriptedRoom("a").start().told("a")

    def gap(**changes):
        pupil = audiences.PupilAudience("a", "token", "game")
        return pupil.gap_seconds(sent, replace(sent, **changes))

    assert gap(clock=Clock(0, 5), revision=99) == audiences.KEEP_ALIVE_SECONDS
    assert gap(raid=replace(sent.raid, health=5)) == audiences.PUPIL_GAP_SECONDS
    assert gap(phase=Phase.RESULTS) == 0
    assert gap(clock=Clock(is_paused=True)) == 0
    assert gap(rescues=1) == 0
    assert gap(is_removed=True) == 0
    assert gap(raid=replace(sent.raid, shield=ShieldStatus(0, 1, 9))) == 0
    assert gap(raid=replace(sent.raid, attack=AttackStatus(1, Attack.GALE, 9))) == 0
