"""Ties the record of a pupil's round to its live game, before and after its check."""

from recess.live.players import CheckedRound
from recess.server.database.connection import Session
from recess.server.models import HostedGame, Pupil, Run
from recess.server.services.live import missed, rooms
from recess.server.services.teaching import sittings
from recess.server.verification.live_rounds import LiveTerms
from recess.server.verification.results import CheckResult, RunStatus
from recess.server.verification.verifier import CheckRequest


def is_player(db: Session, pupil: Pupil, game_id: str | None) -> bool:
    """Whether a pupil has joined a live game."""
    hosted = db.get(HostedGame, game_id) if game_id else None
    return hosted is not None and rooms.room_of(hosted).player(pupil.id) is not None


def request_for(db: Session, run: Run) -> CheckRequest:
    """Gather what the verifier needs. If the game is gone, the run is free play."""
    hosted = db.get(HostedGame, run.live_game_id)
    if hosted is None:
        return CheckRequest(run.record)
    room = rooms.room_of(hosted)
    player = room.player(run.pupil_id)
    rescues = player.tower.times_rescued if player else 0
    # A device that missed a pause finishes its round before the room's time is up.
    length_ms = room.played_ms if room.was_ended_early else room.length_ms
    return CheckRequest(
        run.record,
        lesson_file=sittings.lesson_file_of(hosted),
        live_terms=LiveTerms(room.game, length_ms, rescues),
    )


def tell_room(db: Session, run: Run, round_id: str, result: CheckResult) -> None:
    """Give a run's live game the result of its check.

    Call this inside `db.writing`, with `part` as the game's id.
    """
    hosted = db.get(HostedGame, run.live_game_id)
    if hosted is None:
        return
    with rooms.changing(hosted) as room:
        is_verified = result.status is RunStatus.VERIFIED
        check = CheckedRound(
            is_verified=is_verified,
            is_rejected=result.status is RunStatus.REJECTED,
            right_count=result.right_count,
            score=(result.score or 0) if is_verified else 0,
            is_whole=run.name == round_id,
        )
        room.note_check(run.pupil_id, round_id, check)
        if room.is_settled or all(player.is_checked for player in room.members):
            room.missed = missed.most_missed(db, hosted, room)
