"""Files go to and come from the Downloads folder, as they do in a browser. pygame has no file dialog."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from recess.app.host import Host
from recess.engine.input.events import FileOpened
from recess.storage.exports import MAX_BYTES


def read_file(path: Path) -> FileOpened:
    try:
        with path.open("rb") as file:
            return FileOpened(path.name, file.read(MAX_BYTES + 1))
    except OSError:
        return FileOpened(path.name, None)


def _downloads() -> Path:
    from platformdirs import user_downloads_path

    return user_downloads_path()


def system_languages() -> list[str]:
    """By gettext's variables or, where they are not the custom, as SDL finds them."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    import pygame

    return [
        f"{each['language']}-{each['country']}"
        for each in pygame.system.get_pref_locales()
    ]


class DesktopHost(Host):
    can_quit = True

    def __init__(self) -> None:
        self.languages = system_languages()

    def send(self, name: str, data: bytes) -> str:
        wanted = _downloads() / name
        wanted.parent.mkdir(parents=True, exist_ok=True)
        paths = (
            wanted.with_stem(f"{wanted.stem} ({copy})") if copy else wanted
            for copy in count()
        )
        path = next(path for path in paths if not path.exists())
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return str(path)

    def browse(self) -> Sequence[str]:
        found = []
        for path in _downloads().glob("[!.]*"):
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime, path.name))
        return [name for _, name in sorted(found, reverse=True)]

    def open(self, name: str) -> FileOpened:
        return read_file(_downloads() / name)
