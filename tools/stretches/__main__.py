"""`python -m tools.stretches GAME` prints its frame times on the desktop and in Chromium, and its frame rate
in Chromium on a processor that is four times as slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page

from recess.cli.web import make_site
from recess.devtools.bench import SEED, SIZE, row
from recess.devtools.browser_bench import stopped_page
from recess.devtools.chromium import chromium, in_page, python_in_page
from recess.frontends.desktop.offscreen import Offscreen
from recess.frontends.headless import FRAME_SECONDS
from recess.shell.arcade import Arcade
from recess.storage.store import MemoryStore
from recess.web.server import serving
from tools.stretches import scenes

_EVERY_FRAME = """
const [next, thought] = ["stretch.next_frame", "stretch.thinking.take"].map((name) => python.runPython(name));
const times = [];
for (let frame = 0, kind; (kind = next()) !== "over"; frame++) {
  const started = performance.now();
  await loop.step(1 / 60);
  painter.context.getImageData(0, 0, 1, 1);
  if (kind === "counts") times.push(performance.now() - started - 1000 * thought());
  if (frame % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
}
return times;
"""


_TO_THE_STRETCH = """
const next = python.runPython("stretch.next_frame");
while (next() === "warms") await loop.step(1 / 60);
"""
_IN_REAL_TIME = """
const next = python.runPython("stretch.next_frame");
let [frames, milliseconds, last] = [0, 0, await new Promise(requestAnimationFrame)];
for (let gap = 1000 / 60, kind; milliseconds < argument && (kind = next()) !== "over"; ) {
  await loop.step(gap / 1000);
  const now = await new Promise(requestAnimationFrame);
  [gap, last] = [now - last, now];
  if (kind === "counts") [frames, milliseconds] = [frames + 1, milliseconds + gap];
}
return (1000 * frames) / milliseconds;
"""
SLOWDOWN, THROTTLED_MILLISECONDS = 4, 8000


def on_the_desktop(game_id: str) -> list[float]:
    arcade, screen, milliseconds = Arcade(MemoryStore()), Offscreen(SIZE), []
    stretch = scenes.Stretch(arcade, game_id, SEED)
    while (kind := stretch.next_frame()) != "over":
        started = time.perf_counter()
        screen.paint(arcade.frame(FRAME_SECONDS).ops)
        if kind == "counts":
            milliseconds.append(1000 * (time.perf_counter() - started - stretch.thinking.take()))
    return milliseconds


@contextmanager
def _page(game_id: str) -> Iterator[Page]:
    with serving(make_site()) as server, chromium() as browser:
        page, source = stopped_page(browser, server.link, game_id), Path(scenes.__file__).read_text("utf-8")
        python_in_page(page, f"{source}\nstretch = Stretch(page.arcade, {game_id!r}, {SEED!r})")
        yield page


def in_chromium(game_id: str) -> list[float]:
    with _page(game_id) as page:
        return list(in_page(page, _EVERY_FRAME))


def throttled_rate(game_id: str) -> float:
    """Frames a second. The bot's thinking is slowed too, and counts against it."""
    with _page(game_id) as page:
        in_page(page, _TO_THE_STRETCH)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        return float(in_page(page, _IN_REAL_TIME, THROTTLED_MILLISECONDS))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in scenes.SCENES:
        sys.exit(f"Name one of: {', '.join(scenes.SCENES)}")
    for where, measure in (("Desktop", on_the_desktop), ("Chromium", in_chromium)):
        times = measure(sys.argv[1])
        figures = row(sys.argv[1], times, None)
        print(where, "p50 {frame_ms_p50} ms, p99 {frame_ms_p99} ms,".format(**figures), len(times), "frames")
    print(f"Chromium, throttled {SLOWDOWN} times: {throttled_rate(sys.argv[1]):.0f} frames a second")
