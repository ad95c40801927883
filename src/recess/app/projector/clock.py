"""The server's clock, run on smoothly between its messages."""

import math

from recess.protocol.live import Clock

MAX_LAG_SECONDS = 0.5
"""A message that is no later than this does not put the clock back."""


class RunningClock:
    """The seconds that are left of a countdown, and of the game after it."""

    def __init__(self) -> None:
        self.countdown = 0.0
        self.left = 0.0
        self.is_paused = False
        self._is_running = False

    @property
    def count(self) -> int:
        """The number that the countdown shows, or 0 when there is none."""
        return math.ceil(self.countdown)

    @property
    def is_under_way(self) -> bool:
        """Whether pupils are playing at this moment."""
        return self._is_running and not self.countdown

    def follow(self, clock: Clock, is_playing: bool) -> None:
        countdown = clock.countdown_ms / 1000
        left = clock.left_ms / 1000
        lag = countdown + left - self.countdown - self.left
        was_running = self._is_running
        self.is_paused = clock.is_paused
        self._is_running = is_playing and not clock.is_paused
        if not (was_running and self._is_running and 0 < lag <= MAX_LAG_SECONDS):
            self.countdown = countdown
            self.left = left

    def update(self, seconds: float) -> None:
        if self._is_running:
            counted = min(seconds, self.countdown)
            self.countdown -= counted
            self.left = max(0, self.left - (seconds - counted))
