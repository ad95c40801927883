"""Keeps what is slow to work out from a player's documents. Any of it may be lost."""

from binascii import crc32
from contextlib import suppress

from recess import __version__
from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.storage.store import Store

CACHE_FOLDER = "cache"
LAYOUT_VERSION = 2
"""Raise this whenever an entry changes its shape or meaning, as a new model does."""


class Cache:
    """Entries of plain values, by player and topic.

    An entry is returned only exactly as this release wrote it, so its reader need not
    check its shape. But it must say which documents it came from, because another
    window may have changed those, or replaced the entry.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, player: str, topic: str) -> codec.Json:
        """Return an entry, or None if it is missing, damaged or another release's."""
        name = _entry_name(player, topic)
        with suppress(OSError, BadInputError):
            data = self._store.read(name) or b""
            header, _newline, body = data.partition(b"\n")
            if header == _header(name, body):
                return codec.parse(body)
        return None

    def put(self, player: str, topic: str, value: object) -> None:
        name = _entry_name(player, topic)
        body = codec.dump(value)
        self._store.write(name, _header(name, body) + b"\n" + body)

    def forget(self, player: str) -> None:
        """Remove all of a player's entries."""
        folder = f"{CACHE_FOLDER}/{player}"
        for topic in self._store.names(folder):
            self._store.write(_entry_name(player, topic), None)
        self._store.write(folder, None)


def _entry_name(player: str, topic: str) -> str:
    return f"{CACHE_FOLDER}/{player}/{topic}"


def _header(name: str, body: bytes) -> bytes:
    """Return an entry's first line, which ties it to its name, release and contents."""
    header = f"{name} {__version__} {LAYOUT_VERSION} {crc32(body):08x}"
    return header.encode(errors="replace")
