"""Lines up a list that a person typed, whose commas and tabs need not mean columns."""

from collections.abc import Sequence

from recess.server.roster import values
from recess.server.roster.headers import find_header
from recess.server.roster.names import SUFFIXES
from recess.server.roster.table import Row, Table, folded, tidy


def lined_up(table: Table) -> Table:
    """Return the table with each name in one cell. One with headed columns is left as it is."""
    header = find_header(table.rows)
    if header and len(header.row.cells) > 1:
        return table
    rows = table.rows
    if header is None and len(rows) == 1 and _is_run_of_names(rows[0], table.separator):
        rows = [
            Row(number, [cell]) for number, cell in enumerate(rows[0].filled(), start=1)
        ]
    elif table.separator == ",":
        rows = [Row(row.number, _rejoined(row.cells)) for row in rows]
    if all(len(row.filled()) == 1 for row in rows):  # Some lines may be indented.
        rows = [Row(row.number, row.filled()) for row in rows]
    return table._replace(rows=rows)


def _is_run_of_names(row: Row, separator: str | None) -> bool:
    """Such as "Ana, Ben, Chidi", or addresses. Two could be one pupil's family and given names."""
    cells = [tidy(cell) for cell in row.filled()]
    if len(cells) > 1 and all("@" in cell for cell in cells):
        return True
    is_typed = separator == "," or all(
        cell.startswith(" ") for cell in row.filled()[1:]
    )
    if not is_typed or any(
        not _is_only_a_name(cell) or folded(cell) in SUFFIXES for cell in cells
    ):
        return False
    if len(cells) == 2 and all(" " in cell for cell in cells):
        raise row.error(
            "this could be one name or two. Put one name on each line, as Given Family."
        )
    return len(cells) > 2


def _rejoined(cells: Sequence[str]) -> list[str]:
    """A person types a space after the comma of "Lee, Sam". A program that separates columns does not."""
    rejoined: list[str] = []
    for cell in cells:
        follows_a_name = bool(rejoined) and _is_only_a_name(rejoined[-1])
        if follows_a_name and cell.startswith(" ") and _is_part_of_a_name(cell.strip()):
            rejoined[-1] += f",{cell}"
        else:
            rejoined.append(cell)
    return rejoined


def _is_only_a_name(text: str) -> bool:
    return "@" not in text and not values.is_id(text.strip())


def _is_part_of_a_name(text: str) -> bool:
    is_other = (
        values.is_email(text)
        or values.is_id(text)
        or values.is_role(text)
        or values.is_status(text)
    )
    return bool(text) and not is_other
