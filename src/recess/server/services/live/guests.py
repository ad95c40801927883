"""Lets children with no class list play a live game, under nicknames.

They are the pupils of a hidden class, which only the routes of live games accept.
"""

from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.protocol.live import Phase
from recess.server import clock
from recess.server.database.connection import Session
from recess.server.models import ClassTeacher, Enrolment, Pupil, SchoolClass, Teacher
from recess.server.services.live import leavers, nicknames, rooms
from recess.server.services.people import admission, classes, deleting, enrolment, pins
from recess.server.services.people.joining import JoinAttempt

CLASS_NAME = "Guests"
MAX_GUESTS = 100
MAX_GUESTS_PER_DEVICE = 5
KEPT_DAYS = 7
"""Guests are deleted when nobody has opened their game for so long."""
DAY_SECONDS = 24 * 60 * 60
FINISHED = "That game has finished. Ask your teacher for a new code."


def new_guest_class(db: Session, teacher: Teacher) -> SchoolClass:
    """Add a hidden class, with no free play. Its code works while it has a game."""
    school_class = classes.add(db, teacher, CLASS_NAME)
    school_class.is_for_guests = True
    school_class.open_games = []
    return school_class


def classes_of(db: Session, teacher: Teacher) -> list[SchoolClass]:
    """Return the hidden classes that hold a teacher's guests."""
    query = select(SchoolClass).join(ClassTeacher).filter_by(teacher_id=teacher.id)
    return list(db.scalars(query.where(SchoolClass.is_for_guests)))


def is_guest(db: Session, pupil: Pupil) -> bool:
    return db.get_one(SchoolClass, pupil.joined_class_id).is_for_guests


def admit(
    db: Session, school_class: SchoolClass, attempt: JoinAttempt
) -> tuple[Pupil, str]:
    """Sign a device in as a guest, and return them with the token for its cookie.

    A device that is signed in as one of these guests stays so.
    """
    guests = enrolment.pupils_of(db, school_class.id)
    device = attempt.device
    from_device = [each for each in guests if each.device_hash == device.secret_hash]
    if not attempt.has_signed_out:
        signed_in = admission.signed_in_pupil(db, attempt.held_token)
        if signed_in and signed_in in guests:
            return signed_in, attempt.held_token
        for guest in from_device:
            if token := admission.token_just_issued(guest, device):
                return guest, token

    _check_may_join(db, school_class, len(guests), from_device)
    nickname = nicknames.unused([each.name for each in guests])
    admission.sign_out(db, device, attempt.held_token)
    guest = Pupil(name=nickname.name, avatar=nickname.avatar)
    pins.give_credentials(guest)
    db.add(Enrolment(school_class=school_class, pupil=guest))
    token = admission.sign_in(guest, school_class, device, shows_pin=False)
    db.flush()
    return guest, token


def leave_lobby(db: Session, guest: Pupil) -> None:
    """Free the place of a guest who gives up their nickname before the game starts.

    One who was removed is remembered, which keeps their device out.
    """
    hosted = rooms.open_game_of(db, db.get_one(SchoolClass, guest.joined_class_id))
    if hosted is None:
        return
    room = rooms.room_of(hosted)
    player = room.player(guest.id)
    if room.phase is Phase.LOBBY and player and not player.is_removed:
        leavers.erase_from(hosted, [guest.id])


def _check_may_join(
    db: Session, school_class: SchoolClass, guest_count: int, from_device: list[Pupil]
) -> None:
    hosted = rooms.open_game_of(db, school_class)
    if hosted is None:
        raise BadInputError(FINISHED)
    room = rooms.room_of(hosted)
    earlier_players = filter(None, (room.player(each.id) for each in from_device))
    if any(player.is_removed for player in earlier_players):
        raise BadInputError("Your teacher has taken this device out of the game.")
    if len(from_device) >= MAX_GUESTS_PER_DEVICE:
        raise BadInputError(
            f"This device has had {MAX_GUESTS_PER_DEVICE} nicknames in this game, "
            "which is the most that it can."
        )
    if guest_count >= MAX_GUESTS:
        raise BadInputError(f"This game is full. It has had {MAX_GUESTS} guests.")


def delete_forgotten(db: Session) -> None:
    """Delete the guests whose time is up, with their games and all their work."""
    # Opening a lobby or the projector opens joining.
    cutoff = clock.now() + admission.JOINING_SECONDS - KEPT_DAYS * DAY_SECONDS
    is_forgotten = SchoolClass.is_for_guests & (SchoolClass.joining_until <= cutoff)
    forgotten = db.scalars(select(SchoolClass).where(is_forgotten)).all()
    for school_class in forgotten:
        deleting.delete_class(db, school_class)
