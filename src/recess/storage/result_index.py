"""One player's results. Each is written once, so its file need only ever be read once."""

from recess.engine.serialization.codec import Json
from recess.engine.simulation.rules import Outcome
from recess.learning.attempts import Tally
from recess.storage.cache import Cache
from recess.storage.document_store import DocumentStore
from recess.storage.documents import RESULT, Result

CACHE_EVERY = 40
"""So many files may be left to be read one by one."""
_TOPIC = "results"


def _restored(fields: dict[str, Json]) -> Result:
    fields.update(outcome=Outcome(fields["outcome"]), tally=Tally(**fields["tally"]))
    return Result(**fields)


class ResultIndex:
    def __init__(self, shelf: DocumentStore, cache: Cache, player: str) -> None:
        self._shelf = shelf
        self._cache = cache
        self._player = player
        self._folder = f"players/{player}/results"
        cached = cache.get(player, _TOPIC) or {}
        self._by_file: dict[str, Result | None] = {
            file: _restored(each) for file, each in cached.items()
        }
        self._uncached = 0
        self._files: list[str] = []
        self._sorted: list[Result] = []

    def add(self, result: Result) -> None:
        file = f"{result.id}.json"
        self._shelf.save(f"{self._folder}/{file}", RESULT, result)
        self._by_file.pop(file, None)
        self._files = []

    def all(self) -> list[Result]:
        """Oldest first, and not to be changed. The folder says which there are, never the cache."""
        files = self._shelf.store.names(self._folder)
        if files != self._files:
            self._files, found = files, self._read(files)
            # By id, since a synced folder may hold a second copy of a file under another name.
            distinct = {result.id: result for result in found.values()}
            self._sorted = sorted(
                distinct.values(), key=lambda result: (result.at, result.id)
            )
        return self._sorted

    def _read(self, files: list[str]) -> dict[str, Result]:
        for file in files:
            if file not in self._by_file and file.endswith(".json"):
                self._by_file[file] = self._shelf.load(f"{self._folder}/{file}", RESULT)
                self._uncached += 1
        found = {file: result for file in files if (result := self._by_file.get(file))}
        if self._uncached >= CACHE_EVERY:
            self._cache.put(self._player, _TOPIC, found)
            self._uncached = 0
        return found
