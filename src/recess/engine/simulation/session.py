"""Runs any game's rules: at a fixed step, recording as it goes, and again from a record."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation.record import (
    MAX_TICKS,
    Record,
    RecordedCommand,
    RunResult,
)
from recess.engine.simulation.rules import FULL_SPEED, Outcome, Rules, Ruleset, Setup
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds

HASH_EVERY = seconds(10)
MAX_CATCH_UP = 6
LONGEST_CLAIM = 40


class Session:
    def __init__(self, ruleset: Ruleset[Any], setup: Setup) -> None:
        self.setup = setup
        self.rules: Rules = ruleset.start(setup)
        self.ticks = 0
        self.hashes: list[str] = []
        self._version = ruleset.version
        self._if_left = ruleset.outcome_if_quit
        self._orders: list[RecordedCommand] = []

    def step(self, commands: Sequence[object]) -> Sequence[object]:
        # Noted first, so that the record of a tick that fails holds what caused it.
        self.ticks += 1
        for command in commands:
            self._orders.append(RecordedCommand.of(self.ticks, command))
        events = self.rules.step(commands)
        if self.ticks % HASH_EVERY == 0:
            self.hashes.append(self._hash())
        return events

    def note_speed(self, speed: int) -> None:
        """A run counts as having been played at the slowest speed used in it."""
        if speed < self.setup.speed:
            self.setup = replace(self.setup, speed=speed)

    @property
    def outcome_so_far(self) -> Outcome:
        return self.rules.outcome or self._if_left(self.rules)

    def result(self, unfinished: Outcome = Outcome.QUIT) -> RunResult:
        return RunResult(
            self.rules.outcome or unfinished, self.rules.score, self.ticks, self._hash()
        )

    def record(self, unfinished: Outcome = Outcome.QUIT) -> Record:
        return Record(
            self._version,
            self.setup,
            tuple(self._orders),
            tuple(self.hashes),
            self.result(unfinished),
        )

    def crash_record(self, report: str) -> Record:
        ending = RunResult(Outcome.QUIT, 0, self.ticks, hash="")
        with suppress(
            Exception
        ):  # The fault may have left a state that cannot even be hashed.
            ending = self.result()
        return Record(
            self._version,
            self.setup,
            tuple(self._orders),
            tuple(self.hashes),
            ending,
            report,
        )

    def _hash(self) -> str:
        return sha256(codec.dump(self.rules.snapshot())).hexdigest()[:16]


class FixedTimestep:
    """Turns frames of any length into whole ticks. After a long stall it drops time instead of racing."""

    def __init__(self, speed: int = FULL_SPEED) -> None:
        self.speed = speed
        self.blend = 0.0
        """How far the present is between the last tick and the next, from 0 to 1."""

    def ticks_in(self, real_seconds: float) -> int:
        due = self.blend + real_seconds * TICKS_PER_SECOND * self.speed / FULL_SPEED
        ticks, self.blend = divmod(due, 1)
        return min(int(ticks), MAX_CATCH_UP)


def _quoted(claim: object) -> str:
    return "".join(
        each if each.isprintable() else "?" for each in str(claim)[:LONGEST_CLAIM]
    )


def verify(
    ruleset: Ruleset[Any],
    record: Record,
    notice: Callable[[Sequence[object]], None] = lambda events: None,
) -> str | None:
    """Runs a record again. Returns the first difference, or None when there is none.

    `notice` is given the events of each tick."""
    claimed = record.result
    if record.rules_version != ruleset.version:
        raise BadInputError(
            f"it was played under rules version {record.rules_version}, and this release runs only "
            f"version {ruleset.version}. Its result was: {claimed.outcome}, {claimed.score} points"
        )
    if not 0 <= claimed.ticks <= MAX_TICKS:
        raise BadInputError("a record's length must be between nothing and two hours")
    script = defaultdict(list)
    for order in record.commands:
        script[order.tick].append(order.decode(ruleset.commands))

    session = Session(ruleset, record.setup)
    while session.ticks < claimed.ticks and session.rules.outcome is None:
        notice(session.step(script.pop(session.ticks + 1, ())))
        done = len(session.hashes)
        if session.ticks % HASH_EVERY == 0 and record.hashes[done - 1 : done] != (
            session.hashes[-1],
        ):
            return f"the state differs by tick {session.ticks}"
    found = session.result(
        Outcome.TIMEOUT if claimed.outcome is Outcome.TIMEOUT else Outcome.QUIT
    )
    for name, value in vars(found).items():
        if value != getattr(claimed, name):
            return f"it claims {name} {_quoted(getattr(claimed, name))}, but running it gives {value}"
    if len(record.hashes) != len(session.hashes):
        return f"it has {len(record.hashes)} hashes, but running it gives {len(session.hashes)}"
    return (
        f"it has a command at tick {min(script)}, outside the run" if script else None
    )
