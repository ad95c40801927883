"""Keeps the rooms of live games in step with pupils who are deleted or merged."""

from collections.abc import Collection

from sqlalchemy import select

from recess.live.room import Room
from recess.server.database.connection import Session
from recess.server.models import Enrolment, HostedGame
from recess.server.services.live import rooms


def erase(db: Session, pupil_ids: Collection[str], class_id: str | None = None) -> None:
    """Take all trace of some pupils out of the games of one class, or of every one."""
    for hosted in _games_played_by(db, pupil_ids):
        if class_id in (None, hosted.class_id):
            erase_from(hosted, pupil_ids)


def erase_from(hosted: HostedGame, pupil_ids: Collection[str]) -> None:
    """Take all trace of some pupils out of one game."""
    with rooms.changing(hosted) as room:
        for pupil_id in pupil_ids:
            _replace(room, pupil_id, "")


def merge(db: Session, kept_id: str, other_id: str) -> None:
    """Give one pupil another's part in each game. Where both played, theirs stands."""
    for hosted in _games_played_by(db, [other_id]):
        with rooms.changing(hosted) as room:
            _replace(room, other_id, "" if room.player(kept_id) else kept_id)


def _games_played_by(db: Session, pupil_ids: Collection[str]) -> list[HostedGame]:
    class_ids = select(Enrolment.class_id).where(Enrolment.pupil_id.in_(pupil_ids))
    games = db.scalars(select(HostedGame).where(HostedGame.class_id.in_(class_ids)))
    return [
        hosted
        for hosted in games
        if any(player.id in pupil_ids for player in rooms.room_of(hosted).players)
    ]


def _replace(room: Room, old_id: str, new_id: str) -> None:
    """Put one id in place of another. An empty one drops the player."""
    for player in room.players:
        if player.id == old_id:
            player.id = new_id
        if player.tower.rescuer_id == old_id:
            player.tower.rescuer_id = new_id
    room.players = tuple(player for player in room.players if player.id)
    if room.raid and room.raid.last_rescuer_id == old_id:
        room.raid.last_rescuer_id = new_id
