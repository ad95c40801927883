"""Grades, which go on telling players apart after the meter is full."""

from dataclasses import dataclass
from typing import NamedTuple

from recess.games.academic_onslaught.content.terms import DEGREE


class Grade(NamedTuple):
    least_percent: int
    letter: str
    points: int


GRADES = (
    *(
        Grade(99, "A", 400),
        Grade(96, "A−", 370),
        Grade(91, "B+", 330),
        Grade(84, "B", 300),
    ),
    *(
        Grade(77, "B−", 270),
        Grade(70, "C+", 230),
        Grade(62, "C", 200),
        Grade(54, "C−", 170),
    ),
    *(Grade(40, "D", 100), Grade(0, "F", 0)),
)
HONOURS = (350, 370, 390)


@dataclass
class Line:
    """One semester, as far as it has gone."""

    offered: int
    caught: int = 0
    slips: int = 0
    """Each thing caught that should not have been costs a credit, and a final five."""

    @property
    def earned(self) -> int:
        return max(0, self.caught - self.slips)

    @property
    def grade(self) -> Grade:
        return next(
            grade
            for grade in GRADES
            if 100 * self.earned >= grade.least_percent * self.offered
        )


def cumulative(lines: list[Line]) -> int:
    """Of the degree's semesters, rounded down."""
    points = [line.grade.points for line in lines[:DEGREE] if line.offered]
    return sum(points) // len(points) if points else 0  # exact: whole numbers


def honours(lines: list[Line]) -> int:
    """From 0 to 3."""
    return len([least for least in HONOURS if cumulative(lines) >= least])
