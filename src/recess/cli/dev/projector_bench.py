"""The projector's benchmark: times a scripted raid and race, from lobby to results."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from recess.app.projector.projector import Projector
from recess.cli.dev.bench import SEED, SIZE, peak_megabytes, row
from recess.cli.dev.browser_bench import heap_megabytes, renderer_peak, stopped_page
from recess.cli.dev.chromium import chromium, in_page, python_in_page
from recess.cli.dev.live_staging import sample_joining
from recess.cli.dev.scripted_room import STEP_MS, Script, ScriptedRoom
from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.platforms.browser.site_builder.build import Site
from recess.platforms.browser.site_builder.server import serving
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import FRAME_SECONDS
from recess.protocol.live import PROJECTOR_UPDATE, LiveKind, Phase

SCRIPTS = {
    "live/raid": Script(LiveKind.RAID, pupil_count=35, seed=SEED),
    "live/race": Script(LiveKind.RACE, pupil_count=35, seed=SEED),
}
RESULTS_SECONDS = 20
FRAMES_A_MINUTE = 3600

_INSTALL = """
const packed = (await fetch(new URL("projector/code.bin", main))).body;
const code = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
page.install("projector", await code.arrayBuffer());
"""

# The arcade's page stands in for the projector's, which has the same loop and painter.
_PREPARE = """
from recess.app.projector.joining import Joining
from recess.app.projector.projector import Projector
from recess.engine.ui.scene import Scene
from recess.protocol.live import PROJECTOR_UPDATE

projector = Projector(page.arcade.context.speaker, {joining!r}, reduced_motion=False)

class Stage(Scene):
    covers_screen = needs_every_frame = True
    update = staticmethod(projector.update)
    draw = staticmethod(projector.draw)

stage = Stage()
page.arcade.scenes.push(stage)

def hear(message):
    assert page.arcade.scenes.top is stage, "the projector stopped on an error"
    projector.follow(PROJECTOR_UPDATE.load(message.encode()))
"""

_PLAY = """
const hear = python.globals.get("hear");
const times = [];
for (const message of argument) {
  const started = performance.now();
  if (message) hear(message);
  await loop.step(1 / 60);
  await easel.finished();
  times.push(performance.now() - started);
  if (times.length % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
}
hear.destroy();
return times;
"""


def _messages(script: Script) -> list[str]:
    """Return what the projector hears in each frame of a game, which may be nothing."""
    scripted = ScriptedRoom(script)
    silence = [""] * (round(STEP_MS / 1000 / FRAME_SECONDS) - 1)
    messages = []
    over_for_ms = 0
    while over_for_ms < 1000 * RESULTS_SECONDS:
        if scripted.has_everyone:
            scripted.room.start()
        if scripted.room.phase is Phase.RESULTS:
            over_for_ms += STEP_MS
        messages += [PROJECTOR_UPDATE.dump(scripted.step()).decode(), *silence]
    return messages


def measure_on_desktop() -> list[dict[str, object]]:
    """Measure each game in a fresh process, so that its peak of memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        return list(pool.map(_measure_on_desktop, SCRIPTS))


def _measure_on_desktop(name: str) -> dict[str, object]:
    """Time the reading of messages, the view and the painter together."""
    speaker = Speaker()
    projector = Projector(speaker, sample_joining(), reduced_motion=False)
    screen = Offscreen(SIZE)
    milliseconds = []
    for message in _messages(SCRIPTS[name]):
        started = time.perf_counter()
        if message:
            projector.follow(PROJECTOR_UPDATE.load(message.encode()))
        projector.update(FRAME_SECONDS)
        speaker.drain()
        canvas = Canvas()
        projector.draw(canvas)
        screen.paint(canvas.ops)
        milliseconds.append(1000 * (time.perf_counter() - started))
    return row(name, milliseconds, peak_megabytes(os.getpid()))


def measure_in_browser(site: Site) -> list[dict[str, object]]:
    with serving(site) as server:
        return [_measure_in_browser(server.link, name) for name in SCRIPTS]


def _measure_in_browser(link: str, name: str) -> dict[str, object]:
    messages = _messages(SCRIPTS[name])
    with chromium() as browser:
        page = stopped_page(browser, link, SCRIPTS[name].game_id)
        in_page(page, _INSTALL)
        python_in_page(page, _PREPARE.format(joining=sample_joining()))
        milliseconds = []
        heaps = []
        for start in range(0, len(messages), FRAMES_A_MINUTE):
            minute = messages[start : start + FRAMES_A_MINUTE]
            milliseconds += in_page(page, _PLAY, minute)
            heaps.append(heap_megabytes(page))
        timings = row(name, milliseconds, renderer_peak(browser))
        return timings | {"growth_mb": round(heaps[-1] - heaps[0], 1)}
