"""`python -m tools.web_startup` times and weighs a first visit in Chromium, beside bare Pyodide's,
and then leaves the hub alone."""

import time
from statistics import median

from playwright.sync_api import Browser

from recess.cli.dev.chromium import chromium, wait_until_ready
from recess.platforms.browser.site_builder import build, library, runtime
from recess.platforms.browser.site_builder.server import serving

RUNS = 5
SETTLING_SECONDS = 10
IDLE_SECONDS = 20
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


def left_alone(browser: Browser, link: str) -> float:
    """The share of a core that all of the browser's processes use."""
    tools = browser.new_browser_cdp_session()

    def seconds_after(wait: int) -> dict[int, float]:
        time.sleep(wait)
        return {
            each["id"]: each["cpuTime"]
            for each in tools.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    page = browser.new_page(service_workers="block")
    page.goto(link)
    wait_until_ready(page)
    before = seconds_after(SETTLING_SECONDS)
    after = seconds_after(IDLE_SECONDS)
    return (
        sum(seconds - before.get(process, 0) for process, seconds in after.items())
        / IDLE_SECONDS
    )


def main() -> None:
    pyodide = runtime.find()
    sites = {
        "bare": {**pyodide, **BARE},
        "precompiled": build.assemble(pyodide, library.compiled(pyodide)),
        "source": build.assemble(pyodide, library.as_source(pyodide)),
    }
    files = {
        f"{name}/{path}": data
        for name, site in sites.items()
        for path, data in site.items()
    }
    with serving(files) as server, chromium() as browser:
        rounds = [
            [visit(browser, f"{server.link}{name}/") for name in sites]
            for _ in range(RUNS + 1)
        ]
        idle = left_alone(browser, f"{server.link}precompiled/")
    for name, visits in zip(
        sites, zip(*rounds[1:], strict=True), strict=True
    ):  # The first warms up.
        paint, ready, megabytes = (
            median(figures) for figures in zip(*visits, strict=True)
        )
        print(
            f"{name:12} first paint {paint:.2f} s, ready {ready:.2f} s, {megabytes:.2f} MB"
        )
    print(f"The hub, left alone: {idle:.1%} of a core")


if __name__ == "__main__":
    main()
