"""Keeps a pupil's ending from telling what the projector has yet to reveal."""

from typing import NamedTuple

from recess.protocol.live import RACE_FINISH_SECONDS, LiveKind, Phase, PupilUpdate

RAID_VERDICT_SECONDS = 4.5
"""The projector has said by then whether the King was beaten."""


class Timing(NamedTuple):
    """About how long the projector's ending takes, and then its awards or podium."""

    ending_seconds: float
    honours_seconds: float


TIMINGS = {LiveKind.RAID: Timing(9, 5), LiveKind.RACE: Timing(RACE_FINISH_SECONDS, 5)}


class Suspense:
    """Follows the projector's ending by the clock, since no message tells of it."""

    def __init__(self, kind: LiveKind, is_news: bool) -> None:
        """Nothing is held back if the end is not news, as after a reload."""
        self._timing = TIMINGS[kind]
        self._is_news = is_news
        self._since_end = 0.0
        self._since_honours_began = 0.0

    def update(self, seconds: float, latest: PupilUpdate) -> None:
        if latest.phase is Phase.RESULTS:
            self._since_end += seconds
        if latest.is_settled and self._since_end >= self._timing.ending_seconds:
            self._since_honours_began += seconds

    @property
    def hides_raid_verdict(self) -> bool:
        return self._is_news and self._since_end < RAID_VERDICT_SECONDS

    @property
    def hides_honours(self) -> bool:
        """Whether the pupil's awards and place must wait."""
        is_revealed = self._since_honours_began >= self._timing.honours_seconds
        return self._is_news and not is_revealed
