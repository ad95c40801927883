"""Puts the routes together, and runs them."""

import socket
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from recess.classroom.database import Database
from recess.classroom.guard import Guard
from recess.classroom.keys import TooManyGuessesError
from recess.classroom.routes import canvas, classes, door, files, joining, lesson, lists, results, syncing
from recess.classroom.school import School, go, page
from recess.classroom.worker import Worker
from recess.core.errors import BadInputError

LOOPBACK, KEEP_ALIVE_SECONDS = "127.0.0.1", 30


def _refuse(request: Request, error: Exception) -> Response:
    status, words = 429 if isinstance(error, TooManyGuessesError) else 400, str(error)
    if isinstance(error, HTTPException):
        status, words = error.status_code, error.detail
    if request.url.path.startswith("/api/"):
        return JSONResponse({"error": words.encode(errors="replace").decode()}, status)
    return go("/sign-in") if status == 401 else page(request, "refusal", status, words=words)


def make_app(school: School) -> FastAPI:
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
    for routes in (syncing, joining, door, classes, lists, lesson, results, canvas, files):
        app.include_router(routes.router)
    return app


def _own_address() -> str:
    """Choosing a route for a datagram sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return LOOPBACK


def serve(
    home: Path,
    lan: bool,
    port: int,
    make_site: Callable[[], Mapping[str, bytes]],
    opened: Callable[[str], object],
) -> None:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=1024)
    except OSError as error:
        raise BadInputError(
            f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
        ) from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port, database, host = listener.getsockname()[1], Database(home), _own_address() if lan else LOOPBACK
        school = School(database, Worker(database), make_site(), f"http://{host}:{port}")
        print(f"Your pages are at http://{LOOPBACK}:{port}/teacher (Ctrl+C stops the server)")
        print(
            f"Pupils go to {school.address}"
            if lan
            else "Only this machine can join. For a class, add --lan.",
            flush=True,
        )
        if lan and host.startswith("127."):
            print("This machine seems to be on no network, so pupils will not reach it.", file=sys.stderr)
        opened(f"http://{LOOPBACK}:{port}/teacher")
        config = uvicorn.Config(
            make_app(school),
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
        )
        uvicorn.Server(config).run([listener])
