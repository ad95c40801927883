"""What a column can hold, and the headings that say so."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from recess.server.roster.table import folded, words_of

LONGEST_HEADING = 80


class Field(Enum):
    """What a column holds. The values are the words that the teacher sees."""

    NAME = "Full name"
    GIVEN = "First name"
    FAMILY = "Last name"
    SECOND_FAMILY = "Second last name"
    PREFERRED = "Preferred first name"
    PREFERRED_FAMILY = "Preferred last name"
    ID = "ID"
    EMAIL = "Email"
    ROLE = "Role"
    STATUS = "Status"
    ENABLED = "Active? (yes or no)"
    SUSPENDED = "Suspended? (yes or no)"
    IGNORED = "Not used"


GIVEN_FIELDS = frozenset({Field.GIVEN, Field.PREFERRED})
FAMILY_FIELDS = frozenset({Field.FAMILY, Field.PREFERRED_FAMILY})
NAME_FIELDS = GIVEN_FIELDS | FAMILY_FIELDS | {Field.NAME, Field.SECOND_FAMILY}
SINGLE_FIELDS = NAME_FIELDS | {Field.ID, Field.EMAIL}
"""The fields that only one column can hold. Any number of columns can leave a person out."""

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
        forename, forenames, first, fname, legal first name, legal forename, nombre de pila,
        primer nombre, prénom, prénoms, prénom de l'élève, prénom élève, vorname, vornamen""",
    Field.FAMILY: """student last name, pupil last name, student surname, pupil surname, last name,
        family name, surname, last, lname, legal last name, legal surname, apellidos, apellido,
        primer apellido, apellido paterno, apellido 1, nom de famille, nachname, familienname, zuname,
        long name, langname""",
    Field.SECOND_FAMILY: "segundo apellido, apellido materno, apellido 2",
    Field.PREFERRED: """preferred name, preferred first name, preferred forename, preferred given name,
        chosen name, known as, goes by, nombre preferido, prénom d'usage, prénom usuel, rufname""",
    Field.PREFERRED_FAMILY: "preferred surname, preferred last name, preferred family name, nom d'usage",
    Field.ID: """sourcedId, student id, pupil id, learner id, student id number, student number, pupil number,
        student no, pupil no, id, id number, id no, user id, sis user id, sis id, admission number,
        admission no, upn, adno, identifier, OrgDefinedId, externKey,
        número de id, id de estudiante, id del estudiante, id del alumno,
        id alumno, número de estudiante, número de alumno, matrícula, identificador, nia,
        numéro d'identification, identifiant, identifiant élève, id élève, numéro d'élève, numéro élève,
        n° élève, numéro étudiant, numéro d'étudiant, matricule, ine, schüler-id, schülernummer, schüler-nr,
        id-nummer, matrikelnummer, kennung""",
    Field.EMAIL: """student email, pupil email, student email address, school email, email, email address,
        mail, correo electrónico, dirección de correo, dirección de correo electrónico, correo, courriel,
        adresse de courriel, adresse courriel, adresse e-mail, adresse mail, adresse électronique, mél,
        e-mail-adresse, mailadresse, address.email""",
    Field.ROLE: "role, roles, user role, user type, rol, rolle, rollen",
    Field.STATUS: """status, user status, account status, enrolment status, enrollment status,
        enrollment state, estado, statut""",
    Field.ENABLED: "enabledUser, enabled, active, is active, enrolled, activo, actif, aktiv",
    Field.SUSPENDED: "suspended, disabled, inactive, archived, deleted, withdrawn, suspendido, gesperrt",
}


class Meaning(NamedTuple):
    """The field that a heading names. Of two headings for one field, the lower rank wins."""

    field: Field
    rank: int


_MEANINGS = {
    folded(heading): Meaning(field, rank)
    for field, headings in HEADINGS.items()
    for rank, heading in enumerate(headings.split(","))
}
_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]")
_OF_THE_PUPIL = {
    "student",
    "students",
    "pupil",
    "pupils",
    "learner",
    "eleve",
    "alumno",
    "schuler",
}
_NAME_WORD = re.compile(
    r"n[ao]me$|^nome?s?$|nombre|apellid|cognom|prenom|naam|namn|navn"
)
_OTHER_PERSON = re.compile(
    "parent|guardian|mother|father|contact|teacher|tutor|eltern", re.IGNORECASE
)
_OTHER_SUBJECT = re.compile(
    r"(user|login|middle|class|klasse|clase|group|grupo|section|course|curso|school|house|team|grade|year"
    r"|level|nive|gender|sex|geschlecht|note|comment|institution|department|city|town|country|language"
    r"|password)\w*|reg|form|room|homeroom"
)


def meaning_of(heading: str) -> Meaning | None:
    """Look a heading up, with or without a note such as "[Required]" or a word such as "Pupil"."""
    if not heading or len(heading) > LONGEST_HEADING:
        return None
    if exact := _MEANINGS.get(folded(heading)):
        return exact
    words = words_of(_NOTE.sub("", unicodedata.normalize("NFKC", heading)))
    shortened = [word for word in words if word not in _OF_THE_PUPIL]
    loose = _MEANINGS.get("".join(words)) or _MEANINGS.get("".join(shortened))
    if loose is None or _OTHER_PERSON.search(heading):
        return None
    return Meaning(loose.field, loose.rank + len(_MEANINGS))


def field_of(heading: str) -> Field | None:
    meaning = meaning_of(heading)
    return meaning.field if meaning else None


def mentions_a_name(heading: str) -> bool:
    """Say whether a heading has the word for a name in it, as "Cognome" and "Voornaam" do."""
    return any(_NAME_WORD.search(word) for word in words_of(heading))


def is_about_something_else(heading: str) -> bool:
    """Say whether a heading, such as "Class" or "Parent's name", rules out the pupil's own name."""
    return bool(_OTHER_PERSON.search(heading)) or any(
        map(_OTHER_SUBJECT.fullmatch, words_of(heading))
    )
