"""A store in a folder. A thread does the writing, so that a slow disk never stalls a frame."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from recess.storage.store import children

_PARTIAL = ".partial"


def home() -> Path:
    if override := os.environ.get("RECESS_HOME"):
        return Path(os.path.expanduser(override)).absolute()  # noqa: PTH111 (Path's raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("recess", appauthor=False, roaming=True)


class FolderStore:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._unsaved: dict[str, bytes | None] = {}
        """A write stays here until it has landed. One that failed is tried again with the next."""
        self._failures: list[str] = []
        self._lock = threading.Lock()
        self._writer: threading.Thread | None = None
        self._more = False

    def names(self, folder: str) -> list[str]:
        with self._lock:
            unsaved = dict(self._unsaved)
        found = children(
            folder, [name for name, data in unsaved.items() if data is not None]
        )
        with suppress(OSError):
            listed = os.listdir(self.root / folder)  # noqa: PTH208 (a Path for each is five times as slow)
            found.update(name for name in listed if not name.endswith(_PARTIAL))
        gone = [name.rpartition("/") for name, data in unsaved.items() if data is None]
        removed = {name for parent, _slash, name in gone if parent == folder}
        return sorted(found - removed)

    def read(self, name: str) -> bytes | None:
        with self._lock:
            if name in self._unsaved:
                return self._unsaved[name]
        try:
            return (self.root / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes | None) -> None:
        with self._lock:
            self._unsaved[name] = data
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
        """Tries once more to write everything, waits, and says whether all of it is on disk."""
        self._wake_writer().join()
        return not self._unsaved

    def _wake_writer(self) -> threading.Thread:
        with self._lock:
            self._more = True
            if self._writer is None:
                self._writer = threading.Thread(target=self._write_all, name="saves")
                self._writer.start()
            return self._writer

    def _write_all(self) -> None:
        while True:
            with self._lock:
                if not self._more:
                    self._writer = None
                    return
                self._more, batch = False, dict(self._unsaved)
            for name, data in batch.items():
                try:
                    self._land(self.root / name, data)
                except OSError as error:
                    with self._lock:
                        self._failures.append(error.strerror or str(error))
                else:
                    with self._lock:
                        if self._unsaved[name] is data:
                            del self._unsaved[name]

    def _remove(self, path: Path) -> None:
        if path.is_dir():
            for partial in list(path.rglob(f"*{_PARTIAL}")):
                partial.unlink(missing_ok=True)
            for folder, _folders, _files in os.walk(path, topdown=False):
                with suppress(OSError):
                    Path(folder).rmdir()
        else:
            path.unlink(missing_ok=True)
        with suppress(OSError):  # Folders go once they are empty.
            for parent in path.relative_to(self.root).parents[:-1]:
                (self.root / parent).rmdir()

    def _land(self, path: Path, data: bytes | None) -> None:
        if data is None:
            self._remove(path)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{path.name}.{os.urandom(4).hex()}{_PARTIAL}")
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
