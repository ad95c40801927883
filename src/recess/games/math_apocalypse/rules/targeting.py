"""Which bird is the target, and which question a wrong answer was meant for."""

from collections.abc import Sequence

from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.rules.enemies import Bird

READING_TIME = seconds(0.5)
GRACE = seconds(3)
"""For this long after a bird has gone, the player may still be answering it."""


class Aiming:
    def __init__(self) -> None:
        self.picked: int | None = None
        self._gone: list[tuple[int, int]] = []

    def target(self, birds: Sequence[Bird]) -> Bird | None:
        """The bird that the player picked, or else the nearest."""
        return min(
            birds,
            key=lambda bird: (bird.id != self.picked, bird.distance, bird.id),
            default=None,
        )

    def pick_next(self, birds: Sequence[Bird]) -> None:
        """Moves clockwise."""
        if target := self.target(birds):
            ring = sorted(birds, key=lambda bird: (bird.corner, bird.id))
            self.picked = ring[(ring.index(target) + 1) % len(ring)].id

    def note_gone(self, bird: Bird, tick: int) -> None:
        self._gone = [(at, answer) for at, answer in self._gone if tick - at <= GRACE]
        self._gone.append((tick, bird.question.answer))

    def just_gone(self, tick: int) -> list[int]:
        """The answers of birds that left unanswered a moment ago."""
        return [answer for at, answer in self._gone if tick - at <= GRACE]

    def meant(self, birds: Sequence[Bird], typing_began: int) -> Bird | None:
        """The bird that an answer was clearly for: the one picked, or the only one there was to read."""
        readable = [bird for bird in birds if bird.asked + READING_TIME <= typing_began]
        for bird in readable:
            if bird.id == self.picked:
                return bird
        return (
            readable[0]
            if len(readable) == 1 and not self.just_gone(typing_began)
            else None
        )
