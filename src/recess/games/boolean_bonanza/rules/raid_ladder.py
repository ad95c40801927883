"""Chooses the size of a raid's board, so that its player keeps making lines."""

from collections.abc import Iterable

from recess.engine.simulation.ticks import seconds
from recess.games.boolean_bonanza.content.levels import SIZES
from recess.games.boolean_bonanza.rules.events import LineReleased, LinesCleared
from recess.learning.attempts import Attempted, Verdict

STEPS_TO_GROW = 6
STEPS_TO_SHRINK = 3
QUICK_LINE_TICKS = seconds(8)
"""A True line is a step up only if it is this quick. A bigger board is slower."""
SLOW_LINE_TICKS = seconds(20)
MAX_PLANNED_SHIFTS = 3
"""A True line that took more shifts was found by trial, and is a step down."""
STEPS_FOR_HINT = -2


class RaidLadder:
    """Quick, planned True lines climb to a bigger board. Signs of struggle descend."""

    def __init__(self) -> None:
        self.size = SIZES[0]
        self.steps = 0
        """How far the player has climbed since the board last changed."""
        self.shifts = 0
        """How many shifts they have made since their last True line."""

    def follow(self, happened: Iterable[object]) -> None:
        """Count the lines among a tick's events, and change the size if that is due."""
        for event in happened:
            if isinstance(event, LineReleased) and event.moved:
                self.shifts += 1
            elif isinstance(event, Attempted):
                self.steps += self._steps_for(event)
            elif isinstance(event, LinesCleared):
                self.shifts = 0
        if self.steps >= STEPS_TO_GROW:
            self._move_to(self.size + 1)
        elif self.steps <= -STEPS_TO_SHRINK:
            self._move_to(self.size - 1)

    def _move_to(self, size: int) -> None:
        self.steps = 0
        if size in SIZES:
            self.size = size

    def _steps_for(self, line: Attempted) -> int:
        if line.retry:
            return STEPS_FOR_HINT
        is_slow = line.ticks > SLOW_LINE_TICKS
        if line.verdict is Verdict.WRONG or is_slow or self.shifts > MAX_PLANNED_SHIFTS:
            return -1
        return 1 if line.ticks <= QUICK_LINE_TICKS else 0
