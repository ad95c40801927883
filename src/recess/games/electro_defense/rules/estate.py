"""All that the player has: money, stock, towers and circuits."""

from collections.abc import Sequence
from dataclasses import replace

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.electro_defense.rules.field import OUTLETS, Cell, Map
from recess.games.electro_defense.rules.kinds import PARTS, Good, Kind
from recess.games.electro_defense.rules.towers import Tower, footprint
from recess.games.electro_defense.rules.wiring import Joining, Wiring

FULL_HEALTH = 20
STARTING_MONEY = 390
STARTING_KILOJOULES = 2
BASE_SUPPLY_KILOJOULES = 10
"""For each wave. It is used first, and cannot be sold or saved."""
SCRAP_PERCENT = 70
"""Of what a tower would have sold for."""
KILOJOULE = 1000 * TICKS_PER_SECOND
"""Energy is counted in watt-ticks, so that it stays a whole number."""


class Estate:
    def __init__(self, map: Map) -> None:
        self.map = map
        self.health = FULL_HEALTH
        self.money = STARTING_MONEY
        self.stored = STARTING_KILOJOULES * KILOJOULE
        self.supply = BASE_SUPPLY_KILOJOULES * KILOJOULE
        self.stock = dict.fromkeys((*PARTS, Good.WIRE), 0)
        """What is spare."""
        self.towers: dict[int, Tower] = {}
        self.circuits = [Wiring(outlet) for outlet in range(len(OUTLETS))]
        self.built = 0
        self._survey()

    @property
    def energy(self) -> int:
        return self.stored + self.supply

    def draw(self, energy: int) -> bool:
        """Takes none unless there is enough."""
        if energy > self.energy:
            return False
        free = min(energy, self.supply)
        self.supply, self.stored = self.supply - free, self.stored - (energy - free)
        return True

    @property
    def watts(self) -> int:
        return sum(
            each.watts for each in self.circuits if each.towers
        )  # exact: integers

    def circuit_of(self, tower: Tower) -> Wiring | None:
        return next((each for each in self.circuits if tower in each.towers), None)

    def ways_with(self, cell: Cell) -> dict[Cell, Cell]:
        """If a tower stood there too."""
        return self.map.ways([*self._walls, cell])

    def add(self, kind: Kind, cell: Cell) -> Tower:
        self.built += 1
        tower = self.towers[self.built] = Tower(self.built, kind, cell)
        self._survey()
        return tower

    def remove(self, towers: Sequence[Tower]) -> None:
        for tower in towers:
            del self.towers[tower.id]
        self._survey()

    def _survey(self) -> None:
        self.occupant = {
            cell: each
            for each in self.towers.values()
            for cell in footprint(each.kind, each.cell)
        }
        self._walls = [
            cell for cell, tower in self.occupant.items() if tower.kind is not Kind.MAT
        ]
        self.ways = self.map.ways(dict.fromkeys(self._walls))

    def wire(self, wiring: Wiring) -> None:
        """Takes the wire from stock, and gives back what the outlet had."""
        old = self.circuits[wiring.outlet]
        self.circuits[wiring.outlet] = wiring
        self.stock[Good.WIRE] += old.metres - wiring.metres
        for tower, watts in (
            dict.fromkeys(old.towers, 0.0) | wiring.tower_watts()
        ).items():
            tower.watts = watts

    def blow_up(self, tower: Tower) -> tuple[Tower, ...]:
        """In series the whole chain goes. The wire can be used again, and the wrecks are sold."""
        lost: tuple[Tower, ...] = (tower,)
        if (wiring := self.circuit_of(tower)) and wiring.joining is Joining.SERIES:
            lost += tuple(each for each in wiring.towers if each is not tower)
            self.wire(replace(wiring, towers=(), watts=0))
        elif wiring:
            self.wire(wiring.without(tower))
        self.money += (
            sum(each.resale for each in lost) * SCRAP_PERCENT // 100
        )  # exact: integers
        self.remove(lost)
        return lost
