"""The enemies, the shots that chase them, and what they drop."""

import math
from itertools import cycle, takewhile
from operator import attrgetter

from recess.core.geometry import Point, Rect, along
from recess.games.electro_defense.layout import FIELD, TILE, middle_of, on_screen
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.enemies import BREEDS, Enemy, Junk
from recess.games.electro_defense.rules.field import Map
from recess.games.electro_defense.rules.kinds import Kind
from recess.games.electro_defense.rules.waves import Wave
from recess.games.electro_defense.view.names import art
from recess.stage.canvas import Canvas
from recess.ui import theme

FRAMES = {junk: [art(f"{junk}-{frame}") for frame in (0, 1, 2, 3, "zap")] for junk in Junk}
SIZE, STEPS_A_TILE = 1.15, 6
ZAPPED_SECONDS, ZAPPED_AT_MOST_EVERY, BOSS_ZAPPED_AT_MOST_EVERY = 0.1, 0.45, 2.5
MOST_DROPS_SHOWN, MOST_BOSSES_NAMED, SMALLEST_WITH_A_BAR = 24, 2, 20
STRAYS = 64
_STRAYS = [((number * 37) % 41 - 20, (number * 53) % 41 - 26) for number in range(STRAYS)]
"""So that a crowd on one route does not walk in single file."""


def place_of(enemy: Enemy) -> Point:
    (x, y), (dx, dy) = on_screen((enemy.x, enemy.y)), _STRAYS[enemy.id % STRAYS]
    return x + dx, y + dy


class Mob:
    def __init__(self) -> None:
        self._zapped: dict[Enemy, float] = {}
        self._time = 0.0
        self.bosses: list[Enemy] = []
        """The first to have come, of those last drawn."""

    def zap(self, enemy: Enemy) -> None:
        self._zapped.setdefault(enemy, self._time)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._zapped = {
            enemy: at
            for enemy, at in self._zapped.items()
            if self._time - at < (BOSS_ZAPPED_AT_MOST_EVERY if enemy.breed.boss else ZAPPED_AT_MOST_EVERY)
        }

    def draw(self, canvas: Canvas, battle: Battle, behind: float, still: bool) -> None:
        """`behind` is how many steps the present lags the rules."""
        charge = art("charge")
        canvas.crowd((charge, *on_screen(drop.at), False) for drop in battle.drops[-MOST_DROPS_SHOWN:])
        zapped = {
            enemy for enemy, at in self._zapped.items() if self._time - at < ZAPPED_SECONDS and not still
        }
        # The more dangerous are drawn over the rest, so the bosses come last.
        enemies, top = sorted(battle.enemies, key=attrgetter("breed.bite", "y")), FIELD.y
        bosses = takewhile(attrgetter("breed.boss"), reversed(enemies))
        self.bosses = sorted(bosses, key=attrgetter("id"))[:MOST_BOSSES_NAMED]
        figures = [
            (
                FRAMES[each.junk][
                    -1 if each in zapped else int((each.x + each.y) * STEPS_A_TILE + each.id) % 4
                ],
                (each.x - each.dx * each.pace * behind) * TILE + _STRAYS[each.id % STRAYS][0],
                (each.y - each.dy * each.pace * behind) * TILE + _STRAYS[each.id % STRAYS][1] + top,
                each.dx < -0.5,
            )
            for each in enemies
        ]
        canvas.crowd(figures, SIZE)
        for enemy, (_frame, x, y, _mirror) in zip(enemies, figures, strict=True):
            if enemy.breed.health >= SMALLEST_WITH_A_BAR:
                _draw_condition(canvas, enemy, (x, y))
        for shot in battle.shots:
            start, end = on_screen(shot.tower.at), place_of(shot.target)
            at = along(
                start, end, 0.15 + 0.85 * (battle.now - behind - shot.fired) / (shot.lands - shot.fired)
            )
            missile = "pulse" if shot.tower.kind is Kind.LASER else f"bolt-{battle.now // 3 % 3}"
            canvas.sprite(
                art(missile), at, angle=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
            )


def draw_waiting(canvas: Canvas, map: Map, coming: Wave, time: float) -> None:
    """Between waves, one of the next fidgets at each gate."""
    kinds = cycle(junk for junk in coming.counts if not BREEDS[junk].boss)
    for place, (gate, junk) in enumerate(zip(map.gates, kinds, strict=False)):
        x, y = middle_of(gate)
        canvas.sprite(FRAMES[junk][int(time * 4 + place) % 4], (x + 10 * (place % 2), y - 6), SIZE)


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
