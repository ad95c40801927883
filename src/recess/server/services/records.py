"""Stores the records of a pupil's rounds, for the judge.

A round that is still being played sends its record at each checkpoint. The latest is held back, and is
judged only if the pupil goes on to another round without the whole record having come."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select, update

from recess.protocol.messages import RunUpload
from recess.server.database.connection import Entry
from recess.server.models import runs
from recess.server.services import assignments, quotas
from recess.server.verification.judge import Status


def receive(
    db: Connection, pupil: Entry, sent: Iterable[tuple[RunUpload, bytes]]
) -> None:
    """A run that names no assignment of this class is free play, which is never ranked."""
    quotas.check_room_to_wait(db, pupil)
    checked_ids = set()
    for run, data in sent:
        if db.scalar(
            select(runs.c.id).where(runs.c.pupil == pupil.id, runs.c.id == run.id)
        ):
            continue
        _settle_held(db, pupil, round_id=run.open_round or run.id)
        assignment = assignments.find(db, pupil.class_id, run.assignment)
        row = {
            "pupil": pupil.id,
            "id": run.id,
            "assignment": assignment.id if assignment else None,
            "record": data,
            "status": Status.HELD if run.open_round else Status.WAITING,
        }
        db.execute(insert(runs), row)
        quotas.charge(db, pupil, quotas.cost_of_new(data))
        if assignment:
            checked_ids.add(assignment.id)
    for id in checked_ids:
        quotas.check_runs_of(db, pupil, id)


def _settle_held(db: Connection, pupil: Entry, round_id: str) -> None:
    """A later record of the same round replaces the held one. That of another round sends it to the judge."""
    is_held = runs.c.status == Status.HELD, runs.c.pupil == pupil.id
    outdated = (
        delete(runs)
        .where(*is_held, runs.c.id.startswith(round_id))
        .returning(runs.c.record)
    )
    for data in db.scalars(outdated).all():
        quotas.charge(db, pupil, -quotas.cost_of_new(data))
    db.execute(update(runs).where(*is_held).values(status=Status.WAITING))
