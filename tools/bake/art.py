"""Renders a pack's SVG files into sprite sheets.

Each `<symbol id viewBox>` is a sprite whose pivot is the point (0, 0), and each file is a sheet. Files in
one folder share their ids, so one can `<use>` another's parts. A symbol with `data-backdrop` is opaque and
gets a picture of its own. `data-mark="x y"` names one more point, such as the tip of a staff.
`data-widths="192 512"` also writes it alone at those widths, for pages that cannot use a sheet.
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

SVG = "http://www.w3.org/2000/svg"
DENSITY = 2
BACKDROP_DENSITY = 1.5
"""Exact at 1080p. Scenery has no fine lines, and at 2 it takes 35 MB to decode."""
SHEET_WIDTH = 2048
GUTTER = 4
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')

ElementTree.register_namespace("", SVG)


def bake(source: Path, output: Path) -> None:
    files = {path.stem: _parse(path) for path in sorted(source.glob("*.svg"))}
    parts = _parts(files)
    fonts = output.parents[1] / "fonts"
    index: dict[str, dict[str, object]] = {}
    for stem, root in files.items():
        sprites = {}
        for symbol in root.iter(f"{{{SVG}}}symbol"):
            name, (left, top, width, height) = symbol.attrib["id"], _view_box(symbol)
            density = BACKDROP_DENSITY if "data-backdrop" in symbol.attrib else DENSITY
            picture = _render(symbol, root, parts, fonts, density)
            for pixels in symbol.get("data-widths", "").split():
                _render(symbol, root, parts, fonts, int(pixels) / width).save(output / f"{name}-{pixels}.png")
            index[name] = {"box": [left, top, width, height]}
            if "data-mark" in symbol.attrib:
                index[name]["mark"] = [float(n) for n in symbol.attrib["data-mark"].split()]
            if "data-backdrop" in symbol.attrib:
                picture.convert("RGB").save(output / f"{name}.jpg", quality=90)
                index[name] |= {"sheet": f"{name}.jpg", "cell": [0, 0, *picture.size]}
            else:
                sprites[name] = picture
        if sprites:
            for name, cell in _write_sheet(sprites, output / f"{stem}.webp").items():
                index[name] |= {"sheet": f"{stem}.webp", "cell": cell}
    (output / "index.json").write_text(json.dumps(index, separators=(",", ":")), "utf-8")


def _parse(path: Path) -> Element:
    try:
        return ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise ValueError(f"{path.name}: {error}") from None


def _parts(files: dict[str, Element]) -> dict[str, Element]:
    parts: dict[str, Element] = {}
    for stem, root in files.items():
        for element in root.iterfind(".//*[@id]"):
            if parts.setdefault(element.attrib["id"], element) is not element:
                raise ValueError(f"{stem}.svg: the id {element.attrib['id']!r} is already taken")
    return parts


def _view_box(symbol: Element) -> list[int]:
    try:
        left, top, width, height = map(int, symbol.get("viewBox", "").split())
    except ValueError:
        raise ValueError(f"{symbol.attrib['id']} needs a viewBox of four whole numbers") from None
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
    symbol: Element, root: Element, parts: dict[str, Element], fonts: Path, density: float
) -> Image.Image:
    name = symbol.attrib["id"]
    left, top, width, height = _view_box(symbol)
    inherited = " ".join(
        f'{key}="{value}"' for key, value in root.attrib.items() if key not in ("viewBox", "width", "height")
    )
    document = (
        f'<svg xmlns="{SVG}" viewBox="{left} {top} {width} {height}" {inherited}'
        f' width="{width * density}" height="{height * density}">'
        f'<defs>{"".join(_needed(name, parts, set()))}</defs><use href="#{name}"/></svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_dirs=[str(fonts)])
    return Image.open(BytesIO(bytes(png))).convert("RGBA")


def _write_sheet(sprites: dict[str, Image.Image], path: Path) -> dict[str, list[int]]:
    """Packs sprites on shelves, tallest first, and returns each one's rectangle."""
    cells: dict[str, list[int]] = {}
    x = y = bottom = 0
    for name, picture in sorted(sprites.items(), key=lambda item: -item[1].height):
        if x and x + picture.width > SHEET_WIDTH:
            x, y = 0, bottom + GUTTER
        cells[name] = [x, y, *picture.size]
        x, bottom = x + picture.width + GUTTER, max(bottom, y + picture.height)
    sheet = Image.new("RGBA", (max(left + width for left, _, width, _ in cells.values()), bottom))
    for name, (left, top, _, _) in cells.items():
        sheet.paste(sprites[name], (left, top))
    sheet.save(path, quality=92)
    return cells
