"""What is marked over the field: ranges, watts, heat, a surge, and the tower in hand."""

import math
from collections.abc import Iterable

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.engine.ui import theme
from recess.games.electro_defense.layout import FIELD, TILE, middle_of, stance
from recess.games.electro_defense.rules.battle import Battle, Surge
from recess.games.electro_defense.rules.field import Cell
from recess.games.electro_defense.rules.kinds import DESIGNS, Kind
from recess.games.electro_defense.rules.towers import (
    EXPLODES_AT,
    FEWEST_FATAL_WATTS,
    HEAT_SECONDS,
    LEAST_WATTS,
    RATED_WATTS,
    Tower,
)
from recess.games.electro_defense.rules.wiring import Wiring
from recess.games.electro_defense.view.style import art, draw_tower

RANGE_RADIUS = 112
"""Of its sprite."""
HEAT_STEP = 10
CLOUD_PAD = 100, 66
TAG_OVERHEAD = -36
TAG_UNDERFOOT = 32
GAUGES = [art(f"heat-{heat}") for heat in range(0, EXPLODES_AT + 1, HEAT_STEP)]
TAG = theme.LABEL._replace(size=20)


def draw_range(canvas: Canvas, cell: Cell, tiles: float) -> None:
    if tiles:
        canvas.sprite(
            art("range"), middle_of(cell), round(tiles, 1) * TILE / RANGE_RADIUS
        )


def _draw_tag(canvas: Canvas, at: Point, words: str, fill: int) -> None:
    tag = Rect.around(
        (at[0], max(FIELD.y + 14, at[1])), canvas.text_width(words, TAG) + 14, 26
    )
    canvas.box(tag, fill, FULLY_ROUND, theme.INK, 2.5)
    with canvas.without_narration():
        canvas.text(words, tag.inset(3, 1), TAG)


def _draw_watts(canvas: Canvas, wiring: Wiring, settings: object) -> None:
    for tower, watts in wiring.tower_watts().items():
        x, y = middle_of(tower.cell)
        column, row = tower.cell
        crowded = column % 2 and any(
            each.cell in ((column - 1, row), (column + 1, row))
            for each in wiring.towers
        )
        at = x, y + (TAG_OVERHEAD if crowded else TAG_UNDERFOOT)
        if watts > tower.rated_watts:
            _draw_tag(canvas, at, f"{watts:.0f}W!", theme.CORAL)
        else:
            _draw_tag(
                canvas,
                at,
                f"{watts:.0f}W",
                theme.LILAC if watts < LEAST_WATTS else theme.PAPER,
            )


def draw_watts(canvas: Canvas, wiring: Wiring) -> None:
    canvas.cached_layer(
        _draw_watts, wiring, tuple((each.ohms, each.level) for each in wiring.towers)
    )


def draw_heat(canvas: Canvas, towers: Iterable[Tower], time: float) -> None:
    """A thermometer is full at the heat that explodes. A flame marks a tower that is on its way there."""
    pieces = []
    for tower in towers:
        if tower.heat >= 1:
            x, y = middle_of(tower.cell)
            pieces.append(
                (
                    GAUGES[min(EXPLODES_AT, int(tower.heat)) // HEAT_STEP],
                    x + 25,
                    y + 6,
                    False,
                )
            )
        if tower.watts >= FEWEST_FATAL_WATTS and tower.will_explode:
            x, y = middle_of(tower.cell)
            pieces.append((art("flame"), x - 20, y - 20 + 2 * wave(time, 0.4), False))
    canvas.sprite_batch(pieces)


def heat_at_strike(battle: Battle, surge: Surge) -> float:
    """With the surge, if the dial is left as it is."""
    tower = surge.tower
    seconds = (surge.strikes - battle.now) / TICKS_PER_SECOND
    settling = tower.settling_heat(tower.watts if battle.live else 0)
    return (
        settling
        + (tower.heat - settling) * math.exp(-seconds / HEAT_SECONDS)
        + surge.heat
    )


def _draw_countdown(canvas: Canvas, at: Point, seconds: int, doomed: bool) -> None:
    _draw_tag(
        canvas,
        at,
        f"{seconds}!" if doomed else str(seconds),
        theme.CORAL if doomed else theme.MINT,
    )


def draw_surge(canvas: Canvas, surge: Surge, battle: Battle, time: float) -> None:
    x, y = middle_of(surge.tower.cell)
    seconds = math.ceil((surge.strikes - battle.now) / TICKS_PER_SECOND)
    top = max(y - 88, FIELD.y + 24)
    canvas.sprite(art("surge-ring"), (x, y))
    cloud = x, top + 3 * wave(time, 0.9)
    if canvas.high_contrast:
        canvas.box(Rect.around(cloud, *CLOUD_PAD), theme.PAPER, FULLY_ROUND)
    canvas.sprite(art("storm-cloud"), cloud, 1.2)
    canvas.cached_layer(
        _draw_countdown,
        (x + 50, top + 16),
        seconds,
        heat_at_strike(battle, surge) > EXPLODES_AT - 1,
    )


def draw_ghost(canvas: Canvas, kind: Kind, cell: Cell, refused: bool) -> None:
    at = middle_of(cell)
    side = TILE * (2 * DESIGNS[kind].half_width + 1)
    draw_range(canvas, cell, 0 if refused else Tower(0, kind, cell).reach(RATED_WATTS))
    fill = theme.CORAL if refused else theme.MINT
    canvas.box(Rect.around(at, side, side), fill, 12, theme.INK, 3, alpha=0.7)
    with canvas.moved(alpha=0.85):
        draw_tower(canvas, kind, *((at, 1) if kind is Kind.MAT else stance(cell)))
    if refused:
        canvas.sprite(art("icon-close"), at)
