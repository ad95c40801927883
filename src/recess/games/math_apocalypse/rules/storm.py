"""The Storm King's attacks, which are the same in an adventure and in a raid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import Attack
from recess.games.math_apocalypse.content.problem import Carrier
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.enemies import Bird, BirdKind, BirdPlan
from recess.games.math_apocalypse.rules.player import Allowance, Pace

GALE_TICKS = seconds(6)
GALE_SPEED_PERCENT = 300

FLOCK_SIZE = 3
FLOCK_ALLOWANCE = Allowance(spare_ticks=seconds(5), pace_percent=112)
"""The time that a bird of a flock gives, for its question and any other open."""
CLOUD_ALLOWANCE = Allowance(spare_ticks=seconds(4), pace_percent=100)
"""The time that a thundercloud gives for its question."""
LEAST_FLIGHT_PERCENTS = {
    Carrier.LABEL: 40,
    Carrier.WIDE_LABEL: 45,
    Carrier.CARD: 50,
    Carrier.BANNER: 60,
}
"""However quick the player has been, an attack gives this share of the usual time."""


@dataclass
class Storm:
    """What is left of the attacks that have landed. Snapshots hold these by name."""

    gale_ticks: int = 0
    """The time until the wind drops."""
    flock_to_come: int = 0
    is_cloud_to_come: bool = False
    """Like a flock's birds, a thundercloud comes as soon as the sky has room."""

    @property
    def has_birds_to_come(self) -> bool:
        return self.is_cloud_to_come or self.flock_to_come > 0

    def is_attacking(self, birds: Sequence[Bird]) -> bool:
        """Whether any attack is still going on, in a sky with these birds."""
        is_aloft = any(bird.is_of_attack for bird in birds)
        return is_aloft or self.has_birds_to_come or self.gale_ticks > 0

    def land(self, attack: Attack) -> events.AttackLanded:
        match attack:
            case Attack.FLOCK:
                self.flock_to_come = FLOCK_SIZE
            case Attack.GALE:
                self.gale_ticks = GALE_TICKS
            case Attack.LIGHTNING:
                self.is_cloud_to_come = True
        return events.AttackLanded(attack)

    def clear(self) -> None:
        self.gale_ticks = 0
        self.flock_to_come = 0
        self.is_cloud_to_come = False

    def blow(self) -> bool:
        """Let a tick of any gale pass, and return whether that was its last."""
        if not self.gale_ticks:
            return False
        self.gale_ticks -= 1
        return not self.gale_ticks

    def speed_of(self, bird: Bird) -> int:
        """Return a bird's speed in the wind, which does not hurry a thundercloud."""
        if not self.gale_ticks or bird.kind is BirdKind.CLOUD:
            return bird.calm_speed
        return bird.calm_speed * GALE_SPEED_PERCENT // 100

    def enlist(self, plan: BirdPlan, pace: Pace) -> BirdPlan:
        """Turn a red bird into the next that an attack has yet to send."""
        if self.is_cloud_to_come:
            self.is_cloud_to_come = False
            ticks = _fair(pace.ticks_for(plan.time_percent, CLOUD_ALLOWANCE), plan)
            return replace(plan, special_kind=BirdKind.CLOUD, flight_ticks=ticks)
        self.flock_to_come -= 1
        return replace(plan, is_of_flock=True)


def flock_ticks(plan: BirdPlan, pace: Pace, open_percent: int) -> int:
    """Return the time that a bird of a flock gives, once its scroll has unrolled.

    `open_percent` is the time allowed for all the open questions, with its own.
    """
    return _fair(pace.ticks_for(open_percent, FLOCK_ALLOWANCE), plan)


def _fair(ticks: int, plan: BirdPlan) -> int:
    """Lengthen an attack's time, if its question may take longer than that to read."""
    percent = LEAST_FLIGHT_PERCENTS[plan.carrier]
    return max(ticks, plan.usual_flight_ticks * percent // 100)
