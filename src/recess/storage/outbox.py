"""A pupil's work that the teacher's server has yet to acknowledge. It outlives the page."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.protocol.messages import MAX_SYNC_BYTES, RunUpload, SyncRequest
from recess.storage.documents import CHECKPOINT
from recess.storage.pupil_folders import PupilFolder
from recess.storage.store import Store

Items = dict[str, bytes]
"""Documents as they were when they were taken out, by their names in the outbox."""

KINDS = ("settings", "results", "attempts", "checkpoints", "runs")
"""In the order of sending, so that a run never arrives before its result."""
LARGEST_ITEM_BYTES = MAX_SYNC_BYTES - 200_000
"""What the parcel's own fields leave."""
USUAL_PARCEL_BYTES = 100_000
"""A backlog goes in parcels of this size, which a slow link can carry."""
SENT_RUNS_KEPT = 20
"""The latest records stay on the device, in case the server is restored from a backup."""

_WAITING = "outbox"
_REFUSED = "refused"
_SENT = "sent"
_OPEN = "-open"
"""In the name of a round's record so far, of which only the latest is kept."""
_WORK = re.compile(
    r"players/\w+/(settings\.json|(?:results|attempts|checkpoints)/[^/]+\.json)"
)


def _kind(name: str) -> str:
    return name.partition(".")[0]


def _run_name(id: str) -> str:
    return f"runs.{id}.json"


class Outbox:
    """Holds only the latest version of each document."""

    def __init__(self, folder: Store) -> None:
        self._folder = folder

    def add(self, name: str, data: bytes) -> None:
        self._folder.write(f"{_WAITING}/{name}", data)
        if self._folder.read(f"{_REFUSED}/{name}") is not None:
            self._folder.write(f"{_REFUSED}/{name}", None)

    def add_run(self, run: RunUpload) -> None:
        """A round's whole record replaces its record so far."""
        if run.open_round:
            self.add(_run_name(run.open_round + _OPEN), codec.dump(run))
        else:
            self.add(_run_name(run.id), codec.dump(run))
            self._folder.write(f"{_WAITING}/{_run_name(run.id + _OPEN)}", None)

    def add_sent_runs(self, but: Iterable[str]) -> None:
        """Queues the latest records again, other than those with the given ids."""
        for name in set(self._folder.names(_SENT)) - set(map(_run_name, but)):
            if data := self._folder.read(f"{_SENT}/{name}"):
                self.add(name, data)

    def waiting(self) -> list[str]:
        names = self._folder.names(_WAITING)
        return [name for kind in KINDS for name in names if _kind(name) == kind]

    def refused(self) -> list[str]:
        return self._folder.names(_REFUSED)

    @property
    def is_empty(self) -> bool:
        return not (self.waiting() or self.refused())

    def take(self, names: Iterable[str]) -> Items:
        """The first few, for one parcel. They stay here until they are acknowledged.

        A record goes alone, since the server may have no room for it just now."""
        items: Items = {}
        size = 0
        for name in names:
            if (data := self._folder.read(f"{_WAITING}/{name}")) is None:
                continue
            if len(data) > LARGEST_ITEM_BYTES:
                self.set_aside({name: data})
                continue
            size += len(data)
            if items and (size > USUAL_PARCEL_BYTES or _kind(name) == "runs"):
                break
            items[name] = data
            if _kind(name) == "runs":
                break
        return items

    def take_within(self, names: Iterable[str], room: int) -> Items:
        """Each that still fits in so many bytes."""
        items: Items = {}
        for name in names:
            data = self._folder.read(f"{_WAITING}/{name}")
            if data and len(data) < room:
                items[name] = data
                room -= len(data) + 1
        return items

    def everything(self) -> Items:
        return {
            name: data
            for folder in (_REFUSED, _WAITING)
            for name in self._folder.names(folder)
            if (data := self._folder.read(f"{folder}/{name}"))
        }

    def acknowledge(self, items: Items) -> None:
        """One that has changed since it was taken goes on waiting."""
        for name, data in items.items():
            if self._folder.read(f"{_WAITING}/{name}") == data:
                self._folder.write(f"{_WAITING}/{name}", None)
            if _kind(name) == "runs" and _OPEN not in name:
                self._keep_sent(name, data)

    def _keep_sent(self, name: str, data: bytes) -> None:
        self._folder.write(f"{_SENT}/{name}", data)
        for oldest in self._folder.names(_SENT)[:-SENT_RUNS_KEPT]:
            self._folder.write(f"{_SENT}/{oldest}", None)

    def set_aside(self, items: Items) -> None:
        for name, data in items.items():
            if self._folder.read(f"{_WAITING}/{name}") == data:
                self._folder.rename(f"{_WAITING}/{name}", f"{_REFUSED}/{name}")


def packed(parcel: SyncRequest, items: Items) -> SyncRequest:
    """Leaves out any item that has been damaged in the store, since nobody could read it."""
    parts: dict[str, list[codec.Json]] = {kind: [] for kind in KINDS}
    for name, data in items.items():
        with suppress(BadInputError, KeyError):
            document = codec.parse(data)
            parts[_kind(name)].append(
                codec.decode(RunUpload, document) if _kind(name) == "runs" else document
            )
    return replace(
        parcel,
        settings=next(iter(parts["settings"]), None),
        results=tuple(parts["results"]),
        attempts=tuple(parts["attempts"]),
        checkpoints=tuple(parts["checkpoints"]),
        runs=tuple(parts["runs"]),
    )


def item_name(document: str) -> str:
    """The name in the outbox of a player's document, such as `results/ID.json`."""
    return document.replace("/", ".")


class QueuingFolder(PupilFolder):
    """Copies each change to a pupil's work into their outbox, so that no screen can forget to."""

    def write(self, name: str, data: bytes | None) -> None:
        if (work := _WORK.fullmatch(name)) and (change := data or self._removal(name)):
            Outbox(self).add(item_name(work[1]), change)
        super().write(name, data)

    def _removal(self, name: str) -> bytes | None:
        """Only a saved game is ever removed, which is told by a checkpoint with no state."""
        with suppress(BadInputError):
            return CHECKPOINT.dump(
                replace(CHECKPOINT.load(self.read(name) or b""), state=None)
            )
        return None
