"""Pixel art: SVG that is drawn one unit to a pixel, in a fixed palette.

A file whose root has `data-pixel="4"` is pixel art, whose unit is four logical pixels.
Its folder's `palette.toml` gives each colour a letter, which can serve as a `fill`,
`stroke` or `flood-color`.

Besides SVG's own shapes, it may hold `<grid x y>`, whose text is rows of letters, with
`.` for nothing. On a symbol, `data-swap="ab cd"` repaints a as b and c as d, and
`data-outline="k"` draws a rim round it.
"""

import tomllib
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

PAINTS = ("fill", "stroke", "flood-color")
CLEAR = "."


class Palette:
    """A folder's colours, each of which is named by one letter."""

    def __init__(self, folder: Path) -> None:
        path = folder / "palette.toml"
        self._colours: dict[str, str] = (
            tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
        )

    def expand(self, root: Element) -> None:
        """Rewrite letters and grids as plain SVG."""
        root.set("shape-rendering", "crispEdges")
        for grid in root.findall(".//{*}grid"):
            _draw_grid(grid)
        for element in root.iter():
            for paint in PAINTS:
                if len(letter := element.get(paint, "")) == 1:
                    element.set(paint, self._colour(letter))

    def finish(self, picture: Image.Image, symbol: Element) -> Image.Image:
        """Check a rendered symbol's colours, and apply its swaps and outline."""
        drawn = np.array(picture).view("<u4")[..., 0]
        solid = drawn >> 24 > 0
        pixels = drawn.copy()
        is_in_palette = np.isin(drawn, list(map(self._packed, self._colours)))
        if strays := np.argwhere(solid & ~is_in_palette).tolist():
            y, x = strays[0]
            raise ValueError(
                f"{symbol.attrib['id']}: the pixel at {x}, {y} is not in the palette"
            )
        for old, new in map(tuple, symbol.get("data-swap", "").split()):
            pixels[drawn == self._packed(old)] = self._packed(new)
        if rim := symbol.get("data-outline"):
            pixels[_beside(solid)] = self._packed(rim)
        return Image.frombytes("RGBA", picture.size, pixels.tobytes())

    def _colour(self, letter: str) -> str:
        if letter not in self._colours:
            raise ValueError(f"palette.toml has no colour {letter!r}")
        return self._colours[letter]

    def _packed(self, letter: str) -> int:
        return int.from_bytes(
            bytes([*ImageColor.getrgb(self._colour(letter)), 255]), "little"
        )


def _draw_grid(grid: Element) -> None:
    left = int(grid.attrib.pop("x", 0))
    top = int(grid.attrib.pop("y", 0))
    namespace = grid.tag.removesuffix("grid")
    paths = dict[str, str]()
    for y, row in enumerate((grid.text or "").split(), top):
        x = left
        for letter, run in groupby(row):
            width = len(list(run))
            if letter != CLEAR:
                paths[letter] = f"{paths.get(letter, '')}M{x} {y}h{width}v1h-{width}z"
            x += width
    grid.tag = f"{namespace}g"
    grid.text = None
    for letter, path in paths.items():
        SubElement(grid, f"{namespace}path", fill=letter, stroke="none", d=path)


def _beside(solid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return the clear pixels that share a side with a solid one."""
    padded = np.pad(solid, 1)
    return ~solid & (
        padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    )
