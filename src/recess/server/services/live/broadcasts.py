"""Keeps this process up to date with each live game that its clients follow.

A game has one `Broadcast` in each process, however many listen or report. It stores
whatever reports are waiting in one transaction, and reads each change once.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from recess.engine.errors import BadInputError
from recess.live.players import PRESENT_MS
from recess.protocol.live import LiveReport, Phase
from recess.server.database.connection import Database
from recess.server.database.disk_health import DiskError
from recess.server.services.live import reports, rooms
from recess.server.services.live.reports import Arrival, Snapshot

REST_SECONDS = 0.02
"""The pause between one exchange with the database and the next, while reports pool."""
RETRY_SECONDS = 1
KEPT_SECONDS = 60
"""How long a game is remembered after its last request."""
MAX_STREAMS_EACH = 4
"""How many streams one person may have of one game, in one process."""

logger = logging.getLogger(__name__)


class NoSuchGameError(Exception):
    """A live game has been deleted, or is not open to the pupil who asks for it."""


class Broadcast:
    """One live game in one process. It is used only from the event loop."""

    def __init__(self, database: Database, game_id: str) -> None:
        self.latest: Snapshot | None = None
        self._database = database
        self._game_id = game_id
        self._loop = asyncio.get_running_loop()
        self._used_at = self._loop.time()
        self._task: asyncio.Task[None] | None = None
        self._has_work = asyncio.Event()
        self._next_change = asyncio.Event()
        self._announced_version = 0
        self._waiting: list[asyncio.Future[Snapshot]] = []
        self._arrivals: list[Arrival] = []
        self._stored: dict[str, tuple[LiveReport, Phase]] = {}
        self._heard_from: set[str] = set()
        self._streams: list[tuple[str, asyncio.Event]] = []

    @property
    def is_forgotten(self) -> bool:
        is_old = self._loop.time() - self._used_at > KEPT_SECONDS
        return is_old and self._task is None

    async def current(self) -> Snapshot:
        """Return the game as it is now, without the database if that is known."""
        self._used_at = self._loop.time()
        if self.latest and not self._is_behind and self.latest.seconds_to_tick > 0:
            return self.latest
        return await self._next_exchange()

    async def take(self, arrival: Arrival) -> Snapshot:
        """Store a report. A mere heartbeat is left for the next write to note."""
        report = arrival.report
        if self._is_heartbeat(report):
            self._heard_from.add(report.pupil)
            return await self.current()
        self._arrivals.append(arrival)
        snapshot = await self._next_exchange()
        if arrival.refusal:
            raise BadInputError(arrival.refusal)
        self._stored[report.pupil] = (report, snapshot.room.phase)
        return snapshot

    @contextmanager
    def listening(self, person_id: str) -> Iterator[asyncio.Event]:
        """Keep the game's time running, and give an event that says when to stop."""
        theirs = [ending for owner, ending in self._streams if owner == person_id]
        for oldest in theirs[: 1 - MAX_STREAMS_EACH]:
            oldest.set()
        stream = (person_id, asyncio.Event())
        self._streams.append(stream)
        self._keep_running()
        try:
            yield stream[1]
        finally:
            self._streams.remove(stream)

    async def wait_for_change(self, seconds: float) -> None:
        await _wait(self._next_change, seconds)

    def note_version(self, version: int) -> None:
        self._announced_version = max(self._announced_version, version)
        if self._is_behind:
            self._has_work.set()

    def end_streams(self) -> None:
        for _person_id, ending in self._streams:
            ending.set()

    @property
    def _is_behind(self) -> bool:
        return self.latest is not None and self.latest.version < self._announced_version

    def _is_heartbeat(self, report: LiveReport) -> bool:
        """Say whether a report has been stored before, and its pupil is not missed."""
        room = self.latest.room if self.latest else None
        if room is None or self._stored.get(report.pupil) != (report, room.phase):
            return False
        if room.phase is Phase.RESULTS:
            return True
        player = room.player(report.pupil)
        if player is None:
            return False
        return player.is_removed or room.room_ms - player.seen_ms < PRESENT_MS // 2

    async def _next_exchange(self) -> Snapshot:
        self._used_at = self._loop.time()
        answer: asyncio.Future[Snapshot] = self._loop.create_future()
        self._waiting.append(answer)
        self._has_work.set()
        self._keep_running()
        return await answer

    def _keep_running(self) -> None:
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            while self._waiting or self._streams:
                if not (self._waiting or self._is_behind) and self.latest:
                    self._has_work.clear()
                    await _wait(self._has_work, self.latest.seconds_to_tick)
                if self._waiting or self._streams:
                    await self._exchange()
                    await asyncio.sleep(REST_SECONDS)
        finally:
            self._task = None

    async def _exchange(self) -> None:
        self._has_work.clear()
        self._announced_version = 0
        waiting, self._waiting = self._waiting, []
        arrivals, self._arrivals = self._arrivals, []
        try:
            snapshot = await self._store_and_load(arrivals)
        except Exception as error:
            self._refuse(waiting, error)
            await _wait(self._has_work, RETRY_SECONDS if self._streams else 0)
            return
        self.latest = snapshot
        self._next_change.set()
        self._next_change = asyncio.Event()
        for answer in waiting:
            if not answer.done():
                answer.set_result(snapshot)

    async def _store_and_load(self, arrivals: list[Arrival]) -> Snapshot:
        heard_from = set(self._heard_from)
        snapshot, was_written = await run_in_threadpool(
            reports.exchange,
            self._database,
            self._game_id,
            arrivals,
            heard_from,
            self.latest,
        )
        if snapshot is None:
            raise NoSuchGameError
        if was_written:
            self._heard_from -= heard_from
        return snapshot

    def _refuse(
        self, waiting: list[asyncio.Future[Snapshot]], error: Exception
    ) -> None:
        """Pass a failure on. Streams wait for a database that is out of reach."""
        # A database that has crashed may have lost what was stored last.
        self._stored.clear()
        for answer in waiting:
            if not answer.done():
                answer.set_exception(error)
        if not isinstance(error, DiskError):
            self.end_streams()
        if not isinstance(error, DiskError | NoSuchGameError):
            logger.error("A live game could not be moved on.", exc_info=error)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


class Broadcasts:
    """Every live game that this process is following."""

    def __init__(self, database: Database) -> None:
        self.is_stopping = False
        self._database = database
        self._by_game: dict[str, Broadcast] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def of(self, game_id: str) -> Broadcast:
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._database.announcements.subscribe(self._hear)
        if game_id not in self._by_game:
            known = self._by_game.items()
            self._by_game = {key: each for key, each in known if not each.is_forgotten}
            self._by_game[game_id] = Broadcast(self._database, game_id)
        return self._by_game[game_id]

    def stop(self) -> None:
        """End every stream, since a stopping server waits for its requests to end."""
        self.is_stopping = True
        for broadcast in self._by_game.values():
            broadcast.end_streams()

    def _hear(self, announcement: str) -> None:
        game_id, version = rooms.read_announcement(announcement)
        broadcast = self._by_game.get(game_id)
        if broadcast and self._loop:
            # The loop may have closed, as the server stops.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(broadcast.note_version, version)
