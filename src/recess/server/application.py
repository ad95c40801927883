"""Puts the routes together, and runs them."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from recess.engine.errors import BadInputError
from recess.server.auth import TooManyGuessesError
from recess.server.database.connection import Database
from recess.server.database.disk_health import DiskError, diagnose_file
from recess.server.network.https import Https, listen_beside
from recess.server.network.lan import announce, own_address
from recess.server.network.listeners import Listener, Server, listen
from recess.server.network.middleware import Guard
from recess.server.routes import (
    canvas,
    classes,
    files,
    joining,
    lesson,
    login,
    results,
    roster,
    syncing,
)
from recess.server.state import ServerState, go, page
from recess.server.verification.worker import Worker

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"


def _refuse(request: Request, error: Exception) -> Response:
    status = 429 if isinstance(error, TooManyGuessesError) else 400
    words = str(error)
    if isinstance(error, HTTPException):
        status = error.status_code
        words = error.detail
    if request.url.path.startswith("/api/"):
        headers = error.headers if isinstance(error, HTTPException) else None
        return JSONResponse(
            {"error": words.encode(errors="replace").decode()}, status, headers
        )
    return (
        go("/sign-in")
        if status == 401
        else page(request, "refusal", status, words=words)
    )


def _report_disk(request: Request, error: Exception) -> Response:
    """Answer 503, which tells a pupil's device to keep its work and send it again."""
    # A plain OSError comes from a temporary file, which an upload or a workbook passes through.
    fault = error.fault if isinstance(error, DiskError) else diagnose_file(error)
    if fault is None:
        raise error
    path = request.url.path
    if path.startswith("/api/"):
        return JSONResponse({"error": fault.summary}, 503)
    return page(
        request,
        "unavailable",
        503,
        trouble=fault,
        is_for_teacher=path.startswith(("/teacher", "/sign-")),
        was_posted=request.method == "POST",
    )


def make_app(school: ServerState) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        school.worker.start()
        yield
        school.worker.stop()
        school.database.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.school = school
    app.add_middleware(Guard)
    for kind in (BadInputError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_exception_handler(DiskError, _report_disk)
    app.add_exception_handler(OSError, _report_disk)
    app.add_exception_handler(login.NotEncryptedError, login.lead_to_https)
    for routes in (
        syncing,
        joining,
        login,
        classes,
        roster,
        lesson,
        results,
        canvas,
        files,
    ):
        app.include_router(routes.router)
    return app


def serve(
    home: Path,
    lan: bool,
    port: int,
    make_site: Callable[[], Mapping[str, bytes]],
    opened: Callable[[str], object],
) -> None:
    """Run the server until it is interrupted. `opened` is given the link to the teacher's pages."""
    with ExitStack() as sockets:
        try:
            plain = sockets.enter_context(
                listen(EVERY_ADDRESS if lan else LOOPBACK, port)
            )
        except OSError as error:
            raise BadInputError(
                f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            ) from None
        listeners = [Listener(plain)]
        port = plain.getsockname()[1]
        host = LOOPBACK
        if lan and (address := own_address()):
            host = address
        database = Database(home)
        school = ServerState(
            database, Worker(database), make_site(), f"http://{host}:{port}"
        )
        if lan:
            encrypted = sockets.enter_context(listen_beside(EVERY_ADDRESS, port))
            school.https = Https(home, host, encrypted.getsockname()[1])
            listeners.append(Listener(encrypted, school.https.context_for))
        link = f"http://{LOOPBACK}:{port}/teacher"
        print(f"Your pages are at {link} (Ctrl+C stops the server)")
        if school.https:
            announce(school, school.https, port)
        else:
            print("Only this machine can join. For a class, add --lan.", flush=True)
        opened(link)
        Server(make_app(school), listeners).run()
