"""Runs any game's rules one tick at a time, and records the run as it goes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

from recess.engine.serialization import codec
from recess.engine.simulation.record import (
    Record,
    RecordedCommand,
    RunResult,
)
from recess.engine.simulation.rules import Outcome, Rules, Ruleset, Setup
from recess.engine.simulation.ticks import seconds

HASH_EVERY = seconds(10)
HASH_LENGTH = 16


class Session:
    """One run of a game's rules, with everything that its record needs."""

    def __init__(self, ruleset: Ruleset[Any], setup: Setup) -> None:
        self.setup = setup
        self.rules: Rules = ruleset.start(setup)
        self.ticks = 0
        self.hashes: list[str] = []
        self._ruleset = ruleset
        self._commands: list[RecordedCommand] = []

    def step(self, commands: Sequence[object]) -> Sequence[object]:
        """Advance one tick, and return its events."""
        # Commands are noted first, so that the record of a crash holds its cause.
        self.ticks += 1
        for command in commands:
            self._commands.append(RecordedCommand.of(self.ticks, command))
        events = self.rules.step(commands)
        if self.ticks % HASH_EVERY == 0:
            self.hashes.append(self._hash())
        return events

    def note_speed(self, speed: int) -> None:
        """Keep the slowest speed used, which is the speed that the run counts as."""
        if speed < self.setup.speed:
            self.setup = replace(self.setup, speed=speed)

    @property
    def outcome_so_far(self) -> Outcome:
        """How the run would count if the player left now."""
        return self.rules.outcome or self._ruleset.outcome_if_quit(self.rules)

    def result(self, unfinished: Outcome = Outcome.QUIT) -> RunResult:
        """Sum the run up. `unfinished` is its outcome if the rules have not ended."""
        outcome = self.rules.outcome or unfinished
        return RunResult(outcome, self.rules.score, self.ticks, self._hash())

    def record(self, unfinished: Outcome = Outcome.QUIT) -> Record:
        return self._record_with(self.result(unfinished))

    def crash_record(self, report: str) -> Record:
        """Return the record of a run that an exception has ended."""
        result = RunResult(Outcome.QUIT, score=0, ticks=self.ticks, hash="")
        # The crash may have left a state that cannot even be hashed.
        with suppress(Exception):
            result = self.result()
        return self._record_with(result, error=report)

    def _record_with(self, result: RunResult, error: str | None = None) -> Record:
        return Record(
            rules_version=self._ruleset.version,
            setup=self.setup,
            commands=tuple(self._commands),
            hashes=tuple(self.hashes),
            result=result,
            error=error,
        )

    def _hash(self) -> str:
        return sha256(codec.dump(self.rules.snapshot())).hexdigest()[:HASH_LENGTH]
