"""The pool of light round the player, the flashlight's beam, and the shadows that walls throw."""

import math
from itertools import groupby

from recess.core.geometry import Point, Rect
from recess.core.grid import SIDES, Cell
from recess.games.the_station.layout import TILE_HEIGHT, TILE_WIDTH, in_world
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.sight import BEAM_LEAD, BEAM_RADIUS, BEAM_TILES, SIGHT_TILES
from recess.games.the_station.view.style import art
from recess.stage.canvas import Canvas
from recess.stage.easing import approach

SOFT_EDGE = 0.4
"""The light is half gone at the limit of sight, and reaches this much further."""
GLARE = ((0.7, 0.8), (1.3, 1.4), (2.1, 2.1), (3.1, 2.8))
LIFT, SHADOW_TILES, GLANCE_TILES = 28, 9, 0.7
SHUT_DOOR_INSET = 0.3

Edge = tuple[Point, Point]
"""Of something solid, which is on its right."""


def _edges(floor: Floor) -> list[Edge]:
    """Those that the light may fall on, with each straight run as one."""
    touched, blocks = floor.sight.touched, floor.deck.blocks_view
    edges: list[Edge] = []
    for dx, dy in SIDES:
        facing = [(x, y) for x, y in touched if blocks((x, y)) and not blocks((x + dx, y + dy))]
        lines = sorted(
            (x, y, (x, y) in floor.deck.doors) if dx else (y, x, (x, y) in floor.deck.doors)
            for x, y in facing
        )
        for (line, _start, door), run in groupby(
            enumerate(lines), lambda each: (each[1][0], each[1][1] - each[0], each[1][2])
        ):
            along = [entry[1] for _index, entry in run]
            level = line + (dx + dy > 0) - (dx + dy) * SHUT_DOOR_INSET * door
            ends = [(level, each) if dx else (each, level) for each in (along[0], along[-1] + 1)]
            edges.append((ends[0], ends[1]) if dx > 0 or dy < 0 else (ends[1], ends[0]))
    return edges


class Light:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._edges: tuple[tuple[Cell, ...], list[Edge]] = (), []
        self._angle = self._ahead = 0.0
        self.aim: Point = (1, 0)
        self._pool: tuple[Point, float] = floor.hero.at, SIGHT_TILES

    def update(self, seconds: float, eye: Point, looks_ahead: bool) -> None:
        floor = self._floor
        turn = (math.atan2(*floor.hero.facing[::-1]) - self._angle + math.pi) % math.tau - math.pi
        self._angle += turn - approach(turn, 0, seconds, half_life=0.035)
        self.aim = math.cos(self._angle), math.sin(self._angle)
        self._ahead = approach(self._ahead, GLANCE_TILES * looks_ahead, seconds, half_life=0.2)
        lead, radius = (BEAM_LEAD, BEAM_RADIUS) if floor.torch.on else (self._ahead, SIGHT_TILES)
        self._pool = self._out(eye, lead), radius

    def _out(self, eye: Point, tiles: float) -> Point:
        return eye[0] + self.aim[0] * tiles, eye[1] + self.aim[1] * tiles

    @property
    def bounds(self) -> Rect:
        """All that the dark covers, but for its ragged edge."""
        (x, y), reach = in_world(self._pool[0]), 2 * (self._pool[1] + SOFT_EDGE)
        return Rect.around((x, y - LIFT), reach * TILE_WIDTH, reach * TILE_HEIGHT).inset(5)

    def draw_dark(self, canvas: Canvas) -> None:
        canvas.sprite(art("dark"), self.bounds.centre, self._pool[1] + SOFT_EDGE)

    def draw_glare(self, canvas: Canvas, eye: Point) -> None:
        for far, size in GLARE if self._floor.torch.on else ():
            canvas.sprite(art("glare"), in_world(self._out(eye, far)), size)

    def draw_shadows(self, canvas: Canvas, eye: Point) -> None:
        if self._edges[0] is not self._floor.sight.touched:
            self._edges = self._floor.sight.touched, _edges(self._floor)
        x, y = eye
        corners: list[Point] = []
        for start, end in self._edges[1]:
            (ax, ay), (bx, by) = (start[0] - x, start[1] - y), (end[0] - x, end[1] - y)
            if (area := ay * bx - ax * by) > 0.01:
                # Its far side is parallel to the edge, and just beyond the light.
                reach = 1 + min(SHADOW_TILES, BEAM_TILES * math.dist(start, end) / area)
                corners += start, end, (x + bx * reach, y + by * reach), (x + ax * reach, y + ay * reach)
        canvas.shadows(map(in_world, corners))
