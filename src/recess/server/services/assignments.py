"""Assignments, and the orders that pupils' devices follow."""

import time
from dataclasses import fields
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, literal_column, select, update

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.protocol.messages import (
    MAX_MINUTES,
    Assignment,
    AssignmentStep,
    Resit,
    SavedRound,
    SyncResponse,
)
from recess.server.database.connection import Entry, storable
from recess.server.models import assignments, standings
from recess.server.services import enrolment, sittings

LONGEST_SEED = 24
MORE_MINUTES = 5
# Every parcel needs these, and building a statement takes longer than running it.
_FIND = select(assignments).where(
    assignments.c.id == bindparam("id"), assignments.c.class_id == bindparam("of")
)
_IS_THEIRS = (
    standings.c.assignment == bindparam("of"),
    standings.c.pupil == bindparam("who"),
)
_STANDING = select(standings).where(*_IS_THEIRS)
_CHANGE = update(standings).where(*_IS_THEIRS)


class AssignmentForm(NamedTuple):
    """An assignment as the teacher's form gives it."""

    game: str
    mode: str
    lesson: str
    minutes: str
    seed: str
    before: bool
    after: bool


def assign(db: Connection, group: Entry, wish: AssignmentForm) -> None:
    """Its tests are stored with it, so that its marks outlive any change to the questions."""
    game = catalogue.load(wish.game)
    id = enrolment.new_id()
    mode = game.mode(wish.mode)
    seed = " ".join(wish.seed.split())
    lesson = game.course.find(wish.lesson) if game.course else None
    exam = sittings.exam_for(game.id, wish.lesson)
    if not (
        wish.minutes.isdecimal()
        and len(wish.minutes) < 5
        and 1 <= int(wish.minutes) <= MAX_MINUTES
    ):
        raise BadInputError(
            f"Minutes should be a whole number from 1 to {MAX_MINUTES}."
        )
    if mode is game.tutorial:
        raise BadInputError("A tutorial cannot be assigned. Newcomers are offered it.")
    if len(seed) > LONGEST_SEED:
        raise BadInputError(f"A shared seed has up to {LONGEST_SEED} characters.")
    if game.card.is_scary and group.younger:
        raise BadInputError(
            f"{game.card.title} is hidden from younger players, which this class is set to."
        )
    if (wish.before or wish.after) and not exam:
        raise BadInputError(f"{game.card.title} is only for fun, so it has no tests.")
    forms = {
        sitting.value: sittings.make_form(exam, id, sitting)
        for sitting in Sitting
        if exam and getattr(wish, sitting.value)
    }
    db.execute(
        insert(assignments).values(
            id=id,
            class_id=group.id,
            title=" · ".join([game.card.title, lesson.title if lesson else mode.title]),
            game=game.id,
            mode=mode.id,
            lesson=lesson and lesson.id,
            minutes=int(wish.minutes),
            seed=seed or (id if mode.shares_seed else None),
            before=wish.before,
            after=wish.after,
            forms=forms,
            created=int(time.time()),
        )
    )
    enrolment.change_class(db, group.id, assignment=id, stopped=False)


def find(db: Connection, class_id: str, id: str | None) -> Entry | None:
    return db.execute(_FIND, {"id": storable(id), "of": class_id}).first()


def history(db: Connection, class_id: str) -> list[Entry]:
    """Oldest first."""
    return list(
        db.execute(
            select(assignments)
            .where(assignments.c.class_id == class_id)
            .order_by(assignments.c.created, literal_column("rowid"))
        )
    )


def as_given(entry: Entry) -> Assignment:
    return Assignment(*(getattr(entry, field.name) for field in fields(Assignment)))


def standing_of(db: Connection, assignment: str | None, pupil: str) -> Entry | None:
    return db.execute(_STANDING, {"of": assignment, "who": pupil}).first()


def open_standing(db: Connection, assignment: str, pupil: str) -> Entry:
    if standing := standing_of(db, assignment, pupil):
        return standing
    zeros = dict.fromkeys(("seconds", "extra_minutes", "rights", "wrongs"), 0)
    values = {
        "assignment": assignment,
        "pupil": pupil,
        "step": AssignmentStep.WAITING.value,
        "recent": [],
        **zeros,
    }
    return db.execute(insert(standings).values(values).returning(standings)).one()


def change_standing(db: Connection, standing: Entry, **changes: object) -> None:
    db.execute(_CHANGE, {"of": standing.assignment, "who": standing.pupil, **changes})


def allowed_seconds(assignment: Entry, standing: Entry | None) -> int:
    return 60 * int(assignment.minutes + (standing.extra_minutes if standing else 0))


def give_more_time(db: Connection, assignment: str, pupil: str) -> None:
    standing = open_standing(db, assignment, pupil)
    change_standing(
        db,
        standing,
        extra_minutes=min(MAX_MINUTES, standing.extra_minutes + MORE_MINUTES),
    )


def saved_round_of(standing: Entry | None) -> SavedRound | None:
    return (
        codec.decode(SavedRound, standing.saved_round)
        if standing and standing.saved_round
        else None
    )


def orders_for(db: Connection, pupil: Entry, server_start: str) -> SyncResponse:
    group = enrolment.get_class(db, pupil.class_id)
    current = find(db, group.id, group.assignment)
    standing = standing_of(db, group.assignment, pupil.id)
    return SyncResponse(
        class_name=group.name,
        pupil=pupil.id,
        assignment=as_given(current) if current else None,
        extra_minutes=standing.extra_minutes if standing else 0,
        seconds_played=standing.seconds if standing else 0,
        open_games=tuple(group.open_games),
        younger=group.younger,
        stopped=group.stopped,
        sat=sittings.sat(db, group.assignment, pupil.id),
        resits=tuple(
            Resit(as_given(each), Sitting(each.sitting), each.resit_seed)
            for each in sittings.open_resits(db, pupil.id)
        ),
        saved_round=saved_round_of(standing),
        server_start=server_start,
    )
