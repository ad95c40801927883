"""Turns what the server says of a raid into commands for one round's rules."""

from recess.game_api.raid_commands import (
    BeginRaidStage,
    LandAttack,
    RaidCommand,
    Rescue,
)
from recess.protocol.live import PupilUpdate


class RaidFollower:
    """Remembers what a round has been told, so that it hears each thing once.

    A pupil who was out of touch gets no backlog of attacks.
    """

    def __init__(self, first: PupilUpdate) -> None:
        """Begin a round, which is spared any attack that has already landed."""
        attack = first.raid.attack if first.raid else None
        self.rescues_heard = first.rescues
        self._stage = 1
        self._last_attack = attack.number if attack and not attack.lands_in_ms else 0

    def commands_for(self, update: PupilUpdate) -> list[RaidCommand]:
        """Return the commands that bring the round up to date."""
        commands: list[RaidCommand] = []
        raid = update.raid
        if raid is None:
            return commands
        if raid.stage > self._stage:
            self._stage = raid.stage
            commands.append(BeginRaidStage(raid.stage))
        attack = raid.attack
        if attack and not attack.lands_in_ms and attack.number != self._last_attack:
            self._last_attack = attack.number
            commands.append(LandAttack(attack.kind))
        if update.rescues > self.rescues_heard:
            commands.append(Rescue())
        self.rescues_heard = update.rescues
        return commands
