"""Renders a pack's SVG files into sprite sheets.

Each file becomes a sheet, and each `<symbol id viewBox>` in it becomes a sprite whose
pivot is the point (0, 0). These attributes change how:

- `data-backdrop` on a symbol makes it opaque, and gives it a file of its own.
- `data-mark="x y"` on a symbol names one more point, such as the tip of a staff.
- `data-widths="192 512"` on a symbol also writes it alone, for web pages.
- `data-coarse` on the root stores the sheet at 1.5 times its size, rather than 2.
- `data-packed` on the root has the desktop keep the sheet compressed in memory.
- `data-subdued`, on either, names a curve in `tones.py` that dims its highlights.
- `data-pixel` on the root makes it pixel art, which `pixels.py` describes.
"""

import json
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from tools.bake.art.sheets import GUTTER, write_sheet
from tools.bake.art.svg import SYMBOL, SvgFolder, view_box
from tools.bake.art.tones import subdued

DENSITY = 2
LOW_DENSITY = 1.5
"""This is exact at 1080p. It suits scenery and pixel art, which have no fine lines."""
BACKDROP_QUALITY = 90

Index = dict[str, dict[str, object]]
"""What `recess.engine.assets` needs to know about each sprite, by its id."""


def bake(source: Path, output: Path) -> None:
    folder = SvgFolder(source, fonts=output.parents[1] / "fonts")
    index: Index = {}
    for stem in folder.files:
        index |= _bake_file(folder, stem, output)
    text = json.dumps(index, separators=(",", ":"))
    (output / "index.json").write_text(text, "utf-8")


def _bake_file(folder: SvgFolder, stem: str, output: Path) -> Index:
    root = folder.files[stem]
    is_pixel_art = "data-pixel" in root.attrib
    index: Index = {}
    sprites = {}
    for symbol in root.iter(SYMBOL):
        name = symbol.attrib["id"]
        index[name] = _geometry(symbol, root)
        picture = _picture(folder, symbol, root)
        for width in symbol.get("data-widths", "").split():
            density = int(width) / (view_box(symbol)[2] * _unit(root))
            folder.render(symbol, root, density).save(output / f"{name}-{width}.png")
        if "data-backdrop" in symbol.attrib:
            file = f"{name}.png" if is_pixel_art else f"{name}.jpg"
            picture.convert("RGB").save(output / file, quality=BACKDROP_QUALITY)
            index[name] |= {"sheet": file, "cell": [0, 0, *picture.size]}
        else:
            sprites[name] = picture
    if sprites:
        file = f"{stem}.webp"
        for name, cell in write_sheet(sprites, output / file, is_pixel_art).items():
            index[name] |= {"sheet": file, "cell": cell}
            if _unit(root) * LOW_DENSITY == GUTTER:
                index[name]["grain"] = GUTTER
            if "data-packed" in root.attrib:
                index[name]["packed"] = True
    return index


def _unit(root: Element) -> int:
    """Return how many logical pixels wide one of a file's units is."""
    return int(root.get("data-pixel", 1))


def _geometry(symbol: Element, root: Element) -> dict[str, object]:
    unit = _unit(root)
    geometry: dict[str, object] = {"box": [side * unit for side in view_box(symbol)]}
    if mark := symbol.get("data-mark"):
        geometry["mark"] = [float(number) * unit for number in mark.split()]
    return geometry


def _picture(folder: SvgFolder, symbol: Element, root: Element) -> Image.Image:
    if "data-pixel" in root.attrib:
        small = folder.palette.finish(folder.render(symbol, root, density=1), symbol)
        # It is enlarged here, so that ordinary filtering keeps each pixel square.
        scale = _unit(root) * LOW_DENSITY
        size = round(small.width * scale), round(small.height * scale)
        picture = small.resize(size, Image.Resampling.NEAREST)
    else:
        is_coarse = "data-backdrop" in symbol.attrib or "data-coarse" in root.attrib
        picture = folder.render(symbol, root, LOW_DENSITY if is_coarse else DENSITY)
    if curve := symbol.get("data-subdued", root.get("data-subdued")):
        return subdued(picture, curve)
    return picture
