"""Keeps one player's model for one game up to date with their saved attempts, reading each run once."""

from collections.abc import Callable
from typing import NamedTuple

from recess.learning.learner import Learner
from recess.learning.question import Item
from recess.storage.documents import AttemptLog, Result
from recess.storage.saves import Saves

CACHE_EVERY = 400
"""So many attempts may be left to be studied again at the next start."""


class _Read(NamedTuple):
    """A run's log, as it was when it was last read."""

    size: int
    studied: int
    """How many of its attempts. None of another game's are."""
    is_test: bool


_UNREAD = _Read(0, 0, False)


class History:
    """The model is always what studying every run in order would give, whatever is in the cache."""

    def __init__(
        self, saves: Saves, player: str, game: str, describe: Callable[[str, str], Item | None]
    ) -> None:
        self._saves, self._player, self._game, self._describe = saves, player, game, describe
        self._uncached = 0
        self._recall()

    @property
    def tests(self) -> list[AttemptLog]:
        """Oldest first."""
        runs = sorted(run for run, read in self._read.items() if read.is_test)
        return [log for run in runs if (log := self._saves.attempt_log(self._player, run))]

    def refresh(self) -> "History":
        """An import, a resumed test or another window can change the past. It then starts further back."""
        if not self._catch_up():
            self._recall()
            if not self._catch_up():
                self._forget()
                self._catch_up()
        if self._uncached >= CACHE_EVERY:
            self._saves.cache.put(self._player, self._game, [self._read, self.learner.memory()])
            self._uncached = 0
        return self

    def _forget(self) -> None:
        self.learner = Learner(self._describe)
        self._read: dict[str, _Read] = {}
        self._uncached = 0

    def _recall(self) -> None:
        self._forget()
        if cached := self._saves.cache.get(self._player, self._game):
            runs, memory = cached
            self._read = {run: _Read(*read) for run, read in runs.items()}
            self.learner.restore(memory)

    def _catch_up(self) -> bool:
        """False if something has changed among what was already studied."""
        results = {result.id: result for result in self._saves.results(self._player)}
        runs = self._saves.attempt_runs(self._player)
        if self._read.keys() - runs:
            return False
        newest = max((run for run, read in self._read.items() if read.studied), default="")
        for run in runs:
            read = self._read.get(run, _UNREAD)
            if run in results and self._is_settled(results[run], read):
                continue
            size = self._saves.attempt_log_size(self._player, run)
            if (size and size == read.size) or not (log := self._saves.attempt_log(self._player, run)):
                continue
            is_ours = log.game == self._game and log.id == run  # A synced folder may hold a second copy.
            attempts = log.attempts if is_ours else ()
            if len(attempts) < read.studied or (len(attempts) > read.studied and run < newest):
                return False
            self.learner.study(attempts[read.studied :])
            self._uncached += len(log.attempts) - read.studied
            self._read[run] = _Read(size, len(attempts), is_ours and log.test_length > 0)
        return True

    def _is_settled(self, result: Result, read: _Read) -> bool:
        """Its log can have nothing more for this game. One that was imported in mid-run may yet grow."""
        tally = result.tally
        return result.game != self._game or read.studied >= max(
            1, tally.right + tally.wrong + tally.unanswered
        )
