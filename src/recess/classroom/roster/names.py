"""Puts a name in the order "Given Family", and knows the rows that name nobody."""

import re

from recess.classroom.roster.table import folded

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
TEST_STUDENTS = {"teststudent", "estudiantedeprueba", "etudianttest", "testteilnehmer"}
_LABEL = re.compile(
    r"pointspossible|points|date|(class|overall)?average|moyenne|promedio|durchschnitt|puntos|punkte|fecha|datum"
    r"|(grand)?(total|gesamt|summe|anzahl|count)\d*(students|pupils|alumnos|eleves|schuler)?\d*"
)


def unwrapped(cell: str) -> str:
    """Exports write ="007" to keep a cell as text."""
    wrapped = re.fullmatch(r'="([^"]*)"', cell)
    return wrapped[1] if wrapped else cell


def plain_id(id_: str) -> str:
    """A column of ids that has been treated as numbers comes back as 501.0."""
    return re.sub(r"^(\d+)\.0+$", r"\1", id_)


def given_first(name: str) -> str:
    """Reads "Lee, Sam" as Sam Lee, and "Lee, Sam, Jr." and "Sam Lee, Jr." as Sam Lee Jr."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if folded(part) in SUFFIXES]
    names = [part for part in parts if part not in suffixes]
    return " ".join(names[::-1] + suffixes) if len(names) <= 2 else name


def is_filler(name: str) -> bool:
    """Nothing, or a rule such as -----."""
    return not name.strip(" -_=`*.~")


def is_label(name: str) -> bool:
    return bool(_LABEL.fullmatch(folded(name)))


def is_test_student(name: str) -> bool:
    return folded(name) in TEST_STUDENTS
