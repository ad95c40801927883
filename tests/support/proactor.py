"""The event loop that Python uses on Windows, made to run anywhere.

The loop is the standard library's own. Only the completion port beneath it is imitated,
and its first accept fails.
"""

import asyncio
import errno
import select
from asyncio.proactor_events import BaseProactorEventLoop
from typing import NamedTuple


class Operation(NamedTuple):
    """A read or a write that is waiting for its socket to be ready."""

    socket: object
    is_write: bool
    finish: object


class CompletionPort:
    """An imitation of Windows's I/O completion port, built on `select`."""

    def __init__(self):
        self._pending = {}
        self._has_failed = False

    def set_loop(self, loop):
        self._loop = loop

    def _begin(self, socket, finish, is_write=False):
        future = self._loop.create_future()
        self._pending[future] = Operation(socket, is_write, finish)
        return future

    def accept(self, listener):
        def finish():
            client, address = listener.accept()
            if self._has_failed:
                return client, address
            self._has_failed = True
            client.close()
            raise OSError(
                errno.EINVAL, "The specified network name is no longer available"
            )

        return self._begin(listener, finish)

    def recv(self, socket, size):
        return self._begin(socket, lambda: socket.recv(size))

    def recv_into(self, socket, buffer):
        return self._begin(socket, lambda: socket.recv_into(buffer))

    def send(self, socket, data):
        return self._begin(socket, lambda: socket.sendall(data), is_write=True)

    def select(self, timeout):
        self._pending = {
            future: operation
            for future, operation in self._pending.items()
            if not future.done()
        }
        waiting = self._pending.values()
        readers = [operation.socket for operation in waiting if not operation.is_write]
        writers = [operation.socket for operation in waiting if operation.is_write]
        readable, writable, _ = select.select(readers, writers, [], timeout)
        for future, operation in self._pending.items():
            ready = writable if operation.is_write else readable
            if operation.socket in ready:
                try:
                    future.set_result(operation.finish())
                except OSError as error:
                    future.set_exception(error)
        return []


class WindowsLoop(BaseProactorEventLoop):
    """The proactor loop, on the imitated completion port."""

    def __init__(self):
        super().__init__(CompletionPort())
        self.call_soon(self._loop_self_reading)


def install():
    """Make uvicorn use this loop."""
    asyncio.SelectorEventLoop = WindowsLoop
