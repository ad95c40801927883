"""Turns the visible sheets of an xlsx file into tables."""

import io
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel

from recess.engine.errors import BadInputError
from recess.server.roster.archive import (
    Allowance,
    Archive,
    DamagedWorkbookError,
    Element,
    WorkbookTooLargeError,
)
from recess.server.roster.table import (
    LONGEST_CELL,
    MAX_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    Row,
    Table,
    TooManyPupilsError,
)

LAST_ROW_READ = (
    2 * MOST_ROWS
)  # Excel can save a million empty, styled rows below a list.
MOST_CELLS = 2_000_000  # The blank cells to the left of a filled one count too.
MOST_STYLES = 65_536  # Excel's own limit.
LONGEST_FORMAT = 64
LONGEST_TITLE = 64

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WORKBOOK = "xl/workbook.xml"
_RELATIONSHIPS = "xl/_rels/workbook.xml.rels"
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


class NumberFormat(NamedTuple):
    """How a sheet shows a number. A format such as 00000 keeps the leading zeros of an id."""

    digits: int = 0
    is_date: bool = False

    def show(self, stored: str) -> str:
        number = float(stored)
        if self.is_date:
            with suppress(OverflowError, ValueError):
                return str(from_excel(number)).removesuffix(" 00:00:00")
        if stored.isdecimal():
            return stored.zfill(self.digits)
        return (
            str(int(number)).zfill(self.digits) if number.is_integer() else str(number)
        )


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets_of(data: bytes) -> list[Table]:
    if data.startswith(_OLD_OFFICE):
        raise BadInputError(
            "This is an old .xls file, or it has a password. Save it as plain xlsx or CSV."
        )
    try:
        with ZipFile(io.BytesIO(data)) as zip_file:
            if _WORKBOOK not in zip_file.namelist():
                raise BadInputError(
                    "This is a zip archive or another kind of document. Use an xlsx or CSV file "
                    "(from a OneRoster archive, users.csv)."
                )
            return _Workbook(Archive(zip_file)).tables()
    except BadInputError:
        raise
    except (
        Exception
    ) as error:  # Damage can show in the zip, in the XML, or in any index or number.
        raise DamagedWorkbookError from error


class _Workbook:
    """A workbook's sheets, with the strings and number formats that their cells refer to."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._cells = Allowance(MOST_CELLS, "cells, counting blank ones")
        self._characters = Allowance(MAX_BYTES, "characters")
        self._rows_left = MOST_ROWS
        self._sheet_paths: dict[str, str] = {}
        self._strings: list[str] = []
        self._formats: dict[str, NumberFormat] = {}
        for element in archive.elements(_RELATIONSHIPS):
            if element.name == "Relationship":
                self._add_part(element.attributes)

    def tables(self) -> list[Table]:
        return [
            Table(list(self._rows(path)), title=title)
            for title, path in self._visible_sheets()
        ]

    def _add_part(self, relationship: dict[str, str]) -> None:
        path = posixpath.normpath(posixpath.join("/xl", relationship["Target"])).lstrip(
            "/"
        )
        kind = relationship["Type"].rpartition("/")[2]
        if kind == "worksheet":
            self._sheet_paths[relationship["Id"]] = path
        elif kind == "sharedStrings":
            self._strings = list(_shared_strings(self._archive.elements(path)))
        elif kind == "styles":
            self._formats = _formats_by_style(self._archive.elements(path))

    def _visible_sheets(self) -> list[tuple[str, str]]:
        """Return the title and the path of each, leaving out sheets that are only a chart."""
        sheets = []
        for element in self._archive.elements(_WORKBOOK):
            if (
                element.name != "sheet"
                or element.attributes.get("state", "visible") != "visible"
            ):
                continue
            link = next(
                value
                for name, value in element.attributes.items()
                if name.endswith(":id")
            )
            if link in self._sheet_paths:
                sheets.append(
                    (
                        element.attributes["name"][:LONGEST_TITLE],
                        self._sheet_paths[link],
                    )
                )
            if len(sheets) > MOST_SHEETS:
                raise WorkbookTooLargeError(f"{MOST_SHEETS} sheets")
        return sheets

    def _rows(self, path: str) -> Iterator[Row]:
        number = 0
        column = 0
        stored = ""
        texts: dict[int, str] = {}
        for element in self._archive.elements(path):
            if element.name == "v" or _is_text(element):
                stored = (stored + element.text)[:LONGEST_CELL]
            elif element.name == "c":
                letters = element.attributes.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if stored.strip() and column <= MOST_COLUMNS:
                    texts[column] = self._shown(element, stored)
                stored = ""
            elif element.name == "row":
                number = int(element.attributes.get("r", number + 1))
                if number > LAST_ROW_READ:
                    return
                if any(text.strip() for text in texts.values()):
                    yield self._row(number, texts)
                column = 0
                texts = {}

    def _row(self, number: int, texts: dict[int, str]) -> Row:
        self._rows_left -= 1
        if self._rows_left < 0 or number > MOST_ROWS:
            raise TooManyPupilsError
        width = max(texts)
        self._cells.spend(width)
        self._characters.spend(sum(map(len, texts.values())))
        return Row(number, [texts.get(column, "") for column in range(1, width + 1)])

    def _shown(self, cell: Element, stored: str) -> str:
        match cell.attributes.get("t", "n"):
            case "s":
                return self._strings[int(stored)]
            case "b":
                return "FALSE" if stored == "0" else "TRUE"
            case "n":
                return self._formats.get(
                    cell.attributes.get("s", "0"), NumberFormat()
                ).show(stored)
            case _:
                return _ESCAPED_CONTROL.sub(" ", stored)


def _is_text(element: Element) -> bool:
    """Say whether this is a piece of a cell's text, rather than a guide to pronouncing it."""
    return element.name == "t" and element.parent != "rPh"


def _shared_strings(elements: Iterator[Element]) -> Iterator[str]:
    text = ""
    for element in elements:
        if _is_text(element):
            text = (text + element.text)[:LONGEST_CELL]
        elif element.name == "si":
            yield _ESCAPED_CONTROL.sub(" ", text)
            text = ""


def _formats_by_style(elements: Iterator[Element]) -> dict[str, NumberFormat]:
    """Return the number format of each cell style, by the index that cells give as `s`."""
    codes = {str(format_id): code for format_id, code in BUILTIN_FORMATS.items()}
    formats: dict[str, NumberFormat] = {}
    for element in elements:
        if element.name == "numFmt" and element.parent == "numFmts":
            codes[element.attributes["numFmtId"]] = element.attributes["formatCode"][
                :LONGEST_FORMAT
            ]
        elif element.name == "xf" and element.parent == "cellXfs":
            code = codes.get(element.attributes.get("numFmtId", "0"), "")
            digits = len(code) if re.fullmatch("0+", code) else 0
            formats[str(len(formats))] = NumberFormat(digits, is_date_format(code))
        if max(len(codes), len(formats)) > MOST_STYLES:
            raise WorkbookTooLargeError(f"{MOST_STYLES:,} cell styles")
    return formats
