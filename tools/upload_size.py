"""Counts the bytes that a pupil's device uploads in eleven minutes of each mode.

Run it as `python -m tools.upload_size [GAME [MODE]]`. A bot plays the real class
arcade, round after round, against a real server on loopback. Only bodies are counted.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple
from urllib.parse import urljoin

from recess.app.class_client.arcade import ClassArcade
from recess.app.class_client.assignment_steps import AssignmentPlayScreen
from recess.app.class_client.requests import ResponseCallback
from recess.app.host import MemoryHost
from recess.app.screens.base import MessageDialog
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import ease_out
from recess.engine.input.events import DeviceInput, Key, Pointer, PointerPhase
from recess.games import catalogue
from recess.platforms.headless import FRAME_SECONDS
from recess.protocol import compression
from recess.protocol.messages import SYNC_SECONDS
from recess.storage.store import MemoryStore
from tools.class_load import LESSON, Browser, running_server, set_up_class, sign_in

MINUTES = 11
MAX_BYTES = 200_000
BOT = "expert"
SEED = "uploads"
FRAMES_PER_POLL = 15
FRAMES_PER_PRESS = 120
CLOSING_SYNCS = 2
MOUSE_CASE = ("academic-onslaught", "degree", "mouse")
"""This game records each move of a pointer, which no bot makes as often as a hand."""
MOUSE_SWEEP_FRAMES = (20, 60)


class RestlessMouse:
    """A pointer that sweeps from side to side, and moves in every frame."""

    def __init__(self) -> None:
        self._random = Random(SEED)
        self._x = SCREEN.width / 2
        self._sweep: list[float] = []

    def move(self) -> Pointer:
        if not self._sweep:
            distance = self._random.uniform(0, SCREEN.width) - self._x
            frames = self._random.randint(*MOUSE_SWEEP_FRAMES)
            shares = (ease_out(frame / frames) for frame in range(frames, 0, -1))
            self._sweep = [self._x + distance * share for share in shares]
        self._x = self._sweep.pop()
        return Pointer(PointerPhase.MOVE, (self._x, SCREEN.height / 2))


class SentRequest(NamedTuple):
    """A request as the arcade made it, and when, counting from its start."""

    at_seconds: float
    path: str
    body: bytes | None


class Device:
    """A class arcade on a clock of its own, which keeps what it sends."""

    def __init__(
        self,
        browser: Browser,
        pupil_id: str,
        uses_mouse: bool = False,
        bot_name: str = BOT,
    ) -> None:
        self.requests: list[SentRequest] = []
        self.sent_bytes = 0
        self.unpacked_bytes = 0
        self._mouse = RestlessMouse() if uses_mouse else None
        self._browser = browser
        self._pupil_id = pupil_id
        self._request: tuple[str, bytes | None, ResponseCallback] | None = None
        self._bot_name = bot_name
        self._now = self._began_at = time.time()
        self._arcade = ClassArcade(MemoryStore(), MemoryHost(), self, lambda: self._now)

    def signed_in_pupil_id(self) -> str:
        return self._pupil_id

    def send_request(
        self,
        path: str,
        body: bytes | None,
        timeout_seconds: float,
        then: ResponseCallback,
    ) -> None:
        self._request = path, body, then

    def sign_out_locally(self) -> None:
        raise AssertionError("The bot never signs out")

    def send_report(
        self, path: str, body: bytes, timeout_seconds: float, then: ResponseCallback
    ) -> None:
        raise AssertionError("The bot's class plays no live game")

    def listen(self, path: str, on_message: Callable[[bytes], None]) -> None:
        raise AssertionError("The bot's class plays no live game")

    def stop_listening(self) -> None:
        raise AssertionError("The bot's class plays no live game")

    def send_on_close(self, path: str, body: bytes) -> None:
        raise AssertionError("The bot never closes its page")

    def navigate(self, path: str) -> None:
        raise AssertionError("The bot never leaves its page")

    async def play(self) -> None:
        """Play until the assignment's time is up, and deliver all the work."""
        await self._carry_requests()
        (task,) = self._arcade.context.assignment_progress.to_do
        frame = 0
        while task.seconds_left:
            if frame % FRAMES_PER_POLL == 0:
                await self._carry_requests()
            frame += 1
            self._advance(may_press=frame % FRAMES_PER_PRESS == 0)
        self._advance(may_press=False)
        for _count in range(CLOSING_SYNCS):
            self._now += SYNC_SECONDS
            await self._carry_requests()
        assert self._arcade.context.outbox.is_empty

    def _advance(self, may_press: bool) -> None:
        """Run one frame. Between rounds, press whatever starts the next."""
        scene = self._arcade.scenes.top
        keys = []
        inputs: list[DeviceInput] = []
        if isinstance(scene, AssignmentPlayScreen):
            if self._mouse:
                # Enter leaves the game's own menus.
                keys = ["Enter"] if may_press else []
                inputs = [self._mouse.move()]
            elif scene.autopilot is None:
                bots = catalogue.load_bots(scene.game.id)
                scene.autopilot = bots.start(self._bot_name, scene.session.setup)
        elif may_press:
            # A bot that has given up on a saved round would only give up again.
            for task in self._arcade.context.assignment_progress.to_do:
                task.save_round(SEED, stage=0, state=None)
            is_offering_tutorial = isinstance(scene, MessageDialog)
            keys = ["ArrowRight", "Enter"] if is_offering_tutorial else ["Enter"]
        inputs += [Key(key, down=down) for key in keys for down in (True, False)]
        self._now += FRAME_SECONDS
        self._arcade.advance(FRAME_SECONDS, inputs)
        self._arcade.context.speaker.drain()

    async def _carry_requests(self) -> None:
        self._arcade.connection.poll()
        while self._request:
            path, body, then = self._request
            self._request = None
            path = urljoin("/play/", path)
            self.requests.append(SentRequest(self._now - self._began_at, path, body))
            if body is None:
                response = await self._browser.get(path)
            else:
                self.unpacked_bytes += len(body)
                self.sent_bytes += len(compression.pack(body))
                response = await self._browser.post_as_arcade(path, body)
            assert response.is_success, response.text
            then(response.status_code, response.content)


async def measure(link: str, teacher: Browser, case: tuple[str, ...]) -> Device:
    """Assign a game's mode to a class of one, and return the device that played it."""
    game_id, mode_id, *_input = case
    fields = {"game": game_id, "mode": mode_id, "minutes": str(MINUTES), "seed": SEED}
    links = await set_up_class(teacher, " ".join(case), 1, lesson=LESSON, **fields)
    async with Browser(link) as browser:
        pupil_id = await browser.join(links.code, 0)
        device = Device(browser, pupil_id, uses_mouse=case == MOUSE_CASE)
        await device.play()
    return device


async def print_table(link: str, cases: list[tuple[str, ...]]) -> int:
    """Print a line for each case, and return the most bytes that any sent."""
    most_bytes = 0
    print(f"{'Game and mode':36}{'Requests':>9}{'kB sent':>9}{'Unpacked':>10}")
    async with Browser(link) as teacher:
        await sign_in(teacher)
        for case in cases:
            device = await measure(link, teacher, case)
            print(
                f"{' '.join(case):36}{len(device.requests):9}"
                f"{device.sent_bytes / 1000:9.0f}{device.unpacked_bytes / 1000:10.0f}",
                flush=True,
            )
            most_bytes = max(most_bytes, device.sent_bytes)
    return most_bytes


def main() -> int:
    wanted = tuple(sys.argv[1:])
    modes = [(game.id, mode.id) for game in catalogue.games() for mode in game.modes]
    cases = [case for case in (*modes, MOUSE_CASE) if case[: len(wanted)] == wanted]
    if not cases:
        sys.exit("There is no such game or mode.")
    with tempfile.TemporaryDirectory() as home, running_server(home) as link:
        most_bytes = asyncio.run(print_table(link, cases))
    return 0 if most_bytes <= MAX_BYTES else 1


if __name__ == "__main__":
    sys.exit(main())
