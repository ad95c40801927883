"""A pupil's work that the teacher's server has yet to acknowledge. It outlives the page."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from recess.core import schema
from recess.core.errors import BadInputError
from recess.storage.classwork import MAX_PARCEL_BYTES, Parcel, Run
from recess.storage.documents import CHECKPOINT
from recess.storage.store import Store

Items = dict[str, bytes]
"""Documents as they were when they were taken out, by their names in the outbox."""

KINDS = ("settings", "results", "attempts", "checkpoints", "runs")
"""In the order of sending, so that a run never arrives before its result."""
ROOM_BYTES = MAX_PARCEL_BYTES - 2000
"""What the parcel's own fields leave."""
_WORK = re.compile(r"players/(\w+)/(settings\.json|(?:results|attempts|checkpoints)/[^/]+\.json)")


def _kind(name: str) -> str:
    return name.partition(".")[0]


class Outbox:
    """Holds only the latest version of each document."""

    def __init__(self, store: Store, pupil: str) -> None:
        self._store = store
        self._waiting, self._aside = f"class/{pupil}/outbox", f"class/{pupil}/refused"

    def add(self, name: str, data: bytes) -> None:
        self._store.write(f"{self._waiting}/{name}", data)
        if self._store.read(f"{self._aside}/{name}") is not None:
            self._store.write(f"{self._aside}/{name}", None)

    def add_run(self, run: Run) -> None:
        self.add(f"runs.{run.id}.json", schema.dump(run))

    def waiting(self) -> list[str]:
        names = self._store.names(self._waiting)
        return [name for kind in KINDS for name in names if _kind(name) == kind]

    def refused(self) -> list[str]:
        return self._store.names(self._aside)

    def take(self, names: Iterable[str]) -> Items:
        """As many as one parcel can hold. They stay here until they are acknowledged."""
        items: Items = {}
        room = ROOM_BYTES
        for name in names:
            if (data := self._store.read(f"{self._waiting}/{name}")) is None:
                continue
            if len(data) >= ROOM_BYTES:
                self.set_aside({name: data})
                continue
            if (room := room - len(data) - 1) < 0:
                break
            items[name] = data
            if _kind(name) == "runs":
                break
        return items

    def everything(self) -> Items:
        return {
            name: data
            for folder in (self._aside, self._waiting)
            for name in self._store.names(folder)
            if (data := self._store.read(f"{folder}/{name}"))
        }

    def acknowledge(self, items: Items) -> None:
        """One that has changed since it was taken goes on waiting."""
        for name, data in items.items():
            if self._store.read(f"{self._waiting}/{name}") == data:
                self._store.write(f"{self._waiting}/{name}", None)

    def set_aside(self, items: Items) -> None:
        for name, data in items.items():
            if self._store.read(f"{self._waiting}/{name}") == data:
                self._store.rename(f"{self._waiting}/{name}", f"{self._aside}/{name}")


def packed(parcel: Parcel, items: Items) -> Parcel:
    """Leaves out any item that has been damaged in the store, since nobody could read it."""
    parts: dict[str, list[schema.Json]] = {kind: [] for kind in KINDS}
    for name, data in items.items():
        with suppress(BadInputError, KeyError):
            document = schema.parse(data)
            parts[_kind(name)].append(schema.decode(Run, document) if _kind(name) == "runs" else document)
    return replace(
        parcel,
        settings=next(iter(parts["settings"]), None),
        results=tuple(parts["results"]),
        attempts=tuple(parts["attempts"]),
        checkpoints=tuple(parts["checkpoints"]),
        runs=tuple(parts["runs"]),
    )


class QueuingStore:
    """Copies each change to a player's work into their outbox, so that no screen can forget to."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def write(self, name: str, data: bytes | None) -> None:
        if (work := _WORK.fullmatch(name)) and (change := data or self._removal(name)):
            Outbox(self._store, work[1]).add(work[2].replace("/", "."), change)
        self._store.write(name, data)

    def _removal(self, name: str) -> bytes | None:
        """Only a saved game is ever removed, which is told by a checkpoint with no state."""
        with suppress(BadInputError):
            return CHECKPOINT.dump(replace(CHECKPOINT.load(self._store.read(name) or b""), state=None))
        return None

    def names(self, folder: str) -> list[str]:
        return self._store.names(folder)

    def read(self, name: str) -> bytes | None:
        return self._store.read(name)

    def rename(self, name: str, new_name: str) -> None:
        self._store.rename(name, new_name)

    def failures(self) -> list[str]:
        return self._store.failures()

    def locate(self, name: str) -> str:
        return self._store.locate(name)
