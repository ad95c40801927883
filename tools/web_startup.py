"""`python -m tools.web_startup` times and weighs a first visit in Chromium.

It compares the site with bare Pyodide, and then measures the hub when it is left alone.
"""

import time
from statistics import median

from playwright.sync_api import Browser

from recess.cli.dev.chromium import chromium, wait_until_ready
from recess.platforms.browser.site_builder import build, library, runtime
from recess.platforms.browser.site_builder.server import serving

RUNS = 5
SETTLING_SECONDS = 10
IDLE_SECONDS = 20
BARE_SCRIPT = b"""
await (await import("./pyodide.mjs")).loadPyodide();
document.body.dataset.state = "ready";
"""
BARE = {
    "index.html": b'<!doctype html><script type="module" src="bare.js"></script>',
    "bare.js": BARE_SCRIPT,
}
_BYTES = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
_FIRST_PAINT = """
(performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN) / 1000
"""


def visit(browser: Browser, link: str) -> tuple[float, float, float]:
    """Return a first visit's seconds to paint, seconds to be ready, and megabytes."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        started = time.perf_counter()
        page.goto(link, wait_until="commit")
        wait_until_ready(page)
        ready = time.perf_counter() - started
        return page.evaluate(_FIRST_PAINT), ready, page.evaluate(_BYTES) / 1e6


def left_alone(browser: Browser, link: str) -> float:
    """Return the share of a core that all of the browser's processes use at the hub."""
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
        _warm_up, *rounds = (
            {name: visit(browser, f"{server.link}{name}/") for name in sites}
            for _ in range(RUNS + 1)
        )
        idle = left_alone(browser, f"{server.link}precompiled/")
    for name in sites:
        visits = [each[name] for each in rounds]
        paint, ready, megabytes = map(median, zip(*visits, strict=True))
        timing = f"first paint {paint:.2f} s, ready {ready:.2f} s"
        print(f"{name:12} {timing}, {megabytes:.2f} MB")
    print(f"The hub, left alone: {idle:.1%} of a core")


if __name__ == "__main__":
    main()
