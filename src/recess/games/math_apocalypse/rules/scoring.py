"""What a bird is worth, and the multiplier that a streak of right answers builds."""

from dataclasses import dataclass

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse.content.problem import Carrier, Problem
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind

RED_POINTS = 50
BLUE_POINTS = 60
TWIN_POINTS = 60
MAGPIE_POINTS = 100
"""It takes the checking of two answers to find the one that fibs."""
PROMPTED_POINTS = 25
"""What a twin answered out of turn is worth, or a magpie whose claim was copied."""
LARGE_QUESTION_POINTS = {Carrier.CARD: 70, Carrier.BANNER: 100}
"""These come more slowly, so a stage needs fewer of them."""
REVEALED_POINTS = 10
"""What a bird is worth once its answer has been shown."""

STREAK_TO_DOUBLE = 6
MAX_DOUBLINGS = 5


def full_points(question: Problem) -> int:
    """Return the most base points that a red bird with a question is worth."""
    return LARGE_QUESTION_POINTS.get(question.carrier, RED_POINTS)


def bird_points(bird: Bird, tick: int) -> int:
    """Return the base points for downing a bird at a tick.

    A flying red bird loses a point a second while its question is open, or more slowly
    if it has been slowed.
    """
    if bird.kind is BirdKind.BLUE:
        return BLUE_POINTS
    if bird.kind is BirdKind.TWIN:
        return PROMPTED_POINTS if bird.is_solved else TWIN_POINTS
    if bird.kind is BirdKind.MAGPIE:
        was_prompted = bird.partner is not None and bird.partner.is_set_aside
        return PROMPTED_POINTS if was_prompted else MAGPIE_POINTS
    points = full_points(bird.question)
    if not bird.speed or bird.kind is BirdKind.CLOUD:
        return points
    ticks_per_point = TICKS_PER_SECOND * bird.question.time_percent // 100
    ticks_per_point = ticks_per_point * max(100, bird.flight_percent) // 100
    return points - (tick - bird.opened_tick) // ticks_per_point


@dataclass
class Combo:
    """The score's multiplier. Snapshots hold these fields by name."""

    doublings: int = 0
    meter: int = 0
    """The right answers since the last doubling. It stays full after the final one."""
    streak: int = 0
    """The right answers since the last wrong one."""

    @property
    def multiplier(self) -> int:
        return 1 << self.doublings

    def count_right(self) -> bool:
        """Count a right answer, and return whether it doubled the multiplier."""
        self.streak += 1
        self.meter = min(self.meter + 1, STREAK_TO_DOUBLE)
        if self.meter < STREAK_TO_DOUBLE or self.doublings == MAX_DOUBLINGS:
            return False
        self.doublings += 1
        if self.doublings < MAX_DOUBLINGS:
            self.meter = 0
        return True

    def count_wrong(self) -> bool:
        """Count a wrong answer, and return whether it halved the multiplier."""
        had_multiplier = self.doublings > 0
        self.doublings = max(0, self.doublings - 1)
        self.meter = 0
        self.streak = 0
        return had_multiplier
