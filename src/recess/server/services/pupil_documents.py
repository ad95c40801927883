"""Keeps a copy of each pupil's documents, and hands them back to their devices.

A document is one file of a player's folder: their settings, a saved game, a round's
result or a log of attempts. Its kind is the name of its format.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, select

from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.protocol.messages import Account, DocumentPage, WorkIndex
from recess.server.database.connection import storable
from recess.server.models import Pupil, documents, runs
from recess.server.services import quotas
from recess.server.verification.results import RunStatus
from recess.storage import exports
from recess.storage.documents import (
    ATTEMPTS,
    CHECKPOINT,
    MAX_NAME_LENGTH,
    PROFILE,
    RESULT,
    Profile,
)
from recess.storage.settings import PLAYER_SETTINGS, PlayerSettings

PAGE_BYTES = 500_000
"""A page ends with the document that takes it past this. It compresses to a twelfth."""

_KIND_BY_FOLDER = {"results": RESULT.name, "attempts": ATTEMPTS.name}

_REJECTED_RUN_IDS = select(runs.c.id).where(
    runs.c.pupil == bindparam("pupil"),
    runs.c.status == RunStatus.REJECTED,
)
_IS_RESULT = documents.c.kind == RESULT.name
_IS_REJECTED_RESULT = _IS_RESULT & documents.c.name.in_(_REJECTED_RUN_IDS)
_IS_OF_PUPIL_AND_KIND = (
    documents.c.pupil == bindparam("pupil"),
    documents.c.kind == bindparam("kind"),
)
_LOAD_ONE = select(documents.c.data).where(
    *_IS_OF_PUPIL_AND_KIND, documents.c.name == bindparam("name")
)
_LOAD_ALL = select(documents.c.data).where(*_IS_OF_PUPIL_AND_KIND, ~_IS_REJECTED_RESULT)
_LIST_ALL = _LOAD_ALL.with_only_columns(documents.c.name, documents.c.attempts)
_SAVE = insert(documents).prefix_with("OR REPLACE")


def load(db: Connection, pupil: Pupil, kind: str, name: str) -> bytes | None:
    key = {"pupil": pupil.id, "kind": kind, "name": storable(name)}
    data: bytes | None = db.scalar(_LOAD_ONE, key)
    return data


def add(db: Connection, pupil: Pupil, kind: str, name: str, data: bytes) -> None:
    """Store a document, unless the pupil already has one of that kind and name."""
    if load(db, pupil, kind, name) is None:
        save(db, pupil, kind, name, data)


def save(
    db: Connection,
    pupil: Pupil,
    kind: str,
    name: str,
    data: bytes,
    attempt_count: int = 0,
) -> None:
    """Store or replace a document, and charge it to the pupil's quota."""
    old_data = load(db, pupil, kind, name)
    if old_data is None:
        quotas.charge(db, pupil, quotas.bytes_charged_for(data))
    else:
        quotas.charge(db, pupil, len(data) - len(old_data))
    row = {
        "pupil": pupil.id,
        "kind": kind,
        "name": name,
        "data": data,
        "attempts": attempt_count,
    }
    db.execute(_SAVE, row)


def profile_of(pupil: Pupil) -> Json:
    """Return the profile for a pupil's device, which has no school id or email."""
    profile = Profile(pupil.id, pupil.name[:MAX_NAME_LENGTH], pupil.avatar)
    return PROFILE.encode(profile)


def account(db: Connection, pupil: Pupil, server_start_id: str) -> Account:
    """Return what a device needs first when its pupil opens the arcade."""
    return Account(
        profile=profile_of(pupil),
        delivery_key=pupil.delivery_key,
        settings=_settings(db, pupil),
        checkpoints=_all_of_kind(db, pupil, CHECKPOINT.name),
        index=index(db, pupil),
        server_start=server_start_id,
    )


def index(db: Connection, pupil: Pupil) -> WorkIndex:
    """List the pupil's results, logs and runs, so that a device sends only the rest."""
    result_ids = db.scalars(_LIST_ALL, {"pupil": pupil.id, "kind": RESULT.name}).all()
    logs = db.execute(_LIST_ALL, {"pupil": pupil.id, "kind": ATTEMPTS.name}).all()
    run_ids = db.scalars(select(runs.c.id).where(runs.c.pupil == pupil.id)).all()
    return WorkIndex(tuple(result_ids), dict(logs), tuple(run_ids))


def page(db: Connection, pupil: Pupil, paths: Sequence[str]) -> DocumentPage:
    """Return as many of the documents at paths such as `results/ID` as fit a page."""
    texts: list[str | None] = []
    size_bytes = 0
    for path in paths:
        folder, _slash, name = path.partition("/")
        kind = _KIND_BY_FOLDER.get(folder)
        data = load(db, pupil, kind, name) if kind else None
        texts.append(None if data is None else data.decode())
        size_bytes += len(data or b"")
        if size_bytes >= PAGE_BYTES:
            break
    return DocumentPage(tuple(texts))


def export(db: Connection, pupil: Pupil) -> bytes:
    """Return all of a pupil's documents, as the file that a player can export."""
    export_file = exports.ExportFile(
        profile_of(pupil),
        _settings(db, pupil) or PLAYER_SETTINGS.encode(PlayerSettings()),
        _all_of_kind(db, pupil, RESULT.name),
        _all_of_kind(db, pupil, ATTEMPTS.name),
        _all_of_kind(db, pupil, CHECKPOINT.name),
    )
    return exports.EXPORT.dump(export_file)


def _all_of_kind(db: Connection, pupil: Pupil, kind: str) -> tuple[Json, ...]:
    """Return a pupil's documents of one kind, without the results of rejected runs."""
    stored = db.scalars(_LOAD_ALL, {"pupil": pupil.id, "kind": kind})
    return tuple(map(codec.parse, stored))


def _settings(db: Connection, pupil: Pupil) -> Json:
    """Return the pupil's settings, or None if they have never changed one."""
    return next(iter(_all_of_kind(db, pupil, PLAYER_SETTINGS.name)), None)
