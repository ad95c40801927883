"""The towers' heads, which turn, kick and shine."""

import math
from dataclasses import dataclass

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.simulation.geometry import Point, clamp
from recess.games.electro_defense.layout import TILE, TOWER_SIZE, stance
from recess.games.electro_defense.rules.game_rules import Rules
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.towers import LEAST_WATTS, Tower
from recess.games.electro_defense.view.style import art, body_of, head_of

BEAM_LENGTH = 160
"""Of its sprite."""
BEAM_ALPHA = 0.5
"""A bright beam would flash as it swung."""
TURN_DEGREES_A_SECOND = 900
HEADING_STEP = 10
AT_REST = 180
KICK_SECONDS = 0.09
KICK_PIXELS = 6


@dataclass(slots=True)
class Turret:
    sprite: str
    pivot: Point
    size: float
    heading: float = AT_REST


def pivot_of(tower: Tower) -> Point:
    (x, y), size = stance(tower.cell)
    return x, y + size * assets.sprite_info(body_of(tower.kind, tower.level)).mark[1]


Pose = tuple[str, Point, float, int]
"""A head, its place, its size and its heading."""


def _draw_heads(canvas: Canvas, poses: tuple[Pose, ...]) -> None:
    for sprite, at, size, heading in poses:
        canvas.sprite(sprite, at, size, heading)


class Turrets:
    def __init__(self, game: Rules) -> None:
        self._game = game
        self._turrets: dict[Tower, Turret] = {}
        self._poses: dict[Tower, Pose] = {}
        self._kicks: dict[Tower, float] = {}
        """The seconds left of each."""
        self._surveyed: object = None

    def kick(self, tower: Tower) -> None:
        self._kicks[tower] = KICK_SECONDS

    def _survey(self) -> None:
        levels = [(tower, tower.level) for tower in self._game.estate.towers.values()]
        if levels == self._surveyed:
            return
        self._surveyed, old = levels, self._turrets
        self._turrets = {}
        self._poses = {}
        for tower, level in sorted(levels, key=lambda each: each[0].cell[1]):
            if tower.is_load:
                heading = old[tower].heading if tower in old else AT_REST
                size = stance(tower.cell)[1] / TOWER_SIZE
                self._turrets[tower] = Turret(
                    head_of(tower.kind, level), pivot_of(tower), size, heading
                )
                self._pose(tower)

    def _pose(self, tower: Tower) -> None:
        if turret := self._turrets.get(tower):
            x, y = turret.pivot
            heading = round(turret.heading / HEADING_STEP) * HEADING_STEP
            if tower in self._kicks:
                x -= KICK_PIXELS * math.cos(math.radians(heading))
                y -= KICK_PIXELS * math.sin(math.radians(heading))
            self._poses[tower] = turret.sprite, (x, y), turret.size, heading

    def update(self, seconds: float) -> None:
        game = self._game
        kicking = self._kicks
        most = TURN_DEGREES_A_SECOND * seconds * game.steps_a_tick
        for tower, enemy in game.battle.aims.items() if game.battle else ():
            if enemy.health > 0 and (turret := self._turrets.get(tower)):
                wanted = math.degrees(
                    math.atan2(enemy.y - tower.at[1], enemy.x - tower.at[0])
                )
                turn = (wanted - turret.heading + 180) % 360 - 180
                if abs(turn) > HEADING_STEP / 2:
                    turret.heading += clamp(turn, -most, most)
                    self._pose(tower)
        self._kicks = {
            tower: left - seconds for tower, left in kicking.items() if left > seconds
        }
        for tower in kicking:
            self._pose(tower)

    def draw_beams(self, canvas: Canvas) -> None:
        self._survey()
        if (battle := self._game.battle) and battle.live:
            for tower, (_head, at, _size, heading) in self._poses.items():
                if tower.kind is Kind.SPOTLIGHT and tower.is_on:
                    reach = round(tower.reach(tower.watts), 1)
                    canvas.sprite(
                        art("beam"), at, reach * TILE / BEAM_LENGTH, heading, BEAM_ALPHA
                    )

    def draw_heads(self, canvas: Canvas, time: float) -> None:
        """After `draw_beams`, which notices any new tower."""
        canvas.cached_layer(_draw_heads, tuple(self._poses.values()))
        live = not self._game.battle or self._game.battle.live
        for tower, turret in self._turrets.items():
            if tower.watts < LEAST_WATTS or not live:
                x, y = turret.pivot
                canvas.sprite(art("icon-off"), (x + 18, y + 2 * wave(time, 1.2)), 0.8)
