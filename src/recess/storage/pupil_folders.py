"""Gives each class pupil a folder of their own in a browser's store."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format
from recess.storage.store import Store

CLASS_FOLDER = "class"
_DEVICE_SETTINGS_FILE = "settings.json"


@dataclass(frozen=True)
class _OldSignIn:
    """The first release's note of which pupil was signed in on the device."""

    pupil: str


_OLD_SIGN_IN = Format("recess.seat", _OldSignIn)
_OLD_SIGN_IN_FILE = f"{CLASS_FOLDER}/seat.json"


class PupilFolder:
    """One pupil's `Store`, inside the device's. Only the device's settings are shared.

    It holds all that is theirs, and nobody else opens it.
    """

    def __init__(self, store: Store, pupil: str) -> None:
        self.pupil = pupil
        self._store = store
        self._folder = f"{CLASS_FOLDER}/{pupil}"

    def names(self, folder: str) -> list[str]:
        return self._store.names(self._full_name(folder))

    def read(self, name: str) -> bytes | None:
        return self._store.read(self._full_name(name))

    def write(self, name: str, data: bytes | None) -> None:
        self._store.write(self._full_name(name), data)

    def rename(self, name: str, new_name: str) -> None:
        self._store.rename(self._full_name(name), self._full_name(new_name))

    def failures(self) -> list[str]:
        return self._store.failures()

    def locate(self, name: str) -> str:
        return self._store.locate(self._full_name(name))

    def erase(self) -> None:
        """Remove all of the pupil's files from the device."""
        for name in list(_files_under(self._store, self._folder)):
            self._store.write(name, None)

    def _full_name(self, name: str) -> str:
        return name if name == _DEVICE_SETTINGS_FILE else f"{self._folder}/{name}"


def pupils_with_folders(store: Store) -> list[str]:
    """Return the ids of the pupils who have a folder on this device."""
    return [name for name in store.names(CLASS_FOLDER) if name.isalnum()]


def move_old_pupil_files(store: Store) -> None:
    """Move each class pupil's files to their folder.

    The first release kept them among the device's own players.
    """
    pupils = set(pupils_with_folders(store))
    if sign_in := store.read(_OLD_SIGN_IN_FILE):
        with suppress(BadInputError):
            pupils.add(_OLD_SIGN_IN.load(sign_in).pupil)
        store.write(_OLD_SIGN_IN_FILE, None)
    for pupil in filter(str.isalnum, pupils):
        folder = PupilFolder(store, pupil)
        old_files = [
            *_files_under(store, f"players/{pupil}"),
            *_files_under(store, f"cache/{pupil}"),
        ]
        for name in old_files:
            folder.write(name, store.read(name))
            store.write(name, None)


def _files_under(store: Store, folder: str) -> Iterator[str]:
    """Yield the full name of every file in a folder, however deep."""
    for name in store.names(folder):
        path = f"{folder}/{name}"
        # Listing is slow, and no folder has a dot in its name.
        is_folder = "." not in name and store.names(path)
        if is_folder:
            yield from _files_under(store, path)
        else:
            yield path
