"""What the teacher sets, and what they then see."""

import csv
import html
import re
from dataclasses import replace
from io import BytesIO, StringIO

import openpyxl
import pytest

from recess.protocol.messages import SYNC_REQUEST, AssignmentStep
from recess.storage import exports
from tests.support.class_lists import download_gradebook
from tests.support.classroom import PupilBrowser, page_text, table_rows


def totals(room):
    return [
        int(count)
        for count in re.findall(
            r'<li class="\w+"><strong>(\d+)', room.teacher_page().text
        )
    ]


def test_importing_again_updates_the_class_without_duplicates(room):
    ana = room.join("Ana Díaz")
    preview = room.import_list(
        "Name,ID,Email\nAna Ruiz,007,ana@example.org\nBen O'Brien,,\nBen O'Brien,011,"
    )
    assert (
        "Ana Ruiz 007 ana@example.org Updated Ben O'Brien 008 No change Ben O'Brien 011 New"
        in page_text(preview)
    )
    assert totals(room) == [0, 5, 0, 0]
    assert exports.read(ana.get("/api/progress").content).profile.name == "Ana Ruiz"


def test_two_pupils_with_one_name_stay_two_and_have_different_pictures(room):
    for _ in range(2):
        room.import_list("Sam Lee\nSam Lee", "Twins")
    page = PupilBrowser(room.app).get(f"/join?code={room.code.lower()}").text
    assert page.count("Sam Lee") == 2
    assert 'aria-label="fox"' in page
    assert 'aria-label="owl"' in page


def test_orders_carry_the_assignment_and_the_teachers_choices(room):
    facts = {
        "facts-0": "times",
        "facts-1": ["7", "8"],
        "facts-2": "to-12",
        "facts-3": "",
    }
    room.assign(lesson="", mode="practice", seed="", after="", **facts)
    ana = room.join("Ana Díaz")
    ben = room.join("Ben O'Brien")
    room.teacher.submit(
        f"{room.path}/options", open=["safehouse", "no-such-game"], younger="on"
    )
    room.teacher.submit(f"{room.path}/stop", stopped="yes")
    room.teacher.submit(f"{room.path}/pupils/{ana.id}/time")
    orders = ana.sync_response()
    assert (
        orders.assignment.lesson,
        orders.assignment.seed,
        orders.assignment.after,
    ) == (
        "times-7-8-to-12",
        None,
        False,
    )
    assert (orders.open_games, orders.younger, orders.stopped) == (
        ("safehouse",),
        True,
        True,
    )
    assert (orders.extra_minutes, ben.sync_response().extra_minutes) == (5, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"minutes": "121"}, "from 1 to 120"),
        ({"minutes": "ten"}, "whole number"),
        ({"mode": "city"}, "no mode called"),
        ({"lesson": ""}, "Choose an operation"),
        ({"game": "safehouse", "mode": "city"}, "has no tests"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(room, changes, cause):
    response = room.assign(**changes)
    assert (response.status_code, cause in page_text(response)) == (400, True)


@pytest.mark.parametrize("game", ["boolean-bonanza", "electro-defense"])
def test_each_game_that_teaches_can_be_set_with_tests(room, game):
    assert "Before test" in page_text(room.teacher_page(f"/assign?game={game}"))
    room.assign(game=game, mode="campaign")
    assert any(
        name.startswith("After (of ")
        for name in table_rows(room.teacher_page("/results"), "marks")[0]
    )


def test_the_board_shows_who_is_stuck_and_on_what_until_they_recover(room):
    ana = room.join("Ana Díaz")
    ben = room.join("Ben O'Brien")
    ana.sync(ana.sync_request(ana.practice_log([56, 54, 48, 63])))
    ben.sync(ben.sync_request(ben.practice_log([56, 54, 56]), step=AssignmentStep.DONE))
    assert totals(room) == [1, 2, 0, 1]
    assert (
        "Ana Díaz 4 min left 1 right, 3 missed 7 × 8 = ? said 54 ; it is 56"
        in page_text(room.teacher_page())
    )
    ana.sync(ana.sync_request(ana.practice_log([56, 54, 48, 63, 56])))
    assert totals(room) == [0, 2, 1, 1]


def test_work_that_arrives_twice_late_or_as_a_file_counts_once(room):
    ana = room.join("Ana Díaz")
    early = ana.sync_request(ana.practice_log([54, 56]))
    late = ana.sync_request(ana.practice_log([54, 56, 56]), step=AssignmentStep.DONE)
    for parcel in (early, early, late, late):
        assert ana.sync(parcel).status_code == 200
    room.teacher.submit(
        f"{room.path}/work", files={"file": ("ana.json", SYNC_REQUEST.dump(early))}
    )
    assert "Done Ana Díaz 2 right, 1 missed" in page_text(room.teacher_page())


def test_practice_that_arrives_late_belongs_to_its_own_assignment_and_free_play_to_none(
    room,
):
    ana = room.join("Ana Díaz")
    first = ana.assignment
    late = ana.practice_log([54] * 3)
    free = replace(ana.practice_log([54], "a2"), assignment=None)
    room.assign()
    ana.assignment = ana.sync_response().assignment
    ana.sync(ana.sync_request(late, free))
    assert [
        table_rows(room.teacher_page(f"/results?of={each.id}"), "marks")[3][-2]
        for each in (first, ana.assignment)
    ] == ["3", ""]


def test_an_idle_tab_takes_nobody_back_but_more_time_does(room):
    ana = room.join("Ana Díaz")
    for step in (AssignmentStep.DONE, AssignmentStep.WAITING, AssignmentStep.PLAYING):
        ana.sync(replace(ana.sync_request(step=step), seconds_played=300))
    assert totals(room) == [0, 3, 0, 1]
    room.teacher.submit(f"{room.path}/pupils/{ana.id}/time")
    ana.sync(ana.sync_request())
    assert totals(room) == [0, 3, 1, 0]


def test_unsent_work_is_imported_whole_or_not_at_all(room):
    ana = room.join("Ana Díaz")
    good = (
        "file",
        ("ana.json", SYNC_REQUEST.dump(ana.sync_request(ana.test_log("before", 9)))),
    )
    refusal = room.teacher.submit(
        f"{room.path}/work", files=[good, ("file", ("notes.txt", b"hello"))]
    )
    assert "Notes.txt cannot be imported: it is not JSON" in page_text(refusal)
    assert table_rows(room.teacher_page("/results"), "marks")[3][2] == ""
    room.teacher.submit(f"{room.path}/work", files=[good])
    assert table_rows(room.teacher_page("/results"), "marks")[3][:3] == [
        "Ana Díaz",
        "007",
        "9",
    ]


def test_progress_follows_a_pupil_to_a_wiped_device(room):
    ana = room.join("Ana Díaz")
    ana.sync(ana.sync_request(ana.practice_log([54, 56])))
    again = room.join("Ana Díaz", ana.pin)
    (log,) = exports.read(again.get("/api/progress").content).logs
    assert (
        [each.given for each in log.attempts],
        again.sync_response().seconds_played,
    ) == (
        ["54", "56"],
        70,
    )


@pytest.fixture
def marked(room):
    ana, ben, sums = map(room.join, ("Ana Díaz", "Ben O'Brien", "=1+1"))
    ana.sync(
        ana.sync_request(
            ana.test_log("before", 8),
            ana.practice_log([54, 54, 56]),
            ana.test_log("after", 15),
        )
    )
    ana.sync(ana.sync_request(ana.test_log("after", 20, id="retake")))
    ben.sync(
        ben.sync_request(
            ben.test_log("before", 12),
            ben.practice_log([54]),
            ben.test_log("after", 20, answered=19),
        )
    )
    sums.sync(sums.sync_request(sums.test_log("before", 10), sums.test_log("after", 9)))
    room.ana = ana
    return room


def test_marks_are_the_servers_own_from_the_first_finished_test(marked):
    page = marked.teacher_page("/results")
    assert table_rows(page, "marks") == [
        [
            "Name",
            "ID",
            "Before (of 20)",
            "After (of 20)",
            "Gain",
            "Minutes played",
            "Practice questions",
            "Best verified score",
        ],
        ["<b>Bold</b>", "010", "", "", "", "", "", ""],
        ["=1+1", "009", "10", "9", "-1", "1", "", ""],
        ["Ana Díaz", "007", "8", "15", "7", "1", "3", ""],
        ["Ben O'Brien", "008", "12", "", "", "1", "1", ""],
    ]
    assert (
        "9.0 Mean before, of 20 12.0 Mean after +3.0 Mean gain 2 Sat both"
        in page_text(page)
    )
    assert (
        "Ana Díaz 75% of 20 Ben O'Brien 60% of 20 Whole class 60% of 60"
        in page_text(page)
    )
    assert "Ana Díaz 33% of 3 Ben O'Brien 0% of 1" in page_text(
        marked.teacher_page("/results?skills=practice")
    )


def test_a_pupils_page_charts_their_tests_and_rounds_in_order(marked):
    chart = page_text(marked.teacher_page(f"/pupils/{marked.ana.id}"))
    assert (
        chart.index("Before: 8 of 20")
        < chart.index("Practice: 1 of 3")
        < chart.index("After: 15 of 20")
    )
    assert "7 × 8 = ? 56 54" in chart


def test_the_exports_match_the_screen_and_names_stay_text(marked):
    page = marked.teacher_page("/results")
    file = f"/results/{marked.ana.assignment.id}"
    shown = table_rows(page, "marks")
    sheet = openpyxl.load_workbook(
        BytesIO(marked.teacher_page(f"{file}.xlsx").content)
    ).active
    assert [
        ["" if cell.value is None else str(cell.value) for cell in row] for row in sheet
    ] == shown
    assert sheet["A3"].data_type == "s"
    shown[2][0] = "'=1+1"
    assert (
        list(
            csv.reader(
                StringIO(marked.teacher_page(f"{file}.csv").content.decode("utf-8-sig"))
            )
        )
        == shown
    )
    for each in (
        page,
        marked.teacher_page(),
        marked.teacher_page("/pupils"),
        PupilBrowser(marked.app).get(f"/join?code={marked.code}"),
    ):
        assert html.escape("<b>Bold</b>") in each.text
        assert "<b>Bold" not in each.text


def test_the_canvas_column_has_the_after_marks(marked):
    export = "Student,ID,SIS User ID,SIS Login ID,Section\nPoints Possible,,,,\n"
    export += '"Díaz, Ana",1,007,a,X\n"O\'Brien, Ben",2,008,b,X\n'
    response = marked.teacher.submit(
        f"{marked.path}/results/{marked.ana.assignment.id}/canvas",
        {"file": ("c.csv", export.encode())},
        sitting="after",
    )
    response = download_gradebook(marked.teacher, response)
    assert [
        row[-1] for row in csv.reader(StringIO(response.content.decode("utf-8-sig")))
    ][1:] == [
        "20",
        "15",
        "",
    ]
