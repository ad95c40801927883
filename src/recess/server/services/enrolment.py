"""Creates and finds classes and their pupils, and applies an imported class list."""

import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.server.database.connection import storable
from recess.server.models import Pupil, SchoolClass, classes, pupils
from recess.server.people import MAX_PUPILS, Person
from recess.server.services import admission, pins
from recess.storage.documents import AVATARS

CODE_CHARACTERS = "CDFHJKMNPRTVWX34679"
CODE_LENGTH = 5
MAX_CLASS_NAME_LENGTH = 60
ID_BYTES = 8

_CLASS_WITH_ID = select(classes).where(classes.c.id == bindparam("id"))


def new_id() -> str:
    """Return a random id for a class, a pupil, an assignment or a resit."""
    return secrets.token_hex(ID_BYTES)


def _folded(text: str | None) -> str:
    """Return text in a form that compares equal whatever its case or encoding."""
    return unicodedata.normalize("NFKC", text or "").casefold()


# Classes


def checked_class_name(name: str) -> str:
    """Return a class's name with its spaces tidied, or refuse it."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_CLASS_NAME_LENGTH:
        raise BadInputError(
            f"A class needs a name of up to {MAX_CLASS_NAME_LENGTH} characters."
        )
    return name


def add_class(db: Connection, name: str) -> str:
    """Create a class with the games that teach open to it, and return its id."""
    class_id = new_id()
    row = {
        "id": class_id,
        "name": checked_class_name(name),
        "code": _unused_code(db),
        "open_games": [game.id for game in catalogue.games() if game.subject],
        "younger": False,
        "stopped": False,
        "leaderboard": False,
    }
    db.execute(insert(classes), row)
    admission.set_joining(db, class_id, is_open=True)
    return class_id


def all_classes(db: Connection) -> Sequence[SchoolClass]:
    """Return every class in order of name, each with a `pupil_count` too."""
    query = (
        select(classes, func.count(pupils.c.id).label("pupil_count"))
        .outerjoin(pupils)
        .group_by(classes.c.id)
        .order_by(classes.c.name)
    )
    return db.execute(query).all()


def get_class(db: Connection, class_id: str) -> SchoolClass:
    """Return a class that is known to exist."""
    return db.execute(_CLASS_WITH_ID, {"id": class_id}).one()


def find_class(db: Connection, class_id: str) -> SchoolClass | None:
    return db.execute(_CLASS_WITH_ID, {"id": class_id}).first()


def find_class_by_code(db: Connection, typed_code: str) -> SchoolClass | None:
    """Find a class by its code, ignoring case, spaces and punctuation."""
    normalised = unicodedata.normalize("NFKC", typed_code)
    code = "".join(filter(str.isalnum, normalised)).upper()
    return db.execute(select(classes).where(classes.c.code == code)).first()


def class_id_for_name(db: Connection, name: str) -> str | None:
    """Return the id of the class with this name, which a list of that name updates."""
    for school_class in db.execute(select(classes.c.id, classes.c.name)).all():
        if _folded(school_class.name) == _folded(name):
            return str(school_class.id)
    return None


def update_class(db: Connection, class_id: str, **changes: object) -> None:
    db.execute(update(classes).where(classes.c.id == class_id).values(**changes))


def renew_code(db: Connection, class_id: str) -> None:
    update_class(db, class_id, code=_unused_code(db))


def _unused_code(db: Connection) -> str:
    while True:
        code = "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
        if find_class_by_code(db, code) is None:
            return code


def delete_class(db: Connection, class_id: str) -> None:
    """Delete a class, with its pupils and all of their work."""
    db.execute(delete(classes).where(classes.c.id == class_id))


# Pupils


def pupils_of(db: Connection, class_id: str) -> list[Pupil]:
    """Return a class's pupils in order of name."""
    rows = db.execute(select(pupils).where(pupils.c.class_id == class_id))
    return sorted(rows, key=_name_order)


def _name_order(pupil: Pupil) -> tuple[str, str, str]:
    # With its accent split off, a letter sorts beside the plain one.
    name = unicodedata.normalize("NFD", _folded(pupil.name))
    return name, pupil.school_id or "", pupil.id


def find_pupil(db: Connection, pupil_id: str) -> Pupil | None:
    """Find a pupil of any class. The id may have come from a device."""
    return db.execute(select(pupils).where(pupils.c.id == storable(pupil_id))).first()


def person_of(pupil: Pupil) -> Person:
    return Person(pupil.name, pupil.school_id, pupil.email)


def delete_pupil(db: Connection, pupil_id: str) -> None:
    """Delete a pupil, with all of their work."""
    db.execute(delete(pupils).where(pupils.c.id == pupil_id))


# Importing a class list


class PupilChange(NamedTuple):
    """What importing a list will do for one person in it."""

    person: Person
    """Their details as they will be afterwards."""
    pupil: Pupil | None
    """The pupil who they already are, if any."""

    @property
    def is_update(self) -> bool:
        return self.pupil is not None and person_of(self.pupil) != self.person

    @property
    def kind(self) -> str:
        """The word for this change in the preview."""
        if self.pupil is None:
            return "New"
        return "Updated" if self.is_update else "No change"


_MATCH_KEYS: tuple[Callable[[Person], str], ...] = (
    lambda person: person.id or "",
    lambda person: _folded(person.email),
    lambda person: _folded(person.name),
)


def plan_import(
    people: Sequence[Person], enrolled: Sequence[Pupil]
) -> list[PupilChange]:
    """Work out what importing these people would change, without changing it.

    They are matched with pupils by id, then by email, then by name. Nobody is matched
    twice, and nobody is removed.
    """
    matched = _match_by_index(people, enrolled)
    if len(enrolled) + len(people) - len(matched) > MAX_PUPILS:
        raise BadInputError(
            f"That would take the class over the limit of {MAX_PUPILS:,} pupils."
        )
    return [_change(person, matched.get(index)) for index, person in enumerate(people)]


def _match_by_index(
    people: Sequence[Person], enrolled: Sequence[Pupil]
) -> dict[int, Pupil]:
    matched: dict[int, Pupil] = {}
    for key_of in _MATCH_KEYS:
        matched_ids = {pupil.id for pupil in matched.values()}
        unmatched_by_key = defaultdict(list)
        for pupil in enrolled:
            key = key_of(person_of(pupil))
            if key and pupil.id not in matched_ids:
                unmatched_by_key[key].append(pupil)

        for index, person in enumerate(people):
            if index in matched:
                continue
            candidates = unmatched_by_key.get(key_of(person), [])
            for pupil in candidates:
                if _could_be_same(person, person_of(pupil)):
                    matched[index] = pupil
                    candidates.remove(pupil)
                    break
    return matched


def _could_be_same(first: Person, second: Person) -> bool:
    """Two ids that differ, or else two emails, mean two people whatever their names."""
    if first.id and second.id:
        return first.id == second.id
    if first.email and second.email:
        return _folded(first.email) == _folded(second.email)
    return True


def _change(person: Person, pupil: Pupil | None) -> PupilChange:
    """A list that lacks a pupil's id or email does not erase it."""
    if pupil:
        person = Person(
            name=person.name,
            id=person.id or pupil.school_id,
            email=person.email or pupil.email,
        )
    return PupilChange(person, pupil)


def enrol(db: Connection, class_id: str, people: Sequence[Person]) -> None:
    """Add the people who are new to the class, and update those who are in it."""
    enrolled = pupils_of(db, class_id)
    avatars = _AvatarPicker(enrolled)
    new_rows = []
    for change in plan_import(people, enrolled):
        name, school_id, email = change.person
        row = {"name": name, "school_id": school_id, "email": email}
        if change.pupil is None:
            row |= {"id": new_id(), "class_id": class_id, "avatar": avatars.pick(name)}
            new_rows.append(row | pins.new_credentials())
        elif change.is_update:
            db.execute(update(pupils).where(pupils.c.id == change.pupil.id).values(row))
    if new_rows:
        db.execute(insert(pupils), new_rows)


class _AvatarPicker:
    """Shares the avatars out evenly, and gives pupils of one name different ones."""

    def __init__(self, enrolled: Sequence[Pupil]) -> None:
        self._uses = Counter(pupil.avatar for pupil in enrolled)
        self._name_and_avatar = {(pupil.name, pupil.avatar) for pupil in enrolled}

    def pick(self, name: str) -> str:
        def drawbacks(avatar: str) -> tuple[bool, int]:
            return (name, avatar) in self._name_and_avatar, self._uses[avatar]

        avatar = min(AVATARS, key=drawbacks)
        self._uses[avatar] += 1
        self._name_and_avatar.add((name, avatar))
        return avatar
