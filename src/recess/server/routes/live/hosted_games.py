"""What the teacher's routes for live games share."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException

from recess.server.database.connection import Session
from recess.server.models import HostedGame


def path_of(hosted: HostedGame) -> str:
    """Return the address of a game's projector."""
    return f"/teacher/classes/{hosted.class_id}/live/{hosted.id}"


def covered_summary_of(hosted: HostedGame) -> str:
    """Return the address of a summary that the room may happen to see."""
    return f"{path_of(hosted)}/summary?covered=yes"


@contextmanager
def writing_to(db: Session, hosted: HostedGame) -> Iterator[None]:
    """Open a transaction, unless another request has just deleted the game."""
    game_id = hosted.id
    with db.writing():
        if db.get(HostedGame, game_id) is None:
            raise HTTPException(404, "There is no such live game.")
        yield
