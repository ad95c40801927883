"""Reads a list with no header: a name on each line, perhaps with an id or an email."""

import re
from collections.abc import Iterator, Sequence

from recess.classroom.people import Person
from recess.classroom.roster.headers import Field, field_of
from recess.classroom.roster.names import SUFFIXES, given_first
from recess.classroom.roster.table import LONGEST_FIELD, Row, folded, tidy

ADD_A_HEADER = 'Put one name on each line, or add a header such as "First name,Last name,ID,Email".'

_BULLET = re.compile(r"^(\d{1,4}[.)]\s*(?=\D|$)|[-*•·\u2013](\s+|$))")
_EMAIL = re.compile(r"[<(]?([^\s@<>()]+@[^\s@<>()]+\.\w+)[>)]?$")
_ID = re.compile(r"[A-Za-z]{0,3}-?\d[\d-]*")


def typed_pupils(rows: Sequence[Row]) -> Iterator[tuple[Row, Person]]:
    if len(rows) == 1 and _is_run_of_names(rows[0]):
        rows = [Row(rows[0].number, [cell]) for cell in rows[0].cells]
    is_numbered = all(row.cell(0) == str(place) for place, row in enumerate(rows, start=1))
    for row in rows:
        cells = [cell for cell in row.cells[1 if is_numbered else 0 :] if cell.strip()]
        if len(cells) == 1 and field_of(cells[0]) is Field.NAME:
            continue
        yield row, _pupil(row, cells)


def _is_run_of_names(row: Row) -> bool:
    """Such as "Ana, Ben, Chidi", or addresses. Two could be one pupil's family and given names."""
    cells = [tidy(cell) for cell in row.cells if cell.strip()]
    if len(cells) > 1 and all("@" in cell for cell in cells):
        return True
    if any(_ID.fullmatch(cell) or "@" in cell or folded(cell) in SUFFIXES for cell in cells):
        return False
    if len(cells) == 2 and all(" " in cell for cell in cells):
        raise row.error(f"this could be one name or two. {ADD_A_HEADER}")
    return len(cells) > 2


def _pupil(row: Row, cells: list[str]) -> Person:
    names: list[str] = []
    ids: list[str] = []
    emails: list[str] = []
    for cell in cells:
        text = _BULLET.sub("", tidy(cell))
        if len(text) <= 2 * LONGEST_FIELD and (email := _EMAIL.search(text)):
            emails.append(email[1])
            text = text[: email.start()].rstrip(" -:")
        if _ID.fullmatch(text) and len(cells) > 1:
            ids.append(text)
        elif names and cell.startswith(" "):
            # A person types a space after the comma of "Lee, Sam". A program that separates columns does not.
            names[-1] += f", {text}"
        elif text:
            names.append(text)
    name = given_first(names[0]) if names else ""
    if max(len(names), len(ids), len(emails)) > 1 or "," in name:
        raise row.error(f"there are several columns, and no known header says which is which. {ADD_A_HEADER}")
    return Person(name, next(iter(ids), None), next(iter(emails), None))
