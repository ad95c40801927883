"""Creates, finds and renames classes."""

from sqlalchemy import ColumnElement, func, select

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.server import codes
from recess.server.database.connection import Session
from recess.server.models import Enrolment, Pupil, SchoolClass, Teacher
from recess.server.services.people import access, admission
from recess.server.services.people.names import (
    alphabetical,
    checked_name,
    folded,
    name_order,
)

CODE_LENGTH = 5


def games_that_teach() -> list[str]:
    return [game.id for game in catalogue.games() if game.subject]


def add(db: Session, teacher: Teacher, name: str) -> SchoolClass:
    """Create a class with the games that teach open to it, and open it for joining."""
    school_class = SchoolClass(
        name=checked_name(name, "A class"),
        code=_unused_code(db),
        open_games=games_that_teach(),
        teachers=[teacher],
    )
    admission.set_joining(school_class, is_open=True)
    db.add(school_class)
    db.flush()
    return school_class


def _is_open_to(teacher: Teacher) -> ColumnElement[bool]:
    return SchoolClass.id.in_(access.open_class_ids(teacher.id))


def _is_own(teacher: Teacher) -> ColumnElement[bool]:
    return SchoolClass.id.in_(access.own_class_ids(teacher.id))


def _by_name(db: Session, *conditions: ColumnElement[bool]) -> list[SchoolClass]:
    found = db.scalars(select(SchoolClass).where(*conditions))
    return sorted(found, key=lambda school_class: alphabetical(school_class.name))


def of_school(db: Session) -> list[SchoolClass]:
    return _by_name(db, ~SchoolClass.is_for_guests)


def of_teacher(db: Session, teacher: Teacher) -> list[SchoolClass]:
    """Return the classes that a teacher may open, archived ones included."""
    return _by_name(db, _is_open_to(teacher))


def active_of_teacher(db: Session, teacher: Teacher) -> list[SchoolClass]:
    return [each for each in of_teacher(db, teacher) if not each.archived_at]


def own_and_active(db: Session, teacher: Teacher) -> list[SchoolClass]:
    """Return a teacher's classes, apart from those that are archived or covered."""
    return _by_name(db, _is_own(teacher), SchoolClass.archived_at.is_(None))


def pupil_counts(db: Session) -> dict[str, int]:
    """Count the pupils who are in each class, by its id."""
    query = (
        select(Enrolment.class_id, func.count())
        .where(Enrolment.left_at.is_(None))
        .group_by(Enrolment.class_id)
    )
    return dict(db.execute(query).all())


def find(db: Session, teacher: Teacher, class_id: str) -> SchoolClass | None:
    """Find a class that a teacher may open."""
    query = select(SchoolClass).filter_by(id=class_id)
    return db.scalar(query.where(_is_open_to(teacher)))


def find_own(db: Session, teacher: Teacher, class_id: str) -> SchoolClass | None:
    """Find one of a teacher's own classes, and not one that they only cover."""
    return db.scalar(select(SchoolClass).filter_by(id=class_id).where(_is_own(teacher)))


def find_pupil(db: Session, teacher: Teacher, pupil_id: str) -> Pupil | None:
    """Find a pupil who is, or has been, in any of a teacher's own classes."""
    query = (
        select(Pupil)
        .join(Enrolment)
        .join(Enrolment.school_class)
        .where(Pupil.id == pupil_id, _is_own(teacher))
    )
    return db.scalar(query.limit(1))


def find_by_name(db: Session, teacher: Teacher, name: str) -> SchoolClass | None:
    """Find one of a teacher's own classes that is not archived."""
    for school_class in own_and_active(db, teacher):
        if folded(school_class.name) == folded(name):
            return school_class
    return None


def free_name(db: Session, teacher: Teacher, name: str, own: SchoolClass) -> str:
    """Tidy a name, and refuse it if a class other than `own` is using it."""
    name = checked_name(name, "A class")
    holder = find_by_name(db, teacher, name)
    if holder and holder.id != own.id:
        raise BadInputError(f"You already have a class called {holder.name}.")
    return name


def rename(db: Session, teacher: Teacher, school_class: SchoolClass, name: str) -> None:
    school_class.name = free_name(db, teacher, name, own=school_class)


def pupils_elsewhere(
    db: Session, teacher: Teacher, class_id: str
) -> list[tuple[Pupil, SchoolClass]]:
    """Return the teacher's pupils who have never been in this class, in order of name.

    Each comes with one class of theirs: one that they are still in, if there is any.
    """
    here = select(Enrolment.pupil_id).where(Enrolment.class_id == class_id)
    query = (
        select(Pupil, SchoolClass)
        .select_from(Enrolment)
        .join(Enrolment.pupil)
        .join(Enrolment.school_class)
        .where(_is_own(teacher), Pupil.id.not_in(here))
        .order_by(
            Enrolment.left_at.is_(None),
            SchoolClass.archived_at.is_(None),
            SchoolClass.id,
        )
    )
    class_by_pupil = dict(db.execute(query).all())
    return sorted(class_by_pupil.items(), key=lambda pair: name_order(pair[0]))


def find_by_code(db: Session, typed_code: str) -> SchoolClass | None:
    """Find a class by its code, ignoring case, spaces and punctuation."""
    code = codes.as_stored(typed_code)
    return db.scalar(select(SchoolClass).where(SchoolClass.code == code))


def renew_code(db: Session, school_class: SchoolClass) -> None:
    school_class.code = _unused_code(db)


def random_code() -> str:
    return codes.random_code(CODE_LENGTH)


def _unused_code(db: Session) -> str:
    while True:
        code = random_code()
        if find_by_code(db, code) is None:
            return code
