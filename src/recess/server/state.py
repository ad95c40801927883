"""What the routes share."""

import asyncio
import hmac
import time
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.datastructures import FormData, UploadFile

from recess.server import auth, roster
from recess.server.auth import Guesses
from recess.server.database.connection import Database
from recess.server.network.https import Https
from recess.server.pages import PAGES
from recess.server.verification.worker import Worker

TEACHER_COOKIE = "recess-teacher"
PUPIL_COOKIE = "recess-pupil"
FORM_COOKIE = "recess-form"
HTTPS_ONLY = "__Host-"
"""A browser lets no plain page set or receive a cookie whose name begins with this."""


@dataclass
class ServerState:
    database: Database
    worker: Worker
    site: Mapping[str, bytes]
    address: str
    """For pupils."""
    https: Https | None = None
    """It is set whenever other machines can reach the server."""
    start_id: str = field(default_factory=auth.new_token)
    """New at each start, so that devices know to check that their work is still here."""
    heard: dict[str, float] = field(default_factory=dict)
    """When each pupil's device last spoke."""
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Parcels wait their turn here, so that they never take all the threads from the teacher's pages."""
    password_guesses: Guesses = field(
        default_factory=lambda: Guesses(5, 60, "Wait a minute.")
    )
    code_guesses: Guesses = field(
        default_factory=lambda: Guesses(300, 300, "Wait a few minutes.")
    )

    def silences(self) -> dict[str, float]:
        now = time.monotonic()
        return {pupil: now - at for pupil, at in self.heard.copy().items()}


async def _school(request: Request) -> ServerState:
    school: ServerState = request.app.state.school
    return school


class Form:
    def __init__(self, data: FormData) -> None:
        self._data = data

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [each for each in self._data.getlist(name) if isinstance(each, str)]

    def files(self, name: str) -> list[tuple[str, bytes]]:
        uploads = (
            each for each in self._data.getlist(name) if isinstance(each, UploadFile)
        )
        return [(each.filename, each.file.read()) for each in uploads if each.filename]


async def _form(request: Request) -> AsyncIterator[Form]:
    """Only a page of ours knows the token that the browser also holds as a cookie."""
    async with request.form(max_files=100, max_part_size=roster.MAX_BYTES) as data:
        form = Form(data)
        token = request.cookies.get(cookie_name(request, FORM_COOKIE), "")
        if not (
            token
            and hmac.compare_digest(auth.digest(form["token"]), auth.digest(token))
        ):
            raise HTTPException(
                403, "That form has expired. Go back, reload the page and try again."
            )
        yield form


TheSchool = Annotated[ServerState, Depends(_school)]
Posted = Annotated[Form, Depends(_form)]


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def is_local(request: Request) -> bool:
    return address_of(request).startswith("127.")


def is_encrypted(request: Request) -> bool:
    return request.url.scheme == "https"


def cookie_name(request: Request, name: str) -> str:
    """Return a cookie's name on this connection. Cookies ignore ports, so HTTPS needs names of its own."""
    return HTTPS_ONLY + name if is_encrypted(request) else name


def remember(
    response: Response, name: str, value: str, seconds: int | None = None
) -> Response:
    is_secure = name.startswith(HTTPS_ONLY)
    response.set_cookie(
        name, value, seconds, secure=is_secure, httponly=True, samesite="lax"
    )
    return response


def page(
    request: Request, template: str, status: int = 200, /, **values: object
) -> Response:
    school: ServerState = request.app.state.school
    cookie = cookie_name(request, FORM_COOKIE)
    token = request.cookies.get(cookie) or auth.new_token()
    shared = {
        "token": token,
        "path": request.url.path,
        "is_local": is_local(request),
        "https": school.https,
        "trouble": school.database.health.fault,
        "database_path": school.database.path,
    }
    html = PAGES.get_template(f"{template}.html").render(shared | values)
    return remember(HTMLResponse(html.encode(errors="replace"), status), cookie, token)


def go(path: str) -> Response:
    return RedirectResponse(path, 303)
