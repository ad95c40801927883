"""Where the towers stand: large in one rank when few, and in several when many."""

from dataclasses import dataclass
from functools import cached_property

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point

MARGIN = 4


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
        return (SCREEN.width - 2 * MARGIN) / self.columns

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


FORMATIONS = (
    Formation(ranks=1, columns=5, scale=0.86, name_size=34, front_y=616),
    Formation(ranks=1, columns=9, scale=0.76, name_size=28, front_y=622),
    Formation(ranks=2, columns=8, scale=0.64, name_size=28, front_y=668, rank_gap=90),
    Formation(ranks=2, columns=12, scale=0.58, name_size=24, front_y=674, rank_gap=96),
    Formation(ranks=3, columns=12, scale=0.5, name_size=22, front_y=698, rank_gap=76),
    Formation(ranks=4, columns=12, scale=0.4, name_size=20, front_y=704, rank_gap=61),
    Formation(ranks=4, columns=16, scale=0.4, name_size=20, front_y=704, rank_gap=61),
)


def formation_for(tower_count: int) -> Formation:
    """Return the formation with the largest towers that has room for so many."""
    roomy = (each for each in FORMATIONS if len(each.seats) >= tower_count)
    return next(roomy, FORMATIONS[-1])
