"""Decides when moving blocks are drawn faint, because bold ones would flicker."""

import math
from collections import deque

from recess.engine.simulation.geometry import clamp

FAINT_ALPHA = 0.2
"""How strongly a block is drawn while it falls or slides past quickly."""
FADE_STARTS_CELLS_PER_SECOND = 1.2
FULLY_FAINT_CELLS_PER_SECOND = 1.7
RECOVERY_SECONDS = 0.25
STAYS_FAINT_SECONDS = 0.35
"""A drag that only hesitates must not fade in and out."""
FRANTIC_SHIFTS = 3
FRANTIC_SECONDS = 1.3


class FlickerGuard:
    """Watches how fast a line slides, and how often shifts are made."""

    def __init__(self) -> None:
        self.line_faintness = 0.0
        """This rises from 0 to 1 as the sliding line goes too fast to read."""
        self._time = 0.0
        self._was_fast_at = 0.0
        self._shift_times = deque([-math.inf] * FRANTIC_SHIFTS, FRANTIC_SHIFTS)

    @property
    def is_frantic(self) -> bool:
        """Whether shifts are coming so quickly that fading in and out would flash.

        All the blocks then stay faint.
        """
        return self._time - self._shift_times[0] < FRANTIC_SECONDS

    def count_shift(self) -> None:
        self._shift_times.append(self._time)

    def update(self, seconds: float, cells_slid: float, is_holding: bool) -> None:
        """Pass one frame, in which the held line has slid by so many cells."""
        if not seconds:
            return
        self._time += seconds
        excess_speed = cells_slid / seconds - FADE_STARTS_CELLS_PER_SECOND
        fade_range = FULLY_FAINT_CELLS_PER_SECOND - FADE_STARTS_CELLS_PER_SECOND
        needed = excess_speed / fade_range
        if needed > 0:
            self._was_fast_at = self._time
        was_fast_lately = self._time - self._was_fast_at < STAYS_FAINT_SECONDS
        recovery = 0 if is_holding and was_fast_lately else seconds / RECOVERY_SECONDS
        self.line_faintness = clamp(max(needed, self.line_faintness - recovery), 0, 1)
