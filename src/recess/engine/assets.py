"""Finds what the bake made. A name is a pack and an id: `shell/logo`."""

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
    sheet: str
    """A path below BAKED."""
    cell: tuple[int, int, int, int]
    """Its pixels in the sheet."""
    box: Rect
    """Its logical extent around its pivot."""
    mark: Point
    grain: int
    """Its sheet is all squares of this many pixels, each of one colour."""
    packed: bool
    """Its sheet is large, and drawn at few sizes, so it is worth keeping compressed."""

    @property
    def is_backdrop(self) -> bool:
        return not self.sheet.endswith(".webp")


@cache
def index(folder: str) -> Json:
    try:
        return json.loads(
            pkgutil.get_data("recess", f"baked/{folder}/index.json") or b""
        )  # In a browser, from a zip.
    except OSError:
        raise BadInputError(
            f"{BAKED / folder} is missing. In a checkout, start with run.py."
        ) from None


def name_prefixer(pack: str) -> Callable[..., str]:
    """Makes the function that gives a pack's sprites and sounds their full names: `art("hero", 2)`."""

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
    entry = index(f"{pack}/art")[id]
    x, y = entry.get("mark", (0, 0))
    return SpriteInfo(
        f"{pack}/art/{entry['sheet']}",
        tuple(entry["cell"]),
        Rect(*entry["box"]),
        (x, y),
        entry.get("grain", 1),
        entry.get("packed", False),
    )


def cells_in(sheet: str) -> list[tuple[int, int, int, int]]:
    folder, _, file = sheet.rpartition("/")
    return [
        tuple(entry["cell"])
        for entry in index(folder).values()
        if entry["sheet"] == file
    ]


@cache
def effect_variants(name: str) -> list[str]:
    pack, _, id = name.partition("/")
    return [f"{pack}/sound/{file}" for file in index(f"{pack}/sound")["effects"][id]]


@cache
def music_file(name: str) -> str:
    pack, _, id = name.partition("/")
    return f"{pack}/sound/{index(f'{pack}/sound')['music'][id]['file']}"
