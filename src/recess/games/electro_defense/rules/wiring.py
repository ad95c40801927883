"""An outlet and its circuit. The dial sets watts, so the current is the root of P over the total R."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from recess.engine.simulation.grid import cell_centre, distance
from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Reading,
    Series,
    on_generator,
)
from recess.games.electro_defense.rules.field import OUTLETS, TILE_METRES
from recess.games.electro_defense.rules.towers import Tower

OUTLET_OHMS = 1
OHMS_A_METRE = 0.02
MOST_TOWERS = 8
MOST_WATTS = 2000
DIAL_STEP = 10


class Joining(StrEnum):
    SERIES = "series"
    PARALLEL = "parallel"


class Flow(NamedTuple):
    total: Reading
    outlet: Reading
    towers: tuple[Reading, ...]
    wires: tuple[Reading, ...]
    """One loop in series. In parallel, a pair for each tower."""


@dataclass(frozen=True)
class Wiring:
    outlet: int
    joining: Joining = Joining.SERIES
    towers: tuple[Tower, ...] = ()
    watts: int = 0

    @property
    def runs(self) -> list[float]:
        """The metres in each of `Flow.wires`."""
        start = cell_centre(OUTLETS[self.outlet])
        stops = [tower.at for tower in self.towers]
        if self.joining is Joining.PARALLEL:
            return [2 * TILE_METRES * distance(start, stop) for stop in stops]
        return [
            TILE_METRES
            * math.fsum(distance(a, b) for a, b in pairwise((start, *stops, start)))
        ]

    @property
    def metres(self) -> int:
        return math.ceil(math.fsum(self.runs))

    @property
    def circuit(self) -> Circuit:
        wires = [OHMS_A_METRE * run for run in self.runs]
        towers = [tower.ohms for tower in self.towers]
        if self.joining is Joining.SERIES:
            return Series((OUTLET_OHMS, *wires, *towers))
        return Series(
            (
                OUTLET_OHMS,
                Parallel(
                    tuple(Series(branch) for branch in zip(wires, towers, strict=True))
                ),
            )
        )

    def flow(self) -> Flow:
        """For one that has towers."""
        total, (outlet, *rest) = on_generator(self.circuit, self.watts)
        if self.joining is Joining.SERIES:
            return Flow(total, outlet, tuple(rest[1:]), tuple(rest[:1]))
        return Flow(total, outlet, tuple(rest[1::2]), tuple(rest[::2]))

    def tower_watts(self) -> dict[Tower, float]:
        readings = self.flow().towers if self.towers else ()
        return {
            tower: reading.watts
            for tower, reading in zip(self.towers, readings, strict=True)
        }

    def without(self, tower: Tower) -> "Wiring":
        """The outlet drops that tower's share, so the others get no more than they had."""
        rest = replace(
            self, towers=tuple(each for each in self.towers if each is not tower)
        )
        if not (rest.towers and self.watts):
            return replace(rest, watts=0)
        kept = rest.towers[0]
        watts = self.watts * self.tower_watts()[kept] / rest.tower_watts()[kept]
        return replace(rest, watts=int(watts / DIAL_STEP + 1e-9) * DIAL_STEP)

    def with_tower(self, tower: Tower) -> "Wiring":
        """It goes wherever in the loop it needs the least wire."""
        orders = [
            (*self.towers[:place], tower, *self.towers[place:])
            for place in range(len(self.towers), -1, -1)
        ]
        return min(
            (replace(self, towers=order) for order in orders),
            key=lambda each: each.metres,
        )
