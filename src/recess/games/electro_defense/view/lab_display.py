"""Draws the lab's board: the rig on squared paper, a slate, and four gauges."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.games.electro_defense.content.circuits import BROKEN, Reading, loads_of
from recess.games.electro_defense.content.powered_circuit import (
    LOAD_LETTERS,
    Quantity,
    Rig,
    format_number,
    format_quantity,
)
from recess.games.electro_defense.content.questions import QUANTITY_SYMBOLS
from recess.games.electro_defense.view.lab_room import (
    DARK_WOOD,
    POINT_TEXT,
    STORY_TEXT,
    draw_panel,
)
from recess.games.electro_defense.view.schematic import Symbol, draw_schematic
from recess.games.electro_defense.view.schematic_layout import lay_out
from recess.games.electro_defense.view.style import lab_art

BOARD = Rect(404, 92, 860, 424)
SLATE = Rect(416, 456, 836, 50)
PAPER = BOARD.inset(12)._replace(height=SLATE.y - BOARD.y - 14)
DIAGRAM = Rect(428, 108, 812, 342)
GRID_XS = range(int(PAPER.x) + 38, int(PAPER.right) - 8, 38)
GRID_YS = range(int(PAPER.y) + 35, int(PAPER.bottom) - 8, 35)
GRID_AREA = PAPER.inset(2)
GRID_LINE_WIDTH = 2
WOOD = 0xB9773F
GRID_COLOUR = 0xF3E6CC
SLATE_COLOUR = 0x22504F
CHALK_AREA = SLATE.inset(10, 1)
CHALK_TEXT = TextStyle(26, theme.CREAM)

BULB_RATED_WATTS = 24
SWITCH_TAP_SIZE = 80
BADGE_SIZE = 32
CABLE_LABEL = Rect(-70, 0, 140, 22)
# These are measured from the middle of a load, in radii.
BADGE_OFFSET = (-0.78, -0.72)
CABLE_LABEL_DROP = 0.48

GAUGE_CASES = Rect(404, 522, 860, 84).columns(4, gap=8)
GAUGE_HUBS = [(case.x + 35, case.bottom - 32) for case in GAUGE_CASES]
GAUGE_SCALE = 0.7
NEEDLE_SWING_DEGREES = 115
GAUGE_VALUE_MARGINS = (62, 27, 5, 5)
GAUGE_VALUE_HEIGHT = 30
GAUGE_VALUE_TEXT = TextStyle(30, theme.GOLD)
GAUGE_SMALL_TEXT = TextStyle(20, theme.LILAC)


class Gauge(NamedTuple):
    """A meter with a needle, for one quantity of the whole circuit."""

    quantity: Quantity
    title: str
    midpoint: float
    """The reading at which its needle stands upright."""

    def needle_position(self, reading: Reading | None) -> float:
        """Return a position from -1 to 1, on a scale that no reading runs off."""
        value = reading[self.quantity] if reading else 0
        if value == BROKEN:
            return 1
        return (value - self.midpoint) / (value + self.midpoint)


GAUGES = (
    Gauge(Quantity.VOLTS, N_("Voltage"), midpoint=14),
    Gauge(Quantity.AMPS, N_("Current"), midpoint=2.5),
    Gauge(Quantity.OHMS, N_("Resistance"), midpoint=8),
    Gauge(Quantity.WATTS, N_("Power"), midpoint=30),
)


def draw_board(canvas: Canvas) -> None:
    """Draw the parts that never change."""
    draw_panel(canvas, BOARD, WOOD, radius=22)
    canvas.box(PAPER, theme.CREAM, radius=12, edge=DARK_WOOD, edge_width=2)
    for x in GRID_XS:
        canvas.box(GRID_AREA._replace(x=x, width=GRID_LINE_WIDTH), GRID_COLOUR)
    for y in GRID_YS:
        canvas.box(GRID_AREA._replace(y=y, height=GRID_LINE_WIDTH), GRID_COLOUR)
    canvas.box(SLATE, SLATE_COLOUR, radius=10, edge=DARK_WOOD, edge_width=2)
    for case, hub in zip(GAUGE_CASES, GAUGE_HUBS, strict=True):
        draw_panel(canvas, case, theme.PLUM, radius=18)
        canvas.sprite(lab_art("gauge"), hub, GAUGE_SCALE)


def draw_gauges(
    canvas: Canvas,
    reading: Reading | None,
    earlier: Reading | None,
    needles: Sequence[float],
) -> None:
    """Draw the needles and their values, with each earlier value that differs."""
    gauges = zip(GAUGES, GAUGE_CASES, GAUGE_HUBS, needles, strict=True)
    for (quantity, title, _midpoint), case, hub, needle in gauges:
        canvas.sprite(
            lab_art("needle"), hub, GAUGE_SCALE, NEEDLE_SWING_DEGREES * needle
        )
        heading = f"{_(title)} {QUANTITY_SYMBOLS[quantity]}"
        heading_area = case.inset(dx=6, dy=5)._replace(height=22)
        canvas.text(heading, heading_area, GAUGE_SMALL_TEXT)

        value = format_quantity(quantity, reading[quantity]) if reading else "?"
        area = case.trimmed(*GAUGE_VALUE_MARGINS)
        if earlier and format_quantity(quantity, earlier[quantity]) != value:
            was = _("was {reading}").format(reading=format_number(earlier[quantity]))
            canvas.text(was, area.trimmed(top=GAUGE_VALUE_HEIGHT), GAUGE_SMALL_TEXT)
            area = area._replace(height=GAUGE_VALUE_HEIGHT)
        canvas.text(value, area, GAUGE_VALUE_TEXT)


def draw_rig(
    canvas: Canvas, rig: Rig, is_closed: bool, time: float, quantity: Quantity
) -> None:
    """Draw a rig. Each load shows its ohms, and `quantity` if the switch is closed."""
    loads = loads_of(rig.circuit)
    solution = rig.solution if is_closed else None
    captions = [format_quantity(Quantity.OHMS, ohms) for ohms in loads]
    if solution:
        for index, reading in enumerate(solution.loads):
            captions[index] += f"\n{format_quantity(quantity, reading[quantity])}"
    symbols: list[Symbol] = ["bulb"] * len(loads)
    if rig.has_cable:
        symbols[0] = "resistor"
    draw_schematic(
        canvas,
        DIAGRAM,
        rig.circuit,
        solution,
        time,
        source=rig.source,
        source_caption=rig.dial_text,
        captions=captions,
        symbols=symbols,
        rated_watts=BULB_RATED_WATTS,
    )
    with canvas.without_narration():
        canvas.cached_layer(_draw_load_names, rig)


def _draw_load_names(canvas: Canvas, rig: Rig) -> None:
    layout = lay_out(rig.circuit, DIAGRAM)
    radius = layout.radius
    points = [load.at for load in layout.loads]
    if rig.has_cable:
        x, y = points.pop(0)
        area = CABLE_LABEL.moved(x, y + CABLE_LABEL_DROP * radius)
        canvas.text(_("Cable"), area, STORY_TEXT)
    dx, dy = BADGE_OFFSET
    for letter, (x, y) in zip(LOAD_LETTERS, points, strict=False):
        badge = Rect.around((x + dx * radius, y + dy * radius), BADGE_SIZE, BADGE_SIZE)
        canvas.box(badge, theme.PAPER, FULLY_ROUND, edge=theme.INK, edge_width=2.5)
        canvas.text(letter, badge.inset(dx=3), POINT_TEXT)


def switch_area(rig: Rig) -> Rect:
    """Return where a tap throws the switch that is drawn in the circuit."""
    at = lay_out(rig.circuit, DIAGRAM).switch
    return Rect.around(at, SWITCH_TAP_SIZE, SWITCH_TAP_SIZE)


def draw_chalk(canvas: Canvas, lines: Sequence[str]) -> None:
    areas = CHALK_AREA.columns(len(lines), gap=16)
    for line, area in zip(lines, areas, strict=True):
        canvas.text(line, area, CHALK_TEXT)
