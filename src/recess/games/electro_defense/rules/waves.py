"""Who comes, and when."""

from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.rules.enemies import BREEDS, Junk

CAMPAIGN_WAVES = 15
FIRST_SURGE_WAVE = 4
SECOND_SURGE_WAVE = 11
HEALTH_GROWTH_PERCENT = 10
ENDLESS_GROWTH_PERCENT = 20
BOSS_GAP = seconds(5)
SPAWN_SECONDS = 10
LONGEST_SPAWN_SECONDS = 22

_WAVES: tuple[dict[Junk, int], ...] = (
    {Junk.BUNNY: 7},
    {Junk.BUNNY: 9, Junk.TOASTER: 3},
    {Junk.BUNNY: 8, Junk.MITE: 20},
    {Junk.BUNNY: 9, Junk.DUCK: 5},
    {Junk.BUNNY: 10, Junk.TOASTER: 4, Junk.VACUUM: 1},
    {Junk.BUNNY: 8, Junk.DISCO: 7, Junk.MITE: 20},
    {Junk.MOTH: 12, Junk.TOASTER: 8},
    {Junk.BOILER: 5, Junk.BUNNY: 14, Junk.DUCK: 4},
    {Junk.MOLE: 10, Junk.MITE: 50},
    {Junk.DISCO: 7, Junk.DUCK: 7, Junk.WASHER: 1},
    {Junk.TOASTER: 18, Junk.MOTH: 14},
    {Junk.BOILER: 8, Junk.MOLE: 10, Junk.BUNNY: 14},
    {Junk.MITE: 150, Junk.DISCO: 6},
    {Junk.DUCK: 12, Junk.DISCO: 12, Junk.MOTH: 10, Junk.TOASTER: 10},
    {Junk.BOILER: 8, Junk.MOLE: 8, Junk.MITE: 50, Junk.VACUUM: 1, Junk.FRIDGE: 1},
)
_ENDLESS_LAP = 5


class Wave(NamedTuple):
    counts: dict[Junk, int]
    health_percent: int
    ticks: int
    """Over which they come in."""
    surges: int

    def arrivals(self) -> list[tuple[int, Junk]]:
        """Each kind is spread over the wave, but mites come in a rush and a boss comes late."""
        found = []
        bosses = 0
        for junk, count in self.counts.items():
            start, span = (
                (self.ticks // 3, self.ticks // 5)
                if junk is Junk.MITE
                else (0, self.ticks)
            )
            start, span = (
                (self.ticks * 2 // 3 + BOSS_GAP * bosses, self.ticks // 3)
                if BREEDS[junk].boss
                else (start, span)
            )
            bosses += BREEDS[junk].boss
            found += [(start + span * index // count, junk) for index in range(count)]
        return sorted(found)


def wave(number: int) -> Wave:
    """Past the campaign's last, its last five come round again, with more of each."""
    laps, place = divmod(number - 1 - CAMPAIGN_WAVES, _ENDLESS_LAP)
    if number <= CAMPAIGN_WAVES:
        counts = _WAVES[number - 1]
    else:
        counts = {
            junk: count * (laps + 5) // 4
            for junk, count in _WAVES[place - _ENDLESS_LAP].items()
        }
    health = 100
    for earlier in range(1, number):
        health += (
            health
            * (
                HEALTH_GROWTH_PERCENT
                if earlier < CAMPAIGN_WAVES
                else ENDLESS_GROWTH_PERCENT
            )
            // 100
        )
    surges = (number >= FIRST_SURGE_WAVE) + (number >= SECOND_SURGE_WAVE)
    return Wave(
        counts,
        health,
        seconds(min(LONGEST_SPAWN_SECONDS, SPAWN_SECONDS + number)),
        surges,
    )
