"""Reads a folder of SVG files, and renders one symbol at a time."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from tools.bake.art.pixels import Palette

SVG = "http://www.w3.org/2000/svg"
SYMBOL = f"{{{SVG}}}symbol"
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')

ElementTree.register_namespace("", SVG)


class SvgFolder:
    """The SVG files of one pack. One can use another's parts by their ids."""

    def __init__(self, folder: Path, fonts: Path) -> None:
        self.palette = Palette(folder)
        self.files = {
            path.stem: _parse(path, self.palette)
            for path in sorted(folder.glob("*.svg"))
        }
        self._parts = _parts(self.files)
        self._fonts = fonts

    def render(self, symbol: Element, root: Element, density: float) -> Image.Image:
        """Draw a symbol with so many pixels to each unit."""
        name = symbol.attrib["id"]
        left, top, width, height = view_box(symbol)
        inherited = " ".join(
            f'{key}="{value}"'
            for key, value in root.attrib.items()
            if key not in ("viewBox", "width", "height")
        )
        definitions = "".join(_needed(name, self._parts, set()))
        document = (
            f'<svg xmlns="{SVG}" viewBox="{left} {top} {width} {height}" {inherited}'
            f' width="{round(width * density)}" height="{round(height * density)}"'
            ' preserveAspectRatio="none">'
            f'<defs>{definitions}</defs><use href="#{name}"/></svg>'
        )
        png = resvg_py.svg_to_bytes(
            svg_string=document, skip_system_fonts=True, font_dirs=[str(self._fonts)]
        )
        return Image.open(BytesIO(bytes(png))).convert("RGBA")


def _parse(path: Path, palette: Palette) -> Element:
    try:
        root = ElementTree.parse(path).getroot()
        if "data-pixel" in root.attrib:
            palette.expand(root)
    except (ElementTree.ParseError, ValueError) as error:
        raise ValueError(f"{path.name}: {error}") from None
    return root


def _parts(files: dict[str, Element]) -> dict[str, Element]:
    """Return every element that has an id, by that id."""
    parts: dict[str, Element] = {}
    for stem, root in files.items():
        for element in root.iterfind(".//*[@id]"):
            if parts.setdefault(element.attrib["id"], element) is not element:
                raise ValueError(
                    f"{stem}.svg: the id {element.attrib['id']!r} is already taken"
                )
    return parts


def view_box(symbol: Element) -> list[int]:
    try:
        left, top, width, height = map(int, symbol.get("viewBox", "").split())
    except ValueError:
        raise ValueError(
            f"{symbol.attrib['id']} needs a viewBox of four whole numbers"
        ) from None
    return [left, top, width, height]


def _markup(element: Element) -> str:
    """Write an element. A symbol becomes a group, so it is not clipped or scaled."""
    if element.tag == SYMBOL:
        group = Element(f"{{{SVG}}}g", element.attrib)
        group.extend(element)
        element = group
    return ElementTree.tostring(element, encoding="unicode")


def _needed(name: str, parts: dict[str, Element], seen: set[str]) -> Iterator[str]:
    """Yield the markup of a part and all that it uses, and refuse a missing one."""
    seen.add(name)
    markup = _markup(parts[name])
    yield markup
    for other in REFERENCE.findall(markup):
        if other not in parts:
            raise ValueError(f"{name} refers to #{other}, which does not exist")
        if other not in seen:
            yield from _needed(other, parts, seen)
