"""Renders a pack's SVG files into sprite sheets.

Each `<symbol id viewBox>` is a sprite whose pivot is the point (0, 0), and each file is a sheet. Files in
one folder share their ids, so one can `<use>` another's parts. A symbol with `data-backdrop` is opaque and
gets a picture of its own. `data-mark="x y"` names one more point, such as the tip of a staff.
`data-widths="192 512"` also writes it alone at those widths, for pages that cannot use a sheet.
`data-coarse` on a file's root stores it at 1.5 times its size, rather than 2.
`data-subdued`, there or on a symbol, names a curve in `tones` that dims its highlights.
`pixels` describes what pixel art adds.
"""

import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from tools.bake.art.pixels import Palette
from tools.bake.art.tones import subdued

SVG = "http://www.w3.org/2000/svg"
DENSITY = 2
LOW_DENSITY = 1.5
"""Exact at 1080p. Scenery and pixel art have no fine lines, and at 2 they take much more memory."""
SHEET_WIDTHS = range(2048, 255, -32)
LONGEST_SIDE = 4096
GUTTER = 6
"""A whole pixel of pixel art, so that all of a sheet is on one grid."""
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')

ElementTree.register_namespace("", SVG)


def bake(source: Path, output: Path) -> None:
    palette = Palette(source)
    files = {path.stem: _parse(path, palette) for path in sorted(source.glob("*.svg"))}
    parts = _parts(files)
    fonts = output.parents[1] / "fonts"
    index: dict[str, dict[str, object]] = {}
    for stem, root in files.items():
        sprites = {}
        pixel = int(root.get("data-pixel", 0))
        for symbol in root.iter(f"{{{SVG}}}symbol"):
            name = symbol.attrib["id"]
            box = [side * (pixel or 1) for side in _view_box(symbol)]
            coarse = (
                pixel
                or "data-backdrop" in symbol.attrib
                or "data-coarse" in root.attrib
            )
            density = LOW_DENSITY if coarse else DENSITY
            picture = _render(symbol, root, parts, fonts, 1 if pixel else density)
            if pixel:  # Enlarged here, so that a front end's ordinary filtering keeps each pixel square.
                size = round(box[2] * density), round(box[3] * density)
                picture = palette.finish(picture, symbol).resize(
                    size, Image.Resampling.NEAREST
                )
            if curve := symbol.get("data-subdued", root.get("data-subdued")):
                picture = subdued(picture, curve)
            for width in symbol.get("data-widths", "").split():
                _render(symbol, root, parts, fonts, int(width) / box[2]).save(
                    output / f"{name}-{width}.png"
                )
            index[name] = {"box": box}
            if "data-mark" in symbol.attrib:
                index[name]["mark"] = [
                    float(n) * (pixel or 1) for n in symbol.attrib["data-mark"].split()
                ]
            if "data-backdrop" in symbol.attrib:
                sheet = f"{name}.png" if pixel else f"{name}.jpg"
                picture.convert("RGB").save(output / sheet, quality=90)
                index[name] |= {"sheet": sheet, "cell": [0, 0, *picture.size]}
            else:
                sprites[name] = picture
        if sprites:
            for name, cell in _write_sheet(
                sprites, output / f"{stem}.webp", lossless=pixel > 0
            ).items():
                index[name] |= {"sheet": f"{stem}.webp", "cell": cell}
                index[name] |= (
                    {"grain": GUTTER} if pixel * LOW_DENSITY == GUTTER else {}
                )
                index[name] |= {"packed": True} if "data-packed" in root.attrib else {}
    (output / "index.json").write_text(
        json.dumps(index, separators=(",", ":")), "utf-8"
    )


def _parse(path: Path, palette: Palette) -> Element:
    try:
        root = ElementTree.parse(path).getroot()
        if "data-pixel" in root.attrib:
            palette.expand(root)
    except (ElementTree.ParseError, ValueError) as error:
        raise ValueError(f"{path.name}: {error}") from None
    return root


def _parts(files: dict[str, Element]) -> dict[str, Element]:
    parts: dict[str, Element] = {}
    for stem, root in files.items():
        for element in root.iterfind(".//*[@id]"):
            if parts.setdefault(element.attrib["id"], element) is not element:
                raise ValueError(
                    f"{stem}.svg: the id {element.attrib['id']!r} is already taken"
                )
    return parts


def _view_box(symbol: Element) -> list[int]:
    try:
        left, top, width, height = map(int, symbol.get("viewBox", "").split())
    except ValueError:
        raise ValueError(
            f"{symbol.attrib['id']} needs a viewBox of four whole numbers"
        ) from None
    return [left, top, width, height]


def _markup(element: Element) -> str:
    """A symbol becomes a group, so that using it places its pivot, with no clipping or scaling."""
    if element.tag == f"{{{SVG}}}symbol":
        group = Element(f"{{{SVG}}}g", element.attrib)
        group.extend(element)
        element = group
    return ElementTree.tostring(element, encoding="unicode")


def _needed(name: str, parts: dict[str, Element], seen: set[str]) -> Iterator[str]:
    """The markup of a part, and of all that it refers to. The renderer is silent about a missing one."""
    seen.add(name)
    markup = _markup(parts[name])
    yield markup
    for other in REFERENCE.findall(markup):
        if other not in parts:
            raise ValueError(f"{name} refers to #{other}, which does not exist")
        if other not in seen:
            yield from _needed(other, parts, seen)


def _render(
    symbol: Element,
    root: Element,
    parts: dict[str, Element],
    fonts: Path,
    density: float,
) -> Image.Image:
    name = symbol.attrib["id"]
    left, top, width, height = _view_box(symbol)
    inherited = " ".join(
        f'{key}="{value}"'
        for key, value in root.attrib.items()
        if key not in ("viewBox", "width", "height")
    )
    document = (
        f'<svg xmlns="{SVG}" viewBox="{left} {top} {width} {height}" {inherited}'
        f' width="{round(width * density)}" height="{round(height * density)}" preserveAspectRatio="none">'
        f'<defs>{"".join(_needed(name, parts, set()))}</defs><use href="#{name}"/></svg>'
    )
    png = resvg_py.svg_to_bytes(
        svg_string=document, skip_system_fonts=True, font_dirs=[str(fonts)]
    )
    return Image.open(BytesIO(bytes(png))).convert("RGBA")


def _shelve(
    sprites: dict[str, Image.Image], width: int
) -> tuple[tuple[int, int], dict[str, list[int]]]:
    """Packs sprites on shelves, tallest first. Returns the sheet's size, and each one's rectangle."""
    cells: dict[str, list[int]] = {}
    x = y = bottom = 0
    for name, picture in sorted(sprites.items(), key=lambda item: -item[1].height):
        if x and x + picture.width > width:
            x, y = 0, bottom + GUTTER
        cells[name] = [x, y, *picture.size]
        x = x + picture.width + GUTTER
        bottom = max(bottom, y + picture.height)
    return (max(left + across for left, _, across, _ in cells.values()), bottom), cells


def _write_sheet(
    sprites: dict[str, Image.Image], path: Path, lossless: bool
) -> dict[str, list[int]]:
    """At the width that wastes least, since a sheet is held whole in memory."""
    packings = [_shelve(sprites, width) for width in SHEET_WIDTHS]
    size, cells = min(
        packings,
        key=lambda each: (max(each[0]) > LONGEST_SIDE, each[0][0] * each[0][1]),
    )
    sheet = Image.new("RGBA", size)
    for name, (left, top, _, _) in cells.items():
        sheet.paste(sprites[name], (left, top))
    sheet.save(path, quality=92, lossless=lossless)
    return cells
