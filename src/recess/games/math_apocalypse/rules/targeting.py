"""Which bird is the target, and which bird a wrong answer was meant for."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import Bird

READING_TICKS = seconds(0.5)
"""A question must have been shown for this long before anyone can be answering it."""
GRACE_TICKS = seconds(3)
"""For this long after a bird has arrived, the player may still be answering it."""


class _Arrival(NamedTuple):
    """A bird that reached the tower unanswered."""

    tick: int
    answer: int


class Targeting:
    """Keeps track of the bird that the player is working on."""

    def __init__(self) -> None:
        self.picked_id: int | None = None
        self._arrivals: list[_Arrival] = []

    def target(self, birds: Sequence[Bird]) -> Bird | None:
        """Return the bird that the player picked, or else the nearest."""
        return min(
            birds,
            key=lambda bird: (bird.id != self.picked_id, bird.distance, bird.id),
            default=None,
        )

    def pick_next(self, birds: Sequence[Bird]) -> None:
        """Pick the next bird clockwise from the target."""
        if target := self.target(birds):
            clockwise = sorted(birds, key=lambda bird: (bird.corner, bird.id))
            index = (clockwise.index(target) + 1) % len(clockwise)
            self.picked_id = clockwise[index].id

    def note_answered(self, bird: Bird) -> None:
        """Drop the pick if another bird was answered, since the player has moved on."""
        if bird.id != self.picked_id:
            self.picked_id = None

    def note_arrival(self, bird: Bird, tick: int) -> None:
        self._arrivals = self._recent_arrivals(tick)
        self._arrivals.append(_Arrival(tick, bird.question.answer))

    def late_answers(self, tick: int) -> list[int]:
        """Return the answers of the birds that arrived just before a tick."""
        return [arrival.answer for arrival in self._recent_arrivals(tick)]

    def intended_bird(self, birds: Sequence[Bird], typing_tick: int) -> Bird | None:
        """Return the bird that an answer was clearly for, if there is one.

        That is the picked bird, or else the only one that there was to read when the
        typing began, at `typing_tick`.
        """
        readable = [
            bird for bird in birds if bird.asked_tick + READING_TICKS <= typing_tick
        ]
        for bird in readable:
            if bird.id == self.picked_id:
                return bird
        if len(readable) == 1 and not self.late_answers(typing_tick):
            return readable[0]
        return None

    def _recent_arrivals(self, tick: int) -> list[_Arrival]:
        return [each for each in self._arrivals if tick - each.tick <= GRACE_TICKS]
