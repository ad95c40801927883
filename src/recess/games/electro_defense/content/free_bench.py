"""The lab's free bench: a rig that a pupil can change."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from recess.games.electro_defense.content.circuits import BROKEN, Circuit
from recess.games.electro_defense.content.powered_circuit import (
    LOAD_LETTERS,
    Rig,
    battery,
    generator,
    parallel,
    series,
)

# The stops of each dial.
VOLT_STOPS = (1.5, 3, 6, 9, 12, 18, 24, 36)
WATT_STOPS = (6, 12, 24, 48, 72, 96, 150, 300)
OHM_STOPS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 13, 15, 20)
MIN_MIXED_BULBS = 3
MAX_BULBS = len(LOAD_LETTERS)


class BenchWiring(StrEnum):
    """How the bench's bulbs are joined."""

    SERIES = "series"
    PARALLEL = "parallel"
    MIXED = "mixed"
    """The first bulb, and then the others in parallel pairs, are all in series."""


class Bulb(NamedTuple):
    """One bulb on the bench."""

    ohms: float = 6
    is_broken: bool = False


@dataclass(frozen=True)
class Bench:
    """The bench's settings. Each change returns a new bench."""

    is_on_generator: bool = False
    volts: float = 12
    watts: float = 48
    wiring: BenchWiring = BenchWiring.SERIES
    bulbs: tuple[Bulb, ...] = (Bulb(), Bulb())

    @property
    def rig(self) -> Rig:
        if self.is_on_generator:
            return generator(self.watts, self._circuit())
        return battery(self.volts, self._circuit())

    def _circuit(self) -> Circuit:
        loads = [BROKEN if bulb.is_broken else bulb.ohms for bulb in self.bulbs]
        if self.wiring is BenchWiring.SERIES:
            return series(*loads)
        if self.wiring is BenchWiring.PARALLEL:
            return parallel(*loads)
        pairs = [loads[first : first + 2] for first in range(1, len(loads), 2)]
        return series(loads[0], *(parallel(*pair) for pair in pairs))

    def with_dial_turned(self, step: int) -> "Bench":
        if self.is_on_generator:
            return replace(self, watts=_turn(WATT_STOPS, self.watts, step))
        return replace(self, volts=_turn(VOLT_STOPS, self.volts, step))

    def with_wiring(self, wiring: BenchWiring) -> "Bench":
        """Rewire the bulbs, and add more if the new wiring needs them."""
        return replace(self, wiring=wiring).with_more_bulbs(0)

    def with_more_bulbs(self, extra: int) -> "Bench":
        """Add bulbs, or take some away, as far as the wiring allows."""
        fewest = MIN_MIXED_BULBS if self.wiring is BenchWiring.MIXED else 1
        count = max(fewest, min(MAX_BULBS, len(self.bulbs) + extra))
        padded = self.bulbs + (Bulb(),) * count
        return replace(self, bulbs=padded[:count])

    def with_bulb_changed(
        self, index: int, ohms_step: int = 0, toggle_broken: bool = False
    ) -> "Bench":
        """Turn one bulb's resistance, or break or mend it."""
        if index not in range(len(self.bulbs)):
            return self
        bulbs = list(self.bulbs)
        ohms, is_broken = bulbs[index]
        bulbs[index] = Bulb(
            _turn(OHM_STOPS, ohms, ohms_step), is_broken != toggle_broken
        )
        return replace(self, bulbs=tuple(bulbs))


def _turn(stops: tuple[float, ...], value: float, step: int) -> float:
    """Move a dial by so many stops, but not past either end."""
    index = stops.index(value) + step
    return stops[max(0, min(len(stops) - 1, index))]
