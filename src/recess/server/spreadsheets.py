"""Writes a table for a spreadsheet, so that text is never taken for a formula."""

import csv
import io
import math
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Value = str | int | float | None

NARROWEST = 8
WIDEST = 50
LONGEST_SHEET_NAME = 31

# What XML cannot hold, and the other control characters except tab and line feed.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FORMULA_START = r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]"


def as_csv(rows: Sequence[Sequence[Value]]) -> bytes:
    """The byte order mark is what makes Excel read UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [
            inert(value) if isinstance(value, str) else value
            for value in map(_writable, row)
        ]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def inert(text: str) -> str:
    """CSV has no types, so an apostrophe goes before whatever could start a formula."""
    # Where Excel separates columns by semicolons, what follows one starts a cell.
    text = re.sub(rf'(?<=[;\t])(?="?{_FORMULA_START})', "'", text)
    return f"'{text}" if re.match(rf"[\t\n]|{_FORMULA_START}", text) else text


def as_xlsx(rows: Sequence[Sequence[Value]], title: str) -> bytes:
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _sheet_name(title)
    widths: dict[int, int] = {}
    for number, row in enumerate(rows, start=1):
        for column, value in enumerate(map(_writable, row), start=1):
            if value is None:
                continue
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type = (
                    "s"  # openpyxl takes "=1+1" for a formula and "#N/A" for an error.
                )
                cell.number_format = "@"  # So that it is still text after an edit.
            if number == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
            widths[column] = max(widths.get(column, NARROWEST), len(str(value)) + 3)
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width, WIDEST)
    sheet.freeze_panes = "A2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _writable(value: Value) -> Value:
    if isinstance(value, str):
        return _UNWRITABLE.sub("", re.sub(r"\r\n?", "\n", value))
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _sheet_name(title: str) -> str:
    name = " ".join(re.sub(r"[\\/?*:\[\]]", " ", _UNWRITABLE.sub("", title)).split())
    # Excel counts UTF-16 units, and keeps the name "History" for itself.
    name = (
        name.encode("utf-16-le")[: 2 * LONGEST_SHEET_NAME]
        .decode("utf-16-le", errors="ignore")
        .strip("' ")
    )
    return f"{name} 1" if name.casefold() == "history" else name or "Sheet"
