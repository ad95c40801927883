"""The questions of an assignment that the most pupils missed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from recess.server.models import AnyRow, answers
from recess.server.services.reports.accuracy import Accuracy
from recess.server.services.sittings import COUNTED_MARKS

MAX_QUESTIONS = 10


class HardQuestion(NamedTuple):
    """A question that someone missed."""

    question: str
    answer: str
    accuracy: Accuracy
    pupils_who_missed: int
    usual_mistake: str | None


def load(
    db: Connection, assignment_id: str, pupil_id: str | None = None
) -> list[HardQuestion]:
    """Return the hardest questions for the class, or for one pupil, hardest first.

    It counts first tries in practice, and finished tests that have not been voided.
    """
    counted_logs = select(COUNTED_MARKS.c.log).where(
        COUNTED_MARKS.c.pupil == answers.c.pupil
    )
    query = select(answers).where(
        answers.c.assignment == assignment_id,
        answers.c.question.is_not(None),
        ~answers.c.is_retry,
        answers.c.sitting.is_(None) | answers.c.log.in_(counted_logs),
    )
    if pupil_id:
        query = query.where(answers.c.pupil == pupil_id)

    answers_by_question = defaultdict(list)
    for row in db.execute(query):
        answers_by_question[row.question, row.answer].append(row)
    questions = [
        _summarise(rows)
        for rows in answers_by_question.values()
        if not all(row.is_right for row in rows)
    ]
    return sorted(questions, key=_hardest_first)[:MAX_QUESTIONS]


def _summarise(rows: Sequence[AnyRow]) -> HardQuestion:
    """Sum up all of the answers that were given to one question."""
    misses = [row for row in rows if not row.is_right]
    mistakes = Counter(row.given for row in misses if row.given)
    return HardQuestion(
        question=rows[0].question,
        answer=rows[0].answer,
        accuracy=Accuracy(right=len(rows) - len(misses), asked=len(rows)),
        pupils_who_missed=len({row.pupil for row in misses}),
        usual_mistake=max(mistakes, key=mistakes.__getitem__, default=None),
    )


def _hardest_first(hard: HardQuestion) -> tuple[int, int, str]:
    return -hard.pupils_who_missed, -hard.accuracy.missed, hard.question
