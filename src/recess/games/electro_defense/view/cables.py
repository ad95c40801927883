"""Cables, which hang from tower to tower over whatever lies between, and the sparks that flow along them."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, lerp_point
from recess.engine.ui import theme
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules.field import OUTLETS
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view.style import OUTLET_COLOURS, art

SAG_A_PIXEL = 0.15
MOST_SAG = 34
BOW_A_PIXEL = 0.1
SHADOW_DROP = (7, 13)
SHADOW_ALPHA = 0.17
CORE = 4
RIM = 1.5
STRAIGHT_RUN = 20
RUNS_A_LINE = 6
"""A curve is drawn as several short lines, since a long one would be a large and mostly empty picture."""
SPARK_STEP = 2
STEPS_BETWEEN_SPARKS = 115
SPARK_SPEED_AN_AMP = 34
UNDER_A_TOWER = 22
SPARK_SIZE = 1.5


class Span(NamedTuple):
    start: Point
    end: Point
    lift: float = 1
    """Negative for the way back, which is strung clear of the way out."""

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def points(self, count: int) -> list[Point]:
        across, down = (abs(self.end[axis] - self.start[axis]) for axis in (0, 1))
        sag = min(MOST_SAG, SAG_A_PIXEL * across)
        bow = min(MOST_SAG, BOW_A_PIXEL * down)
        points = []
        for step in range(count + 1):
            share = step / count
            x, y = lerp_point(self.start, self.end, share)
            slack = 4 * share * (1 - share) * self.lift
            points.append((x + bow * slack, y + sag * slack))
        return points


def is_a_loop(wiring: Wiring) -> bool:
    """Otherwise each tower has a twin cable of its own."""
    return wiring.joining is Joining.SERIES and len(wiring.towers) > 1


def spans_of(wiring: Wiring) -> list[Span]:
    outlet = middle_of(OUTLETS[wiring.outlet])
    stops = [middle_of(each.cell) for each in wiring.towers]
    if is_a_loop(wiring):
        return [
            *(Span(*ends) for ends in pairwise((outlet, *stops))),
            Span(stops[-1], outlet, -0.7),
        ]
    return [Span(outlet, stop) for stop in stops]


@lru_cache(maxsize=64)
def _lines(span: Span) -> list[list[Point]]:
    runs = max(4, round(span.length / STRAIGHT_RUN))
    points = span.points(runs)
    return [
        points[first : first + RUNS_A_LINE + 1] for first in range(0, runs, RUNS_A_LINE)
    ]


def draw_cables(canvas: Canvas, wiring: Wiring, planned: bool) -> None:
    colour = OUTLET_COLOURS[wiring.outlet]
    spans = spans_of(wiring)
    width = CORE if is_a_loop(wiring) else 2 * CORE - 1
    coats = [(theme.INK, width + 2 * RIM), (colour, width)]
    if canvas.high_contrast:
        coats[0] = theme.PAPER, width + 2 * RIM
    if planned:
        coats.insert(0, (theme.PAPER, width + 5 * RIM))
    if not is_a_loop(wiring):
        coats.append((theme.INK, 1))
    with canvas.moved(*SHADOW_DROP):
        for span in spans:
            for line in _lines(span):
                canvas.line(line, theme.INK, width + RIM, SHADOW_ALPHA)
    for span in spans:
        for ink, thickness in coats:
            for line in _lines(span):
                canvas.line(line, ink, thickness)


class Current(NamedTuple):
    track: list[BatchItem]
    """Each place that a spark passes, in order."""
    amps: float


@lru_cache(maxsize=48)
def _track(*spans: Span) -> list[BatchItem]:
    spark = art("spark")
    hidden = UNDER_A_TOWER // SPARK_STEP
    return [
        (spark, x, y, False)
        for span in spans
        for x, y in span.points(round(span.length / SPARK_STEP))[hidden:-hidden]
    ]


@lru_cache(maxsize=8)
def _currents(wiring: Wiring, ohms: tuple[int, ...]) -> list[Current]:
    flow = wiring.flow()
    spans = spans_of(wiring)
    if is_a_loop(wiring):
        return [Current(_track(*spans), flow.total.amps)]
    return [
        Current(_track(span, Span(span.end, span.start)), reading.amps)
        for span, reading in zip(spans, flow.towers, strict=True)
    ]


def draw_sparks(canvas: Canvas, circuits: list[Wiring], time: float) -> None:
    sparks: list[BatchItem] = []
    for wiring in circuits:
        if wiring.watts and wiring.towers:
            for track, amps in _currents(
                wiring, tuple([tower.ohms for tower in wiring.towers])
            ):
                first = (
                    int(time * amps * SPARK_SPEED_AN_AMP / SPARK_STEP)
                    % STEPS_BETWEEN_SPARKS
                )
                sparks += track[first::STEPS_BETWEEN_SPARKS]
    canvas.sprite_batch(sparks, SPARK_SIZE)
