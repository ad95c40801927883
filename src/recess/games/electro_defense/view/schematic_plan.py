"""Where the wires and loads of a schematic go.

A circuit is a block with a length, along the current, and a breadth. Most lie along the top of the loop. A
short, broad one stands upright instead, like the rungs of a ladder.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from recess.engine.simulation.geometry import Point, Rect, clamp
from recess.games.electro_defense.content.circuits import (
    Circuit,
    Parallel,
    Series,
    loads_of,
)

SOURCE_WIDTH = 124
MARGIN = 14
LARGEST_RADIUS = 54
SMALLEST_RADIUS = 14
CAPTION_WIDTH = 64
CAPTION_HEIGHT = 48
WIDEST_TAG = 130
TAGGED_LENGTH = 150
"""An upright load with this much wire has its caption beneath it, and not beside it."""
RAIL_GAP = 0.14
"""Between the rails of a parallel group and its neighbours, in lengths of one load."""
MOST_ROWS = 4
LONGEST_RUNG = 2


class Wire(NamedTuple):
    """Straight, and level or upright. The current runs from its start to its end."""

    start: Point
    end: Point
    feeds: tuple[int, ...]
    """The loads whose currents add up to its own."""


class Place(NamedTuple):
    at: Point
    caption: Rect
    tagged: bool = False
    """The caption lies over the wire, on a tag."""


@dataclass(eq=False)
class Plan:
    upright: bool
    radius: float
    """Of a load's symbol."""
    source: Point = (0, 0)
    switch: Point = (0, 0)
    wires: list[Wire] = field(default_factory=list)
    joints: list[Point] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)


def _flattened(circuit: Circuit) -> Circuit:
    """The same circuit, with no group of one, and no group directly inside another of its kind."""
    if not isinstance(circuit, Series | Parallel):
        return circuit
    parts: list[Circuit] = []
    for part in map(_flattened, circuit.parts):
        parts += part.parts if isinstance(part, type(circuit)) else [part]
    return parts[0] if len(parts) == 1 else type(circuit)(tuple(parts))


def _length(circuit: Circuit) -> float:
    if isinstance(circuit, Series):
        return sum(
            _length(part) + 2 * RAIL_GAP * isinstance(part, Parallel)
            for part in circuit.parts
        )
    return max(map(_length, circuit.parts)) if isinstance(circuit, Parallel) else 1


def _breadth(circuit: Circuit) -> int:
    if isinstance(circuit, Series):
        return max(map(_breadth, circuit.parts))
    return sum(map(_breadth, circuit.parts)) if isinstance(circuit, Parallel) else 1


def _inlets(circuit: Circuit, first: int) -> tuple[int, ...]:
    """The loads that the current meets first, where the circuit's own are numbered from `first`."""
    if isinstance(circuit, Series):
        return _inlets(circuit.parts[0], first)
    if not isinstance(circuit, Parallel):
        return (first,)
    found: tuple[int, ...] = ()
    for part in circuit.parts:
        found += _inlets(part, first)
        first += len(loads_of(part))
    return found


@dataclass
class _Drafter:
    plan: Plan
    pitch: float
    """Between one branch and the next."""

    def point(self, along: float, across: float) -> Point:
        return (across, along) if self.plan.upright else (along, across)

    def wire(self, start: Point, end: Point, feeds: tuple[int, ...]) -> None:
        self.plan.wires.append(Wire(self.point(*start), self.point(*end), feeds))

    def lay(self, circuit: Circuit, start: float, end: float, line: float) -> None:
        if isinstance(circuit, Series):
            self._chain(circuit, start, end, line)
        elif isinstance(circuit, Parallel):
            self._branch(circuit, start, end, line)
        else:
            self.wire((start, line), (end, line), (len(self.plan.places),))
            at = self.point((start + end) / 2, line)
            self.plan.places.append(self._place(at, end - start))

    def _chain(self, series: Series, start: float, end: float, line: float) -> None:
        unit = (end - start) / _length(series)
        feeds = _inlets(series, len(self.plan.places))
        for part in series.parts:
            gap = RAIL_GAP * unit * isinstance(part, Parallel)
            length = unit * _length(part)
            self.lay(part, start + gap, start + gap + length, line)
            if gap:
                self.wire((start, line), (start + gap, line), feeds)
                self.wire(
                    (start + gap + length, line),
                    (start + 2 * gap + length, line),
                    feeds,
                )
            start += length + 2 * gap

    def _branch(
        self, parallel: Parallel, start: float, end: float, line: float
    ) -> None:
        for index, part in enumerate(parallel.parts):
            self.lay(part, start, end, line)
            if rest := parallel.parts[index + 1 :]:
                feeds = _inlets(Parallel(rest), len(self.plan.places))
                onward = line + self.pitch * _breadth(part)
                self.wire((start, line), (start, onward), feeds)
                self.wire((end, onward), (end, line), feeds)
                self.plan.joints += [self.point(start, line), self.point(end, line)]
                line = onward

    def _place(self, at: Point, length: float) -> Place:
        (x, y) = at
        radius = self.plan.radius
        if not self.plan.upright:
            height = min(CAPTION_HEIGHT + 2, self.pitch - 2.25 * radius - 5)
            return Place(
                at, Rect(x - length / 2 + 3, y + radius + 2, length - 6, height)
            )
        if length < TAGGED_LENGTH:
            height = min(CAPTION_HEIGHT + 8, length - 6)
            return Place(
                at,
                Rect(
                    x + radius + 4, y - height / 2, self.pitch - 2 * radius - 6, height
                ),
            )
        width = min(self.pitch - 3, WIDEST_TAG)
        height = CAPTION_HEIGHT + 6
        return Place(
            at, Rect(x - width / 2, y + radius + 4, width, height), tagged=True
        )


@lru_cache(maxsize=16)
def plan_of(circuit: Circuit, room: Rect) -> Plan:
    circuit = _flattened(circuit)
    length = _length(circuit)
    breadth = _breadth(circuit)
    upright = breadth > MOST_ROWS or (
        isinstance(circuit, Parallel) and length <= LONGEST_RUNG
    )
    block = room.trimmed(SOURCE_WIDTH, MARGIN, MARGIN, MARGIN)
    left = room.x + SOURCE_WIDTH / 2
    bottom = block.bottom
    if upright:
        pitch = block.width / (breadth + 0.1)
        cell = block.height / length
        across = pitch * 0.8 if cell >= TAGGED_LENGTH else pitch - CAPTION_WIDTH - 6
        lengthways = cell - (2 * CAPTION_HEIGHT + 28 if cell >= TAGGED_LENGTH else 16)
        radius = clamp(min(across, lengthways) / 2, SMALLEST_RADIUS, LARGEST_RADIUS)
        start = block.y
        end = bottom
        line = block.x + pitch * 0.55
        top = start
        way_back = [(line, end)]
    else:
        pitch = (block.height - MARGIN) / breadth
        cell = block.width / length
        caption = CAPTION_HEIGHT if breadth < MOST_ROWS else CAPTION_HEIGHT / 2
        radius = clamp(
            min((pitch - caption - 6) / 2.25, (cell - 16) / 2),
            SMALLEST_RADIUS,
            LARGEST_RADIUS,
        )
        line = top = block.y + radius * (1.35 if breadth == 1 else 1.15)
        start = block.x
        end = block.right - MARGIN
        way_back = [(end, line), (block.right, line), (block.right, bottom)]
    plan = Plan(
        upright,
        radius,
        (left, top + 0.58 * (bottom - top)),
        (left, top + 0.18 * (bottom - top)),
    )
    drafter = _Drafter(plan, pitch)
    drafter.lay(circuit, start, end, line)
    loop = [*way_back, (left, bottom), (left, top), drafter.point(start, line)]
    plan.wires += [Wire(*ends, _inlets(circuit, 0)) for ends in pairwise(loop)]
    return plan
