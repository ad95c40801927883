"""The latest news of a raid, with its clocks run on until more arrives."""

import math

from recess.game_api.raid_commands import Attack
from recess.protocol.live import Phase, ProjectorUpdate, RaidStatus


class RaidState:
    """One update from the server, and the time that has been played since."""

    def __init__(self, update: ProjectorUpdate) -> None:
        self.phase = update.phase
        self.raid = update.raid or RaidStatus()
        self._clock = update.clock
        self._countdown_ms = float(update.clock.countdown_ms)
        self._played_ms = 0.0

    def advance(self, seconds: float) -> None:
        if self.phase is Phase.PLAYING and not self._clock.is_paused:
            counted_ms = min(1000 * seconds, self._countdown_ms)
            self._countdown_ms -= counted_ms
            self._played_ms += 1000 * seconds - counted_ms

    @property
    def is_running(self) -> bool:
        """Whether pupils are playing, and not waiting for a start or in a pause."""
        is_held = self._clock.is_paused or self._countdown_ms > 0
        return self.phase is Phase.PLAYING and not is_held

    @property
    def seconds_left(self) -> int:
        return self._whole_seconds(self._clock.left_ms)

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
