"""One reading of a class list: what Recess makes of it, given the teacher's choices so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from recess.server.people import MOST_PUPILS, Person
from recess.server.roster.columns import (
    Column,
    columns_for,
    has_both_parts,
    read_columns,
)
from recess.server.roster.enrolment import Enrolment, UnknownWord
from recess.server.roster.fields import NAME_FIELDS, SINGLE_FIELDS, Field
from recess.server.roster.headers import find_header
from recess.server.roster.pupils import Line, Outcome, read_lines
from recess.server.roster.table import Row, Table, TooManyPupilsError, folded

NO_HEADER = 0
MOST_SHEETS_COMPARED = 5


@dataclass(frozen=True)
class Choices:
    """What the teacher has said about a list. Recess works out whatever is not here."""

    sheet: int | None = None
    header: int | None = None
    """A line number, or NO_HEADER."""
    columns: Mapping[int, Field] = field(default_factory=dict)
    words: Mapping[str, bool] = field(default_factory=dict)
    """Whether to keep the people with an unknown role or status."""
    lines: Mapping[int, bool] = field(default_factory=dict)
    """Whether to keep a line."""


@dataclass(frozen=True)
class Reading:
    """A sheet's header, columns and people. It has no lines until its columns are settled."""

    sheet: int
    header: Row | None
    above_header: list[Row]
    columns: list[Column]
    column_fault: str = ""
    unknown_words: Sequence[UnknownWord] = ()
    lines: Sequence[Line] = ()
    rival_sheet: int | None = None
    """Another sheet that could be the class list, until the teacher chooses one."""

    def lines_that_are(self, *outcomes: Outcome) -> list[Line]:
        return [line for line in self.lines if line.outcome in outcomes]

    @property
    def pupils(self) -> list[Person]:
        return [line.person for line in self.lines_that_are(Outcome.PUPIL)]

    @property
    def has_questions(self) -> bool:
        return bool(
            self.rival_sheet is not None
            or self.column_fault
            or any(column.question for column in self.columns)
            or any(word.keeps is None for word in self.unknown_words)
            or self.lines_that_are(Outcome.DOUBTFUL, Outcome.FAULTY)
        )


def read_tables(tables: Sequence[Table], choices: Choices) -> Reading:
    """Read the chosen sheet, or else the one that has the class list."""
    if choices.sheet is not None:
        return _read_table(choices.sheet, tables[choices.sheet], choices)
    # Beside a sheet that has a header, one without is a cover or notes.
    headed = [sheet for sheet, table in enumerate(tables) if find_header(table.rows)]
    candidates = headed or list(range(len(tables)))
    if len(candidates) == 1:
        return _read_table(candidates[0], tables[candidates[0]], choices)
    if len(candidates) > MOST_SHEETS_COMPARED:
        return replace(
            _read_table(candidates[0], tables[candidates[0]], Choices()),
            rival_sheet=candidates[1],
        )
    readings = (_read_table(sheet, tables[sheet], Choices()) for sheet in candidates)
    lists = (reading for reading in readings if reading.pupils or reading.has_questions)
    first = next(lists, None)
    if first is None:
        return _read_table(candidates[0], tables[candidates[0]], choices)
    for other in lists:
        if other.has_questions or other.pupils != first.pupils:
            return replace(first, rival_sheet=other.sheet)
    return _read_table(first.sheet, tables[first.sheet], choices)


def _read_table(sheet: int, table: Table, choices: Choices) -> Reading:
    header = _header_of(table, choices.header)
    header_number = header.number if header else NO_HEADER
    above = [row for row in table.rows if row.number < header_number]
    rows = [row for row in table.rows if row.number > header_number]
    if header:  # A report repeats its title and header on each page.
        repeats = {
            _signature(row)
            for row in (*above, header)
            if row is header or len(row.filled()) == 1
        }
        rows = [row for row in rows if _signature(row) not in repeats]
    columns = read_columns(header, rows, choices.columns)
    reading = Reading(sheet, header, above, columns)
    if not rows or reading.has_questions:
        return reading
    if fault := _fault_in(columns):
        return replace(reading, column_fault=fault)
    enrolment = Enrolment(columns, rows, choices.words)
    lines = read_lines(table, header, rows, columns, enrolment, choices.lines)
    reading = replace(reading, unknown_words=enrolment.unknown_words, lines=lines)
    if len(reading.pupils) > MOST_PUPILS:
        raise TooManyPupilsError
    return reading


def _header_of(table: Table, chosen: int | None) -> Row | None:
    if chosen is not None:
        return next((row for row in table.rows if row.number == chosen), None)
    found = find_header(table.rows)
    return found.row if found else None


def _signature(row: Row) -> str:
    return folded("".join(row.cells))


def _fault_in(columns: Sequence[Column]) -> str:
    """Return why these columns cannot make a name, or nothing if they can."""
    firsts: dict[Field, Column] = {}
    for column in columns_for(SINGLE_FIELDS, columns):
        first = firsts.setdefault(column.field, column)
        if first is not column:
            return f"Columns {first.letter} and {column.letter} cannot both be the {column.field.value.lower()}."
    if not columns_for(NAME_FIELDS, columns):
        return "No column is known to hold the pupils' names."
    parts = columns_for(NAME_FIELDS - {Field.NAME, Field.PREFERRED}, columns)
    if Field.NAME in firsts and parts and not has_both_parts(columns):
        whole = firsts[Field.NAME]
        return (
            f"Column {whole.letter} is the full name, but column {parts[0].letter} is part of one. "
            "Use either a full name, or a first and a last name."
        )
    return ""
