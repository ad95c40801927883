"""What a class's raid does to one pupil's run."""

from collections.abc import Iterator

from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import (
    BeginRaidStage,
    LandAttack,
    RaidCommand,
    Rescue,
)
from recess.games.math_apocalypse.rules import events
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.modes import Progression
from recess.games.math_apocalypse.rules.player import MAX_HEARTS
from recess.games.math_apocalypse.rules.state import RunState

RESCUE_GRACE_TICKS = seconds(5)
"""For this long after a rescue, nothing takes a heart."""


def obey(run: RunState, command: RaidCommand) -> Iterator[Event]:
    """Do what the raid says. A run in any other mode takes no notice."""
    if run.mode.progression is not Progression.RAID:
        return
    match command:
        case BeginRaidStage(stage) if stage > run.stage:
            run.stage = stage
            run.hits_in_stage = 0
            yield events.StageBegan(stage)
        case LandAttack(attack):
            yield run.storm.land(attack)
        case Rescue() if run.hearts and run.is_down:
            run.hearts.left = MAX_HEARTS
            run.grace_end_tick = run.tick + RESCUE_GRACE_TICKS
            yield events.Rescued()
