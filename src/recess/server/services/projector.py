"""What the projector shows beside the class's code: who has joined, and a top ten."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from recess.server.models import Pupil, SchoolClass
from recess.server.services import admission, enrolment, scores

LEADERBOARD_LENGTH = 10


class Leader(NamedTuple):
    """A pupil on the leaderboard."""

    pupil: Pupil
    best: scores.VerifiedScore


class Projector(NamedTuple):
    """Everything on the projector's page that changes during a lesson."""

    pupil_count: int
    joined_count: int
    is_anyone_shut_out: bool
    """Whether joining is closed while some names have never been used."""
    leaders: list[Leader]


def load(db: Connection, class_id: str) -> Projector:
    school_class = enrolment.get_class(db, class_id)
    pupils = enrolment.pupils_of(db, class_id)
    is_joining_open = admission.joining_seconds_left(school_class) > 0
    has_unused_names = not all(pupil.is_used for pupil in pupils)
    return Projector(
        pupil_count=len(pupils),
        joined_count=sum(1 for pupil in pupils if pupil.token_hash),
        is_anyone_shut_out=has_unused_names and not is_joining_open,
        leaders=_leaders(db, school_class, pupils),
    )


def _leaders(
    db: Connection, school_class: SchoolClass, pupils: Sequence[Pupil]
) -> list[Leader]:
    if not (school_class.leaderboard and school_class.assignment):
        return []
    best_scores = scores.best_by_pupil(db, school_class.assignment)
    leaders = []
    for pupil in pupils:
        best = best_scores.get(pupil.id)
        if best and best.score:
            leaders.append(Leader(pupil, best))
    leaders.sort(key=lambda leader: -leader.best.score)
    return leaders[:LEADERBOARD_LENGTH]
