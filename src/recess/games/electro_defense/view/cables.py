"""Cables, which hang from tower to tower over whatever lies between, and the sparks that flow along them."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from recess.core.geometry import Point, along
from recess.games.electro_defense.layout import middle_of
from recess.games.electro_defense.rules.field import OUTLETS
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view.names import OUTLET_COLOURS, art
from recess.stage.canvas import Canvas
from recess.stage.ops import Piece
from recess.ui import theme

SAG_A_PIXEL, MOST_SAG, BOW_A_PIXEL = 0.15, 34, 0.1
SHADOW_DROP, SHADOW_ALPHA = (7, 13), 0.17
CORE, RIM = 4, 1.5
STRAIGHT_RUN, RUNS_A_LINE = 20, 6
"""A curve is drawn as several short lines, since a long one would be a large and mostly empty picture."""
SPARK_STEP, STEPS_BETWEEN_SPARKS, SPARK_SPEED_AN_AMP = 2, 115, 34
UNDER_A_TOWER, SPARK_SIZE = 22, 1.5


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
        sag, bow = min(MOST_SAG, SAG_A_PIXEL * across), min(MOST_SAG, BOW_A_PIXEL * down)
        points = []
        for step in range(count + 1):
            share = step / count
            x, y = along(self.start, self.end, share)
            slack = 4 * share * (1 - share) * self.lift
            points.append((x + bow * slack, y + sag * slack))
        return points


def is_a_loop(wiring: Wiring) -> bool:
    """Otherwise each tower has a twin cable of its own."""
    return wiring.joining is Joining.SERIES and len(wiring.towers) > 1


def spans_of(wiring: Wiring) -> list[Span]:
    outlet, stops = middle_of(OUTLETS[wiring.outlet]), [middle_of(each.cell) for each in wiring.towers]
    if is_a_loop(wiring):
        return [*(Span(*ends) for ends in pairwise((outlet, *stops))), Span(stops[-1], outlet, -0.7)]
    return [Span(outlet, stop) for stop in stops]


@lru_cache(maxsize=64)
def _lines(span: Span) -> list[list[Point]]:
    runs = max(4, round(span.length / STRAIGHT_RUN))
    points = span.points(runs)
    return [points[first : first + RUNS_A_LINE + 1] for first in range(0, runs, RUNS_A_LINE)]


def draw_cables(canvas: Canvas, wiring: Wiring, planned: bool) -> None:
    colour, spans = OUTLET_COLOURS[wiring.outlet], spans_of(wiring)
    width = CORE if is_a_loop(wiring) else 2 * CORE - 1
    coats = [(theme.INK, width + 2 * RIM), (colour, width)]
    if canvas.stark:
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
    track: list[Piece]
    """Each place that a spark passes, in order."""
    amps: float


@lru_cache(maxsize=48)
def _track(*spans: Span) -> list[Piece]:
    spark, hidden = art("spark"), UNDER_A_TOWER // SPARK_STEP
    return [
        (spark, x, y, False)
        for span in spans
        for x, y in span.points(round(span.length / SPARK_STEP))[hidden:-hidden]
    ]


@lru_cache(maxsize=8)
def _currents(wiring: Wiring, ohms: tuple[int, ...]) -> list[Current]:
    flow, spans = wiring.flow(), spans_of(wiring)
    if is_a_loop(wiring):
        return [Current(_track(*spans), flow.total.amps)]
    return [
        Current(_track(span, Span(span.end, span.start)), reading.amps)
        for span, reading in zip(spans, flow.towers, strict=True)
    ]


def draw_sparks(canvas: Canvas, circuits: list[Wiring], time: float) -> None:
    sparks: list[Piece] = []
    for wiring in circuits:
        if wiring.watts and wiring.towers:
            for track, amps in _currents(wiring, tuple([tower.ohms for tower in wiring.towers])):
                first = int(time * amps * SPARK_SPEED_AN_AMP / SPARK_STEP) % STEPS_BETWEEN_SPARKS
                sparks += track[first::STEPS_BETWEEN_SPARKS]
    canvas.crowd(sparks, SPARK_SIZE)
