"""What every request must pass, whatever its route."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from recess.protocol.messages import MAX_FILE_BYTES, MAX_SYNC_BYTES
from recess.server import roster

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
SMALL_FORM = 20_000
WRAPPING = 100_000
LIMITS = {
    "/sync": MAX_SYNC_BYTES,
    "/work": MAX_FILE_BYTES,
    **dict.fromkeys(("/preview", "/enrol", "/canvas"), roster.MAX_BYTES),
}
"""By the last part of the path."""


def is_our_name(host: str) -> bool:
    """Another site can point its own name at this machine, but cannot make a browser send a bare address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = socket.gethostname().lower()
        return name in ("localhost", own, f"{own}.local") or bool(
            ipaddress.ip_address(name)
        )
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        path = scope["path"]
        received = 0
        host = headers.get("host", "")
        limit = LIMITS.get(path[path.rfind("/") :], SMALL_FORM)
        most = limit + WRAPPING * (limit > SMALL_FORM)
        too_large = f"That is over the limit of {limit / 1e6:g} MB."

        async def limited() -> Message:
            nonlocal received
            received += len((message := await receive()).get("body", b""))
            if received > most:
                raise HTTPException(413, too_large)
            return message

        async def sealed(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        own_origin = f"{scope['scheme']}://{host}"
        app = self._app
        if not is_our_name(host):
            app = PlainTextResponse(
                "Open Recess by the address that it printed, not by this name.", 421
            )
        elif (
            scope["method"] not in ("GET", "HEAD")
            and headers.get("origin", own_origin) != own_origin
        ):
            app = PlainTextResponse("That was sent from another site.", 403)
        elif int(headers.get("content-length", 0)) > most:
            app = (
                JSONResponse({"error": too_large}, 413)
                if path.startswith("/api/")
                else PlainTextResponse(too_large, 413)
            )
        await app(scope, limited, sealed)
