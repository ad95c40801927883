"""Where the towers stand: large in one rank when few, and in several when many."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point

MARGIN = 4
MAX_SPACING = 254
"""A few towers stand together in the middle, and do not spread to the edges."""


@dataclass(frozen=True)
class Formation:
    """Ranks of towers. Every second rank is one shorter, and stands in the gaps."""

    ranks: int
    columns: int
    scale: float
    name_size: int
    front_y: float
    """The height of the front rank's names."""
    rank_gap: float = 0

    @property
    def spacing(self) -> float:
        return min(MAX_SPACING, (SCREEN.width - 2 * MARGIN) / self.columns)

    @cached_property
    def seats(self) -> list[Point]:
        """Every place for a tower, from the middle outwards."""
        middle = SCREEN.width / 2
        seats = []
        for rank in range(self.ranks):
            count = self.columns - rank % 2
            for column in range(count):
                x = middle + (column - (count - 1) / 2) * self.spacing
                seats.append((round(x), self.front_y - rank * self.rank_gap))
        return sorted(seats, key=lambda seat: (abs(seat[0] - middle), -seat[1]))

    def nearest_seats(self, places: Sequence[Point]) -> list[Point]:
        """Return a different seat near each place. The outermost choose first."""
        free = list(self.seats)
        chosen = {}
        for place in sorted(places, key=lambda each: -abs(each[0] - SCREEN.width / 2)):
            chosen[place] = min(free, key=partial(math.dist, place))
            free.remove(chosen[place])
        return [chosen[place] for place in places]


FORMATIONS = (
    *(
        Formation(ranks=1, columns=columns, scale=0.86, name_size=34, front_y=630)
        for columns in range(1, 6)
    ),
    Formation(ranks=1, columns=9, scale=0.76, name_size=30, front_y=630),
    Formation(ranks=2, columns=8, scale=0.64, name_size=28, front_y=684, rank_gap=98),
    Formation(ranks=2, columns=10, scale=0.62, name_size=26, front_y=684, rank_gap=98),
    Formation(ranks=2, columns=13, scale=0.58, name_size=24, front_y=684, rank_gap=98),
    Formation(ranks=3, columns=10, scale=0.5, name_size=24, front_y=702, rank_gap=79),
    Formation(ranks=3, columns=12, scale=0.5, name_size=22, front_y=702, rank_gap=79),
    Formation(ranks=3, columns=14, scale=0.48, name_size=22, front_y=702, rank_gap=79),
    Formation(ranks=4, columns=12, scale=0.4, name_size=20, front_y=705, rank_gap=63),
    Formation(ranks=4, columns=16, scale=0.4, name_size=20, front_y=705, rank_gap=63),
)


def formation_for(tower_count: int) -> Formation:
    """Return the formation with the largest towers that has room for so many."""
    roomy = (each for each in FORMATIONS if len(each.seats) >= tower_count)
    return next(roomy, FORMATIONS[-1])
