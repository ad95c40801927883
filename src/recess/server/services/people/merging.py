"""Makes one pupil of two who are the same child, with all the work of both."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from recess.engine.errors import BadInputError
from recess.server.database.connection import Session
from recess.server.models import (
    AuditEntry,
    Enrolment,
    Log,
    Mark,
    MergedPupil,
    Pupil,
    SchoolClass,
    Teacher,
    WithdrawnResit,
    WrongPin,
)
from recess.server.models.people import group_members
from recess.server.services.live import leavers
from recess.server.services.people import (
    enrolment,
    merging_results,
    merging_work,
    namesakes,
)
from recess.server.services.work import derived

FILLED_IN = ("school_id", "source_id", "email", "speed", "language", "larger_text")
"""The details that the kept pupil takes from the other, if they have none."""


class Holdings(NamedTuple):
    """What one pupil has, for the teacher to compare before a merge."""

    pupil: Pupil
    classes: list[SchoolClass]
    """Those of the teacher's own classes that they have been in."""
    is_shared: bool
    """Whether they have been in a colleague's class too."""
    round_count: int
    answer_count: int
    test_count: int
    last_played_at: int | None


def holdings_of(db: Session, teacher: Teacher, pupil: Pupil) -> Holdings:
    logs = select(
        func.count().filter(Log.sitting.is_(None)),
        func.sum(Log.answer_count),
        func.max(Log.started_at),
    ).where(Log.pupil_id == pupil.id)
    round_count, answer_count, last_played_at = db.execute(logs).one()
    marks = select(func.count()).where(Mark.pupil_id == pupil.id)
    return Holdings(
        pupil=pupil,
        classes=enrolment.own_classes_with(db, teacher, pupil),
        is_shared=enrolment.is_shared(db, teacher, pupil),
        round_count=round_count,
        answer_count=int(answer_count or 0),
        test_count=db.execute(marks).scalar_one(),
        last_played_at=last_played_at,
    )


def likelier_to_keep(both: Sequence[Holdings]) -> Holdings:
    """Choose one that a colleague teaches, or else whose PIN the child may know."""

    def claim(holdings: Holdings) -> tuple[bool, bool, int]:
        return holdings.is_shared, holdings.pupil.is_used, holdings.last_played_at or 0

    return max(both, key=claim)


def check_may_merge_away(db: Session, teacher: Teacher, pupil: Pupil) -> None:
    """Refuse a merge that would put another name on a colleague's class list."""
    if enrolment.is_shared(db, teacher, pupil) and not teacher.is_administrator:
        raise BadInputError(
            f"{pupil.shown_name} is in a colleague's class too, so theirs must be the "
            "name and PIN that are kept. Otherwise, ask an administrator."
        )


def merge(db: Session, kept: Pupil, other: Pupil) -> None:
    """Give `kept` all that `other` has, and delete `other`, whose device is signed out.

    Work that is still to come under the other's id will be taken as the kept pupil's.
    """
    if kept.id == other.id:
        raise BadInputError("Choose two different pupils.")
    for detail in FILLED_IN:
        if getattr(kept, detail) is None:
            setattr(kept, detail, getattr(other, detail))
    # Otherwise anyone could pick the name, and with it the other's work.
    kept.is_used = kept.is_used or other.is_used

    _merge_places(db, kept, other)
    _merge_groups(db, kept, other)
    merging_results.merge(db, kept, other)
    merging_work.merge(db, kept, other)
    leavers.merge(db, kept.id, other.id)
    for model in (AuditEntry, MergedPupil, WithdrawnResit, WrongPin):
        db.execute(update(model).filter_by(pupil_id=other.id).values(pupil_id=kept.id))
    db.add(MergedPupil(id=other.id, pupil_id=kept.id, delivery_key=other.delivery_key))

    # The other's join requests and derived rows go with them.
    db.execute(delete(Pupil).where(Pupil.id == other.id))
    db.expire_all()
    derived.rebuild(db, kept)
    namesakes.refresh(db)


def _merge_places(db: Session, kept: Pupil, other: Pupil) -> None:
    """The kept pupil is in each class that either was in."""
    for place in enrolment.places_of(db, other):
        own = enrolment.find(db, place.class_id, kept.id)
        if own is None:
            own = Enrolment(class_id=place.class_id, pupil_id=kept.id)
            own.left_at = place.left_at
            own.is_listed = place.is_listed
            own.left_group_ids = place.left_group_ids
            own.left_assignment_ids = place.left_assignment_ids
            db.add(own)
        elif place.left_at is None:
            own.left_at = None


def _merge_groups(db: Session, kept: Pupil, other: Pupil) -> None:
    def group_ids(pupil: Pupil) -> set[str]:
        query = select(group_members.c.group_id).filter_by(pupil_id=pupil.id)
        return set(db.scalars(query))

    for group_id in group_ids(other) - group_ids(kept):
        db.execute(insert(group_members).values(group_id=group_id, pupil_id=kept.id))
