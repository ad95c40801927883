"""A made-up pupil's device: the real class arcade, with a bot at its keys.

It reaches the server over HTTP, by the same routes as a browser.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import httpx2

from recess.app.class_client.arcade import ClassArcade
from recess.app.class_client.live.rounds import LiveRound
from recess.app.class_client.live.summary import GoAgainScreen
from recess.app.class_client.requests import ResponseCallback
from recess.app.host import MemoryHost
from recess.engine.input.events import Key
from recess.games import catalogue
from recess.protocol import compression
from recess.server import cookies
from recess.storage.store import MemoryStore

FRAME_SECONDS = 0.05
RECONNECT_SECONDS = 1
HEADERS = {"X-Recess": "1", "Content-Encoding": "gzip"}
PRESS_ENTER = (Key("Enter", True), Key("Enter", False))


class Seat(NamedTuple):
    """A pupil who is signed in, and the bot that plays for them."""

    pupil_id: str
    token: str
    bot: str


class BotDevice:
    """One device. It is its own arcade's `HttpClient`, and needs a running loop."""

    def __init__(self, address: str, seat: Seat) -> None:
        self.seat = seat
        self._client = httpx2.AsyncClient(
            base_url=f"{address}/play/",
            cookies={cookies.PUPIL_COOKIE: seat.token},
            trust_env=False,
        )
        self._tasks: set[asyncio.Task[None]] = set()
        self._stream: asyncio.Task[None] | None = None
        self.arcade = ClassArcade(MemoryStore(), MemoryHost(), self)

    def play(self, seconds: float) -> None:
        """Run one frame, without drawing it."""
        arcade = self.arcade
        scene = arcade.scenes.top
        if isinstance(scene, LiveRound) and scene.autopilot is None:
            # Every round of a race has one seed, but each bot must make its own slips.
            setup = scene.session.setup
            own = replace(setup, seed=scene.recorder.id)
            scene.autopilot = catalogue.load_bots(setup.game).start(self.seat.bot, own)
        arcade.advance(seconds, PRESS_ENTER if isinstance(scene, GoAgainScreen) else ())
        arcade.context.speaker.drain()
        arcade.connection.poll()

    def signed_in_pupil_id(self) -> str:
        return self.seat.pupil_id

    def sign_out_locally(self) -> None:
        self._client.cookies.clear()

    def send_request(
        self,
        path: str,
        body: bytes | None,
        timeout_seconds: float,
        then: ResponseCallback,
    ) -> None:
        self._begin(self._carry(path, body, timeout_seconds, then))

    send_report = send_request

    def send_on_close(self, path: str, body: bytes) -> None:
        """Send nothing, since a bot's page is never closed before its server is."""

    def navigate(self, path: str) -> None:
        """Stay put, since a bot has no other page to go to."""

    def listen(self, path: str, on_message: Callable[[bytes], None]) -> None:
        self.stop_listening()
        self._stream = self._begin(read_events(self._client, path, on_message))

    def stop_listening(self) -> None:
        if self._stream:
            self._stream.cancel()

    def _begin(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _carry(
        self, path: str, body: bytes | None, timeout: float, then: ResponseCallback
    ) -> None:
        try:
            response = await self._client.request(
                "GET" if body is None else "POST",
                path,
                content=body and compression.pack(body),
                headers=HEADERS,
                timeout=timeout,
            )
        except httpx2.TransportError:
            then(0, b"")
        else:
            then(response.status_code, response.content)


async def read_events(
    client: httpx2.AsyncClient, path: str, on_message: Callable[[bytes], None]
) -> None:
    """Pass on a stream's server-sent events for ever, as a browser would."""
    while True:
        with suppress(httpx2.TransportError):
            async with client.stream("GET", path) as response:
                async for line in response.aiter_lines():
                    if line.startswith("data:"):
                        on_message(line.removeprefix("data:").encode())
        await asyncio.sleep(RECONNECT_SECONDS)


async def play_all(
    devices: Sequence[BotDevice], should_stop: Callable[[], bool]
) -> None:
    """Give the devices their frames in real time."""
    last = time.monotonic()
    while not should_stop():
        await asyncio.sleep(last + FRAME_SECONDS - time.monotonic())
        now = time.monotonic()
        for device in devices:
            device.play(now - last)
        last = now
