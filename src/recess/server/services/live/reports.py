"""Stores pupils' reports in a room, moves its time on, and says how it then stands."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import joinedload

from recess.engine.errors import BadInputError
from recess.live.players import History
from recess.live.room import LONGEST_STEP_MS, Room
from recess.live.updates import Person, Updates
from recess.protocol.live import Clock, LiveReport, Phase, ProjectorUpdate, PupilUpdate
from recess.server import clock
from recess.server.database.connection import Database, Session
from recess.server.models import HostedGame
from recess.server.services.live import rooms

PLAYING_TICK_MS = 250
RESTING_TICK_MS = 1000
"""A room that nothing has changed for one of these is brought up to the moment."""
NAMES_SECONDS = 5
"""How long the players' names are kept before they are read again."""

_GAME_AND_CLASS = (
    select(HostedGame)
    .options(joinedload(HostedGame.school_class))
    .where(HostedGame.id == bindparam("id"))
)


@dataclass
class Arrival:
    """A report that is waiting to be stored."""

    report: LiveReport
    history: History | None = None
    """A pupil who has yet to join needs this."""
    refusal: str = ""
    """Why they could not join, once that has been tried."""


class _Names(NamedTuple):
    """How the players appear, and when that was read."""

    player_ids: list[str]
    people: dict[str, Person]
    read_at: float


class Snapshot:
    """A live game as it was stored at one moment. It never changes."""

    def __init__(self, hosted: HostedGame, room: Room, names: _Names) -> None:
        self.room = room
        self.version = hosted.version
        self.is_open = rooms.is_open(hosted)
        self.names = names
        self._updates = Updates(room, names.people, hosted.version)
        self._taken_at = time.monotonic()

    @property
    def seconds_to_tick(self) -> float:
        """How long it is until the game should be looked at again."""
        tick_ms = _tick_ms(self.room)
        unread_ms = 1000 * (time.monotonic() - self._taken_at)
        unchanged_ms = 0 if self.room.is_settled else _age_ms(self.room)
        return (tick_ms - max(unread_ms, unchanged_ms)) / 1000

    def for_projector(self) -> ProjectorUpdate:
        return replace(self._updates.for_projector(), clock=self._clock_now())

    def for_pupil(self, pupil_id: str) -> PupilUpdate:
        return replace(self._updates.for_pupil(pupil_id), clock=self._clock_now())

    def _clock_now(self) -> Clock:
        """Run the room's clock on, for a message that leaves between two ticks."""
        if not _is_running(self.room):
            return self.room.clock
        return self.room.clock.after(min(_age_ms(self.room), PLAYING_TICK_MS))


def _is_running(room: Room) -> bool:
    return room.phase is Phase.PLAYING and not room.is_paused


def _tick_ms(room: Room) -> int:
    return PLAYING_TICK_MS if _is_running(room) else RESTING_TICK_MS


def _age_ms(room: Room) -> int:
    """Return how long ago a room was moved on. A clock put far back makes it old."""
    age_ms = clock.now_ms() - room.advanced_at_ms
    return 0 if -LONGEST_STEP_MS < age_ms < 0 else abs(age_ms)


def _is_due(room: Room) -> bool:
    return not room.is_settled and _age_ms(room) >= _tick_ms(room)


def exchange(
    database: Database,
    game_id: str,
    arrivals: Sequence[Arrival],
    heard_from: Collection[str],
    previous: Snapshot | None,
) -> tuple[Snapshot | None, bool]:
    """Return a game as it is now, or None if it has gone, and whether it was written.

    It is written if there are reports, or if no process has moved its time on lately.
    Only then are the pupils in `heard_from` noted as present.
    """
    with database.session() as db:
        if not arrivals:
            hosted = db.scalar(_GAME_AND_CLASS, {"id": game_id})
            if hosted is None:
                return None, False
            room = _room_of(hosted, previous)
            if not _is_due(room):
                return _snapshot(db, hosted, room, previous), False

        with db.writing(part=game_id, is_durable=False):
            hosted = db.scalar(_GAME_AND_CLASS, {"id": game_id})
            if hosted is None:
                return None, False
            # Another process may have ticked while this one waited for its turn.
            if not arrivals:
                room = _room_of(hosted, previous)
            is_written = bool(arrivals) or _is_due(room)
            if is_written:
                with rooms.changing(hosted) as room:
                    _take(room, arrivals, heard_from)
        return _snapshot(db, hosted, room, previous), is_written


def _room_of(hosted: HostedGame, previous: Snapshot | None) -> Room:
    if previous and previous.version == hosted.version:
        return previous.room
    return rooms.room_of(hosted)


def _take(room: Room, arrivals: Sequence[Arrival], heard_from: Collection[str]) -> None:
    for player in room.members:
        if player.id in heard_from:
            player.note_report(room.room_ms)
    for arrival in arrivals:
        try:
            if arrival.history:
                room.join(arrival.report.pupil, arrival.history)
        except BadInputError as error:
            arrival.refusal = str(error)
        room.take_report(arrival.report)


def _snapshot(
    db: Session, hosted: HostedGame, room: Room, previous: Snapshot | None
) -> Snapshot:
    player_ids = [player.id for player in room.players]
    now = time.monotonic()
    names = previous.names if previous else None
    is_fresh = names is not None and now - names.read_at < NAMES_SECONDS
    if not (names and is_fresh and names.player_ids == player_ids):
        names = _Names(player_ids, rooms.people_in(db, room), now)
    return Snapshot(hosted, room, names)
