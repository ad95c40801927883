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

PROGRAM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
UNWANTED_FEATURES = (
    # These draw a toolbar that nobody sees, at some cost.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "InitialWebUI",
    "WebUIReloadButton",
    "PreloadTopChromeWebUI",
    # Playwright turns these off itself, but our flag replaces its own.
    "Translate",
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "HttpsUpgrades",
)
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    # Where there is no GPU, imitating one is far slower than drawing without it.
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
)
LOAD_MS = 120_000
_IN_PAGE = """async (argument) => {{
  const main = new URL("main.js", document.querySelector("script").src);
  const {{ python, page, loop, easel }} = await (await import(main)).started;
  {body}
}}"""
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
    """Return the path of Chromium or Chrome, if either is installed."""
    return next(filter(None, map(shutil.which, PROGRAM_NAMES)), None)


@contextmanager
def chromium(*flags: str) -> Iterator["Browser"]:
    """Start a headless browser for the length of a `with` block."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise BadInputError(
            "Driving a browser needs Playwright: pip install playwright"
        ) from None
    if not (program := find()):
        raise BadInputError(
            "Driving a browser needs Chromium on the PATH "
            "(on Debian: apt-get install chromium)."
        )
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=program, args=[*FLAGS, *flags]
        ) as browser,
    ):
        yield browser


def wait_until_ready(page: "Page") -> None:
    page.wait_for_selector("body[data-state=ready]", state="attached", timeout=LOAD_MS)


def in_page(page: "Page", body: str, argument: Json = None) -> Json:
    """Run JavaScript that can use `python`, `page`, `loop`, `easel` and `argument`."""
    return page.evaluate(_IN_PAGE.format(body=body), argument)


def python_in_page(page: "Page", code: str) -> Json:
    """Run Python that can use `page`, and return its last expression."""
    return in_page(
        page,
        "python.globals.set('page', page); return python.runPython(argument);",
        code,
    )


def add_bots(page: "Page") -> None:
    """Let a page import the bots, which the site does not include."""
    python_in_page(page, _ADD_BOTS.format(archive=library.bot_archive()))
