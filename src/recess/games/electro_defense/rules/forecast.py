"""The energy that a wave will need, as the shop estimates it."""

import math
from typing import NamedTuple

from recess.engine.simulation.ticks import seconds
from recess.games.electro_defense.rules.enemies import BREEDS
from recess.games.electro_defense.rules.estate import KILOJOULE, Estate
from recess.games.electro_defense.rules.waves import Wave

TILES_TO_THE_FIGHT = 17


class Forecast(NamedTuple):
    watts: int
    seconds: int
    """For which the wave will keep the outlets running."""
    kilojoules_held: float

    @property
    def kilojoules_needed(self) -> float:
        return self.watts * self.seconds / 1000

    @property
    def kilojoules_short(self) -> int:
        return max(0, math.ceil(self.kilojoules_needed - self.kilojoules_held))


def forecast(estate: Estate, coming: Wave, watts: int | None = None) -> Forecast:
    """With the dials as they stand, unless other watts are given."""
    slowest = min(BREEDS[junk].tiles_a_second for junk in coming.counts)
    duration = coming.ticks // seconds(1) + int(TILES_TO_THE_FIGHT / slowest)
    return Forecast(
        estate.watts if watts is None else watts, duration, estate.energy / KILOJOULE
    )
