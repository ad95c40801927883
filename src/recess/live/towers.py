"""A pupil's tower in a raid, which decides how much each of their fireballs hurts.

Damage is counted in milliseconds of effort. A right answer is worth the pupil's own
expected pace, so anyone who keeps to their pace does a second's damage each second. It
is paid from a charge that grows only a little faster than that, which is all that
pretending to be slow can gain. A wrong answer spills some, so guessing gains nothing.
"""

from dataclasses import dataclass

MIN_PACE_MS = 1500
MAX_PACE_MS = 60_000
CHARGE_PERCENT = 112
STORED_ANSWERS = 3
MIN_CAPACITY_MS = 20_000
SPILLED_MS = 3500
"""What a wrong answer costs. The second in a row costs twice this, and so on.

A guess at four choices is often right, but it is mostly wrong several times running.
"""
MAX_DEBT_MS = 20_000
MIN_DAMAGE_MS = 100
DOWN_DAMAGE_PERCENT = 50


@dataclass
class Tower:
    """What a raid knows of one pupil."""

    charge_ms: int = 0
    wrong_in_a_row: int = 0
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
        gained = elapsed_ms * CHARGE_PERCENT // 100
        self.charge_ms = min(capacity, self.charge_ms + gained)

    def fire(self, pace_ms: int) -> int:
        """Spend the charge for one right answer, and return its damage."""
        self.wrong_in_a_row = 0
        spent = max(0, min(pace_ms, self.charge_ms))
        self.charge_ms -= spent
        damage = max(MIN_DAMAGE_MS, spent)
        if self.down_since_ms is not None:
            self.hits_while_down += 1
            damage = damage * DOWN_DAMAGE_PERCENT // 100
        self.damage_ms += damage
        return damage

    def spill(self) -> None:
        self.wrong_in_a_row += 1
        spilled = self.wrong_in_a_row * SPILLED_MS
        self.charge_ms = max(-MAX_DEBT_MS, self.charge_ms - spilled)

    def rescue(self, rescuer_id: str) -> None:
        self.down_since_ms = None
        self.hits_while_down = 0
        self.times_rescued += 1
        self.rescuer_id = rescuer_id
