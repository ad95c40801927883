"""The campaign's levels, in order. Saved games count on that order, so a new one goes last."""

import pkgutil
from functools import cache

from recess.games.safehouse.content.level import Level
from recess.games.safehouse.content.reader import read_level

FILES = ("city.txt", "forest.txt", "harbour.txt")


@cache
def campaign() -> tuple[Level, ...]:
    return tuple(
        read_level(file, pkgutil.get_data(__name__, file) or b"") for file in FILES
    )
