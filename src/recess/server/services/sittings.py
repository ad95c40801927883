"""An assignment's tests: their questions, which sitting counts, and resits.

A resit voids every earlier sitting of its test. Nothing is deleted, so a resit that
has not been finished can be taken back.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
)

from recess.engine.errors import BadInputError
from recess.games import catalogue
from recess.learning.assessments import Assessment, Sitting
from recess.learning.lessons import assessment_of
from recess.learning.questions import Question
from recess.server.database.connection import storable
from recess.server.models import (
    AnyRow,
    AssignmentRow,
    Pupil,
    answers,
    assignments,
    marks,
    resits,
)
from recess.server.services import enrolment

FIRST_SITTING = 0
"""The resit number of the test that the whole class is given."""

_IS_SAME_TEST = (
    resits.c.pupil == marks.c.pupil,
    resits.c.assignment == marks.c.assignment,
    resits.c.sitting == marks.c.sitting,
)
_MARK_IS_VOID = exists().where(*_IS_SAME_TEST, resits.c.number > marks.c.resit)
_RESIT_IS_FINISHED = exists().where(*_IS_SAME_TEST, marks.c.resit >= resits.c.number)
COUNTED_MARKS = select(marks).where(~_MARK_IS_VOID).subquery("counted_marks")
"""The marks that no resit has voided. Reports read these, never `marks` itself."""

# Every sync needs these, and building a statement takes longer than running it.
_UNFINISHED_RESITS = (
    select(assignments, resits.c.sitting, resits.c.seed.label("resit_seed"))
    .join(resits)
    .where(resits.c.pupil == bindparam("pupil_id"), ~_RESIT_IS_FINISHED)
    .order_by(assignments.c.created, resits.c.sitting.desc())
)
_MARKED_SITTINGS = select(marks.c.sitting).where(
    marks.c.assignment == bindparam("assignment_id"),
    marks.c.pupil == bindparam("pupil_id"),
)
_REPLACED_SITTINGS = select(resits.c.sitting).where(
    resits.c.assignment == bindparam("assignment_id"),
    resits.c.pupil == bindparam("pupil_id"),
)
_ALREADY_SAT = _MARKED_SITTINGS.union(_REPLACED_SITTINGS)


class StoredQuestion(NamedTuple):
    """A question of a test. It is stored as a list, so the fields keep this order."""

    text: str
    answer: str
    skill: str


class AnswerKey(NamedTuple):
    """The teacher's own copy of the test that a pupil was given."""

    assignment_id: str
    resit_number: int
    questions: list[StoredQuestion]


class SittingHistory(NamedTuple):
    """One pupil's sittings of one test."""

    sitting: Sitting
    mark: int | None
    """The mark that counts."""
    void_marks: list[int]
    awaits_resit: bool
    is_begun: bool


def assessment_for(game_id: str, lesson_name: str | None) -> Assessment | None:
    """Return what a game's tests are made from, or None if it is only for fun."""
    game = catalogue.load(game_id)
    if game.course:
        return assessment_of(game.course.find(lesson_name or ""))
    return game.subject.assessment if game.subject else None


def make_questions(
    assessment: Assessment, seed: str
) -> dict[Sitting, list[StoredQuestion]]:
    """Make the same two tests that a pupil's device makes from this seed."""
    return {
        sitting: [_stored(question) for question in questions]
        for sitting, questions in assessment.forms(seed).items()
    }


def _stored(question: Question) -> StoredQuestion:
    answer = question.answer_text(question.answer)
    return StoredQuestion(question.text, answer, question.item.skill)


def question_count(assignment: AssignmentRow) -> int:
    """Return what the assignment's marks are out of, or 0 if it has no tests."""
    return max(map(len, assignment.forms.values()), default=0)


def find_answer_key(
    db: Connection, pupil: Pupil, seed: str | None, sitting: str
) -> AnswerKey | None:
    """Find a test by its seed, which is its assignment's id, or else a resit's seed."""
    seed = storable(seed)
    class_tests = select(assignments.c.forms).where(
        assignments.c.id == seed, assignments.c.class_id == pupil.class_id
    )
    tests = db.scalar(class_tests) or {}
    if seed and sitting in tests:
        return AnswerKey(seed, FIRST_SITTING, _load_questions(tests[sitting]))

    own_resit = select(resits).where(
        resits.c.pupil == pupil.id,
        resits.c.seed == seed,
        resits.c.sitting == storable(sitting),
    )
    if resit := db.execute(own_resit).first():
        return AnswerKey(resit.assignment, resit.number, _load_questions(resit.form))
    return None


def _load_questions(stored: Iterable[Sequence[str]]) -> list[StoredQuestion]:
    return [StoredQuestion(*question) for question in stored]


def already_sat(
    db: Connection, assignment_id: str | None, pupil_id: str
) -> tuple[Sitting, ...]:
    """Return the pupil's tests that have been marked, or replaced by a resit."""
    key = {"assignment_id": assignment_id, "pupil_id": pupil_id}
    return tuple(map(Sitting, db.scalars(_ALREADY_SAT, key)))


def unfinished_resits(db: Connection, pupil_id: str) -> list[AnyRow]:
    """Return an assignment for each, with the resit's `sitting` and `resit_seed`."""
    return list(db.execute(_UNFINISHED_RESITS, {"pupil_id": pupil_id}))


def pupils_awaiting_resits(db: Connection, class_id: str) -> set[str]:
    """Return the ids of the pupils who have a resit to sit."""
    query = (
        select(resits.c.pupil)
        .join(assignments)
        .where(assignments.c.class_id == class_id, ~_RESIT_IS_FINISHED)
    )
    return set(db.scalars(query))


def histories(
    db: Connection, assignment: AssignmentRow, pupil: Pupil
) -> list[SittingHistory]:
    """Return a pupil's history of each test that the assignment has."""
    return [
        _history(db, PupilTest(assignment, pupil, sitting))
        for sitting in Sitting
        if sitting in assignment.forms
    ]


class PupilTest(NamedTuple):
    """One pupil's before test or after test in one assignment."""

    assignment: AssignmentRow
    pupil: Pupil
    sitting: Sitting

    def owns_row_of(self, table: Table) -> ColumnElement[bool]:
        """Return the condition for this test's rows of answers, marks or resits."""
        return and_(
            table.c.assignment == self.assignment.id,
            table.c.pupil == self.pupil.id,
            table.c.sitting == self.sitting,
        )


def give_resit(db: Connection, test: PupilTest) -> None:
    """Void the pupil's sitting, and set new questions. Asking twice gives one resit."""
    assignment, pupil, sitting = test
    assessment = assessment_for(assignment.game, assignment.lesson)
    if assessment is None or sitting not in assignment.forms:
        raise BadInputError(f"This assignment has no {sitting} test.")
    if _history(db, test).awaits_resit:
        return
    seed = enrolment.new_id()
    row = {
        "pupil": pupil.id,
        "assignment": assignment.id,
        "sitting": sitting.value,
        "number": _resit_count(db, test) + 1,
        "seed": seed,
        "form": make_questions(assessment, seed)[sitting],
    }
    db.execute(insert(resits), row)


def cancel_resit(db: Connection, test: PupilTest) -> None:
    """Take back an unfinished resit, so that the mark that it voided counts again."""
    db.execute(delete(resits).where(test.owns_row_of(resits), ~_RESIT_IS_FINISHED))


def _history(db: Connection, test: PupilTest) -> SittingHistory:
    marks_in_order = (
        select(marks.c.resit, marks.c.rights)
        .where(test.owns_row_of(marks))
        .order_by(marks.c.resit)
    )
    marks_by_resit = dict(db.execute(marks_in_order).all())
    latest_resit = _resit_count(db, test)
    counted_mark = marks_by_resit.pop(latest_resit, None)
    has_answers = select(exists().where(test.owns_row_of(answers)))
    return SittingHistory(
        sitting=test.sitting,
        mark=counted_mark,
        void_marks=list(marks_by_resit.values()),
        awaits_resit=latest_resit != FIRST_SITTING and counted_mark is None,
        is_begun=bool(db.scalar(has_answers)),
    )


def _resit_count(db: Connection, test: PupilTest) -> int:
    query = select(func.count()).where(test.owns_row_of(resits))
    return db.execute(query).scalar_one()
