"""Makes xlsx files, both ordinary ones and ones whose XML is edited."""

import io
import zipfile

from openpyxl import Workbook

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    """Make a workbook from each sheet's title and rows."""
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    """Return a workbook's xlsx file."""
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def parts_of(book):
    """Return the XML of each part of a workbook, by its path."""
    with zipfile.ZipFile(io.BytesIO(saved(book))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    """Return a zip file of some parts."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def inserted(parts, name, before, xml):
    """Return the parts with some XML put into one of them."""
    assert before in parts[name]
    return parts | {name: parts[name].replace(before, xml + before, 1)}
