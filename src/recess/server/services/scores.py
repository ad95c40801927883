"""Which of an assignment's rounds count towards a score.

A round counts when it was verified. One that was carried on from a checkpoint counts only if another
of the pupil's rounds, which counts itself, reached that checkpoint."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, select

from recess.engine.simulation.rules import FULL_SPEED
from recess.server.database.connection import Entry
from recess.server.models import runs
from recess.server.services import enrolment
from recess.server.verification.judge import Status


class Best(NamedTuple):
    score: int
    was_slowed: bool


class Doubtful(NamedTuple):
    """A round that does not count."""

    status: str
    reason: str | None
    score: int | None


def _rounds_by_pupil(db: Connection, assignment: str) -> dict[str, list[Entry]]:
    columns = (column for column in runs.c if column is not runs.c.record)
    found = defaultdict(list)
    query = select(*columns).where(
        runs.c.assignment == assignment, runs.c.status != Status.HELD
    )
    for run in db.execute(query.order_by(runs.c.id)):
        found[run.pupil].append(run)
    return found


def _counted(rounds: list[Entry]) -> dict[str, Best]:
    """By the round's id. A round that carries on a slowed one counts as slowed too."""
    following = defaultdict(list)
    for run in rounds:
        if run.status == Status.VERIFIED:
            following[run.starts_from].append(run)
    counted = {}
    queue = [(run, False) for run in following.pop(None, [])]
    for run, follows_slowed in queue:
        was_slowed = follows_slowed or run.speed < FULL_SPEED
        counted[run.id] = Best(run.score, was_slowed)
        for checkpoint in run.checkpoints or ():
            queue += [(later, was_slowed) for later in following.pop(checkpoint, [])]
    return counted


def best_scores(db: Connection, assignment: str) -> dict[str, Best]:
    """By pupil."""
    bests = {}
    for pupil, rounds in _rounds_by_pupil(db, assignment).items():
        if counted := _counted(rounds):
            bests[pupil] = max(
                counted.values(), key=lambda each: (each.score, not each.was_slowed)
            )
    return bests


def _doubt_about(run: Entry) -> Doubtful:
    if run.status == Status.VERIFIED:
        return Doubtful(
            Status.UNVERIFIED,
            "it carries on from a round that has not been verified",
            run.score,
        )
    return Doubtful(run.status, run.reason, run.score)


def doubtful_rounds(
    db: Connection, assignment: Entry
) -> list[tuple[Entry, list[Doubtful]]]:
    """Each pupil who has any, with theirs, oldest first."""
    rounds = _rounds_by_pupil(db, assignment.id)
    found = []
    for pupil in enrolment.pupils_of(db, assignment.class_id):
        counted = _counted(rounds[pupil.id])
        if doubts := [
            _doubt_about(run) for run in rounds[pupil.id] if run.id not in counted
        ]:
            found.append((pupil, doubts))
    return found
