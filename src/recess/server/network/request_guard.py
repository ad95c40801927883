"""The checks that every request must pass, and the headers that every answer has."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

from recess.game_api.teaching import MAX_LESSON_BYTES
from recess.learning import question_sets
from recess.protocol.live import MAX_REPORT_BYTES
from recess.protocol.messages import MAX_SYNC_BYTES, MAX_WORK_FILE_BYTES
from recess.server import roster
from recess.server.database import backups
from recess.server.network.middleware import HttpMiddleware
from recess.server.roster.school import listing as school_lists

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
SECURITY_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

MAX_FORM_BYTES = 20_000
MAX_UPLOAD_BYTES = {
    "/sync": MAX_SYNC_BYTES,
    "/report": MAX_REPORT_BYTES,
    "/work": MAX_WORK_FILE_BYTES,
    "/preview": roster.MAX_BYTES,
    "/enrol": roster.MAX_BYTES,
    "/school-preview": school_lists.MAX_BYTES,
    "/school-import": roster.MAX_BYTES,
    "/canvas": roster.MAX_BYTES,
    "/lessons": MAX_LESSON_BYTES,
    "/import": question_sets.MAX_FILE_BYTES,
    "/restore": backups.MAX_BYTES,
}
"""The routes that take more than a small form, by the last part of their path."""
MULTIPART_OVERHEAD_BYTES = 100_000
"""Room for the rest of a request, beside an upload that is just within its limit."""


class RequestGuard(HttpMiddleware):
    """Middleware that refuses requests from other sites, and oversized bodies."""

    async def answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = _LimitedBody(scope["path"], receive)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in SECURITY_HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        responder = _refusal(scope, body) or self._app
        await responder(scope, body.receive, send_with_headers)


class _LimitedBody:
    """A request's body, which is cut off if it grows past its route's limit."""

    def __init__(self, path: str, receive: Receive) -> None:
        upload_bytes = MAX_UPLOAD_BYTES.get(path[path.rfind("/") :])
        if upload_bytes:
            self.max_bytes = upload_bytes + MULTIPART_OVERHEAD_BYTES
        else:
            self.max_bytes = MAX_FORM_BYTES
        megabytes = (upload_bytes or MAX_FORM_BYTES) / 1_000_000
        self.too_large_message = f"That is over the limit of {megabytes:g} MB."
        self._receive = receive
        self._received_bytes = 0

    async def receive(self) -> Message:
        message = await self._receive()
        self._received_bytes += len(message.get("body", b""))
        if self._received_bytes > self.max_bytes:
            raise HTTPException(413, self.too_large_message)
        return message


def _refusal(scope: Scope, body: _LimitedBody) -> Response | None:
    """Return the answer to a request whose headers are enough to refuse it."""
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    # A hosted server's name has already been checked, by `PublicAddress`.
    is_hosted = scope["app"].state.server.settings.is_hosted
    if not (is_hosted or _is_this_machine(host)):
        advice = "Open Recess by the address that it printed, not by this name."
        return PlainTextResponse(advice, 421)

    own_origin = f"{scope['scheme']}://{host}"
    is_from_another_site = headers.get("origin", own_origin) != own_origin
    if is_from_another_site and scope["method"] not in ("GET", "HEAD"):
        return PlainTextResponse("That was sent from another site.", 403)

    if int(headers.get("content-length", 0)) > body.max_bytes:
        if scope["path"].startswith("/api/"):
            return JSONResponse({"error": body.too_large_message}, 413)
        return PlainTextResponse(body.too_large_message, 413)
    return None


def _is_this_machine(host: str) -> bool:
    """Say whether a Host header is one of this machine's names, or a bare address.

    Another site can point its own name at this machine (DNS rebinding), but it cannot
    make a browser send a bare address.
    """
    own_name = socket.gethostname().lower()
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name not in ("localhost", own_name, f"{own_name}.local"):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
