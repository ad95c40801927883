"""Packs sprites into a sprite sheet."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

SHEET_WIDTHS = range(2048, 255, -32)
MAX_SIDE = 4096
GUTTER = 6
"""A whole pixel of pixel art, so that all of a sheet is on one grid."""
QUALITY = 92

Cells = dict[str, list[int]]
"""Each sprite's x, y, width and height in its sheet."""


class _Packing(NamedTuple):
    """One way to arrange the sprites."""

    width: int
    height: int
    cells: Cells

    def cost(self) -> tuple[bool, int]:
        is_too_large = max(self.width, self.height) > MAX_SIDE
        return is_too_large, self.width * self.height


def _pack(sprites: dict[str, Image.Image], max_width: int) -> _Packing:
    """Arrange sprites in rows, tallest first."""
    cells: Cells = {}
    x, y = 0, 0
    bottom = 0
    for name, picture in sorted(sprites.items(), key=lambda item: -item[1].height):
        if x and x + picture.width > max_width:
            x, y = 0, bottom + GUTTER
        cells[name] = [x, y, *picture.size]
        x += picture.width + GUTTER
        bottom = max(bottom, y + picture.height)
    right = max(left + width for left, _, width, _ in cells.values())
    return _Packing(right, bottom, cells)


def write_sheet(sprites: dict[str, Image.Image], path: Path, lossless: bool) -> Cells:
    """Write a sheet at the width that wastes least memory."""
    packing = min((_pack(sprites, width) for width in SHEET_WIDTHS), key=_Packing.cost)
    sheet = Image.new("RGBA", (packing.width, packing.height))
    for name, (left, top, _, _) in packing.cells.items():
        sheet.paste(sprites[name], (left, top))
    sheet.save(path, quality=QUALITY, lossless=lossless)
    return packing.cells
