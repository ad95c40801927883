"""Limits on what one pupil may store, so that none can fill the disk or keep the judge from the rest."""

from sqlalchemy import Connection, func, select, update

from recess.engine.errors import BadInputError
from recess.server.database.connection import Entry
from recess.server.models import pupils, runs
from recess.server.verification.judge import Status

MOST_BYTES = 200_000_000
LEAST_BYTES_A_DOCUMENT = 4000
"""A new document counts as at least this, which also limits how many there can be."""
MOST_WAITING_RUNS = 100
MOST_RUNS_AN_ASSIGNMENT = 500


class TooManyWaitingError(BadInputError):
    """The work can be sent again when the judge has caught up."""


def cost_of_new(data: bytes) -> int:
    return max(LEAST_BYTES_A_DOCUMENT, len(data))


def charge(db: Connection, pupil: Entry, size: int) -> None:
    """Adds to the bytes that a pupil has stored. A negative size gives some back."""
    grow = (
        update(pupils)
        .where(pupils.c.id == pupil.id)
        .values(stored_bytes=pupils.c.stored_bytes + size)
    )
    total = db.execute(grow.returning(pupils.c.stored_bytes)).scalar_one()
    if size > 0 and total > MOST_BYTES:
        raise BadInputError(
            f"one pupil's work may take up to {MOST_BYTES // 1_000_000} MB"
        )


def check_room_to_wait(db: Connection, pupil: Entry) -> None:
    waiting = select(func.count()).where(
        runs.c.pupil == pupil.id, runs.c.status == Status.WAITING
    )
    if db.execute(waiting).scalar_one() >= MOST_WAITING_RUNS:
        raise TooManyWaitingError(
            f"{MOST_WAITING_RUNS} of this pupil's records are waiting to be checked"
        )


def check_runs_of(db: Connection, pupil: Entry, assignment: str) -> None:
    stored = select(func.count()).where(
        runs.c.pupil == pupil.id, runs.c.assignment == assignment
    )
    if db.execute(stored).scalar_one() > MOST_RUNS_AN_ASSIGNMENT:
        raise BadInputError(
            f"one pupil may send up to {MOST_RUNS_AN_ASSIGNMENT} rounds of an assignment"
        )
