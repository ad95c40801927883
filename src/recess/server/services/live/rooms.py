"""Opens live games, and loads and stores their rooms."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.live.room import ROOM, Room
from recess.live.updates import Person
from recess.protocol.live import LiveGame
from recess.server import clock
from recess.server.database.connection import Session
from recess.server.models import HostedGame, LessonFile, Pupil, SchoolClass


def open_lobby(
    db: Session,
    school_class: SchoolClass,
    game: LiveGame,
    lesson_file: LessonFile | None = None,
) -> HostedGame:
    """Add a live game, and make it the one that the class's devices follow."""
    raiding = catalogue.load(game.game).capability(Raiding)
    room = Room.open(game, clock.now_ms(), raiding.attacks if raiding else ())
    hosted = HostedGame(
        id=game.id,
        school_class=school_class,
        created_at=clock.now(),
        lesson_file=lesson_file,
        room=ROOM.dump(room),
    )
    db.add(hosted)
    school_class.live_game_id = game.id
    return hosted


def room_of(hosted: HostedGame) -> Room:
    """Return a game's room as it was last stored."""
    return ROOM.load(hosted.room)


@contextmanager
def changing(hosted: HostedGame) -> Iterator[Room]:
    """Lend a room that is up to the moment, and store it afterwards.

    Call this inside `db.writing`, with `part` as the game's id or with no part.
    """
    room = room_of(hosted)
    room.advance(clock.now_ms())
    yield room
    hosted.room = ROOM.dump(room)
    hosted.version += 1


def people_in(db: Session, room: Room) -> dict[str, Person]:
    """Return the names and avatars of a room's players, by their ids."""
    ids = [player.id for player in room.players]
    pupils = db.scalars(select(Pupil).where(Pupil.id.in_(ids)))
    return {pupil.id: Person(pupil.shown_name, pupil.avatar) for pupil in pupils}
