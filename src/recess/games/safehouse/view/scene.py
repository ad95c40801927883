"""One try at a level, as the camera sees it."""

import math
from collections.abc import Iterator
from operator import itemgetter

from recess.core.geometry import Point
from recess.core.grid import centre
from recess.core.ticks import seconds as ticks_in
from recess.games.safehouse.content import level as marks
from recess.games.safehouse.content.level import ROWS, SKYLINE_ROWS
from recess.games.safehouse.layout import COLUMNS, LIFT, PIXEL, TILE, TOP, first_column, in_world
from recess.games.safehouse.rules.arms import Prop, Shot
from recess.games.safehouse.rules.compass import beyond, heading
from recess.games.safehouse.rules.loot import TOSS, Pickup
from recess.games.safehouse.rules.road import Lesson, Road
from recess.games.safehouse.view.cast import Cast
from recess.games.safehouse.view.scenery import NIGHTS, draw_scenery, house_corner, strips_to_keep
from recess.games.safehouse.view.style import art, facing
from recess.games.safehouse.view.warnings import warnings
from recess.games.safehouse.view.weather import weather
from recess.stage import assets
from recess.stage.canvas import Canvas, Upright
from recess.stage.easing import approach
from recess.stage.effects import Effects
from recess.stage.ops import Piece

TOSS_HEIGHT, DUMMY_SECONDS = 50, 0.25
PUDDLE_FRAMES = (0, 0, 0, 1, 1, 2, 2, 1, 3)
PICKUPS = {
    "rounds": [art("ammo")] * 4,
    "bandages": [art("bandage")] * 4,
    "coins": [art("coin", n) for n in range(4)],
}
SHOTS = {"pistol": "bullet", "nailer": "nail", "bow": "bolt"}


class Scene:
    def __init__(self, road: Road, effects: Effects) -> None:
        self.road, self.cast, self._effects, level = road, Cast(road.hero), effects, road.level
        self._column, self._blend = first_column(road.hero.at[0], level.width), 1.0
        self._fixtures = [
            (cell, level.at(cell))
            for cell in level.find(f"{marks.LAMPS}{marks.BARRIER}{marks.GATE}{marks.SURVIVOR}")
        ]
        self.left = round(self._column * TILE)
        self._strips = strips_to_keep(self.left, range(0))
        self.dummy_struck = -1.0

    def update(self, seconds: float, blend: float, aim: int | None) -> None:
        self.cast.update(seconds, blend, aim)
        wanted, self._blend = first_column(self.cast.at[0], self.road.level.width), blend
        self._column = approach(self._column, wanted, seconds, half_life=0.06)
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
        road, cast = self.road, self.cast
        first, last, still = self._column - 2, self._column + COLUMNS + 2, self._effects.reduced_motion
        bodies, bars = cast.shadows(road.encounters.awake)
        standing = [
            *bodies,
            *cast.hero(fallen_seconds),
            *self._stand_fixtures(first, last, talking),
            *self._veil(),
        ]
        standing += [self._prop(prop) for prop in road.arms.props if first < prop.at[0] < last]
        standing.sort(key=itemgetter(0))
        with canvas.moved(-self.left, -TOP):
            self._draw_lights(canvas)
            canvas.crowd(self._lying(first, last))
            canvas.crowd(warnings(road))
            canvas.crowd(map(itemgetter(1), standing))
            self._draw_haloes(canvas, first, last)
            canvas.crowd([*bars, *map(self._shot, road.arms.shots)])
            self._effects.draw(canvas)
            canvas.crowd(() if still else weather(road.level.theme, cast.time, self.left))
            name, back = art("orb", int(cast.time * 3) % 2), self._blend - 1
            canvas.crowd(
                [
                    (name, (x + dx * back) * TILE, (y + dy * back) * TILE - LIFT, False)
                    for x, y, dx, dy, _ticks in road.hazards.orbs
                ]
            )

    def _draw_lights(self, canvas: Canvas) -> None:
        road = self.road
        if road.door_is_open:
            canvas.sprite(art(road.level.theme, "house-open"), house_corner(road.level))
        for at, ticks in road.terrain.fires.items():
            canvas.sprite(art("pool-gold-40"), in_world(at), alpha=1 / (6 if ticks > ticks_in(1) else 12))
            canvas.sprite(art("fire", int(self.cast.time * 8) % 4), in_world(at))

    def _draw_haloes(self, canvas: Canvas, first: float, last: float) -> None:
        level, time = self.road.level, 0 if self._effects.reduced_motion else self.cast.time
        for cell in (each for each in level.lamps if first < each[0] < last):
            lamp = art(level.theme, "lamp", marks.LAMPS.index(level.at(cell)))
            (x, y), (dx, dy) = in_world(centre(cell)), assets.picture(lamp).mark
            canvas.sprite(art("pool", NIGHTS[level.theme].halo, 9), (x + dx, y + dy), alpha=1 / 6)
            moth = x + dx + 34 * math.sin(time * 3.1 + x), y + dy + 20 * math.cos(time * 4.3 + x)
            canvas.sprite(art("moth", int(time * 9) % 2), moth)

    def _lying(self, first: float, last: float) -> Iterator[Piece]:
        road, time = self.road, self.cast.time
        if road.goal and Lesson.WALK in road.lessons:
            yield art("goal", int(time * 2) % 2), *in_world(road.goal), False
        for shadow in road.encounters.asleep():
            if first < (x := shadow.at[0]) < last:
                yield (
                    art("puddle", PUDDLE_FRAMES[int(time * 2.5 + x) % len(PUDDLE_FRAMES)]),
                    *in_world(shadow.at),
                    False,
                )
        spin, landed = int(time * 6), road.ticks - TOSS
        for each in road.loot.pickups:
            x, y = each.at
            if first < x < last:
                name = PICKUPS[each.stock][(spin + int(each.source[0])) % 4]
                yield (
                    (name, x * TILE, y * TILE + 2 * PIXEL, False)
                    if each.dropped <= landed
                    else self._tossed(name, each)
                )

    def _tossed(self, name: str, pickup: Pickup) -> Piece:
        (x, y), (left, top), share = pickup.at, pickup.source, (self.road.ticks - pickup.dropped) / TOSS
        hop = TOSS_HEIGHT * 4 * share * (1 - share)
        return name, (left + (x - left) * share) * TILE, (top + (y - top) * share) * TILE - hop, False

    def _stand_fixtures(self, first: float, last: float, talking: bool) -> Iterator[Upright]:
        road, time = self.road, self.cast.time
        for cell, mark in (each for each in self._fixtures if first < each[0][0] < last):
            (x, y), depth, mirror = in_world(centre(cell)), (cell[1] + 0.5) * TILE, False
            if mark in marks.LAMPS:
                name = art(road.level.theme, "lamp", marks.LAMPS.index(mark))
            elif mark == marks.SURVIVOR:
                pose, rate = (
                    ("odile-talk", 6) if talking else ("odile", 2) if road.lessons else ("odile-wave", 3)
                )
                name, mirror = art(pose, int(time * rate) % 2), self.cast.at[0] < cell[0]
            elif mark == marks.GATE and road.terrain.gate_is_open:
                name, depth = art("gate-open"), 0
            else:
                name = art("gate") if mark == marks.GATE else art("barrier", cell[1] % 2)
            yield depth, (name, x, y, mirror)

    def _veil(self) -> Iterator[Upright]:
        if column := self.road.terrain.left:
            for row in range(SKYLINE_ROWS + 1, ROWS):
                name = art("veil", int(self.cast.time * 7 + row * 3) % 4)
                yield row * TILE, (name, (column - 0.5) * TILE, row * TILE, False)

    def _prop(self, prop: Prop) -> Upright:
        x, y = in_world(prop.at)
        if prop.mark == marks.DUMMY:
            return y, (
                art("dummy-hit" if self.cast.time - self.dummy_struck < DUMMY_SECONDS else "dummy"),
                x,
                y,
                False,
            )
        name = "can" if prop.mark == marks.CAN else "drum"
        return y * (not prop.is_hit), (art(name, "down") if prop.is_hit else art(name), x, y, False)

    def _shot(self, shot: Shot) -> Piece:
        weapon = shot.weapon
        x, y = in_world(beyond(shot.at, heading(shot.angle), weapon.speed / ticks_in(1) * self._blend))
        if weapon.id in SHOTS:
            return facing(f"shot-{SHOTS[weapon.id]}", shot.angle), x, y - LIFT, False
        return (
            art("shot-flare", shot.ticks // 4 % 2) if weapon.flares else art("shot-pellet"),
            x,
            y - LIFT,
            False,
        )
