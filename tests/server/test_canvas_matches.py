"""The teacher checks whose mark goes to which Canvas row, before there is a file."""

import csv
import io

import pytest

from tests.support.classroom import page_text
from tests.support.forms import PageForm

HEADER = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
JO = '"Park, Jo",31,S1,jo@x.org,4A\n'
AL = '"Fox, Al",32,S2,al@x.org,4A\n'
BO = '"Li, Bo",33,S3,bo@x.org,4A\n'


@pytest.fixture
def upload(empty_room):
    """Give a function that makes a class, gives it marks, and uploads a gradebook."""
    room = empty_room

    def upload(class_list, marks, students, encoding="utf-8"):
        room.sign_in()
        room.import_list(f"Name,ID,Email\n{class_list}")
        room.assign()
        for name, mark in marks.items():
            pupil = room.join(name)
            pupil.send_logs(pupil.test_log("before", mark, id=f"test{mark}"))
        path = f"{room.path}/results/{pupil.assignment.id}/canvas"
        files = {"file": ("c.csv", (HEADER + students).encode(encoding))}
        response = room.teacher.submit(path, files, sitting="before")
        assert "text/html" in response.headers["content-type"]
        assert response.status_code == 200
        return PageForm(room.teacher, response)

    return upload


def downloaded(page):
    """Press Download, and return the new column by Canvas id."""
    response = page.press("Download").response
    assert "text/csv" in response.headers["content-type"]
    return {row[1]: row[-1] for row in list(csv.reader(io.StringIO(response.text)))[2:]}


def test_the_matches_come_first_with_what_each_rests_on(upload):
    page = upload(
        "Jo Park,S1,\nAl Fox,,al@x.org\nBO LÍ,,",
        {"Jo Park": 9, "BO LÍ": 0},
        JO + AL + BO,
    )
    for reason in (
        "Same name and SIS User ID",
        "Same name and email",
        "Same name only",
    ):
        assert reason in page_text(page.response)
    assert page.shown("Jo Park 9 of 20") == "Jo Park (31, S1, 4A)"
    assert downloaded(page) == {"31": "9", "32": "", "33": "0"}


def test_the_browsers_language_chooses_the_gradebooks_code_page(upload, empty_room):
    empty_room.teacher.headers["Accept-Language"] = "pl-PL,pl;q=0.9"
    student = '"Wąsik, Michał",31,S1,mw@x.org,4A\n'
    page = upload("Michał Wąsik,,", {"Michał Wąsik": 9}, student, encoding="cp1250")
    assert downloaded(page) == {"31": "9"}


def test_the_unmatched_on_both_sides_are_named_and_can_be_paired(upload):
    page = upload("Jo Park,,\nBert Fox,,", {"Jo Park": 9, "Bert Fox": 7}, JO + AL)
    text = page_text(page.response)
    assert "1 mark will not be in the file" in text
    assert "Pupils with no row in Canvas (1)" in text
    assert (
        "Canvas rows with no pupil (1) They stay blank in the new column. Al Fox"
        in text
    )
    page = page.choose("Bert Fox", "Al Fox").press("Show the result")
    assert downloaded(page) == {"31": "9", "32": "7"}


def test_a_school_id_that_is_another_students_canvas_id_gives_them_no_mark(upload):
    page = upload("Jo Park,,\nCy Ng,32,", {"Jo Park": 9, "Cy Ng": 7}, JO + AL)
    reason = "Their ID is the Canvas ID of Al Fox, but the names differ"
    assert reason in page_text(page.response)
    assert not page.offers("Download")
    page = page.choose("Cy Ng", "No row").press("Show the result")
    assert downloaded(page) == {"31": "9", "32": ""}


def test_a_name_outweighs_an_id_that_is_on_another_row(upload):
    page = upload("Jo Park,32,", {"Jo Park": 9}, JO + AL)
    assert downloaded(page) == {"31": "9", "32": ""}


@pytest.mark.parametrize(
    "jo", ["Jo Park,34,", "Jo Park,0034,", "Jo Park,s4,", "Jo Park,,JO2@x.org"]
)
def test_an_id_or_an_email_tells_two_of_one_name_apart(upload, jo):
    page = upload(jo, {"Jo Park": 9}, JO + '"Park, Jo",34,S4,jo2@x.org,4A\n')
    assert downloaded(page) == {"31": "", "34": "9"}


def test_a_shared_name_is_asked_about_only_if_a_mark_depends_on_it(upload):
    namesakes = '"Park, Jo",34,,,4B\n"Fox, Al",35,,,4B\n'
    page = upload("Jo Park,,\nAl Fox,,", {"Jo Park": 9}, JO + AL + namesakes)
    assert not page.offers("Download")
    page = page.choose("Jo Park", "Jo Park (34").press("Show the result")
    assert downloaded(page) == {"31": "", "32": "", "34": "9", "35": ""}


def test_two_pupils_on_one_row_are_refused_until_one_moves(upload):
    page = upload("Jo Park,,\nAl Fox,,", {"Jo Park": 9, "Al Fox": 7}, JO + AL)
    page = page.choose("Jo Park", "Al Fox").press("Download")
    assert "Jo Park is on this row too" in page_text(page.response)
    assert not page.offers("Download")
    page = page.choose("Al Fox", "Jo Park").press("Show the result")
    assert downloaded(page) == {"31": "7", "32": "9"}


def test_a_match_that_changes_behind_the_page_is_shown_before_it_is_used(
    upload, empty_room
):
    page = upload("Jo Park,,\nBert Fox,9,", {"Jo Park": 9, "Bert Fox": 7}, JO + AL)
    empty_room.import_list("Name,ID\nAl Fox,9")
    page = page.press("Download")
    assert page.shown("Al Fox").startswith("Al Fox")
    assert downloaded(page) == {"31": "9", "32": "7"}


def test_the_gradebook_of_another_course_gives_no_file(upload):
    page = upload("Cy Ng,,", {"Cy Ng": 7}, JO)
    assert "another course" in page_text(page.response)
    assert not page.offers("Download")


def test_a_class_too_large_for_every_menu_can_still_have_any_match_changed(upload):
    class_list = "".join(f"Pupil {number:03},,\n" for number in range(201))
    students = "".join(f"Pupil {number:03},{number},,,4A\n" for number in range(201))
    page = upload(class_list, {"Pupil 200": 7}, students + JO.replace("31", "900"))
    page = page.press("Change the row of Pupil 200")
    page = page.choose("Pupil 200", "Jo Park").press("Show the result")
    assert {id_: mark for id_, mark in downloaded(page).items() if mark} == {"900": "7"}
