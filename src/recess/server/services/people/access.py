"""Says which classes a member of staff may open, and which are their own.

A teacher opens their own classes, and those that they cover until the cover's last day.
Being an administrator opens none. A class of guests is in no list of classes.
"""

from collections.abc import Iterable
from datetime import date

from sqlalchemy import Select, select

from recess.server import clock
from recess.server.database.connection import Session
from recess.server.models import ClassTeacher, Enrolment, Pupil, SchoolClass, Teacher

_IS_OWN = ClassTeacher.cover_until.is_(None)
_CLASS_IDS = (
    select(ClassTeacher.class_id)
    .join(ClassTeacher.school_class)
    .where(~SchoolClass.is_for_guests)
)


def own_class_ids(teacher_id: str) -> Select[str]:
    return _CLASS_IDS.where(ClassTeacher.teacher_id == teacher_id, _IS_OWN)


def open_class_ids(teacher_id: str) -> Select[str]:
    is_open = _IS_OWN | (ClassTeacher.cover_until >= clock.today())
    return _CLASS_IDS.where(ClassTeacher.teacher_id == teacher_id, is_open)


def find_place(db: Session, teacher: Teacher, class_id: str) -> ClassTeacher | None:
    """Return a teacher's place in a class, unless it was cover that has ended."""
    place = db.get(ClassTeacher, (class_id, teacher.id))
    return None if place is None or place.has_ended else place


def ended_cover_day(db: Session, teacher: Teacher, class_id: str) -> date | None:
    """Return the last day of a teacher's cover of a class, if that has passed."""
    place = db.get(ClassTeacher, (class_id, teacher.id))
    return place.cover_until if place and place.has_ended else None


def covers_of(db: Session, teacher: Teacher) -> dict[str, date | None]:
    """Return the last day of each of a teacher's covers, by the class's id."""
    query = select(ClassTeacher).filter_by(teacher_id=teacher.id).where(~_IS_OWN)
    return {place.class_id: place.cover_until for place in db.scalars(query)}


def open_among(
    db: Session, teacher: Teacher, classes: Iterable[SchoolClass]
) -> list[SchoolClass]:
    """Return those of these classes that a teacher may be told about."""
    class_ids = set(db.scalars(open_class_ids(teacher.id)))
    return [each for each in classes if each.id in class_ids]


def moved_on(db: Session, teacher: Teacher, pupils: Iterable[Pupil]) -> set[str]:
    """Return the ids of those of these pupils whom only colleagues teach now.

    The teacher keeps their old results, but not their sign-in or their details.
    """
    in_a_class = (
        select(Enrolment.pupil_id)
        .join(Enrolment.school_class)
        .where(Enrolment.pupil_id.in_([pupil.id for pupil in pupils]))
        .where(Enrolment.left_at.is_(None), SchoolClass.archived_at.is_(None))
    )
    still_theirs = in_a_class.where(SchoolClass.id.in_(open_class_ids(teacher.id)))
    return set(db.scalars(in_a_class.except_(still_theirs)))
