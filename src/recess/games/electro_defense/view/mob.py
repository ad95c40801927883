"""The enemies, the shots that chase them, and what they drop."""

import math

from recess.core.geometry import Point, Rect, along
from recess.games.electro_defense.layout import FIELD, TILE, on_screen
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.enemies import Enemy, Junk
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.view.names import art
from recess.stage.canvas import Canvas
from recess.ui import theme

FRAMES = {junk: [art(f"{junk}-{frame}") for frame in range(4)] for junk in Junk}
SIZE, STEPS_A_TILE = 1.15, 6
ZAPPED_SECONDS, ZAPPED_AT_MOST_EVERY = 0.1, 0.45
MOST_DROPS_SHOWN = 24
_STRAYS = [((number * 37) % 31 - 15, (number * 53) % 29 - 14) for number in range(64)]
"""So that a crowd on one route does not walk in single file."""


def place_of(enemy: Enemy) -> Point:
    dx, dy = (0, 0) if enemy.breed.boss else _STRAYS[enemy.id % len(_STRAYS)]
    return enemy.x * TILE + dx, FIELD.y + enemy.y * TILE + dy - 6


class Mob:
    def __init__(self) -> None:
        self._zapped: dict[Enemy, float] = {}
        self._time = 0.0

    def zap(self, enemy: Enemy) -> None:
        if self._time - self._zapped.get(enemy, -1) > ZAPPED_AT_MOST_EVERY:
            self._zapped[enemy] = self._time

    def forget(self) -> None:
        self._zapped.clear()

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas, battle: Battle, behind: float, still: bool) -> None:
        """`behind` is how many steps the present lags the rules."""
        for drop in battle.drops[-MOST_DROPS_SHOWN:]:
            canvas.sprite(art("charge"), on_screen(drop.at))
        since, marked = self._time - ZAPPED_SECONDS, []
        for enemy in sorted(battle.enemies, key=lambda each: each.y):
            x, y = place_of(enemy)
            lag = enemy.pace * behind * TILE
            at = x - enemy.dx * lag, y - enemy.dy * lag
            frame = FRAMES[enemy.junk][int((enemy.x + enemy.y) * STEPS_A_TILE + enemy.id) % 4]
            zapped = not still and self._zapped.get(enemy, -1) > since
            canvas.sprite(art(f"{enemy.junk}-zap") if zapped else frame, at, SIZE, mirror=enemy.dx < -0.5)
            if enemy.junk is not Junk.MITE:
                marked.append((enemy, at))
        for enemy, at in marked:
            _draw_condition(canvas, enemy, at)
        for shot in battle.shots:
            start, end = on_screen(shot.tower.at), place_of(shot.target)
            at = along(
                start, end, 0.15 + 0.85 * (battle.now - behind - shot.fired) / (shot.lands - shot.fired)
            )
            sprite = "pulse" if shot.tower.kind is Kind.LASER else f"bolt-{battle.now // 3 % 3}"
            canvas.sprite(
                art(sprite), at, angle=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
            )


def _draw_condition(canvas: Canvas, enemy: Enemy, at: Point) -> None:
    width, lift = (84, 78) if enemy.breed.boss else (38, 42)
    if enemy.slowed:
        canvas.sprite(art("dazzle"), (at[0], at[1] - lift + 14))
    if enemy.health < enemy.full_health:
        bar = Rect(at[0] - width / 2, at[1] - lift, width, 8)
        canvas.box(bar, theme.INK)
        canvas.box(
            Rect(bar.x + 2, bar.y + 2, max(1, (width - 4) * enemy.health // enemy.full_health), 4),
            theme.CORAL,
        )
