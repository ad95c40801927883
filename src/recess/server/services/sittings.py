"""Which sitting of a test counts for a pupil, and resits.

A resit voids every earlier sitting of its test. Nothing is deleted, so one that has not been finished
can be taken back."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.learning.assessments import Assessment, Sitting
from recess.learning.lessons import assessment_of
from recess.server.database.connection import Entry, storable
from recess.server.models import answers, assignments, marks, resits
from recess.server.services import enrolment

Form = list[tuple[str, str, str]]
"""A test paper: each question's text, answer and skill."""

_OF_THE_SAME_TEST = (
    resits.c.pupil == marks.c.pupil,
    resits.c.assignment == marks.c.assignment,
    resits.c.sitting == marks.c.sitting,
)
_IS_VOID = exists().where(*_OF_THE_SAME_TEST, resits.c.number > marks.c.resit)
_IS_FINISHED = exists().where(*_OF_THE_SAME_TEST, marks.c.resit >= resits.c.number)
COUNTED_MARKS = select(marks).where(~_IS_VOID).subquery("counted_marks")

# Every parcel needs these, and building a statement takes longer than running it.
_OPEN_RESITS = (
    select(assignments, resits.c.sitting, resits.c.seed.label("resit_seed"))
    .join(resits)
    .where(resits.c.pupil == bindparam("who"), ~_IS_FINISHED)
    .order_by(assignments.c.created, resits.c.sitting.desc())
)
_SAT = (
    select(marks.c.sitting)
    .where(marks.c.assignment == bindparam("of"), marks.c.pupil == bindparam("who"))
    .union(
        select(resits.c.sitting).where(
            resits.c.assignment == bindparam("of"), resits.c.pupil == bindparam("who")
        )
    )
)


class Paper(NamedTuple):
    """The teacher's own copy of the test that a pupil was given."""

    assignment: str
    resit: int
    """0 for the class's own paper."""
    form: Form


class History(NamedTuple):
    """One pupil's sittings of one test."""

    sitting: Sitting
    mark: int | None
    void_marks: list[int]
    awaits_resit: bool
    is_begun: bool


def exam_for(game_id: str, lesson_name: str | None) -> Assessment | None:
    game = catalogue.load(game_id)
    if game.course:
        return assessment_of(game.course.find(lesson_name or ""))
    return game.subject.assessment if game.subject else None


def make_form(exam: Assessment, seed: str, sitting: Sitting) -> Form:
    return [
        (each.text, each.written(each.answer), each.item.skill)
        for each in exam.forms(seed)[sitting]
    ]


def find_paper(
    db: Connection, pupil: Entry, seed: str | None, sitting: str
) -> Paper | None:
    """A test's seed is the id of its assignment, or else that of a resit."""
    seed = storable(seed)
    is_set = assignments.c.id == seed, assignments.c.class_id == pupil.class_id
    forms = db.scalar(select(assignments.c.forms).where(*is_set)) or {}
    if seed and sitting in forms:
        return Paper(seed, 0, forms[sitting])
    is_theirs = (
        resits.c.pupil == pupil.id,
        resits.c.seed == seed,
        resits.c.sitting == storable(sitting),
    )
    resit = db.execute(select(resits).where(*is_theirs)).first()
    return Paper(resit.assignment, resit.number, resit.form) if resit else None


def sat(db: Connection, assignment: str | None, pupil: str) -> tuple[Sitting, ...]:
    """The tests for which a pupil needs the class's own paper no longer."""
    return tuple(map(Sitting, db.scalars(_SAT, {"of": assignment, "who": pupil})))


def open_resits(db: Connection, pupil: str) -> list[Entry]:
    """Each row is an assignment, with the `sitting` and `resit_seed` that are still to be sat."""
    return list(db.execute(_OPEN_RESITS, {"who": pupil}))


def resitting(db: Connection, class_id: str) -> set[str]:
    """The pupils who have a resit to sit."""
    query = (
        select(resits.c.pupil)
        .join(assignments)
        .where(assignments.c.class_id == class_id, ~_IS_FINISHED)
    )
    return set(db.scalars(query))


def _resit_count(
    db: Connection, assignment: Entry, pupil: Entry, sitting: Sitting
) -> int:
    is_theirs = (
        resits.c.assignment == assignment.id,
        resits.c.pupil == pupil.id,
        resits.c.sitting == sitting,
    )
    return len(db.execute(select(resits.c.number).where(*is_theirs)).all())


def history(
    db: Connection, assignment: Entry, pupil: Entry, sitting: Sitting
) -> History:
    is_theirs = (
        marks.c.assignment == assignment.id,
        marks.c.pupil == pupil.id,
        marks.c.sitting == sitting,
    )
    query = (
        select(marks.c.resit, marks.c.rights).where(*is_theirs).order_by(marks.c.resit)
    )
    by_resit = dict(db.execute(query).all())
    latest = _resit_count(db, assignment, pupil, sitting)
    mark = by_resit.pop(latest, None)
    is_answered = exists().where(
        answers.c.pupil == pupil.id,
        answers.c.assignment == assignment.id,
        answers.c.sitting == sitting,
    )
    return History(
        sitting,
        mark,
        void_marks=list(by_resit.values()),
        awaits_resit=latest > 0 and mark is None,
        is_begun=bool(db.scalar(select(is_answered))),
    )


def histories(db: Connection, assignment: Entry, pupil: Entry) -> list[History]:
    return [
        history(db, assignment, pupil, sitting)
        for sitting in Sitting
        if sitting in assignment.forms
    ]


def give_resit(
    db: Connection, assignment: Entry, pupil: Entry, sitting: Sitting
) -> None:
    """Voids the pupil's sitting, and sets a new paper. Asking twice gives one resit."""
    exam = exam_for(assignment.game, assignment.lesson)
    if exam is None or sitting not in assignment.forms:
        raise BadInputError(f"This assignment has no {sitting} test.")
    if history(db, assignment, pupil, sitting).awaits_resit:
        return
    seed = enrolment.new_id()
    db.execute(
        insert(resits).values(
            pupil=pupil.id,
            assignment=assignment.id,
            sitting=sitting.value,
            number=_resit_count(db, assignment, pupil, sitting) + 1,
            seed=seed,
            form=make_form(exam, seed, sitting),
        )
    )


def cancel_resit(
    db: Connection, assignment: Entry, pupil: Entry, sitting: Sitting
) -> None:
    """Takes back a resit that has not been finished. The mark that it voided counts again."""
    is_theirs = (
        resits.c.assignment == assignment.id,
        resits.c.pupil == pupil.id,
        resits.c.sitting == sitting,
    )
    db.execute(delete(resits).where(*is_theirs, ~_IS_FINISHED))
