"""Limits how often one address may guess a password or a class code."""

import threading
import time

from recess.engine.errors import BadInputError


class TooManyGuessesError(BadInputError):
    """An address has used up its wrong guesses for now."""


class GuessLimiter:
    """Counts each address's recent wrong guesses, and refuses it once it has too many.

    Right guesses do not count, so any number of pupils can share one address.
    """

    def __init__(self, *, max_wrong: int, within_seconds: int, advice: str) -> None:
        self._max_wrong = max_wrong
        self._within_seconds = within_seconds
        self._advice = advice
        self._guess_times: dict[str, list[float]] = {}
        self._lock = threading.Lock()

    def count_guess(self, address: str) -> None:
        """Count a guess before it is checked, or raise TooManyGuessesError.

        It counts as wrong until it is taken back, which limits simultaneous ones too.
        """
        with self._lock:
            now = time.monotonic()
            earlier = self._guess_times.get(address, ())
            recent = [at for at in earlier if now - at < self._within_seconds]
            self._guess_times[address] = recent
            if len(recent) >= self._max_wrong:
                raise TooManyGuessesError(
                    f"There have been too many wrong tries. {self._advice}"
                )
            recent.append(now)

    def take_back_guess(self, address: str) -> None:
        """Stop counting the address's latest guess, which was right."""
        with self._lock:
            if guess_times := self._guess_times.get(address):
                guess_times.pop()

    def reset(self, address: str) -> None:
        """Forget all of the address's guesses."""
        with self._lock:
            self._guess_times.pop(address, None)
