"""Reads and writes documents in a store, and protects files that it cannot read."""

import os
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format, NewerFormatError
from recess.storage.store import Store

T = TypeVar("T")


class StorageProblemKind(Enum):
    """What has gone wrong with saved data."""

    NOT_SAVED = auto()
    """A write failed."""
    SET_ASIDE = auto()
    """A damaged file was renamed, so that it is not overwritten."""
    NEWER = auto()
    """A file is from a newer release, and is being left alone."""
    UNREADABLE = auto()
    """A file could not be opened, and is being left alone."""
    DELETED = auto()
    """The player was deleted in another window."""


@dataclass(frozen=True)
class StorageProblem:
    """Something about their saved data that the player should be told."""

    kind: StorageProblemKind
    detail: str
    """The file's name, the player's id, or the reason why a write failed."""


class DocumentStore:
    """Typed documents in a store. A bad file is reported, and raises nothing."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._problems: list[StorageProblem] = []
        self._protected: dict[str, bytes | None] = {}
        """The files to leave alone. Writes to them are kept here, until closing."""

    def load(self, name: str, format: Format[T]) -> T | None:
        """Return a document, or None if it is missing or cannot be used."""
        try:
            data = self._read(name)
            return None if data is None else format.load(data)
        except NewerFormatError:
            self._protect(name, StorageProblemKind.NEWER)
        except BadInputError:
            self.set_aside(name)
        except OSError:
            self._protect(name, StorageProblemKind.UNREADABLE)
        return None

    def save(self, name: str, format: Format[T], document: T) -> None:
        """Write a document.

        Load any file that it replaces first. That finds out if it must be protected.
        """
        self.write(name, format.dump(document))

    def write(self, name: str, data: bytes) -> None:
        """Like `save`, for a document that is already encoded."""
        if name in self._protected:
            self._protected[name] = data
        else:
            self.store.write(name, data)

    def is_protected(self, name: str) -> bool:
        """Whether a file is being left alone, because it is newer or unreadable."""
        return name in self._protected

    def set_aside(self, name: str) -> None:
        """Rename a damaged file, so that it is kept but is no longer in the way."""
        new_name = f"{name}.damaged-{os.urandom(3).hex()}"
        try:
            self.store.rename(name, new_name)
        except OSError:
            self._protect(name, StorageProblemKind.UNREADABLE)
        else:
            self.report(StorageProblemKind.SET_ASIDE, new_name)

    def report(self, kind: StorageProblemKind, detail: str) -> None:
        self._problems.append(StorageProblem(kind, detail))

    def problems(self) -> list[StorageProblem]:
        """Return the problems that have arisen since this was last called."""
        for reason in self.store.failures():
            self.report(StorageProblemKind.NOT_SAVED, reason)
        problems = self._problems
        self._problems = []
        return problems

    def _read(self, name: str) -> bytes | None:
        if name in self._protected:
            return self._protected[name]
        return self.store.read(name)

    def _protect(self, name: str, kind: StorageProblemKind) -> None:
        self._protected[name] = None
        self.report(kind, name)
