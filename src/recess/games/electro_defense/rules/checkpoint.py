"""Where a game stands between waves, as it is saved."""

from dataclasses import dataclass

from recess.engine.errors import BadInputError, check_range
from recess.games.electro_defense.rules import commands as do
from recess.games.electro_defense.rules.estate import FULL_HEALTH, Estate
from recess.games.electro_defense.rules.field import Map
from recess.games.electro_defense.rules.kinds import DESIGNS, Good, Kind
from recess.games.electro_defense.rules.towers import FEWEST_OHMS, MOST_OHMS
from recess.games.electro_defense.rules.workshop import Workshop

LAST_WAVE = 100


@dataclass(frozen=True)
class Placed:
    kind: Kind
    column: int
    row: int
    level: int
    ohms: int

    def __post_init__(self) -> None:
        check_range("level", self.level, 1, len(DESIGNS[self.kind].upgrades) + 1)
        check_range("ohms", self.ohms, FEWEST_OHMS, MOST_OHMS)


@dataclass(frozen=True)
class Spare:
    good: Good
    count: int

    def __post_init__(self) -> None:
        check_range("count", self.count, 0)


@dataclass(frozen=True)
class SaveState:
    wave: int
    """The next one."""
    score: int
    health: int
    money: int
    stored: int
    """In sixtieths of a joule."""
    stock: tuple[Spare, ...]
    towers: tuple[Placed, ...]
    circuits: tuple[do.Connect, ...]
    """Their towers are numbered from 1, in the order above."""
    exploded: int = 0
    """How many towers have, so far."""
    version: int = 1

    def __post_init__(self) -> None:
        check_range("version", self.version, 1, 1)
        check_range("health", self.health, 1, FULL_HEALTH)
        for name in ("score", "money", "stored", "exploded"):
            check_range(name, getattr(self, name), 0)

    @staticmethod
    def of(estate: Estate, wave: int, score: int, exploded: int) -> "SaveState":
        numbers = {
            tower: number for number, tower in enumerate(estate.towers.values(), 1)
        }
        return SaveState(
            *(wave, score, estate.health, estate.money, estate.stored),
            tuple(Spare(*each) for each in estate.stock.items()),
            tuple(
                Placed(tower.kind, *tower.cell, tower.level, tower.ohms)
                for tower in numbers
            ),
            tuple(
                do.Connect(
                    each.outlet,
                    each.joining,
                    tuple(map(numbers.__getitem__, each.towers)),
                    each.watts,
                )
                for each in estate.circuits
            ),
            exploded,
        )

    def restore(self, map: Map) -> Estate:
        """Builds it all again by the usual rules, so that nothing impossible gets in."""
        estate = Estate(map)
        workshop = Workshop(estate)
        for placed in self.towers:
            if workshop.obstacle(placed.kind, (placed.column, placed.row)):
                raise BadInputError(
                    f"no tower can stand at column {placed.column}, row {placed.row}"
                )
            tower = estate.add(placed.kind, (placed.column, placed.row))
            tower.level = placed.level
            tower.ohms = placed.ohms
        for circuit in self.circuits:
            estate.money = 1 << 40
            if workshop.refusal(circuit):
                raise BadInputError(f"outlet {circuit.outlet} cannot have that circuit")
            workshop.do(circuit)
        estate.health = self.health
        estate.money = self.money
        estate.stored = self.stored
        spare = {each.good: each.count for each in self.stock}
        estate.stock = {good: spare.get(good, 0) for good in estate.stock}
        return estate
