"""Serves a built site from memory, compressed, to this machine alone."""

import gzip
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder.build import (
    CONTENT_SECURITY_POLICY,
    HASHED_FOLDER,
)

LOOPBACK = "127.0.0.1"
SHUTDOWN_POLL_SECONDS = 0.05
CACHE_FOR_A_YEAR = "max-age=31536000, immutable"

_COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_CONTENT_TYPES = {
    **_COMPRESSIBLE_TYPES,
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}
_cached_gzip = lru_cache(maxsize=64)(gzip.compress)


def file_response(
    name: str, body: bytes, accepted_encodings: str
) -> tuple[bytes, dict[str, str]]:
    """Return one of the site's files as it should be sent, and its headers."""
    suffix = PurePosixPath(name).suffix
    headers = {}
    if suffix in _COMPRESSIBLE_TYPES and "gzip" in accepted_encodings:
        body = _cached_gzip(body)
        headers["Content-Encoding"] = "gzip"
    never_changes = HASHED_FOLDER.search(name) is not None
    return body, headers | {
        "Content-Type": _CONTENT_TYPES.get(suffix, "application/octet-stream"),
        "Content-Length": str(len(body)),
        "Cache-Control": CACHE_FOR_A_YEAR if never_changes else "no-cache",
        "Content-Security-Policy": CONTENT_SECURITY_POLICY,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }


class SiteServer(ThreadingHTTPServer):
    """An HTTP server on loopback. Its `site` can be replaced while it runs."""

    # On Windows, reusing an address would share a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Mapping[str, bytes], port: int) -> None:
        self.site = site
        try:
            super().__init__((LOOPBACK, port), _RequestHandler)
        except OSError as error:
            raise BadInputError(
                f"Port {port} cannot be used: {error.strerror}. "
                "Choose another with --port."
            ) from None

    @property
    def link(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        """Print an error, unless it only means that a tab was closed."""
        if not isinstance(sys.exception(), ConnectionError):
            sys.excepthook(*sys.exc_info())


@contextmanager
def serving(site: Mapping[str, bytes]) -> Iterator[SiteServer]:
    """Serve a site from a thread, at any free port, for the length of a block."""
    with SiteServer(site, port=0) as server:
        thread = threading.Thread(
            target=server.serve_forever, args=(SHUTDOWN_POLL_SECONDS,), daemon=True
        )
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()


class _RequestHandler(BaseHTTPRequestHandler):
    """Answers one connection's requests from the server's site."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Send the status and the headers, and return the body."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        file = self.server.site.get(name)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body, headers = file_response(
            name, file, self.headers.get("Accept-Encoding", "")
        )
        self.send_response(HTTPStatus.OK)
        for header, value in headers.items():
            self.send_header(header, value)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        """Keep requests out of the terminal."""
