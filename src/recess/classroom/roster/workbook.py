"""Turns the visible sheets of an xlsx file into tables."""

import io
import re
import warnings
from contextlib import closing
from zipfile import ZipFile

from openpyxl import load_workbook

from recess.classroom.roster.table import MEGABYTE, MOST_ROWS, Row, Table, TooManyPupilsError
from recess.core.errors import BadInputError

MAX_UNPACKED_BYTES = 50 * MEGABYTE
MOST_COLUMNS = 64
MOST_SHEETS = 50

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets_of(data: bytes) -> dict[str, Table]:
    if data.startswith(_OLD_OFFICE):
        raise BadInputError("This is an old .xls file, or it has a password. Save it as plain xlsx or CSV.")
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # They concern styles and extensions, never values.
            return _read(data)
    except BadInputError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise BadInputError("The workbook is damaged. Save it again, as xlsx or CSV.") from error


def _check_archive(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        # The stated sizes can be trusted, because zipfile gives out no more than is stated.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise BadInputError(
                f"The workbook is too large: the limit is {MAX_UNPACKED_BYTES // MEGABYTE} MB unpacked."
            )
        if "xl/workbook.xml" not in archive.namelist():
            raise BadInputError(
                "This is a zip archive or another kind of document. Use an xlsx or CSV file "
                "(from a OneRoster archive, users.csv)."
            )


def _read(data: bytes) -> dict[str, Table]:
    tables = {}
    rows_left = MOST_ROWS
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > MOST_SHEETS:
            raise BadInputError(f"The workbook has over {MOST_SHEETS} sheets. Save the class list by itself.")
        for sheet in visible:
            rows = []
            # Explicit bounds, because a sheet's own are often wrong, or span a million styled, empty rows.
            for number, cells in enumerate(sheet.iter_rows(1, 2 * MOST_ROWS, 1, MOST_COLUMNS), start=1):
                texts = [
                    "" if cell.value is None else _shown(cell.value, cell.number_format) for cell in cells
                ]
                if "".join(texts).strip():
                    rows.append(Row(number, texts))
                    rows_left -= 1
                    if rows_left < 0 or number > MOST_ROWS:
                        raise TooManyPupilsError
            tables[sheet.title] = Table(rows)
    return tables


def _shown(value: object, number_format: str | None) -> str:
    """A format such as 00000 is how a spreadsheet keeps the leading zeros of a number."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and number_format and re.fullmatch("0+", number_format):
        return str(value).zfill(len(number_format))
    return str(value)
