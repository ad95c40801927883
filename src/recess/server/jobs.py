"""Does periodic jobs, each in just one of the processes that share the database."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.server import clock, rate_limit
from recess.server.database.disk_health import DiskError
from recess.server.models import JobRun
from recess.server.services.live import guests, rooms
from recess.server.services.school import audit
from recess.server.state import ServerState

LOOK_SECONDS = 60
"""How often each process looks for a job that is due, or that failed."""
STOP_SECONDS = 5

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    """Something to do every so often. One that is cut short is done again."""

    name: str
    every_seconds: int
    run: Callable[[ServerState], object]


def _forget_old_guesses(server: ServerState) -> None:
    with server.database.writing(is_durable=False) as db:
        rate_limit.forget_old_guesses(db)


FORGET_OLD_GUESSES = Job("old guesses", 30 * 60, _forget_old_guesses)


def _drop_old_audit_entries(server: ServerState) -> None:
    with server.database.writing() as db:
        audit.drop_old_entries(db)


DROP_OLD_AUDIT_ENTRIES = Job("old audit entries", 24 * 60 * 60, _drop_old_audit_entries)


def _close_forgotten_games(server: ServerState) -> None:
    with server.database.writing() as db:
        for hosted in rooms.forgotten_games(db):
            rooms.close(hosted)


CLOSE_FORGOTTEN_GAMES = Job("forgotten live games", 5 * 60, _close_forgotten_games)


def _delete_forgotten_guests(server: ServerState) -> None:
    with server.database.writing() as db:
        guests.delete_forgotten(db)


DELETE_FORGOTTEN_GUESTS = Job(
    "forgotten guests", 24 * 60 * 60, _delete_forgotten_guests
)


def run_if_due(server: ServerState, job: Job) -> bool:
    """Do a job, unless it was done lately or is being done, and say whether it was."""
    database = server.database
    with database.claim(f"job {job.name}") as is_mine:
        if not is_mine:
            return False
        began_at = clock.now()
        with database.session() as db:
            latest = db.get(JobRun, job.name)
        # The clock may have been put back since.
        if latest and abs(began_at - latest.began_at) < job.every_seconds:
            return False
        job.run(server)
        with database.writing(is_durable=False) as db:
            db.merge(JobRun(name=job.name, began_at=began_at))
    return True


class JobRunner:
    """The background thread that does the jobs as they fall due."""

    def __init__(self, server: ServerState, jobs: Sequence[Job]) -> None:
        self._server = server
        self._jobs = jobs
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        while not self._stopping.is_set():
            for job in self._jobs:
                self._try(job)
            self._stopping.wait(LOOK_SECONDS)

    def _try(self, job: Job) -> None:
        try:
            run_if_due(self._server, job)
        except DiskError:
            logger.warning("The job %r must wait for the database.", job.name)
        except Exception:
            logger.exception("The job %r failed, and will be tried again.", job.name)
