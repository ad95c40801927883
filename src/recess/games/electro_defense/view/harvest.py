"""What absorbers made of the latest wave, so that the player can be shown where another would pay."""

from collections import Counter
from itertools import product

from recess.engine.simulation.grid import cell_centre, distance, neighbours
from recess.games.electro_defense.rules.estate import Estate
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import Tower

NEARBY = tuple(product(range(-2, 3), range(-2, 3)))


class Harvest:
    def __init__(self, estate: Estate) -> None:
        self._estate = estate
        self.joules = 0
        self.falls: Counter[Cell] = Counter()
        """How many enemies were defeated on each tile."""
        self._surveyed: object = None
        self._missed: dict[Cell, int] = {}
        self._site: Cell | None = None

    @property
    def absorbers(self) -> list[Tower]:
        return [
            tower
            for tower in self._estate.towers.values()
            if tower.kind is Kind.ABSORBER
        ]

    @property
    def missed(self) -> dict[Cell, int]:
        """The falls that no absorber now reaches."""
        self._survey()
        return self._missed

    @property
    def is_mostly_missed(self) -> bool:
        return 2 * sum(self.missed.values()) > self.falls.total()

    @property
    def site(self) -> Cell | None:
        """A free tile beside the thick of what was missed."""
        self._survey()
        return self._site

    def _survey(self) -> None:
        estate = self._estate
        state = (
            self.falls.total(),
            [(tower, tower.level) for tower in estate.towers.values()],
        )
        if state == self._surveyed:
            return
        self._surveyed, absorbers = state, self.absorbers
        missed = self._missed = {
            cell: count
            for cell, count in self.falls.items()
            if not any(_reaches(tower, cell) for tower in absorbers)
        }
        near = neighbours(max(missed, key=missed.__getitem__), NEARBY) if missed else []
        hopefuls = [
            Tower(0, Kind.ABSORBER, cell)
            for cell in near
            if cell in estate.map.ground
            and cell not in estate.occupant
            and cell not in self.falls
        ]
        best = max(
            hopefuls,
            key=lambda tower: sum(
                count for cell, count in missed.items() if _reaches(tower, cell)
            ),
            default=None,
        )
        self._site = best.cell if best else None


def _reaches(absorber: Tower, cell: Cell) -> bool:
    return distance(absorber.at, cell_centre(cell)) <= absorber.reach(0)
