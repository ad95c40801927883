"""The latest news of a raid, with its clocks run on until more arrives."""

import math

from recess.app.projector.clock import RunningClock
from recess.game_api.raid_commands import Attack
from recess.protocol.live import ProjectorUpdate, RaidStatus


class RaidState:
    """One update from the server, and the time that has been played since."""

    def __init__(self, update: ProjectorUpdate, clock: RunningClock) -> None:
        self.phase = update.phase
        self.raid = update.raid or RaidStatus()
        self._clock = clock
        self._played_ms = 0.0

    def advance(self, seconds: float) -> None:
        if self.is_running:
            self._played_ms += 1000 * seconds

    @property
    def is_running(self) -> bool:
        """Whether pupils are playing, and not waiting for a start or in a pause."""
        return self._clock.is_under_way

    @property
    def seconds_left(self) -> int:
        return math.ceil(self._clock.left)

    @property
    def seconds_to_attack(self) -> int:
        attack = self.raid.attack
        return self._whole_seconds(attack.lands_in_ms) if attack else 0

    @property
    def coming_attack(self) -> Attack | None:
        attack = self.raid.attack
        return attack.kind if attack and self.seconds_to_attack else None

    @property
    def landed_attack(self) -> Attack | None:
        attack = self.raid.attack
        return attack.kind if attack and not self.seconds_to_attack else None

    @property
    def shield_seconds(self) -> int:
        shield = self.raid.shield
        return self._whole_seconds(shield.left_ms) if shield else 0

    @property
    def is_dazed(self) -> bool:
        return self.raid.dazed_ms > self._played_ms

    def _whole_seconds(self, sent_ms: int) -> int:
        return max(0, math.ceil((sent_ms - self._played_ms) / 1000))
