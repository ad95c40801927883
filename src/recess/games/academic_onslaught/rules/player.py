"""The player's head, which slides along the bottom of the page."""

from dataclasses import dataclass

# The limits of the head's middle.
MIN_X = 265
MAX_X = 1185
CENTRE_X = (MIN_X + MAX_X) // 2
TOP_SPEED = 22
"""In pixels a tick."""
ACCELERATION = 3


def limited(pixels: int, limit: int) -> int:
    """Cut a move in either direction down to a limit."""
    return max(-limit, min(limit, pixels))


@dataclass
class Head:
    """Where the head is, and where it is going. A snapshot has these fields by name."""

    x: int = CENTRE_X
    speed: int = 0
    throttle: int = 0
    """The speed that a key or a stick is asking for."""
    goal: int | None = None
    """Where a pointer is. It moves the head no faster than a key does."""

    def drive(self, speed: int) -> None:
        """Ask for a speed, in place of any goal."""
        self.throttle = speed
        self.goal = None

    def slide(self) -> None:
        """Move for one tick. The head speeds up gradually, but stops at once."""
        wanted = self.throttle if self.goal is None else self.goal - self.x
        momentum = abs(self.speed) if wanted * self.speed > 0 else 0
        move = limited(wanted, min(TOP_SPEED, momentum + ACCELERATION))
        x = max(MIN_X, min(MAX_X, self.x + move))
        self.speed = x - self.x
        self.x = x
