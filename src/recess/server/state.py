"""What the running server shares between its routes.

Whatever another process would need to know is in the database, and not here.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from recess.server import starts
from recess.server.database.connection import Database, Session
from recess.server.network.https import Https
from recess.server.services.live.broadcasts import Broadcasts
from recess.server.settings import ServerSettings
from recess.server.verification.worker import VerificationWorker

MAX_REQUEST_SESSIONS = 12
"""How many requests may have a `Db` at once. The others wait, and take no thread.

Such a request keeps its connection while it waits for a thread. If they could take the
whole pool, every thread might be waiting for a connection, and none would ever go on.
"""


def _session_slots() -> asyncio.Semaphore:
    return asyncio.Semaphore(MAX_REQUEST_SESSIONS)


@dataclass
class ServerState:
    """The database, and everything else that lasts longer than one request."""

    database: Database
    worker: VerificationWorker
    site: Mapping[str, bytes]
    """The files of the arcade's site, by name."""
    join_link: str
    """The address that pupils go to."""
    https: Https | None = None
    """The encrypted port, which is there whenever other machines can connect."""
    is_demo: bool = False
    """Whether its data is made up, and will be thrown away."""
    on_projector_opened: Callable[[str], object] = lambda game_id: None
    """This is called whenever a live game's projector loads. The demo waits for it."""
    settings: ServerSettings = field(default_factory=ServerSettings.model_construct)
    sync_queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Syncs wait their turn here, which leaves threads free for the teacher's pages."""
    sign_in_queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    """The steps of pupils' sign-ins wait here, so that a rush holds up no teacher."""
    session_slots: asyncio.Semaphore = field(default_factory=_session_slots)
    broadcasts: Broadcasts = field(init=False)

    def __post_init__(self) -> None:
        self.broadcasts = Broadcasts(self.database)
        starts.renew(self.database)


async def _current_server(request: Request) -> ServerState:
    server: ServerState = request.app.state.server
    return server


CurrentServer = Annotated[ServerState, Depends(_current_server)]
"""A route's parameter of this type is given the server's state."""


async def _turn_to_sign_in(server: CurrentServer) -> AsyncIterator[None]:
    async with server.sign_in_queue:
        yield


WAIT_TO_SIGN_IN = Depends(_turn_to_sign_in, scope="function")


async def _session_slot(server: CurrentServer) -> AsyncIterator[None]:
    async with server.session_slots:
        yield


def _request_session(
    server: CurrentServer,
    _slot: Annotated[None, Depends(_session_slot, scope="function")],
) -> Iterator[Session]:
    with server.database.session() as db:
        yield db


Db = Annotated[Session, Depends(_request_session, scope="function")]
"""The session that a route shares with its lookups. It writes in `db.writing()`."""
