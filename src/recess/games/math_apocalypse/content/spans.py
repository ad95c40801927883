"""A span is a range of numbers from which a drill draws."""

from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content.questions import MAX_NUMBER


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`, both included. Records store its fields."""

    low: int
    high: int
    step: int = 1

    def __post_init__(self) -> None:
        if not -MAX_NUMBER <= self.low <= self.high <= MAX_NUMBER or self.step < 1:
            raise BadInputError(
                f"{self.low} to {self.high} by {self.step} "
                "is not a range that can be used"
            )

    @staticmethod
    def only(number: int) -> "Span":
        return Span(number, number)

    def __len__(self) -> int:
        return (self.high - self.low) // self.step + 1

    def __contains__(self, number: int) -> bool:
        return number in range(self.low, self.high + 1, self.step)

    @property
    def distance_from_zero(self) -> int:
        """How far its nearer end is from zero, or 0 if it reaches across zero."""
        return max(0, self.low, -self.high)

    def draw(self, rng: Rng) -> int:
        return self.low + self.step * rng.below(len(self))

    def within(self, low: int, high: int) -> "Span | None":
        """Return the part of it that is from `low` to `high`, if there is any."""
        first_on_step = low + (self.low - low) % self.step
        low = max(self.low, first_on_step)
        high = min(self.high, high)
        return Span(low, high, self.step) if low <= high else None


NOT_NEGATIVE = Span(0, MAX_NUMBER)
