"""Draws any circuit as a closed loop.

Bulbs glow by their watts, and dots run along each wire at the rate of its current.
"""

import math
from collections.abc import Sequence
from typing import Literal

from recess.engine.graphics.canvas import CENTRE, FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Point, Rect, lerp, lerp_point
from recess.engine.ui import theme
from recess.games.electro_defense.content.circuits import (
    BROKEN,
    Circuit,
    Solution,
    loads_of,
)
from recess.games.electro_defense.content.powered_circuit import Source
from recess.games.electro_defense.view.schematic_layout import (
    CAPTION_HEIGHT,
    SOURCE_WIDTH,
    TWO_LINE_TAG_HEIGHT,
    SchematicLayout,
    lay_out,
)
from recess.games.electro_defense.view.style import lab_art

Symbol = Literal["bulb", "resistor"]

# The sprites are their own size at this radius of a load, and height of a schematic.
SPRITE_RADIUS = 44
SPRITE_AREA_HEIGHT = 340
QUARTER_TURN = 90

WIRE_WIDTH = 6
JOINT_RADIUS = WIRE_WIDTH + 1
DOT_SPACING = 38
DOT_SPEED_PER_AMP = 36
MAX_DOT_SPEED = 540
"""In pixels a second. Any faster, and the dots would seem to run backwards."""

MAX_GLOW = 1.4
GLOW_STEPS = 20
GLOW_TOLERANCE = 1e-6
BULB_FACES = ((0.0, "off"), (0.6, "dim"), (1.2, "lit"), (math.inf, "blazing"))
"""Each face that a bulb wears, after the most glow at which it does."""
# Each of these sprites grows from this scale to 1 as the glow does.
MIN_HALO_SCALE = 0.5
MIN_HEAT_SCALE = 0.6
MIN_RAYS_SCALE = 0.68

CAPTION_TEXT = TextStyle(22, theme.INK)
SOURCE_TAG_DROP = 52
SOURCE_TAG_PADDING = 20
ONE_LINE_TAG_HEIGHT = 34


def draw_schematic(
    canvas: Canvas,
    area: Rect,
    circuit: Circuit,
    solution: Solution | None,
    time: float,
    source: Source,
    source_caption: str,
    captions: Sequence[str],
    symbols: Sequence[Symbol],
    rated_watts: float = 100,
) -> None:
    """Draw a circuit on a light background, which the caller draws first.

    Without a solution, the switch is open. Each load has a symbol, and a caption of up
    to two lines. A bulb is bright at `rated_watts`.
    """
    layout = lay_out(circuit, area)
    resistances = loads_of(circuit)
    glows = [0.0] * len(resistances)
    if solution:
        glows = [_glow(load.watts / rated_watts) for load in solution.loads]

    _draw_halos(canvas, layout, glows)
    canvas.cached_layer(_draw_wires, layout)
    if solution:
        _draw_currents(canvas, layout, solution, time)
    loads = zip(layout.loads, resistances, symbols, glows, strict=True)
    for load, ohms, symbol, glow in loads:
        draw = _draw_resistor if symbol == "resistor" else _draw_bulb
        draw(canvas, layout, load.at, glow, is_broken=ohms == BROKEN)

    scale = min(1, area.height / SPRITE_AREA_HEIGHT)
    switch = "switch-closed" if solution else "switch-open"
    canvas.sprite(lab_art(switch), layout.switch, scale)
    canvas.sprite(lab_art(source), layout.source, scale)
    with canvas.without_narration():
        x, y = layout.source
        _draw_source_tag(canvas, source_caption, (x, y + SOURCE_TAG_DROP * scale))
        _draw_captions(canvas, layout, captions)


def _glow(share_of_rating: float) -> float:
    """Return a glow in steps, so that a drifting power does not rescale sprites."""
    glow = min(MAX_GLOW, math.sqrt(share_of_rating))
    return math.ceil(GLOW_STEPS * glow - GLOW_TOLERANCE) / GLOW_STEPS


def _draw_halos(canvas: Canvas, layout: SchematicLayout, glows: list[float]) -> None:
    for load, glow in zip(layout.loads, glows, strict=True):
        scale = layout.radius / SPRITE_RADIUS * lerp(MIN_HALO_SCALE, 1, glow)
        canvas.sprite(lab_art("halo"), load.at, scale, alpha=glow)


def _draw_wires(canvas: Canvas, layout: SchematicLayout) -> None:
    for (x0, y0), (x1, y1), _feeds in layout.wires:
        line = Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
        canvas.box(line.inset(-WIRE_WIDTH / 2), theme.PLUM, FULLY_ROUND)
    for joint in layout.joints:
        canvas.circle(joint, JOINT_RADIUS, theme.PLUM)


def _draw_currents(
    canvas: Canvas, layout: SchematicLayout, solution: Solution, time: float
) -> None:
    dot = lab_art("dot")
    for start, end, feeds in layout.wires:
        amps = sum(solution.loads[index].amps for index in feeds)
        if amps > 0:
            length = math.dist(start, end)
            along = time * min(MAX_DOT_SPEED, DOT_SPEED_PER_AMP * amps) % DOT_SPACING
            while along < length:
                canvas.sprite(dot, lerp_point(start, end, along / length))
                along += DOT_SPACING


def _draw_resistor(
    canvas: Canvas, layout: SchematicLayout, at: Point, glow: float, is_broken: bool
) -> None:
    scale = layout.radius / SPRITE_RADIUS
    angle = QUARTER_TURN if layout.is_upright else 0
    canvas.sprite(
        lab_art("resistor-broken" if is_broken else "resistor"), at, scale, angle
    )
    heat_scale = scale * lerp(MIN_HEAT_SCALE, 1, glow)
    canvas.sprite(lab_art("heat"), at, heat_scale, angle, alpha=2 * glow)


def _draw_bulb(
    canvas: Canvas, layout: SchematicLayout, at: Point, glow: float, is_broken: bool
) -> None:
    scale = layout.radius / SPRITE_RADIUS
    if is_broken:
        canvas.sprite(lab_art("bulb-broken"), at, scale)
        return
    if glow:
        canvas.sprite(lab_art("rays"), at, scale * lerp(MIN_RAYS_SCALE, 1, glow))
    face = next(face for max_glow, face in BULB_FACES if glow <= max_glow)
    canvas.sprite(lab_art(f"bulb-{face}"), at, scale)


def _draw_source_tag(canvas: Canvas, text: str, top_middle: Point) -> None:
    x, y = top_middle
    wanted_width = canvas.text_width(text, CAPTION_TEXT) + SOURCE_TAG_PADDING
    width = min(wanted_width, SOURCE_WIDTH)
    height = (
        ONE_LINE_TAG_HEIGHT if wanted_width <= SOURCE_WIDTH else TWO_LINE_TAG_HEIGHT
    )
    tag = Rect(x - width / 2, y, width, height)
    canvas.box(tag, theme.PAPER, radius=12, edge=theme.INK, edge_width=2.5)
    canvas.text(text, tag.inset(dx=5, dy=3), CAPTION_TEXT)


def _draw_captions(
    canvas: Canvas, layout: SchematicLayout, captions: Sequence[str]
) -> None:
    for load, caption in zip(layout.loads, captions, strict=True):
        area = load.caption_area
        if load.has_tag and caption:
            canvas.box(area, theme.PAPER, radius=12, edge=theme.TAN, edge_width=2)
            _draw_caption(canvas, caption, area.inset(2), CENTRE)
        else:
            _draw_caption(canvas, caption, area, LEFT if layout.is_upright else CENTRE)


def _draw_caption(canvas: Canvas, caption: str, area: Rect, align: float) -> None:
    """Draw a caption's lines, or join them into one if the area is too low."""
    lines = caption.split("\n")
    if area.height < CAPTION_HEIGHT * len(lines) / 2 - 2:
        lines = [" ".join(lines)]
    for line, row in zip(lines, area.rows(len(lines)), strict=True):
        canvas.text(line, row, CAPTION_TEXT, align)
