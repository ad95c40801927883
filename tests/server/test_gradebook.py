"""Reading a Canvas gradebook export, and adding a column to it."""

import csv
import io

import pytest

from recess.engine.errors import BadInputError
from recess.server.services.canvas.gradebook import Gradebook

EXPORT = """\
Student,ID,SIS User ID,SIS Login ID,Section,Sums (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,5.00,(read only)
"Ruiz, Inés",30,0071,ines@x.org,4A,4.00,80.00
"Park, Jo",31,0072,jo@x.org,4A,EX,
"Park, Jo",32,0073,jo2@x.org,4A,,
"Student, Test",99,,f00,4A,,
"""


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def filled(marks_by_line, title="Tables", export=EXPORT):
    """Return the rows of an export after a column out of 20 has been added."""
    gradebook = Gradebook(export.encode())
    return rows_of(gradebook.with_column(title, 20, marks_by_line).decode())


def test_one_column_is_added_and_nothing_else_changes():
    rows = filled({4: 17, 5: None, 6: 0})
    assert [row[:-1] for row in rows] == rows_of(EXPORT)
    assert [row[-1] for row in rows] == ["Tables", "", "20", "17", "", "0", ""]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Final Score", "Final-Score"),
        ("My Current Grades", "My Current-Grades"),
        ("Tables (12)", "Tables [12]"),
        ("Sums", "Sums 2"),
        ("Section", "Section 2"),
        ("=1+1", "Recess 1+1"),
    ],
)
def test_the_column_is_neither_dropped_nor_taken_for_another(title, name):
    assert filled({}, title)[0][-1] == name


def test_semicolons_separate_names_and_a_missing_points_row_are_handled():
    export = "\ufeffLastName;FirstName;ID;Section;Sums (12)\nRuiz;Inés;30;4A;4,50\n"
    with_marks = Gradebook(export.encode()).with_column("Tables", 20, {2: 9})
    assert with_marks.decode().splitlines() == [
        "\ufeffLastName;FirstName;ID;Section;Sums (12);Tables",
        "    Points Possible;;;;;20",
        "Ruiz;Inés;30;4A;4,50;9",
    ]


def test_a_name_stays_text():
    export = "Student,ID,SIS Login ID,Section\n@SUM(1),30,a,4A"
    assert filled({}, export=export)[-1][0] == "'@SUM(1)"


@pytest.mark.parametrize("export", ["", "Name,ID\nInés Ruiz,30", "PK\x03\x04"])
def test_another_kind_of_file_is_refused(export):
    with pytest.raises(BadInputError, match="not a Canvas gradebook export"):
        filled({}, export=export)


def test_the_test_student_and_the_rows_about_assignments_are_not_students():
    students = Gradebook(EXPORT.encode()).students
    assert [student.line for student in students] == [4, 5, 6]
