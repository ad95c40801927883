"""Holds the arcade for a page, which calls `frame` and lends its storage and files."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from recess.app.arcade import LONGEST_FRAME_SECONDS, Arcade
from recess.app.screens.base import show_message
from recess.engine import i18n
from recess.engine.errors import BadInputError
from recess.engine.frame import Narration
from recess.engine.graphics.display_list import Op
from recess.engine.i18n import _
from recess.engine.input.events import DeviceInput, FileOpened
from recess.games import catalogue
from recess.platforms.browser import wire
from recess.storage import pupil_folders

JsObject = Any
NARRATE_EVERY_SECONDS = 0.2

TEXT_DECODER = "text-decoder"
"""The archive that reads lesson files. A page fetches it as it does a game's code."""
TEXT_DECODER_PACKAGES = ("encodings", "recess.engine.serialization")
"""The hub's packages to which that archive adds modules."""


class BrowserStore:
    """The page holds everything in memory, and writes behind to IndexedDB."""

    def __init__(self, store: JsObject) -> None:
        self._store = store

    def names(self, folder: str) -> list[str]:
        return sorted(self._store.names(folder).to_py())

    def read(self, name: str) -> bytes | None:
        data = self._store.read(name)
        return None if data is None else bytes(data.to_bytes())

    def write(self, name: str, data: bytes | None) -> None:
        self._store.write(name, data)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name))
        self.write(name, None)

    def failures(self) -> list[str]:
        failure = self._store.takeFailure()
        if failure is None:
            return []
        reasons = {
            "blocked": _("this browser blocks storage"),
            "QuotaExceededError": _("storage is full"),
        }
        return [reasons.get(failure, failure)]

    def locate(self, name: str) -> str:
        return _("{name}, in this browser").format(name=name)


class BrowserHost:
    can_quit = False

    def __init__(self, files: JsObject, languages: Sequence[str]) -> None:
        self._files = files
        self.languages = languages
        self.installed: set[str] = set()
        self.waiting: list[tuple[str, Callable[[], None]]] = []

    def fetch(self, game_id: str, then: Callable[[], None]) -> None:
        if game_id in self.installed:
            then()
        else:
            self.waiting.append((game_id, then))

    def fetch_text_decoder(self, then: Callable[[], None]) -> None:
        self.fetch(TEXT_DECODER, then)

    def send(self, name: str, data: bytes) -> str:
        self._files.download(name, data)
        return name

    def browse(self) -> None:
        self._files.choose()

    def open(self, name: str) -> FileOpened:
        return FileOpened(name, None)  # `browse` names nothing.


class BrowserHttpClient:
    def __init__(self, courier: JsObject) -> None:
        self._courier = courier
        self.answered: Callable[[int, bytes], None] = lambda status, data: None

    def seat(self) -> str:
        return str(self._courier.seat())

    def give_up_seat(self) -> None:
        self._courier.giveUpSeat()

    def ask(
        self,
        path: str,
        body: bytes | None,
        timeout_seconds: float,
        then: Callable[[int, bytes], None],
    ) -> None:
        self.answered = then
        self._courier.ask(path, body, timeout_seconds)

    def send_last(self, path: str, body: bytes) -> None:
        self._courier.sendLast(path, body)

    def go(self, path: str) -> None:
        self._courier.go(path)


def _make_importable(archive_id: str, archive: Path) -> None:
    """Add a fetched zip to the places that Python imports from."""
    if archive_id == TEXT_DECODER:
        sys.path.append(str(archive))
        for package in TEXT_DECODER_PACKAGES:
            folder = archive.joinpath(*package.split("."))
            import_module(package).__path__.append(str(folder))
    else:
        import_module(catalogue.package(archive_id)).__path__.append(str(archive))


class Page:
    def __init__(
        self,
        store: JsObject,
        files: JsObject,
        parameters: str,
        courier: JsObject = None,
    ) -> None:
        """Only a page in a class has a courier, and it follows no link."""
        given = json.loads(parameters)
        self._host = BrowserHost(files, given.get("languages", ()))
        self._courier = BrowserHttpClient(courier)
        if courier is None:
            pupil_folders.upgrade(BrowserStore(store))
            self.arcade = Arcade(BrowserStore(store), self._host)
        else:
            from recess.app.class_client.arcade import ClassArcade

            self.arcade = in_class = ClassArcade(
                BrowserStore(store), self._host, self._courier
            )
            self.pulse = in_class.link.pulse
        self._wire = wire.FrameEncoder()
        self._numbers = b""
        self._ops: list[Op] = []
        self._opened: list[DeviceInput] = []
        self._narration = Narration()
        self._since_narrated = NARRATE_EVERY_SECONDS
        link = given if courier is None else {}
        game = link.get("game") or (link.get("lesson") and catalogue.lesson_game_id())
        if game in catalogue.GAME_IDS:
            self._host.fetch(game, partial(self._follow_link, game, link))
        elif game:
            self._follow_link(game, link)

    def _follow_link(self, game: str, link: dict[str, str]) -> None:
        try:
            self.arcade.play(
                game, *(link.get(key) or None for key in ("mode", "seed", "lesson"))
            )
        except BadInputError as error:
            show_message(
                self.arcade.context,
                _("That link does not work"),
                "shell/oops",
                str(error),
            )

    def install(self, game_id: str, code: JsObject) -> None:
        """Adds a game's zip to its package, which so far holds only its card, and does what was waiting."""
        host = self._host
        archive = Path(f"/{game_id}.zip")
        if game_id not in host.installed:
            archive.write_bytes(code.to_bytes())
            _make_importable(game_id, archive)
            host.installed.add(game_id)
        waiting = host.waiting
        host.waiting = []
        try:
            for entry in waiting:
                host.fetch(*entry)
        except Exception as error:
            self.arcade.recover(error)

    def answered(self, status: int, data: JsObject) -> None:
        self._courier.answered(status, data.to_bytes())

    def open_file(self, name: str, data: JsObject) -> None:
        self._opened.append(FileOpened(name, None if data is None else data.to_bytes()))

    def sleep_off(self, seconds: float) -> float:
        """Lets a menu's time pass undrawn, until what is left of it fits in one frame."""
        try:
            while (
                seconds > LONGEST_FRAME_SECONDS
                and not self.arcade.scenes.top.needs_every_frame
            ):
                self.arcade.advance(LONGEST_FRAME_SECONDS)
                seconds -= LONGEST_FRAME_SECONDS
        except Exception as error:
            self.arcade.recover(error)
        return seconds

    def frame(self, seconds: float, inputs: str) -> str:
        """Returns JSON. `picture` is null when it has not changed."""
        opened = self._opened
        self._opened = []
        events = [*map(wire.read_input, json.loads(inputs)), *opened]
        frame = self.arcade.frame(seconds, events)
        changed = frame.ops != self._ops
        self._ops = frame.ops
        picture = None
        if changed:
            self._numbers, *picture = self._wire.encode(frame.ops)
        self._since_narrated += seconds
        if events or self._since_narrated >= NARRATE_EVERY_SECONDS:
            self._narration = self.arcade.narrate()
            self._since_narrated = 0
        wanted = self._host.waiting[0][0] if self._host.waiting else None
        extras = {
            "ops": None,
            "picture": picture,
            "narration": self._narration,
            "wanted": wanted,
            "language": i18n.current_language(),
        }
        return json.dumps(frame._asdict() | extras)

    def words(self) -> str:
        """For the page's own elements, by id. Returns JSON."""
        return json.dumps(
            {
                "keys": _("Recess. Use the arrows, Enter and Escape."),
                "sideways": _("Turn your device sideways for a larger picture."),
                "progress": _("Loading"),
                "reason": _("Recess could not load. Check the connection."),
                "retry": _("Try again"),
            }
        )

    def numbers(self) -> bytes:
        """The last display list, to be read straight from memory.

        Not an attribute, because Pyodide remembers every object that it has fetched as one.
        """
        return self._numbers

    def close(self) -> None:
        self.arcade.close()
