"""One run of Math Apocalypse, a tick at a time."""

from collections.abc import Iterator, Sequence

from recess.engine.simulation.rules import Ruleset
from recess.engine.simulation.ticks import seconds
from recess.game_api.raid_commands import RAID_COMMANDS, RaidCommand
from recess.games.math_apocalypse.rules import (
    answering,
    commands,
    events,
    flying,
    progress,
    raiding,
)
from recess.games.math_apocalypse.rules.commands import COMMANDS, Command
from recess.games.math_apocalypse.rules.events import Event
from recess.games.math_apocalypse.rules.state import RunState

ABANDONED_ENTRY_TICKS = seconds(1.5)


class Rules(RunState):
    """Birds fly at the tower with questions, and the player types their answers."""

    def step(self, commands: Sequence[Command | RaidCommand]) -> list[Event]:
        if self.outcome:
            return []
        self.tick += 1
        return [
            *(event for command in commands for event in self._apply(command)),
            *self.attempts.settle_if_overdue(self.tick),
            *progress.check(self),
            *self._raise_storm(),
            *flying.fly_birds(self),
            *self._clear_abandoned_entry(),
            *flying.release_birds(self),
        ]

    def _apply(self, command: Command | RaidCommand) -> Iterator[Event]:
        if self.outcome:
            return
        match command:
            case commands.Digit(value) if bird := self.choosing:
                yield from answering.choose(self, bird, number=value)
            case commands.Digit(value) if self._type(str(value)):
                yield events.DigitEntered(value, len(self.entry))
            case commands.Character(value) if self._type(value):
                yield events.CharacterEntered(value)
            case commands.Erase() if self.entry:
                self._edit_entry(self.entry[:-1])
                yield events.DigitErased()
            case commands.Cast() if self.entry and self.cooling_ticks:
                self.entry = ""
                yield events.SpellFizzled()
            case commands.Cast() if self.entry:
                yield from answering.cast(self)
            case commands.NextTarget() if self.open_birds:
                self.targeting.pick_next(self.open_birds)
                yield events.TargetPicked()
            case commands.Aim(id) if any(bird.id == id for bird in self.open_birds):
                self.targeting.picked_id = id
                yield events.TargetPicked()
            case commands.Settle():
                yield from self.attempts.settle(self.tick)
            case _ if isinstance(command, RaidCommand):
                yield from raiding.obey(self, command)

    def _type(self, character: str) -> bool:
        """Add a character to the entry, and return whether it was of any use."""
        entry = self.lesson.keys.typed(self.entry, character)
        if entry == self.entry or self.choosing:
            return False
        self._edit_entry(entry)
        return True

    def _edit_entry(self, entry: str) -> None:
        if not self.entry:
            self.typing_start_tick = self.tick
        self.entry = entry
        self.last_key_tick = self.tick

    def _clear_abandoned_entry(self) -> Iterator[Event]:
        """Clear digits left from a bird that arrived, which would spoil an answer."""
        was_interrupted = self.last_arrival_tick >= self.typing_start_tick
        if was_interrupted and self.entry_idle_ticks >= ABANDONED_ENTRY_TICKS:
            self.entry = ""
            yield events.DigitErased()

    def _raise_storm(self) -> Iterator[Event]:
        """Let any gale blow, and let the King attack if he is there."""
        if self.outcome:
            return
        if self.storm.blow():
            yield events.GaleEnded()
        if self.king:
            # One attack on top of another could beat even a perfect player.
            if not self.storm.is_attacking(self.birds):
                yield from self.king.plan_attack(self.tick)
            if attack := self.king.take_landing_attack(self.tick):
                yield self.storm.land(attack)


RULESET = Ruleset(version=4, commands=(*COMMANDS, *RAID_COMMANDS), start=Rules)
