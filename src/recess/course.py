"""What a game that teaches gives the arcade, besides itself."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from recess.core.errors import BadInputError
from recess.i18n import _
from recess.learning.lessons import Lesson
from recess.learning.question import Explanation, Item, Question

MAX_LESSON_BYTES = 1_000_000
_NOT_TEXT = ("{\\rtf", "%PDF", "PK\x03\x04")


class FactGrid(NamedTuple):
    """A square of facts, such as the times table, to show as a heat map."""

    title: str
    sign: str
    numbers: range
    questions: Callable[[int, int], Sequence[Question]]
    """The ways in which a square may be asked, the plainest first."""
    lesson_name: Callable[[Sequence[int], int], str]
    """For practising some of its rows, at least as far as a column."""


class Switches(NamedTuple):
    """A row of the screen on which exact facts are chosen. Its chosen ids are parts of a lesson's name."""

    title: str
    labels: Mapping[str, str]
    chosen: tuple[str, ...] = ()
    only_one: bool = False
    hint: str = ""
    """What to say while none is chosen, if one must be."""


@dataclass(frozen=True)
class Course:
    """Its game's art has the backdrop `map`."""

    lessons: Sequence[Lesson]
    default: Lesson
    find: Callable[[str], Lesson]
    read: Callable[[str, str], Lesson]
    """From a file's name and text. Like `find`, it raises BadInputError."""
    skills: Mapping[str, str]
    describe: Callable[[str, str], Item | None]
    """From a saved attempt's skill and fact."""
    explain: Callable[[Any], Explanation]
    island: Callable[[int, int], str]
    """The sprite on which a grade's nth lesson stands."""
    guide: str
    """The sprite that stands by the lesson to try next."""
    untimed_mode: str
    grid: FactGrid
    picker: tuple[Switches, ...]


def lesson_text(data: bytes) -> str:
    """A lesson's file, however an editor has saved it, with plain spaces and line ends."""
    if len(data) > MAX_LESSON_BYTES:
        raise BadInputError(_("it is over the limit of 1 MB for a lesson"))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text or text.startswith(_NOT_TEXT):
        raise BadInputError(_("line 1: it is not plain text. Save the lesson as a text file"))
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").encode(errors="replace").decode()
