"""The school as it is now, in plain values that a list can be compared with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import select

from recess.server.database.connection import Session
from recess.server.models import ClassTeacher, Enrolment, Pupil, SchoolClass, Teacher
from recess.server.services.people import enrolment


class KnownPupil(NamedTuple):
    id: str
    name: str
    source_id: str | None
    school_id: str | None
    email: str | None


class KnownTeacher(NamedTuple):
    id: str
    name: str | None
    source_id: str | None
    email: str | None
    has_password: bool = False
    is_administrator: bool = False
    is_removed: bool = False


class KnownClass(NamedTuple):
    id: str
    name: str
    source_id: str | None
    listed_name: str | None
    is_listed: bool
    is_archived: bool = False


class Place(NamedTuple):
    """A pupil's or a teacher's place in a class."""

    is_listed: bool
    is_current: bool
    """This is false for a pupil who has left, and for a teacher who is only cover."""


LISTED_PLACE = Place(is_listed=True, is_current=True)

Places = dict[str, dict[str, Place]]
"""By the id of the class, and then of its member."""


@dataclass
class KnownSchool:
    """Each table by id. Pupils who have signed in come before those who have not."""

    pupils: dict[str, KnownPupil]
    teachers: dict[str, KnownTeacher]
    classes: dict[str, KnownClass]
    enrolments: Places
    teaching: Places

    def pupils_in(self, class_id: str) -> list[str]:
        return _current(self.enrolments, class_id)

    def teachers_of(self, class_id: str) -> list[str]:
        return _current(self.teaching, class_id)


def _current(places: Places, class_id: str) -> list[str]:
    members = places.get(class_id, {})
    return sorted(member for member, place in members.items() if place.is_current)


def read(db: Session) -> KnownSchool:
    """Read places first, so that whoever is added meanwhile cannot lack a row."""
    enrolments = select(
        Enrolment.class_id,
        Enrolment.pupil_id,
        Enrolment.is_listed,
        Enrolment.left_at.is_(None),
    )
    teaching = select(
        ClassTeacher.class_id,
        ClassTeacher.teacher_id,
        ClassTeacher.is_listed,
        ClassTeacher.cover_until.is_(None),
    )
    pupils = select(
        Pupil.id, Pupil.name, Pupil.source_id, Pupil.school_id, Pupil.email
    ).order_by(Pupil.is_used.desc(), Pupil.id)
    teachers = select(
        Teacher.id,
        Teacher.name,
        Teacher.source_id,
        Teacher.email,
        Teacher.password_hash.is_not(None),
        Teacher.is_administrator,
        Teacher.removed_at.is_not(None),
    ).order_by(Teacher.id)
    classes = select(
        SchoolClass.id,
        SchoolClass.name,
        SchoolClass.source_id,
        SchoolClass.listed_name,
        SchoolClass.is_listed,
        SchoolClass.archived_at.is_not(None),
    ).order_by(SchoolClass.id)
    guests = select(SchoolClass.id).where(SchoolClass.is_for_guests)
    enrolments = enrolments.where(Enrolment.class_id.not_in(guests))
    teaching = teaching.where(ClassTeacher.class_id.not_in(guests))
    pupils = pupils.where(~enrolment.IS_GUEST)
    classes = classes.where(~SchoolClass.is_for_guests)
    connection = db.connection()
    return KnownSchool(
        enrolments=_places(connection.execute(enrolments).all()),
        teaching=_places(connection.execute(teaching).all()),
        pupils={row.id: KnownPupil(*row) for row in db.execute(pupils)},
        teachers={row.id: KnownTeacher(*row) for row in db.execute(teachers)},
        classes={row.id: KnownClass(*row) for row in db.execute(classes)},
    )


def _places(rows: Iterable[Sequence[Any]]) -> Places:
    places: Places = defaultdict(dict)
    for class_id, member_id, is_listed, is_current in rows:
        places[class_id][member_id] = Place(is_listed, is_current)
    return dict(places)
