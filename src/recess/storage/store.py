"""The interface to a platform's storage, and a store that lives in memory."""

from typing import Protocol


class Store(Protocol):
    """Named bytes. Slashes in a name divide it into folders.

    A write returns at once and reaches the disk later, as it must in a browser.
    """

    def names(self, folder: str) -> list[str]:
        """Return the files and folders that lie directly in a folder, in order."""

    def read(self, name: str) -> bytes | None:
        """Return a file's bytes, or None if there is no such file.

        This store's own writes are seen at once. Raises OSError if it cannot read.
        """

    def write(self, name: str, data: bytes | None) -> None:
        """Replace the whole of a file or, given None, remove it.

        Removing a folder clears away what unfinished writes left in it, but never a
        whole file.
        """

    def rename(self, name: str, new_name: str) -> None:
        """Rename a file, or raise OSError."""

    def failures(self) -> list[str]:
        """Return the reasons why writes have failed since this was last called."""

    def locate(self, name: str) -> str:
        """Say where a person would find a file."""


def child_names(folder: str, files: list[str]) -> set[str]:
    """Return what lies directly in a folder, given the full names of some files."""
    prefix = f"{folder}/"
    return {
        name.removeprefix(prefix).partition("/")[0]
        for name in files
        if name.startswith(prefix)
    }


class MemoryStore:
    """A `Store` that lasts only as long as the process, for tests and tools."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def names(self, folder: str) -> list[str]:
        return sorted(child_names(folder, list(self.files)))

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
