"""Reads the rows under a header, and checks the pupils of any list."""

import re
from collections.abc import Iterable, Iterator, Sequence

from recess.classroom.people import MOST_PUPILS, Person
from recess.classroom.roster.headers import Field, Header, field_of
from recess.classroom.roster.names import (
    given_first,
    is_filler,
    is_label,
    is_test_student,
    plain_id,
    unwrapped,
)
from recess.classroom.roster.table import LONGEST_FIELD, Row, TooManyPupilsError, folded

NO_VALUE = {"", "na", "none", "null"}
GONE = {"tobedeleted", "deleted", "inactive"}

_PUPIL = re.compile("student|pupil|learner|estudiante|alumn|eleve|etudiant|schuler|teilnehmer")
_ADULT = re.compile(
    "teacher|instructor|admin|manager|staff|aide|assistant|^ta$|taenrollment|proctor|observer|designer|parent"
    "|guardian|relative|principal|counselor|tutor|profes|docente|maestr|enseignant|lehr|trainer|dozent"
)


def pupils_under(header: Header, rows: Sequence[Row]) -> Iterator[tuple[Row, Person]]:
    for row in rows:
        if "".join(row.cells[len(header.row.cells) :]).strip():
            raise row.error(
                "there are more columns than in the header. Put quotes round a name with a comma."
            )
        if not _is_header_again(header, row) and _is_enrolled(header, row):
            id_, email = (unwrapped(header.value(field, row)) for field in (Field.ID, Field.EMAIL))
            yield (
                row,
                Person(_name(header, row), _present(plain_id(id_)), _present(email.removeprefix("mailto:"))),
            )


def _is_header_again(header: Header, row: Row) -> bool:
    return all(field_of(row.cell(columns[0])) is field for field, columns in header.candidates.items())


def _is_enrolled(header: Header, row: Row) -> bool:
    role = folded(header.value(Field.ROLE, row))
    is_adult = _ADULT.search(role) and not _PUPIL.search(role)
    return not is_adult and folded(header.value(Field.STATUS, row)) not in GONE


def _present(value: str) -> str | None:
    return None if folded(value) in NO_VALUE else value


def _name(header: Header, row: Row) -> str:
    name, given, family, second_family = (
        unwrapped(header.value(field, row))
        for field in (Field.NAME, Field.GIVEN, Field.FAMILY, Field.SECOND_FAMILY)
    )
    if name and not (given and family):
        # Beside "Vorname", "Name" is the family name; beside "Apellidos", "Nombre" is the given name.
        whole = given_first(name)
        is_whole = whole.startswith(f"{given} ") if given else not family or whole.endswith(f" {family}")
        if is_whole:
            return whole
        given, family = given or name, family or name
    return " ".join(part for part in (given, family, second_family) if part)


def checked(found: Iterable[tuple[Row, Person]]) -> list[Person]:
    """Two rows are one pupil only if they share an id, or both a name and an email."""
    pupils: dict[object, tuple[Row, Person]] = {}
    for row, pupil in found:
        is_bare = not (pupil.id or pupil.email)
        # A "Test Student" with no id is one that the teacher typed, to try things out.
        if is_filler(pupil.name) if is_bare else is_test_student(pupil.name):
            continue
        if is_label(pupil.name or pupil.id or "") and not pupil.email:
            continue
        _check(row, pupil)
        first_row, first = pupils.setdefault(len(pupils) if is_bare else pupil.id or pupil, (row, pupil))
        if folded(first.name) != folded(pupil.name):
            raise row.error(f'the id "{pupil.id}" is also on line {first_row.number}, with another name.')
        if len(pupils) > MOST_PUPILS:
            raise TooManyPupilsError
    return [pupil for _, pupil in pupils.values()]


def _check(row: Row, pupil: Person) -> None:
    for field, value in pupil._asdict().items():
        if value and len(value) > LONGEST_FIELD:
            raise row.error(f"the {field} is too long: the limit is {LONGEST_FIELD} characters.")
    if not pupil.name:
        raise row.error(f'"{pupil.id or pupil.email}" has no name.')
    if "\N{REPLACEMENT CHARACTER}" in pupil.name:
        raise row.error(
            f'a letter of "{pupil.name}" is damaged. Correct it, and save as "CSV UTF-8" or xlsx.'
        )
    if pupil.id and re.fullmatch(r"\d([.,]\d+)?E\+\d+", pupil.id, re.IGNORECASE):
        raise row.error(
            f'a spreadsheet has rounded the id to "{pupil.id}". Export it again, with ids as text.'
        )
