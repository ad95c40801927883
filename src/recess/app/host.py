"""What differs between a window and a web page, besides drawing, sound, input and storage."""

from collections.abc import Callable, Sequence
from typing import Protocol

from recess.engine.input.events import FileOpened


class Host(Protocol):
    can_quit: bool
    languages: Sequence[str] = ()
    """The system's, with the favourite first."""

    def fetch(self, game_id: str, then: Callable[[], None]) -> None:
        """Does something once a game's code is at hand. Only a page ever has to wait."""
        then()

    def fetch_text_decoder(self, then: Callable[[], None]) -> None:
        """Call `then` once `text_files` can be imported. Only a page has to wait."""
        then()

    def send(self, name: str, data: bytes) -> str:
        """Gives the player a file, and says where to find it. Raises OSError if it cannot."""

    def browse(self) -> Sequence[str] | None:
        """Names the files at hand, newest first. None means that the system's own chooser has been
        opened instead, and that a FileOpened input may follow."""

    def open(self, name: str) -> FileOpened:
        """Reads one that `browse` named."""


class MemoryHost(Host):
    """For screenshots, benchmarks and tests."""

    can_quit = True

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def send(self, name: str, data: bytes) -> str:
        self.files[name] = data
        return name

    def browse(self) -> Sequence[str]:
        return list(reversed(self.files))

    def open(self, name: str) -> FileOpened:
        return FileOpened(name, self.files.get(name))
