"""Turns a text file into a table, whatever its encoding and separator."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from recess.engine.errors import BadInputError
from recess.engine.serialization.text_files import DecodedText, decode_file
from recess.server.roster.headers import HEADER_WITHIN, find_header
from recess.server.roster.table import MOST_ROWS, Row, Table, TooManyPupilsError

SEPARATORS = "\t;|,"
SAMPLE = 20_000

ENCODING_LABELS = {
    "utf_8": "Unicode (UTF-8)",
    "cp1252": "Western (Windows)",
    "mac_roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese (simplified)",
    "cp950": "Chinese (traditional)",
    "utf_16": "Unicode (UTF-16)",
    "utf_16_le": "Unicode (UTF-16 LE)",
    "utf_16_be": "Unicode (UTF-16 BE)",
    "utf_32": "Unicode (UTF-32)",
}
"""The encodings that a teacher can choose from, by Python's names for them."""

NOT_TEXT = (
    "This is not a text, CSV or xlsx file. Save it as one of those, or paste the names."
)
NOT_A_LIST = (
    "This is a web page, XML or JSON. Save it as CSV or xlsx, or paste the names."
)

_DOCUMENT_SIGNATURES = (b"%PDF", b"{\\rtf")
_FIXED_WIDTH_PADDING = re.compile(r"(?<=\w)\0+(?=[,;\t\r\n\"]|$)")
_BINARY_CHARACTER = re.compile("[\x00-\x08]")
_MARKUP_START = re.compile(
    r'\s*(<(!doctype|html|table|\?xml)|\[?\s*\{\s*")', re.IGNORECASE
)
_MARKUP_SAMPLE_LENGTH = 100
_DOS_END_OF_FILE = "\x1a"


def read_text(
    data: bytes, languages: Sequence[str] = (), encoding: str | None = None
) -> DecodedText:
    """Return a file's text with plain line ends, or refuse a file of another kind.

    `languages` are the teacher's, and `encoding` is one that they have chosen.
    """
    if encoding is None:
        decoded = decode_file(data, languages)
    else:
        decoded = _decode_as(data, encoding)
    if decoded is None or data.startswith(_DOCUMENT_SIGNATURES):
        raise BadInputError(NOT_TEXT)
    text = _FIXED_WIDTH_PADDING.sub("", decoded.text)
    if _BINARY_CHARACTER.search(text):
        raise BadInputError(NOT_TEXT)
    if _MARKUP_START.match(text[:_MARKUP_SAMPLE_LENGTH]):
        raise BadInputError(NOT_A_LIST)
    text = re.sub(r"\r\n?", "\n", text).removesuffix(_DOS_END_OF_FILE)
    return DecodedText(text, decoded.encoding)


def decode(data: bytes, languages: Sequence[str] = ()) -> str:
    """Return a file's text, in whichever encoding fits it."""
    return read_text(data, languages).text


def _decode_as(data: bytes, encoding: str) -> DecodedText:
    """Decode a file as the teacher asks. A byte that does not fit shows as damaged."""
    if encoding not in ENCODING_LABELS:
        raise BadInputError(
            f"The encoding must be one of {', '.join(ENCODING_LABELS)}."
        )
    text = data.removeprefix(codecs.BOM_UTF8).decode(encoding, errors="replace")
    return DecodedText(text, encoding)


def split(text: str) -> Table:
    text = text.rstrip(
        " \n" + SEPARATORS
    )  # Excel can save a million empty rows below a list.
    if text.count("\n") > 2 * MOST_ROWS:
        raise TooManyPupilsError
    if hint := re.match(
        r'"?sep=([,;|:\t])[^\n]*', text, re.IGNORECASE
    ):  # Excel's way to name the separator.
        text = text[hint.end() :]
        separator = hint[1]
    else:
        separator = _separator(text)
    rows = list(islice(_rows(text, separator), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise TooManyPupilsError
    if wide := next((row for row in rows if len(row.cells) > MOST_ROWS), None):
        raise wide.error("there are far too many columns.")
    return Table(rows, separator)


def _separator(text: str) -> str:
    """The one that reveals the fullest header, or else the first that is used."""
    sample = text[: 10 * SAMPLE]

    def merit(separator: str) -> tuple[int, int, bool]:
        rows: list[Row] = []
        with suppress(BadInputError):
            rows.extend(islice(_rows(sample, separator), HEADER_WITHIN))
        header = find_header(rows)
        return *(header.fullness if header else (0, 0)), any(
            len(row.cells) > 1 for row in rows
        )

    return (
        max(SEPARATORS, key=merit)
        if any(mark in sample for mark in SEPARATORS)
        else ","
    )


def _rows(text: str, separator: str) -> Iterator[Row]:
    # A quote that is typed after a space still opens a field. The reader's own option drops every such space.
    mark = re.escape(separator)
    text = re.sub(rf'{mark} +"(?![\n"{mark}]|$)', lambda _: f'{separator}"', text)
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator)
    number = 1
    try:
        for cells in reader:
            if cells == ["\0"]:
                return
            row = Row(number, cells)
            # The reader lets an open quote swallow the rest of the file, and so the end mark too.
            if cells and cells[-1].endswith("\0"):
                raise row.error("a quotation mark is opened and never closed.")
            if "".join(cells).strip():
                yield row
            number = reader.line_num + 1
    except csv.Error as error:
        raise Row(number, []).error(
            "a field is far too long, or a quotation mark is never closed."
        ) from error
