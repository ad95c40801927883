"""Reads a class list: pasted names, or a file that is known by its content."""

from recess.classroom.people import Person
from recess.classroom.roster.headers import find_header
from recess.classroom.roster.pupils import checked, pupils_under
from recess.classroom.roster.table import MAX_BYTES, Table, check_size
from recess.classroom.roster.text import decode, split
from recess.classroom.roster.typed import typed_pupils
from recess.classroom.roster.workbook import is_workbook, sheets_of
from recess.core.errors import BadInputError

__all__ = ["MAX_BYTES", "read_roster"]


def read_roster(data: bytes) -> list[Person]:
    check_size(data)
    pupils = _from_workbook(sheets_of(data)) if is_workbook(data) else _pupils_in(split(decode(data)))
    if not pupils:
        raise BadInputError("The class list has no pupils in it.")
    return pupils


def _pupils_in(table: Table) -> list[Person]:
    header = find_header(table.rows)
    if header is None:
        return checked(typed_pupils(table.rows))
    below = [row for row in table.rows if row.number > header.row.number]
    if table.separator is not None and len(header.row.cells) == 1:
        return checked(typed_pupils(below))
    return checked(pupils_under(header, below))


def _from_workbook(sheets: dict[str, Table]) -> list[Person]:
    # Beside a sheet that has a header, one without is a cover or notes.
    headed = {title: table for title, table in sheets.items() if find_header(table.rows)}
    lists = {title: pupils for title, table in (headed or sheets).items() if (pupils := _pupils_in(table))}
    if len({tuple(pupils) for pupils in lists.values()}) > 1:
        first, second, *_ = lists
        raise BadInputError(
            f'The sheets "{first}" and "{second}" could each be the class list. '
            "Save the right one as a file of its own, or paste its names."
        )
    return next(iter(lists.values()), [])
