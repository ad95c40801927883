"""Takes in a pupil's parcel. Whatever has arrived before is known by its id, and changes nothing."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, insert, select
from sqlalchemy.dialects.sqlite import insert as upsert

from recess.classroom import setting
from recess.classroom.database import Entry, storable
from recess.classroom.referee import Status
from recess.classroom.tables import answers, documents, marks, runs
from recess.core import record, schema
from recess.core.errors import BadInputError
from recess.core.formats import Format
from recess.learning.attempts import Verdict
from recess.storage import documents as docs
from recess.storage import exports
from recess.storage.classwork import Parcel, Step
from recess.storage.documents import LONGEST_NAME, AttemptLog, PlayerSettings, Profile

T = TypeVar("T")

RECENT = 10
_LOAD = select(documents.c.data).where(
    *(column == bindparam(column.name) for column in documents.primary_key)
)
_REPLACE, _ADD = (insert(documents).prefix_with(rule) for rule in ("OR REPLACE", "OR IGNORE"))


class Delivery(NamedTuple):
    """A parcel, all of which has been checked."""

    parcel: Parcel
    work: exports.Export
    records: list[bytes]


def _profile(pupil: Entry) -> Profile:
    return Profile(pupil.id, pupil.name[:LONGEST_NAME], pupil.avatar)


def unwrap(pupil: Entry, parcel: Parcel) -> Delivery:
    settings = parcel.settings or docs.PLAYER_SETTINGS.encode(PlayerSettings())
    work = exports.opened(
        exports.Envelope(
            docs.PROFILE.encode(_profile(pupil)),
            settings,
            parcel.results,
            parcel.attempts,
            parcel.checkpoints,
        )
    )
    records = [schema.dump(run.record) for run in parcel.runs]
    for id in filter(None, (parcel.assignment, *(run.assignment for run in parcel.runs))):
        exports.check_id(id)
    for run, data in zip(parcel.runs, records, strict=True):
        exports.check_id(run.id)
        if len(data) > record.MAX_BYTES:
            raise BadInputError(f"a record is over the limit of {record.MAX_BYTES // 1_000_000} MB")
    return Delivery(parcel, work, records)


def _load(db: Connection, pupil: str, format: Format[T], name: str) -> T | None:
    data = db.scalar(_LOAD, {"pupil": pupil, "kind": format.name, "name": name})
    return None if data is None else format.load(data)


def _keep(db: Connection, pupil: str, format: Format[T], name: str, value: T, replaces: bool = True) -> None:
    row = {"pupil": pupil, "kind": format.name, "name": name, "data": format.dump(value)}
    db.execute(_REPLACE if replaces else _ADD, row)


def receive(db: Connection, pupil: Entry, delivery: Delivery, is_live: bool = True) -> None:
    """A file may be old, so it adds work and never takes a pupil back."""
    parcel, work, id = delivery.parcel, delivery.work, pupil.id
    current = setting.find(db, pupil.class_id, parcel.assignment)
    if parcel.settings:
        _keep(db, id, docs.PLAYER_SETTINGS, "", work.settings, is_live)
    for result in work.results:
        _keep(db, id, docs.RESULT, result.id, result, replaces=False)
    for place in work.checkpoints:
        _keep(db, id, docs.CHECKPOINT, f"{place.game}.{place.mode}", place, is_live)
    for log in work.logs:
        _receive_log(db, pupil, log)
    for run, data in zip(parcel.runs, delivery.records, strict=True):
        values = {"pupil": id, "id": run.id, "assignment": run.assignment, "record": data}
        db.execute(upsert(runs).values(**values, status=Status.WAITING).on_conflict_do_nothing())
    if current:
        standing = setting.open_standing(db, current.id, id)
        seconds = max(standing.seconds, parcel.seconds_played)
        # An idle tab or an old file takes nobody back. More time does.
        step = max(parcel.step, Step(standing.step), key=list(Step).index)
        if is_live and parcel.step is Step.PLAYING and seconds < setting.allowed_seconds(current, standing):
            step = Step.PLAYING
        setting.change_standing(db, standing, step=step.value, seconds=seconds)


def _receive_log(db: Connection, pupil: Entry, log: AttemptLog) -> None:
    known = _load(db, pupil.id, docs.ATTEMPTS, log.id) or replace(log, attempts=())
    first = len(known.attempts)
    if not (fresh := log.attempts[first:]):
        return
    _keep(db, pupil.id, docs.ATTEMPTS, log.id, log := replace(known, attempts=(*known.attempts, *fresh)))
    if assignment := setting.find(db, pupil.class_id, log.seed if log.test_length else log.assignment):
        if not log.test_length:
            _note_practice(db, log, first, assignment)
        elif log.mode in assignment.forms:
            _mark(db, log, first, assignment)


def _mark(db: Connection, log: AttemptLog, first: int, assignment: Entry) -> None:
    """Against the teacher's own copy of the test. The first sitting to be finished is the one that stands."""
    form = assignment.forms[log.mode]
    rows = [
        {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": assignment.id,
            "sitting": log.mode,
            "is_right": attempt.given == answer,
            "is_retry": False,
            "given": storable(attempt.given),
            "question": question,
            "answer": answer,
            "skill": skill,
        }
        for number, (attempt, (question, answer, skill)) in enumerate(zip(log.attempts, form, strict=False))
    ]
    if rows[first:]:
        db.execute(insert(answers), rows[first:])
    if len(rows) == len(form):
        mark = {"assignment": assignment.id, "pupil": log.player, "sitting": log.mode, "log": log.id}
        db.execute(
            upsert(marks)
            .values(**mark, rights=[row["is_right"] for row in rows].count(True))
            .on_conflict_do_nothing()
        )


def _note_practice(db: Connection, log: AttemptLog, first: int, assignment: Entry) -> None:
    rows = [
        {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": assignment.id,
            "sitting": None,
            "is_right": attempt.verdict is Verdict.RIGHT,
            "is_retry": attempt.retry,
            **{name: storable(getattr(attempt, name)) for name in ("given", "question", "answer", "skill")},
        }
        for number, attempt in enumerate(log.attempts[first:], first)
    ]
    db.execute(insert(answers), rows)
    standing, rights = (
        setting.open_standing(db, assignment.id, log.player),
        [row["is_right"] for row in rows].count(True),
    )
    latest = [[row[name] for name in ("is_right", "question", "given", "answer")] for row in rows[-RECENT:]]
    setting.change_standing(
        db,
        standing,
        rights=standing.rights + rights,
        wrongs=standing.wrongs + len(rows) - rights,
        recent=[*standing.recent, *latest][-RECENT:],
    )


def progress_of(db: Connection, pupil: Entry) -> bytes:
    """As an export, without the results of runs that were rejected."""
    rejected = select(runs.c.id).where(runs.c.pupil == pupil.id, runs.c.status == Status.REJECTED)
    is_forged = (documents.c.kind == docs.RESULT.name) & documents.c.name.in_(rejected)
    rows = db.execute(select(documents).where(documents.c.pupil == pupil.id, ~is_forged)).all()
    settings, results, logs, places = (
        tuple(schema.parse(row.data) for row in rows if row.kind == format.name)
        for format in (docs.PLAYER_SETTINGS, docs.RESULT, docs.ATTEMPTS, docs.CHECKPOINT)
    )
    chosen = settings[0] if settings else docs.PLAYER_SETTINGS.encode(PlayerSettings())
    return exports.EXPORT.dump(
        exports.Envelope(docs.PROFILE.encode(_profile(pupil)), chosen, results, logs, places)
    )
