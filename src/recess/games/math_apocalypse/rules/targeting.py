"""Which bird is the target, and which birds an answer could have been for."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind
from recess.games.math_apocalypse.rules.habits import AnswerTimes, Choice
from recess.learning.answers import Answer

READING_TICKS = seconds(0.5)
"""A question must have been shown for this long before anyone can be answering it."""
CHOOSING_TICKS = seconds(0.6)
"""The time that a player takes to choose a bird, once there is one to choose."""
GRACE_TICKS = seconds(3)
"""For this long after a bird has arrived, the player may still be answering it."""


class _Arrival(NamedTuple):
    """A bird that reached the tower unanswered."""

    tick: int
    bird: Bird


class Targeting:
    """Keeps track of the bird that the player is working on."""

    def __init__(self) -> None:
        self.picked_id: int | None = None
        self._arrivals: list[_Arrival] = []

    def target(self, birds: Sequence[Bird]) -> Bird | None:
        """Return the bird that the player picked, or a thundercloud, or the nearest."""
        return min(birds, key=self._rank, default=None)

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
        self._arrivals.append(_Arrival(tick, bird))

    def late_answers(self, tick: int) -> list[Answer]:
        """Return the answers of the birds that arrived just before a tick."""
        return [each.bird.question.answer for each in self._recent_arrivals(tick)]

    def choice(self, birds: Sequence[Bird], times: AnswerTimes) -> Choice:
        """Return the birds that an answer could have been for.

        They are those that there was time to read, unless the player picked one.
        """
        readable = [
            bird for bird in birds if bird.asked_tick + READING_TICKS <= times.first_key
        ]
        for bird in readable:
            if bird.id == self.picked_id:
                return Choice(
                    [bird, bird.partner] if bird.partner else [bird], [], times
                )
        arrived = [each.bird for each in self._recent_arrivals(times.first_key)]
        was_read = bool(readable or arrived)
        readable = readable or arrived or list(birds)
        first_asked_tick = min(bird.asked_tick for bird in readable)
        chosen_tick = max(times.previous_cast, first_asked_tick) + CHOOSING_TICKS
        waiting = [bird for bird in readable if bird.asked_tick <= chosen_tick]
        passing = [bird for bird in readable + arrived if bird not in waiting]
        return Choice(waiting, passing, times, was_read)

    def _rank(self, bird: Bird) -> tuple[int, ...]:
        is_picked = bird.id == self.picked_id
        is_cloud = bird.kind is BirdKind.CLOUD
        # A pair is as urgent as one bird, so the mark can leave one that is set aside.
        slack = min(bird.slack, (bird.partner or bird).slack)
        return not is_picked, not is_cloud, slack, bird.is_set_aside, bird.id

    def _recent_arrivals(self, tick: int) -> list[_Arrival]:
        return [each for each in self._arrivals if tick - each.tick <= GRACE_TICKS]
