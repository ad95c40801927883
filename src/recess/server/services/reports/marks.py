"""The table of marks, which the results page, the CSV file and the workbook all show.

To add a column, add a `MarkColumn` to `columns_for`. If it needs a figure that
`PupilResult` lacks, add a field there, and fill it in `load_results`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.server.models import AssignmentRow, ProgressRow, Pupil
from recess.server.services import enrolment, progress, scores, sittings
from recess.server.services.reports.accuracy import Accuracy
from recess.server.services.sittings import COUNTED_MARKS

Cell = str | int | None


class PupilResult(NamedTuple):
    """One pupil's figures for one assignment. None stands for a blank."""

    pupil: Pupil
    before: int | None
    after: int | None
    minutes_played: int | None
    practice: Accuracy | None
    best_score: int | None

    @property
    def gain(self) -> int | None:
        if self.before is None or self.after is None:
            return None
        return self.after - self.before

    @property
    def practice_questions(self) -> int | None:
        return self.practice.asked if self.practice else None

    def mark(self, sitting: Sitting) -> int | None:
        return self.before if sitting is Sitting.BEFORE else self.after


class MarkColumn(NamedTuple):
    """A column of the table of marks."""

    heading: str
    cell: Callable[[PupilResult], Cell]
    is_shown: bool = True
    is_number: bool = True
    """Whether the page aligns its heading as it does numbers."""


def columns_for(
    assignment: AssignmentRow, results: Sequence[PupilResult]
) -> list[MarkColumn]:
    """Return the table's columns in order. The first must be the pupil's name."""
    out_of = sittings.question_count(assignment)
    has_ids = any(result.pupil.school_id for result in results)
    has_emails = any(result.pupil.email for result in results)
    has_both_tests = assignment.before and assignment.after
    has_questions = bool(catalogue.load(assignment.game).subject)
    columns = [
        MarkColumn("Name", lambda row: row.pupil.name, is_number=False),
        MarkColumn("ID", lambda row: row.pupil.school_id, has_ids, is_number=False),
        MarkColumn("Email", lambda row: row.pupil.email, has_emails, is_number=False),
        MarkColumn(f"Before (of {out_of})", lambda row: row.before, assignment.before),
        MarkColumn(f"After (of {out_of})", lambda row: row.after, assignment.after),
        MarkColumn("Gain", lambda row: row.gain, has_both_tests),
        MarkColumn("Minutes played", lambda row: row.minutes_played),
        MarkColumn(
            "Practice questions", lambda row: row.practice_questions, has_questions
        ),
        MarkColumn("Best verified score", lambda row: row.best_score),
    ]
    return [column for column in columns if column.is_shown]


def load_results(
    db: Connection, assignment: AssignmentRow, pupils: Iterable[Pupil]
) -> list[PupilResult]:
    query = select(COUNTED_MARKS).where(COUNTED_MARKS.c.assignment == assignment.id)
    marks = {(mark.pupil, mark.sitting): mark.rights for mark in db.execute(query)}
    progress_by_pupil = progress.by_pupil(db, assignment.id)
    best_scores = scores.best_by_pupil(db, assignment.id)

    def result_of(pupil: Pupil) -> PupilResult:
        so_far = progress_by_pupil.get(pupil.id)
        best = best_scores.get(pupil.id)
        return PupilResult(
            pupil=pupil,
            before=marks.get((pupil.id, Sitting.BEFORE)),
            after=marks.get((pupil.id, Sitting.AFTER)),
            minutes_played=_minutes_played(so_far) if so_far else None,
            practice=_practice_accuracy(so_far) if so_far else None,
            best_score=best.score if best else None,
        )

    return [result_of(pupil) for pupil in pupils]


def _minutes_played(so_far: ProgressRow) -> int | None:
    return round(so_far.seconds / 60) if so_far.seconds else None


def _practice_accuracy(so_far: ProgressRow) -> Accuracy | None:
    asked = so_far.rights + so_far.wrongs
    return Accuracy(so_far.rights, asked) if asked else None


class MeanMarks(NamedTuple):
    """The mean marks of the pupils who sat both tests."""

    pupil_count: int
    before: float
    after: float

    @property
    def gain(self) -> float:
        return self.after - self.before


class MarksTable(NamedTuple):
    """An assignment's table of marks, with a row for each pupil of the class."""

    columns: list[MarkColumn]
    results: list[PupilResult]

    def cells_of(self, result: PupilResult) -> list[Cell]:
        return [column.cell(result) for column in self.columns]

    def as_rows(self) -> list[list[Cell]]:
        """Return the headings and then each pupil's cells, for a spreadsheet."""
        headings: list[Cell] = [column.heading for column in self.columns]
        return [headings, *map(self.cells_of, self.results)]

    def has_any_mark(self) -> bool:
        return any(
            result.before is not None or result.after is not None
            for result in self.results
        )

    def means(self) -> MeanMarks | None:
        sat_both = [result for result in self.results if result.gain is not None]
        if not sat_both:
            return None
        return MeanMarks(
            pupil_count=len(sat_both),
            before=sum(result.before or 0 for result in sat_both) / len(sat_both),
            after=sum(result.after or 0 for result in sat_both) / len(sat_both),
        )


def load_table(db: Connection, assignment: AssignmentRow) -> MarksTable:
    results = load_results(db, assignment, enrolment.pupils_of(db, assignment.class_id))
    return MarksTable(columns_for(assignment, results), results)
