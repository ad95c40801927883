"""Reads and writes documents in a store, and protects the files that it cannot understand."""

import os
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format, NewerFormatError
from recess.storage.store import Store

T = TypeVar("T")


class ProblemKind(Enum):
    NOT_SAVED = auto()
    SET_ASIDE = auto()
    NEWER = auto()
    UNREADABLE = auto()
    DELETED = auto()


@dataclass(frozen=True)
class Problem:
    trouble: ProblemKind
    detail: str
    """The file's name, the player's id, or the reason why a write failed."""


class DocumentStore:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._problems: list[Problem] = []
        self._untouchable: dict[str, bytes | None] = {}
        """Files to leave alone. What would have been written to them lasts until the arcade closes."""

    def load(self, name: str, format: Format[T]) -> T | None:
        try:
            data = (
                self._untouchable[name]
                if name in self._untouchable
                else self.store.read(name)
            )
            return None if data is None else format.load(data)
        except NewerFormatError:
            self._leave_alone(name, ProblemKind.NEWER)
        except BadInputError:
            self.set_aside(name)
        except OSError:
            self._leave_alone(name, ProblemKind.UNREADABLE)
        return None

    def save(self, name: str, format: Format[T], document: T) -> None:
        """To replace a file, load it first: that is what finds out whether it may be replaced."""
        self.write(name, format.dump(document))

    def write(self, name: str, data: bytes) -> None:
        if name in self._untouchable:
            self._untouchable[name] = data
        else:
            self.store.write(name, data)

    def is_left_alone(self, name: str) -> bool:
        return name in self._untouchable

    def report(self, trouble: ProblemKind, detail: str) -> None:
        self._problems.append(Problem(trouble, detail))

    def problems(self) -> list[Problem]:
        """What the player should be told, since this was last asked."""
        problems = self._problems
        self._problems = []
        return problems + [
            Problem(ProblemKind.NOT_SAVED, reason) for reason in self.store.failures()
        ]

    def set_aside(self, name: str) -> None:
        aside = f"{name}.damaged-{os.urandom(3).hex()}"
        try:
            self.store.rename(name, aside)
        except OSError:
            self._leave_alone(name, ProblemKind.UNREADABLE)
        else:
            self.report(ProblemKind.SET_ASIDE, aside)

    def _leave_alone(self, name: str, trouble: ProblemKind) -> None:
        self._untouchable[name] = None
        self.report(trouble, name)
