"""The templates, and the pictures that they borrow from the arcade."""

import time
from functools import cache, lru_cache

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from recess.engine import assets


@cache
def picture(name: str, label: str = "") -> Markup:
    sprite = assets.sprite_info(f"shell/{name}")
    role = (
        Markup('role="img" aria-label="{}"').format(label)
        if label
        else Markup('aria-hidden="true"')
    )
    svg = Markup(
        '<svg class="picture" viewBox="{} {} {} {}" {}><image href="/art/{}"/></svg>'
    )
    return svg.format(*sprite.cell, role, sprite.sheet)


@lru_cache(maxsize=16)
def qr_code(address: str) -> Markup:
    return Markup(
        segno.make_qr(address).svg_inline(
            omitsize=True, dark="#241a45", light="#fff", title=address
        )
    )


def day(at: int) -> str:
    return time.strftime("%d %b %Y", time.localtime(at)).lstrip("0")


PAGES = Environment(
    loader=PackageLoader("recess.server"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
PAGES.globals.update(picture=picture, qr_code=qr_code, day=day)
