"""A record holds all that is needed to run a game again, tick for tick."""

from collections.abc import Iterable
from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.serialization.formats import Format
from recess.engine.simulation.rules import Outcome, Setup
from recess.engine.simulation.ticks import seconds

MAX_BYTES = 10_000_000
MAX_TICKS = seconds(2 * 60 * 60)


@dataclass(frozen=True)
class RecordedCommand:
    """A command, and the tick that it was given to."""

    tick: int
    name: str
    fields: dict[str, codec.Json]

    @staticmethod
    def of(tick: int, command: object) -> "RecordedCommand":
        return RecordedCommand(tick, type(command).__name__, codec.encode(command))

    def decode(self, kinds: Iterable[type]) -> object:
        """Make the command again, as the class among `kinds` that has its name."""
        for kind in kinds:
            if kind.__name__ == self.name:
                return codec.decode(
                    kind, self.fields, f"{self.name} at tick {self.tick}"
                )
        raise BadInputError(
            f"the command {self.name!r} at tick {self.tick} is not one of this game's"
        )


@dataclass(frozen=True)
class RunResult:
    """How a run ended, with a hash of its last state."""

    outcome: Outcome
    score: int
    ticks: int
    hash: str


@dataclass(frozen=True)
class Record:
    """A run's setup and commands, and the hashes and result that they should give."""

    rules_version: int
    setup: Setup
    commands: tuple[RecordedCommand, ...]
    hashes: tuple[str, ...]
    """A hash of the state after each ten seconds of ticks."""
    result: RunResult
    error: str | None = None
    """The traceback, when the run was ended by a fault of ours."""


RECORD = Format("recess.record", Record)
