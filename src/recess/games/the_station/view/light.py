"""The pool of light round the player, the flashlight's beam, and the shadows that walls throw."""

from collections.abc import Container, Iterable

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import approach, linear, stepped
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.simulation.grid import Cell, cell_centre, cell_of, distance
from recess.games.the_station.layout import (
    TILE_HEIGHT,
    TILE_WIDTH,
    WALL_HEIGHT,
    ZOOM,
    in_world,
    middle_of,
)
from recess.games.the_station.rules.floor import Floor
from recess.games.the_station.rules.sight import BEAM_LEAD, BEAM_RADIUS, SIGHT_TILES
from recess.games.the_station.view import style
from recess.games.the_station.view.style import art

SOFT_EDGE = 0.4
"""The light is half gone at the limit of sight, and reaches this much further."""
DARKNESS = 9 / 12
VEIL_BESIDE = (520, 724)
VEIL_ABOVE = (1100, 260)
"""Each is cut to fit, because a box that keeps its size is drawn from the painter's cache."""
GLARE = ((0.7, 0.8), (1.4, 1.4), (2.4, 2.2))
"""How many tiles along the beam each glow lies, and its size."""
GLOW_HALF_LIFE = 0.12
GLOW_STEPS = 8
GLOW_ALPHA = 0.5
"""A brighter glow would flash as it swept to and fro over the floor."""
WARMTH_SIZE = 2.8
GLANCE_TILES = 0.7
TURN_HALF_LIFE = 0.22
SWITCH_SECONDS = 0.3
"""Were the beam to turn or switch any faster, a player could make it strobe."""
SHADOW_SECONDS = 0.5
"""Were a room to light up sooner, it would complete a flash where its door's code had just scrolled past."""
SHADOW_STEPS = 6
SHADOW_FADES_OVER = 0.8


class Light:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._ahead = self._held = 0.0
        self._is_on = False
        self._glows = [0.0] * len(GLARE)
        self.aim: Point = (1, 0)
        self._middle = floor.hero.at
        self._radius = SIGHT_TILES
        self._shadows: dict[Cell, float] = {}
        """How deep each is, from 0 to 1."""
        self._hidden: dict[Cell, None] = {}
        self._touched: tuple[Cell, ...] = ()

    def update(self, seconds: float, eye: Point, looks_ahead: bool) -> None:
        floor = self._floor
        (x, y) = floor.hero.facing
        length = distance((0, 0), floor.hero.facing)
        self.aim = (
            approach(self.aim[0], x / length, seconds, TURN_HALF_LIFE),
            approach(self.aim[1], y / length, seconds, TURN_HALF_LIFE),
        )
        self._held -= seconds
        if self._is_on != floor.torch.on and self._held <= 0:
            self._is_on = floor.torch.on
            self._held = SWITCH_SECONDS
        self._ahead = approach(
            self._ahead, GLANCE_TILES if looks_ahead else 0, seconds, half_life=0.2
        )
        lead, self._radius = (
            (BEAM_LEAD, BEAM_RADIUS) if self._is_on else (self._ahead, SIGHT_TILES)
        )
        self._middle = self._out(eye, lead)
        self._update_glows(seconds, eye)

    def _update_glows(self, seconds: float, eye: Point) -> None:
        """Each fades out behind a wall, and as the beam swings round, when they would all pile up."""
        spread = distance((0, 0), self.aim)
        is_clear = True
        for index, (far, _size) in enumerate(GLARE):
            is_clear = (
                is_clear and cell_of(self._out(eye, far)) in self._floor.sight.touched
            )
            wanted = spread if is_clear else 0
            self._glows[index] = approach(
                self._glows[index], wanted, seconds, GLOW_HALF_LIFE
            )

    def cast_shadows(
        self, seconds: float, known: Container[Cell], fresh: Iterable[Cell]
    ) -> None:
        """On each known tile that a wall hides. One that has just been found comes out of shadow too."""
        sight = self._floor.sight
        shadows = self._shadows
        if self._touched is not sight.touched:
            self._touched = sight.touched
            self._hidden = dict.fromkeys(sight.hidden)
            for cell in self._hidden:
                if cell in known and cell not in shadows:
                    shadows[cell] = 0 if self._strength(cell) else 1
        shadows |= dict.fromkeys(fresh, 1)
        step = seconds / SHADOW_SECONDS
        for cell, depth in list(shadows.items()):
            if cell in self._hidden:
                shadows[cell] = min(1, depth + step)
            elif depth > step:
                shadows[cell] = depth - step
            else:
                del shadows[cell]

    def _strength(self, cell: Cell) -> float:
        """A shadow fades as the light does, so that nothing is darkened twice."""
        return linear(
            (self._radius + SOFT_EDGE / 2 - distance(cell_centre(cell), self._middle))
            / SHADOW_FADES_OVER
        )

    def _out(self, eye: Point, tiles: float) -> Point:
        return eye[0] + self.aim[0] * tiles, eye[1] + self.aim[1] * tiles

    def draw_glare(self, canvas: Canvas, eye: Point) -> None:
        if not self._is_on:
            canvas.sprite(art("warmth"), in_world(eye), WARMTH_SIZE)
            return
        for (far, size), strength in zip(GLARE, self._glows, strict=True):
            alpha = stepped(GLOW_ALPHA * strength, GLOW_STEPS)
            canvas.sprite(
                art("glare"), in_world(self._out(eye, far)), size, alpha=alpha
            )

    def draw_shadows(self, canvas: Canvas) -> None:
        for cell, depth in self._shadows.items():
            if alpha := stepped(depth * self._strength(cell), SHADOW_STEPS):
                x, y = middle_of(cell)
                canvas.sprite(art("shadow"), (x, y - WALL_HEIGHT), alpha=alpha)

    def draw_dark(self, canvas: Canvas, corner: Point) -> None:
        """On the screen: a sprite with a hole in it, and a plain veil on each side of that."""
        (x, y) = in_world(self._middle)
        size = (self._radius + SOFT_EDGE) * ZOOM
        middle = x * ZOOM - corner[0], (y - WALL_HEIGHT) * ZOOM - corner[1]
        pool = (
            Rect.around(middle, 2 * size * TILE_WIDTH, 2 * size * TILE_HEIGHT)
            .inset(6)
            .intersection(SCREEN)
        )
        with canvas.clipped_to(pool):
            canvas.sprite(art("dark"), middle, size)
        for side, veil in (
            (Rect(0, 0, pool.x, SCREEN.height), VEIL_BESIDE),
            (
                Rect(pool.right, 0, SCREEN.width - pool.right, SCREEN.height),
                VEIL_BESIDE,
            ),
            (Rect(pool.x, 0, pool.width, pool.y), VEIL_ABOVE),
            (
                Rect(pool.x, pool.bottom, pool.width, SCREEN.height - pool.bottom),
                VEIL_ABOVE,
            ),
        ):
            if min(side.width, side.height) > 0.01:
                with (
                    canvas.clipped_to(side),
                    canvas.moved(alpha=DARKNESS),
                ):  # High contrast would make it solid.
                    canvas.box(Rect(side.x - 2, side.y - 2, *veil), style.DUSK)
