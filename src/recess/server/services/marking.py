"""Turns the attempts in a log into rows of answers, and marks finished tests."""

from sqlalchemy import Connection, insert
from sqlalchemy.dialects import sqlite

from recess.learning.attempts import Verdict
from recess.server.database.connection import storable
from recess.server.models import Pupil, answers, marks
from recess.server.services import assignments, progress, sittings
from recess.server.services.progress import RecentAnswer
from recess.storage.documents import AttemptLog


def record_answers(
    db: Connection, pupil: Pupil, log: AttemptLog, first_new: int
) -> None:
    """Record a log's attempts from the index `first_new` on. Free play is ignored."""
    if log.test_length:
        # A test's log has the name of its sitting in place of a mode.
        if key := sittings.find_answer_key(db, pupil, seed=log.seed, sitting=log.mode):
            _mark_test(db, log, first_new, key)
    elif assignment := assignments.find(db, pupil.class_id, log.assignment):
        _record_practice(db, log, first_new, assignment.id)


def _mark_test(
    db: Connection, log: AttemptLog, first_new: int, key: sittings.AnswerKey
) -> None:
    """Mark against the teacher's own copy of the test, whatever the device claims.

    If one test is sat twice, the first sitting to be finished stands.
    """
    answered = zip(log.attempts, key.questions, strict=False)
    rows = [
        {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": key.assignment_id,
            "sitting": log.mode,
            "is_right": attempt.given == question.answer,
            "is_retry": False,
            "given": storable(attempt.given),
            "question": question.text,
            "answer": question.answer,
            "skill": question.skill,
        }
        for number, (attempt, question) in enumerate(answered)
    ]
    if new_rows := rows[first_new:]:
        db.execute(insert(answers), new_rows)
    if len(rows) == len(key.questions):
        mark = sqlite.insert(marks).values(
            assignment=key.assignment_id,
            pupil=log.player,
            sitting=log.mode,
            resit=key.resit_number,
            log=log.id,
            rights=sum(1 for row in rows if row["is_right"]),
        )
        db.execute(mark.on_conflict_do_nothing())


def _record_practice(
    db: Connection, log: AttemptLog, first_new: int, assignment_id: str
) -> None:
    """Record answers in practice, which are taken as the device reports them."""
    rows = []
    new_answers = []
    for number, attempt in enumerate(log.attempts[first_new:], start=first_new):
        answer = RecentAnswer(
            is_right=attempt.verdict is Verdict.RIGHT,
            question=storable(attempt.question),
            given=storable(attempt.given),
            answer=storable(attempt.answer),
        )
        row = {
            "pupil": log.player,
            "log": log.id,
            "number": number,
            "assignment": assignment_id,
            "sitting": None,
            "is_retry": attempt.retry,
            "skill": storable(attempt.skill),
            **answer._asdict(),
        }
        new_answers.append(answer)
        rows.append(row)
    db.execute(insert(answers), rows)
    progress.record_practice(db, assignment_id, log.player, new_answers)
