"""The player's running measures: combo, hearts, the staff's heat, and pace."""

from dataclasses import dataclass

from recess.engine.simulation.geometry import clamp
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds

STREAK_TO_DOUBLE = 6
MOST_DOUBLINGS = 5
FULL_HEARTS = 3
PACE_WEIGHT = 0.2
TIGHTEST_GAP = 0.5
BURST_MISSES = 3
BURST = seconds(3)
COOLING = seconds(5)


@dataclass
class Combo:
    doublings: int = 0
    meter: int = 0

    @property
    def multiplier(self) -> int:
        return 1 << self.doublings

    def hit(self) -> bool:
        """Counts a right answer, and says whether it doubled the multiplier."""
        self.meter = min(self.meter + 1, STREAK_TO_DOUBLE)
        if self.meter < STREAK_TO_DOUBLE or self.doublings == MOST_DOUBLINGS:
            return False
        self.doublings += 1
        self.meter = STREAK_TO_DOUBLE if self.doublings == MOST_DOUBLINGS else 0
        return True

    def miss(self) -> bool:
        """Counts a wrong answer, and says whether there was a multiplier to halve."""
        halved = self.doublings > 0
        self.doublings = max(0, self.doublings - 1)
        self.meter = 0
        return halved


@dataclass
class Hearts:
    left: int = FULL_HEARTS
    reserve: int = 0
    """Hearts beyond three. They come into play only when a stage begins."""

    def begin_stage(self) -> None:
        total = self.left + self.reserve + 1
        self.left = min(total, FULL_HEARTS)
        self.reserve = total - self.left


@dataclass
class Staff:
    """Overheats on a burst of wrong answers. Without it, rapid guessing would outscore slow thinking."""

    misses: tuple[int, ...] = ()
    hot_until: int = 0

    def miss(self, tick: int) -> None:
        self.misses = (*(at for at in self.misses if tick - at <= BURST), tick)
        if len(self.misses) == BURST_MISSES:
            self.misses = ()
            self.hot_until = tick + COOLING


@dataclass
class Pace:
    """The running mean of seconds per right answer, which the birds are timed around."""

    mean_seconds: float = 6.0

    def observe(self, ticks: int) -> None:
        self.mean_seconds += PACE_WEIGHT * (
            ticks / TICKS_PER_SECOND - self.mean_seconds
        )

    def gap(self, progress: float, doublings: int) -> int:
        """Ticks between birds. Progress is 1 at the adventure's end, and goes on rising in endless play."""
        pressure = max(TIGHTEST_GAP, 1.5 - 0.3 * progress) * (1 - 0.03 * doublings)
        return seconds(clamp(self.mean_seconds, 2, 9) * pressure)
