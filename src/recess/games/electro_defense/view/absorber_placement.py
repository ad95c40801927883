"""Notes where the latest wave's enemies fell, to show where an absorber would pay."""

from collections import Counter
from itertools import product

from recess.engine.simulation.grid import cell_centre, distance, neighbours
from recess.games.electro_defense.content.maps import Cell
from recess.games.electro_defense.content.towers import TowerKind
from recess.games.electro_defense.rules.inventory import Inventory
from recess.games.electro_defense.rules.towers import Tower

NEARBY_OFFSETS = tuple(product(range(-2, 3), range(-2, 3)))


class AbsorberSurvey:
    """What the absorbers collected in one wave, and what was out of their reach."""

    def __init__(self, inventory: Inventory) -> None:
        self.joules = 0
        self.defeats: Counter[Cell] = Counter()
        """How many enemies were defeated on each cell."""
        self._inventory = inventory
        self._cache_key: object = None
        self._missed: dict[Cell, int] = {}
        self._best_site: Cell | None = None

    @property
    def missed(self) -> dict[Cell, int]:
        """Those of `defeats` that no absorber now reaches."""
        self._refresh()
        return self._missed

    @property
    def is_mostly_missed(self) -> bool:
        return 2 * sum(self.missed.values()) > self.defeats.total()

    @property
    def best_site(self) -> Cell | None:
        """A free cell beside the thick of what was missed."""
        self._refresh()
        return self._best_site

    def _refresh(self) -> None:
        levels = [(tower, tower.level) for tower in self._inventory.towers.values()]
        key = self.defeats.total(), levels
        if key == self._cache_key:
            return
        self._cache_key = key
        absorbers = self._inventory.towers_of(TowerKind.ABSORBER)
        self._missed = {
            cell: count
            for cell, count in self.defeats.items()
            if not any(_reaches(absorber, cell) for absorber in absorbers)
        }
        self._best_site = self._find_best_site()

    def _find_best_site(self) -> Cell | None:
        missed = self._missed
        if not missed:
            return None

        def defeats_in_reach(site: Cell) -> int:
            absorber = Tower(0, TowerKind.ABSORBER, site)
            return sum(missed[cell] for cell in missed if _reaches(absorber, cell))

        busiest = max(missed, key=missed.__getitem__)
        sites = [
            cell
            for cell in neighbours(busiest, NEARBY_OFFSETS)
            if cell in self._inventory.map.ground
            and cell not in self._inventory.tower_at
            and cell not in self.defeats
        ]
        return max(sites, key=defeats_in_reach, default=None)


def _reaches(absorber: Tower, cell: Cell) -> bool:
    return distance(absorber.at, cell_centre(cell)) <= absorber.reach(0)
