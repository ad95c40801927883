"""Drives the real site in the Chromium on the PATH, through Playwright."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from recess.engine.errors import BadInputError
from recess.engine.serialization.codec import Json
from recess.platforms.browser.site_builder import library

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    # The first six draw a toolbar that nobody sees, at some cost. Playwright turns off the rest too.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,Translate,MediaRouter,OptimizationHints,"
    "PaintHolding,HttpsUpgrades",
    "--disable-gpu",  # Where there is none, imitating one is far slower than drawing without it.
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
)
LOAD_MS = 120_000
_STARTED = "(await (await import(new URL('main.js', document.querySelector('script').src))).started)"
_ADD_BOTS = """
import importlib, pathlib
from recess.games import catalogue
pathlib.Path("/bots.zip").write_bytes({archive!r})
games = map(catalogue.package, catalogue.GAME_IDS)
for package in ("recess.game_api", "recess.platforms", *games):
    folder = package.replace(".", "/")
    importlib.import_module(package).__path__.append("/bots.zip/" + folder)
"""


def find() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(*flags: str) -> Iterator["Browser"]:
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise BadInputError(
            "Driving a browser needs Playwright: pip install playwright"
        ) from None
    if not (program := find()):
        raise BadInputError(
            "Driving a browser needs Chromium on the PATH (on Debian: apt-get install chromium)."
        )
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=program, args=[*QUIET, *flags]
        ) as browser,
    ):
        yield browser


def wait_until_ready(page: "Page") -> None:
    page.wait_for_selector("body[data-state=ready]", state="attached", timeout=LOAD_MS)


def in_page(page: "Page", body: str, argument: Json = None) -> Json:
    """Runs JavaScript that can use `python`, `page`, `loop`, `easel` and `argument`."""
    return page.evaluate(
        f"async (argument) => {{ const {{ python, page, loop, easel }} = {_STARTED}; {body} }}",
        argument,
    )


def python_in_page(page: "Page", code: str) -> Json:
    """Runs Python that can use `page`, and returns its last expression."""
    return in_page(
        page,
        "python.globals.set('page', page); return python.runPython(argument);",
        code,
    )


def add_bots(page: "Page") -> None:
    """Let a page import the bots, which the site does not include."""
    python_in_page(page, _ADD_BOTS.format(archive=library.bot_archive()))
