"""The rounds that each mode is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import count

from recess.games.boolean_bonanza.rules.board import Shift
from recess.games.boolean_bonanza.rules.score import LINE_POINTS

SIZES = (3, 4, 5, 6)
SECONDS = {3: 90, 4: 120, 5: 120, 6: 120}
MEDALS = {3: (200, 500, 900), 4: (80, 300, 700), 5: (50, 180, 400), 6: (40, 140, 320)}
UNTIMED_LINES = 15
CAMPAIGN_SECONDS = (120, 110, 100, 90)
"""For one round at each size. After those, each round has three quarters of the time of the last."""
WILDEST_PLACE = 4


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


@dataclass(frozen=True)
class Drill:
    """A step of the tutorial."""

    name: str
    board: str = ""
    moves: tuple[Shift, ...] = ()
    """If there are any, they are the only shifts that it takes, and it ends with the last. Otherwise
    it ends at the first clear, or by its clock."""
    points: int = 0
    combo: int = 1


@dataclass(frozen=True)
class Level:
    size: int
    place: int
    """Which backdrop, from 0."""
    seconds: int | None = None
    medals: tuple[int, ...] = ()
    goal: int | None = None
    """It ends on reaching this score."""
    flat: bool = False
    drill: Drill | None = None

    def medal(self, points: int) -> Medal:
        return Medal([points >= mark for mark in self.medals].count(True))


def timed(size: int) -> Level:
    return Level(size, SIZES.index(size), SECONDS[size], MEDALS[size])


def untimed(size: int) -> Level:
    return Level(size, SIZES.index(size), goal=UNTIMED_LINES * LINE_POINTS, flat=True)


def campaign() -> Iterator[Level]:
    allowed = 0
    for number in count():
        size = SIZES[min(number, len(SIZES) - 1)]
        allowed = (
            CAMPAIGN_SECONDS[number]
            if number < len(CAMPAIGN_SECONDS)
            else max(1, allowed * 3 // 4)
        )
        yield Level(
            size,
            min(number, WILDEST_PLACE),
            allowed,
            MEDALS[size],
            goal=MEDALS[size][-1],
        )
