"""Keeps one player's model for one game up to date with their saved attempts, reading each run once."""

from collections.abc import Callable

from recess.learning.learner import Learner
from recess.learning.question import Item
from recess.storage.documents import AttemptLog
from recess.storage.saves import Saves


class History:
    def __init__(
        self, saves: Saves, player: str, game: str, describe: Callable[[str, str], Item | None]
    ) -> None:
        self._saves, self._player, self._game, self._describe = saves, player, game, describe
        self._forget()

    def _forget(self) -> None:
        self.learner = Learner(self._describe)
        self.tests: list[AttemptLog] = []
        """Oldest first."""
        self._lengths: dict[str, int] = {}
        self._final: set[str] = set()
        """Runs that had ended before they were last read."""

    def refresh(self) -> "History":
        """An import, a resumed test or another window can change the past. It then starts again."""
        finished = {run.id for run in self._saves.results(self._player)}
        runs, newest = self._saves.attempt_runs(self._player), max(self._lengths, default="")
        if self._lengths.keys() - set(runs):
            self._forget()
        for run in runs:
            if run in self._final:
                continue
            log = self._saves.attempt_log(self._player, run)
            if run in finished:
                self._final.add(run)
            if log is None or len(log.attempts) == self._lengths.get(run):
                continue
            if run <= newest and self._lengths:
                self._forget()
                return self.refresh()
            newest, self._lengths[run] = run, len(log.attempts)
            if log.game == self._game and log.id == run:  # A synced folder may hold a second copy.
                self.learner.study(log.attempts)
                self.tests += [log] if log.test_length else []
        return self
