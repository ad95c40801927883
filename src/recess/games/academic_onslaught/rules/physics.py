"""How the head slides, and how things fall."""

from dataclasses import dataclass

from recess.core.ticks import seconds

LEFT, RIGHT = 265, 1185
"""Of the head's middle."""
TOP_SPEED, ACCELERATION = 22, 3
TOP, RIM = -60, 560
SLOWEST_FALL_SECONDS = 2.8
GRAVITY = 2 * (RIM - TOP) / (seconds(SLOWEST_FALL_SECONDS) * seconds(SLOWEST_FALL_SECONDS))
"""It is the same for everything. The first semester's things are dropped, and later ones are thrown."""


def height(age: float, fall: int) -> float:
    """Of a thing that takes `fall` ticks to reach the rim of the head."""
    return TOP + ((RIM - TOP) / fall + GRAVITY * (age - fall) / 2) * age


@dataclass
class Head:
    x: int = (LEFT + RIGHT) // 2
    speed: int = 0
    direction: int = 0
    goal: int | None = None
    """Where a pointer is. It moves the head no faster than a key does."""

    def slide(self) -> None:
        wanted = self.direction * TOP_SPEED if self.goal is None else self.goal - self.x
        most = min(TOP_SPEED, (abs(self.speed) if wanted * self.speed > 0 else 0) + ACCELERATION)
        moved = max(LEFT, min(RIGHT, self.x + max(-most, min(most, wanted))))
        self.x, self.speed = moved, moved - self.x
