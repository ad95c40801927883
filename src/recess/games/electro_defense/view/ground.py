"""All that stays still, which is kept as one picture: the map, routes, cables and tower bodies."""

import math
from itertools import pairwise, product
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.games.electro_defense.layout import FIELD, TILE, middle_of, stance
from recess.games.electro_defense.rules.events import Refusal
from recess.games.electro_defense.rules.field import (
    COLUMNS,
    MAPS,
    OUTLETS,
    ROWS,
    Cell,
    route,
)
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import footprint
from recess.games.electro_defense.rules.wiring import Wiring
from recess.games.electro_defense.view.cables import draw_cables
from recess.games.electro_defense.view.desk import Desk
from recess.games.electro_defense.view.style import OUTLET_LETTERS, art, body_of

STEPS_BETWEEN_VERDICTS = 20
HUSH = 0.8
PAD_REACH = 35
HEAD_ROOM = 20
WAY_IN = Rect(FIELD.right, FIELD.y + 4 * TILE + 8, 12, 2 * TILE - 8)

Steps = tuple[tuple[Cell, Cell], ...]


class Fixtures(NamedTuple):
    map_number: int
    scorches: tuple[Cell, ...]
    routes: Steps
    circuits: tuple[tuple[Wiring, bool], ...]
    """Each without its watts, which do not show, and whether it is only planned."""
    towers: tuple[tuple[Kind, int, Cell], ...]
    shows_plots: bool


def _draw_plots(canvas: Canvas, fixtures: Fixtures) -> None:
    taken = {
        each for kind, _level, cell in fixtures.towers for each in footprint(kind, cell)
    }
    free = (cell for cell in MAPS[fixtures.map_number - 1].ground if cell not in taken)
    canvas.sprite_batch((art("plot"), *middle_of(cell), False) for cell in free)


def pad_of(kind: Kind, level: int, cell: Cell) -> Rect:
    """It takes in the whole tower, head and all."""
    if kind is Kind.MAT:
        return Rect.around(middle_of(cell), 3 * TILE + 8, 3 * TILE + 8)
    (x, y), size = stance(cell)
    height = (
        HEAD_ROOM * (kind is not Kind.ABSORBER)
        - assets.sprite_info(body_of(kind, level)).box.y
    )
    return Rect(
        x - size * PAD_REACH,
        y - size * height,
        2 * size * PAD_REACH,
        size * (height + PAD_REACH),
    )


def _draw_plainly(canvas: Canvas, fixtures: Fixtures) -> None:
    """For high contrast: dark ground, hatched obstacles, and a white pad under each tower."""
    canvas.dim_background(HUSH)
    ground = MAPS[fixtures.map_number - 1].ground
    blocked = (
        cell for cell in product(range(COLUMNS), range(ROWS)) if cell not in ground
    )
    canvas.sprite_batch((art("blocked"), *middle_of(cell), False) for cell in blocked)
    canvas.box(WAY_IN, theme.GOLD, 6)
    for kind, level, cell in fixtures.towers:
        canvas.box(pad_of(kind, level, cell), theme.PAPER, 18)


def _draw_routes(canvas: Canvas, routes: Steps) -> None:
    for here, there in routes:
        heading = math.degrees(math.atan2(there[1] - here[1], there[0] - here[0]))
        canvas.sprite(art("route"), middle_of(here), 1.5, heading)


def _draw_fixtures(canvas: Canvas, fixtures: Fixtures) -> None:
    canvas.sprite(art(f"map-{fixtures.map_number}"))
    if canvas.high_contrast:
        _draw_plainly(canvas, fixtures)
    if fixtures.shows_plots:
        _draw_plots(canvas, fixtures)
    for cell in fixtures.scorches:
        canvas.sprite(art("scorch"), middle_of(cell))
    for cell in (cell for kind, _level, cell in fixtures.towers if kind is Kind.MAT):
        canvas.sprite(art("mat-off"), middle_of(cell))
    _draw_routes(canvas, fixtures.routes)
    for wiring, planned in fixtures.circuits:
        canvas.cached_layer(draw_cables, wiring, planned)
    for letter, outlet in zip(OUTLET_LETTERS.lower(), OUTLETS, strict=True):
        canvas.sprite(art(f"outlet-{letter}"), middle_of(outlet))
    for kind, level, cell in sorted(fixtures.towers, key=lambda each: each[2][1]):
        if kind is not Kind.MAT:
            canvas.sprite(body_of(kind, level), *stance(cell))


class Ground:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._game = desk.game
        self._estate = desk.estate
        self._routes: tuple[object, Steps] = None, ()
        self._verdict: tuple[object, Refusal | None] = None, None
        self._fixtures: tuple[object, Fixtures] | None = None
        self.scorches: dict[Cell, None] = {}

    def obstacle(self, kind: Kind, cell: Cell) -> Refusal | None:
        """Finding the ways again is slow, so it is asked only now and then."""
        battle = self._game.battle
        key = (
            kind,
            cell,
            id(self._estate.ways),
            battle and battle.now // STEPS_BETWEEN_VERDICTS,
        )
        if self._verdict[0] != key:
            self._verdict = key, self._game.workshop.obstacle(kind, cell)
        return self._verdict[1]

    def route_steps(self) -> Steps:
        """As they would be with the tower that is in hand."""
        estate = self._estate
        tool = self._desk.tool
        ghost = self._desk.ghost
        wall = (
            ghost
            if ghost
            and tool
            and tool is not Kind.MAT
            and not self.obstacle(tool, ghost)
            else None
        )
        key = wall, tuple(estate.occupant)
        if self._routes[0] != key:
            ways = estate.ways_with(wall) if wall else estate.ways
            steps = dict.fromkeys(
                step
                for gate in estate.map.gates
                for step in pairwise(route(ways, gate))
            )
            self._routes = key, tuple(steps)
        return self._routes[1]

    def draw(self, canvas: Canvas) -> None:
        """The routes follow a tower in hand from tile to tile, so they are then left out of the picture."""
        desk = self._desk
        game = self._game
        towers = self._estate.towers.values()
        circuits = desk.circuits
        placing = desk.tool is not None
        routes = () if placing or game.battle or game.outcome else self.route_steps()
        key = (
            routes,
            circuits,
            desk.draft,
            placing,
            len(self.scorches),
            [(each, each.level) for each in towers],
        )
        if self._fixtures is None or self._fixtures[0] != key:
            fixtures = Fixtures(
                game.variant.map_number,
                tuple(self.scorches),
                routes,
                tuple(
                    (Wiring(each.outlet, each.joining, each.towers), each is desk.draft)
                    for each in circuits
                ),
                tuple((each.kind, each.level, each.cell) for each in towers),
                placing,
            )
            self._fixtures = key, fixtures
        canvas.cached_image(SCREEN, _draw_fixtures, self._fixtures[1], opaque=True)
        if placing:
            canvas.cached_layer(_draw_routes, self.route_steps())
