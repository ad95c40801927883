"""Keeps a player's `Learner` up to date with their attempts, reading each log once."""

from dataclasses import replace
from typing import NamedTuple

from recess.game_api.game import AnyGame
from recess.learning.mastery import Learner
from recess.storage.documents import AttemptLog, Result, first_misdated_id
from recess.storage.saves import Saves

MAX_UNCACHED_ATTEMPTS = 400
"""The cache is written once this many attempts would have to be read again."""

_SortKey = tuple[bool, str]
_BEFORE_ALL_RUNS: _SortKey = (False, "")


class _LogState(NamedTuple):
    """A run's log, as it was when it was last read. The cache holds these as lists."""

    size_bytes: int
    attempts_learnt: int
    """How many of its attempts the learner has. It is 0 for another game's log."""
    is_test: bool
    was_misdated: bool


_UNREAD = _LogState(size_bytes=0, attempts_learnt=0, is_test=False, was_misdated=False)


class LearnerHistory:
    """One player's history in one game.

    Whatever is in the cache, `learner` is always what learning from every run in order
    would give. The order is that of the runs' ids, except that runs which are dated in
    the future come first.
    """

    def __init__(self, saves: Saves, player: str, game: AnyGame) -> None:
        self._saves = saves
        self._player = player
        self._game = game
        self._first_misdated_id = ""
        self._log_states: dict[str, _LogState] = {}
        self._uncached_attempts = 0
        self._restore_from_cache()

    @property
    def tests(self) -> list[AttemptLog]:
        """The player's before and after tests, oldest first."""
        run_ids = [run for run, state in self._log_states.items() if state.is_test]
        run_ids.sort(key=self._sort_key)
        logs = (self._saves.attempt_log(self._player, run_id) for run_id in run_ids)
        return [log for log in logs if log]

    def refresh(self, now: float) -> "LearnerHistory":
        """Learn from whatever has been saved since the last time, and return itself.

        An import, a resumed test or another window can change the past. The learner
        then starts again from the cache or, if that is out of date too, from nothing.
        """
        self._first_misdated_id = first_misdated_id(now)
        if not self._catch_up():
            self._restore_from_cache()
            if not self._catch_up():
                self._reset()
                self._catch_up()
        if self._uncached_attempts >= MAX_UNCACHED_ATTEMPTS:
            entry = [self._log_states, self.learner.snapshot()]
            self._saves.cache.put(self._player, self._game.id, entry)
            self._uncached_attempts = 0
        return self

    def _reset(self) -> None:
        describe = self._game.required_subject().describe
        if course := self._game.course:
            self.learner = Learner(describe, course.fact_grid.plainest_fact)
        else:
            self.learner = Learner(describe)
        self._log_states = {}
        self._uncached_attempts = 0

    def _restore_from_cache(self) -> None:
        self._reset()
        if entry := self._saves.cache.get(self._player, self._game.id):
            states, snapshot = entry
            self._log_states = {run: _LogState(*state) for run, state in states.items()}
            self.learner.restore(snapshot)

    def _catch_up(self) -> bool:
        """Learn from the new attempts. Returns False if the past has changed."""
        results = {result.id: result for result in self._saves.results(self._player)}
        run_ids = sorted(self._saves.attempt_log_ids(self._player), key=self._sort_key)
        learnt = [
            run for run, state in self._log_states.items() if state.attempts_learnt
        ]
        removed = self._log_states.keys() - run_ids
        if removed or any(map(self._has_changed_place, learnt)):
            return False
        newest_learnt = max(map(self._sort_key, learnt), default=_BEFORE_ALL_RUNS)
        for run_id in run_ids:
            if run_id in results and self._is_complete(results[run_id]):
                continue
            if not self._catch_up_with_log(run_id, newest_learnt):
                return False
        return True

    def _catch_up_with_log(self, run_id: str, newest_learnt: _SortKey) -> bool:
        """Learn what is new in one log. Returns False if that would be out of order."""
        state = self._log_states.get(run_id, _UNREAD)
        size_bytes = self._saves.attempt_log_size(self._player, run_id)
        if size_bytes and size_bytes == state.size_bytes:
            return True
        log = self._saves.attempt_log(self._player, run_id)
        if log is None:
            return True
        # A synced folder may hold a second copy of a log, under another name.
        is_relevant = log.game == self._game.id and log.id == run_id
        count = len(log.attempts) if is_relevant else 0
        if count < state.attempts_learnt:
            return False
        if count > state.attempts_learnt and self._sort_key(run_id) < newest_learnt:
            return False
        if is_relevant:
            self._learn_from(log, start=state.attempts_learnt)
        self._uncached_attempts += len(log.attempts) - state.attempts_learnt
        self._log_states[run_id] = _LogState(
            size_bytes=size_bytes,
            attempts_learnt=count,
            is_test=is_relevant and log.test_length > 0,
            was_misdated=self._is_misdated(run_id),
        )
        return True

    def _learn_from(self, log: AttemptLog, start: int) -> None:
        attempts = log.attempts[start:]
        if self._is_misdated(log.id):
            # Its misses would otherwise not come due for years.
            attempts = tuple(replace(attempt, at=0) for attempt in attempts)
        is_timed = not log.test_length and self._game.is_timed(log.mode)
        self.learner.add_attempts(attempts, is_timed)

    def _is_complete(self, result: Result) -> bool:
        """Whether a finished run's log can have nothing more for this game.

        Having a result is not enough, since a log imported in mid-run may yet grow.
        """
        if result.game != self._game.id:
            return True
        tally = result.tally
        expected = max(1, tally.right + tally.wrong + tally.unanswered)
        return self._log_states.get(result.id, _UNREAD).attempts_learnt >= expected

    def _has_changed_place(self, run_id: str) -> bool:
        """Whether the clock has moved past a run's date, and so changed the order."""
        return self._log_states[run_id].was_misdated != self._is_misdated(run_id)

    def _is_misdated(self, run_id: str) -> bool:
        return run_id >= self._first_misdated_id

    def _sort_key(self, run_id: str) -> _SortKey:
        return not self._is_misdated(run_id), run_id
