"""Puts a name in the order "Given Family", and knows the rows that name nobody."""

import re

from recess.server.roster.table import folded, words_of

SUFFIXES = {"jr", "sr", "ii", "iii", "iv"}
TEST_STUDENTS = {"teststudent", "estudiantedeprueba", "etudianttest", "testteilnehmer"}
_BULLET = re.compile(r"^(\d{1,4}[.)]\s*(?=\D|$)|[-*•·\u2013](\s+|$))")
_EMAIL_AT_END = re.compile(r"(?<![^\s<(])[<(]?([^\s@<>()]+@[^\s@<>()]+\.\w+)[>)]?$")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([ ,.']\d{3})+")
_FULL_WIDTH_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}
_LABEL = re.compile(
    r"pointspossible|points|date|(class|overall)?average|moyenne|promedio|durchschnitt|puntos|punkte|fecha|datum"
    r"|(grand)?(total|gesamt|summe|anzahl|count)\d*(students|pupils|alumnos|eleves|schuler)?\d*"
)


def unwrapped(cell: str) -> str:
    """Exports write ="007" to keep a cell as text."""
    wrapped = re.fullmatch(r'="([^"]*)"', cell)
    return wrapped[1] if wrapped else cell


def plain_id(id_: str) -> str:
    """A column of ids that has been treated as numbers comes back as 501.0, or as 4,501."""
    id_ = id_.translate(_FULL_WIDTH_DIGITS)
    if _THOUSANDS.fullmatch(id_):
        return re.sub(r"\D", "", id_)
    return re.sub(r"^(\d+)\.0+$", r"\1", id_)


def given_first(name: str) -> str:
    """Reads "Lee, Sam" as Sam Lee, and "Lee, Sam, Jr." and "Sam Lee, Jr." as Sam Lee Jr."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if folded(part) in SUFFIXES]
    names = [part for part in parts if part not in suffixes]
    return " ".join(names[::-1] + suffixes) if len(names) <= 2 else name


def split_typed(text: str) -> tuple[str, str]:
    """Split "1. Jo Park <jo@example.org>" into the name and the email, which may be empty."""
    text = _BULLET.sub("", text)
    if "@" in text and (email := _EMAIL_AT_END.search(text)):
        return text[: email.start()].rstrip(" -:"), email[1]
    return text, ""


def is_plain_to_rename(name: str, preferred: str) -> bool:
    """Say whether it is clear which part of a full name a preferred name replaces."""
    return "," in name or len(name.split()) <= 2 or _shares_a_word(name, preferred)


def renamed(name: str, preferred: str) -> str:
    """Put a preferred name in a full one, so that "Lee, Samuel" and "Sam" give Sam Lee."""
    if is_whole(preferred, given_first(name)):
        return preferred
    family, comma, given = name.partition(",")
    if comma and folded(given) not in SUFFIXES:
        suffix = given.partition(",")[2]
        return given_first(f"{family}, {preferred}, {suffix}")
    if _shares_a_word(name, preferred):
        return given_first(name)
    return " ".join([preferred, *given_first(name).split()[1:]])


def is_whole(preferred: str, name: str) -> bool:
    """Say whether a preferred name has the family name in it already."""
    words = words_of(preferred)
    return len(words) > 1 and words[-1:] == words_of(name)[-1:]


def _shares_a_word(name: str, preferred: str) -> bool:
    return not set(words_of(name)).isdisjoint(words_of(preferred))


def is_filler(name: str) -> bool:
    """Nothing, or a rule such as -----."""
    return not name.strip(" -_=`*.~")


def is_label(name: str) -> bool:
    return bool(_LABEL.fullmatch(folded(name)))


def is_test_student(name: str) -> bool:
    return folded(name) in TEST_STUDENTS
