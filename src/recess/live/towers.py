"""A pupil's tower in a raid, which decides how much each of their fireballs hurts.

Damage is counted in milliseconds of effort. A right answer is worth a little more than
the pupil's own expected pace, and is paid from a charge that grows with the clock. So
anyone who keeps near their pace does a second's damage each second, and pretending to
be slow cannot give more. Wrong answers that come together spill the charge.
"""

from dataclasses import dataclass

from recess.protocol.live import RIGHT, WRONG

MIN_PACE_MS = 1500
MAX_PACE_MS = 60_000
HIT_PERCENT = 115
"""What a right answer is worth, as a share of the pace. It allows for an off day."""
STORED_ANSWERS = 3
MIN_CAPACITY_MS = 20_000
SPILLED_MS = (0, 500, 3000, 6000, 10_000, 15_000)
"""What a wrong answer costs, by how many of the five before it were wrong too."""
MAX_DEBT_MS = 10_000
MIN_DAMAGE_MS = 100
DOWN_DAMAGE_PERCENT = 50


@dataclass
class Tower:
    """What a raid knows of one pupil."""

    charge_ms: int = 0
    recent_marks: str = ""
    damage_ms: int = 0
    """All that they have done, before the King's shield or daze changes it."""
    lit_until_ms: int = 0
    shield_hits: int = 0

    down_since_ms: int | None = None
    """When they ran out of hearts, if they are waiting to be rescued."""
    hits_while_down: int = 0
    times_rescued: int = 0
    rescuer_id: str = ""
    rescues_made: int = 0

    def charge(self, pace_ms: int, elapsed_ms: int) -> None:
        capacity = max(MIN_CAPACITY_MS, STORED_ANSWERS * pace_ms)
        self.charge_ms = min(capacity, self.charge_ms + elapsed_ms)

    def fire(self, pace_ms: int) -> int:
        """Spend the charge for one right answer, and return its damage."""
        self._remember(RIGHT)
        spent = max(0, min(pace_ms * HIT_PERCENT // 100, self.charge_ms))
        self.charge_ms -= spent
        damage = max(MIN_DAMAGE_MS, spent)
        if self.down_since_ms is not None:
            self.hits_while_down += 1
            damage = damage * DOWN_DAMAGE_PERCENT // 100
        self.damage_ms += damage
        return damage

    def spill(self) -> None:
        """Pay for a wrong answer. One slip costs nothing, and guessing costs all."""
        spilled_ms = SPILLED_MS[self.recent_marks.count(WRONG)]
        self.charge_ms = max(-MAX_DEBT_MS, self.charge_ms - spilled_ms)
        self._remember(WRONG)

    def _remember(self, mark: str) -> None:
        self.recent_marks = (self.recent_marks + mark)[1 - len(SPILLED_MS) :]

    def rescue(self, rescuer_id: str) -> None:
        self.down_since_ms = None
        self.hits_while_down = 0
        self.times_rescued += 1
        self.rescuer_id = rescuer_id
