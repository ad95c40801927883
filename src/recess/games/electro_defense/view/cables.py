"""Draws the cables that hang from tower to tower, and the sparks that run on them."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.ui import theme
from recess.games.electro_defense.content.maps import OUTLETS
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view.style import OUTLET_COLOURS, art

SAG_PER_PIXEL_ACROSS = 0.15
BOW_PER_PIXEL_DOWN = 0.1
MAX_SAG = 34
RETURN_SLACK = -0.7
"""A loop's last span curves the other way, to keep clear of the way out."""

SHADOW_OFFSET = (7, 13)
SHADOW_ALPHA = 0.17
SINGLE_WIDTH = 4
TWIN_WIDTH = 2 * SINGLE_WIDTH - 1
RIM_WIDTH = 1.5
PLANNED_GLOW_WIDTH = 5 * RIM_WIDTH
SEGMENT_PIXELS = 20
MIN_SEGMENTS = 4
SEGMENTS_PER_LINE = 6
"""A curve is drawn as several short lines. A long one is a big, mostly empty image."""

SPARK_STEP_PIXELS = 2
STEPS_BETWEEN_SPARKS = 115
SPARK_SPEED_PER_AMP = 34
HIDDEN_END_PIXELS = 22
"""Sparks are not shown so near to the end of a span, where it is under a tower."""
SPARK_SCALE = 1.5


class Span(NamedTuple):
    """A length of cable that hangs between two points."""

    start: Point
    end: Point
    slack: float = 1

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def points(self, segments: int) -> list[Point]:
        """Return points along its curve, which is a parabola."""
        across = abs(self.end[0] - self.start[0])
        down = abs(self.end[1] - self.start[1])
        sag = min(MAX_SAG, SAG_PER_PIXEL_ACROSS * across)
        bow = min(MAX_SAG, BOW_PER_PIXEL_DOWN * down)
        points = []
        for step in range(segments + 1):
            share = step / segments
            x, y = lerp_point(self.start, self.end, share)
            curve = 4 * share * (1 - share) * self.slack
            points.append((x + bow * curve, y + sag * curve))
        return points


class Current(NamedTuple):
    """A stream of sparks."""

    track: list[BatchItem]
    """Each place that a spark passes, in order."""
    amps: float


def _is_loop(wiring: Wiring) -> bool:
    """Whether it is drawn as one loop. If not, each tower has its own twin cable."""
    return wiring.joining is Joining.SERIES and len(wiring.towers) > 1


def spans_of(wiring: Wiring) -> list[Span]:
    outlet = middle_of(OUTLETS[wiring.outlet])
    stops = [middle_of(tower.cell) for tower in wiring.towers]
    if _is_loop(wiring):
        way_out = [Span(*ends) for ends in pairwise((outlet, *stops))]
        return [*way_out, Span(stops[-1], outlet, RETURN_SLACK)]
    return [Span(outlet, stop) for stop in stops]


@lru_cache(maxsize=64)
def _polylines(span: Span) -> list[list[Point]]:
    segments = max(MIN_SEGMENTS, round(span.length / SEGMENT_PIXELS))
    points = span.points(segments)
    firsts = range(0, segments, SEGMENTS_PER_LINE)
    return [points[first : first + SEGMENTS_PER_LINE + 1] for first in firsts]


def draw_cables(canvas: Canvas, wiring: Wiring, is_planned: bool) -> None:
    spans = spans_of(wiring)
    width = SINGLE_WIDTH if _is_loop(wiring) else TWIN_WIDTH
    rim_colour = theme.PAPER if canvas.high_contrast else theme.INK

    # Each stroke is a colour and a width, and is painted over those before it.
    strokes: list[tuple[int, float]] = []
    if is_planned:
        strokes.append((theme.PAPER, width + PLANNED_GLOW_WIDTH))
    strokes.append((rim_colour, width + 2 * RIM_WIDTH))
    strokes.append((OUTLET_COLOURS[wiring.outlet], width))
    if not _is_loop(wiring):
        strokes.append((theme.INK, 1))

    with canvas.moved(*SHADOW_OFFSET):
        for span in spans:
            for line in _polylines(span):
                canvas.line(line, theme.INK, width + RIM_WIDTH, SHADOW_ALPHA)
    for span in spans:
        for colour, stroke_width in strokes:
            for line in _polylines(span):
                canvas.line(line, colour, stroke_width)


@lru_cache(maxsize=48)
def _spark_track(*spans: Span) -> list[BatchItem]:
    spark = art("spark")
    hidden = HIDDEN_END_PIXELS // SPARK_STEP_PIXELS
    return [
        (spark, x, y, False)
        for span in spans
        for x, y in span.points(round(span.length / SPARK_STEP_PIXELS))[hidden:-hidden]
    ]


@lru_cache(maxsize=8)
def _currents(wiring: Wiring, tower_ohms: tuple[int, ...]) -> list[Current]:
    """`tower_ohms` is only for the cache, which cannot see a change inside a tower."""
    readings = wiring.readings()
    spans = spans_of(wiring)
    if _is_loop(wiring):
        return [Current(_spark_track(*spans), readings.total.amps)]
    return [
        Current(_spark_track(span, Span(span.end, span.start)), reading.amps)
        for span, reading in zip(spans, readings.towers, strict=True)
    ]


def draw_sparks(canvas: Canvas, circuits: list[Wiring], time: float) -> None:
    """Draw sparks that run along each cable at the rate of its current."""
    sparks: list[BatchItem] = []
    for wiring in circuits:
        if not (wiring.watts and wiring.towers):
            continue
        tower_ohms = tuple([tower.ohms for tower in wiring.towers])
        for track, amps in _currents(wiring, tower_ohms):
            steps = int(time * amps * SPARK_SPEED_PER_AMP / SPARK_STEP_PIXELS)
            sparks += track[steps % STEPS_BETWEEN_SPARKS :: STEPS_BETWEEN_SPARKS]
    canvas.sprite_batch(sparks, SPARK_SCALE)
