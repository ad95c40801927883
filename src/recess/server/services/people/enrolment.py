"""The school's pupils, and which classes they are in."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from recess.server.database.connection import Session
from recess.server.models import Enrolment, MergedPupil, Pupil, SchoolClass, Teacher
from recess.server.people import Person
from recess.server.services.people import access, namesakes
from recess.server.services.people.names import alphabetical, name_order
from recess.server.services.teaching import recipients

IS_GUEST = Pupil.id.in_(
    select(Enrolment.pupil_id).join(SchoolClass).where(SchoolClass.is_for_guests)
)
"""Whatever lists all of the school's pupils must leave out a live game's guests."""


def pupils_of(db: Session, class_id: str) -> list[Pupil]:
    """Return the pupils who are in a class now, in order of name."""
    query = (
        select(Pupil)
        .join(Enrolment)
        .where(Enrolment.class_id == class_id, Enrolment.left_at.is_(None))
    )
    return sorted(db.scalars(query), key=name_order)


def ever_in(db: Session, class_id: str) -> list[Pupil]:
    """Return a class's pupils with those who have left it, in order of name."""
    query = select(Pupil).join(Enrolment).where(Enrolment.class_id == class_id)
    return sorted(db.scalars(query), key=name_order)


def leavers_of(db: Session, class_id: str) -> list[Enrolment]:
    """Return the places of those who were archived or moved, in order of name."""
    query = (
        select(Enrolment)
        .options(joinedload(Enrolment.pupil))
        .where(Enrolment.class_id == class_id, Enrolment.left_at.is_not(None))
    )
    return sorted(db.scalars(query), key=lambda place: name_order(place.pupil))


def places_of(db: Session, pupil: Pupil) -> list[Enrolment]:
    """Return a pupil's place in each class that they have ever been in."""
    places = db.scalars(select(Enrolment).where(Enrolment.pupil_id == pupil.id))
    return sorted(places, key=lambda place: alphabetical(place.school_class.name))


def classes_of(db: Session, pupil: Pupil) -> list[SchoolClass]:
    """Return the classes that a pupil is in now, apart from any that are archived."""
    return [
        place.school_class
        for place in places_of(db, pupil)
        if not (place.left_at or place.school_class.archived_at)
    ]


def own_classes_with(db: Session, teacher: Teacher, pupil: Pupil) -> list[SchoolClass]:
    """Return those of a teacher's own classes that a pupil has ever been in."""
    own_ids = set(db.scalars(access.own_class_ids(teacher.id)))
    places = places_of(db, pupil)
    return [place.school_class for place in places if place.class_id in own_ids]


def is_shared(db: Session, teacher: Teacher, pupil: Pupil) -> bool:
    """Say whether a pupil has ever been in a class that is not this teacher's own."""
    return len(own_classes_with(db, teacher, pupil)) < len(places_of(db, pupil))


def find(db: Session, class_id: str, pupil_id: str) -> Enrolment | None:
    """Return a pupil's place in a class, even if they have left it."""
    return db.get(Enrolment, (class_id, pupil_id))


def find_current(db: Session, class_id: str, pupil_id: str) -> Enrolment | None:
    """Return a pupil's place in a class, only if they have not left it."""
    place = find(db, class_id, pupil_id)
    return place if place and place.left_at is None else None


def find_pupil(db: Session, pupil_id: str) -> Pupil | None:
    """Find a pupil of any class, by their own id or that of one merged into them."""
    if pupil := db.get(Pupil, pupil_id):
        return pupil
    merged = db.get(MergedPupil, pupil_id)
    return merged.pupil if merged else None


def person_of(pupil: Pupil) -> Person:
    return Person(pupil.name, pupil.school_id, pupil.email)


def enrol(db: Session, school_class: SchoolClass, pupils: Sequence[Pupil]) -> None:
    """Put pupils in a class, or back in it, and give them its open assignments."""
    db.add_all(pupils)
    db.flush()
    for pupil in pupils:
        if place := find(db, school_class.id, pupil.id):
            place.left_at = None
            recipients.give_back(db, place)
        else:
            db.add(Enrolment(class_id=school_class.id, pupil_id=pupil.id))
    namesakes.refresh(db)
    recipients.catch_up_with_class(db, school_class, pupils)
