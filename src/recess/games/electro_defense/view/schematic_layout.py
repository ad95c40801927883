"""Works out where the wires and loads of a schematic go.

A circuit is a block with a length, along the current, and a breadth, across it. Both
are counted in loads. Most blocks lie along the top of the loop. A short, broad one
stands upright instead, like the rungs of a ladder.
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
MIN_RADIUS = 14
MAX_RADIUS = 54
LOAD_CLEARANCE = 16
RAIL_GAP = 0.14
"""The gap between a parallel group and its neighbours, in lengths of one load."""
# These are shares of the way down the loop's left side.
SWITCH_DEPTH = 0.18
SOURCE_DEPTH = 0.58

CAPTION_WIDTH = 64
CAPTION_HEIGHT = 48
CAPTION_CLEARANCE = 6
TWO_LINE_TAG_HEIGHT = CAPTION_HEIGHT + 6

# These are for a block that lies level, with its captions below its loads.
MAX_LEVEL_ROWS = 4
LOAD_HEIGHT_RADII = 2.25
SINGLE_ROW_HEADROOM_RADII = 1.35
HEADROOM_RADII = 1.15
ROW_GAP = 5

# These are for a block that stands upright.
MAX_RUNG_LENGTH = 2
SPARE_RUNGS = 0.1
FIRST_RUNG_OFFSET = 0.55
CAPTION_GAP = 4
MAX_SIDE_CAPTION_HEIGHT = CAPTION_HEIGHT + 8
MIN_WIRE_FOR_TAG = 150
"""A load with this much wire has its caption on a tag beneath it, and not beside it."""
TAGGED_LOAD_WIDTH_SHARE = 0.8
TAGGED_LOAD_CLEARANCE = 2 * CAPTION_HEIGHT + 28
MAX_TAG_WIDTH = 130
GAP_BETWEEN_TAGS = 3


class Wire(NamedTuple):
    """A straight wire, level or upright. The current runs from its start to its end."""

    start: Point
    end: Point
    feeds: tuple[int, ...]
    """The loads whose currents add up to its own."""


class LoadPlacement(NamedTuple):
    """Where one load and its caption go."""

    at: Point
    caption_area: Rect
    has_tag: bool = False
    """Whether the caption lies over the wire, and so needs a backing."""


@dataclass(eq=False)
class SchematicLayout:
    """Where every part of a schematic goes."""

    is_upright: bool
    radius: float
    """The radius of a load's symbol."""
    source: Point
    switch: Point
    wires: list[Wire] = field(default_factory=list)
    joints: list[Point] = field(default_factory=list)
    loads: list[LoadPlacement] = field(default_factory=list)


class _Block(NamedTuple):
    """How the block of loads fits into the loop, in pixels."""

    radius: float
    pitch: float
    """The distance from one branch to the next."""
    start: float
    end: float
    """Where the block starts and ends, along the current."""
    line: float
    """Where its first branch lies, across the current."""
    top: float
    """The y of the top of the loop."""
    way_out: list[Point]
    """The corners of the wire from the block's end to the bottom of the loop."""


@lru_cache(maxsize=16)
def lay_out(circuit: Circuit, area: Rect) -> SchematicLayout:
    circuit = _flattened(circuit)
    length = _length(circuit)
    breadth = _breadth(circuit)
    is_ladder = isinstance(circuit, Parallel) and length <= MAX_RUNG_LENGTH
    is_upright = is_ladder or breadth > MAX_LEVEL_ROWS
    inner = area.trimmed(SOURCE_WIDTH, MARGIN, MARGIN, MARGIN)
    fit = _fit_upright if is_upright else _fit_level
    block = fit(inner, length, breadth)

    left = area.x + SOURCE_WIDTH / 2
    loop_height = inner.bottom - block.top
    layout = SchematicLayout(
        is_upright,
        block.radius,
        source=(left, block.top + SOURCE_DEPTH * loop_height),
        switch=(left, block.top + SWITCH_DEPTH * loop_height),
    )
    placer = _Placer(layout, block.pitch)
    placer.place(circuit, block.start, block.end, block.line)
    way_in = placer.point(block.start, block.line)
    corners = [*block.way_out, (left, inner.bottom), (left, block.top), way_in]
    layout.wires += [Wire(*ends, _inlets(circuit, 0)) for ends in pairwise(corners)]
    return layout


def _fit_upright(area: Rect, length: float, breadth: int) -> _Block:
    pitch = area.width / (breadth + SPARE_RUNGS)
    wire_per_load = area.height / length
    if wire_per_load >= MIN_WIRE_FOR_TAG:
        max_width = pitch * TAGGED_LOAD_WIDTH_SHARE
        max_height = wire_per_load - TAGGED_LOAD_CLEARANCE
    else:
        max_width = pitch - CAPTION_WIDTH - CAPTION_CLEARANCE
        max_height = wire_per_load - LOAD_CLEARANCE
    line = area.x + pitch * FIRST_RUNG_OFFSET
    return _Block(
        radius=clamp(min(max_width, max_height) / 2, MIN_RADIUS, MAX_RADIUS),
        pitch=pitch,
        start=area.y,
        end=area.bottom,
        line=line,
        top=area.y,
        way_out=[(line, area.bottom)],
    )


def _fit_level(area: Rect, length: float, breadth: int) -> _Block:
    pitch = (area.height - MARGIN) / breadth
    caption_height = CAPTION_HEIGHT if breadth < MAX_LEVEL_ROWS else CAPTION_HEIGHT / 2
    radius_by_height = (pitch - caption_height - CAPTION_CLEARANCE) / LOAD_HEIGHT_RADII
    radius_by_width = (area.width / length - LOAD_CLEARANCE) / 2
    radius = clamp(min(radius_by_height, radius_by_width), MIN_RADIUS, MAX_RADIUS)
    headroom = SINGLE_ROW_HEADROOM_RADII if breadth == 1 else HEADROOM_RADII
    line = area.y + radius * headroom
    end = area.right - MARGIN
    return _Block(
        radius=radius,
        pitch=pitch,
        start=area.x,
        end=end,
        line=line,
        top=line,
        way_out=[(end, line), (area.right, line), (area.right, area.bottom)],
    )


def _flattened(circuit: Circuit) -> Circuit:
    """Remove each group of one, and each group directly inside another of its kind."""
    if not isinstance(circuit, Series | Parallel):
        return circuit
    parts: list[Circuit] = []
    for part in map(_flattened, circuit.parts):
        parts += part.parts if isinstance(part, type(circuit)) else [part]
    return parts[0] if len(parts) == 1 else type(circuit)(tuple(parts))


def _rail_gap(part: Circuit) -> float:
    """Return the gap that a part of a series needs at each of its ends."""
    return RAIL_GAP if isinstance(part, Parallel) else 0


def _length(circuit: Circuit) -> float:
    if isinstance(circuit, Series):
        return sum(_length(part) + 2 * _rail_gap(part) for part in circuit.parts)
    if isinstance(circuit, Parallel):
        return max(map(_length, circuit.parts))
    return 1


def _breadth(circuit: Circuit) -> int:
    if isinstance(circuit, Series):
        return max(map(_breadth, circuit.parts))
    if isinstance(circuit, Parallel):
        return sum(map(_breadth, circuit.parts))
    return 1


def _inlets(circuit: Circuit, first: int) -> tuple[int, ...]:
    """Return the loads that the current meets first, numbering them from `first`."""
    if isinstance(circuit, Series):
        return _inlets(circuit.parts[0], first)
    if not isinstance(circuit, Parallel):
        return (first,)
    inlets: tuple[int, ...] = ()
    for part in circuit.parts:
        inlets += _inlets(part, first)
        first += len(loads_of(part))
    return inlets


@dataclass
class _Placer:
    """Adds a circuit's wires and loads to a layout.

    It works along and across the current, so that one method serves both for level and
    for upright blocks. `start` and `end` are along, and `line` is across.
    """

    layout: SchematicLayout
    pitch: float

    def point(self, along: float, across: float) -> Point:
        return (across, along) if self.layout.is_upright else (along, across)

    def place(self, circuit: Circuit, start: float, end: float, line: float) -> None:
        if isinstance(circuit, Series):
            self._place_series(circuit, start, end, line)
        elif isinstance(circuit, Parallel):
            self._place_parallel(circuit, start, end, line)
        else:
            self._add_wire((start, line), (end, line), (len(self.layout.loads),))
            at = self.point((start + end) / 2, line)
            self.layout.loads.append(self._placement(at, wire_length=end - start))

    def _add_wire(self, start: Point, end: Point, feeds: tuple[int, ...]) -> None:
        self.layout.wires.append(Wire(self.point(*start), self.point(*end), feeds))

    def _place_series(
        self, series: Series, start: float, end: float, line: float
    ) -> None:
        unit = (end - start) / _length(series)
        feeds = _inlets(series, len(self.layout.loads))
        for part in series.parts:
            gap = _rail_gap(part) * unit
            length = unit * _length(part)
            part_end = start + gap + length
            self.place(part, start + gap, part_end, line)
            if gap:
                self._add_wire((start, line), (start + gap, line), feeds)
                self._add_wire(
                    (part_end, line), (start + 2 * gap + length, line), feeds
                )
            start += length + 2 * gap

    def _place_parallel(
        self, parallel: Parallel, start: float, end: float, line: float
    ) -> None:
        for index, part in enumerate(parallel.parts):
            self.place(part, start, end, line)
            if later_parts := parallel.parts[index + 1 :]:
                feeds = _inlets(Parallel(later_parts), len(self.layout.loads))
                next_line = line + self.pitch * _breadth(part)
                self._add_wire((start, line), (start, next_line), feeds)
                self._add_wire((end, next_line), (end, line), feeds)
                self.layout.joints += [self.point(start, line), self.point(end, line)]
                line = next_line

    def _placement(self, at: Point, wire_length: float) -> LoadPlacement:
        """Put a load's caption below it, beside it, or on a tag over its wire."""
        x, y = at
        radius = self.layout.radius
        if not self.layout.is_upright:
            width = wire_length - CAPTION_CLEARANCE
            spare_height = self.pitch - LOAD_HEIGHT_RADII * radius - ROW_GAP
            height = min(CAPTION_HEIGHT + 2, spare_height)
            return LoadPlacement(at, Rect(x - width / 2, y + radius + 2, width, height))
        if wire_length < MIN_WIRE_FOR_TAG:
            width = self.pitch - 2 * radius - CAPTION_CLEARANCE
            height = min(MAX_SIDE_CAPTION_HEIGHT, wire_length - CAPTION_CLEARANCE)
            beside = Rect(x + radius + CAPTION_GAP, y - height / 2, width, height)
            return LoadPlacement(at, beside)
        width = min(self.pitch - GAP_BETWEEN_TAGS, MAX_TAG_WIDTH)
        tag = Rect(x - width / 2, y + radius + CAPTION_GAP, width, TWO_LINE_TAG_HEIGHT)
        return LoadPlacement(at, tag, has_tag=True)
