"""What text and workbooks are both read into, and how large it may be."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.server.people import MOST_PUPILS

MEGABYTE = 1_000_000
MAX_BYTES = 5 * MEGABYTE
MOST_ROWS = 4 * MOST_PUPILS  # A school's export also lists staff and parents.
MOST_COLUMNS = 500
MOST_SHEETS = 50
LONGEST_FIELD = 200
LONGEST_CELL = 500

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


class Row(NamedTuple):
    """A line of a file, with the number that a spreadsheet would show beside it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return (
            ""
            if column is None or column >= len(self.cells)
            else tidy(self.cells[column])
        )

    def filled(self) -> list[str]:
        """Return the cells that are not blank."""
        return [cell for cell in self.cells if cell.strip()]

    def error(self, cause: str) -> BadInputError:
        return BadInputError(f"Line {self.number}: {cause}")


class Table(NamedTuple):
    """The rows of a text file or a sheet, without the empty ones.

    Only a text file has a separator and an encoding, and only a sheet has a title.
    """

    rows: list[Row]
    separator: str | None = None
    title: str = ""
    encoding: str | None = None


class TooManyPupilsError(BadInputError):
    def __init__(self) -> None:
        super().__init__(
            f"The list is too long: a class can have at most {MOST_PUPILS:,} pupils."
        )


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BadInputError(
            f"The file is too large: the limit is {MAX_BYTES // MEGABYTE} MB."
        )


def tidy(text: str) -> str:
    """With single spaces, straight apostrophes, composed accents and nothing invisible."""
    text = text.replace("’", "'")
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def folded(text: str) -> str:
    """Letters and digits alone, without case or accents, for comparing."""
    plain = unicodedata.normalize(
        "NFKD", text[:LONGEST_FIELD].replace("º", "o")
    ).casefold()
    return re.sub(r"[\W_]", "", plain)


def words_of(text: str) -> list[str]:
    """Split a text into words without case or accents."""
    words = (folded(word) for word in re.split(r"[\s,;/_.:()-]+", text[:LONGEST_FIELD]))
    return [word for word in words if word]


def are_most(answers: Sequence[object]) -> bool:
    """Say whether more than half of the answers are true."""
    return 2 * len([answer for answer in answers if answer]) > len(answers)
