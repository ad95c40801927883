"""Checks a record by running it again."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from recess.engine.errors import BadInputError
from recess.engine.simulation.record import MAX_TICKS, Record, RunResult
from recess.engine.simulation.rules import Outcome, Ruleset
from recess.engine.simulation.session import HASH_EVERY, Session

MAX_QUOTED_LENGTH = 40


def verify(
    ruleset: Ruleset[Any],
    record: Record,
    on_events: Callable[[Sequence[object]], None] = lambda events: None,
) -> str | None:
    """Replay a record, and describe the first difference. None means that it is true.

    `on_events` is given the events of each tick.
    """
    _check_can_replay(ruleset, record)
    commands_by_tick = defaultdict(list)
    for recorded in record.commands:
        commands_by_tick[recorded.tick].append(recorded.decode(ruleset.commands))

    session = Session(ruleset, record.setup)
    while session.ticks < record.result.ticks and session.rules.outcome is None:
        on_events(session.step(commands_by_tick.pop(session.ticks + 1, ())))
        if session.ticks % HASH_EVERY == 0 and not _last_hash_agrees(session, record):
            return f"the state differs by tick {session.ticks}"

    timed_out = record.result.outcome is Outcome.TIMEOUT
    found = session.result(Outcome.TIMEOUT if timed_out else Outcome.QUIT)
    if difference := _difference(record.result, found):
        return difference
    if len(record.hashes) != len(session.hashes):
        return (
            f"it has {len(record.hashes)} hashes, "
            f"but running it gives {len(session.hashes)}"
        )
    if commands_by_tick:
        return f"it has a command at tick {min(commands_by_tick)}, outside the run"
    return None


def _check_can_replay(ruleset: Ruleset[Any], record: Record) -> None:
    claimed = record.result
    if record.rules_version != ruleset.version:
        raise BadInputError(
            f"it was played under rules version {record.rules_version}, "
            f"and this release runs only version {ruleset.version}. "
            f"Its result was: {claimed.outcome}, {claimed.score} points"
        )
    if not 0 <= claimed.ticks <= MAX_TICKS:
        raise BadInputError("a record's length must be between nothing and two hours")


def _last_hash_agrees(session: Session, record: Record) -> bool:
    last = len(session.hashes) - 1
    return last < len(record.hashes) and record.hashes[last] == session.hashes[last]


def _difference(claimed: RunResult, found: RunResult) -> str | None:
    for name, value in vars(found).items():
        claim = getattr(claimed, name)
        if claim != value:
            return f"it claims {name} {_printable(claim)}, but running it gives {value}"
    return None


def _printable(claim: object) -> str:
    """Make a value from an untrusted record safe to quote."""
    text = str(claim)[:MAX_QUOTED_LENGTH]
    return "".join(each if each.isprintable() else "?" for each in text)
