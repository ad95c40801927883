"""Has each stored record judged, oldest first. What was waiting when the server stopped is still waiting."""

import logging
import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess

from sqlalchemy import literal_column, select, update

from recess.classroom import setting
from recess.classroom.database import Database, storable
from recess.classroom.referee import Ruling, Status, judge
from recess.classroom.tables import pupils, runs
from recess.storage.classwork import Assignment

TIME_LIMIT_SECONDS, RETRY_SECONDS, NICENESS = 120, 5, 10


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
        except Exception as error:  # A record's setup is anybody's to write.
            pipe.send(Ruling(Status.UNVERIFIED, f"running it failed ({type(error).__name__})"))


class Worker:
    def __init__(self, database: Database, time_limit: float = TIME_LIMIT_SECONDS) -> None:
        self._database, self._time_limit = database, time_limit
        self._wanted, self._stopping = threading.Event(), threading.Event()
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
                if self.judge_next():
                    continue
            except Exception:
                logging.getLogger(__name__).exception(
                    "A record could not be checked, and will be tried again."
                )
            self._wanted.wait(RETRY_SECONDS)
        self.dismiss()

    def judge_next(self) -> bool:
        """Says whether there was one."""
        waiting = select(runs, pupils.c.class_id).join(pupils).where(runs.c.status == Status.WAITING)
        with self._database.reading() as db:
            if not (run := db.execute(waiting.order_by(literal_column("runs.rowid")).limit(1)).first()):
                return False
            entry = setting.find(db, run.class_id, run.assignment)
            allowed = (
                setting.allowed_seconds(entry, setting.standing_of(db, entry.id, run.pupil)) if entry else 0
            )
        if run.assignment and not entry:
            ruling = Ruling(Status.REJECTED, "it names an assignment that this class was not set")
        else:
            ruling = self._ask(run.record, setting.as_given(entry) if entry else None, allowed)
        if not self._stopping.is_set():
            with self._database.writing() as db:
                db.execute(
                    update(runs)
                    .where(runs.c.pupil == run.pupil, runs.c.id == run.id)
                    .values(ruling._asdict() | {"reason": storable(ruling.reason)})
                )
        return True

    def _ask(self, data: bytes, assignment: Assignment | None, allowed_seconds: int) -> Ruling:
        if self._referee is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._referee = process, ours
        pipe = self._referee[1]
        try:
            pipe.send((data, assignment, allowed_seconds))
            if pipe.poll(self._time_limit):
                ruling: Ruling = pipe.recv()
                return ruling
            reason = f"checking it took over {self._time_limit:g} seconds"
        except (EOFError, OSError):
            reason = "the check stopped before it was done"
        self.dismiss()
        return Ruling(Status.UNVERIFIED, reason)

    def dismiss(self) -> None:
        if self._referee:
            (process, pipe), self._referee = self._referee, None
            process.kill()
            process.join()
            pipe.close()
