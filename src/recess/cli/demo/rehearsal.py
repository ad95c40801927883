"""A raid with a class of bots, which shows a teacher what a live game is like."""

import asyncio
import multiprocessing
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle

from recess.cli.demo.bot_device import BotDevice, Seat, play_all
from recess.cli.demo.characters import class_list
from recess.cli.demo.term import CLASS_NAME
from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.protocol.live import MIN_MINUTES, LiveGame, LiveKind
from recess.server import auth
from recess.server.database.connection import Database
from recess.server.models import HostedGame
from recess.server.services.live import hosting
from recess.server.services.people import admission, classes, enrolment, list_import
from recess.server.settings import LOOPBACK

LOBBY_SECONDS = 10
BOTS = ("average", "novice", "expert", "average", "novice")
"""These go round the class."""
RAID = LiveGame(
    id="",
    kind=LiveKind.RAID,
    game=catalogue.lesson_game_id(),
    mode="raid",
    seed="",
    minutes=MIN_MINUTES,
    lesson="3-times-tables",
)


class Rehearsal:
    """A made-up class in a raid's lobby. One name is spare, for the teacher to try."""

    def __init__(self, database: Database, bot_count: int) -> None:
        self._database = database
        self._starter = threading.Timer(LOBBY_SECONDS, self.start_raid)
        self._starter.daemon = True
        self._unopened = threading.Lock()
        self.seats: list[Seat] = []
        with database.writing() as db:
            school_class = classes.add(db, auth.only_teacher(db), CLASS_NAME)
            list_import.apply(db, school_class, class_list(bot_count + 1))
            pupils = enrolment.pupils_of(db, school_class.id)[:bot_count]
            for pupil, bot in zip(pupils, cycle(BOTS)):
                device = admission.PupilDevice(auth.new_token(), LOOPBACK)
                token = admission.sign_in(pupil, school_class, device, shows_pin=False)
                self.seats.append(Seat(pupil.id, token, bot))
            self.class_id = school_class.id
            self.game_id = hosting.open_game(db, school_class, hosting.Plan(RAID)).id

    @property
    def projector_path(self) -> str:
        return f"/teacher/classes/{self.class_id}/live/{self.game_id}"

    def on_projector_opened(self, game_id: str) -> None:
        """Start the raid soon after it is first shown. The teacher starts any other."""
        if game_id == self.game_id and self._unopened.acquire(blocking=False):
            self._starter.start()

    def start_raid(self) -> None:
        """Start the raid as its button would, unless the teacher has deleted it."""
        with suppress(BadInputError), self._database.writing() as db:
            if hosted := db.get(HostedGame, self.game_id):
                hosting.start(hosted)


class BotClass:
    """The bots' devices, in a process of their own so that they slow no request."""

    def __init__(self, address: str, seats: Sequence[Seat]) -> None:
        spawner = multiprocessing.get_context("spawn")
        self._process = spawner.Process(target=_run_bots, args=(address, seats))

    def start(self) -> None:
        self._process.start()

    def stop(self) -> None:
        self._process.terminate()
        self._process.join()


def _run_bots(address: str, seats: Sequence[Seat]) -> None:
    # Ctrl+C reaches both processes. The server then stops this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    server = multiprocessing.parent_process()
    assert server

    async def play() -> None:
        devices = [BotDevice(address, seat) for seat in seats]
        await play_all(devices, should_stop=lambda: not server.is_alive())

    asyncio.run(play())
