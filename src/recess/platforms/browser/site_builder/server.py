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
from recess.platforms.browser.site_builder.build import HASHED_FOLDER, POLICY

_COMPRESSIBLE = {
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
_TYPES = {
    **_COMPRESSIBLE,
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}
_compressed = lru_cache(maxsize=64)(gzip.compress)


def reply(
    name: str, body: bytes, accepted_encodings: str
) -> tuple[bytes, dict[str, str]]:
    """A file as it is sent, and its headers."""
    suffix = PurePosixPath(name).suffix
    headers = {}
    if suffix in _COMPRESSIBLE and "gzip" in accepted_encodings:
        body = _compressed(body)
        headers["Content-Encoding"] = "gzip"
    return body, headers | {
        "Content-Type": _TYPES.get(suffix, "application/octet-stream"),
        "Content-Length": str(len(body)),
        "Cache-Control": "max-age=31536000, immutable"
        if HASHED_FOLDER.search(name)
        else "no-cache",
        "Content-Security-Policy": POLICY,
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }


class Server(ThreadingHTTPServer):
    allow_reuse_address = (
        sys.platform != "win32"
    )  # There it would share a port that is in use.
    request_queue_size = 64

    def __init__(self, site: Mapping[str, bytes], port: int) -> None:
        self.site = site
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise BadInputError(
                f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            ) from None

    @property
    def link(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(
            sys.exception(), ConnectionError
        ):  # A closed tab is no fault.
            sys.excepthook(*sys.exc_info())


@contextmanager
def serving(site: Mapping[str, bytes]) -> Iterator[Server]:
    """On a thread, at any free port."""
    with Server(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        self.wfile.write(self._begin())

    def do_HEAD(self) -> None:
        self._begin()

    def _begin(self) -> bytes:
        """Sends the headers, and returns the body."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        name += "index.html" if name[-1:] in ("", "/") else ""
        if (body := self.server.site.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body, headers = reply(name, body, self.headers.get("Accept-Encoding", ""))
        self.send_response(HTTPStatus.OK)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        return body

    def log_message(self, format: str, *args: object) -> None:
        pass
