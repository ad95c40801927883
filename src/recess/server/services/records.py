"""Stores the records of pupils' rounds, and keeps the queue of those to be checked.

A round that is still being played sends its record at each checkpoint. The latest is
held back, and is checked only if the pupil goes on to another round without the whole
record having come.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import (
    Connection,
    Integer,
    delete,
    insert,
    literal_column,
    select,
    update,
)

from recess.protocol.messages import RunUpload
from recess.server.database.connection import storable
from recess.server.models import Pupil, Run, pupils, runs
from recess.server.services import assignments, progress, quotas
from recess.server.verification.results import INTERRUPTED, CheckResult, RunStatus
from recess.server.verification.verifier_process import CheckRequest


class EncodedRun(NamedTuple):
    """A run that a device sent, with its record as the bytes that will be stored."""

    upload: RunUpload
    record: bytes


def store(db: Connection, pupil: Pupil, sent: Iterable[EncodedRun]) -> None:
    """Store the runs that are new, within the pupil's quotas.

    A run that names no assignment of this class is free play, which is never ranked.
    """
    quotas.check_waiting_runs(db, pupil)
    assignment_ids = set()
    for upload, record in sent:
        if _is_stored(db, pupil, upload.id):
            continue
        _release_held(db, pupil, round_id=upload.open_round or upload.id)
        assignment = assignments.find(db, pupil.class_id, upload.assignment)
        row = {
            "pupil": pupil.id,
            "id": upload.id,
            "assignment": assignment.id if assignment else None,
            "record": record,
            "status": RunStatus.HELD if upload.open_round else RunStatus.WAITING,
        }
        db.execute(insert(runs), row)
        quotas.charge(db, pupil, quotas.bytes_charged_for(record))
        if assignment:
            assignment_ids.add(assignment.id)
    for assignment_id in assignment_ids:
        quotas.check_runs_in_assignment(db, pupil, assignment_id)


def _is_stored(db: Connection, pupil: Pupil, run_id: str) -> bool:
    query = select(runs.c.id).where(runs.c.pupil == pupil.id, runs.c.id == run_id)
    return db.scalar(query) is not None


def _release_held(db: Connection, pupil: Pupil, round_id: str) -> None:
    """Make way for a new record of a round.

    A held record of the same round is replaced, and one of another round is queued.
    """
    is_held = (runs.c.status == RunStatus.HELD) & (runs.c.pupil == pupil.id)
    delete_outdated = (
        delete(runs)
        .where(is_held, runs.c.id.startswith(round_id))
        .returning(runs.c.record)
    )
    for record in db.scalars(delete_outdated).all():
        quotas.charge(db, pupil, -quotas.bytes_charged_for(record))
    db.execute(update(runs).where(is_held).values(status=RunStatus.WAITING))


def next_waiting(db: Connection, after_pupil_id: str) -> Run | None:
    """Return the oldest waiting run of the next pupil who has one, going round by id.

    The row also has the pupil's `class_id`.
    """
    arrival_order = literal_column("runs.rowid", Integer)
    first_waiting = (
        select(arrival_order)
        .where(runs.c.status == RunStatus.WAITING)
        .order_by(runs.c.pupil, arrival_order)
        .limit(1)
    )
    of_later_pupil = first_waiting.where(runs.c.pupil > after_pupil_id)
    row_id = db.scalar(of_later_pupil) or db.scalar(first_waiting)
    if row_id is None:
        return None
    query = select(runs, pupils.c.class_id).join(pupils)
    return db.execute(query.where(arrival_order == row_id)).first()


def check_request_for(db: Connection, run: Run) -> CheckRequest:
    """Gather what the verifier needs to check a run from `next_waiting`."""
    assignment = assignments.find(db, run.class_id, run.assignment)
    if assignment is None:
        return CheckRequest(run.record, assignment=None, allowed_seconds=0)
    so_far = progress.find(db, assignment.id, run.pupil)
    return CheckRequest(
        run.record,
        assignment=assignments.as_message(assignment),
        allowed_seconds=progress.allowed_seconds(assignment, so_far),
    )


def store_result(db: Connection, run: Run, result: CheckResult) -> None:
    result = result._replace(reason=storable(result.reason))
    the_run = update(runs).where(runs.c.pupil == run.pupil, runs.c.id == run.id)
    db.execute(the_run.values(result._asdict()))


def requeue_interrupted(db: Connection) -> int:
    """Queue again the runs whose check was interrupted, and return how many."""
    statement = (
        update(runs)
        .where(runs.c.status == INTERRUPTED.status, runs.c.reason == INTERRUPTED.reason)
        .values(status=RunStatus.WAITING, reason=None)
    )
    return db.execute(statement).rowcount
