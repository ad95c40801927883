"""Classes, and who is in them."""

import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.server.database.connection import Entry
from recess.server.models import classes, pupils
from recess.server.people import MOST_PUPILS, Person
from recess.server.services import admission
from recess.storage.documents import AVATARS

CODE_LETTERS = "CDFHJKMNPRTVWX34679"
CODE_LENGTH = 5
LONGEST_CLASS_NAME = 60

_CLASS = select(classes).where(classes.c.id == bindparam("id"))


def new_id() -> str:
    return secrets.token_hex(8)


def checked_name(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= LONGEST_CLASS_NAME:
        raise BadInputError(
            f"A class needs a name of up to {LONGEST_CLASS_NAME} characters."
        )
    return name


def new_code(db: Connection) -> str:
    while find_code(
        db,
        code := "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH)),
    ):
        pass
    return code


def add_class(db: Connection, name: str) -> str:
    games = [game.id for game in catalogue.games() if game.subject]
    flags = dict.fromkeys(("younger", "stopped", "leaderboard"), False)
    db.execute(
        insert(classes).values(
            id=(id := new_id()),
            name=checked_name(name),
            code=new_code(db),
            open_games=games,
            **flags,
        )
    )
    admission.set_joining(db, id, is_open=True)
    return id


def id_of(db: Connection, name: str) -> str | None:
    """A list that is imported under a class's name updates that class."""
    rows = db.execute(select(classes.c.id, classes.c.name))
    return next((row.id for row in rows if _folded(row.name) == _folded(name)), None)


def get_class(db: Connection, id: str) -> Entry:
    return db.execute(_CLASS, {"id": id}).one()


def change_class(db: Connection, id: str, **changes: object) -> None:
    db.execute(update(classes).where(classes.c.id == id).values(**changes))


def find_code(db: Connection, code: str) -> Entry | None:
    typed = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
    return db.execute(select(classes).where(classes.c.code == typed)).first()


def _folded(text: str | None) -> str:
    return unicodedata.normalize("NFKC", text or "").casefold()


def pupils_of(db: Connection, class_id: str) -> list[Entry]:
    rows = db.execute(select(pupils).where(pupils.c.class_id == class_id))
    return sorted(
        rows,
        key=lambda each: (
            unicodedata.normalize("NFD", _folded(each.name)),
            each.school_id or "",
            each.id,
        ),
    )


def find_pupil(db: Connection, id: str) -> Entry | None:
    return db.execute(select(pupils).where(pupils.c.id == id)).first()


def person_of(pupil: Entry) -> Person:
    return Person(pupil.name, pupil.school_id, pupil.email)


class Change(NamedTuple):
    person: Person
    """As they will be."""
    pupil: Entry | None

    @property
    def kind(self) -> str:
        return (
            "New"
            if self.pupil is None
            else "No change"
            if person_of(self.pupil) == self.person
            else "Updated"
        )


def _can_be(person: Person, known: Person) -> bool:
    """Two ids, or else two emails, that differ are two people, whatever their names."""
    if person.id and known.id:
        return person.id == known.id
    return not (person.email and known.email) or _folded(person.email) == _folded(
        known.email
    )


def match(people: Sequence[Person], present: Sequence[Entry]) -> list[Change]:
    """By id, then by email, then by name. Nobody is matched twice, and nobody is removed."""
    found: dict[int, Entry] = {}
    ways: tuple[Callable[[Person], str], ...] = (
        lambda each: each.id or "",
        lambda each: _folded(each.email),
        lambda each: _folded(each.name),
    )
    for key_of in ways:
        taken = {each.id for each in found.values()}
        waiting = defaultdict(list)
        for pupil in present:
            if pupil.id not in taken and (key := key_of(person_of(pupil))):
                waiting[key].append(pupil)
        for index, person in enumerate(people):
            alike = waiting.get(key_of(person), []) if index not in found else []
            if same := next(
                (each for each in alike if _can_be(person, person_of(each))), None
            ):
                found[index] = same
                alike.remove(same)
    if len(present) + len(people) - len(found) > MOST_PUPILS:
        raise BadInputError(
            f"That would take the class over the limit of {MOST_PUPILS:,} pupils."
        )
    return [
        Change(
            Person(
                person.name, person.id or known.school_id, person.email or known.email
            ),
            known,
        )
        if (known := found.get(index))
        else Change(person, None)
        for index, person in enumerate(people)
    ]


def enrol(db: Connection, class_id: str, people: Sequence[Person]) -> None:
    present = pupils_of(db, class_id)
    fresh = []
    worn = Counter(each.avatar for each in present)
    twins = {(each.name, each.avatar) for each in present}
    for change in match(people, present):
        name, school_id, email = change.person
        values = {"name": name, "school_id": school_id, "email": email}
        if (
            change.pupil is None
        ):  # Two pupils with one name are told apart by their pictures.
            avatar = min(AVATARS, key=lambda each: ((name, each) in twins, worn[each]))
            worn[avatar] += 1
            twins.add((name, avatar))
            values |= {"id": new_id(), "class_id": class_id, "avatar": avatar}
            fresh.append(values | admission.new_credentials())
        elif change.kind == "Updated":
            db.execute(
                update(pupils).where(pupils.c.id == change.pupil.id).values(values)
            )
    if fresh:
        db.execute(insert(pupils), fresh)


def remove_pupil(db: Connection, id: str) -> None:
    db.execute(delete(pupils).where(pupils.c.id == id))


def remove_class(db: Connection, id: str) -> None:
    db.execute(delete(classes).where(classes.c.id == id))
