"""A record holds all that is needed to run a game again, tick for tick."""

from collections.abc import Iterable
from dataclasses import dataclass

from recess.core import schema
from recess.core.errors import BadInputError
from recess.core.formats import Format
from recess.core.rules import Outcome, Setup
from recess.core.ticks import seconds

MAX_BYTES = 10_000_000
MAX_TICKS = seconds(2 * 60 * 60)


@dataclass(frozen=True)
class Order:
    """A command, and the tick that it was given to."""

    tick: int
    name: str
    fields: dict[str, schema.Json]

    @staticmethod
    def of(tick: int, command: object) -> "Order":
        return Order(tick, type(command).__name__, schema.encode(command))

    def command(self, kinds: Iterable[type]) -> object:
        for kind in kinds:
            if kind.__name__ == self.name:
                return schema.decode(kind, self.fields, f"{self.name} at tick {self.tick}")
        raise BadInputError(f"the command {self.name!r} at tick {self.tick} is not one of this game's")


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    score: int
    ticks: int
    hash: str


@dataclass(frozen=True)
class Record:
    rules_version: int
    setup: Setup
    commands: tuple[Order, ...]
    hashes: tuple[str, ...]
    """The state after each ten seconds of ticks."""
    result: Ending
    error: str | None = None
    """The traceback, when the run was ended by a fault of ours."""


RECORD = Format("recess.record", Record)
