"""Solves any circuit that is made of loads in series and in parallel."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Series:
    parts: tuple["Circuit", ...]


@dataclass(frozen=True)
class Parallel:
    parts: tuple["Circuit", ...]


Circuit = float | Series | Parallel
"""A number is one load, in ohms."""
BROKEN = math.inf
"""A load that is a gap, through which nothing flows."""


class Reading(NamedTuple):
    ohms: float
    volts: float
    amps: float
    watts: float

    @staticmethod
    def of(ohms: float, amps: float) -> "Reading":
        return Reading(ohms, amps * ohms, amps, amps * ohms * amps)


class Solution(NamedTuple):
    total: Reading
    loads: tuple[Reading, ...]
    """In the order written."""


def loads_of(circuit: Circuit) -> list[float]:
    """In the order written."""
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


def on_battery(circuit: Circuit, volts: float) -> Solution:
    return _solved(circuit, _across(resistance(circuit), volts))


def on_generator(circuit: Circuit, watts: float) -> Solution:
    """A generator holds its power steady, where a battery holds its voltage. With no loop, it cuts out."""
    ohms = resistance(circuit)
    return _solved(
        circuit,
        _across(ohms, 0)
        if ohms == BROKEN
        else Reading.of(ohms, math.sqrt(watts / ohms)),
    )


def shares(group: Series | Parallel, whole: Reading) -> list[Reading]:
    """Parts in series have one current, and parts in parallel one voltage."""
    ohms = [resistance(part) for part in group.parts]
    if isinstance(group, Parallel):
        return [_across(each, whole.volts) for each in ohms]
    if gaps := ohms.count(
        BROKEN
    ):  # With no current, the whole voltage is across the gaps.
        return [
            _across(each, whole.volts / gaps if each == BROKEN else 0) for each in ohms
        ]
    return [Reading.of(each, whole.amps) for each in ohms]


def _across(ohms: float, volts: float) -> Reading:
    amps = volts / ohms
    return Reading(ohms, volts, amps, volts * amps)


def _solved(circuit: Circuit, total: Reading) -> Solution:
    return Solution(total, tuple(_loads(circuit, total)))


def _loads(circuit: Circuit, reading: Reading) -> Iterator[Reading]:
    if isinstance(circuit, Series | Parallel):
        for part, share in zip(circuit.parts, shares(circuit, reading), strict=True):
            yield from _loads(part, share)
    else:
        yield reading
