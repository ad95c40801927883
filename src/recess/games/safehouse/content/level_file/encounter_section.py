"""Reads the `[encounters]` section of a level's file.

Each line is one encounter, such as `30: lurker 38,10 + gazer 40,5 then nest 44,6`.
"""

import re

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content.enemies import SHADOW_KINDS
from recess.games.safehouse.content.level import (
    SEAL_BEHIND_COLUMNS,
    Encounter,
    Level,
    Spawn,
)
from recess.games.safehouse.content.level_file.lines import (
    Section,
    error_at,
    errors_at,
    quoted,
    read_number,
)

MAX_WAVE_SIZE = 60
MIN_COLUMNS_BETWEEN_ENCOUNTERS = 10
_SPAWN = re.compile(r"\s*([a-z]+)\s+(\d{1,4})\s*,\s*(\d{1,4})\s*")


def read_encounters(level: Level, section: Section) -> tuple[Encounter, ...]:
    """Read the encounters, and check each against the map and the one before."""
    if not section.lines:
        raise error_at(section.heading, "there are no encounters")
    encounters = []
    min_column = max(level.camp_end, level.start[0]) + 1
    for line in section.lines:
        with errors_at(line):
            encounter = _read_encounter(level, line.text, min_column)
            _check_boss(level, encounter, is_last=line is section.lines[-1])
        encounters.append(encounter)
        last_column = max(spawn.cell[0] for spawn in _spawns(encounter))
        min_column = max(
            encounter.column + MIN_COLUMNS_BETWEEN_ENCOUNTERS, last_column + 1
        )
    return tuple(encounters)


def _spawns(encounter: Encounter) -> list[Spawn]:
    return [spawn for wave in encounter.waves for spawn in wave]


def _read_encounter(level: Level, text: str, min_column: int) -> Encounter:
    column_text, _colon, waves_text = text.casefold().partition(":")
    column = read_number(
        "the column that wakes it", column_text.strip(), min_column, level.doorstep[0]
    )
    wave_texts = re.split(r"\sthen\s", waves_text)
    waves = tuple(_read_wave(level, each, column) for each in wave_texts)
    return Encounter(column, waves)


def _read_wave(level: Level, text: str, wake_column: int) -> tuple[Spawn, ...]:
    wave = tuple(_read_spawn(level, part, wake_column) for part in text.split("+"))
    check_range("the size of a wave", len(wave), 1, MAX_WAVE_SIZE)
    return wave


def _read_spawn(level: Level, text: str, wake_column: int) -> Spawn:
    match = _SPAWN.fullmatch(text)
    if not match:
        raise BadInputError(
            f"{quoted(text.strip(), max_characters=30)} should be a kind, "
            "a column and a row, as in 'lurker 30,9'"
        )
    name = match[1]
    x, y = int(match[2]), int(match[3])
    if name not in SHADOW_KINDS:
        known = ", ".join(SHADOW_KINDS)
        raise BadInputError(f"there is no kind {quoted(name)}. They are: {known}")
    if (x, y) not in level.reachable or x < wake_column:
        raise BadInputError(
            f"the {name} at {x},{y} should be on open ground "
            f"beyond column {wake_column}"
        )
    return Spawn(SHADOW_KINDS[name], (x, y))


def _check_boss(level: Level, encounter: Encounter, is_last: bool) -> None:
    bosses = [spawn for spawn in _spawns(encounter) if spawn.kind.is_boss]
    if is_last:
        is_valid = len(bosses) == 1 and len(encounter.waves) == 1
    else:
        is_valid = not bosses
    if not is_valid:
        raise BadInputError(
            "the last encounter, and no other, should be one wave with one boss"
        )
    if is_last:
        _check_arena(level, encounter)


def _check_arena(level: Level, encounter: Encounter) -> None:
    """Check that sealing the road can cut nobody off from the safehouse."""
    seal = encounter.column - SEAL_BEHIND_COLUMNS
    arena = level.steps_from(level.doorstep, range(seal, level.width))
    entrances = [cell for cell in level.reachable if cell[0] == encounter.column]
    spawn_cells = [spawn.cell for spawn in _spawns(encounter)]
    for x, y in entrances + spawn_cells:
        if (x, y) not in arena:
            raise BadInputError(
                f"{x},{y} would be cut off from the door when column {seal} is sealed"
            )
