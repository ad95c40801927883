"""A rig is a circuit with its source. The bench is one that a pupil can change."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple

from recess.engine.i18n import N_, _
from recess.games.electro_defense.content.circuits import (
    BROKEN,
    Circuit,
    Parallel,
    Series,
    Solution,
    on_battery,
    on_generator,
)

LETTERS = "ABCDEF"
"""The loads' names."""


class Quantity(IntEnum):
    """Each is its place in a Reading."""

    OHMS = 0
    VOLTS = 1
    AMPS = 2
    WATTS = 3


_UNITS = (N_("{value} ohms"), "{value} V", "{value} A", "{value} W")


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def measure(quantity: Quantity, value: float) -> str:
    if value == BROKEN:
        return _("broken")
    if quantity is Quantity.OHMS:
        return (_("{value} ohm") if value == 1 else _(_UNITS[quantity])).format(
            value=figure(value)
        )
    return _UNITS[quantity].format(value=figure(value))


class Rig(NamedTuple):
    source: Literal["battery", "generator"]
    dial: float
    """A battery's volts, or a generator's watts."""
    circuit: Circuit
    cable: bool = False
    """Its first load is a long cable, and not a bulb."""

    @property
    def solution(self) -> Solution:
        return (on_battery if self.source == "battery" else on_generator)(
            self.circuit, self.dial
        )

    @property
    def setting(self) -> str:
        return measure(
            Quantity.VOLTS if self.source == "battery" else Quantity.WATTS, self.dial
        )

    def reads(self, quantity: Quantity, load: int | None) -> float:
        """For one load, or for the whole circuit."""
        return (self.solution.total if load is None else self.solution.loads[load])[
            quantity
        ]


def battery(volts: float, circuit: Circuit) -> Rig:
    return Rig("battery", volts, circuit)


def generator(watts: float, circuit: Circuit, cable: bool = False) -> Rig:
    return Rig("generator", watts, circuit, cable)


def series(*parts: Circuit) -> Series:
    return Series(parts)


def parallel(*parts: Circuit) -> Parallel:
    return Parallel(parts)


class Wiring(StrEnum):
    SERIES = "series"
    PARALLEL = "parallel"
    MIXED = "mixed"
    """The first bulb, and then the others in parallel pairs, all in series."""


VOLTS = (1.5, 3, 6, 9, 12, 18, 24, 36)
WATTS = (6, 12, 24, 48, 72, 96, 150, 300)
OHMS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 13, 15, 20)
FEWEST_MIXED = 3


class Bulb(NamedTuple):
    ohms: float = 6
    broken: bool = False


def _turned(stops: tuple[float, ...], value: float, step: int) -> float:
    return stops[max(0, min(len(stops) - 1, stops.index(value) + step))]


@dataclass(frozen=True)
class Bench:
    on_generator: bool = False
    volts: float = 12
    watts: float = 48
    wiring: Wiring = Wiring.SERIES
    bulbs: tuple[Bulb, ...] = (Bulb(), Bulb())

    @property
    def rig(self) -> Rig:
        loads = [BROKEN if bulb.broken else bulb.ohms for bulb in self.bulbs]
        circuit: Circuit = (
            parallel(*loads) if self.wiring is Wiring.PARALLEL else series(*loads)
        )
        if self.wiring is Wiring.MIXED:
            circuit = series(
                loads[0],
                *(parallel(*loads[at : at + 2]) for at in range(1, len(loads), 2)),
            )
        return (
            generator(self.watts, circuit)
            if self.on_generator
            else battery(self.volts, circuit)
        )

    def dialled(self, step: int) -> "Bench":
        if self.on_generator:
            return replace(self, watts=_turned(WATTS, self.watts, step))
        return replace(self, volts=_turned(VOLTS, self.volts, step))

    def wired(self, wiring: Wiring) -> "Bench":
        return replace(self, wiring=wiring).grown(0)

    def grown(self, step: int) -> "Bench":
        fewest = FEWEST_MIXED if self.wiring is Wiring.MIXED else 1
        count = max(fewest, min(len(LETTERS), len(self.bulbs) + step))
        return replace(self, bulbs=(self.bulbs + (Bulb(),) * count)[:count])

    def altered(self, index: int, step: int = 0, flip: bool = False) -> "Bench":
        """With one bulb's resistance turned, or with it broken or mended."""
        bulbs = (
            Bulb(_turned(OHMS, bulb.ohms, step), bulb.broken != flip)
            if at == index
            else bulb
            for at, bulb in enumerate(self.bulbs)
        )
        return replace(self, bulbs=tuple(bulbs))
