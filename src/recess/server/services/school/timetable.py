"""Who teaches or covers what, across the whole school."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import joinedload

from recess.server.database.connection import Session
from recess.server.models import ClassTeacher
from recess.server.services.people.names import alphabetical

Places = defaultdict[str, list[ClassTeacher]]


def by_teacher(db: Session) -> Places:
    """Return each teacher's places in classes that are not archived, by their id."""
    places: Places = defaultdict(list)
    for place in _current_places(db):
        if not place.school_class.archived_at:
            places[place.teacher_id].append(place)
    return places


def by_class(db: Session) -> Places:
    places: Places = defaultdict(list)
    for place in _current_places(db):
        places[place.class_id].append(place)
    return places


def _current_places(db: Session) -> list[ClassTeacher]:
    """Return every place in order of name, with cover last, unless it has ended."""

    def order(place: ClassTeacher) -> tuple[bool, str, str]:
        class_name = alphabetical(place.school_class.name)
        teacher_name = alphabetical(place.teacher.shown_name)
        return bool(place.cover_until), class_name, teacher_name

    places = db.scalars(select(ClassTeacher).options(joinedload(ClassTeacher.teacher)))
    listed = (place for place in places if not place.school_class.is_for_guests)
    return sorted((place for place in listed if not place.has_ended), key=order)
