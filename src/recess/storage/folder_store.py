"""A store in a folder on disk, for the desktop."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from recess.storage.store import child_names

_PARTIAL_SUFFIX = ".partial"
"""A file has this suffix while it is being written, and is then renamed."""


def recess_home() -> Path:
    """Return the folder that holds this user's saved data."""
    if override := os.environ.get("RECESS_HOME"):
        # `Path.expanduser` would raise an error for an unknown user.
        return Path(os.path.expanduser(override)).absolute()  # noqa: PTH111
    from platformdirs import user_data_path

    return user_data_path("recess", appauthor=False, roaming=True)


class FolderStore:
    """A `Store` of files. A thread writes them, so a slow disk never stalls a frame."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._lock = threading.Lock()
        """This guards all of the attributes below."""
        self._pending: dict[str, bytes | None] = {}
        """The writes not yet on disk. One that failed is tried again with the next."""
        self._failures: list[str] = []
        self._writer: threading.Thread | None = None
        self._has_new_work = False

    def names(self, folder: str) -> list[str]:
        with self._lock:
            pending = dict(self._pending)
        written = [name for name, data in pending.items() if data is not None]
        found = child_names(folder, written)
        with suppress(OSError):
            # Making a `Path` for each entry would be five times as slow.
            on_disk = os.listdir(self.root / folder)  # noqa: PTH208
            found.update(name for name in on_disk if not name.endswith(_PARTIAL_SUFFIX))
        for name, data in pending.items():
            parent, _slash, child = name.rpartition("/")
            if data is None and parent == folder:
                found.discard(child)
        return sorted(found)

    def read(self, name: str) -> bytes | None:
        with self._lock:
            if name in self._pending:
                return self._pending[name]
        try:
            return (self.root / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes | None) -> None:
        with self._lock:
            self._pending[name] = data
        self._wake_writer()

    def rename(self, name: str, new_name: str) -> None:
        (self.root / name).rename(self.root / new_name)

    def failures(self) -> list[str]:
        with self._lock:
            failures = self._failures
            self._failures = []
        return failures

    def locate(self, name: str) -> str:
        return str(self.root / name)

    def flush(self) -> bool:
        """Try every pending write again, wait, and return whether all are on disk."""
        self._wake_writer().join()
        return not self._pending

    def _wake_writer(self) -> threading.Thread:
        with self._lock:
            self._has_new_work = True
            if self._writer is None:
                self._writer = threading.Thread(target=self._run_writer, name="saves")
                self._writer.start()
            return self._writer

    def _run_writer(self) -> None:
        """Carry out the pending writes, until no more have been asked for."""
        while True:
            with self._lock:
                if not self._has_new_work:
                    self._writer = None
                    return
                self._has_new_work = False
                batch = dict(self._pending)
            for name, data in batch.items():
                self._carry_out(name, data)

    def _carry_out(self, name: str, data: bytes | None) -> None:
        try:
            if data is None:
                self._remove(self.root / name)
            else:
                _write_atomically(self.root / name, data)
        except OSError as error:
            with self._lock:
                self._failures.append(error.strerror or str(error))
        else:
            with self._lock:
                # A newer write to the same name may have come in meanwhile.
                if self._pending[name] is data:
                    del self._pending[name]

    def _remove(self, path: Path) -> None:
        """Remove a file or tidy a folder, and then any folders that are left empty."""
        if path.is_dir():
            _remove_leftovers(path)
        else:
            path.unlink(missing_ok=True)
        with suppress(OSError):
            for parent in path.relative_to(self.root).parents[:-1]:
                (self.root / parent).rmdir()


def _write_atomically(path: Path, data: bytes) -> None:
    """Replace a file, so that a crash leaves all of the old or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.urandom(4).hex()}{_PARTIAL_SUFFIX}")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _remove_leftovers(folder: Path) -> None:
    """Remove the partial files and empty folders under a folder, but no whole file."""
    for partial in list(folder.rglob(f"*{_PARTIAL_SUFFIX}")):
        partial.unlink(missing_ok=True)
    for subfolder, _folders, _files in os.walk(folder, topdown=False):
        with suppress(OSError):
            Path(subfolder).rmdir()
