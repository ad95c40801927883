"""One try at a level, as the camera sees it."""

import math
from collections.abc import Iterator
from operator import itemgetter

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas, DepthSortedSprite
from recess.engine.graphics.display_list import SCREEN, BatchItem
from recess.engine.graphics.easing import approach
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point, clamp
from recess.engine.simulation.grid import cell_centre
from recess.engine.simulation.ticks import seconds as ticks_in
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS
from recess.games.safehouse.layout import (
    COLUMNS,
    LIFT,
    TILE,
    TOP,
    first_column,
    in_world,
)
from recess.games.safehouse.rules.arms import Prop, Shot
from recess.games.safehouse.rules.compass import beyond, heading
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view.cast import Cast
from recess.games.safehouse.view.pickups import draw_pickups
from recess.games.safehouse.view.pieces import crowns, house_corner, lamps
from recess.games.safehouse.view.scenery import NIGHTS, draw_scenery, strips_to_keep
from recess.games.safehouse.view.style import art, facing
from recess.games.safehouse.view.warnings import warnings
from recess.games.safehouse.view.weather import weather

SLACK_TILES = 1
"""The camera ignores so small a move, or dodging on the spot would shake the whole scene."""
BOSS_SLACK_TILES = 3
CAMERA_HALF_LIFE = 0.18
"""It is slow enough to smooth out a dash, or the scenery would flicker past."""
MOST_DRAWN_BOLD = 5
"""With more shadows than this, the rims and bold warnings of high contrast would flicker."""
DUMMY_SECONDS = 0.25
PUDDLE_FRAMES = (0, 0, 0, 1, 1, 2, 2, 1, 3)
ORB_MARGIN = 20
FAINT_CROWN = 1 / 3
SHOTS = {"pistol": "bullet", "nailer": "nail", "bow": "bolt"}


class Scene:
    def __init__(self, road: Road, effects: Effects) -> None:
        self.road = road
        self.cast = Cast(road.hero)
        self._effects = effects
        level = road.level
        self._column = first_column(road.hero.at[0], level.width)
        self._followed = road.hero.at[0]
        self._blend = 1.0
        self._lamps = lamps(level)
        self._crowns = crowns(level)
        self._camp = [
            (cell, level.at(cell))
            for cell in level.find(marks.BARRIER + marks.GATE + marks.SURVIVOR)
        ]
        self.left = round(self._column * TILE)
        self._strips = strips_to_keep(self.left, range(0))
        self.dummy_struck = -1.0

    def update(self, seconds: float, blend: float, aim: int | None) -> None:
        self.cast.update(seconds, blend, aim)
        self._blend = blend
        across = self.cast.at[0]
        slack = BOSS_SLACK_TILES if self.road.encounters.at_the_boss else SLACK_TILES
        self._followed = clamp(self._followed, across - slack, across + slack)
        wanted = first_column(self._followed, self.road.level.width)
        self._column = approach(self._column, wanted, seconds, CAMERA_HALF_LIFE)
        shaken = self._column * TILE + self._effects.offset[0]
        self.left = round(max(0, min(shaken, (self.road.level.width - COLUMNS) * TILE)))
        self._strips = strips_to_keep(self.left, self._strips)

    def on_screen(self, at: Point) -> Point:
        return at[0] * TILE - self.left, at[1] * TILE - TOP

    def in_level(self, point: Point) -> Point:
        return point[0] / TILE + self._column, (point[1] + TOP + LIFT) / TILE

    def draw_ground(self, canvas: Canvas) -> None:
        with canvas.moved(-self.left, -TOP):
            draw_scenery(canvas, self.road.level, self._strips)

    def draw(self, canvas: Canvas, talking: bool, fallen_seconds: float) -> None:
        road = self.road
        cast = self.cast
        first = self._column - 1
        last = self._column + COLUMNS + 1
        bold = canvas.high_contrast and len(road.encounters.awake) <= MOST_DRAWN_BOLD
        bodies, bars = cast.shadows(road.encounters.awake, bold)
        solid, faint = ([], []) if canvas.high_contrast else self._part_crowns()
        standing = [
            *bodies,
            *cast.hero(fallen_seconds),
            *[(post[2], post) for post in (*self._in_view(self._lamps), *solid)],
            *[
                self._prop(prop)
                for prop in road.arms.props
                if first < prop.at[0] < last
            ],
            *(self._stand_camp(talking) if first < road.level.safe_until else ()),
            *self._veil(),
        ]
        standing.sort(key=itemgetter(0))
        with canvas.moved(-self.left, -TOP):
            self._draw_lights(canvas)
            draw_pickups(canvas, road, cast.time, first, last)
            canvas.sprite_batch(
                [*self._lying(first, last, canvas.high_contrast), *warnings(road, bold)]
            )
            canvas.sprite_batch(map(itemgetter(1), standing))
            with canvas.moved(alpha=FAINT_CROWN):
                canvas.sprite_batch(faint)
            if not canvas.high_contrast:
                self._draw_haloes(canvas)
            canvas.sprite_batch([*bars, *map(self._shot, road.arms.shots)])
            self._effects.draw(canvas)
            if not (canvas.high_contrast or self._effects.reduced_motion):
                canvas.sprite_batch(weather(road.level.theme, cast.time, self.left))
        self._draw_orbs(canvas)

    def _in_view(self, pieces: list[BatchItem]) -> list[BatchItem]:
        left = self.left - 2 * TILE
        right = self.left + SCREEN.width + 2 * TILE
        return [piece for piece in pieces if left < piece[1] < right]

    def _part_crowns(self) -> tuple[list[BatchItem], list[BatchItem]]:
        """The trees in view that hide nobody, and those that someone stands behind."""
        solid: list[BatchItem] = []
        faint: list[BatchItem] = []
        figures = [self.cast.at, *(shadow.at for shadow in self.road.encounters.awake)]
        for crown in self._in_view(self._crowns):
            name, x, y, _mirror = crown
            box = assets.sprite_info(name).box
            left = (x + box.x) / TILE
            right = (x + box.right) / TILE
            top = (y + box.y) / TILE
            foot = y / TILE
            hides = any(
                left < across < right and top < down <= foot for across, down in figures
            )
            (faint if hides else solid).append(crown)
        return solid, faint

    def _draw_orbs(self, canvas: Canvas) -> None:
        """There may be hundreds, so they are placed in tiles, for the painter to scale."""
        hazards = self.road.hazards
        name = art("orb", int(self.cast.time * 3) % 2)
        now = hazards.ticks + self._blend - 1
        first = (self.left - ORB_MARGIN) / TILE
        last = (self.left + SCREEN.width + ORB_MARGIN) / TILE
        orbs = [
            (name, across, y + dy * now, False)
            for x, y, dx, dy, _last in hazards.flights
            if first < (across := x + dx * now) < last
        ]
        with canvas.moved(-self.left, -TOP - LIFT, scale=TILE):
            canvas.sprite_batch(orbs, scale=1 / TILE)

    def _draw_lights(self, canvas: Canvas) -> None:
        road = self.road
        if road.door_is_open:
            canvas.sprite(art(road.level.theme, "house-open"), house_corner(road.level))
        for at, ticks in road.terrain.fires.items():
            canvas.sprite(
                art("pool-amber-40"),
                in_world(at),
                alpha=1 / (5 if ticks > ticks_in(1) else 10),
            )
            if canvas.high_contrast:
                canvas.sprite(art("pool-edge"), in_world(at))
            canvas.sprite(art("fire", int(self.cast.time * 8) % 4), in_world(at))

    def _draw_haloes(self, canvas: Canvas) -> None:
        time = 0 if self._effects.reduced_motion else self.cast.time
        halo = art("pool", NIGHTS[self.road.level.theme].light, 9)
        moth = art("moth", int(time * 9) % 2)
        for lamp, x, y, _mirror in self._in_view(self._lamps):
            dx, dy = assets.sprite_info(lamp).mark
            canvas.sprite(halo, (x + dx, y + dy), alpha=1 / 6)
            canvas.sprite(
                moth,
                (
                    x + dx + 34 * math.sin(time * 3.1 + x),
                    y + dy + 20 * math.cos(time * 4.3 + x),
                ),
            )

    def _lying(self, first: float, last: float, stark: bool) -> Iterator[BatchItem]:
        road = self.road
        time = self.cast.time
        if road.goal and Lesson.WALK in road.lessons:
            yield art("goal", int(time * 2) % 2), *in_world(road.goal), False
        for shadow in road.encounters.asleep():
            if first < (x := shadow.at[0]) < last:
                frame = PUDDLE_FRAMES[int(time * 2.5 + x) % len(PUDDLE_FRAMES)]
                yield art("puddle", frame), *in_world(shadow.at), False
        if stark:
            yield art("hero-spot"), *in_world(self.cast.at), False

    def _stand_camp(self, talking: bool) -> Iterator[DepthSortedSprite]:
        road = self.road
        time = self.cast.time
        for cell, mark in self._camp:
            x, y = in_world(cell_centre(cell))
            if mark == marks.SURVIVOR:
                pose, rate = (
                    ("odile-talk", 6)
                    if talking
                    else ("odile", 2)
                    if road.lessons
                    else ("odile-wave", 3)
                )
                yield (
                    y,
                    (art(pose, int(time * rate) % 2), x, y, self.cast.at[0] < cell[0]),
                )
            elif mark == marks.BARRIER:
                yield y, (art("barrier", cell[1] % 2), x, y, False)
            elif road.terrain.gate_is_open:
                yield 0, (art("gate-open"), x, y, False)
            else:
                yield y, (art("gate"), x, y, False)

    def _veil(self) -> Iterator[DepthSortedSprite]:
        if column := self.road.terrain.left:
            for row in range(SKYLINE_ROWS + 1, ROWS):
                name = art("veil", int(self.cast.time * 4 + row * 3.3) % 4)
                yield row * TILE, (name, (column - 0.5) * TILE, row * TILE, False)

    def _prop(self, prop: Prop) -> DepthSortedSprite:
        x, y = in_world(prop.at)
        if prop.mark == marks.DUMMY:
            name = (
                "dummy-hit"
                if self.cast.time - self.dummy_struck < DUMMY_SECONDS
                else "dummy"
            )
            return y, (art(name), x, y, False)
        name = "can" if prop.mark == marks.CAN else "drum"
        return (
            (0, (art(name, "down"), x, y, False))
            if prop.is_hit
            else (y, (art(name), x, y, False))
        )

    def _shot(self, shot: Shot) -> BatchItem:
        weapon = shot.weapon
        x, y = in_world(
            beyond(
                shot.at, heading(shot.angle), weapon.speed / ticks_in(1) * self._blend
            )
        )
        if weapon.id in SHOTS:
            name = facing(f"shot-{SHOTS[weapon.id]}", shot.angle)
        else:
            name = (
                art("shot-flare", shot.ticks // 4 % 2)
                if weapon.flares
                else art("shot-pellet")
            )
        return name, x, y - LIFT, False
