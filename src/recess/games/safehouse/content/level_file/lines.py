"""Splits a level's file into sections of numbered lines, so that errors name a line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from recess.engine.errors import BadInputError, check_range

HEADINGS = ("[level]", "[map]", "[encounters]")
MAX_QUOTED_CHARACTERS = 20
"""How much of a wrong word an error repeats."""


class Line(NamedTuple):
    """A line of the file, without its comment or the spaces at its ends."""

    number: int
    text: str


class Section(NamedTuple):
    """A heading, and those lines under it that are not blank."""

    heading: Line
    lines: list[Line]


class LineError(BadInputError):
    """A mistake in the file, whose message begins with the number of its line."""


def error_at(line: Line, message: str) -> LineError:
    return LineError(f"line {line.number}: {message}")


@contextmanager
def errors_at(line: Line) -> Iterator[None]:
    """Add a line's number to any `BadInputError` that is raised in the block."""
    try:
        yield
    except BadInputError as error:
        raise error_at(line, str(error)) from None


def quoted(text: str, max_characters: int = MAX_QUOTED_CHARACTERS) -> str:
    """Quote the start of some text, for an error message."""
    return repr(text[:max_characters])


def read_number(name: str, text: str, low: int, high: int) -> int:
    """Read a whole number from `low` to `high`. An error calls it `name`."""
    if not re.fullmatch("[0-9]{1,6}", text):
        raise BadInputError(f"{name} should be a whole number, not {quoted(text)}")
    check_range(name, int(text), low, high)
    return int(text)


def read_sections(data: bytes) -> list[Section]:
    """Return one section for each of `HEADINGS`, in that order."""
    sections: list[Section] = []
    awaited = list(HEADINGS)
    line = Line(1, "")
    for line in _lines(_decode(data)):
        if awaited and line.text.casefold() == awaited[0]:
            del awaited[0]
            sections.append(Section(line, []))
        elif sections and not line.text.startswith("["):
            sections[-1].lines.append(line)
        else:
            raise error_at(
                line,
                f"a level has the sections {', '.join(HEADINGS)}, "
                "once each and in that order",
            )
    if awaited:
        raise error_at(line, f"the file ends before its {awaited[0]} section")
    return sections


def _decode(data: bytes) -> str:
    """Return a UTF-8 file's text, with plain spaces and line ends."""
    data = re.sub(rb"\r\n?", b"\n", data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise error_at(Line(number, ""), "the file should be saved as UTF-8") from None
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _lines(text: str) -> Iterator[Line]:
    """Yield each line that has anything before its comment, which `;` begins."""
    for number, whole_line in enumerate(text.split("\n"), 1):
        if content := whole_line.partition(";")[0].strip():
            yield Line(number, content)
