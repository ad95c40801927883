"""Has each stored record judged. Pupils take turns, and each pupil's records go oldest first.

What was waiting when the server stopped is still waiting when it starts again.
"""

import logging
import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess

from sqlalchemy import Connection, Integer, literal_column, select, update

from recess.protocol.messages import Assignment
from recess.server.database.connection import Database, Entry, storable
from recess.server.database.disk_health import DiskError
from recess.server.models import pupils, runs
from recess.server.services import assignments
from recess.server.verification.judge import Ruling, Status, judge

TIME_LIMIT_SECONDS = 120
RETRY_SECONDS = 5
LONGEST_RETRY_SECONDS = 300
NICENESS = 10
TRIES_IN_A_TURN = 2
"""A judge may have died while it was idle, so a new one is asked before the record is put off."""
INTERRUPTED = Ruling(
    Status.UNVERIFIED, "the check stopped before it was done, and will be tried again"
)


def _serve(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    while True:
        try:
            job = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send(judge(*job))
        except (
            MemoryError,
            OSError,
        ):  # The machine is at fault, so this is no ruling on the record.
            return
        except Exception as error:  # A record's setup is anybody's to write.
            pipe.send(
                Ruling(Status.UNVERIFIED, f"running it failed ({type(error).__name__})")
            )


class Worker:
    """A thread that hands waiting records to a judge, which is a process of its own."""

    def __init__(
        self, database: Database, time_limit: float = TIME_LIMIT_SECONDS
    ) -> None:
        self._database = database
        self._time_limit = time_limit
        self._wanted = threading.Event()
        self._stopping = threading.Event()
        self._last_pupil = ""
        self._requeue_at = 0.0
        self._requeue_seconds = RETRY_SECONDS
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._referee: tuple[BaseProcess, Pipe] | None = None

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()
        if referee := self._referee:
            referee[0].kill()
        self._thread.join(RETRY_SECONDS)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._wanted.clear()
            try:
                if self.judge_next() or self._requeue_interrupted():
                    continue
            except (
                DiskError
            ):  # The teacher has been told. New work is no reason to try sooner.
                self._stopping.wait(RETRY_SECONDS)
                continue
            except Exception:
                logging.getLogger(__name__).exception(
                    "A record could not be checked, and will be tried again."
                )
            self._wanted.wait(RETRY_SECONDS)
        self.dismiss()

    def _requeue_interrupted(self) -> bool:
        """Put back the records whose judge died, and say whether there were any.

        This is done only when no other record waits, and less and less often while judges keep dying.
        """
        if time.monotonic() < self._requeue_at:
            return False
        is_interrupted = (runs.c.status == INTERRUPTED.status) & (
            runs.c.reason == INTERRUPTED.reason
        )
        with self._database.writing() as db:
            requeued = db.execute(
                update(runs)
                .where(is_interrupted)
                .values(status=Status.WAITING, reason=None)
            ).rowcount
        longer = min(2 * self._requeue_seconds, LONGEST_RETRY_SECONDS)
        self._requeue_seconds = longer if requeued else RETRY_SECONDS
        self._requeue_at = time.monotonic() + self._requeue_seconds
        return requeued > 0

    def _next_in_turn(self, db: Connection) -> Entry | None:
        """Return the oldest waiting record of the next pupil who has one, going round them by id."""
        rowid = literal_column("runs.rowid", Integer)
        waiting = (
            select(rowid)
            .where(runs.c.status == Status.WAITING)
            .order_by(runs.c.pupil, rowid)
            .limit(1)
        )
        chosen = db.scalar(waiting.where(runs.c.pupil > self._last_pupil)) or db.scalar(
            waiting
        )
        return db.execute(
            select(runs, pupils.c.class_id).join(pupils).where(rowid == chosen)
        ).first()

    def judge_next(self) -> bool:
        """Judge one record, and say whether there was one."""
        with self._database.reading() as db:
            if not (run := self._next_in_turn(db)):
                return False
            self._last_pupil = run.pupil
            entry = assignments.find(db, run.class_id, run.assignment)
            allowed = (
                assignments.allowed_seconds(
                    entry, assignments.standing_of(db, entry.id, run.pupil)
                )
                if entry
                else 0
            )
        ruling = self._ask(
            run.record, assignments.as_given(entry) if entry else None, allowed
        )
        if not self._stopping.is_set():
            with self._database.writing() as db:
                db.execute(
                    update(runs)
                    .where(runs.c.pupil == run.pupil, runs.c.id == run.id)
                    .values(ruling._asdict() | {"reason": storable(ruling.reason)})
                )
        return True

    def _ask(
        self, data: bytes, assignment: Assignment | None, allowed_seconds: int
    ) -> Ruling:
        for _try in range(TRIES_IN_A_TURN):
            if self._stopping.is_set():
                break
            pipe = self._pipe_to_judge()
            with suppress(EOFError, OSError):
                pipe.send((data, assignment, allowed_seconds))
                if pipe.poll(self._time_limit):
                    ruling: Ruling = pipe.recv()
                    return ruling
                self.dismiss()
                return Ruling(
                    Status.UNVERIFIED,
                    f"checking it took over {self._time_limit:g} seconds",
                )
            self.dismiss()
        return INTERRUPTED

    def _pipe_to_judge(self) -> Pipe:
        if self._referee is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._referee = process, ours
        return self._referee[1]

    def dismiss(self) -> None:
        if self._referee:
            (process, pipe) = self._referee
            self._referee = None
            process.kill()
            process.join()
            pipe.close()
