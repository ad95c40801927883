"""How the head slides, and how things fall."""

from dataclasses import dataclass

from recess.engine.simulation.ticks import seconds

LEFT = 265
RIGHT = 1185
"""Of the head's middle."""
TOP_SPEED = 22
ACCELERATION = 3
TOP = -10
CEILING = 62
RIM = 560
"""Things start out of sight, behind a ruler that ends at the ceiling."""
FREE_FALL = seconds(2.8)
GRAVITY = 2 * (RIM - TOP) / (FREE_FALL * FREE_FALL)
"""It is the same for everything. Later semesters throw things down harder."""


def height(age: float, fall: int) -> float:
    """Of a thing that takes `fall` ticks to reach the rim of the head."""
    return TOP + ((RIM - TOP) / fall + GRAVITY * (age - fall) / 2) * age


@dataclass
class Head:
    x: int = (LEFT + RIGHT) // 2
    speed: int = 0
    throttle: int = 0
    """The speed that a key or a stick is asking for."""
    goal: int | None = None
    """Where a pointer is. It moves the head no faster than a key does."""

    def slide(self) -> None:
        wanted = self.throttle if self.goal is None else self.goal - self.x
        most = min(
            TOP_SPEED,
            (abs(self.speed) if wanted * self.speed > 0 else 0) + ACCELERATION,
        )
        moved = max(LEFT, min(RIGHT, self.x + max(-most, min(most, wanted))))
        self.x, self.speed = moved, moved - self.x
