"""Who may follow a live game, what each is sent, and how often."""

from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from sqlalchemy import bindparam, select

from recess.protocol.live import (
    PROJECTOR_UPDATE,
    PUPIL_UPDATE,
    ProjectorUpdate,
    PupilUpdate,
)
from recess.server import auth
from recess.server.database.connection import Session
from recess.server.models import Enrolment, Pupil, SchoolClass
from recess.server.services.live.reports import Snapshot
from recess.server.services.people import access, admission

PROJECTOR_GAP_SECONDS = 0.05
PUPIL_GAP_SECONDS = 0.25
KEEP_ALIVE_SECONDS = 2
"""With no news, the state is sent again this often, so silence means a dead line."""

Update = TypeVar("Update")

_PLACE_IN_GAME = (
    select(Enrolment.pupil_id)
    .join(Enrolment.school_class)
    .where(Enrolment.pupil_id == bindparam("pupil_id"), Enrolment.left_at.is_(None))
    .where(SchoolClass.live_game_id == bindparam("game_id"))
    .where(SchoolClass.archived_at.is_(None))
)


def is_open_to(db: Session, pupil: Pupil, game_id: str) -> bool:
    """Say whether a game is the one that a class of the pupil's is following."""
    key = {"pupil_id": pupil.id, "game_id": game_id}
    return db.scalar(_PLACE_IN_GAME, key) is not None


class Audience(Protocol[Update]):
    """Someone who listens to a live game."""

    @property
    def person_id(self) -> str: ...

    def is_allowed(self, db: Session) -> bool:
        """Say whether they may still listen."""

    def update_from(self, snapshot: Snapshot) -> Update | None:
        """Return what they are to know, or None if the game is over for them."""

    def gap_seconds(self, sent: Update, update: Update) -> float:
        """Return how long after one update another should follow."""

    def dump(self, update: Update) -> bytes: ...


@dataclass(frozen=True)
class PupilAudience:
    """A pupil's device."""

    person_id: str
    token: str
    game_id: str

    def is_allowed(self, db: Session) -> bool:
        pupil = admission.signed_in_pupil(db, self.token)
        if pupil is None or pupil.id != self.person_id:
            return False
        return is_open_to(db, pupil, self.game_id)

    def update_from(self, snapshot: Snapshot) -> PupilUpdate | None:
        return snapshot.for_pupil(self.person_id) if snapshot.is_open else None

    def gap_seconds(self, sent: PupilUpdate, update: PupilUpdate) -> float:
        if _urgent_part(sent) != _urgent_part(update):
            return 0
        is_same = replace(update, clock=sent.clock, revision=sent.revision) == sent
        return KEEP_ALIVE_SECONDS if is_same else PUPIL_GAP_SECONDS

    def dump(self, update: PupilUpdate) -> bytes:
        return PUPIL_UPDATE.dump(update)


def _urgent_part(update: PupilUpdate) -> tuple[object, ...]:
    """Return whatever changes what a pupil can do, and so must not wait."""
    raid = update.raid
    attack = raid.attack if raid else None
    return (
        update.phase,
        update.clock.is_paused,
        update.is_removed,
        update.rescues,
        attack and (attack.number, attack.lands_in_ms == 0),
        raid and raid.shield is None,
    )


@dataclass(frozen=True)
class ProjectorAudience:
    """A teacher's browser."""

    person_id: str
    token: str
    class_id: str

    def is_allowed(self, db: Session) -> bool:
        teacher = auth.signed_in_teacher(db, self.token)
        return bool(teacher and access.find_place(db, teacher, self.class_id))

    def update_from(self, snapshot: Snapshot) -> ProjectorUpdate:
        return snapshot.for_projector()

    def gap_seconds(self, sent: ProjectorUpdate, update: ProjectorUpdate) -> float:
        as_before = replace(sent.clock, is_paused=update.clock.is_paused)
        is_same = replace(update, clock=as_before) == sent
        return KEEP_ALIVE_SECONDS if is_same else PROJECTOR_GAP_SECONDS

    def dump(self, update: ProjectorUpdate) -> bytes:
        return PROJECTOR_UPDATE.dump(update)
