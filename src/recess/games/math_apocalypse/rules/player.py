"""The player's hearts, staff and pace. Snapshots hold their fields by name."""

from dataclasses import dataclass
from typing import NamedTuple

from recess.engine.simulation.geometry import clamp
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds

MAX_HEARTS = 3
CRACKS_TO_BREAK = 3

OVERHEAT_MISSES = 3
OVERHEAT_WINDOW_TICKS = seconds(3)
COOLING_TICKS = seconds(5)

LATEST_ANSWER_WEIGHT = 0.2
MIN_PACE_SECONDS = 2
MAX_PACE_SECONDS = 20


@dataclass
class Hearts:
    """The player's lives."""

    left: int = MAX_HEARTS
    reserve: int = 0
    """Hearts beyond three, which are used when a stage or a King's phase begins."""
    cracks: int = 0
    """A wrong choice or a hot staff cracks the last heart. A right answer mends it."""

    def crack(self) -> bool:
        """Crack the last heart, and return whether that was enough to break it."""
        self.cracks += 1
        return self.cracks == CRACKS_TO_BREAK

    def mend(self) -> None:
        self.cracks = max(0, self.cracks - 1)

    def lose_one(self) -> None:
        self.left -= 1
        self.cracks = 0

    def begin_stage(self) -> None:
        """Grant a heart, and refill from the reserve."""
        total = self.left + self.reserve + 1
        self.left = min(total, MAX_HEARTS)
        self.reserve = total - self.left

    def begin_phase(self) -> None:
        """Do the same at a new phase of the King's, if any heart is missing."""
        if self.left < MAX_HEARTS:
            self.begin_stage()


@dataclass
class Staff:
    """The wizard's staff, which overheats after a burst of wrong answers.

    Without that, rapid guessing would outscore slow thinking. It would even win a
    lesson that has few answers, such as halves and quarters.
    """

    misses: tuple[int, ...] = ()
    """The ticks of the latest wrong answers."""
    hot_until: int = 0
    """The tick at which it will cast again."""

    def count_wrong(self, tick: int) -> bool:
        """Count a wrong answer, and return whether it overheated the staff."""
        recent = [miss for miss in self.misses if tick - miss <= OVERHEAT_WINDOW_TICKS]
        self.misses = (*recent, tick)
        if len(self.misses) < OVERHEAT_MISSES:
            return False
        self.misses = ()
        self.hot_until = tick + COOLING_TICKS
        return True


class Allowance(NamedTuple):
    """How much time something gives the player, in terms of their own pace."""

    spare_ticks: int
    pace_percent: int


@dataclass
class Pace:
    """A running mean of the seconds that a right answer takes, for timing the birds."""

    mean_seconds: float = 6.0

    def count_answer(self, ticks: int) -> None:
        difference = ticks / TICKS_PER_SECOND - self.mean_seconds
        self.mean_seconds += LATEST_ANSWER_WEIGHT * difference

    def ticks_for(self, time_percent: int, allowance: Allowance) -> int:
        """Return the time to allow for some questions. An ordinary one counts 100."""
        pace_seconds = clamp(self.mean_seconds, MIN_PACE_SECONDS, MAX_PACE_SECONDS)
        usual_ticks = seconds(pace_seconds) * time_percent // 100
        return allowance.spare_ticks + usual_ticks * allowance.pace_percent // 100
