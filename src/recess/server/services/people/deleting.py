"""Deletes a pupil or a class for good, and says beforehand what would go."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select, update

from recess.server.database.connection import Session
from recess.server.models import (
    Assignment,
    Enrolment,
    Erasure,
    Log,
    Mark,
    MergedPupil,
    Progress,
    Pupil,
    Resit,
    Run,
    SchoolClass,
    Teacher,
    WithdrawnResit,
)
from recess.server.services.live import leavers
from recess.server.services.people import enrolment, namesakes, transfers


class PupilFates(NamedTuple):
    """What deleting a class would do to the pupils who have ever been in it."""

    deleted: list[Pupil]
    kept: list[Pupil]
    """Those who are, or have been, in another class too."""


def delete_pupil(db: Session, pupil: Pupil) -> None:
    """Delete a pupil from every class, with all of their work."""
    delete_pupils(db, [pupil.id])


def delete_pupils(db: Session, pupil_ids: Collection[str]) -> None:
    """Delete some pupils, and note every id under which a backup may hold them."""
    merged_ids = select(MergedPupil.id).where(MergedPupil.pupil_id.in_(pupil_ids))
    for pupil_id in [*pupil_ids, *db.scalars(merged_ids)]:
        db.merge(Erasure(id=Erasure.id_for(pupil_id)))
    leavers.erase(db, pupil_ids)
    db.execute(delete(Pupil).where(Pupil.id.in_(pupil_ids)))
    namesakes.refresh(db)


def delete_from_own_classes(db: Session, teacher: Teacher, pupil: Pupil) -> None:
    """Delete a pupil, but leave them and their work in any colleague's class."""
    if not enrolment.is_shared(db, teacher, pupil):
        delete_pupil(db, pupil)
        return
    for school_class in enrolment.own_classes_with(db, teacher, pupil):
        _delete_place(db, pupil, school_class)
    namesakes.refresh(db)


def _delete_place(db: Session, pupil: Pupil, school_class: SchoolClass) -> None:
    """Do to one pupil what deleting the class would do to them."""
    transfers.archive(db, pupil, school_class)
    leavers.erase(db, [pupil.id], school_class.id)
    assignment_ids = select(Assignment.id).filter_by(class_id=school_class.id)
    for model in (Mark, Resit, WithdrawnResit, Progress):
        theirs = delete(model).filter_by(pupil_id=pupil.id)
        db.execute(theirs.where(model.assignment_id.in_(assignment_ids)))
    for kept in (Log, Run):
        detach = update(kept).filter_by(pupil_id=pupil.id).values(assignment_id=None)
        db.execute(detach.where(kept.assignment_id.in_(assignment_ids)))
    db.execute(delete(Enrolment).filter_by(class_id=school_class.id, pupil_id=pupil.id))


def pupil_fates(db: Session, school_class: SchoolClass) -> PupilFates:
    elsewhere = select(Enrolment.pupil_id).where(Enrolment.class_id != school_class.id)
    kept_ids = set(db.scalars(elsewhere))
    pupils = enrolment.ever_in(db, school_class.id)
    return PupilFates(
        deleted=[pupil for pupil in pupils if pupil.id not in kept_ids],
        kept=[pupil for pupil in pupils if pupil.id in kept_ids],
    )


def delete_class(db: Session, school_class: SchoolClass) -> None:
    """Delete a class, and each pupil who has been in no other, with all their work."""
    fates = pupil_fates(db, school_class)
    transfers.release_devices(db, school_class, fates.kept)
    db.execute(delete(SchoolClass).where(SchoolClass.id == school_class.id))
    delete_pupils(db, [pupil.id for pupil in fates.deleted])
