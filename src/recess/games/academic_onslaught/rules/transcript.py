"""Grades, which go on telling players apart after the meter is full."""

from dataclasses import dataclass
from typing import NamedTuple

from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS


class Grade(NamedTuple):
    """A letter grade, what earns it, and its grade points in hundredths."""

    letter: str
    min_percent: int
    points: int


GRADES = (
    Grade("A", min_percent=99, points=400),
    Grade("A−", min_percent=96, points=370),
    Grade("B+", min_percent=91, points=330),
    Grade("B", min_percent=84, points=300),
    Grade("B−", min_percent=77, points=270),
    Grade("C+", min_percent=70, points=230),
    Grade("C", min_percent=62, points=200),
    Grade("C−", min_percent=54, points=170),
    Grade("D", min_percent=40, points=100),
    Grade("F", min_percent=0, points=0),
)
HONOURS_MIN_GPAS = (350, 370, 390)


@dataclass
class SemesterRecord:
    """One semester's credits so far. A snapshot has these fields by name."""

    offered: int
    """The credits of every wanted item that has landed."""
    caught: int = 0
    slips: int = 0
    """The credits lost by catching hazards: one for each, or five for the final."""

    @property
    def earned(self) -> int:
        return max(0, self.caught - self.slips)

    @property
    def grade(self) -> Grade:
        return next(
            grade
            for grade in GRADES
            if 100 * self.earned >= grade.min_percent * self.offered
        )


def cumulative_gpa(transcript: list[SemesterRecord]) -> int:
    """Return the mean grade of the degree's semesters, rounded down."""
    records = transcript[:DEGREE_SEMESTERS]
    points = [record.grade.points for record in records if record.offered]
    return sum(points) // len(points) if points else 0  # exact: whole numbers


def honours_level(transcript: list[SemesterRecord]) -> int:
    """Return 0 for a plain degree, and up to 3 for the highest honours."""
    gpa = cumulative_gpa(transcript)
    return len([minimum for minimum in HONOURS_MIN_GPAS if gpa >= minimum])
