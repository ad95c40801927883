"""Takes in a pupil's parcel. Whatever has arrived before is known by its id, and changes nothing."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy import Connection, insert, update
from sqlalchemy.dialects.sqlite import insert as upsert

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.simulation import record
from recess.learning.attempts import Verdict
from recess.protocol.messages import AssignmentStep, SyncRequest, later_of
from recess.server.database.connection import Entry, storable
from recess.server.models import answers, documents, marks, pupils
from recess.server.services import assignments, progress, quotas, records, sittings
from recess.storage import documents as docs
from recess.storage import exports
from recess.storage.documents import AttemptLog, Checkpoint
from recess.storage.settings import PLAYER_SETTINGS, PlayerSettings

RECENT = 10
MAX_SAVED_ROUND_BYTES = 100_000
_REPLACE = insert(documents).prefix_with("OR REPLACE")


class Source(Enum):
    """Where a parcel comes from. One that is not live may be old, and never takes a pupil back."""

    LIVE = auto()
    LEFT = auto()
    """A device that the pupil has left."""
    FILE = auto()


class Delivery(NamedTuple):
    """A parcel, all of which has been checked."""

    parcel: SyncRequest
    work: exports.Export
    records: list[bytes]


def unwrap(pupil: Entry, parcel: SyncRequest) -> Delivery:
    settings = parcel.settings or PLAYER_SETTINGS.encode(PlayerSettings())
    work = exports.decode_export(
        exports.ExportFile(
            progress.profile_of(pupil),
            settings,
            parcel.results,
            parcel.attempts,
            parcel.checkpoints,
        )
    )
    dumped = [codec.dump(run.record) for run in parcel.runs]
    for id in filter(
        None, (parcel.assignment, *(run.assignment for run in parcel.runs))
    ):
        exports.check_id(id)
    for run, data in zip(parcel.runs, dumped, strict=True):
        exports.check_id(run.id)
        exports.check_id(run.open_round or run.id)
        if len(data) > record.MAX_BYTES:
            raise BadInputError(
                f"a record is over the limit of {record.MAX_BYTES // 1_000_000} MB"
            )
    if len(codec.dump(parcel.saved_round)) > MAX_SAVED_ROUND_BYTES:
        raise BadInputError(
            f"the saved round is over the limit of {MAX_SAVED_ROUND_BYTES // 1000} kB"
        )
    return Delivery(parcel, work, dumped)


def _keep(
    db: Connection,
    pupil: Entry,
    kind: str,
    name: str,
    data: bytes,
    replaces: bool,
    attempts: int = 0,
) -> None:
    old = progress.load(db, pupil, kind, name)
    if old is None or replaces:
        quotas.charge(
            db, pupil, quotas.cost_of_new(data) if old is None else len(data) - len(old)
        )
        row = {
            "pupil": pupil.id,
            "kind": kind,
            "name": name,
            "data": data,
            "attempts": attempts,
        }
        db.execute(_REPLACE, row)


def receive(
    db: Connection, pupil: Entry, delivery: Delivery, source: Source = Source.LIVE
) -> None:
    parcel = delivery.parcel
    work = delivery.work
    is_live = source is Source.LIVE
    if not pupil.is_used:  # A restored backup may be from before they joined.
        db.execute(update(pupils).where(pupils.c.id == pupil.id).values(is_used=True))
    if parcel.settings:
        settings = PLAYER_SETTINGS.dump(work.settings)
        _keep(
            db,
            pupil,
            PLAYER_SETTINGS.name,
            "",
            settings,
            replaces=source is not Source.FILE,
        )
    for result in work.results:
        _keep(
            db,
            pupil,
            docs.RESULT.name,
            result.id,
            docs.RESULT.dump(result),
            replaces=False,
        )
    for place in work.checkpoints:
        _receive_checkpoint(db, pupil, place, is_live)
    for log in work.logs:
        _receive_log(db, pupil, log)
    if parcel.runs:
        records.receive(db, pupil, zip(parcel.runs, delivery.records, strict=True))
    if assignment := assignments.find(db, pupil.class_id, parcel.assignment):
        _note_standing(db, assignment, parcel, is_live)


def _receive_checkpoint(
    db: Connection, pupil: Entry, place: Checkpoint, is_live: bool
) -> None:
    name = f"{place.game}.{place.mode}"
    stored = progress.load(db, pupil, docs.CHECKPOINT.name, name)
    is_newer = stored is None or place.at >= docs.CHECKPOINT.load(stored).at
    _keep(
        db,
        pupil,
        docs.CHECKPOINT.name,
        name,
        docs.CHECKPOINT.dump(place),
        replaces=is_live or is_newer,
    )


def _note_standing(
    db: Connection, assignment: Entry, parcel: SyncRequest, is_live: bool
) -> None:
    standing = assignments.open_standing(db, assignment.id, parcel.pupil)
    allowed = assignments.allowed_seconds(assignment, standing)
    seconds = min(allowed, max(standing.seconds, parcel.seconds_played))
    # An idle tab or an old file takes nobody back. More time does.
    step = max(
        parcel.step, AssignmentStep(standing.step), key=list(AssignmentStep).index
    )
    if is_live and parcel.step is AssignmentStep.PLAYING and seconds < allowed:
        step = AssignmentStep.PLAYING
    saved_round = later_of(assignments.saved_round_of(standing), parcel.saved_round)
    assignments.change_standing(
        db,
        standing,
        step=step.value,
        seconds=seconds,
        saved_round=codec.encode(saved_round),
    )


def _receive_log(db: Connection, pupil: Entry, log: AttemptLog) -> None:
    stored = progress.load(db, pupil, docs.ATTEMPTS.name, log.id)
    known = docs.ATTEMPTS.load(stored) if stored else replace(log, attempts=())
    first = len(known.attempts)
    if not (fresh := log.attempts[first:]):
        return
    log = replace(known, attempts=(*known.attempts, *fresh))
    data = docs.ATTEMPTS.dump(log)
    _keep(
        db,
        pupil,
        docs.ATTEMPTS.name,
        log.id,
        data,
        replaces=True,
        attempts=len(log.attempts),
    )
    if log.test_length:
        if paper := sittings.find_paper(db, pupil, log.seed, log.mode):
            _mark(db, log, first, paper)
    elif assignment := assignments.find(db, pupil.class_id, log.assignment):
        _note_practice(db, log, first, assignment)


def _mark(db: Connection, log: AttemptLog, first: int, paper: sittings.Paper) -> None:
    """Against the teacher's own copy of the test. Of one paper, the first sitting to be finished stands."""
    pairs = zip(log.attempts, paper.form, strict=False)
    rows = [
        {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": paper.assignment,
            "sitting": log.mode,
            "is_right": attempt.given == answer,
            "is_retry": False,
            "given": storable(attempt.given),
            "question": question,
            "answer": answer,
            "skill": skill,
        }
        for number, (attempt, (question, answer, skill)) in enumerate(pairs)
    ]
    if rows[first:]:
        db.execute(insert(answers), rows[first:])
    if len(rows) == len(paper.form):
        mark = {
            "assignment": paper.assignment,
            "pupil": log.player,
            "sitting": log.mode,
            "resit": paper.resit,
            "log": log.id,
            "rights": [row["is_right"] for row in rows].count(True),
        }
        db.execute(upsert(marks).values(mark).on_conflict_do_nothing())


def _note_practice(
    db: Connection, log: AttemptLog, first: int, assignment: Entry
) -> None:
    rows = [
        {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": assignment.id,
            "sitting": None,
            "is_right": attempt.verdict is Verdict.RIGHT,
            "is_retry": attempt.retry,
            **{
                name: storable(getattr(attempt, name))
                for name in ("given", "question", "answer", "skill")
            },
        }
        for number, attempt in enumerate(log.attempts[first:], first)
    ]
    db.execute(insert(answers), rows)
    standing = assignments.open_standing(db, assignment.id, log.player)
    rights = [row["is_right"] for row in rows].count(True)
    latest = [
        [row[name] for name in ("is_right", "question", "given", "answer")]
        for row in rows[-RECENT:]
    ]
    assignments.change_standing(
        db,
        standing,
        rights=standing.rights + rights,
        wrongs=standing.wrongs + len(rows) - rights,
        recent=[*standing.recent, *latest][-RECENT:],
    )
