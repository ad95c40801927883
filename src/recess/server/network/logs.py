"""A hosted server's log: one JSON object to a line, with nothing about a pupil.

An address may hold a class code, a card's key or an invitation, so a request is named
by its route's pattern. An exception's message may quote a name, so it is left out.
"""

import json
import logging
import time
import traceback
from datetime import UTC, datetime

from starlette.types import Message, Receive, Scope, Send

from recess.server.network.middleware import HttpMiddleware

ROUTINE_ROUTES = {
    "/api/live/{game_id}/report",
    "/api/sync",
    "/art/{name:path}",
    "/healthz",
    "/play/{name:path}",
    "/static/{name}",
}
"""These are asked for all the time, and are logged only when they fail."""
REFRESH_HEADER = (b"x-recess-refresh", b"1")
"""A page that keeps itself up to date sends this, which makes its request routine."""

logger = logging.getLogger(__name__)


class JsonLines(logging.Formatter):
    """Writes a record, with whatever is in its extra `fields`."""

    def format(self, record: logging.LogRecord) -> str:
        written_at = datetime.fromtimestamp(record.created, UTC)
        line = {
            "time": written_at.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage().strip(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = type(error).__name__
            line["stack"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps(line)


def write_json_to_stderr() -> None:
    """Log what Recess has to say, and its libraries' warnings."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("recess").setLevel(logging.INFO)
    logging.captureWarnings(True)


class RequestLog(HttpMiddleware):
    """Middleware that logs each request once it has been answered."""

    async def answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        status = 500

        async def note_status(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            _log_request(scope, status, time.perf_counter() - started)


def _log_request(scope: Scope, status: int, seconds: float) -> None:
    route = scope["route"].path if "route" in scope else None
    is_routine = route in ROUTINE_ROUTES or REFRESH_HEADER in scope["headers"]
    if is_routine and status < 400:
        return
    fields = {
        "method": scope["method"],
        "route": route,
        "status": status,
        "milliseconds": round(seconds * 1000),
    }
    logger.info("request", extra={"fields": fields})
