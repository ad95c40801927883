"""What a class and a pupil have shown. The screen, the print-out and the exports all use these figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, Select, and_, cast, func, select, text

from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.server.database.connection import Entry
from recess.server.models import answers, assignments, standings
from recess.server.services import enrolment, scores
from recess.server.services.assignments import history as assignment_history
from recess.server.services.sittings import COUNTED_MARKS

HARDEST = 10
Cell = str | int | None


class Share(NamedTuple):
    rights: int
    asked: int

    @property
    def percent(self) -> int:
        return round(100 * self.rights / self.asked)

    @property
    def level(self) -> int:
        """From 0 to 3."""
        return len([least for least in (50, 70, 85) if self.percent >= least])


class Line(NamedTuple):
    pupil: Entry
    before: int | None
    after: int | None
    minutes: int | None
    practice: Share | None
    score: int | None

    @property
    def gain(self) -> int | None:
        return (
            None
            if self.before is None or self.after is None
            else self.after - self.before
        )


def out_of(assignment: Entry) -> int:
    return max(map(len, assignment.forms.values()), default=0)


def lines(db: Connection, assignment: Entry, people: Iterable[Entry]) -> list[Line]:
    given = {
        (row.pupil, row.sitting): row.rights
        for row in db.execute(
            select(COUNTED_MARKS).where(COUNTED_MARKS.c.assignment == assignment.id)
        )
    }
    stood = {
        row.pupil: row
        for row in db.execute(
            select(standings).where(standings.c.assignment == assignment.id)
        )
    }
    bests = scores.best_scores(db, assignment.id)
    found = []
    for pupil in people:
        row = stood.get(pupil.id)
        best = bests.get(pupil.id)
        practice = (
            Share(row.rights, row.rights + row.wrongs)
            if row and row.rights + row.wrongs
            else None
        )
        before, after = (given.get((pupil.id, sitting)) for sitting in Sitting)
        found.append(
            Line(
                pupil,
                before,
                after,
                round(row.seconds / 60) if row and row.seconds else None,
                practice,
                best and best.score,
            )
        )
    return found


def table(assignment: Entry, found: list[Line]) -> list[list[Cell]]:
    total = out_of(assignment)
    columns: dict[str, list[Cell]] = {
        "Name": [line.pupil.name for line in found],
        "ID": [line.pupil.school_id for line in found],
        "Email": [line.pupil.email for line in found],
    }
    if assignment.before:
        columns[f"Before (of {total})"] = [line.before for line in found]
    if assignment.after:
        columns[f"After (of {total})"] = [line.after for line in found]
    if assignment.before and assignment.after:
        columns["Gain"] = [line.gain for line in found]
    columns["Minutes played"] = [line.minutes for line in found]
    if catalogue.load(assignment.game).subject:
        columns["Practice questions"] = [
            line.practice and line.practice.asked for line in found
        ]
    columns["Best verified score"] = [line.score for line in found]
    kept = {
        name: cells
        for name, cells in columns.items()
        if name not in ("ID", "Email") or any(cells)
    }
    return [list(kept), *map(list, zip(*kept.values(), strict=True))]


class Means(NamedTuple):
    pupils: int
    before: float
    after: float


def means(found: list[Line]) -> Means | None:
    """Of those who sat both tests."""
    both = [
        (line.before or 0, line.after or 0) for line in found if line.gain is not None
    ]
    return (
        Means(
            len(both), *(sum(column) / len(both) for column in zip(*both, strict=True))
        )
        if both
        else None
    )


def _counted(
    query: Select[*tuple[Any, ...]], from_tests: bool
) -> Select[*tuple[Any, ...]]:
    """Either finished tests, or first tries in practice."""
    if from_tests:
        is_marked = and_(
            COUNTED_MARKS.c.pupil == answers.c.pupil,
            COUNTED_MARKS.c.log == answers.c.log,
        )
        return query.join(COUNTED_MARKS, is_marked)
    return query.where(
        answers.c.sitting.is_(None), answers.c.skill.is_not(None), ~answers.c.is_retry
    )


class HeatMap(NamedTuple):
    skills: list[str]
    rows: list[tuple[Entry, list[Share | None]]]
    whole_class: list[Share]


def heat_map(db: Connection, assignment: Entry, from_tests: bool) -> HeatMap:
    """Over all of the class's assignments in one game. Of tests, each pupil's latest in each skill counts."""
    rights = func.sum(cast(answers.c.is_right, Integer))
    titles = catalogue.load(assignment.game).required_subject().skills
    query = select(answers.c.pupil, answers.c.skill, rights, func.count()).join(
        assignments, assignments.c.id == answers.c.assignment
    )
    query = query.where(
        assignments.c.class_id == assignment.class_id,
        assignments.c.game == assignment.game,
    )
    groups = (answers.c.pupil, answers.c.skill, *[answers.c.log] * from_tests)
    order = text("assignments.rowid"), answers.c.sitting.desc()
    found = db.execute(_counted(query, from_tests).group_by(*groups).order_by(*order))
    shares = {
        (pupil, skill): Share(right, asked) for pupil, skill, right, asked in found
    }
    met = {skill for _pupil, skill in shares}
    skills = [skill for skill in titles if skill in met]
    rows = [
        (each, [shares.get((each.id, skill)) for skill in skills])
        for each in enrolment.pupils_of(db, assignment.class_id)
    ]
    columns = (
        [share for (_pupil, each), share in shares.items() if each == skill]
        for skill in skills
    )
    return HeatMap(
        [titles[skill] for skill in skills],
        rows,
        [Share(*map(sum, zip(*column, strict=True))) for column in columns],
    )


class Hard(NamedTuple):
    question: str
    answer: str
    share: Share
    missed_by: int
    usual_mistake: str | None


def hardest(db: Connection, assignment: Entry, pupil: str | None = None) -> list[Hard]:
    """By how many pupils missed each, at a first try or in a finished test."""
    query = select(
        answers.c.question,
        answers.c.answer,
        answers.c.pupil,
        answers.c.is_right,
        answers.c.given,
    )
    query = query.where(
        answers.c.assignment == assignment.id,
        answers.c.question.is_not(None),
        ~answers.c.is_retry,
    )
    stands = answers.c.log.in_(
        select(COUNTED_MARKS.c.log).where(COUNTED_MARKS.c.pupil == answers.c.pupil)
    )
    query = query.where(answers.c.sitting.is_(None) | stands)
    tries = defaultdict(list)
    for row in db.execute(query.where(answers.c.pupil == pupil) if pupil else query):
        tries[row.question, row.answer].append(row)
    found = []
    for (question, answer), rows in tries.items():
        if missed := [row for row in rows if not row.is_right]:
            usual = Counter(row.given for row in missed if row.given).most_common(1)
            share = Share(len(rows) - len(missed), len(rows))
            found.append(
                Hard(
                    question,
                    answer,
                    share,
                    len({row.pupil for row in missed}),
                    usual[0][0] if usual else None,
                )
            )
    return sorted(
        found,
        key=lambda each: (
            -each.missed_by,
            each.share.rights - each.share.asked,
            each.question,
        ),
    )[:HARDEST]


class Point(NamedTuple):
    assignment: Entry
    kind: str
    """`before`, `practice` or `after`."""
    share: Share


def timeline(db: Connection, pupil: Entry) -> list[Point]:
    """Each finished test, and each round of practice, in order."""
    rights = func.sum(cast(answers.c.is_right, Integer))
    points = []
    query = select(answers.c.assignment, answers.c.sitting, rights, func.count()).where(
        answers.c.pupil == pupil.id
    )
    found = [
        row
        for tests in (True, False)
        for row in db.execute(
            _counted(query, tests).group_by(answers.c.log).order_by(answers.c.log)
        )
    ]
    for assignment in assignment_history(db, pupil.class_id):
        for sitting in (Sitting.BEFORE, None, Sitting.AFTER):
            points += [
                Point(assignment, sitting or "practice", Share(*row[2:]))
                for row in found
                if row[:2] == (assignment.id, sitting)
            ]
    return points
