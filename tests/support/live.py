"""Live games on a `Classroom`: opening one, reporting to it, and listening to it."""

import threading
from contextlib import contextmanager, suppress

import httpx2

from recess.protocol.live import (
    LIVE_REPORT,
    PROJECTOR_UPDATE,
    PUPIL_UPDATE,
    LiveGame,
    LiveKind,
    LiveReport,
    RoundReport,
)
from recess.server.models import HostedGame, SchoolClass
from recess.server.models.base import new_id
from recess.server.services.live import rooms
from tests.support.classroom import ARCADE_HEADERS, GAME, page_text
from tests.support.needs import eventually

ROUND_ID = "round-1"


def open_game(classroom, class_id=None, lesson_file=None, **choices):
    """Open a lobby, by default for a raid of three minutes, and return the game."""
    usual = {"kind": LiveKind.RAID, "game": GAME, "mode": "raid", "minutes": 3}
    game = LiveGame(**{"id": new_id(), "seed": "Otter", **usual, **choices})
    with classroom.database.writing() as db:
        school_class = db.get_one(SchoolClass, class_id or classroom.class_id)
        lesson_file = lesson_file and db.merge(lesson_file)
        rooms.open_lobby(db, school_class, game, lesson_file)
    return game


def game_shown(classroom, projector):
    """Return the game that a projector's page is for."""
    assert projector.status_code == 200, page_text(projector)
    with classroom.database.session() as db:
        hosted = db.get_one(HostedGame, projector.url.path.rpartition("/")[2])
        return rooms.room_of(hosted).game


def host(classroom, **fields):
    """Open a lobby as a teacher does, and return its game."""
    projector = classroom.teacher.submit(f"{classroom.path}/live", **fields)
    return game_shown(classroom, projector)


def host_playing(classroom, *pupils, kind="raid", **fields):
    """Open a lobby as a teacher does, have some pupils join, and start the game."""
    game = host(classroom, kind=kind, **fields)
    for pupil in pupils:
        report(pupil, game)
    start(classroom, game)
    return game


def control(classroom, game, action, **fields):
    """Press one of the projector's buttons, such as `pause`."""
    path = f"{classroom.path}/live/{game.id}/{action}"
    return classroom.teacher.submit(path, **fields)


@contextmanager
def changing(classroom, game):
    """Lend a game's room, to change as a teacher's control would."""
    with (
        classroom.database.writing(part=game.id) as db,
        rooms.changing(db.get_one(HostedGame, game.id)) as room,
    ):
        yield room


def start(classroom, game):
    """Start a game, skip its countdown, and let everyone hit at once."""
    with changing(classroom, game) as room:
        room.start()
        room.countdown_ms = 0
        for player in room.players:
            player.hit_allowance_ms = 60_000


def stored_room(classroom, game):
    with classroom.database.session() as db:
        return rooms.room_of(db.get_one(HostedGame, game.id))


def post_report(pupil, game, /, marks="", score=0, round_id=ROUND_ID, **news):
    """Send all of a round's marks so far from a pupil's browser, whatever comes."""
    rounds = (RoundReport(round_id, marks, score),) if marks or score else ()
    body = LIVE_REPORT.dump(LiveReport(**{"pupil": pupil.id, "rounds": rounds} | news))
    path = f"/api/live/{game.id}/report"
    return pupil.post(path, content=body, headers=ARCADE_HEADERS)


def report(pupil, game, *marks_and_score, **news):
    """Send a report that must be taken, and return the update. The first joins."""
    response = post_report(pupil, game, *marks_and_score, **news)
    assert response.status_code == 200, response.text
    return PUPIL_UPDATE.load(response.content)


def _update_in(line, path):
    kind = PUPIL_UPDATE if "/api/" in path else PROJECTOR_UPDATE
    return kind.load(line.removeprefix("data: ").encode())


def first_event(browser, path):
    """Return what a stream begins with. A `Classroom` hangs up after that."""
    response = browser.get(path)
    assert response.status_code == 200, response.text
    lines = response.text.split("\n")
    return _update_in(next(each for each in lines if each.startswith("data:")), path)


def on_projector(classroom, game):
    return first_event(classroom.teacher, f"{classroom.path}/live/{game.id}/events")


class Stream:
    """A stream from a real server, which a thread reads until the server ends it."""

    def __init__(self, client, path):
        self.updates = []
        self._thread = threading.Thread(
            target=self._read, args=(client, path), daemon=True
        )
        self._thread.start()
        self.wait_for(lambda _update: True)

    def _read(self, client, path):
        with suppress(httpx2.TransportError), client.stream("GET", path) as response:
            for line in response.iter_lines():
                if line.startswith("data:"):
                    self.updates.append(_update_in(line, path))

    @property
    def has_ended(self):
        return not self._thread.is_alive()

    def wait_for(self, is_wanted):
        """Wait for an update that passes a test, and return the first that does."""
        return eventually(
            lambda: next(filter(is_wanted, self.updates), None), "an update"
        )

    def wait_for_end(self):
        eventually(lambda: self.has_ended, "the stream to end")
