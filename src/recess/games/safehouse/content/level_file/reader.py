"""Turns a level's file into a `Level`, and reads its `[level]` section of settings."""

from dataclasses import replace

from recess.engine.errors import BadInputError, check_range
from recess.games.safehouse.content.level import THEMES, Level
from recess.games.safehouse.content.level_file.encounter_section import read_encounters
from recess.games.safehouse.content.level_file.lines import (
    LineError,
    Section,
    error_at,
    errors_at,
    quoted,
    read_number,
    read_sections,
)
from recess.games.safehouse.content.level_file.map_section import (
    check_layout,
    read_rows,
)

MAX_FILE_BYTES = 50_000
MAX_NAME_LENGTH = 24
NUMBER_RANGES = {
    "pace": (50, 150),
    "par seconds": (0, 3600),
    "boxes": (0, 100),
    "coins": (0, 200),
    "bandages": (0, 20),
}
"""The lowest and highest value of each setting that is a number."""
SETTINGS = ("name", "theme", *NUMBER_RANGES)


def read_level(file_name: str, data: bytes) -> Level:
    """Read a level, or raise a `BadInputError` that names the file and the line."""
    if len(data) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 1000} kB"
        raise BadInputError(f"{file_name} is over the limit of {limit} for a level.")
    try:
        return _read_level(data)
    except LineError as error:
        raise BadInputError(f"{file_name}, {error}.") from None


def _read_level(data: bytes) -> Level:
    settings_section, map_section, encounter_section = read_sections(data)
    rows = read_rows(map_section)
    settings = _read_settings(settings_section)
    level = Level(
        name=settings["name"],
        theme=settings["theme"].casefold(),
        pace_percent=int(settings["pace"]),
        par_seconds=int(settings["par seconds"]),
        box_count=int(settings["boxes"]),
        coin_count=int(settings["coins"]),
        bandage_count=int(settings["bandages"]),
        rows=rows,
        encounters=(),
    )
    check_layout(level, map_section)
    return replace(level, encounters=read_encounters(level, encounter_section))


def _read_settings(section: Section) -> dict[str, str]:
    """Return the text of every setting, having checked it."""
    settings: dict[str, str] = {}
    for line in section.lines:
        key, _colon, value = line.text.partition(":")
        key = " ".join(key.casefold().split())
        value = value.strip()
        with errors_at(line):
            if key in settings:
                raise BadInputError(f"{key} is set twice")
            _check_setting(key, value)
        settings[key] = value
    for key in SETTINGS:
        if key not in settings:
            raise error_at(section.heading, f"{key} is not set")
    return settings


def _check_setting(key: str, value: str) -> None:
    if key in NUMBER_RANGES:
        read_number(key, value, *NUMBER_RANGES[key])
    elif key == "name":
        check_range("the name's length", len(value), 1, MAX_NAME_LENGTH)
    elif key == "theme":
        theme = value.casefold()
        if theme not in THEMES:
            known = ", ".join(THEMES)
            raise BadInputError(f"there is no theme {quoted(theme)}. They are: {known}")
    else:
        known = ", ".join(SETTINGS)
        raise BadInputError(f"there is no setting {quoted(key)}. They are: {known}")
