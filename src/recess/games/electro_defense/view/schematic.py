"""Draws any circuit as a closed loop, with bulbs that glow by their watts and dots that show its currents."""

import math
from collections.abc import Sequence
from typing import Literal

from recess.engine.graphics.canvas import CENTRE, FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.engine.ui import theme
from recess.games.electro_defense.content.circuits import (
    BROKEN,
    Circuit,
    Solution,
    loads_of,
)
from recess.games.electro_defense.view.schematic_plan import (
    CAPTION_HEIGHT,
    SOURCE_WIDTH,
    Plan,
    Wire,
    plan_of,
)

Symbol = Literal["bulb", "resistor"]

ART = "electro-defense/lab-"
ART_RADIUS = 44
ART_ROOM = 340
"""The radius of a load, and the height of a schematic, at which the sprites are their own size."""
WIRE_WIDTH = 6
DOT_SPACING = 38
SPEED_AN_AMP = 36
TOP_SPEED = 540
"""In pixels a second. Any faster, and the dots would seem to run backwards."""
MOODS = ((0.0, "off"), (0.6, "dim"), (1.2, "lit"), (math.inf, "blazing"))
"""The most glow at which a bulb wears each face."""
MOST_GLOW = 1.4
CAPTION = TextStyle(22, theme.INK)


def draw_schematic(
    canvas: Canvas,
    room: Rect,
    circuit: Circuit,
    solution: Solution | None,
    time: float,
    source: Literal["battery", "generator"],
    source_caption: str,
    captions: Sequence[str],
    symbol: Symbol | Sequence[Symbol] = "bulb",
    rated_watts: float = 100,
) -> None:
    """For a light background, which the caller draws. Without a solution the switch is open.

    A caption may have two lines. `symbol` is for every load, or for each. At `rated_watts` a bulb is bright.
    """
    plan = plan_of(circuit, room)
    loads = loads_of(circuit)
    symbols = [symbol] * len(loads) if isinstance(symbol, str) else symbol
    glows = (
        [_glow(each.watts / rated_watts) for each in solution.loads]
        if solution
        else [0.0] * len(loads)
    )
    for place, glow in zip(plan.places, glows, strict=True):
        canvas.sprite(
            f"{ART}halo",
            place.at,
            plan.radius / ART_RADIUS * (0.5 + 0.5 * glow),
            alpha=glow,
        )
    canvas.cached_layer(_draw_wires, plan)
    if solution:
        for wire in plan.wires:
            _draw_flow(
                canvas,
                wire,
                sum(solution.loads[index].amps for index in wire.feeds),
                time,
            )
    for place, ohms, shape, glow in zip(
        plan.places, loads, symbols, glows, strict=True
    ):
        _draw_load(canvas, plan, place.at, shape, None if ohms == BROKEN else glow)
    scale = min(1, room.height / ART_ROOM)
    canvas.sprite(f"{ART}switch-{'closed' if solution else 'open'}", plan.switch, scale)
    canvas.sprite(ART + source, plan.source, scale)
    with canvas.without_narration():
        _draw_tag(canvas, source_caption, (plan.source[0], plan.source[1] + 52 * scale))
        for place, caption in zip(plan.places, captions, strict=True):
            if place.tagged and caption:
                canvas.box(place.caption, theme.PAPER, 12, theme.TAN, 2)
                _draw_caption(canvas, caption, place.caption.inset(2), CENTRE)
            else:
                _draw_caption(
                    canvas, caption, place.caption, LEFT if plan.upright else CENTRE
                )


def _glow(share: float) -> float:
    """In steps, so that a drifting power does not have its sprites scaled afresh in every frame."""
    return math.ceil(20 * min(MOST_GLOW, math.sqrt(share)) - 1e-6) / 20


def _draw_wires(canvas: Canvas, plan: Plan) -> None:
    for (x0, y0), (x1, y1), _feeds in plan.wires:
        run = Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
        canvas.box(run.inset(-WIRE_WIDTH / 2), theme.PLUM, FULLY_ROUND)
    for joint in plan.joints:
        canvas.circle(joint, WIRE_WIDTH + 1, theme.PLUM)


def _draw_flow(canvas: Canvas, wire: Wire, amps: float, time: float) -> None:
    if amps > 0:
        length = math.dist(wire.start, wire.end)
        travelled = time * min(TOP_SPEED, SPEED_AN_AMP * amps) % DOT_SPACING
        while travelled < length:
            canvas.sprite(
                f"{ART}dot", lerp_point(wire.start, wire.end, travelled / length)
            )
            travelled += DOT_SPACING


def _draw_load(
    canvas: Canvas, plan: Plan, at: Point, symbol: Symbol, glow: float | None
) -> None:
    """A broken load has no glow."""
    scale = plan.radius / ART_RADIUS
    if symbol == "resistor":
        name = "resistor-broken" if glow is None else "resistor"
        canvas.sprite(ART + name, at, scale, angle=90 * plan.upright)
        canvas.sprite(
            f"{ART}heat",
            at,
            scale * (0.6 + 0.4 * (glow or 0)),
            90 * plan.upright,
            2 * (glow or 0),
        )
    elif glow is None:
        canvas.sprite(f"{ART}bulb-broken", at, scale)
    else:
        if glow:
            canvas.sprite(f"{ART}rays", at, scale * (0.68 + 0.32 * glow))
        canvas.sprite(
            f"{ART}bulb-{next(mood for most, mood in MOODS if glow <= most)}", at, scale
        )


def _draw_tag(canvas: Canvas, words: str, top: Point) -> None:
    if words:
        wanted = canvas.text_width(words, CAPTION) + 20
        width = min(wanted, SOURCE_WIDTH)
        height = 34 if wanted <= SOURCE_WIDTH else CAPTION_HEIGHT + 6
        tag = Rect(top[0] - width / 2, top[1], width, height)
        canvas.box(tag, theme.PAPER, 12, theme.INK, 2.5)
        canvas.text(words, tag.inset(5, 3), CAPTION)


def _draw_caption(canvas: Canvas, caption: str, room: Rect, align: float) -> None:
    lines = caption.split("\n")
    if room.height < CAPTION_HEIGHT * len(lines) / 2 - 2:
        lines = [" ".join(lines)]
    for line, row in zip(lines, room.rows(len(lines)), strict=True):
        canvas.text(line, row, CAPTION, align)
