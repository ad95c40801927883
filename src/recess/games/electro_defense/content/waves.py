"""Which enemies come in each wave, and when."""

from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.content.enemies import ENEMY_STATS, EnemyKind

CAMPAIGN_WAVES = 15
SURGE_WAVES = (4, 11)
"""From each of these waves on, there is one more surge in every wave."""
FIRST_SURGE_WAVE = SURGE_WAVES[0]
HEALTH_GROWTH_PERCENT = 10
ENDLESS_HEALTH_GROWTH_PERCENT = 20
ENDLESS_LAP_WAVES = 5
TICKS_BETWEEN_BOSSES = seconds(5)
BASE_SPAWN_SECONDS = 10
MAX_SPAWN_SECONDS = 22

_CAMPAIGN: tuple[dict[EnemyKind, int], ...] = (
    {EnemyKind.BUNNY: 7},
    {EnemyKind.BUNNY: 9, EnemyKind.TOASTER: 3},
    {EnemyKind.BUNNY: 8, EnemyKind.MITE: 20},
    {EnemyKind.BUNNY: 9, EnemyKind.DUCK: 5},
    {EnemyKind.BUNNY: 10, EnemyKind.TOASTER: 4, EnemyKind.VACUUM: 1},
    {EnemyKind.BUNNY: 8, EnemyKind.DISCO: 7, EnemyKind.MITE: 20},
    {EnemyKind.MOTH: 12, EnemyKind.TOASTER: 8},
    {EnemyKind.BOILER: 5, EnemyKind.BUNNY: 14, EnemyKind.DUCK: 4},
    {EnemyKind.MOLE: 10, EnemyKind.MITE: 50},
    {EnemyKind.DISCO: 7, EnemyKind.DUCK: 7, EnemyKind.WASHER: 1},
    {EnemyKind.TOASTER: 18, EnemyKind.MOTH: 14},
    {EnemyKind.BOILER: 8, EnemyKind.MOLE: 10, EnemyKind.BUNNY: 14},
    {EnemyKind.MITE: 150, EnemyKind.DISCO: 6},
    {
        EnemyKind.DUCK: 12,
        EnemyKind.DISCO: 12,
        EnemyKind.MOTH: 10,
        EnemyKind.TOASTER: 10,
    },
    {
        EnemyKind.BOILER: 8,
        EnemyKind.MOLE: 8,
        EnemyKind.MITE: 50,
        EnemyKind.VACUUM: 1,
        EnemyKind.FRIDGE: 1,
    },
)


class Arrival(NamedTuple):
    """One enemy's entrance, so many ticks into its wave."""

    tick: int
    kind: EnemyKind


class Wave(NamedTuple):
    """The enemies and surges of one wave."""

    counts: dict[EnemyKind, int]
    health_percent: int
    spawn_ticks: int
    """The time over which the enemies come in."""
    surges: int

    @property
    def has_boss(self) -> bool:
        return any(ENEMY_STATS[kind].is_boss for kind in self.counts)

    def arrivals(self) -> list[Arrival]:
        """Spread each kind over the wave. Mites come in a rush, and bosses late."""
        arrivals = []
        bosses = 0
        for kind, count in self.counts.items():
            if ENEMY_STATS[kind].is_boss:
                start = self.spawn_ticks * 2 // 3 + TICKS_BETWEEN_BOSSES * bosses
                span = self.spawn_ticks // 3
                bosses += 1
            elif kind is EnemyKind.MITE:
                start = self.spawn_ticks // 3
                span = self.spawn_ticks // 5
            else:
                start = 0
                span = self.spawn_ticks
            for index in range(count):
                arrivals.append(Arrival(start + span * index // count, kind))
        return sorted(arrivals)


def make_wave(number: int) -> Wave:
    """Return the wave with this number, counting from 1."""
    return Wave(
        counts=_enemy_counts(number),
        health_percent=_health_percent(number),
        spawn_ticks=seconds(min(MAX_SPAWN_SECONDS, BASE_SPAWN_SECONDS + number)),
        surges=len([first for first in SURGE_WAVES if number >= first]),
    )


def _enemy_counts(number: int) -> dict[EnemyKind, int]:
    """After the campaign, its last waves repeat, with a quarter more on each lap."""
    if number <= CAMPAIGN_WAVES:
        return _CAMPAIGN[number - 1]
    laps, place = divmod(number - 1 - CAMPAIGN_WAVES, ENDLESS_LAP_WAVES)
    repeated = _CAMPAIGN[place - ENDLESS_LAP_WAVES]
    quarters = laps + 5
    return {kind: count * quarters // 4 for kind, count in repeated.items()}


def _health_percent(number: int) -> int:
    percent = 100
    for earlier in range(1, number):
        if earlier < CAMPAIGN_WAVES:
            percent += percent * HEALTH_GROWTH_PERCENT // 100
        else:
            percent += percent * ENDLESS_HEALTH_GROWTH_PERCENT // 100
    return percent
