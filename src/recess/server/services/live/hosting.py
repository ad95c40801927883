"""What a teacher does with a live game: opens it, holds it up, leaves it, deletes it.

A class has one live game at a time. Whatever changes one needs `db.writing()`.
"""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.protocol.live import LiveGame, Phase
from recess.server.database.connection import Session
from recess.server.models import HostedGame, LessonFile, SchoolClass, Teacher
from recess.server.models.base import new_id
from recess.server.services.live import guests, rooms
from recess.server.services.people import admission, deleting
from recess.server.services.teaching import assignments, class_options


class Plan(NamedTuple):
    """What a teacher chose. The game is given its id and seed when its lobby opens."""

    game: LiveGame
    lesson_file: LessonFile | None = None

    def is_plan_of(self, game: LiveGame) -> bool:
        return replace(self.game, id=game.id, seed=game.seed) == game


def plan_of(hosted: HostedGame) -> Plan:
    """Return the plan that would play a game again."""
    return Plan(rooms.room_of(hosted).game, hosted.lesson_file)


def of_class(db: Session, class_id: str) -> list[HostedGame]:
    """Return a class's games, with the newest first."""
    query = select(HostedGame).filter_by(class_id=class_id)
    return list(db.scalars(query.order_by(HostedGame.created_at.desc(), HostedGame.id)))


def class_for_guests(db: Session, teacher: Teacher) -> SchoolClass:
    """Return a new class of guests, unless a teacher's last has yet to play.

    So a double click, or Back and another choice, makes only one.
    """
    for school_class in guests.classes_of(db, teacher):
        games = of_class(db, school_class.id)
        if all(rooms.room_of(each).phase is Phase.LOBBY for each in games):
            return school_class
    return guests.new_guest_class(db, teacher)


def open_game(db: Session, school_class: SchoolClass, plan: Plan) -> HostedGame:
    """Open a lobby, in place of any other lobby or any results.

    If that very game is already open or under way, it is returned instead.
    """
    assignments.check_suits_class(catalogue.load(plan.game.game), school_class)
    if earlier := rooms.open_game_of(db, school_class):
        room = rooms.room_of(earlier)
        if room.phase is not Phase.RESULTS and plan.is_plan_of(room.game):
            return earlier
        _leave(db, earlier)
    class_options.set_stopped(school_class, False)
    game = replace(plan.game, id=new_id(), seed=new_id())
    return rooms.open_lobby(db, school_class, game, plan.lesson_file)


def invite(db: Session, school_class: SchoolClass, *, is_hosted: bool) -> None:
    """Let pupils join. At a school, also have all their devices follow this class."""
    admission.set_joining(school_class, is_open=True)
    if is_hosted:
        admission.gather(db, school_class)


def start(hosted: HostedGame) -> None:
    """Begin the countdown, and lift any stop, which would keep everyone out of it."""
    with rooms.changing(hosted) as room:
        room.start()
        if room.phase is Phase.PLAYING and not room.is_paused:
            class_options.set_stopped(hosted.school_class, False)


def set_paused(hosted: HostedGame, is_paused: bool) -> None:
    """Pause a game, or carry on with it, which also lifts any stop."""
    with rooms.changing(hosted) as room:
        room.set_paused(is_paused)
        if room.phase is Phase.PLAYING and not is_paused:
            class_options.set_stopped(hosted.school_class, False)


def follow_stop(db: Session, school_class: SchoolClass) -> None:
    """Pause a class's game while everyone is stopped, and carry on afterwards."""
    if hosted := rooms.open_game_of(db, school_class):
        set_paused(hosted, school_class.is_stopped)


def end(hosted: HostedGame) -> None:
    """Go to the results now. A lobby has none, and is left as it is."""
    with rooms.changing(hosted) as room:
        if room.phase is Phase.PLAYING:
            room.end()


def set_removed(hosted: HostedGame, pupil_id: str, is_removed: bool) -> None:
    with rooms.changing(hosted) as room:
        if room.player(pupil_id) is None:
            raise BadInputError("That pupil is not in this game.")
        room.set_removed(pupil_id, is_removed)


def close(db: Session, hosted: HostedGame) -> None:
    """Let the class's devices go. A lobby is not kept, nor guests who never played."""
    school_class = hosted.school_class
    _leave(db, hosted)
    if school_class.is_for_guests and not of_class(db, school_class.id):
        deleting.delete_class(db, school_class)


def delete(db: Session, hosted: HostedGame) -> None:
    """Delete a game. Guests go with it, and so does every other game of theirs."""
    rooms.close(hosted)
    if hosted.school_class.is_for_guests:
        deleting.delete_class(db, hosted.school_class)
    else:
        db.delete(hosted)


def _leave(db: Session, hosted: HostedGame) -> None:
    with rooms.changing(hosted) as room:
        if room.phase is Phase.PLAYING:
            raise BadInputError(
                f"A {room.game.kind} is being played. End it on the projector first."
            )
    rooms.close(hosted)
    if room.phase is Phase.LOBBY:
        db.delete(hosted)
        db.flush()
