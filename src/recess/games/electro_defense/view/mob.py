"""The enemies, and what they drop. Lengths are in tiles."""

import math
from functools import cache
from itertools import cycle
from operator import attrgetter, itemgetter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, clamp
from recess.games.electro_defense.layout import FIELD, TILE, middle_of, on_screen
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.enemies import BREEDS, Enemy, Junk
from recess.games.electro_defense.rules.field import Map
from recess.games.electro_defense.rules.waves import Wave
from recess.games.electro_defense.view.style import art

WALK = range(4)
FRAMES = {junk: [art(f"{junk}-{frame}") for frame in (*WALK, "zap")] for junk in Junk}
SIZE = 1.28
STEPS_A_TILE = 4
MITE_SIZE = 0.9
STEPS_A_MITE_FRAME = 16
MITE_FILE = 0.18
"""How far a mite strays to either side of its route. A broad swarm would flicker."""
CROWD = 5
"""Among so many figures none is shown zapped, since together they would flash."""
TIME_LAPSE_SECONDS = 0.2
ZAPPED_SECONDS = 0.12
ZAPPED_AT_MOST_EVERY = 0.6
BOSS_ZAPPED_AT_MOST_EVERY = 2.5
MOST_DROPS_SHOWN = 12
MOST_BOSSES_NAMED = 2
BAR_STEPS = 10
BARS = [art(f"health-{step}") for step in range(BAR_STEPS + 1)]
ELBOW_ROOM = 1.15
SHOVE_A_SECOND = 3
NEIGHBOURS = 4
MOST_STRAY = 0.9, 0.55
"""How far from its true place a figure may stand, across and down."""
FEET = -0.22
HEAD_ROOM = 0.02

SCATTER = [
    (number * 0.7549 % 1 * 2 - 1, number * 0.5698 % 1 * 2 - 1) for number in range(96)
]
"""Points that fill a square evenly, however few of them are taken."""
_MITE_COATS = ("mite", "mite-pink", "mite-yellow")
_MITES = [
    [
        (
            art(f"{_MITE_COATS[number % 3]}-{(beat + number) % len(WALK)}"),
            0.8 * across,
            MITE_FILE * down,
        )
        for number, (across, down) in enumerate(SCATTER)
    ]
    for beat in WALK
]
"""For each beat of their walk, each mite's sprite and how far it strays."""


@cache
def _highest(junk: Junk) -> float:
    """Where its head and its bar are just clear of the figures along the top."""
    return HEAD_ROOM - assets.sprite_info(FRAMES[junk][0]).box.y * SIZE / TILE


class Pose(NamedTuple):
    """Everyone's sprites at one moment, from the lowest layer to the highest."""

    small: list[BatchItem]
    """Mites, and dropped charges."""
    low: list[BatchItem]
    high: list[BatchItem]
    """Those that are taller than a tower, or fly over it."""
    marks: list[BatchItem]
    """Everyone's condition."""


class Mob:
    """A crowd on one route would be a heap, so its figures stand a little aside from their true places."""

    def __init__(self) -> None:
        self._zapped: dict[Enemy, float] = {}
        self._strays: dict[Enemy, list[float]] = {}
        self._time = 0.0
        self._mites: list[Enemy] = []
        self._others: list[Enemy] = []
        self._pose = Pose([], [], [], [])
        self._posed_at = -math.inf
        self.bosses: list[Enemy] = []
        """The first to have come, of those last drawn."""

    def _stray(self, enemy: Enemy) -> list[float]:
        across, down = (0, 0) if enemy.breed.boss else SCATTER[enemy.id % len(SCATTER)]
        return self._strays.get(enemy) or [0.2 * across, 0.3 * down]

    def place_of(self, enemy: Enemy) -> Point:
        """On the screen."""
        if enemy.junk is Junk.MITE:
            _sprite, dx, dy = _MITES[0][enemy.id % len(SCATTER)]
            return on_screen((enemy.x + dx, abs(enemy.y + dy)))
        dx, dy = self._stray(enemy)
        return on_screen((enemy.x + dx, max(_highest(enemy.junk), enemy.y + dy + FEET)))

    def zap(self, enemy: Enemy) -> None:
        if enemy.junk is not Junk.MITE:
            self._zapped.setdefault(enemy, self._time)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._zapped = {
            enemy: at
            for enemy, at in self._zapped.items()
            if self._time - at
            < (BOSS_ZAPPED_AT_MOST_EVERY if enemy.breed.boss else ZAPPED_AT_MOST_EVERY)
        }
        self._jostle(SHOVE_A_SECOND * seconds)

    def _jostle(self, shove: float) -> None:
        strays = self._strays
        queue = sorted(
            [
                (each.x + dx, each.y + dy, each.id, each)
                for each, (dx, dy) in strays.items()
            ]
        )
        for place, (x, y, _id, enemy) in enumerate(queue):
            for other_x, other_y, _other_id, other in queue[
                place + 1 : place + 1 + NEIGHBOURS
            ]:
                across, down = other_x - x, other_y - y
                if across > ELBOW_ROOM:
                    break
                if 0 < (gap := math.hypot(across, down)) < ELBOW_ROOM:
                    share = shove * (ELBOW_ROOM - gap) / gap
                    _push(strays[enemy], -across * share, -down * share)
                    _push(strays[other], across * share, down * share)

    def muster(self, battle: Battle | None) -> None:
        """Takes note of who is on the field, before any are drawn."""
        enemies = battle.enemies if battle else ()
        mite = Junk.MITE
        known = self._strays
        self._mites = [each for each in enemies if each.junk is mite]
        self._others = [each for each in enemies if each.junk is not mite]
        self._strays = {
            each: known.get(each) or self._stray(each) for each in self._others
        }
        bosses = [each for each in self._others if each.breed.boss]
        self.bosses = sorted(bosses, key=attrgetter("id"))[:MOST_BOSSES_NAMED]

    def pose(
        self,
        battle: Battle | None,
        behind: float,
        still: bool,
        stark: bool,
        is_fast: bool,
    ) -> None:
        """Works out where everyone is drawn. `behind` is how many steps the present lags the rules.

        A fast-forwarded crowd is shown as a time-lapse, since it would flash as it streamed past."""
        is_time_lapse = is_fast and len(self._others) >= CROWD
        if is_time_lapse and self._time - self._posed_at < TIME_LAPSE_SECONDS:
            return
        self._posed_at = self._time
        high = [each for each in self._others if each.breed.boss or each.breed.flies]
        low = [
            each for each in self._others if not (each.breed.boss or each.breed.flies)
        ]
        self._pose = Pose(
            self._small_things(battle, behind) if battle else [],
            self._figures(low, behind, still, stark),
            self._figures(high, behind, still, stark),
            self._marks(behind),
        )

    def draw_walkers(self, canvas: Canvas) -> None:
        with canvas.moved(0, FIELD.y, TILE):
            canvas.sprite_batch(self._pose.small, MITE_SIZE / TILE)
            canvas.sprite_batch(self._pose.low, SIZE / TILE)

    def draw_overhead(self, canvas: Canvas) -> None:
        with canvas.moved(0, FIELD.y, TILE):
            canvas.sprite_batch(self._pose.high, SIZE / TILE)
            canvas.sprite_batch(self._pose.marks, 1 / TILE)

    def _small_things(self, battle: Battle, behind: float) -> list[BatchItem]:
        charge = art("charge")
        count = len(SCATTER)
        small = [
            (charge, x, y, False)
            for (x, y), _amps, _fades in battle.drops[-MOST_DROPS_SHOWN:]
        ]
        for each in self._mites:
            beat = (battle.now + each.id) // STEPS_A_MITE_FRAME % len(WALK)
            sprite, dx, dy = _MITES[beat][each.id % count]
            lag = each.pace * behind
            small.append(
                (
                    sprite,
                    each.x + dx - each.dx * lag,
                    abs(each.y + dy - each.dy * lag),
                    False,
                )
            )
        return small

    def _marks(self, behind: float) -> list[BatchItem]:
        marks: list[BatchItem] = []
        for each in self._others:
            x, y = self._where(each, behind)
            y += assets.sprite_info(FRAMES[each.junk][0]).box.y * SIZE / TILE
            if each.slowed:
                marks.append((art("dazzle"), x, y + 0.2, False))
            if each.health < each.full_health:
                marks.append(
                    (
                        BARS[math.ceil(BAR_STEPS * each.health / each.full_health)],
                        x,
                        y,
                        False,
                    )
                )
        return marks

    def _where(self, enemy: Enemy, behind: float) -> Point:
        dx, dy = self._strays[enemy]
        lag = enemy.pace * behind
        highest = _highest(enemy.junk)
        return enemy.x + dx - enemy.dx * lag, max(
            highest, enemy.y + dy + FEET - enemy.dy * lag
        )

    def _figures(
        self, enemies: list[Enemy], behind: float, still: bool, stark: bool
    ) -> list[BatchItem]:
        figures = []
        shows_zaps = not still and len(self._others) < CROWD
        for each in enemies:
            zapped = (
                shows_zaps
                and self._time - self._zapped.get(each, -math.inf) < ZAPPED_SECONDS
            )
            frame = (
                -1
                if zapped
                else int((each.x + each.y) * STEPS_A_TILE + each.id) % len(WALK)
            )
            figures.append(
                (FRAMES[each.junk][frame], *self._where(each, behind), each.dx < -0.5)
            )
        figures.sort(key=itemgetter(2))
        if stark:  # Their dark outlines would be lost on dark ground.
            return [
                (art("halo"), x, y, False) for _frame, x, y, _mirror in figures
            ] + figures
        return figures


def _push(stray: list[float], across: float, down: float) -> None:
    most_across, most_down = MOST_STRAY
    stray[:] = (
        clamp(stray[0] + across, -most_across, most_across),
        clamp(stray[1] + down, -most_down, most_down),
    )


def draw_waiting(canvas: Canvas, map: Map, coming: Wave, time: float) -> None:
    """Between waves, one of the next fidgets at each gate."""
    kinds = cycle(junk for junk in coming.counts if not BREEDS[junk].boss)
    for place, (gate, junk) in enumerate(zip(map.gates, kinds, strict=False)):
        x, y = middle_of(gate)
        frame = int(time * 4 + place) % len(WALK)
        canvas.sprite(
            FRAMES[junk][frame],
            (x + 20 * (place % 2), max(y - 6, FIELD.y + TILE * _highest(junk))),
            SIZE,
        )
