"""Finds the header row."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.server.roster import values
from recess.server.roster.fields import NAME_FIELDS, Field, field_of
from recess.server.roster.table import MOST_COLUMNS, Row, are_most

HEADER_WITHIN = 30
LONE_HEADING_WITHIN = 5


class Header(NamedTuple):
    """A row of headings, and the fields that it names."""

    row: Row
    fields: frozenset[Field]

    @property
    def fullness(self) -> tuple[int, int]:
        return len(self.fields), len(self.row.filled())


def find_header(rows: Sequence[Row]) -> Header | None:
    """Return the fullest row of headings, since a title above it may have a heading's word in it too."""
    top = rows[:HEADER_WITHIN]
    headers = []
    for place, row in enumerate(top):
        columns = _first_columns(row)
        fields = frozenset(columns)
        if not fields or any(map(values.is_email, row.cells[:MOST_COLUMNS])):
            continue
        above = top[:place]
        below = rows[place + 1 : place + HEADER_WITHIN]
        headings = [
            column
            for column in columns.values()
            if not _is_data(row, column, [*above, *below])
        ]
        if len(headings) > 1 or any(
            _heads_its_column(row, column, above, below) for column in headings
        ):
            headers.append(Header(row, fields))
    return max(headers, key=lambda header: header.fullness, default=None)


def _first_columns(row: Row) -> dict[Field, int]:
    """Return the first column of each field that a row's cells could be headings for."""
    columns: dict[Field, int] = {}
    for column, cell in enumerate(row.cells[:MOST_COLUMNS]):
        if field := field_of(cell):
            columns.setdefault(field, column)
    return columns


def _is_data(row: Row, column: int, neighbours: Sequence[Row]) -> bool:
    """Say whether a cell such as "Student" or "Active" is one of a column of roles or statuses."""
    cell = row.cell(column)
    others = [other.cell(column) for other in neighbours if other.cell(column)]
    for is_of_kind in (values.is_role, values.is_status):
        if is_of_kind(cell) and are_most([is_of_kind(other) for other in others]):
            return True
    return False


def _heads_its_column(
    row: Row, column: int, above: Sequence[Row], below: Sequence[Row]
) -> bool:
    """Judge a row's only known heading, which may be a pupil called Nia, or Child."""
    if len(above) >= LONE_HEADING_WITHIN:
        return False
    heading = row.cell(column)
    field = field_of(heading)
    if field not in NAME_FIELDS:
        cells = [other.cell(column) for other in below if other.cell(column)]
        fits = are_most([values.looks_like(field, cell) for cell in cells])
        return fits and len(row.filled()) > 1
    if not values.is_role(heading):
        return True
    has_an_id = any(values.is_id(cell.strip()) for cell in row.cells[:MOST_COLUMNS])
    is_under_titles = all(values.is_note(" ".join(other.filled())) for other in above)
    return is_under_titles and not has_an_id
