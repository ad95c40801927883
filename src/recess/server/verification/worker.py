"""The background thread that has every stored record checked.

The records of live games go first. Pupils take turns, and each pupil's records go
oldest first. The queue is in the database, so what was waiting when the server stopped
is waiting when it starts again.
Every process has such a thread, and each record is claimed by one of them.
"""

import logging
import threading
import time

from recess.server.database.connection import Database
from recess.server.database.disk_health import DiskError
from recess.server.services.live.missed import LateLogs
from recess.server.services.work import records
from recess.server.verification.results import INTERRUPTED, CheckResult
from recess.server.verification.verifier import CheckRequest
from recess.server.verification.verifier_process import VerifierProcess

RETRY_SECONDS = 5
MAX_RETRY_SECONDS = 300
TRIES_PER_TURN = 2
"""A verifier may have died while idle, so a new one is asked before giving up."""
RESULTS_PART = "results of checks"
"""A sync never changes a run that is waiting or checked, so it need not be held up."""

logger = logging.getLogger(__name__)


class VerificationWorker:
    """Hands waiting records to the verifier's process, and stores the results."""

    def __init__(
        self, database: Database, verifier: VerifierProcess | None = None
    ) -> None:
        self.verifier = verifier or VerifierProcess()
        self._database = database
        self._has_work = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._last_pupil_id = ""
        self._late_logs = LateLogs(database)
        self._late_logs_at = 0.0
        self._requeue_at = 0.0
        self._requeue_seconds = RETRY_SECONDS

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """Tell the thread that a new record may be waiting."""
        self._has_work.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()
        self.verifier.interrupt()
        self._thread.join(RETRY_SECONDS)

    def check_next(self) -> bool:
        """Check the record whose turn it is, and say whether there was one."""
        with self._database.session() as db:
            run_ids = records.next_waiting(db, after_pupil_id=self._last_pupil_id)
        for run_id in run_ids:
            with self._database.claim(f"run {run_id}") as is_mine:
                if is_mine and self._check_if_waiting(run_id):
                    return True
        return False

    def _check_if_waiting(self, run_id: int) -> bool:
        with self._database.session() as db:
            run = records.find_waiting(db, run_id)
            if run is None:
                return False
            self._last_pupil_id = run.pupil_id
            request = records.check_request_for(db, run)
        result = self._check(request)
        if not self._stopping.is_set():
            with self._database.writing(part=run.live_game_id or RESULTS_PART) as db:
                records.store_result(db, run, result)
        return True

    def _run(self) -> None:
        while not self._stopping.is_set():
            self._has_work.clear()
            try:
                self._take_in_late_logs()
                if self.check_next() or self._requeue_interrupted():
                    continue
            except DiskError:
                # The teacher has been told. New work is no reason to try sooner.
                self._stopping.wait(RETRY_SECONDS)
                continue
            except Exception:
                logger.exception(
                    "A record could not be checked, and will be tried again."
                )
            self._has_work.wait(RETRY_SECONDS)
        self.verifier.close()

    def _take_in_late_logs(self) -> None:
        if time.monotonic() >= self._late_logs_at:
            self._late_logs_at = time.monotonic() + RETRY_SECONDS
            self._late_logs.take_in()

    def _check(self, request: CheckRequest) -> CheckResult:
        for _try in range(TRIES_PER_TURN):
            if self._stopping.is_set():
                break
            if result := self.verifier.check(request):
                return result
        return INTERRUPTED

    def _requeue_interrupted(self) -> bool:
        """Put back the records whose verifier died, and say whether there were any.

        This is done only when no other record waits, and less and less often while
        verifiers keep dying.
        """
        if time.monotonic() < self._requeue_at:
            return False
        with self._database.writing(part=RESULTS_PART) as db:
            has_requeued = records.requeue_interrupted(db) > 0
        if has_requeued:
            self._requeue_seconds = min(2 * self._requeue_seconds, MAX_RETRY_SECONDS)
        else:
            self._requeue_seconds = RETRY_SECONDS
        self._requeue_at = time.monotonic() + self._requeue_seconds
        return has_requeued
