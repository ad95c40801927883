"""Adds a column of marks to a Canvas gradebook export, ready to be imported again."""

import codecs
import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from recess.classroom.people import Person
from recess.classroom.roster.names import given_first, is_test_student, plain_id, unwrapped
from recess.classroom.roster.table import LONGEST_FIELD, Row, check_size, folded, tidy
from recess.classroom.roster.text import decode, split
from recess.classroom.roster.workbook import is_workbook
from recess.classroom.sheets import inert
from recess.core.errors import BadInputError

POINTS_POSSIBLE = "    Points Possible"
ID_COLUMNS = ("id", "sisuserid", "sisloginid", "integrationid")
NOT_AN_EXPORT = (
    "This is not a Canvas gradebook export: {}. In Canvas, open Grades, choose Export, and use that CSV file."
)

# Canvas drops a column whose name contains one of these.
_RESERVED = re.compile(r"(current|final|override) (score|points|grade|status)", re.IGNORECASE)
# Canvas takes a number in brackets at the end of a name for the id of an assignment to overwrite.
_ASSIGNMENT_ID = re.compile(r" \((\d+)\)$")


class Student(NamedTuple):
    """A row of the gradebook, as the keys that can find it."""

    line: int
    name: str
    ids: set[str]
    login: str


def fill_gradebook(data: bytes, title: str, out_of: int, marks: Sequence[tuple[Person, int | None]]) -> bytes:
    header, rows, separator = _read(data)
    students = [student for row in rows if (student := _student(header, row))]
    added = _marks_by_line(students, marks)
    points = next((row for row in rows if _is_points_row(row)), None)
    if points is None:
        points = Row(0, [POINTS_POSSIBLE])
        rows.insert(0, points)
    added[points.number] = out_of

    width = len(header.cells)
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    writer.writerow([*header.cells, _column_name(title, header)])
    for row in rows:
        cells = (row.cells + [""] * width)[:width]
        writer.writerow([*map(_as_text, cells[:2]), *cells[2:], added.get(row.number)])
    return out.getvalue().encode("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")


def _read(data: bytes) -> tuple[Row, list[Row], str]:
    check_size(data)
    if is_workbook(data):
        raise BadInputError(NOT_AN_EXPORT.format("it is a workbook or an archive"))
    table = split(decode(data))
    header = next((row for row in table.rows if _is_header(row)), None)
    if header is None:
        raise BadInputError(NOT_AN_EXPORT.format("it lacks the columns Student, ID and Section"))
    while not header.cells[-1].strip():
        header.cells.pop()
    rows = [row for row in table.rows if row.number > header.number]
    for row in rows:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise row.error("there are more columns than in the header. Export the gradebook again.")
    return header, rows, ";" if table.separator == ";" else ","


def _is_header(row: Row) -> bool:
    names = [folded(cell) for cell in row.cells[:10]]
    starts_right = names[:2] == ["student", "id"] or names[:3] == ["lastname", "firstname", "id"]
    return starts_right and "section" in names


def _is_points_row(row: Row) -> bool:
    return folded(row.cell(0)) == folded(POINTS_POSSIBLE)


def _student(header: Row, row: Row) -> Student | None:
    cells = {folded(heading): unwrapped(row.cell(column)) for column, heading in enumerate(header.cells[:7])}
    name = (
        given_first(cells["student"]) if "student" in cells else f"{cells['firstname']} {cells['lastname']}"
    )
    if not name.strip() or _is_points_row(row) or is_test_student(name):
        return None
    ids = {_id_key(cells.get(column)) for column in ID_COLUMNS} - {""}
    return Student(row.number, _name_key(name), ids, cells.get("sisloginid", "").casefold())


def _id_key(id_: str | None) -> str:
    """Either file may have lost its leading zeros in a spreadsheet."""
    return plain_id(id_ or "").casefold().lstrip("0")


def _name_key(name: str) -> str:
    return folded(name) or name


def _marks_by_line(
    students: Sequence[Student], marks: Sequence[tuple[Person, int | None]]
) -> dict[int, int | None]:
    by_id, by_login, by_name = (defaultdict[str, set[int]](set) for _ in range(3))
    for student in students:
        by_name[student.name].add(student.line)
        if student.login:
            by_login[student.login].add(student.line)
        for id_ in student.ids:
            by_id[id_].add(student.line)

    def with_name(pupil: Person) -> set[int]:
        return by_name[_name_key(pupil.name)]

    def with_id(pupil: Person) -> set[int]:
        # A school's id can be someone else's Canvas id, so a name that is in the gradebook has to agree.
        lines = by_id[_id_key(pupil.id)]
        return lines & with_name(pupil) if with_name(pupil) else lines

    def with_email(pupil: Person) -> set[int]:
        return by_login[(pupil.email or "").casefold()]

    return _match(marks, (with_id, with_email, with_name))


def _match(
    marks: Sequence[tuple[Person, int | None]], ways: Sequence[Callable[[Person], set[int]]]
) -> dict[int, int | None]:
    """Each way in turn pairs off the pupils and lines that point only at each other."""
    matched: dict[int, int | None] = {}
    waiting = dict(enumerate(marks))
    for way in ways:
        choices = {place: way(pupil).difference(matched) for place, (pupil, _) in waiting.items()}
        claims = Counter(line for lines in choices.values() for line in lines)
        for place, lines in choices.items():
            if len(lines) == 1 and claims[line := min(lines)] == 1:
                _, matched[line] = waiting.pop(place)
    for pupil, mark in waiting.values():
        if mark is not None and (lines := {line for way in ways for line in way(pupil)}.difference(matched)):
            raise BadInputError(
                f"{pupil.name} cannot be told from another pupil (see line {min(lines)} of the gradebook). "
                "Give them their Canvas ids in the class list."
            )
    if not matched:
        raise BadInputError("Nobody in this class is in that gradebook. Is it the export of another course?")
    return matched


def _column_name(title: str, header: Row) -> str:
    """One that Canvas will make a new assignment of."""
    name = tidy(title)[:LONGEST_FIELD].lstrip("=+-@ ").rstrip()
    name = _ASSIGNMENT_ID.sub(r" [\1]", _RESERVED.sub(r"\1-\2", name))
    if not any(character.isalpha() for character in name):
        name = f"Recess {name}".strip()
    taken = {_ASSIGNMENT_ID.sub("", tidy(heading)).casefold() for heading in header.cells}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return inert(next(name for name in names if name.casefold() not in taken))


def _as_text(cell: str) -> str:
    """Canvas finds a row by its id, so an apostrophe before a name does no harm."""
    return cell if unwrapped(cell) != cell else inert(cell)
