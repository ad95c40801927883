"""Times each right answer in a raid, from a pupil's device to the projector's picture.

Run it with `python -m tools.live_load`. Bots play the real class arcade over HTTP on
loopback, in real time, and the projector is the real page in Chromium.
"""

import argparse
import asyncio
import multiprocessing
import socket
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, ViewportSize

from recess.app.class_client.live.rounds import LiveRound
from recess.cli.demo.bot_device import BotDevice, Seat, play_all
from recess.cli.demo.rehearsal import Rehearsal
from recess.cli.dev import chromium
from recess.cli.web import make_site
from recess.protocol.live import RIGHT, marks_of
from recess.server import application, auth, cookies
from recess.server.database.connection import Database
from recess.server.models import HostedGame
from recess.server.network.listeners import HttpServer, Listener
from recess.server.services.live import rooms
from recess.server.settings import LOOPBACK
from recess.server.state import ServerState
from recess.server.verification.worker import VerificationWorker
from tools.class_load import summarise
from tools.postgresql import running_postgresql

WINDOW: ViewportSize = {"width": 1280, "height": 780}
RAID_TIMEOUT_MS = 4 * 60 * 1000
SETTLING_TIMEOUT_SECONDS = 60

WATCH = """async () => {
  const script = document.querySelector("script[src$='/projector.js']");
  const { loop, easel, feed } = await (await import(script.src)).started;
  const watched = (window.watched = { shownAt: {}, frames: 0, began: Date.now() });
  let heard = [];
  feed.addEventListener("update", ({ detail }) => (heard = detail.players));
  const step = loop.step.bind(loop);
  loop.step = async (seconds) => {
    const players = heard;
    await step(seconds);
    watched.frames += 1;
    easel.painted.then(() => {
      for (const { id, hits } of players) {
        const times = (watched.shownAt[id] ??= []);
        while (times.length < hits) times.push(Date.now() / 1000);
      }
    });
  };
}"""
"""Notes when the painter has finished the first frame that knows of each hit."""


class TimedDevice(BotDevice):
    """A bot's device that notes when each of its right answers was given."""

    def __init__(self, address: str, seat: Seat, times: list[float]) -> None:
        super().__init__(address, seat)
        self._times = times

    def play(self, seconds: float) -> None:
        began_at = time.time()
        super().play(seconds)
        scene = self.arcade.scenes.top
        if isinstance(scene, LiveRound):
            right_count = marks_of(scene.recorder.attempts).count(RIGHT)
            self._times += [began_at] * (right_count - len(self._times))


def _serve(listener: socket.socket, home: Path, url: str | None) -> None:
    database = Database(home, url)
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
    server = ServerState(database, VerificationWorker(database), make_site(), address)
    HttpServer(application.create_app(server), [Listener(listener)]).run()


@contextmanager
def running_server(home: Path, url: str | None) -> Iterator[str]:
    """Run a server in a process of its own, and give its address."""
    with application.listen_on(LOOPBACK, 0) as listener:
        spawner = multiprocessing.get_context("spawn")
        process = spawner.Process(target=_serve, args=(listener, home, url))
        process.start()
        try:
            yield f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        finally:
            process.terminate()
            process.join()


@contextmanager
def playing_bots(
    addresses: Sequence[str], seats: Sequence[Seat]
) -> Iterator[dict[str, list[float]]]:
    """Run the devices, shared among the servers, and give their answers' times."""
    times: dict[str, list[float]] = defaultdict(list)
    stopping = threading.Event()

    async def play() -> None:
        devices = [
            TimedDevice(address, seat, times[seat.pupil_id])
            for seat, address in zip(seats, cycle(addresses))
        ]
        await play_all(devices, stopping.is_set)

    thread = threading.Thread(target=asyncio.run, args=(play(),))
    thread.start()
    try:
        yield times
    finally:
        stopping.set()
        thread.join()


def watch_raid(page: Page, pupil_count: int) -> dict[str, list[float]]:
    """Start the raid once everyone is in, and return when each hit was shown."""
    chromium.wait_until_ready(page)
    page.wait_for_selector(f"#player-count:text-is('{pupil_count}')")
    page.evaluate(WATCH)
    page.click("#start")
    page.wait_for_selector("body[data-phase=results]", timeout=RAID_TIMEOUT_MS)
    watched = page.evaluate("watched")
    seconds = time.time() - watched["began"] / 1000
    print(f"The projector drew {watched['frames'] / seconds:.0f} frames a second.")
    shown_at: dict[str, list[float]] = watched["shownAt"]
    return shown_at


def wait_for_records(database: Database, game_id: str) -> None:
    began_at = time.monotonic()
    while True:
        with database.session() as db:
            players = rooms.room_of(db.get_one(HostedGame, game_id)).members
        seconds = time.monotonic() - began_at
        is_done = all(player.is_checked for player in players)
        if is_done or seconds > SETTLING_TIMEOUT_SECONDS:
            break
        time.sleep(0.5)
    trusted_count = sum(player.is_trusted for player in players)
    print(
        f"Records bore out {trusted_count} of {len(players)} pupils' hits, "
        f"{seconds:.0f} s after the end."
    )


def measure(home: Path, url: str | None, server_count: int, pupil_count: int) -> None:
    database = Database(home, url)
    rehearsal = Rehearsal(database, pupil_count)
    with database.writing() as db:
        token = auth.sign_in(db, auth.only_teacher(db))
    with ExitStack() as stack:
        servers = (running_server(home, url) for _ in range(server_count))
        addresses = [stack.enter_context(server) for server in servers]
        page = stack.enter_context(chromium.chromium()).new_page(viewport=WINDOW)
        page.context.add_cookies(
            [{"name": cookies.TEACHER_COOKIE, "value": token, "url": addresses[0]}]
        )
        page.goto(addresses[0] + rehearsal.projector_path, timeout=chromium.LOAD_MS)
        given_at = stack.enter_context(playing_bots(addresses, rehearsal.seats))
        shown_at = watch_raid(page, pupil_count)
        wait_for_records(database, rehearsal.game_id)
    database.close()

    delays = [
        shown - given
        for pupil_id, times in given_at.items()
        for given, shown in zip(times, shown_at.get(pupil_id, ()), strict=False)
    ]
    given_count = sum(map(len, given_at.values()))
    print(f"From an answer to its fireball: {summarise(delays)}.")
    print(f"{given_count - len(delays)} right answers were not shown before the end.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=35)
    parser.add_argument(
        "--postgresql", action="store_true", help="use two servers on PostgreSQL"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if not given.postgresql:
            measure(Path(home), None, 1, given.pupils)
            return
        with running_postgresql(is_durable=True) as server, server.database() as name:
            measure(Path(home), server.url(name), 2, given.pupils)


if __name__ == "__main__":
    main()
