"""Judges one record. It runs in a process of its own, since a record may take any time."""

import json
from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256
from typing import Any, NamedTuple

from recess.engine.errors import BadInputError
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import NewerFormatError
from recess.engine.simulation.record import MAX_TICKS, RECORD, Record
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Checkpointed, Ruleset
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.protocol.messages import Assignment

GRACE_SECONDS = 15


class Status(StrEnum):
    HELD = "held"
    """Its round is still being played."""
    WAITING = "waiting"
    VERIFIED = "verified"
    UNVERIFIED = "unverified"
    REJECTED = "rejected"


class Ruling(NamedTuple):
    status: Status
    reason: str | None = None
    score: int | None = None
    speed: int | None = None
    starts_from: str | None = None
    """The fingerprint of the checkpoint that it was carried on from."""
    checkpoints: tuple[str, ...] = ()
    """The fingerprints of those that it reached."""


def _fingerprint(seed: str, state: Json) -> str:
    return sha256(json.dumps([seed, state], sort_keys=True).encode()).hexdigest()[:32]


def _run_again(ruleset: Ruleset[Any], record: Record) -> Ruling:
    setup = record.setup
    reached: list[str] = []

    def notice(events: Sequence[object]) -> None:
        reached.extend(
            _fingerprint(setup.seed, each.state)
            for each in events
            if isinstance(each, Checkpointed)
        )

    if fault := verify(ruleset, record, notice):
        return Ruling(Status.REJECTED, fault, record.result.score, setup.speed)
    state = setup.options.get("checkpoint")
    starts_from = None if state is None else _fingerprint(setup.seed, state)
    return Ruling(
        Status.VERIFIED,
        None,
        record.result.score,
        setup.speed,
        starts_from,
        tuple(reached),
    )


def _departure(record: Record, assignment: Assignment, same_rules: bool) -> str | None:
    setup = record.setup
    if (setup.game, setup.mode) != (assignment.game, assignment.mode):
        return "it is not the game and mode that were set"
    game = catalogue.load(assignment.game)
    lesson = (
        game.course.find(assignment.lesson)
        if game.course and assignment.lesson
        else None
    )
    wanted = game.setup(assignment.mode, assignment.seed or "", lesson=lesson)
    if assignment.seed and setup.seed != wanted.seed:
        return "it does not use the shared seed"
    fixed = (
        ("lesson", "briefing")
        if game.mode(assignment.mode).shares_seed
        else ("lesson",)
    )
    if same_rules and any(
        setup.options.get(name) != wanted.options.get(name) for name in fixed
    ):
        return "it is not the lesson that was set"
    return None


def judge(data: bytes, assignment: Assignment | None, allowed_seconds: int) -> Ruling:
    try:
        record = RECORD.load(data)
        ruleset = catalogue.load(record.setup.game).ruleset
        same_rules = record.rules_version == ruleset.version
        facts = (record.result.score, record.setup.speed)
        if record.result.ticks > MAX_TICKS:
            return Ruling(Status.REJECTED, "it is over the limit of two hours", *facts)
        if assignment and record.result.ticks > seconds(
            allowed_seconds + GRACE_SECONDS
        ):
            return Ruling(
                Status.REJECTED, "it is longer than the minutes that were set", *facts
            )
        if fault := assignment and _departure(record, assignment, same_rules):
            return Ruling(Status.REJECTED, fault, *facts)
        if not same_rules:
            return Ruling(
                Status.UNVERIFIED,
                f"it was played under rules version {record.rules_version}",
                *facts,
            )
        return _run_again(ruleset, record)
    except NewerFormatError as error:
        return Ruling(Status.UNVERIFIED, str(error))
    except BadInputError as error:
        return Ruling(Status.REJECTED, str(error))
