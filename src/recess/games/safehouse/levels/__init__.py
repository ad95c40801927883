"""The campaign's levels, each of which is a text file in this folder."""

import pkgutil
from functools import cache

from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.level_file.reader import read_level

FILES = ("city.txt", "forest.txt", "harbour.txt")
"""Saved games count on this order, so a new level goes last."""


@cache
def campaign_levels() -> tuple[Level, ...]:
    return tuple(
        read_level(file, pkgutil.get_data(__name__, file) or b"") for file in FILES
    )
