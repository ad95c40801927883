"""The screen, the print-out and both exports, for each game that has tests."""

import csv
from io import BytesIO, StringIO

import openpyxl
import pytest

from recess.games import catalogue
from tests.support.classroom import Classroom

VISIBLE_CELLS = """[...document.querySelectorAll("#marks tr")]
    .filter((row) => row.checkVisibility())
    .map((row) => [...row.cells].filter((cell) => cell.checkVisibility())
    .map((cell) => cell.textContent.trim()))"""


@pytest.mark.parametrize(
    "game",
    [game for game in catalogue.games() if game.subject],
    ids=lambda game: game.id,
)
def test_they_show_the_same_pupils_and_numbers(browser, tmp_path, game, request):
    room = Classroom(tmp_path / "home")
    request.addfinalizer(room.close)
    room.sign_in()
    room.import_list("Ana Díaz\nBen O'Brien\nŁukasz Nguyễn")
    room.assign(game=game.id, mode=game.modes[0].id)
    ana = room.join("Ana Díaz")
    ben = room.join("Ben O'Brien")
    ana.sync(ana.sync_request(ana.test_log("before", 3), ana.test_log("after", 8)))
    ben.sync(ben.sync_request(ben.test_log("before", 5)))

    page = browser.new_page()
    file = f"/results/{ana.assignment.id}"
    request.addfinalizer(page.close)
    page.set_content(room.teacher_page("/results").text)
    page.add_style_tag(content=room.teacher.get("/static/style.css").text)
    shown = page.evaluate(VISIBLE_CELLS)
    assert [row[0] for row in shown[1:]] == ["Ana Díaz", "Ben O'Brien", "Łukasz Nguyễn"]
    assert [row[1:4] for row in shown[1:]] == [
        ["3", "8", "5"],
        ["5", "", ""],
        ["", "", ""],
    ]

    page.emulate_media(media="print")
    assert not page.locator("[data-print]").is_visible()
    assert page.evaluate(VISIBLE_CELLS) == shown
    sheet = openpyxl.load_workbook(
        BytesIO(room.teacher_page(f"{file}.xlsx").content)
    ).active
    assert [
        ["" if cell.value is None else str(cell.value) for cell in row] for row in sheet
    ] == shown
    assert (
        list(
            csv.reader(
                StringIO(room.teacher_page(f"{file}.csv").content.decode("utf-8-sig"))
            )
        )
        == shown
    )
