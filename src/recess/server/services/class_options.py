"""What the teacher controls for a whole class from the board."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.server.models import SchoolClass
from recess.server.services import assignments, enrolment


class ClassOptions(NamedTuple):
    """The choices under "For this class" on the board."""

    open_games: Collection[str]
    """The ids of the games for free play. Any that names no game is ignored."""
    has_younger_players: bool
    shows_leaderboard: bool


def set_options(
    db: Connection, school_class: SchoolClass, options: ClassOptions
) -> None:
    assignment = assignments.current(db, school_class)
    is_scary = assignment and catalogue.load(assignment.game).card.is_scary
    if options.has_younger_players and is_scary:
        raise BadInputError(
            "The present assignment is hidden from younger players. End it first."
        )
    enrolment.update_class(
        db,
        school_class.id,
        open_games=[game for game in catalogue.GAME_IDS if game in options.open_games],
        younger=options.has_younger_players,
        leaderboard=options.shows_leaderboard,
    )


def set_stopped(db: Connection, class_id: str, is_stopped: bool) -> None:
    """Pause every pupil's round or test where it is, or let them all play again."""
    enrolment.update_class(db, class_id, stopped=is_stopped)
