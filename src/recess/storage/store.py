"""Named bytes. A write returns at once and lands later, as it must in a browser."""

from typing import Protocol


class Store(Protocol):
    def names(self, folder: str) -> list[str]:
        """What lies directly in a folder, files and folders alike, in order."""

    def read(self, name: str) -> bytes | None:
        """Sees this store's own writes at once. None if there is no such name; OSError if unreadable."""

    def write(self, name: str, data: bytes | None) -> None:
        """Replaces the whole of a name's bytes, or removes it.

        Removing a folder's name clears away what unfinished writes left in it, but no whole file.
        """

    def rename(self, name: str, new_name: str) -> None:
        """Raises OSError if it cannot."""

    def failures(self) -> list[str]:
        """Why writes have failed since this was last asked."""

    def locate(self, name: str) -> str:
        """Where a person would find it."""


def children(folder: str, names: list[str]) -> set[str]:
    prefix = f"{folder}/"
    return {
        name.removeprefix(prefix).partition("/")[0]
        for name in names
        if name.startswith(prefix)
    }


class MemoryStore:
    """Keeps nothing beyond the process: for screenshots, benchmarks and tests."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self, folder: str) -> list[str]:
        return sorted(children(folder, list(self.files)))

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, data: bytes | None) -> None:
        if data is None:
            self.files.pop(name, None)
        else:
            self.files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def failures(self) -> list[str]:
        return []

    def locate(self, name: str) -> str:
        return name
