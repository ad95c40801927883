"""The pupils of a class who have not joined its live game."""

from typing import NamedTuple

from recess.server.database.connection import Session
from recess.server.models import HostedGame
from recess.server.services.live import rooms
from recess.server.services.people import enrolment, transfers


class Absentee(NamedTuple):
    """A pupil who has not joined. One who is in a test joins when it is done."""

    name: str
    is_in_test: bool


def of_game(db: Session, hosted: HostedGame) -> list[Absentee]:
    """Return those who have yet to join. Guests are on no list, so none is missed."""
    if hosted.school_class.is_for_guests:
        return []
    room = rooms.room_of(hosted)
    in_tests = transfers.pupils_in_tests(db, hosted.class_id)
    return [
        Absentee(pupil.shown_name, pupil in in_tests)
        for pupil in enrolment.pupils_of(db, hosted.class_id)
        if room.player(pupil.id) is None
    ]
