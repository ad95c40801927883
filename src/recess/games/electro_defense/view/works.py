"""What the player has built, or is about to: routes, wires, towers, and their watts and heat."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from recess.core.geometry import Point, Rect
from recess.core.ticks import TICKS_PER_SECOND
from recess.games.electro_defense.layout import TILE, middle_of, on_screen
from recess.games.electro_defense.rules.battle import Battle, Surge
from recess.games.electro_defense.rules.enemies import MAT_KILOJOULES
from recess.games.electro_defense.rules.estate import KILOJOULE
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.field import OUTLETS, Cell, route
from recess.games.electro_defense.rules.kinds import DESIGNS, Kind
from recess.games.electro_defense.rules.towers import (
    EXPLODES_AT,
    HEAT_SECONDS,
    HOT,
    LEAST_WATTS,
    RATED_WATTS,
    TOP_LEVEL,
    Tower,
)
from recess.games.electro_defense.rules.wiring import Joining, Wiring
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.names import OUTLET_LETTERS, WIRE_COLOURS, art
from recess.games.electro_defense.view.trays import picture_of
from recess.stage.canvas import ROUND, Canvas
from recess.stage.easing import wave
from recess.stage.ops import SCREEN
from recess.ui import theme

RANGE_RADIUS, BEAM_LENGTH = 112, 160
"""Of their sprites."""
SPARK_SPACING, SPARK_SPEED_AN_AMP = 170, 34
PAIR_GAP, HEAT_STEP, UNDER_A_TOWER = 4, 5, 20
HEADS = {(kind, level): art(f"head-{kind}-{level}") for kind in Kind for level in range(1, TOP_LEVEL + 1)}
TURN_DEGREES_A_SECOND = 900
TAG = theme.LABEL._replace(size=20)

Strand = tuple[Point, Point, float]
"""From, to, and its amps."""


@lru_cache(maxsize=16)
def _strands(wiring: Wiring, ohms: tuple[int, ...]) -> list[Strand]:
    if not wiring.towers:
        return []
    start, stops, flow = (
        middle_of(OUTLETS[wiring.outlet]),
        [on_screen(each.at) for each in wiring.towers],
        wiring.flow(),
    )
    pairs = list(zip(stops, flow.towers, strict=True))
    if wiring.joining is Joining.SERIES and len(stops) > 1:
        return [(a, b, flow.total.amps) for a, b in pairwise((start, *stops, start))]
    return [strand for stop, reading in pairs for strand in _there_and_back(start, stop, reading.amps)]


def _there_and_back(start: Point, stop: Point, amps: float) -> Iterator[Strand]:
    for a, b in ((start, stop), (stop, start)):
        dx, dy = ((b[axis] - a[axis]) * PAIR_GAP / math.dist(a, b) for axis in (0, 1))
        yield (a[0] - dy, a[1] + dx), (b[0] - dy, b[1] + dx), amps


def _strands_of(wiring: Wiring) -> list[Strand]:
    return _strands(wiring, tuple(tower.ohms for tower in wiring.towers))


def _draw_wires(canvas: Canvas, wiring: Wiring, planned: bool) -> None:
    for start, end, _amps in _strands_of(wiring):
        if planned:
            canvas.line((start, end), theme.PAPER, 9)
        canvas.line((start, end), WIRE_COLOURS[wiring.outlet], 5)
    for tower in wiring.towers:
        canvas.box(Rect.around(on_screen(tower.at), TILE + 2, TILE + 2), WIRE_COLOURS[wiring.outlet], 18)
    canvas.sprite(art(f"outlet-{OUTLET_LETTERS[wiring.outlet].lower()}"), middle_of(OUTLETS[wiring.outlet]))


def _draw_routes(canvas: Canvas, steps: tuple[tuple[Cell, Cell], ...]) -> None:
    for here, there in steps:
        heading = math.degrees(math.atan2(there[1] - here[1], there[0] - here[0]))
        canvas.sprite(art("route"), middle_of(here), 1.5, heading)


def draw_range(canvas: Canvas, at: Point, tiles: float) -> None:
    if tiles:
        canvas.sprite(art("range"), at, round(tiles, 1) * TILE / RANGE_RADIUS)


def draw_tag(canvas: Canvas, at: Point, words: str, fill: int) -> None:
    tag = Rect.around((at[0], max(90, at[1])), canvas.text_width(words, TAG) + 14, 26)
    canvas.box(tag, fill, ROUND, theme.INK, 2.5)
    with canvas.unspoken():
        canvas.text(words, tag.inset(3, 1), TAG)


def _draw_watts(canvas: Canvas, wiring: Wiring, settings: object) -> None:
    for tower, watts in wiring.tower_watts().items():
        x, y = on_screen(tower.at)
        over = watts > tower.rated_watts
        fill = theme.CORAL if over else theme.LILAC if watts < LEAST_WATTS else theme.PAPER
        draw_tag(canvas, (x, y + (30 if tower.cell[0] % 2 else -38)), f"{watts:.0f}W{'!' * over}", fill)


def _tube(at: Point) -> Rect:
    return Rect(at[0] + 18, at[1] - 24, 10, 44)


def _draw_heat(canvas: Canvas, at: Point, heat: float) -> None:
    """Upright, so that it is not taken for a health bar. It is full at the heat that explodes."""
    tube = _tube(at)
    canvas.box(tube, theme.PAPER, 5, theme.INK, 2)
    colour = theme.BERRY if heat >= HOT else theme.AMBER if heat > 85 else theme.PINE
    canvas.box(tube.inset(2).trimmed(top=round(40 * max(0, 1 - heat / EXPLODES_AT))), colour)


def heat_at_strike(battle: Battle, surge: Surge) -> float:
    """With the surge, if the dial is left as it is."""
    tower, seconds = surge.tower, (surge.strikes - battle.now) / TICKS_PER_SECOND
    settling = tower.settling_heat(tower.watts if battle.live else 0)
    return settling + (tower.heat - settling) * math.exp(-seconds / HEAT_SECONDS) + surge.heat


class Fixtures(NamedTuple):
    """All on the ground that stays still, which is kept as one picture."""

    map_number: int
    scorches: tuple[Cell, ...]
    routes: tuple[tuple[Cell, Cell], ...]
    circuits: tuple[tuple[Wiring, bool], ...]
    """Each without its watts, which do not show, and whether it is only planned."""
    towers: tuple[tuple[Kind, int, Cell], ...]


def _draw_fixtures(canvas: Canvas, fixtures: Fixtures) -> None:
    canvas.sprite(art(f"map-{fixtures.map_number}"))
    for cell in fixtures.scorches:
        canvas.sprite(art("scorch"), middle_of(cell))
    for cell in (cell for kind, _level, cell in fixtures.towers if kind is Kind.MAT):
        canvas.sprite(art("mat-off"), middle_of(cell))
    _draw_routes(canvas, fixtures.routes)
    for wiring, planned in fixtures.circuits:
        _draw_wires(canvas, wiring, planned)
    for kind, level, cell in sorted(fixtures.towers, key=lambda each: each[2][1]):
        if kind is not Kind.MAT:
            canvas.sprite(picture_of(kind, level)[0], middle_of(cell))


class Works:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._game, self._estate = desk, desk.game, desk.estate
        self._headings: dict[Tower, float] = {}
        self._routes: tuple[object, tuple[tuple[Cell, Cell], ...]] = None, ()
        self._verdict: tuple[object, Refusal | None] = None, None
        self.scorches: dict[Cell, None] = {}

    def update(self, seconds: float) -> None:
        aims = self._game.battle.aims if self._game.battle else {}
        for tower, enemy in aims.items():
            if enemy.health > 0:
                now, most = (
                    self._headings.get(tower, 180),
                    TURN_DEGREES_A_SECOND * seconds * self._game.steps_a_tick,
                )
                turn = (
                    math.degrees(math.atan2(enemy.y - tower.at[1], enemy.x - tower.at[0])) - now + 180
                ) % 360 - 180
                self._headings[tower] = now + max(-most, min(most, turn))

    def _obstacle(self, kind: Kind, cell: Cell) -> Refusal | None:
        """Finding the ways again is slow, so it is asked only now and then."""
        battle = self._game.battle
        key = kind, cell, id(self._estate.ways), battle and battle.now // 20
        if self._verdict[0] != key:
            self._verdict = key, self._game.workshop.obstacle(kind, cell)
        return self._verdict[1]

    def route_steps(self) -> tuple[tuple[Cell, Cell], ...]:
        desk, estate = self._desk, self._estate
        blocks = (
            desk.tool
            and desk.tool is not Kind.MAT
            and desk.ghost
            and not self._obstacle(desk.tool, desk.ghost)
        )
        key = desk.ghost if blocks else None, tuple(estate.occupant)
        if self._routes[0] != key:
            ways = estate.ways_with(key[0]) if key[0] else estate.ways
            steps = dict.fromkeys(step for gate in estate.map.gates for step in pairwise(route(ways, gate)))
            self._routes = key, tuple(steps)
        return self._routes[1]

    def draw_ground(self, canvas: Canvas, time: float) -> None:
        desk, estate, battle = self._desk, self._estate, self._game.battle
        draft = desk.draft
        circuits = [draft if draft and draft.outlet == each.outlet else each for each in estate.circuits]
        fixtures = Fixtures(
            self._game.variant.map_number,
            tuple(self.scorches),
            self.route_steps() if (not battle and not self._game.outcome) or desk.tool else (),
            tuple([(Wiring(each.outlet, each.joining, each.towers), each is draft) for each in circuits]),
            tuple([(each.kind, each.level, each.cell) for each in estate.towers.values()]),
        )
        canvas.plate(SCREEN, _draw_fixtures, fixtures, opaque=True)
        if estate.energy >= MAT_KILOJOULES * KILOJOULE:
            for cell in (cell for kind, _level, cell in fixtures.towers if kind is Kind.MAT):
                canvas.sprite(art(f"mat-{int(time * 2.5) % 2}"), middle_of(cell))
        if tower := desk.selected:
            draw_range(canvas, on_screen(tower.at), tower.reach(tower.watts))
        for wiring in circuits:
            if wiring is draft or (battle and battle.live):
                self._draw_sparks(canvas, wiring, time)

    def _draw_sparks(self, canvas: Canvas, wiring: Wiring, time: float) -> None:
        spark, carried, sparks = art("spark"), 0.0, []
        for (x, y), end, amps in _strands_of(wiring) if wiring.watts else ():
            length = math.dist((x, y), end)
            dx, dy = (end[0] - x) / length, (end[1] - y) / length
            travelled = (time * SPARK_SPEED_AN_AMP * amps - carried) % SPARK_SPACING
            carried += length
            while travelled < length - UNDER_A_TOWER:
                if travelled > UNDER_A_TOWER:
                    sparks.append((spark, x + dx * travelled, y + dy * travelled, False))
                travelled += SPARK_SPACING
        canvas.crowd(sparks, 1.4)

    def draw_towers(self, canvas: Canvas, time: float) -> None:
        battle = self._game.battle
        for tower in self._estate.towers.values():
            if not tower.is_load:
                continue
            at, heading = middle_of(tower.cell), round(self._headings.get(tower, 180))
            running = tower.is_on and (not battle or battle.live)
            if running and battle and tower.kind is Kind.SPOTLIGHT:
                canvas.sprite(
                    art("beam"), at, round(tower.reach(tower.watts), 1) * TILE / BEAM_LENGTH, heading
                )
            canvas.sprite(HEADS[tower.kind, tower.level], at, angle=heading)
            if not running:
                canvas.sprite(art("icon-off"), (at[0] + 16, at[1] - 22 + 2 * wave(time, 1.2)), 0.8)

    def draw_warnings(self, canvas: Canvas, time: float) -> None:
        desk, battle = self._desk, self._game.battle
        for tower in self._estate.towers.values():
            x, y = middle_of(tower.cell)
            if tower.heat >= 1:
                canvas.plate(_tube((x, y)), _draw_heat, (x, y), HEAT_STEP * (tower.heat // HEAT_STEP))
            if tower.will_explode:
                canvas.sprite(art("flame"), (x - 16, y - 20 + 2 * wave(time, 0.4)), 1.4)
        if shown := desk.draft or (desk.selected and self._estate.circuit_of(desk.selected)):
            canvas.layer(_draw_watts, shown, tuple((each.ohms, each.level) for each in shown.towers))
        if battle and battle.surge:
            _draw_surge(canvas, battle.surge, battle, time)
        if desk.tool and desk.ghost:
            self._draw_ghost(canvas, desk.tool, desk.ghost)

    def _draw_ghost(self, canvas: Canvas, kind: Kind, cell: Cell) -> None:
        at, refused = middle_of(cell), self._obstacle(kind, cell)
        side = TILE * (2 * DESIGNS[kind].half_width + 1)
        draw_range(canvas, at, 0 if refused else Tower(0, kind, cell).reach(RATED_WATTS))
        canvas.box(
            Rect.around(at, side, side), theme.CORAL if refused else theme.MINT, 12, theme.INK, 3, alpha=0.7
        )
        for sprite in picture_of(kind):
            canvas.sprite(sprite, at, alpha=0.85)
        if refused:
            canvas.sprite(art("icon-close"), at)


def _draw_surge(canvas: Canvas, surge: Surge, battle: Battle, time: float) -> None:
    x, y = on_screen(surge.tower.at)
    left, doomed = (
        math.ceil((surge.strikes - battle.now) / TICKS_PER_SECOND),
        heat_at_strike(battle, surge) > EXPLODES_AT - 1,
    )
    canvas.arc((x, y), 40, 0, 360, theme.CORAL if doomed else theme.PAPER, 5)
    top = max(y - 62, 100) + 3 * wave(time, 0.9)
    canvas.sprite(art("storm-cloud"), (x, top))
    draw_tag(canvas, (x + 44, top + 16), f"{left}{'!' * doomed}", theme.CORAL if doomed else theme.MINT)
