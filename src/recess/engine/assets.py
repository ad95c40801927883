"""Finds the sprites and sounds that the bake made from `assets/`.

An asset's name is its pack and its id, such as `shell/logo`.
"""

import json
import pkgutil
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.engine.serialization.codec import Json
from recess.engine.simulation.geometry import Point, Rect

BAKED = Path(__file__).parents[1] / "baked"


class SpriteInfo(NamedTuple):
    """Where a sprite is stored, and how large it is drawn."""

    sheet: str
    """The path of its sprite sheet, below `BAKED`."""
    cell: tuple[int, int, int, int]
    """Its x, y, width and height in the sheet's pixels."""
    box: Rect
    """Its extent in logical pixels, with its pivot at the origin."""
    mark: Point
    """One more point that its artist has named, such as the tip of a wand."""
    grain: int
    """For pixel art, how many of the sheet's pixels make one square."""
    packed: bool
    """Whether its sheet is large enough to be worth keeping compressed in memory."""

    @property
    def is_backdrop(self) -> bool:
        return not self.sheet.endswith(".webp")


@cache
def index(folder: str) -> Json:
    """Return the index of one baked folder, such as `shell/art`."""
    try:
        # In a browser the index is inside a zip, which pkgutil can read.
        return json.loads(
            pkgutil.get_data("recess", f"baked/{folder}/index.json") or b""
        )
    except OSError:
        raise BadInputError(
            f"{BAKED / folder} is missing. In a checkout, start with run.py."
        ) from None


def name_prefixer(pack: str) -> Callable[..., str]:
    """Return a function that gives a pack's assets their full names.

    With `art = name_prefixer("safehouse")`, `art("hero", 2)` is `safehouse/hero-2`.
    """

    @lru_cache(maxsize=2048, typed=True)
    def name(*parts: object) -> str:
        return f"{pack}/{'-'.join(map(str, parts))}"

    return name


def has_sprite(name: str) -> bool:
    pack, _, id = name.partition("/")
    return id in index(f"{pack}/art")


@cache
def sprite_info(name: str) -> SpriteInfo:
    pack, _, id = name.partition("/")
    if not has_sprite(name):
        raise KeyError(f"There is no sprite {name}. If it is new, bake the art again.")
    entry = index(f"{pack}/art")[id]
    x, y = entry.get("mark", (0, 0))
    return SpriteInfo(
        sheet=f"{pack}/art/{entry['sheet']}",
        cell=tuple(entry["cell"]),
        box=Rect(*entry["box"]),
        mark=(x, y),
        grain=entry.get("grain", 1),
        packed=entry.get("packed", False),
    )


def cells_in(sheet: str) -> list[tuple[int, int, int, int]]:
    """Return the cell of every sprite in a sheet."""
    folder, _, file = sheet.rpartition("/")
    return [
        tuple(entry["cell"])
        for entry in index(folder).values()
        if entry["sheet"] == file
    ]


@cache
def effect_variants(name: str) -> list[str]:
    """Return the files of a sound effect: one for each variation or pitch."""
    pack, _, id = name.partition("/")
    return [f"{pack}/sound/{file}" for file in index(f"{pack}/sound")["effects"][id]]


@cache
def music_file(name: str) -> str:
    pack, _, id = name.partition("/")
    return f"{pack}/sound/{index(f'{pack}/sound')['music'][id]['file']}"
