"""Turns a text file into a table, whatever its encoding and separator."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from charset_normalizer import from_bytes

from recess.engine.errors import BadInputError
from recess.server.roster.headers import HEADER_WITHIN, find_header
from recess.server.roster.table import MOST_ROWS, Row, Table, TooManyPupilsError

SEPARATORS = "\t;|,"
SAMPLE = 20_000
LATIN_ENCODINGS = ("mac_roman", "cp850", "cp1250", "cp1257")
OTHER_ENCODINGS = (
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp932",
    "cp949",
    "gb18030",
    "big5",
)
MARKS_BESIDE_LETTERS = "\u2018’“”\u2013—…«»°·\xb4\xa0"


def decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode(_code_page(data), errors="replace")
    text = re.sub(
        r"(?<=\w)\0+(?=[,;\t\r\n\"]|$)", "", text
    )  # Padding from a fixed-width export.
    if data.startswith((b"%PDF", b"{\\rtf")) or re.search(
        "[\x00-\x08\ud800-\udfff]", text
    ):
        raise BadInputError(
            "This is not a text, CSV or xlsx file. Save it as one of those, or paste the names."
        )
    if re.match(
        r'\s*(<(!doctype|html|table|\?xml)|\[?\s*\{\s*")', text[:100], re.IGNORECASE
    ):
        raise BadInputError(
            "This is a web page, XML or JSON. Save it as CSV or xlsx, or paste the names."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _code_page(data: bytes) -> str:
    """Windows-1252 if that gives likely words: a detector errs too often on a short list of names."""
    sample = b"\n".join(
        line for line in data[: 10 * SAMPLE].splitlines() if not line.isascii()
    )[:SAMPLE]
    western = sample.decode("cp1252", errors="replace")
    other_script = re.search(r"[^\x00-\x7f\xa0]{4}", western)
    if b"\0" in data or not (other_script or _garbled(western)):
        return "cp1252"
    latin = [
        name
        for name in LATIN_ENCODINGS
        if not _garbled(sample.decode(name, errors="replace"))
    ]
    likely = list(OTHER_ENCODINGS) if other_script else latin
    if likely and (best := from_bytes(sample, cp_isolation=likely).best()):
        return best.encoding
    raise BadInputError(
        'The encoding of the file is unclear. Save it as "CSV UTF-8" or as xlsx.'
    )


def _garbled(text: str) -> bool:
    """Whether a word has a symbol in it, or an accented capital after a small letter."""

    def symbol(character: str) -> bool:
        return not (
            character.isascii()
            or character.isalpha()
            or character in MARKS_BESIDE_LETTERS
        )

    return any(
        (symbol(left) and right.isalpha())
        or (left.isalpha() and symbol(right))
        or (left.islower() and right.isupper() and not right.isascii())
        for left, right in pairwise(text)
    )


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
