"""Keeps what is slow to work out from a player's documents. Any of it may be lost, at any time."""

from binascii import crc32
from contextlib import suppress

from recess import __version__
from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.storage.store import Store

FOLDER = "cache"
LAYOUT = 2
"""Raised whenever what is kept changes its shape or meaning, as it does with the model of a pupil."""


def _seal(name: str, body: bytes) -> bytes:
    return f"{name} {__version__} {LAYOUT} {crc32(body):08x}".encode(errors="replace")


class Cache:
    """An entry is given back only as this release wrote it, so its reader need not check its shape.

    It must say which documents it came from, since another window may have changed them, or replaced it.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, player: str, topic: str) -> codec.Json:
        """None for one that is missing, damaged or another release's."""
        name = f"{FOLDER}/{player}/{topic}"
        with suppress(OSError, BadInputError):
            seal, _break, body = (self._store.read(name) or b"").partition(b"\n")
            if seal == _seal(name, body):
                return codec.parse(body)
        return None

    def put(self, player: str, topic: str, value: object) -> None:
        name = f"{FOLDER}/{player}/{topic}"
        body = codec.dump(value)
        self._store.write(name, _seal(name, body) + b"\n" + body)

    def forget(self, player: str) -> None:
        for topic in self._store.names(f"{FOLDER}/{player}"):
            self._store.write(f"{FOLDER}/{player}/{topic}", None)
        self._store.write(f"{FOLDER}/{player}", None)
