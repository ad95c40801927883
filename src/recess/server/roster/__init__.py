"""Reads a class list: pasted names, or a file that is known by its content.

`tables_of` turns the bytes into rows, and `read_tables` makes pupils of them, with questions for the
teacher wherever it would have to guess. `read_roster` does both, for a caller that cannot ask.
"""

from collections.abc import Sequence

from recess.engine.errors import BadInputError
from recess.server.people import Person
from recess.server.roster.columns import WHICH_COLUMN, Column
from recess.server.roster.pupils import Outcome
from recess.server.roster.reading import Choices, Reading, read_tables
from recess.server.roster.table import (
    LONGEST_CELL,
    MAX_BYTES,
    MOST_COLUMNS,
    Row,
    Table,
    check_size,
)
from recess.server.roster.text import read_text, split
from recess.server.roster.typed import lined_up
from recess.server.roster.workbook import is_workbook, sheets_of

__all__ = ["MAX_BYTES", "Choices", "Reading", "read_roster", "read_tables", "tables_of"]

NO_PUPILS = "The class list has no pupils in it."
OR_PREVIEW = "or import it on the teacher's pages, which will ask."


def tables_of(
    data: bytes, languages: Sequence[str] = (), encoding: str | None = None
) -> list[Table]:
    """Return a text's one table, or a workbook's sheets that have anything in them."""
    check_size(data)
    if is_workbook(data):
        tables = sheets_of(data)
    else:
        decoded = read_text(data, languages, encoding)
        table = lined_up(_cropped(split(decoded.text)))
        tables = [table._replace(encoding=decoded.encoding)]
    tables = [table for table in tables if table.rows]
    if not tables:
        raise BadInputError(NO_PUPILS)
    return tables


def read_roster(
    data: bytes, languages: Sequence[str] = (), encoding: str | None = None
) -> list[Person]:
    """Return a list's pupils, or refuse it with the first thing that the preview would ask."""
    tables = tables_of(data, languages, encoding)
    reading = read_tables(tables, Choices())
    if reading.has_questions:
        raise BadInputError(_first_question(reading, tables))
    if not reading.pupils:
        raise BadInputError(NO_PUPILS)
    return reading.pupils


def _cropped(table: Table) -> Table:
    rows = [
        Row(row.number, [cell[:LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS]])
        for row in table.rows
    ]
    return table._replace(rows=rows)


def _first_question(reading: Reading, tables: Sequence[Table]) -> str:
    if reading.rival_sheet is not None:
        titles = (
            f'"{tables[reading.sheet].title}" and "{tables[reading.rival_sheet].title}"'
        )
        return f"The sheets {titles} could each be the class list. Save the right one by itself, {OR_PREVIEW}"
    add_a_header = (
        f'Give the list a header such as "First name,Last name,ID,Email", {OR_PREVIEW}'
    )
    if asked := [column for column in reading.columns if column.question]:
        alike = [column for column in asked if column.question == asked[0].question]
        doubt = (
            "which to use"
            if asked[0].question == WHICH_COLUMN
            else "which is the first or family name"
        )
        return f"Look at {_listed(alike)}: no known header says {doubt}. {add_a_header}"
    if reading.column_fault:
        return f"{reading.column_fault} {add_a_header}"
    if reading.unknown_words:
        word = reading.unknown_words[0]
        return (
            f'It is unclear whether "{word.text}" in {_listed([word.column])} means a pupil of this class. '
            f"Remove that column and anyone who is not, {OR_PREVIEW}"
        )
    line = reading.lines_that_are(Outcome.DOUBTFUL, Outcome.FAULTY)[0]
    if line.outcome is Outcome.FAULTY:
        return str(line.row.error(line.reason))
    return str(
        line.row.error(
            f'is "{line.person.name}" a pupil? {line.reason} Remove it, {OR_PREVIEW}'
        )
    )


def _listed(columns: Sequence[Column]) -> str:
    """Name some columns, as in: columns A ("Nom") and B ("Lina")."""
    *others, last = (
        f'{column.letter} ("{column.heading or column.cells[0]}")' for column in columns
    )
    return f"columns {', '.join(others)} and {last}" if others else f"column {last}"
