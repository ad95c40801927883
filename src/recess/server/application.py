"""Builds the web application from its routes, and runs it."""

import errno
import gc
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from recess.engine.errors import BadInputError
from recess.server.database.connection import Database
from recess.server.jobs import (
    CLOSE_FORGOTTEN_GAMES,
    DELETE_FORGOTTEN_GUESTS,
    DROP_OLD_AUDIT_ENTRIES,
    FORGET_OLD_GUESSES,
    JobRunner,
)
from recess.server.network import lan as local_network
from recess.server.network.https import Https, listen_on_next_port
from recess.server.network.listeners import ON_STOPPING, HttpServer, Listener, listen
from recess.server.network.logs import RequestLog
from recess.server.network.public_address import PublicAddress
from recess.server.network.request_guard import RequestGuard
from recess.server.routes import (
    account,
    error_pages,
    health,
    invitations,
    live,
    login,
    misconceptions,
    people,
    questions,
    replay,
    reports,
    school,
    single_sign_on,
    static_files,
    sync,
    teaching,
)
from recess.server.services.care.daily import LOOK_AFTER_DATA
from recess.server.services.work import derived
from recess.server.settings import EVERY_ADDRESS, LOOPBACK, ServerSettings
from recess.server.state import ServerState
from recess.server.verification.worker import VerificationWorker

ROUTERS = (
    sync.router,
    login.router,
    single_sign_on.router,
    invitations.router,
    account.router,
    *people.ROUTERS,
    *school.ROUTERS,
    *teaching.ROUTERS,
    *questions.ROUTERS,
    *reports.ROUTERS,
    *misconceptions.ROUTERS,
    *live.ROUTERS,
    replay.router,
    static_files.router,
    health.router,
)
JOBS = (
    CLOSE_FORGOTTEN_GAMES,
    DELETE_FORGOTTEN_GUESTS,
    LOOK_AFTER_DATA,
    FORGET_OLD_GUESSES,
    DROP_OLD_AUDIT_ENTRIES,
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
    server: ServerState = app.state.server
    # The libraries last as long as the server. Searching them for garbage again and
    # again would add a tenth of a second to the largest pages.
    gc.freeze()
    job_runner = JobRunner(server, JOBS)
    server.worker.start()
    job_runner.start()
    yield {ON_STOPPING: server.broadcasts.stop}
    job_runner.stop()
    server.worker.stop()
    server.database.close()


def create_app(server: ServerState) -> FastAPI:
    app = FastAPI(lifespan=_lifespan, openapi_url=None)
    app.state.server = server
    # The last to be added is the first to see a request.
    app.add_middleware(RequestGuard)
    app.add_middleware(PublicAddress)
    app.add_middleware(RequestLog)
    for error_type, handler in error_pages.HANDLERS.items():
        app.add_exception_handler(error_type, handler)
    for router in ROUTERS:
        app.include_router(router)
    return app


def open_server(
    home: Path,
    settings: ServerSettings,
    make_site: Callable[[], Mapping[str, bytes]],
    join_link: str,
) -> ServerState:
    """Open the database and build the arcade's site, for a laptop or a school."""
    database = Database(home, settings.database)
    derived.rebuild_after_upgrade(database)
    return ServerState(
        database=database,
        worker=VerificationWorker(database),
        site=make_site(),
        join_link=join_link,
        settings=settings,
    )


def serve(
    home: Path,
    settings: ServerSettings,
    lan: bool,
    make_site: Callable[[], Mapping[str, bytes]],
    on_ready: Callable[[str], object],
) -> None:
    """Run a laptop's server until it is interrupted. Its data is in `home`.

    Only with `lan` can other machines reach it. `on_ready` is given the link to the
    teacher's pages.
    """
    address = EVERY_ADDRESS if lan else LOOPBACK
    with ExitStack() as sockets:
        http_socket = sockets.enter_context(listen_on(address, settings.port_to_use))
        listeners = [Listener(http_socket)]
        # Port 0 asks the system to choose one.
        port = http_socket.getsockname()[1]
        lan_address = local_network.own_address() if lan else None
        host = lan_address or LOOPBACK

        server = open_server(home, settings, make_site, f"http://{host}:{port}")
        if lan:
            https_socket = listen_on_next_port(EVERY_ADDRESS, port)
            sockets.enter_context(https_socket)
            server.https = Https(home, host, port=https_socket.getsockname()[1])
            listeners.append(Listener(https_socket, server.https.context_for))

        teacher_link = f"http://{LOOPBACK}:{port}/teacher"
        print(f"Your pages are at {teacher_link} (Ctrl+C stops the server)")
        if server.https:
            local_network.announce(server, server.https, port)
        else:
            print("Only this machine can join. For a class, add --lan.", flush=True)
        on_ready(teacher_link)
        HttpServer(create_app(server), listeners).run()


def listen_on(address: str, port: int) -> socket.socket:
    try:
        return listen(address, port)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInputError(f"This machine has no address {address}.") from None
        raise BadInputError(
            f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        ) from None
