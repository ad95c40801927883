"""A class pupil's folder in a browser's store. It holds all that is theirs, and nobody else opens it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format
from recess.storage.store import Store

CLASS_FOLDER = "class"
_DEVICE_SETTINGS = "settings.json"
_OLD_SEAT = f"{CLASS_FOLDER}/seat.json"


@dataclass(frozen=True)
class _OldSeat:
    pupil: str


_SEAT = Format("recess.seat", _OldSeat)


def _files_under(store: Store, folder: str) -> Iterator[str]:
    for name in store.names(folder):
        path = f"{folder}/{name}"
        if "." not in name and store.names(
            path
        ):  # No folder has a dot, and listing one is slow.
            yield from _files_under(store, path)
        else:
            yield path


def pupils_with_folders(store: Store) -> list[str]:
    return [name for name in store.names(CLASS_FOLDER) if name.isalnum()]


class PupilFolder:
    """A store of one pupil's own, inside the device's. Only the device's settings are shared."""

    def __init__(self, store: Store, pupil: str) -> None:
        self.pupil = pupil
        self._store = store
        self._folder = f"{CLASS_FOLDER}/{pupil}"

    def _full(self, name: str) -> str:
        return name if name == _DEVICE_SETTINGS else f"{self._folder}/{name}"

    def names(self, folder: str) -> list[str]:
        return self._store.names(self._full(folder))

    def read(self, name: str) -> bytes | None:
        return self._store.read(self._full(name))

    def write(self, name: str, data: bytes | None) -> None:
        self._store.write(self._full(name), data)

    def rename(self, name: str, new_name: str) -> None:
        self._store.rename(self._full(name), self._full(new_name))

    def failures(self) -> list[str]:
        return self._store.failures()

    def locate(self, name: str) -> str:
        return self._store.locate(self._full(name))

    def erase(self) -> None:
        for name in list(_files_under(self._store, self._folder)):
            self._store.write(name, None)


def upgrade(store: Store) -> None:
    """The first release kept class pupils among the device's own players. This moves each to their folder."""
    pupils = set(pupils_with_folders(store))
    if seat := store.read(_OLD_SEAT):
        with suppress(BadInputError):
            pupils.add(_SEAT.load(seat).pupil)
        store.write(_OLD_SEAT, None)
    for pupil in filter(str.isalnum, pupils):
        folder = PupilFolder(store, pupil)
        for name in [
            *_files_under(store, f"players/{pupil}"),
            *_files_under(store, f"cache/{pupil}"),
        ]:
            folder.write(name, store.read(name))
            store.write(name, None)
