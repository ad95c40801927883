"""A pupil's stored work, as their device asks for it: all of it, a list of it, or a page of it."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.protocol.messages import Account, DocumentPage, WorkIndex
from recess.server.database.connection import Entry, storable
from recess.server.models import documents, runs
from recess.server.verification.judge import Status
from recess.storage import documents as docs
from recess.storage import exports
from recess.storage.documents import MAX_NAME_LENGTH, Profile
from recess.storage.settings import PLAYER_SETTINGS, PlayerSettings

PAGE_BYTES = 500_000
"""A page ends with the document that takes it past this. Compressed, it is about a twelfth as large."""

_KINDS = {"results": docs.RESULT.name, "attempts": docs.ATTEMPTS.name}
_REJECTED = select(runs.c.id).where(
    runs.c.pupil == bindparam("pupil"), runs.c.status == Status.REJECTED
)
_IS_FORGED = (documents.c.kind == docs.RESULT.name) & documents.c.name.in_(_REJECTED)
_ARE_THEIRS = (
    documents.c.pupil == bindparam("pupil"),
    documents.c.kind == bindparam("kind"),
    ~_IS_FORGED,
)
"""A pupil's documents of one kind, without the results of runs that were rejected."""
_LOAD = select(documents.c.data).where(
    *(column == bindparam(column.name) for column in documents.primary_key)
)


def load(db: Connection, pupil: Entry, kind: str, name: str) -> bytes | None:
    data: bytes | None = db.scalar(
        _LOAD, {"pupil": pupil.id, "kind": kind, "name": storable(name)}
    )
    return data


def profile_of(pupil: Entry) -> Json:
    """It has neither the school's id for the pupil, nor their email."""
    return docs.PROFILE.encode(
        Profile(pupil.id, pupil.name[:MAX_NAME_LENGTH], pupil.avatar)
    )


def _all(db: Connection, pupil: Entry, kind: str) -> tuple[Json, ...]:
    found = db.scalars(
        select(documents.c.data).where(*_ARE_THEIRS), {"pupil": pupil.id, "kind": kind}
    )
    return tuple(map(codec.parse, found))


def _settings(db: Connection, pupil: Entry) -> Json:
    return next(iter(_all(db, pupil, PLAYER_SETTINGS.name)), None)


def export(db: Connection, pupil: Entry) -> bytes:
    envelope = exports.ExportFile(
        profile_of(pupil),
        _settings(db, pupil) or PLAYER_SETTINGS.encode(PlayerSettings()),
        _all(db, pupil, docs.RESULT.name),
        _all(db, pupil, docs.ATTEMPTS.name),
        _all(db, pupil, docs.CHECKPOINT.name),
    )
    return exports.EXPORT.dump(envelope)


def index(db: Connection, pupil: Entry) -> WorkIndex:
    listing = select(documents.c.name, documents.c.attempts).where(*_ARE_THEIRS)
    results = db.scalars(listing, {"pupil": pupil.id, "kind": docs.RESULT.name}).all()
    logs = db.execute(listing, {"pupil": pupil.id, "kind": docs.ATTEMPTS.name}).all()
    run_ids = db.scalars(select(runs.c.id).where(runs.c.pupil == pupil.id)).all()
    return WorkIndex(tuple(results), dict(logs), tuple(run_ids))


def account(db: Connection, pupil: Entry, server_start: str) -> Account:
    return Account(
        profile=profile_of(pupil),
        delivery_key=pupil.delivery_key,
        settings=_settings(db, pupil),
        checkpoints=_all(db, pupil, docs.CHECKPOINT.name),
        index=index(db, pupil),
        server_start=server_start,
    )


def page(db: Connection, pupil: Entry, names: Sequence[str]) -> DocumentPage:
    texts: list[str | None] = []
    size = 0
    for name in names:
        folder, _slash, id = name.partition("/")
        data = load(db, pupil, _KINDS[folder], id) if folder in _KINDS else None
        texts.append(None if data is None else data.decode())
        size += len(data or b"")
        if size >= PAGE_BYTES:
            break
    return DocumentPage(tuple(texts))
