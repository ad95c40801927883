"""A scripted raid, as it reaches one pupil. Every other mode ignores its commands."""

from collections.abc import Iterator

from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import (
    Attack,
    BeginRaidStage,
    LandAttack,
    RaidCommand,
    Rescue,
)

RAID_TICKS = seconds(5 * 60)
STAGE_TICKS = RAID_TICKS // 3
ATTACK_GAP_TICKS = seconds(22)
RESCUE_GAP_TICKS = seconds(15)
ATTACKS = tuple(Attack)


def raid_commands(tick: int) -> Iterator[RaidCommand]:
    """Yield what the class's raid tells the pupil's run at a tick."""
    if tick < RAID_TICKS and tick % STAGE_TICKS == 0:
        yield BeginRaidStage(1 + tick // STAGE_TICKS)
    if tick and tick % ATTACK_GAP_TICKS == 0:
        yield LandAttack(ATTACKS[tick // ATTACK_GAP_TICKS % len(ATTACKS)])
    if tick % RESCUE_GAP_TICKS == 0:
        yield Rescue()
