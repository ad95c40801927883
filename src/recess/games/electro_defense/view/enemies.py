"""Draws the enemies, and the charge that they drop. Lengths are in tiles."""

import math
from functools import cache
from itertools import cycle
from operator import attrgetter, itemgetter
from typing import NamedTuple

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import BatchItem
from recess.engine.simulation.geometry import Point, clamp
from recess.games.electro_defense.content.enemies import ENEMY_STATS, EnemyKind
from recess.games.electro_defense.content.maps import Map
from recess.games.electro_defense.content.waves import Wave
from recess.games.electro_defense.layout import FIELD, TILE, middle_of, to_screen
from recess.games.electro_defense.rules.battle import Battle
from recess.games.electro_defense.rules.enemies import Enemy
from recess.games.electro_defense.view.style import art

WALK_FRAMES = 4
ZAPPED_FRAME = WALK_FRAMES
ENEMY_FRAMES = {
    kind: [art(f"{kind}-{frame}") for frame in (*range(WALK_FRAMES), "zap")]
    for kind in EnemyKind
}
ENEMY_SCALE = 1.28
FRAMES_PER_TILE = 4
FEET_OFFSET = -0.22
TOP_MARGIN = 0.02
DAZZLE_DROP = 0.2
HEALTH_BAR_STEPS = 10
HEALTH_BARS = [art(f"health-{step}") for step in range(HEALTH_BAR_STEPS + 1)]
MAX_DROPS_SHOWN = 12
MAX_BOSS_BARS = 2

# These keep a fight from flashing.
CROWD_SIZE = 5
"""Among so many enemies, none is shown zapped."""
TIME_LAPSE_SECONDS = 0.2
ZAPPED_SECONDS = 0.12
SECONDS_BETWEEN_ZAPS = 0.6
SECONDS_BETWEEN_BOSS_ZAPS = 2.5

# A crowd on one route would be a heap, so each sprite is offset from its true place.
SCATTER = [
    (index * 0.7549 % 1 * 2 - 1, index * 0.5698 % 1 * 2 - 1) for index in range(96)
]
"""Points that fill a square evenly, however few of them are taken."""
FIRST_OFFSET_ACROSS = 0.2
FIRST_OFFSET_DOWN = 0.3
MAX_OFFSET_ACROSS = 0.9
MAX_OFFSET_DOWN = 0.55
PERSONAL_SPACE = 1.15
SHOVE_PER_SECOND = 3
NEIGHBOURS_SHOVED = 4

MITE_SCALE = 0.9
MITE_COLOURS = ("mite", "mite-pink", "mite-yellow")
STEPS_PER_MITE_FRAME = 16
MITE_OFFSET_ACROSS = 0.8
MITE_OFFSET_DOWN = 0.18
"""A swarm keeps close to its route, since a broad one would flicker."""

WAITING_FRAMES_PER_SECOND = 4
WAITING_STAGGER_PIXELS = 20
WAITING_LIFT_PIXELS = 6


def _mite_look(index: int, beat: int) -> tuple[str, float, float]:
    """Return a mite's sprite at one beat of its walk, and its offset."""
    colour = MITE_COLOURS[index % len(MITE_COLOURS)]
    across, down = SCATTER[index]
    sprite = art(f"{colour}-{(beat + index) % WALK_FRAMES}")
    return sprite, MITE_OFFSET_ACROSS * across, MITE_OFFSET_DOWN * down


_MITE_LOOKS = [
    [_mite_look(index, beat) for index in range(len(SCATTER))]
    for beat in range(WALK_FRAMES)
]


@cache
def _head_offset(kind: EnemyKind) -> float:
    """Return the y of the top of an enemy's sprite, from the point where it stands."""
    return assets.sprite_info(ENEMY_FRAMES[kind][0]).box.y * ENEMY_SCALE / TILE


@cache
def _min_y(kind: EnemyKind) -> float:
    """Return the y at which its head and its bar are just clear of the status bar."""
    return TOP_MARGIN - _head_offset(kind)


class _Layers(NamedTuple):
    """The batches of sprites for one moment, from the lowest to the highest."""

    small: list[BatchItem]
    """Mites, and dropped charges."""
    low: list[BatchItem]
    high: list[BatchItem]
    """Enemies that are taller than a tower, or fly over it."""
    marks: list[BatchItem]
    """Health bars, and the stars of those that are dazzled."""


class EnemySprites:
    """Decides where and how each enemy is drawn.

    Each `lag_steps` is how many steps the picture is behind the rules.
    """

    def __init__(self) -> None:
        self.bosses: list[Enemy] = []
        """The bosses that have a bar, which are the first to have come."""
        self._now = 0.0
        self._mites: list[Enemy] = []
        self._large: list[Enemy] = []
        """Every enemy but the mites."""
        self._offsets: dict[Enemy, list[float]] = {}
        self._zapped_at: dict[Enemy, float] = {}
        self._layers = _Layers([], [], [], [])
        self._arranged_at = -math.inf

    def screen_position(self, enemy: Enemy) -> Point:
        """Return where an enemy is drawn, in pixels."""
        if enemy.kind is EnemyKind.MITE:
            _sprite, dx, dy = _MITE_LOOKS[0][enemy.id % len(SCATTER)]
            return to_screen((enemy.x + dx, abs(enemy.y + dy)))
        dx, dy = self._offsets.get(enemy) or _first_offset(enemy)
        y = max(_min_y(enemy.kind), enemy.y + dy + FEET_OFFSET)
        return to_screen((enemy.x + dx, y))

    def zap(self, enemy: Enemy) -> None:
        """Show that an enemy has been hit, unless that was shown only just now."""
        if enemy.kind is not EnemyKind.MITE:
            self._zapped_at.setdefault(enemy, self._now)

    def update(self, seconds: float) -> None:
        self._now += seconds
        for enemy, zapped_at in list(self._zapped_at.items()):
            is_boss = enemy.stats.is_boss
            rest = SECONDS_BETWEEN_BOSS_ZAPS if is_boss else SECONDS_BETWEEN_ZAPS
            if self._now - zapped_at >= rest:
                del self._zapped_at[enemy]
        self._spread_out(SHOVE_PER_SECOND * seconds)

    def _spread_out(self, shove: float) -> None:
        """Push apart the sprites that stand too close together."""
        offsets = self._offsets
        from_left = [
            (enemy.x + dx, enemy.y + dy, enemy.id, enemy)
            for enemy, (dx, dy) in offsets.items()
        ]
        from_left.sort()
        for after, (x, y, _id, enemy) in enumerate(from_left, 1):
            neighbours = from_left[after : after + NEIGHBOURS_SHOVED]
            for other_x, other_y, _other_id, other in neighbours:
                across, down = other_x - x, other_y - y
                if across > PERSONAL_SPACE:
                    break
                gap = math.hypot(across, down)
                if 0 < gap < PERSONAL_SPACE:
                    share = shove * (PERSONAL_SPACE - gap) / gap
                    _push(offsets[enemy], -across * share, -down * share)
                    _push(offsets[other], across * share, down * share)

    def track(self, battle: Battle | None) -> None:
        """Take note of who is on the field, before any are drawn."""
        enemies = battle.enemies if battle else ()
        mite = EnemyKind.MITE
        self._mites = [enemy for enemy in enemies if enemy.kind is mite]
        self._large = [enemy for enemy in enemies if enemy.kind is not mite]
        self._offsets = {
            enemy: self._offsets.get(enemy) or _first_offset(enemy)
            for enemy in self._large
        }
        bosses = [enemy for enemy in self._large if enemy.stats.is_boss]
        self.bosses = sorted(bosses, key=attrgetter("id"))[:MAX_BOSS_BARS]

    def arrange(
        self,
        battle: Battle | None,
        lag_steps: float,
        reduced_motion: bool,
        high_contrast: bool,
        is_fast: bool,
    ) -> None:
        """Work out this frame's sprites.

        A crowd would flash as it sped past, so in fast forward it is a time-lapse.
        """
        is_crowd = len(self._large) >= CROWD_SIZE
        if is_fast and is_crowd and self._now - self._arranged_at < TIME_LAPSE_SECONDS:
            return
        self._arranged_at = self._now
        shows_zaps = not (reduced_motion or is_crowd)
        low: list[BatchItem] = []
        high: list[BatchItem] = []
        marks: list[BatchItem] = []
        for enemy in self._large:
            x, y = self._position(enemy, lag_steps)
            is_mirrored = enemy.dx < -0.5
            layer = high if enemy.stats.is_boss or enemy.stats.flies else low
            layer.append((self._frame(enemy, shows_zaps), x, y, is_mirrored))
            _add_marks(marks, enemy, x, y + _head_offset(enemy.kind))
        self._layers = _Layers(
            small=self._small_sprites(battle, lag_steps) if battle else [],
            low=_back_to_front(low, high_contrast),
            high=_back_to_front(high, high_contrast),
            marks=marks,
        )

    def draw_walkers(self, canvas: Canvas) -> None:
        """Draw the layers that go under the towers' heads."""
        with canvas.moved(0, FIELD.y, TILE):
            canvas.sprite_batch(self._layers.small, MITE_SCALE / TILE)
            canvas.sprite_batch(self._layers.low, ENEMY_SCALE / TILE)

    def draw_overhead(self, canvas: Canvas) -> None:
        """Draw the layers that go over the towers' heads."""
        with canvas.moved(0, FIELD.y, TILE):
            canvas.sprite_batch(self._layers.high, ENEMY_SCALE / TILE)
            canvas.sprite_batch(self._layers.marks, 1 / TILE)

    def _position(self, enemy: Enemy, lag_steps: float) -> Point:
        dx, dy = self._offsets[enemy]
        lag = enemy.tiles_per_step * lag_steps
        x = enemy.x + dx - enemy.dx * lag
        y = enemy.y + dy + FEET_OFFSET - enemy.dy * lag
        return x, max(_min_y(enemy.kind), y)

    def _frame(self, enemy: Enemy, shows_zaps: bool) -> str:
        frames = ENEMY_FRAMES[enemy.kind]
        if shows_zaps:
            since_zapped = self._now - self._zapped_at.get(enemy, -math.inf)
            if since_zapped < ZAPPED_SECONDS:
                return frames[ZAPPED_FRAME]
        stride = int((enemy.x + enemy.y) * FRAMES_PER_TILE + enemy.id)
        return frames[stride % WALK_FRAMES]

    def _small_sprites(self, battle: Battle, lag_steps: float) -> list[BatchItem]:
        charge = art("charge")
        drops = battle.drops[-MAX_DROPS_SHOWN:]
        sprites = [(charge, x, y, False) for (x, y), _amps, _fades_at in drops]
        look_count = len(SCATTER)
        for mite in self._mites:
            beat = (battle.now + mite.id) // STEPS_PER_MITE_FRAME % WALK_FRAMES
            sprite, dx, dy = _MITE_LOOKS[beat][mite.id % look_count]
            lag = mite.tiles_per_step * lag_steps
            x = mite.x + dx - mite.dx * lag
            y = abs(mite.y + dy - mite.dy * lag)
            sprites.append((sprite, x, y, False))
        return sprites


def _first_offset(enemy: Enemy) -> list[float]:
    if enemy.stats.is_boss:
        return [0.0, 0.0]
    across, down = SCATTER[enemy.id % len(SCATTER)]
    return [FIRST_OFFSET_ACROSS * across, FIRST_OFFSET_DOWN * down]


def _push(offset: list[float], across: float, down: float) -> None:
    offset[0] = clamp(offset[0] + across, -MAX_OFFSET_ACROSS, MAX_OFFSET_ACROSS)
    offset[1] = clamp(offset[1] + down, -MAX_OFFSET_DOWN, MAX_OFFSET_DOWN)


def _add_marks(marks: list[BatchItem], enemy: Enemy, x: float, head_y: float) -> None:
    if enemy.slowed_percent:
        marks.append((art("dazzle"), x, head_y + DAZZLE_DROP, False))
    if enemy.health < enemy.full_health:
        step = math.ceil(HEALTH_BAR_STEPS * enemy.health / enemy.full_health)
        marks.append((HEALTH_BARS[step], x, head_y, False))


def _back_to_front(sprites: list[BatchItem], high_contrast: bool) -> list[BatchItem]:
    """Sort sprites by y. On dark ground their outlines are lost, so they get halos."""
    sprites.sort(key=itemgetter(2))
    if not high_contrast:
        return sprites
    halos = [(art("halo"), x, y, False) for _frame, x, y, _is_mirrored in sprites]
    return halos + sprites


def draw_waiting_enemies(canvas: Canvas, map: Map, wave: Wave, time: float) -> None:
    """Between waves, draw one of the next wave's enemies fidgeting at each gate."""
    kinds = cycle(kind for kind in wave.counts if not ENEMY_STATS[kind].is_boss)
    for index, (gate, kind) in enumerate(zip(map.gates, kinds, strict=False)):
        x, y = middle_of(gate)
        x += WAITING_STAGGER_PIXELS * (index % 2)
        y = max(y - WAITING_LIFT_PIXELS, FIELD.y + TILE * _min_y(kind))
        frame = int(time * WAITING_FRAMES_PER_SECOND + index) % WALK_FRAMES
        canvas.sprite(ENEMY_FRAMES[kind][frame], (x, y), ENEMY_SCALE)
