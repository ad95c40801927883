"""A tower, and what its watts make of it."""

import math
from dataclasses import dataclass

from recess.engine.simulation.geometry import Point
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.kinds import (
    DESIGNS,
    RESALE_PERCENT,
    Design,
    Kind,
)

USUAL_OHMS = 10
FEWEST_OHMS = 5
MOST_OHMS = 20
LEAST_WATTS = 20
RATED_WATTS = 100
RAISED_RATING = 150
TOP_LEVEL = 4
HEAT_SECONDS = 4
HOT = 110
EXPLODES_AT = 150
FEWEST_FATAL_WATTS = RATED_WATTS * EXPLODES_AT / 100
MOST_SLOWING = 70
MOST_BOSS_SLOWING = 35
BEAM_TILES_AT_100_WATTS = 2.6


def footprint(kind: Kind, cell: Cell) -> list[Cell]:
    span = range(-DESIGNS[kind].half_width, DESIGNS[kind].half_width + 1)
    return [(cell[0] + dx, cell[1] + dy) for dy in span for dx in span]


@dataclass(eq=False)
class Tower:
    id: int
    kind: Kind
    cell: Cell
    level: int = 1
    ohms: int = USUAL_OHMS
    watts: float = 0
    """What its circuit gives it while the outlets are live."""
    heat: float = 0
    joules: float = 0
    """Stored towards its next shot."""

    def __post_init__(self) -> None:
        self.design: Design = DESIGNS[self.kind]
        self.at: Point = cell_centre(self.cell)

    @property
    def is_load(self) -> bool:
        return bool(self.design.base_effect)

    @property
    def is_on(self) -> bool:
        return self.watts >= LEAST_WATTS

    @property
    def rated_watts(self) -> int:
        return RAISED_RATING if self.level == TOP_LEVEL else RATED_WATTS

    @property
    def effect(self) -> int:
        return self.design.base_effect[self.level - 1] + round(self.watts / 10)

    @property
    def shots_a_second(self) -> float:
        return self.watts / self.design.joules_a_shot

    def reach(self, watts: float) -> float:
        """Light falls off with the square of distance, so a lamp's reach goes as the root of its watts."""
        if self.kind is Kind.SPOTLIGHT:
            return BEAM_TILES_AT_100_WATTS * math.sqrt(watts / 100)
        return self.design.range_tiles[self.level - 1] if self.design.range_tiles else 0

    @property
    def upgrade_price(self) -> int | None:
        return (
            self.design.upgrades[self.level - 1]
            if self.level <= len(self.design.upgrades)
            else None
        )

    @property
    def resale(self) -> int:
        spent = self.design.price + sum(
            self.design.upgrades[: self.level - 1]
        )  # exact: integers
        return spent * RESALE_PERCENT // 100

    def settling_heat(self, watts: float) -> float:
        return 100 * watts / self.rated_watts

    @property
    def will_explode(self) -> bool:
        return self.settling_heat(self.watts) >= EXPLODES_AT

    def warm(self, watts: float) -> None:
        self.heat += (self.settling_heat(watts) - self.heat) / (
            HEAT_SECONDS * TICKS_PER_SECOND
        )
