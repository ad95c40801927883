"""The working for a solved circuit, step by step, as a teacher would write it."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Reading,
    Series,
    Solution,
    resistance,
    shares,
)


class _Part(NamedTuple):
    name: str
    circuit: Circuit
    parts: list["_Part"]


def _figure(value: float) -> str:
    return f"{value:.0f}" if 1000 <= value < 1e9 else f"{value:.4g}"


def _ohms(value: float) -> str:
    return "1 ohm" if (figure := _figure(value)) == "1" else f"{figure} ohms"


def _named(circuit: Circuit, loads: Iterator[int], groups: Iterator[int]) -> _Part:
    if isinstance(circuit, Series | Parallel):
        parts = [_named(part, loads, groups) for part in circuit.parts]
        return _Part(f"G{next(groups)}", circuit, parts)
    return _Part(f"R{next(loads)}", circuit, [])


def _combining(group: _Part) -> Iterator[str]:
    for part in group.parts:
        yield from _combining(part)
    names = ", ".join(part.name for part in group.parts)
    total = _ohms(resistance(group.circuit))
    ohms = [_figure(resistance(part.circuit)) for part in group.parts]
    if isinstance(group.circuit, Series):
        yield f"  {group.name} is {names} in series: {' + '.join(ohms)} = {total}"
    elif isinstance(group.circuit, Parallel):
        yield f"  {group.name} is {names} in parallel: 1 / (1/{' + 1/'.join(ohms)}) = {total}"


def _sharing(group: _Part, whole: Reading) -> Iterator[str]:
    if not isinstance(group.circuit, Series | Parallel):
        return
    readings = shares(group.circuit, whole)
    in_series = isinstance(group.circuit, Series)
    if in_series:
        yield f"  In {group.name}, each part carries the same current, {_figure(whole.amps)} A."
    else:
        yield f"  In {group.name}, each part has the same voltage, {_figure(whole.volts)} V."
    for part, reading in zip(group.parts, readings, strict=True):
        ohms, volts, amps, watts = map(_figure, reading)
        law = (
            f"V = I × R = {amps} × {ohms} = {volts} V"
            if in_series
            else f"I = V / R = {volts} / {ohms} = {amps} A"
        )
        yield f"    {part.name}: {law}, and P = V × I = {watts} W"
    for part, reading in zip(group.parts, readings, strict=True):
        yield from _sharing(part, reading)


def steps(circuit: Circuit, solution: Solution, on_generator: bool) -> Iterator[str]:
    whole = _named(circuit, count(1), count(1))
    ohms, volts, amps, watts = map(_figure, solution.total)
    load = _ohms(solution.total.ohms)
    if whole.parts:
        yield "Combine the loads (R, numbered as written) into groups (G), from the inside out."
        yield from _combining(whole)
    if on_generator:
        yield f"The generator delivers {watts} W to {load}."
        yield f"  Current: I = sqrt(P / R) = sqrt({watts} / {ohms}) = {amps} A"
        yield f"  Voltage: V = I × R = {amps} × {ohms} = {volts} V"
    else:
        yield f"The battery holds {volts} V across {load}."
        yield f"  Current: I = V / R = {volts} / {ohms} = {amps} A"
        yield f"  Power: P = V × I = {volts} × {amps} = {watts} W"
    if whole.parts:
        yield "Share it out, from the outside in."
        yield from _sharing(whole, solution.total)
    yield f"In all: {load}, {volts} V, {amps} A, {watts} W"
