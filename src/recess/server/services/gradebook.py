"""Adds a column of marks to a Canvas gradebook export, ready to be imported again."""

import codecs
import csv
import io
import re
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.server.people import MOST_PUPILS
from recess.server.roster.names import given_first, is_test_student, unwrapped
from recess.server.roster.table import LONGEST_FIELD, Row, check_size, folded, tidy
from recess.server.roster.text import decode, split
from recess.server.roster.workbook import is_workbook
from recess.server.spreadsheets import inert

POINTS_POSSIBLE = "    Points Possible"
LOGIN_COLUMN = "SIS Login ID"
ID_COLUMNS = ("ID", "SIS User ID", LOGIN_COLUMN, "Integration ID")
STUDENT_COLUMNS = 8  # Those about the student come first, and then the assignments.
NOT_AN_EXPORT = "This is not a Canvas gradebook export: {}. In Canvas, open Grades, choose Export, and use that CSV file."

# Canvas drops a column whose name contains one of these.
_RESERVED = re.compile(
    r"(current|final|override) (score|points|grade|status)", re.IGNORECASE
)
# Canvas takes a number in brackets at the end of a name for the id of an assignment to overwrite.
_ASSIGNMENT_ID = re.compile(r" \((\d+)\)$")


class Student(NamedTuple):
    """A student's row in the gradebook."""

    line: int
    name: str
    ids: dict[str, str]
    """By the heading of each id's column, as Canvas spells it."""
    section: str


class Gradebook:
    """A Canvas gradebook export."""

    def __init__(self, data: bytes) -> None:
        self._header, self._rows, self._separator = _read(data)
        self._encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        self.students = [
            student for row in self._rows if (student := _student(self._header, row))
        ]
        if not self.students:
            raise BadInputError("That gradebook has no students in it.")
        if len(self.students) > MOST_PUPILS:
            raise BadInputError(
                f"That gradebook has over {MOST_PUPILS:,} students. Export one section of it."
            )

    def column_name(self, title: str) -> str:
        """Return a name for a title that Canvas will make a new assignment of."""
        name = tidy(title)[:LONGEST_FIELD].lstrip("=+-@ ").rstrip()
        name = _ASSIGNMENT_ID.sub(r" [\1]", _RESERVED.sub(r"\1-\2", name))
        if not any(character.isalpha() for character in name):
            name = f"Recess {name}".strip()
        taken = {
            _ASSIGNMENT_ID.sub("", tidy(heading)).casefold()
            for heading in self._header.cells
        }
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return inert(next(name for name in names if name.casefold() not in taken))

    def with_column(
        self, title: str, out_of: int, marks_by_line: Mapping[int, int | None]
    ) -> bytes:
        """Return the export with one more column."""
        rows = self._rows
        points = next((row for row in rows if _is_points_row(row)), None)
        if points is None:
            points = Row(0, [POINTS_POSSIBLE])
            rows = [points, *rows]
        added = {**marks_by_line, points.number: out_of}

        width = len(self._header.cells)
        out = io.StringIO()
        writer = csv.writer(out, delimiter=self._separator)
        writer.writerow([*self._header.cells, self.column_name(title)])
        for row in rows:
            cells = (row.cells + [""] * width)[:width]
            writer.writerow(
                [*map(_as_text, cells[:2]), *cells[2:], added.get(row.number)]
            )
        return out.getvalue().encode(self._encoding)


def _read(data: bytes) -> tuple[Row, list[Row], str]:
    check_size(data)
    if is_workbook(data):
        raise BadInputError(NOT_AN_EXPORT.format("it is a workbook or an archive"))
    table = split(decode(data))
    header = next((row for row in table.rows if _is_header(row)), None)
    if header is None:
        raise BadInputError(
            NOT_AN_EXPORT.format("it lacks the columns Student, ID and Section")
        )
    while not header.cells[-1].strip():
        header.cells.pop()
    rows = [row for row in table.rows if row.number > header.number]
    for row in rows:
        if "".join(row.cells[len(header.cells) :]).strip():
            raise row.error(
                "there are more columns than in the header. Export the gradebook again."
            )
    return header, rows, ";" if table.separator == ";" else ","


def _is_header(row: Row) -> bool:
    names = [folded(cell) for cell in row.cells[:10]]
    starts_right = names[:2] == ["student", "id"] or names[:3] == [
        "lastname",
        "firstname",
        "id",
    ]
    return starts_right and "section" in names


def _is_points_row(row: Row) -> bool:
    return folded(row.cell(0)) == folded(POINTS_POSSIBLE)


def _student(header: Row, row: Row) -> Student | None:
    headings = map(folded, header.cells[:STUDENT_COLUMNS])
    cells = {
        heading: unwrapped(row.cell(column))[:LONGEST_FIELD]
        for column, heading in enumerate(headings)
    }
    if "student" in cells:
        name = given_first(cells["student"])
    else:
        name = f"{cells['firstname']} {cells['lastname']}".strip()
    if not name or _is_points_row(row) or is_test_student(name):
        return None
    ids = {
        heading: cells[folded(heading)]
        for heading in ID_COLUMNS
        if cells.get(folded(heading))
    }
    return Student(row.number, name, ids, cells.get("section", ""))


def _as_text(cell: str) -> str:
    """Canvas finds a row by its id, so an apostrophe before a name does no harm."""
    return cell if unwrapped(cell) != cell else inert(cell)
