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


def resistance(circuit: Circuit) -> float:
    if isinstance(circuit, Series):
        return math.fsum(map(resistance, circuit.parts))
    if isinstance(circuit, Parallel):
        return 1 / math.fsum(1 / resistance(part) for part in circuit.parts)
    return circuit


def on_battery(circuit: Circuit, volts: float) -> Solution:
    return _carrying(circuit, volts / resistance(circuit))


def on_generator(circuit: Circuit, watts: float) -> Solution:
    """A generator holds its power steady, where a battery holds its voltage."""
    return _carrying(circuit, math.sqrt(watts / resistance(circuit)))


def _carrying(circuit: Circuit, amps: float) -> Solution:
    return Solution(Reading.of(resistance(circuit), amps), tuple(_loads(circuit, amps)))


def _loads(circuit: Circuit, amps: float) -> Iterator[Reading]:
    if isinstance(circuit, Series):
        for part in circuit.parts:
            yield from _loads(part, amps)
    elif isinstance(circuit, Parallel):
        volts = amps * resistance(circuit)
        for part in circuit.parts:
            yield from _loads(part, volts / resistance(part))
    else:
        yield Reading.of(circuit, amps)
