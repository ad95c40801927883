"""The workshop's furniture: the board, the meters, the lanterns, and the professor's speech."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.graphics.text import TextStyle
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.games.electro_defense.content.circuits import BROKEN, Reading, loads_of
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.content.questions import SYMBOLS
from recess.games.electro_defense.content.rigs import (
    LETTERS,
    Quantity,
    Rig,
    figure,
    measure,
)
from recess.games.electro_defense.view.schematic import ART, Symbol, draw_schematic
from recess.games.electro_defense.view.schematic_plan import plan_of

PACK = "electro-defense/"
BOARD = Rect(404, 92, 860, 424)
DIAGRAM = Rect(428, 108, 812, 342)
CHALK = Rect(416, 456, 836, 50)
METERS = Rect(404, 522, 860, 84).columns(4, gap=8)
SPEECH = Rect(16, 92, 374, 322)
PROFESSOR: Point = (124, 514)
GUEST = Rect(262, 514, 108, 96)
TRAY = Rect(116, 630, 1148, 76)
LANTERNS = Rect(110, 24, 780, 0)
SCORE = Rect(904, 20, 128, 54)
DOOR = Rect(1044, 16, 220, 62)

BULB_WATTS = 24
WOOD = 0xB9773F
DARK_WOOD = 0x6B3A3A
GRID = 0xF3E6CC
SLATE = 0x22504F
TITLE = TextStyle(26, theme.INK)
STORY = TextStyle(22, theme.PLUM)
POINT = TextStyle(24, theme.INK)
SWING_DEGREES = 115
GAUGE_SCALE = 0.7


class Meter(NamedTuple):
    quantity: Quantity
    title: str
    middle: float
    """The reading at which its needle stands upright."""

    def swing(self, reading: Reading | None) -> float:
        """From -1 to 1, on a scale that no reading runs off."""
        value = reading[self.quantity] if reading else 0
        return 1 if value == BROKEN else (value - self.middle) / (value + self.middle)


GAUGES = (
    Meter(Quantity.VOLTS, N_("Voltage"), 14),
    Meter(Quantity.AMPS, N_("Current"), 2.5),
    Meter(Quantity.OHMS, N_("Resistance"), 8),
    Meter(Quantity.WATTS, N_("Power"), 30),
)


def draw_furniture(canvas: Canvas) -> None:
    canvas.box(BOARD, WOOD, 22, theme.INK, theme.EDGE_WIDTH)
    paper = BOARD.inset(12)._replace(height=CHALK.y - BOARD.y - 14)
    canvas.box(paper, theme.CREAM, 12, DARK_WOOD, 2)
    for x in range(int(paper.x) + 38, int(paper.right) - 8, 38):
        canvas.box(Rect(x, paper.y + 2, 2, paper.height - 4), GRID)
    for y in range(int(paper.y) + 35, int(paper.bottom) - 8, 35):
        canvas.box(Rect(paper.x + 2, y, paper.width - 4, 2), GRID)
    canvas.box(CHALK, SLATE, 10, DARK_WOOD, 2)
    for case in METERS:
        canvas.box(case, theme.PLUM, 18, theme.INK, theme.EDGE_WIDTH)
        canvas.sprite(f"{ART}gauge", _hub(case), GAUGE_SCALE)


def _hub(case: Rect) -> Point:
    return case.x + 35, case.bottom - 32


def draw_meters(
    canvas: Canvas, now: Reading | None, was: Reading | None, swings: Sequence[float]
) -> None:
    for meter, case, swing in zip(GAUGES, METERS, swings, strict=True):
        canvas.sprite(f"{ART}needle", _hub(case), GAUGE_SCALE, SWING_DEGREES * swing)
        value = measure(meter.quantity, now[meter.quantity]) if now else "?"
        room = case.trimmed(62, 5, 5, 5)
        small = TextStyle(20, theme.LILAC)
        heading = case.inset(6, 5)._replace(height=22)
        rest = room.trimmed(top=22)
        canvas.text(f"{_(meter.title)} {SYMBOLS[meter.quantity]}", heading, small)
        if was and measure(meter.quantity, was[meter.quantity]) != value:
            words = _("was {reading}").format(reading=figure(was[meter.quantity]))
            canvas.text(words, rest.trimmed(top=30), small)
            rest = rest._replace(height=30)
        canvas.text(value, rest, TextStyle(30, theme.GOLD))


def draw_rig(
    canvas: Canvas, rig: Rig, live: bool, time: float, shown: Quantity
) -> None:
    """Each load's caption has its resistance, and a reading while the switch is closed."""
    loads = loads_of(rig.circuit)
    solution = rig.solution if live else None
    captions = [measure(Quantity.OHMS, ohms) for ohms in loads]
    for index, reading in enumerate(solution.loads if solution else ()):
        captions[index] += f"\n{measure(shown, reading[shown])}"
    symbols: list[Symbol] = [
        "resistor" if rig.cable and not at else "bulb" for at in range(len(loads))
    ]
    draw_schematic(
        canvas,
        DIAGRAM,
        rig.circuit,
        solution,
        time,
        rig.source,
        rig.setting,
        captions,
        symbols,
        BULB_WATTS,
    )
    with canvas.without_narration():
        canvas.cached_layer(_draw_names, rig)


def _draw_names(canvas: Canvas, rig: Rig) -> None:
    plan = plan_of(rig.circuit, DIAGRAM)
    points = [place.at for place in plan.places]
    if rig.cable:
        x, y = points.pop(0)
        canvas.text(_("Cable"), Rect(x - 70, y + 0.48 * plan.radius, 140, 22), STORY)
    for name, (x, y) in zip(LETTERS, points, strict=False):
        badge = Rect.around((x - 0.78 * plan.radius, y - 0.72 * plan.radius), 32, 32)
        canvas.box(badge, theme.PAPER, FULLY_ROUND, theme.INK, 2.5)
        canvas.text(name, badge.inset(3), POINT)


def switch_of(rig: Rig) -> Rect:
    return Rect.around(plan_of(rig.circuit, DIAGRAM).switch, 80, 80)


def draw_chalk(canvas: Canvas, lines: Sequence[str]) -> None:
    for line, room in zip(
        lines, CHALK.inset(10, 1).columns(len(lines), gap=16), strict=True
    ):
        canvas.text(line, room, TextStyle(26, theme.CREAM))


def lantern_at(number: int) -> Point:
    """They hang in swags of four."""
    x = LANTERNS.x + LANTERNS.width * (number + 0.5) / len(PUZZLES)
    return x, LANTERNS.y + (10 if number % 4 in (1, 2) else 0)


def draw_lanterns(canvas: Canvas, results: tuple[bool, ...]) -> None:
    hooks = [lantern_at(number) for number in range(len(PUZZLES))]
    for span in pairwise([(LANTERNS.x - 10, 8), *hooks, (LANTERNS.right + 10, 8)]):
        canvas.line(span, theme.INK, 3)
    for number, hook in enumerate(hooks):
        look = (
            "dark" if number >= len(results) else "star" if results[number] else "lit"
        )
        canvas.sprite(f"{ART}lantern-{look}", hook)


def draw_score(canvas: Canvas, score: int) -> None:
    canvas.box(SCORE, theme.INK, FULLY_ROUND)
    canvas.sprite("shell/icon-star", (SCORE.x + 27, SCORE.centre[1]), 0.85)
    canvas.text(str(score), SCORE.trimmed(48, 6, 12, 6), TextStyle(30, theme.GOLD))


def draw_speech(canvas: Canvas, title: str, tint: int, story: str, point: str) -> None:
    """The point is what matters most, and stands out below the story."""
    canvas.box(SPEECH, theme.PAPER, 24, theme.INK, theme.EDGE_WIDTH)
    canvas.sprite(f"{ART}tail", (SPEECH.x + 216, SPEECH.bottom))
    banner = SPEECH.inset(10)._replace(height=48)
    canvas.box(banner, tint, 16)
    canvas.text(title, banner.inset(10, 0), TITLE)
    body = SPEECH.trimmed(10, 62, 10, 10)
    split = body.height * (len(story) + 20) / (len(story) + len(point) + 50)
    canvas.text(story, body._replace(height=split).inset(8, 0), STORY, LEFT)
    canvas.box(body.trimmed(top=split), theme.SAND, 16)
    canvas.text(point, body.trimmed(10, split + 2, 8, 2), POINT, LEFT)


def draw_guest(canvas: Canvas, guest: str, frame: int) -> None:
    """With nobody on the bench, there is room for the professor's things."""
    if guest:
        box = assets.sprite_info(f"{PACK}{guest}-0").box
        scale = min(2, GUEST.height / box.height)
        canvas.sprite(
            f"{PACK}{guest}-{frame}",
            (GUEST.centre[0], GUEST.bottom - scale * box.bottom),
            scale,
        )
    else:
        canvas.sprite(f"{ART}clutter", (GUEST.x, GUEST.bottom))


def draw_socket(canvas: Canvas, rect: Rect) -> None:
    """Where the switch will be, once there is a prediction to test."""
    canvas.box(rect, DARK_WOOD, 18)
    canvas.sprite(f"{ART}switch-open", (rect.x + 40, rect.centre[1]), 0.8, alpha=0.6)
    canvas.text(
        _("Predict first"), rect.trimmed(80, 6, 10, 6), TextStyle(24, theme.SAND)
    )


def draw_verdict(canvas: Canvas, plate: Rect, words: str, right: bool) -> None:
    canvas.box(plate, theme.INK, 20, theme.MINT if right else theme.ROSE, 3)
    canvas.sprite(
        "shell/icon-check" if right else "shell/icon-idea",
        (plate.x + 42, plate.centre[1]),
        1.2,
    )
    canvas.text(words, plate.trimmed(80, 6, 14, 6), TextStyle(28, theme.CREAM), LEFT)
