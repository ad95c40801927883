"""The heat map of each pupil's accuracy in each skill."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select, text

from recess.games import catalogue
from recess.server.models import AssignmentRow, Pupil, answers, assignments
from recess.server.services import enrolment
from recess.server.services.reports.accuracy import (
    RIGHT_COUNT,
    Accuracy,
    only_counted_tests,
    only_first_tries,
)


class SkillsTable(NamedTuple):
    """A row for each pupil, and a column for each skill that anyone has met."""

    is_from_tests: bool
    skill_titles: list[str]
    rows: list[tuple[Pupil, list[Accuracy | None]]]
    whole_class: list[Accuracy]


def load_table(
    db: Connection, assignment: AssignmentRow, *, from_tests: bool
) -> SkillsTable:
    """Return the table over all of the class's assignments in this one's game.

    It shows either each pupil's latest test in each skill, or first tries in practice.
    """
    titles = catalogue.load(assignment.game).required_subject().skills
    accuracies = _by_pupil_and_skill(db, assignment, from_tests)
    met_skills = {skill for _pupil_id, skill in accuracies}
    skills = [skill for skill in titles if skill in met_skills]
    rows = [
        (pupil, [accuracies.get((pupil.id, skill)) for skill in skills])
        for pupil in enrolment.pupils_of(db, assignment.class_id)
    ]
    columns = zip(*(cells for _pupil, cells in rows), strict=True)
    return SkillsTable(
        is_from_tests=from_tests,
        skill_titles=[titles[skill] for skill in skills],
        rows=rows,
        whole_class=[_total(column) for column in columns],
    )


def _by_pupil_and_skill(
    db: Connection, assignment: AssignmentRow, from_tests: bool
) -> dict[tuple[str, str], Accuracy]:
    query = (
        select(answers.c.pupil, answers.c.skill, RIGHT_COUNT, func.count())
        .join(assignments, assignments.c.id == answers.c.assignment)
        .where(
            assignments.c.class_id == assignment.class_id,
            assignments.c.game == assignment.game,
        )
        .group_by(answers.c.pupil, answers.c.skill)
    )
    if from_tests:
        # Each test is a row of its own. They come oldest first, with "before" ahead of
        # "after", so the latest is the one that stays in the dictionary.
        oldest_first = (text("assignments.rowid"), answers.c.sitting.desc())
        counted = only_counted_tests(query).group_by(answers.c.log)
        rows = db.execute(counted.order_by(*oldest_first))
    else:
        rows = db.execute(only_first_tries(query))
    return {
        (pupil_id, skill): Accuracy(right, asked)
        for pupil_id, skill, right, asked in rows
    }


def _total(column: Sequence[Accuracy | None]) -> Accuracy:
    return Accuracy(
        right=sum(accuracy.right for accuracy in column if accuracy),
        asked=sum(accuracy.asked for accuracy in column if accuracy),
    )
