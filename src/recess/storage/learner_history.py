"""Keeps one player's model for one game up to date with their saved attempts, reading each run once."""

from dataclasses import replace
from typing import NamedTuple

from recess.game_api.game import AnyGame
from recess.learning.mastery import Learner
from recess.storage.documents import AttemptLog, Result, first_misdated_id
from recess.storage.saves import Saves

CACHE_EVERY = 400
"""So many attempts may be left to be studied again at the next start."""


class _Read(NamedTuple):
    """A run's log, as it was when it was last read."""

    size: int
    studied: int
    """How many of its attempts. None of another game's are."""
    is_test: bool
    was_misdated: bool


_UNREAD = _Read(0, 0, False, False)


class LearnerHistory:
    """The model is always what studying every run in order would give, whatever is in the cache.

    The order is that of their ids, except that runs which are dated in the future come first.
    """

    def __init__(self, saves: Saves, player: str, game: AnyGame) -> None:
        self._saves = saves
        self._player = player
        self._game = game
        self._first_misdated = ""
        self._uncached = 0
        self._recall()

    @property
    def tests(self) -> list[AttemptLog]:
        """Oldest first."""
        runs = sorted(
            (run for run, read in self._read.items() if read.is_test), key=self._place
        )
        return [
            log for run in runs if (log := self._saves.attempt_log(self._player, run))
        ]

    def refresh(self, now: float) -> "LearnerHistory":
        """An import, a resumed test or another window can change the past. It then starts further back."""
        self._first_misdated = first_misdated_id(now)
        if not self._catch_up():
            self._recall()
            if not self._catch_up():
                self._forget()
                self._catch_up()
        if self._uncached >= CACHE_EVERY:
            self._saves.cache.put(
                self._player, self._game.id, [self._read, self.learner.snapshot()]
            )
            self._uncached = 0
        return self

    def _is_misdated(self, run: str) -> bool:
        return run >= self._first_misdated

    def _place(self, run: str) -> tuple[bool, str]:
        return not self._is_misdated(run), run

    def _forget(self) -> None:
        describe = self._game.required_subject().describe
        course = self._game.course
        self.learner = (
            Learner(describe, course.fact_grid.plainest_fact)
            if course
            else Learner(describe)
        )
        self._read: dict[str, _Read] = {}
        self._uncached = 0

    def _recall(self) -> None:
        self._forget()
        if cached := self._saves.cache.get(self._player, self._game.id):
            runs, memory = cached
            self._read = {run: _Read(*read) for run, read in runs.items()}
            self.learner.restore(memory)

    def _catch_up(self) -> bool:
        """False if something has changed among what was already studied."""
        results = {result.id: result for result in self._saves.results(self._player)}
        runs = sorted(self._saves.attempt_runs(self._player), key=self._place)
        if self._read.keys() - runs:
            return False
        studied = [run for run, read in self._read.items() if read.studied]
        if any(
            self._read[run].was_misdated != self._is_misdated(run) for run in studied
        ):
            return False
        newest = max(map(self._place, studied), default=(False, ""))
        for run in runs:
            read = self._read.get(run, _UNREAD)
            if run in results and self._is_settled(results[run], read):
                continue
            size = self._saves.attempt_log_size(self._player, run)
            if (size and size == read.size) or not (
                log := self._saves.attempt_log(self._player, run)
            ):
                continue
            is_ours = (
                log.game == self._game.id and log.id == run
            )  # A synced folder may hold a second copy.
            attempts = log.attempts if is_ours else ()
            if len(attempts) < read.studied or (
                len(attempts) > read.studied and self._place(run) < newest
            ):
                return False
            if is_ours:
                self._study(log, read.studied)
            self._uncached += len(log.attempts) - read.studied
            is_test = is_ours and log.test_length > 0
            self._read[run] = _Read(
                size, len(attempts), is_test, self._is_misdated(run)
            )
        return True

    def _study(self, log: AttemptLog, start: int) -> None:
        attempts = log.attempts[start:]
        if self._is_misdated(
            log.id
        ):  # Its misses would otherwise not come due for years.
            attempts = tuple(replace(attempt, at=0) for attempt in attempts)
        self.learner.add_attempts(
            attempts, is_timed=not log.test_length and self._game.is_timed(log.mode)
        )

    def _is_settled(self, result: Result, read: _Read) -> bool:
        """Its log can have nothing more for this game. One that was imported in mid-run may yet grow."""
        tally = result.tally
        return result.game != self._game.id or read.studied >= max(
            1, tally.right + tally.wrong + tally.unanswered
        )
