"""Reads a level's file. docs/safehouse-levels.md describes the format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import (
    ROWS,
    SEAL_BEHIND,
    SKYLINE_ROWS,
    Encounter,
    Level,
    Post,
)
from recess.games.safehouse.content.shadows import KINDS

MOST_BYTES = 50_000
NARROWEST = 32
WIDEST = 400
LONGEST_NAME = 24
MOST_IN_A_WAVE = 60
CLOSEST_ENCOUNTERS = 10
NUMBERS = {
    "pace": (50, 150),
    "par seconds": (0, 3600),
    "boxes": (0, 100),
    "coins": (0, 200),
    "bandages": (0, 20),
}
SETTINGS = ("name", "theme", *NUMBERS)
SECTIONS = ("[level]", "[map]", "[encounters]")
_POST = re.compile(r"\s*([a-z]+)\s+(\d{1,4})\s*,\s*(\d{1,4})\s*")


class Line(NamedTuple):
    number: int
    text: str


class _MistakeError(BadInputError):
    """It already names its line."""


def _mistake(line: Line, words: str) -> _MistakeError:
    return _MistakeError(f"line {line.number}: {words}")


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise _mistake(line, str(error)) from None


def read_level(file: str, data: bytes) -> Level:
    if len(data) > MOST_BYTES:
        raise BadInputError(
            f"{file} is over the limit of {MOST_BYTES // 1000} kB for a level."
        )
    try:
        settings, rows, table = _sections(_decode(data))
        level = _with_settings(settings, _map(rows))
        _check_marks(level, rows)
        return replace(level, encounters=_encounters(level, table))
    except _MistakeError as error:
        raise BadInputError(f"{file}, {error}.") from None


def _decode(data: bytes) -> str:
    """Return a UTF-8 file's text, with plain spaces and line ends."""
    data = re.sub(rb"\r\n?", b"\n", data)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        line = Line(number, "")
        raise _mistake(line, "the file should be saved as UTF-8") from None
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _sections(text: str) -> list[list[Line]]:
    """Each begins with its heading."""
    sections: list[list[Line]] = []
    line = Line(1, "")
    for number, whole in enumerate(text.split("\n"), 1):
        if not (words := whole.partition(";")[0].strip()):
            continue
        line = Line(number, words)
        if (words.casefold(),) == SECTIONS[len(sections) : len(sections) + 1]:
            sections.append([])
        elif not sections or words.startswith("["):
            raise _mistake(
                line,
                f"a level has the sections {', '.join(SECTIONS)}, once each and in that order",
            )
        sections[-1].append(line)
    if len(sections) < len(SECTIONS):
        raise _mistake(
            line, f"the file ends before its {SECTIONS[len(sections)]} section"
        )
    return sections


def _number(name: str, text: str, least: int, most: int) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise BadInputError(f"{name} should be a whole number, not {text[:20]!r}")
    check_range(name, int(text), least, most)
    return int(text)


def _with_settings(section: list[Line], rows: tuple[str, ...]) -> Level:
    words: dict[str, str] = {}
    for line in section[1:]:
        key, _colon, value = (part.strip() for part in line.text.partition(":"))
        key = " ".join(key.casefold().split())
        with _blaming(line):
            if key not in SETTINGS:
                raise BadInputError(
                    f"there is no setting {key[:20]!r}. They are: {', '.join(SETTINGS)}"
                )
            if key in words:
                raise BadInputError(f"{key} is set twice")
            if key in NUMBERS:
                _number(key, value, *NUMBERS[key])
            elif key == "name":
                check_range("the name's length", len(value), 1, LONGEST_NAME)
            elif (value := value.casefold()) not in marks.THEMES:
                raise BadInputError(
                    f"there is no theme {value[:20]!r}. They are: {', '.join(marks.THEMES)}"
                )
        words[key] = value
    if missing := [key for key in SETTINGS if key not in words]:
        raise _mistake(section[0], f"{missing[0]} is not set")
    pace, par, boxes, coins, bandages = (int(words[key]) for key in NUMBERS)
    return Level(
        words["name"], words["theme"], pace, par, boxes, coins, bandages, rows, ()
    )


def _map(section: list[Line]) -> tuple[str, ...]:
    heading, *lines = section
    if len(lines) != ROWS:
        raise _mistake(heading, f"the map has {len(lines)} rows, not {ROWS}")
    width = sorted(len(line.text) for line in lines)[ROWS // 2]
    for y, line in enumerate(lines):
        with _blaming(line):
            check_range("the map's width", width, NARROWEST, WIDEST)
            if len(line.text) != width:
                raise BadInputError(
                    f"this row is {len(line.text)} tiles wide, and others are {width}"
                )
            for x, mark in enumerate(line.text):
                if mark not in marks.MARKS:
                    raise BadInputError(f"{mark!r} in column {x} is not a mark")
                if (mark in marks.SKYLINE) != (y < SKYLINE_ROWS or y == ROWS - 1):
                    raise BadInputError(
                        f"{mark!r} cannot be in column {x}: {' '.join(marks.SKYLINE)} fill the first "
                        f"{SKYLINE_ROWS} rows and the last, and no others"
                    )
    return tuple(line.text for line in lines)


def _check_marks(level: Level, section: list[Line]) -> None:
    heading, *lines = section
    teaches = bool(level.find(marks.LESSON_MARKS))
    for mark in marks.START + marks.HOUSE + marks.LESSON_MARKS * teaches:
        if not (cells := level.find(mark)):
            raise _mistake(heading, f"the map has no {mark!r}")
        if len(cells) > 1 and mark not in marks.CAN + marks.GATE:
            raise _mistake(
                lines[cells[1][1]],
                f"there is a second {mark!r} in column {cells[1][0]}",
            )
    for x, y in (level.doorstep, *level.find(marks.LESSON_MARKS)):
        if (x, y) not in level.reachable:
            what = (
                "the safehouse's door"
                if (x, y) == level.doorstep
                else repr(level.at((x, y)))
            )
            raise _mistake(
                lines[min(y, ROWS - 1)], f"{what} in column {x} cannot be reached"
            )
    if teaches or level.safe_until:
        _check_camp(level, lines)


def _check_camp(level: Level, lines: list[Line]) -> None:
    column = min(level.find(marks.GATE) or level.find(marks.BARRIER))[0]
    for x, y in level.find(marks.BARRIER + marks.GATE):
        if x != column:
            raise _mistake(
                lines[y],
                f"the barrier in column {x} should be in column {column}, with the rest",
            )
    for y in range(ROWS):
        if level.at((column, y)) not in marks.STOPS_FEET + marks.GATE:
            raise _mistake(lines[y], f"the barrier has a hole in column {column}")
    camp = level.joined_to(level.find(marks.START)[0], range(column))
    for x, y in level.find(marks.START + marks.GOAL + marks.CAN + marks.DUMMY):
        if x > column or (x, y) not in camp:
            raise _mistake(
                lines[y],
                f"{level.at((x, y))!r} in column {x} should be within reach, behind the gate",
            )


def _encounters(level: Level, section: list[Line]) -> tuple[Encounter, ...]:
    heading, *lines = section
    if not lines:
        raise _mistake(heading, "there are no encounters")
    encounters: list[Encounter] = []
    least = max(level.safe_until, level.find(marks.START)[0][0]) + 1
    for line in lines:
        with _blaming(line):
            column, _colon, waves = line.text.casefold().partition(":")
            wakes = _number(
                "the column that wakes it", column.strip(), least, level.doorstep[0]
            )
            encounter = Encounter(
                wakes,
                tuple(
                    _wave(level, each, wakes) for each in re.split(r"\sthen\s", waves)
                ),
            )
            bosses = [
                post for wave in encounter.waves for post in wave if post.kind.is_boss
            ]
            if len(bosses) != (line is lines[-1]) or (bosses and encounter.waves[1:]):
                raise BadInputError(
                    "the last encounter, and no other, should be one wave with one boss"
                )
            if bosses:
                _check_arena(level, encounter)
        encounters.append(encounter)
        least = max(
            wakes + CLOSEST_ENCOUNTERS,
            *(post.cell[0] + 1 for wave in encounter.waves for post in wave),
        )
    return tuple(encounters)


def _check_arena(level: Level, encounter: Encounter) -> None:
    seal = encounter.column - SEAL_BEHIND
    arena = level.joined_to(level.doorstep, range(seal, level.width))
    entrances = [cell for cell in level.reachable if cell[0] == encounter.column]
    for x, y in (*entrances, *(post.cell for post in encounter.waves[0])):
        if (x, y) not in arena:
            raise BadInputError(
                f"{x},{y} would be cut off from the door when column {seal} is sealed"
            )


def _wave(level: Level, text: str, wakes: int) -> tuple[Post, ...]:
    posts = []
    for part in text.split("+"):
        if not (match := _POST.fullmatch(part)):
            raise BadInputError(
                f"{part.strip()[:30]!r} should be a kind, a column and a row, as in 'lurker 30,9'"
            )
        name = match[1]
        cell = (int(match[2]), int(match[3]))
        if name not in KINDS:
            raise BadInputError(
                f"there is no kind {name[:20]!r}. They are: {', '.join(KINDS)}"
            )
        if cell not in level.reachable or cell[0] < wakes:
            raise BadInputError(
                f"the {name} at {cell[0]},{cell[1]} should be on open ground beyond column {wakes}"
            )
        posts.append(Post(KINDS[name], cell))
    check_range("the size of a wave", len(posts), 1, MOST_IN_A_WAVE)
    return tuple(posts)
