"""Stores the records of pupils' rounds, and keeps the queue of those to be checked.

A round that is still being played sends its record at each checkpoint, and when its
teacher wants to watch. The latest is held back, and is checked only if the pupil goes
on to another round without the whole record having come.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import undefer

from recess.protocol.messages import RunUpload, round_id_of
from recess.server.database.connection import Session
from recess.server.models import Pupil, Run
from recess.server.models.base import storable
from recess.server.services.live import checks
from recess.server.services.teaching import assignments, progress, sittings
from recess.server.services.work import quotas
from recess.server.verification.results import INTERRUPTED, CheckResult, RunStatus
from recess.server.verification.verifier import CheckRequest

MAX_CANDIDATES = 50


class EncodedRun(NamedTuple):
    """A run that a device sent, with its record as the bytes that will be stored."""

    upload: RunUpload
    record: bytes


def store(db: Session, pupil: Pupil, sent: Iterable[EncodedRun]) -> None:
    """Store the runs that are new, within the pupil's quotas.

    A run that names no assignment or live game of the pupil's is free play, which is
    never ranked.
    """
    quotas.check_waiting_runs(db, pupil)
    assignment_ids = set()
    for upload, record in sent:
        if stored := _find(db, pupil, upload.id):
            # The round was held at this very tick, and is now to count as it stands.
            if stored.status is RunStatus.HELD and not upload.open_round:
                stored.status = RunStatus.WAITING
                stored.live_game_id = _live_game_of(db, pupil, upload)
            continue
        if upload.open_round and _is_outdated(db, pupil, upload):
            continue
        _release_held(db, pupil, round_id=upload.open_round or upload.id)
        live_game_id = _live_game_of(db, pupil, upload)
        assignment_id = None if live_game_id else upload.assignment
        so_far = progress.find_for_work(db, pupil, assignment_id)
        run = Run(
            pupil_id=pupil.id,
            name=upload.id,
            assignment_id=so_far.assignment_id if so_far else None,
            live_game_id=live_game_id,
            record=record,
            status=RunStatus.HELD if upload.open_round else RunStatus.WAITING,
        )
        db.add(run)
        quotas.charge(pupil, quotas.bytes_charged_for(record))
        if so_far:
            assignment_ids.add(so_far.assignment_id)
    for assignment_id in assignment_ids:
        quotas.check_runs_in_assignment(db, pupil, assignment_id)


def _live_game_of(db: Session, pupil: Pupil, upload: RunUpload) -> str | None:
    return upload.live_game if checks.is_player(db, pupil, upload.live_game) else None


def _find(db: Session, pupil: Pupil, run_id: str) -> Run | None:
    return db.scalar(select(Run).filter_by(pupil_id=pupil.id, name=run_id))


def longest_of_round(db: Session, pupil: Pupil, round_id: str) -> Run | None:
    """Return a round's whole record or, failing that, the latest from part-way."""
    is_part_way = Run.name.startswith(f"{round_id}t", autoescape=True)
    query = select(Run).where(
        Run.pupil_id == pupil.id, (Run.name == round_id) | is_part_way
    )
    runs = db.scalars(query.order_by(Run.id))
    return max(runs, key=lambda run: _reach(run.name, round_id), default=None)


def _reach(run_id: str, round_id: str) -> float:
    """Return how far into its round a record goes, by its id, which is `IDtTICKS`."""
    if run_id == round_id:
        return math.inf
    ticks = run_id.removeprefix(f"{round_id}t")
    return int(ticks) if ticks.isdecimal() else 0


def _is_outdated(db: Session, pupil: Pupil, upload: RunUpload) -> bool:
    """Whether a longer record of a round is here, as when a request comes late."""
    round_id = upload.round_id
    longest = longest_of_round(db, pupil, round_id)
    if longest is None:
        return False
    return _reach(longest.name, round_id) > _reach(upload.id, round_id)


def _release_held(db: Session, pupil: Pupil, round_id: str) -> None:
    """Make way for a new record of a round.

    A held record of the same round is replaced, and one of another round is queued.
    """
    held = select(Run).filter_by(pupil_id=pupil.id, status=RunStatus.HELD)
    for run in db.scalars(held).all():
        if run.name.startswith(round_id):
            quotas.charge(pupil, -quotas.bytes_charged_for(run.record))
            db.delete(run)
        else:
            run.status = RunStatus.WAITING


def next_waiting(db: Session, after_pupil_id: str) -> list[int]:
    """Return the ids of the oldest waiting runs of the next pupils, in turn by id.

    There are several, since other processes may be checking the first few. Those of
    live games come first, because a room is waiting for its results.
    """
    live_ids = _next_in_turn(db, after_pupil_id, Run.live_game_id.is_not(None))
    return live_ids + _next_in_turn(db, after_pupil_id, Run.live_game_id.is_(None))


def _next_in_turn(
    db: Session, after_pupil_id: str, is_wanted: ColumnElement[bool]
) -> list[int]:
    first_waiting = (
        select(Run.id)
        .where(Run.status == RunStatus.WAITING, is_wanted)
        .order_by(Run.pupil_id, Run.id)
        .limit(MAX_CANDIDATES)
    )
    of_later_pupils = first_waiting.where(Run.pupil_id > after_pupil_id)
    return [*db.scalars(of_later_pupils), *db.scalars(first_waiting)]


def find_waiting(db: Session, run_id: int) -> Run | None:
    """Return a run with its record, unless it has been checked or deleted."""
    query = select(Run).filter_by(id=run_id, status=RunStatus.WAITING)
    return db.scalar(query.options(undefer(Run.record)))


def check_request_for(db: Session, run: Run) -> CheckRequest:
    """Gather what the verifier needs to check a run."""
    if run.live_game_id:
        return checks.request_for(db, run)
    so_far = progress.find(db, run.assignment_id or "", run.pupil_id)
    if so_far is None:
        return CheckRequest(run.record)
    return CheckRequest(
        run.record,
        assignment=assignments.as_message(so_far.assignment),
        allowed_seconds=progress.most_seconds(so_far),
        lesson_file=sittings.lesson_file_of(so_far.assignment),
    )


def store_result(db: Session, run: Run, result: CheckResult) -> None:
    """Store the result of checking a run, unless it has been deleted meanwhile.

    For a live game's run, the `part` that is being written must be the game's id.
    """
    columns = result._replace(reason=storable(result.reason))._asdict()
    del columns["right_count"]
    the_run = update(Run).filter_by(id=run.id, name=run.name)
    db.execute(the_run.values(columns))
    if run.live_game_id and result != INTERRUPTED and _is_longest(db, run):
        checks.tell_room(db, run, round_id_of(run.name), result)


def _is_longest(db: Session, run: Run) -> bool:
    """Whether a run is still here, and no longer record of its round has come."""
    pupil = db.get(Pupil, run.pupil_id)
    longest = longest_of_round(db, pupil, round_id_of(run.name)) if pupil else None
    return longest is not None and longest.id == run.id


def requeue_interrupted(db: Session) -> int:
    """Queue again the runs whose check was interrupted, and return how many."""
    statement = (
        update(Run)
        .where(Run.status == INTERRUPTED.status, Run.reason == INTERRUPTED.reason)
        .values(status=RunStatus.WAITING, reason=None)
        .returning(Run.id)
    )
    return len(db.scalars(statement).all())
