"""Accepts connections for uvicorn, on a plain port and an encrypted one.

asyncio's own servers will not do. On Windows, its default loop closes the listening
socket when one accept fails, which happens if a device leaves the Wi-Fi while it is
connecting, and its other loop crashes past 512 sockets. Elsewhere, it lets idle
connections take the file descriptors that the database needs.
"""

import asyncio
import socket
import ssl
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import uvicorn
from starlette.types import ASGIApp

WANTED_DESCRIPTORS = 10_240
"""The most file descriptors that macOS grants.

It starts a program with only 256, and each browser opens up to six connections.
"""
RESERVED_DESCRIPTORS = 64
"""These are kept for the database, uploads and the verifier."""
BACKLOG = 1024
KEEP_ALIVE_SECONDS = 30
HANDSHAKE_SECONDS = 10
SHUTDOWN_SECONDS = 3
FIRST_REQUEST_SECONDS = 1
"""A new connection is left open at least this long, however many others are waiting."""
RETRY_SECONDS = 0.02
ON_STOPPING = "on_stopping"
"""What an app's lifespan calls its function that ends any answer with no end."""

_ProtocolClass = Callable[..., asyncio.Protocol]


class Listener(NamedTuple):
    """A listening socket, and how to encrypt its connections if they need it."""

    socket: socket.socket
    tls_context_for: Callable[[str], ssl.SSLContext] | None = None
    """Given the address that a client connected to, this returns the TLS context."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setblocking(False)
    return listener


def _raise_descriptor_limit() -> int:
    """Ask the system for enough file descriptors, and return how many it allows."""
    if sys.platform == "win32":
        return WANTED_DESCRIPTORS
    import resource

    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = WANTED_DESCRIPTORS
    if hard != resource.RLIM_INFINITY:
        allowed = min(allowed, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed


class HttpServer(uvicorn.Server):
    """A uvicorn server that survives a failed accept, and idle connections.

    It believes `X-Forwarded-For` and `X-Forwarded-Proto` only from `trusted_proxies`.
    """

    def __init__(
        self,
        app: ASGIApp,
        listeners: Sequence[Listener],
        trusted_proxies: Sequence[str] = (),
        stop_seconds: int = SHUTDOWN_SECONDS,
    ) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            log_config=None,
            access_log=False,
            proxy_headers=bool(trusted_proxies),
            forwarded_allow_ips=list(trusted_proxies),
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=stop_seconds,
        )
        super().__init__(config)
        descriptors = _raise_descriptor_limit()
        unreserved = descriptors - RESERVED_DESCRIPTORS
        self._max_connections = max(unreserved, descriptors // 2)
        self._listeners = listeners
        self._accept_tasks: list[asyncio.Task[None]] = []
        self._open_tasks: set[asyncio.Task[None]] = set()
        self._opened_at: WeakKeyDictionary[Any, float] = WeakKeyDictionary()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        self._accept_tasks = [
            asyncio.create_task(self._accept(listener)) for listener in self._listeners
        ]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in (*self._accept_tasks, *self._open_tasks):
            task.cancel()
        await asyncio.gather(*self._accept_tasks, return_exceptions=True)
        # A proxy that is refused a connection tries another server at once.
        for listener in self._listeners:
            listener.socket.close()
        if on_stopping := self.lifespan.state.get(ON_STOPPING):
            on_stopping()
        await super().shutdown()

    async def _accept(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await self._make_room()
            try:
                client, _address = await loop.sock_accept(listener.socket)
            except OSError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            task = asyncio.create_task(self._open(client, listener))
            self._open_tasks.add(task)
            task.add_done_callback(self._open_tasks.discard)

    async def _open(self, client: socket.socket, listener: Listener) -> None:
        loop = asyncio.get_running_loop()
        # The client may have gone, or may refuse the certificate.
        with suppress(OSError):
            if listener.tls_context_for:
                context = listener.tls_context_for(client.getsockname()[0])
                await loop.connect_accepted_socket(
                    self._new_protocol,
                    client,
                    ssl=context,
                    ssl_handshake_timeout=HANDSHAKE_SECONDS,
                )
            else:
                await loop.connect_accepted_socket(self._new_protocol, client)

    def _new_protocol(self) -> asyncio.Protocol:
        protocol_class: _ProtocolClass = self.config.http_protocol_class
        protocol = protocol_class(
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        self._opened_at[protocol] = time.monotonic()
        return protocol

    async def _make_room(self) -> None:
        """Close connections until another one fits.

        A request that is in progress is answered before its connection closes.
        """
        connections = self.server_state.connections
        while len(connections) + len(self._open_tasks) >= self._max_connections:
            for connection in list(connections):
                age_seconds = time.monotonic() - self._opened_at[connection]
                is_new = age_seconds <= FIRST_REQUEST_SECONDS
                if not is_new and not connection.transport.is_closing():
                    connection.shutdown()
            await asyncio.sleep(RETRY_SECONDS)
