"""`python -m tools.stretches GAME` prints its frame times on the desktop and in Chromium, and its frame rate
in Chromium on a processor that is four times as slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean

from playwright.sync_api import Page

from recess.app.arcade import Arcade
from recess.cli.dev.bench import SEED, SIZE, row
from recess.cli.dev.browser_bench import stopped_page
from recess.cli.dev.chromium import chromium, in_page, python_in_page
from recess.cli.web import make_site
from recess.platforms.browser.site_builder.server import serving
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import FRAME_SECONDS
from recess.storage.store import MemoryStore
from tools.stretches import scenes

_EVERY_FRAME = """
const [next, thought] = ["stretch.next_frame", "stretch.thinking.take"].map((name) => python.runPython(name));
const times = [];
for (let frame = 0, kind; (kind = next()) !== "over"; frame++) {
  const started = performance.now();
  await loop.step(1 / 60);
  const sent = performance.now();
  await easel.finished();
  const ended = performance.now();
  if (kind === "counts") times.push([ended - started - 1000 * thought(), ended - sent]);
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
_SLOW_PAINTER = """(milliseconds) => {
  const [obey, answer] = [onmessage, postMessage.bind(self)];
  self.postMessage = () => {};
  self.onmessage = async (event) => {
    const started = performance.now();
    await obey(event);
    if (event.data[0] === "paint") setTimeout(() => answer(null), started + milliseconds - performance.now());
  };
}"""
"""Chromium throttles only a page's own thread. This makes each of the painter's pictures take so long."""
SLOWDOWN = 4
THROTTLED_MILLISECONDS = 8000


def on_the_desktop(game_id: str) -> list[float]:
    arcade = Arcade(MemoryStore())
    screen = Offscreen(SIZE)
    milliseconds = []
    stretch = scenes.Stretch(arcade, game_id, SEED)
    while (kind := stretch.next_frame()) != "over":
        started = time.perf_counter()
        screen.paint(arcade.frame(FRAME_SECONDS).ops)
        if kind == "counts":
            milliseconds.append(
                1000 * (time.perf_counter() - started - stretch.thinking.take())
            )
    return milliseconds


@contextmanager
def _page(game_id: str) -> Iterator[Page]:
    with serving(make_site()) as server, chromium() as browser:
        page = stopped_page(browser, server.link, game_id)
        source = Path(scenes.__file__).read_text("utf-8")
        python_in_page(
            page, f"{source}\nstretch = Stretch(page.arcade, {game_id!r}, {SEED!r})"
        )
        yield page


def in_chromium(game_id: str) -> tuple[list[float], float]:
    """Each frame, with Python's time and the painter's end to end, and the mean of the painter's."""
    with _page(game_id) as page:
        frames, paintings = zip(*in_page(page, _EVERY_FRAME), strict=True)
    return list(frames), fmean(paintings)


def throttled_rate(game_id: str, painting_ms: float) -> float:
    """Frames a second. The bot's thinking is slowed too, and counts against it."""
    with _page(game_id) as page:
        in_page(page, f"{_TO_THE_STRETCH} await easel.finished();")
        page.workers[0].evaluate(_SLOW_PAINTER, SLOWDOWN * painting_ms)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
        )
        return float(in_page(page, _IN_REAL_TIME, THROTTLED_MILLISECONDS))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in scenes.SCENES:
        sys.exit(f"Name one of: {', '.join(scenes.SCENES)}")
    desktop = on_the_desktop(sys.argv[1])
    (browser, painting) = in_chromium(sys.argv[1])
    for where, times in (("Desktop", desktop), ("Chromium", browser)):
        figures = row(sys.argv[1], times, None)
        print(
            where,
            "p50 {frame_ms_p50} ms, p99 {frame_ms_p99} ms,".format(**figures),
            len(times),
            "frames",
        )
    rate = throttled_rate(sys.argv[1], painting)
    print(
        f"Chromium, throttled {SLOWDOWN} times: {rate:.0f} frames a second. Painting took {painting:.1f} ms."
    )
