"""The circuit on one outlet.

An outlet's dial sets its power, so the current is the root of P over the total R.
"""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from recess.engine.simulation.grid import cell_centre, distance
from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Reading,
    Series,
    solve_on_generator,
)
from recess.games.electro_defense.content.maps import OUTLETS, TILE_METRES
from recess.games.electro_defense.rules.towers import Tower

OUTLET_OHMS = 1
OHMS_PER_METRE = 0.02
MAX_TOWERS_PER_OUTLET = 8
MAX_WATTS = 2000
DIAL_STEP_WATTS = 10
ROUNDING_ALLOWANCE = 1e-9


class Joining(StrEnum):
    """How the towers of a circuit are joined."""

    SERIES = "series"
    PARALLEL = "parallel"

    @property
    def other(self) -> "Joining":
        return Joining.PARALLEL if self is Joining.SERIES else Joining.SERIES


class CircuitReadings(NamedTuple):
    """What a meter would read on each part of an outlet's circuit."""

    total: Reading
    outlet: Reading
    towers: tuple[Reading, ...]
    wires: tuple[Reading, ...]
    """In series there is one loop. In parallel there is a pair for each tower."""


@dataclass(frozen=True)
class Wiring:
    """An outlet's towers, in the order of their wire, and the setting of its dial."""

    outlet: int
    joining: Joining = Joining.SERIES
    towers: tuple[Tower, ...] = ()
    watts: int = 0

    @property
    def wire_lengths(self) -> list[float]:
        """The metres in each of `CircuitReadings.wires`."""
        start = cell_centre(OUTLETS[self.outlet])
        stops = [tower.at for tower in self.towers]
        if self.joining is Joining.PARALLEL:
            return [2 * TILE_METRES * distance(start, stop) for stop in stops]
        legs = pairwise((start, *stops, start))
        return [TILE_METRES * math.fsum(distance(*leg) for leg in legs)]

    @property
    def metres(self) -> int:
        return math.ceil(math.fsum(self.wire_lengths))

    @property
    def circuit(self) -> Circuit:
        wires = [OHMS_PER_METRE * metres for metres in self.wire_lengths]
        towers = [tower.ohms for tower in self.towers]
        if self.joining is Joining.SERIES:
            return Series((OUTLET_OHMS, *wires, *towers))
        branches = tuple(Series(branch) for branch in zip(wires, towers, strict=True))
        return Series((OUTLET_OHMS, Parallel(branches)))

    def readings(self) -> CircuitReadings:
        """Solve the circuit, which must have a tower."""
        total, (outlet, *rest) = solve_on_generator(self.circuit, self.watts)
        if self.joining is Joining.SERIES:
            wires = rest[:1]
            towers = rest[1:]
        else:
            wires = rest[::2]
            towers = rest[1::2]
        return CircuitReadings(total, outlet, tuple(towers), tuple(wires))

    def tower_watts(self) -> dict[Tower, float]:
        if not self.towers:
            return {}
        pairs = zip(self.towers, self.readings().towers, strict=True)
        return {tower: reading.watts for tower, reading in pairs}

    def power_shares(self) -> dict[Tower, float]:
        """Return the fraction of the outlet's power that each tower gets."""
        return replace(self, watts=1).tower_watts()

    def without(self, tower: Tower) -> "Wiring":
        """Take a tower out, and turn the dial down so that no other gets more power."""
        others = tuple(other for other in self.towers if other is not tower)
        smaller = replace(self, towers=others)
        if not (others and self.watts):
            return replace(smaller, watts=0)
        kept = others[0]
        watts = self.watts * self.tower_watts()[kept] / smaller.tower_watts()[kept]
        dial_steps = int(watts / DIAL_STEP_WATTS + ROUNDING_ALLOWANCE)
        return replace(smaller, watts=dial_steps * DIAL_STEP_WATTS)

    def with_tower(self, tower: Tower) -> "Wiring":
        """Add a tower, wherever in the loop it needs the least wire."""
        candidates = [
            replace(self, towers=(*self.towers[:place], tower, *self.towers[place:]))
            for place in range(len(self.towers), -1, -1)
        ]
        return min(candidates, key=attrgetter("metres"))
