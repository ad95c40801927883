"""Tells what a cell's text looks like: a name, an id, a role, a status or a note."""

import re
from enum import Enum, auto

from recess.server.roster.fields import Field
from recess.server.roster.table import LONGEST_FIELD, folded, words_of

LONGEST_ROLE = 60

YES = {"true", "yes", "y", "1", "x", "si", "oui", "ja", "verdadero", "vrai", "wahr"}
NO = {"false", "no", "n", "0", "non", "nein", "falso", "faux", "falsch"}

_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.\w+>?")
_ID = re.compile(r"[A-Za-z]{0,3}-?\d[\d-]*|\d{4,}[A-Za-z]{1,2}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}")
_PUPIL = re.compile(
    r"(student|pupil|learner|child|estudiante|alumn[oa]|eleve|etudiante?|schuler(in)?|teilnehmer(in)?)"
    r"(s|enrollment)?"
)
_ADULT = re.compile(
    r"\w*(teacher|admin|lehr)\w*|(instructor|manager|staff|aide|assistant|ta|proctor|observer|designer|coach"
    r"|parent|guardian|relative|principal|counsell?or|tutor|faculty|employee|librarian|volunteer|docente"
    r"|profess?(or|ora|eur)|maestr[oa]|enseignante?|trainer(in)?|dozent(in)?)(s|es|enrollment)?"
)
_GONE = re.compile(
    r"(tobe)?deleted|ina[ck]ti(ve|vo|va|f|v)|disabled|deactivated|suspend(ed|ido|ida|u|ue)|withdrawn|left"
    r"|leaver|archived|dropped|transferred(out)?|graduated|unenroll?ed|not(current|active|enroll?ed)|baja"
    r"|desactiv(e|ado)|deaktiviert|gesperrt"
)
_PRESENT = re.compile(
    r"a[ck]ti(ve|vo|va|f|v)|enabled|enroll?ed|current|onroll|invited|inscrit[eoa]?|alta"
)
_NOTE = re.compile(
    r":|^#|\d\w|^(mrs?|ms|miss|dr|mme|sra?)\b"
    r"|\b(class|classe|clase|klasse|liste?|lista|roster|register|pupils|students|names)\b"
    r"|\b(year|grade|group|table|page|room|period|term|week)\s*\d",
    re.IGNORECASE,
)


class Verdict(Enum):
    """What a role or a status says about a person's place in the class."""

    IN = auto()
    OUT = auto()
    UNKNOWN = auto()


def verdict_of(field: Field, text: str) -> Verdict:
    """Judge a filled cell of a role, status or yes-or-no column."""
    if field is Field.ROLE:
        return _verdict_of_role(text)
    word = folded(text)
    if _GONE.fullmatch(word):
        return Verdict.OUT
    if _PRESENT.fullmatch(word):
        return Verdict.IN
    if field is Field.STATUS or word not in YES | NO:
        return Verdict.UNKNOWN
    words_that_keep = YES if field is Field.ENABLED else NO
    return Verdict.IN if word in words_that_keep else Verdict.OUT


def _verdict_of_role(text: str) -> Verdict:
    """A "Student teacher" is an adult, but someone with the two roles "Student, Teacher" is a pupil."""
    verdict = Verdict.UNKNOWN
    for role in text[:LONGEST_FIELD].split(","):
        words = words_of(role)
        if any(map(_ADULT.fullmatch, words)):
            verdict = Verdict.OUT
        elif any(map(_PUPIL.fullmatch, words)):
            return Verdict.IN
    return verdict


def is_role(text: str) -> bool:
    return (
        len(text) <= LONGEST_ROLE
        and "@" not in text
        and _verdict_of_role(text) is not Verdict.UNKNOWN
    )


def is_status(text: str) -> bool:
    return verdict_of(Field.STATUS, text) is not Verdict.UNKNOWN


def is_email(text: str) -> bool:
    return "@" in text and bool(_EMAIL.fullmatch(text.strip()[:LONGEST_FIELD]))


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not _DATE.fullmatch(text)


def is_name(text: str) -> bool:
    """Say whether a text could be a name or part of one. A lone F or M could not."""
    letters = [character for character in text if character.isalpha()]
    if not letters or is_email(text) or is_id(text):
        return False
    return len(letters) > 1 or not letters[0].isascii()


def is_note(text: str) -> bool:
    """Say whether a text reads like a title, a footer or a teacher, such as "Year 4" or "Mrs Fox"."""
    return bool(_NOTE.search(text[:LONGEST_FIELD]))


def looks_like(field: Field | None, text: str) -> bool:
    """Say whether a text fits one of the fields that are not names."""
    if field is Field.EMAIL:
        return is_email(text)
    if field is Field.ID:
        return any(character.isdigit() for character in text)
    return is_role(text) or is_status(text)
