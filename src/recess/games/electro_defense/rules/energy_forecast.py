"""Estimates the energy that a wave will need, as the shop shows it."""

import math
from typing import NamedTuple

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.electro_defense.content.enemies import ENEMY_STATS
from recess.games.electro_defense.content.waves import Wave
from recess.games.electro_defense.rules.inventory import KILOJOULE, Inventory

TILES_TO_THE_FIGHT = 17
"""How far the slowest enemy is expected to walk."""


class Forecast(NamedTuple):
    """The energy that a wave will need, against what the player has."""

    watts: int
    seconds: int
    """How long the wave will keep the outlets running."""
    kilojoules_held: float

    @property
    def kilojoules_needed(self) -> float:
        return self.watts * self.seconds / 1000

    @property
    def kilojoules_short(self) -> int:
        return max(0, math.ceil(self.kilojoules_needed - self.kilojoules_held))


def forecast_energy(inventory: Inventory, wave: Wave) -> Forecast:
    """Make a forecast with the dials as they stand."""
    slowest = min(ENEMY_STATS[kind].tiles_per_second for kind in wave.counts)
    spawn_seconds = wave.spawn_ticks // TICKS_PER_SECOND
    return Forecast(
        watts=inventory.watts,
        seconds=spawn_seconds + int(TILES_TO_THE_FIGHT / slowest),
        kilojoules_held=inventory.energy / KILOJOULE,
    )
