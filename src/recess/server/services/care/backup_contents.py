"""Sums up what a database holds, so that a backup can be compared with the present."""

from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select, text

from recess.server.database.carrying_over import HAS_STAFF
from recess.server.database.connection import Database, Session
from recess.server.database.disk_health import DiskError
from recess.server.models import Assignment, Erasure, Log, Pupil, SchoolClass
from recess.server.services.people import enrolment
from recess.server.services.people.names import alphabetical


class Contents(NamedTuple):
    """What a database holds."""

    class_names: list[str]
    pupil_count: int
    assignment_count: int
    answer_count: int
    last_played_at: int | None
    has_staff: bool
    erased_count: int
    """How many more pupils it holds, who have since been erased."""


def _sum_up(db: Session, erasure_ids: Collection[str] = ()) -> Contents:
    pupil_ids = set(db.scalars(select(Pupil.id).where(~enrolment.IS_GUEST)))
    left_out = {each for each in pupil_ids if Erasure.id_for(each) in erasure_ids}
    logs = select(func.sum(Log.answer_count), func.max(Log.started_at))
    logs = logs.where(Log.pupil_id.not_in(left_out))
    logs = logs.join(Pupil, Pupil.id == Log.pupil_id).where(~enrolment.IS_GUEST)
    answer_count, last_played_at = db.execute(logs).one()
    assignments = select(func.count()).where(~Assignment.is_withdrawn)
    class_names = select(SchoolClass.name).where(~SchoolClass.is_for_guests)
    return Contents(
        class_names=sorted(db.scalars(class_names), key=alphabetical),
        pupil_count=len(pupil_ids - left_out),
        assignment_count=db.execute(assignments).scalar_one(),
        answer_count=int(answer_count or 0),
        last_played_at=last_played_at,
        has_staff=bool(db.scalar(text(HAS_STAFF.format("teachers")))),
        erased_count=len(left_out),
    )


def of_database(database: Database) -> Contents | None:
    """Sum up the present database, unless it cannot be read."""
    try:
        with database.session() as db:
            return _sum_up(db)
    except DiskError:
        return None


def of_file(path: Path, present: Database) -> Contents:
    """Sum up a backup that is waiting, as it would be once it was restored."""
    erasure_ids: set[str] = set()
    with suppress(DiskError), present.session() as db:
        erasure_ids = set(db.scalars(select(Erasure.id)))
    with closing(Database(path.parent)) as database, database.session() as db:
        return _sum_up(db, erasure_ids)
