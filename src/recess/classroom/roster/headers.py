"""Finds the header row, and which column holds what."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from recess.classroom.roster.table import LONGEST_FIELD, Row, folded

HEADER_WITHIN = 30
LONE_HEADING_WITHIN = 5  # Further down, a lone "Student" is more likely an entry in a list of names.
WIDEST_HEADER = 500


class Field(Enum):
    NAME = "name"
    GIVEN = "given name"
    FAMILY = "family name"
    SECOND_FAMILY = "second family name"
    ID = "id"
    EMAIL = "email"
    ROLE = "role"
    STATUS = "status"


# Where a file has several headings for one field, the earliest here wins.
HEADINGS = {
    Field.NAME: """student name, pupil name, learner name, child name, student's name, pupil's name,
        child's name, name of student, name of pupil, student full name, full name, nombre completo,
        nombre y apellidos, nombre y apellido, apellidos y nombre, apellidos y nombres, apellidos nombre,
        nombre del alumno, nombre del estudiante, nom complet, nom et prénom, prénom et nom, nom prénom,
        prénom nom, nom de l'élève, vollständiger name, schülername, vor- und nachname, name vorname,
        nachname vorname, last name first name, last first, name, names, student names, nombre, nombres, nom,
        noms, namen, display name, sortable name, student, students, pupil, pupils, learner, child, alumno,
        alumna, alumno/a, alumnos, estudiante, estudiantes, élève, élèves, étudiant, schüler, schülerin,
        schülerinnen""",
    Field.GIVEN: """student first name, pupil first name, first name, first names, given name, given names,
        forename, forenames, first, fname, legal first name, legal forename, preferred name, nombre de pila,
        primer nombre, prénom, prénoms, prénom de l'élève, prénom élève, vorname, vornamen, rufname""",
    Field.FAMILY: """student last name, pupil last name, student surname, pupil surname, last name,
        family name, surname, last, lname, legal last name, legal surname, apellidos, apellido,
        primer apellido, apellido paterno, apellido 1, nom de famille, nachname, familienname, zuname""",
    Field.SECOND_FAMILY: "segundo apellido, apellido materno, apellido 2",
    Field.ID: """sourcedId, student id, pupil id, learner id, student id number, student number, pupil number,
        student no, pupil no, id, id number, id no, user id, sis user id, sis id, admission number,
        admission no, upn, identifier, número de id, id de estudiante, id del estudiante, id del alumno,
        id alumno, número de estudiante, número de alumno, matrícula, identificador, nia,
        numéro d'identification, identifiant, identifiant élève, id élève, numéro d'élève, numéro élève,
        n° élève, numéro étudiant, numéro d'étudiant, matricule, ine, schüler-id, schülernummer, schüler-nr,
        id-nummer, matrikelnummer, kennung""",
    Field.EMAIL: """student email, pupil email, student email address, school email, email, email address,
        mail, correo electrónico, dirección de correo, dirección de correo electrónico, correo, courriel,
        adresse de courriel, adresse courriel, adresse e-mail, adresse mail, adresse électronique, mél,
        e-mail-adresse, mailadresse""",
    Field.ROLE: "role, roles, user role, user type, rol, rolle, rollen",
    Field.STATUS: "status",
}
_MEANINGS = {
    folded(heading): (field, rank)
    for field, headings in HEADINGS.items()
    for rank, heading in enumerate(headings.split(","))
}


class Header(NamedTuple):
    row: Row
    candidates: dict[Field, list[int]]
    """Each field has one column, unless its heading is repeated."""

    @property
    def fullness(self) -> tuple[int, int]:
        return len(self.candidates), sum(bool(cell.strip()) for cell in self.row.cells)

    def value(self, field: Field, row: Row) -> str:
        columns = self.candidates.get(field, [])
        values = {row.cell(column) for column in columns} - {""}
        if len(values) > 1:
            first, second = (get_column_letter(column + 1) for column in columns[:2])
            raise self.row.error(
                f"columns {first} and {second} could each be the {field.value}. Rename or remove one."
            )
        return next(iter(values), "")


def find_header(rows: Sequence[Row]) -> Header | None:
    """The fullest row that names pupils: a title above it may have a heading's word in it too."""
    headers = []
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        header = Header(row, _candidates(row))
        names_pupils = header.candidates.keys() & {Field.NAME, Field.GIVEN, Field.FAMILY}
        if names_pupils and (len(header.candidates) > 1 or place < LONE_HEADING_WITHIN):
            headers.append(header)
    return max(headers, key=lambda header: header.fullness, default=None)


def field_of(heading: str) -> Field | None:
    meaning = _meaning(heading)
    return meaning[0] if meaning else None


def _meaning(heading: str) -> tuple[Field, int] | None:
    without_note = re.sub(r"\([^()]*\)", "", heading[:LONGEST_FIELD])
    # "Name (parent)" is a guess at best, so it gives way to any plain heading.
    noted = _MEANINGS.get(folded(without_note))
    return _MEANINGS.get(folded(heading)) or (noted and (noted[0], noted[1] + len(_MEANINGS)))


def _candidates(row: Row) -> dict[Field, list[int]]:
    ranked: dict[Field, dict[int, list[int]]] = {}
    for column, heading in enumerate(row.cells[:WIDEST_HEADER]):
        if meaning := _meaning(heading):
            field, rank = meaning
            ranked.setdefault(field, {}).setdefault(rank, []).append(column)
    return {field: columns[min(columns)] for field, columns in ranked.items()}
