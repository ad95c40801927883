"""The points of a pupil's chart: each finished test, and each round of practice."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from recess.learning.assessments import Sitting
from recess.server.models import AssignmentRow, Pupil, answers
from recess.server.services import assignments
from recess.server.services.reports.accuracy import (
    RIGHT_COUNT,
    Accuracy,
    only_counted_tests,
    only_first_tries,
)

PRACTICE = "practice"


class TimelinePoint(NamedTuple):
    """A pupil's accuracy in one test, or in one round of practice."""

    assignment: AssignmentRow
    kind: str
    """`before`, `practice` or `after`."""
    accuracy: Accuracy


def load(db: Connection, pupil: Pupil) -> list[TimelinePoint]:
    """Return the pupil's points over all of their assignments, in order."""
    each_log = (
        select(answers.c.assignment, answers.c.sitting, RIGHT_COUNT, func.count())
        .where(answers.c.pupil == pupil.id)
        .group_by(answers.c.log)
        .order_by(answers.c.log)
    )
    accuracies = defaultdict(list)
    for query in (only_counted_tests(each_log), only_first_tries(each_log)):
        for assignment_id, sitting, right, asked in db.execute(query):
            kind = sitting or PRACTICE
            accuracies[assignment_id, kind].append(Accuracy(right, asked))

    return [
        TimelinePoint(assignment, kind, accuracy)
        for assignment in assignments.of_class(db, pupil.class_id)
        for kind in (Sitting.BEFORE, PRACTICE, Sitting.AFTER)
        for accuracy in accuracies[assignment.id, kind]
    ]
