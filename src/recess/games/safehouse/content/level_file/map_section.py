"""Reads the `[map]` section of a level's file, and checks that it can be played."""

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content import tiles
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS, Level
from recess.games.safehouse.content.level_file.lines import (
    Line,
    Section,
    error_at,
    errors_at,
)

MIN_COLUMNS = 32
MAX_COLUMNS = 400
REPEATABLE_MARKS = tiles.CAN + tiles.GATE
"""Of the marks that a map must have, only these may appear more than once."""


def read_rows(section: Section) -> tuple[str, ...]:
    """Return the map's rows, having checked their size and their marks."""
    lines = section.lines
    if len(lines) != ROWS:
        raise error_at(section.heading, f"the map has {len(lines)} rows, not {ROWS}")
    # The median width is taken as the right one, so that the odd row out is blamed.
    width = sorted(len(line.text) for line in lines)[ROWS // 2]
    for y, line in enumerate(lines):
        with errors_at(line):
            check_range("the map's width", width, MIN_COLUMNS, MAX_COLUMNS)
            _check_row(line.text, y, width)
    return tuple(line.text for line in lines)


def _check_row(row: str, y: int, width: int) -> None:
    if len(row) != width:
        raise BadInputError(
            f"this row is {len(row)} tiles wide, and others are {width}"
        )
    is_skyline_row = y < SKYLINE_ROWS or y == ROWS - 1
    for x, mark in enumerate(row):
        if mark not in tiles.ALL_MARKS:
            raise BadInputError(f"{mark!r} in column {x} is not a mark")
        if (mark in tiles.SKYLINE) != is_skyline_row:
            raise BadInputError(
                f"{mark!r} cannot be in column {x}: {' '.join(tiles.SKYLINE)} fill "
                f"the first {SKYLINE_ROWS} rows and the last, and no others"
            )


def check_layout(level: Level, section: Section) -> None:
    """Check that the map has all that it needs, and that the player can get there."""
    has_lessons = bool(level.find(tiles.LESSON_MARKS))
    required_marks = tiles.START + tiles.SAFEHOUSE
    if has_lessons:
        required_marks += tiles.LESSON_MARKS
    for mark in required_marks:
        _check_count(level, section, mark)
    _check_reachable(level, section.lines)
    if has_lessons or level.camp_end:
        _check_camp(level, section.lines)


def _check_count(level: Level, section: Section, mark: str) -> None:
    cells = level.find(mark)
    if not cells:
        raise error_at(section.heading, f"the map has no {mark!r}")
    if len(cells) > 1 and mark not in REPEATABLE_MARKS:
        x, y = cells[1]
        raise error_at(section.lines[y], f"there is a second {mark!r} in column {x}")


def _check_reachable(level: Level, lines: list[Line]) -> None:
    for cell in (level.doorstep, *level.find(tiles.LESSON_MARKS)):
        if cell in level.reachable:
            continue
        if cell == level.doorstep:
            what = "the safehouse's door"
        else:
            what = repr(level.mark_at(cell))
        x, y = cell
        # A door in the last row has its doorstep below the map.
        line = lines[min(y, ROWS - 1)]
        raise error_at(line, f"{what} in column {x} cannot be reached")


def _check_camp(level: Level, lines: list[Line]) -> None:
    """Check that the barrier closes one column, with the lessons' things behind it."""
    column, _row = min(level.find(tiles.GATE) or level.find(tiles.BARRIER))
    for x, y in level.find(tiles.BARRIER + tiles.GATE):
        if x != column:
            raise error_at(
                lines[y],
                f"the barrier in column {x} should be in column {column}, "
                "with the rest",
            )
    for y in range(ROWS):
        if level.mark_at((column, y)) not in tiles.STOPS_FEET + tiles.GATE:
            raise error_at(lines[y], f"the barrier has a hole in column {column}")
    camp = level.steps_from(level.start, range(column))
    for x, y in level.find(tiles.START + tiles.GOAL + tiles.CAN + tiles.DUMMY):
        if x > column or (x, y) not in camp:
            mark = level.mark_at((x, y))
            raise error_at(
                lines[y],
                f"{mark!r} in column {x} should be within reach, behind the gate",
            )
