import csv
import io

import pytest

from recess.classroom.gradebook import fill_gradebook
from recess.classroom.people import Person
from recess.core.errors import BadInputError

EXPORT = """\
Student,ID,SIS User ID,SIS Login ID,Section,Sums (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,5.00,(read only)
"Ruiz, Inés",30,0071,ines@x.org,4A,4.00,80.00
"Park, Jo",31,0072,jo@x.org,4A,EX,
"Park, Jo",32,0073,jo2@x.org,4A,,
"Student, Test",99,,f00,4A,,
"""
INES = Person("Inés Ruiz")


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def filled(marks, title="Tables", export=EXPORT):
    return rows_of(fill_gradebook(export.encode(), title, 20, marks).decode())


def marks_given(*marks):
    return [row[-1] for row in filled(marks)[3:6]]


def test_one_column_is_added_and_nothing_else_changes():
    rows = filled([(Person("Jo Park", "32"), 0), (Person("Jo Park", "31"), None), (INES, 17)])
    assert [row[:-1] for row in rows] == rows_of(EXPORT)
    assert [row[-1] for row in rows] == ["Tables", "", "20", "17", "", "0", ""]


@pytest.mark.parametrize(
    "pupil", [Person("Joey", "32"), Person("Jo Park", "73"), Person("Jo Park", None, "JO2@x.org")]
)
def test_an_id_or_an_email_tells_two_of_one_name_apart(pupil):
    assert marks_given((pupil, 9)) == ["", "", "9"]


def test_a_name_matches_without_case_or_accents():
    assert marks_given((Person("INES RUIZ"), 9), (Person("Not There"), 1)) == ["9", "", ""]


def test_a_school_id_that_is_another_pupils_canvas_id_does_not_mislead():
    assert marks_given((Person("Inés Ruiz", "31"), 9)) == ["9", "", ""]


@pytest.mark.parametrize("marks", [[(Person("Jo Park"), 9)], [(INES, 9), (INES, None)]])
def test_a_mark_that_could_be_either_pupils_is_refused(marks):
    with pytest.raises(BadInputError, match="cannot be told from another"):
        filled(marks)


def test_a_doubt_about_a_pupil_with_no_mark_does_not_matter():
    assert marks_given((Person("Jo Park"), None), (INES, 9)) == ["9", "", ""]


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
    assert filled([(INES, 1)], title)[0][-1] == name


def test_semicolons_separate_names_and_a_missing_points_row_are_handled():
    export = "\ufeffLastName;FirstName;ID;Section;Sums (12)\nRuiz;Inés;30;4A;4,50\n"
    assert fill_gradebook(export.encode(), "Tables", 20, [(INES, 9)]).decode().splitlines() == [
        "\ufeffLastName;FirstName;ID;Section;Sums (12);Tables",
        "    Points Possible;;;;;20",
        "Ruiz;Inés;30;4A;4,50;9",
    ]


def test_a_name_stays_text():
    export = "Student,ID,SIS Login ID,Section\n@SUM(1),30,a,4A"
    assert filled([(Person("Jo", "30"), 1)], export=export)[-1][0] == "'@SUM(1)"


@pytest.mark.parametrize("export", ["", "Name,ID\nInés Ruiz,30", "PK\x03\x04"])
def test_another_kind_of_file_is_refused(export):
    with pytest.raises(BadInputError, match="not a Canvas gradebook export"):
        filled([(INES, 1)], export=export)


def test_the_gradebook_of_another_class_is_refused():
    with pytest.raises(BadInputError, match="Nobody"):
        filled([(Person("Al Fox", "5"), 1)])
