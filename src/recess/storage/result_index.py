"""Lists one player's results. Each is written once, so it need only be read once."""

from recess.engine.serialization.codec import Json
from recess.engine.simulation.rules import Outcome
from recess.learning.attempts import Tally
from recess.storage.cache import Cache
from recess.storage.document_store import DocumentStore
from recess.storage.documents import RESULT, Result

MAX_UNCACHED_FILES = 40
"""The cache is written once this many files would have to be read one by one."""
_CACHE_TOPIC = "results"


class ResultIndex:
    """One player's results. The folder says which there are, and never the cache."""

    def __init__(self, documents: DocumentStore, cache: Cache, player: str) -> None:
        self._documents = documents
        self._cache = cache
        self._player = player
        self._folder = f"players/{player}/results"
        cached = cache.get(player, _CACHE_TOPIC) or {}
        self._by_file: dict[str, Result | None] = {
            file: _from_cache(fields) for file, fields in cached.items()
        }
        """Every file that has been read. One that could not be used is None."""
        self._uncached_files = 0
        self._listed_files: list[str] = []
        """What the folder held when `_oldest_first` was made."""
        self._oldest_first: list[Result] = []

    def add(self, result: Result) -> None:
        file = f"{result.id}.json"
        self._documents.save(f"{self._folder}/{file}", RESULT, result)
        self._by_file.pop(file, None)
        self._listed_files = []

    def all(self) -> list[Result]:
        """Return the results, oldest first. The caller must not change the list."""
        files = self._documents.store.names(self._folder)
        if files != self._listed_files:
            # A synced folder may hold a second copy of a file, under another name.
            by_id = {result.id: result for result in self._load(files).values()}
            self._listed_files = files
            self._oldest_first = sorted(
                by_id.values(), key=lambda result: (result.at, result.id)
            )
        return self._oldest_first

    def _load(self, files: list[str]) -> dict[str, Result]:
        """Return the result in each usable file, reading only those that are new."""
        for file in files:
            if file not in self._by_file and file.endswith(".json"):
                name = f"{self._folder}/{file}"
                self._by_file[file] = self._documents.load(name, RESULT)
                self._uncached_files += 1
        found = {file: result for file in files if (result := self._by_file.get(file))}
        if self._uncached_files >= MAX_UNCACHED_FILES:
            self._cache.put(self._player, _CACHE_TOPIC, found)
            self._uncached_files = 0
        return found


def _from_cache(fields: dict[str, Json]) -> Result:
    """Rebuild a result without the codec, whose checks a cached one does not need."""
    fields.update(outcome=Outcome(fields["outcome"]), tally=Tally(**fields["tally"]))
    return Result(**fields)
