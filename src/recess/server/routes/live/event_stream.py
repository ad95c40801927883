"""The answer that goes on sending a live game's state, as server-sent events."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from fastapi import HTTPException, Response
from starlette.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from recess.server.database.disk_health import DiskError
from recess.server.services.live.audiences import KEEP_ALIVE_SECONDS, Audience
from recess.server.services.live.broadcasts import Broadcast
from recess.server.state import ServerState

RECHECK_SECONDS = 5
"""How often a listener's right to listen is checked again."""
FIRST_LINE = b"retry: 1000\n"
"""A browser whose stream has ended asks again after so many milliseconds."""
HEADERS = [
    (b"content-type", b"text/event-stream"),
    # A proxy that compressed or buffered the stream would hold its events back.
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


async def open_stream(
    server: ServerState, game_id: str, audience: Audience[Any]
) -> Response:
    """Return a stream, once it is known that there is a state to begin it with."""
    broadcast = server.broadcasts.of(game_id)
    await broadcast.current()
    if server.broadcasts.is_stopping:
        raise HTTPException(503, "The server is stopping. Try again.")
    return _EventStream(server, broadcast, audience)


class _EventStream(Response):
    """A stream that holds no thread and no session while it waits."""

    def __init__(
        self, server: ServerState, broadcast: Broadcast, audience: Audience[Any]
    ) -> None:
        super().__init__()
        self._server = server
        self._broadcast = broadcast
        self._audience = audience

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        await _send_body(send, FIRST_LINE)
        if not self._server.broadcasts.is_stopping:
            await self._run_until_ended(receive, send)
        await _send_body(send, b"", is_last=True)

    async def _run_until_ended(self, receive: Receive, send: Send) -> None:
        with self._broadcast.listening(self._audience.person_id) as ending:
            async with asyncio.TaskGroup() as group:
                tasks = [
                    group.create_task(self._send_updates(send)),
                    group.create_task(self._wait_until_refused()),
                    group.create_task(_wait_until_gone(receive)),
                    group.create_task(ending.wait()),
                ]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in tasks:
                    task.cancel()

    async def _send_updates(self, send: Send) -> None:
        audience = self._audience
        sent = None
        sent_at = 0.0
        while snapshot := self._broadcast.latest:
            update = audience.update_from(snapshot)
            if update is None:
                return
            gap = audience.gap_seconds(sent, update) if sent else 0
            wait_seconds = sent_at + gap - time.monotonic()
            if wait_seconds <= 0:
                sent = update
                sent_at = time.monotonic()
                wait_seconds = KEEP_ALIVE_SECONDS
                await _send_body(send, b"data: %s\n\n" % audience.dump(update))
            if snapshot is self._broadcast.latest:
                await self._broadcast.wait_for_change(wait_seconds)

    async def _wait_until_refused(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            with suppress(DiskError):
                if not await run_in_threadpool(self._is_allowed):
                    return

    def _is_allowed(self) -> bool:
        with self._server.database.session() as db:
            return self._audience.is_allowed(db)


async def _send_body(send: Send, body: bytes, is_last: bool = False) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": not is_last})


async def _wait_until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
