"""`python -m tools.web_startup` times and weighs a first visit in Chromium, beside bare Pyodide's."""

import time
from statistics import median

from playwright.sync_api import Browser

from recess.devtools.chromium import chromium, wait_until_ready
from recess.web import build, library, runtime
from recess.web.server import serving

RUNS = 5
BARE = {
    "index.html": b'<!doctype html><script type="module" src="bare.js"></script>',
    "bare.js": b'await (await import("./pyodide.mjs")).loadPyodide(); document.body.dataset.state = "ready";',
}
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
_FIRST_PAINT = "(performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN) / 1000"


def visit(browser: Browser, link: str) -> tuple[float, float, float]:
    """Seconds to the first paint and to ready, and megabytes transferred, with nothing cached."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        started = time.perf_counter()
        page.goto(link, wait_until="commit")
        wait_until_ready(page)
        ready = time.perf_counter() - started
        return page.evaluate(_FIRST_PAINT), ready, page.evaluate(_BYTES) / 1e6


def main() -> None:
    pyodide = runtime.find()
    sites = {
        "bare": {**pyodide, **BARE},
        "precompiled": build.assemble(pyodide, library.compiled(pyodide)),
        "source": build.assemble(pyodide, library.as_source(pyodide)),
    }
    files = {f"{name}/{path}": data for name, site in sites.items() for path, data in site.items()}
    with serving(files) as server, chromium() as browser:
        rounds = [[visit(browser, f"{server.link}{name}/") for name in sites] for _ in range(RUNS + 1)]
    for name, visits in zip(sites, zip(*rounds[1:], strict=True), strict=True):  # The first warms up.
        paint, ready, megabytes = (median(figures) for figures in zip(*visits, strict=True))
        print(f"{name:12} first paint {paint:.2f} s, ready {ready:.2f} s, {megabytes:.2f} MB")


if __name__ == "__main__":
    main()
