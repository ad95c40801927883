"""Opens live games, and loads and stores their rooms."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select
from sqlalchemy.orm import object_session

from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.live.room import ROOM, Room
from recess.live.updates import Person
from recess.protocol.live import LiveGame, Phase
from recess.protocol.messages import LONGEST_STOP_SECONDS
from recess.server import clock
from recess.server.database.connection import Session
from recess.server.models import HostedGame, LessonFile, Pupil, SchoolClass

FORGOTTEN_SECONDS = LONGEST_STOP_SECONDS
FORGOTTEN_RESULTS_SECONDS = 20 * 60
"""A game that stays in a lobby, a pause or its results for so long closes itself."""


def open_lobby(
    db: Session,
    school_class: SchoolClass,
    game: LiveGame,
    lesson_file: LessonFile | None = None,
) -> HostedGame:
    """Add a live game, and make it the one that the class's devices follow.

    Any game that they were following is closed. Call this inside `db.writing()`.
    """
    if earlier := open_game_of(db, school_class):
        close(earlier)
    raiding = catalogue.load(game.game).capability(Raiding)
    room = Room.open(game, clock.now_ms(), raiding.attacks if raiding else ())
    hosted = HostedGame(
        id=game.id,
        school_class=school_class,
        created_at=clock.now(),
        moved_on_at=clock.now(),
        lesson_file=lesson_file,
        room=ROOM.dump(room),
    )
    db.add(hosted)
    db.flush()
    school_class.live_game_id = game.id
    return hosted


def open_game_of(db: Session, school_class: SchoolClass) -> HostedGame | None:
    """Return the game that a class's devices are following, if there is one."""
    game_id = school_class.live_game_id
    return db.get(HostedGame, game_id) if game_id else None


def is_open(hosted: HostedGame) -> bool:
    return hosted.school_class.live_game_id == hosted.id


def close(hosted: HostedGame) -> None:
    """End a game if it is still going, and let the class's devices go."""
    with changing(hosted) as room:
        room.end()
    if is_open(hosted):
        hosted.school_class.live_game_id = None


def open_games(db: Session) -> list[HostedGame]:
    """Return every game that a class's devices are following."""
    is_followed = HostedGame.id == SchoolClass.live_game_id
    return list(db.scalars(select(HostedGame).join(SchoolClass).where(is_followed)))


def forgotten_games(db: Session) -> list[HostedGame]:
    """Return the games that hold their classes' devices, though nothing happens."""
    return list(filter(_is_forgotten, open_games(db)))


def _is_forgotten(hosted: HostedGame) -> bool:
    is_over = room_of(hosted).phase is Phase.RESULTS
    limit_seconds = FORGOTTEN_RESULTS_SECONDS if is_over else FORGOTTEN_SECONDS
    # The clock may have been put back since.
    return abs(clock.now() - hosted.moved_on_at) >= limit_seconds


def room_of(hosted: HostedGame) -> Room:
    """Return a game's room as it was last stored."""
    return ROOM.load(hosted.room)


@contextmanager
def changing(hosted: HostedGame) -> Iterator[Room]:
    """Lend a room that is up to the moment, and store it afterwards.

    Call this inside `db.writing`, with `part` as the game's id or with no part.
    Once that is committed, the game's listeners are told, in every process.
    """
    room = room_of(hosted)
    standing = (room.phase, room.is_paused)
    room.advance(clock.now_ms())
    yield room
    if (room.phase, room.is_paused) != standing:
        hosted.moved_on_at = clock.now()
    hosted.room = ROOM.dump(room)
    hosted.version += 1
    db = object_session(hosted)
    assert isinstance(db, Session)
    db.announce(f"{hosted.id} {hosted.version}")


def read_announcement(announcement: str) -> tuple[str, int]:
    """Return the id of the game that `changing` announced, and its new version."""
    game_id, _space, version = announcement.rpartition(" ")
    return game_id, int(version)


def pupils_in(db: Session, room: Room) -> list[Pupil]:
    """Return a room's players, except any who have been deleted."""
    ids = [player.id for player in room.players]
    return list(db.scalars(select(Pupil).where(Pupil.id.in_(ids))))


def people_in(db: Session, room: Room) -> dict[str, Person]:
    """Return the names and avatars of a room's players, by their ids."""
    pupils = pupils_in(db, room)
    return {pupil.id: Person(pupil.shown_name, pupil.avatar) for pupil in pupils}
