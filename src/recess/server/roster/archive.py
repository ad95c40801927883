"""Streams the XML inside an xlsx file, within fixed limits of work and memory.

A few kilobytes of zip can hold millions of elements. openpyxl makes objects of them all, even in
its read-only mode and in parts that a class list never needs, so it cannot be given an upload.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from recess.engine.errors import BadInputError
from recess.server.roster.table import LONGEST_CELL, MEGABYTE

MAX_UNPACKED_BYTES = 50 * MEGABYTE
MOST_ELEMENTS = 1_000_000
MOST_ATTRIBUTES = 1_500_000
LARGEST_TAG_BYTES = MEGABYTE
DEEPEST_NESTING = 50
CHUNK_BYTES = 16_384


class WorkbookTooLargeError(BadInputError):
    def __init__(self, limit: str) -> None:
        super().__init__(
            f"The workbook is too large: the limit is {limit}. "
            "Copy the class list to a new workbook, or save it as CSV."
        )


class DamagedWorkbookError(BadInputError):
    def __init__(self) -> None:
        super().__init__("The workbook is damaged. Save it again, as xlsx or CSV.")


class Allowance:
    """A count of something that one workbook may use up, such as its cells."""

    def __init__(self, most: int, unit: str) -> None:
        self._left = most
        self._limit = f"{most:,} {unit}"

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise WorkbookTooLargeError(self._limit)


@dataclass(slots=True)
class Element:
    """An XML element without its children. Names have no namespace prefix."""

    name: str
    parent: str
    attributes: dict[str, str]
    text: str = ""


class Archive:
    """The parts of a workbook. They share its limits, and a part that is read twice counts twice."""

    def __init__(self, zip_file: ZipFile) -> None:
        self._zip_file = zip_file
        self._bytes = Allowance(MAX_UNPACKED_BYTES, "bytes unpacked")
        self._elements = Allowance(MOST_ELEMENTS, "XML elements (about 250,000 cells)")
        self._attributes = Allowance(
            MOST_ATTRIBUTES, "XML attributes (about 250,000 cells)"
        )
        members = zip_file.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise WorkbookTooLargeError(f"{MAX_UNPACKED_BYTES // MEGABYTE} MB unpacked")
        # The format allows no other methods, and zipfile cannot unpack them a piece at a time.
        if any(
            member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members
        ):
            raise DamagedWorkbookError

    def elements(self, path: str) -> Iterator[Element]:
        """Yield each element of a part as it closes, so that children come before their parent."""
        parser = _Parser()
        bytes_in_tag = 0
        with self._zip_file.open(path) as part:
            while chunk := part.read(CHUNK_BYTES):
                self._bytes.spend(len(chunk))
                self._attributes.spend(chunk.count(b"="))
                closed = parser.feed(chunk)
                self._elements.spend(len(closed))
                bytes_in_tag = 0 if closed else bytes_in_tag + len(chunk)
                if bytes_in_tag > LARGEST_TAG_BYTES:
                    raise WorkbookTooLargeError(
                        f"{LARGEST_TAG_BYTES // MEGABYTE} MB in one XML element"
                    )
                yield from closed
        yield from parser.feed(b"")


class _Parser:
    """An XML parser that remembers only the elements that are still open."""

    def __init__(self) -> None:
        self._open = [Element("", "", {})]
        self._closed: list[Element] = []
        self._expat = expat.ParserCreate(intern=None)
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.CharacterDataHandler = self._add_text
        self._expat.EndElementHandler = self._end
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype

    def feed(self, chunk: bytes) -> list[Element]:
        """Return the elements that close in this chunk. An empty chunk ends the document."""
        self._closed = []
        self._expat.Parse(chunk, not chunk)
        return self._closed

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > DEEPEST_NESTING:
            raise DamagedWorkbookError
        self._open.append(
            Element(name.rpartition(":")[2], self._open[-1].name, attributes)
        )

    def _add_text(self, text: str) -> None:
        element = self._open[-1]
        element.text = (element.text + text)[:LONGEST_CELL]

    def _end(self, _name: str) -> None:
        self._closed.append(self._open.pop())

    def _refuse_doctype(self, *_declaration: object) -> None:
        """No spreadsheet writes one, and its entities could multiply the document."""
        raise DamagedWorkbookError
