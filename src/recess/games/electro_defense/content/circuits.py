"""Solves any circuit that is made of loads in series and in parallel."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Series:
    """Parts that are joined end to end, and so carry one current."""

    parts: tuple["Circuit", ...]


@dataclass(frozen=True)
class Parallel:
    """Parts that are joined side by side, and so have one voltage."""

    parts: tuple["Circuit", ...]


Circuit = float | Series | Parallel
"""A number is one load, in ohms."""
BROKEN = math.inf
"""The resistance of a gap, through which nothing flows."""


class Reading(NamedTuple):
    """What meters would read on a load, or on a group of loads."""

    ohms: float
    volts: float
    amps: float
    watts: float

    @staticmethod
    def from_amps(ohms: float, amps: float) -> "Reading":
        return Reading(ohms, amps * ohms, amps, amps * ohms * amps)

    @staticmethod
    def from_volts(ohms: float, volts: float) -> "Reading":
        amps = volts / ohms
        return Reading(ohms, volts, amps, volts * amps)


class Solution(NamedTuple):
    """The readings for a whole circuit, and for its loads in the order written."""

    total: Reading
    loads: tuple[Reading, ...]


def loads_of(circuit: Circuit) -> list[float]:
    """Return the resistance of each load, in the order written."""
    if isinstance(circuit, Series | Parallel):
        return [load for part in circuit.parts for load in loads_of(part)]
    return [circuit]


def resistance(circuit: Circuit) -> float:
    if isinstance(circuit, Series):
        return math.fsum(map(resistance, circuit.parts))
    if isinstance(circuit, Parallel):
        conductance = math.fsum(1 / resistance(part) for part in circuit.parts)
        return 1 / conductance if conductance else BROKEN
    return circuit


def solve_on_battery(circuit: Circuit, volts: float) -> Solution:
    """Solve a circuit whose source holds its voltage steady."""
    return _solve(circuit, Reading.from_volts(resistance(circuit), volts))


def solve_on_generator(circuit: Circuit, watts: float) -> Solution:
    """Solve a circuit whose source holds its power steady, or cuts out with no loop."""
    ohms = resistance(circuit)
    if ohms == BROKEN:
        return _solve(circuit, Reading.from_volts(ohms, 0))
    return _solve(circuit, Reading.from_amps(ohms, math.sqrt(watts / ohms)))


def part_readings(group: Series | Parallel, whole: Reading) -> list[Reading]:
    """Share a group's reading out among its parts."""
    resistances = [resistance(part) for part in group.parts]
    if isinstance(group, Parallel):
        return [Reading.from_volts(ohms, whole.volts) for ohms in resistances]
    if gaps := resistances.count(BROKEN):
        # With no current, the whole voltage is across the gaps.
        gap_volts = whole.volts / gaps
        return [
            Reading.from_volts(ohms, gap_volts if ohms == BROKEN else 0)
            for ohms in resistances
        ]
    return [Reading.from_amps(ohms, whole.amps) for ohms in resistances]


def _solve(circuit: Circuit, total: Reading) -> Solution:
    return Solution(total, tuple(_load_readings(circuit, total)))


def _load_readings(circuit: Circuit, whole: Reading) -> Iterator[Reading]:
    if isinstance(circuit, Series | Parallel):
        readings = part_readings(circuit, whole)
        for part, reading in zip(circuit.parts, readings, strict=True):
            yield from _load_readings(part, reading)
    else:
        yield whole
