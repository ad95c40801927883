"""The real `recess class`, a teacher's browser and two pupils' browsers."""

import csv
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from recess.devtools.chromium import wait_until_ready
from recess.games.math_apocalypse.reading import work_out
from tests.support.tab import PATIENCE_MS, Tab
from tests.support.xvfb import running

PASSWORD = "otters swim"
expect.set_options(timeout=PATIENCE_MS)


class Laptop(ExitStack):
    def start(self, port=0):
        command = sys.executable, "-m", "recess", "class", "--no-open", "--port", str(port)
        self.process = self.enter_context(running(*command, stdout=subprocess.PIPE, text=True))
        self.link, self.port = re.search(
            r"(http://127\.0\.0\.1:(\d+))", self.process.stdout.readline()
        ).groups()


@pytest.fixture
def laptop(bytecode):
    with Laptop() as laptop:
        laptop.start()
        yield laptop


@pytest.fixture
def new_tab(browser, laptop):
    tabs = []

    def new(width=640, height=360):
        context = browser.new_context(viewport={"width": width, "height": height}, service_workers="block")
        tabs.append(Tab(context.new_page(), laptop.link))
        return tabs[-1]

    yield new
    for tab in tabs:
        tab.page.context.close()
        assert tab.faults == []
        assert [each for each in tab.requests if not each.startswith((laptop.link, "blob:"))] == []


def join(tab, code, name):
    page = tab.hurry().page
    page.goto(tab.link)
    page.get_by_label("Class code").fill(code.lower())
    page.keyboard.press("Enter")
    page.get_by_role("button", name=name).click()
    page.get_by_role("link", name="Play").click()
    wait_until_ready(page)
    return tab


def go_on(tab, label):
    tab.hears(label, "focus")
    tab.press("Enter")


def sit(tab, sitting, rights):
    go_on(tab, f"Start the {sitting} test")
    for number in range(1, 21):
        heard = tab.hears(f"Question {number} of 20.").partition("of 20. ")[2]
        question = re.split(r"\. | Not connected", heard)[0]
        tab.press(*str(work_out(question) + (number > rights)), "Enter")
    go_on(tab, "OK")


def play(tab):
    go_on(tab, "Start playing")
    tab.hears("First time here?")
    tab.press("ArrowRight", "Enter")


def test_a_whole_lesson_with_the_server_killed_in_the_middle(laptop, new_tab, tmp_path):
    teacher, roster = new_tab(1100, 800).page, tmp_path / "otters.csv"
    roster.write_bytes(
        "Otters\r\nNom;Prénom;ID\r\nDíaz;Ana;007\r\nO'Brien;Ben;008\r\nAway;Cy;009\r\n".encode("cp1252")
    )
    teacher.goto(f"{laptop.link}/teacher")
    teacher.get_by_label("Password").fill(PASSWORD)
    teacher.keyboard.press("Tab")
    teacher.keyboard.type(f"{PASSWORD}\n")
    teacher.get_by_label("Its name").fill("Otters")
    teacher.get_by_label("drop a file").set_input_files(roster)
    teacher.get_by_role("button", name="Preview").click()
    teacher.get_by_role("button", name="Save 3 pupils").click()
    teacher.get_by_label("Lesson").select_option(label="Exact facts…")
    teacher.get_by_label("7", exact=True).check()
    teacher.get_by_label("Mode").select_option("practice")
    teacher.get_by_label("Minutes of play").fill("2")
    teacher.get_by_role("button", name="Assign").click()
    code = teacher.locator(".heading strong").last.text_content()

    ben = join(new_tab(), code, "Ben O'Brien")
    sit(ben, "before", rights=5)
    play(ben)
    for _question in range(2):
        ben.question()
        for _try in range(2):
            ben.press("9", "9", "Enter")
            ben.wait(2)
        ben.hears("Now type")
        ben.answer()
    ben.press("Escape")
    expect(teacher.get_by_role("region", name="Needs help")).to_contain_text(
        re.compile(r"Ben O'Brien.*said 99", re.S)
    )

    ana = join(new_tab(), code, "Ana Díaz")
    ben.page.close()
    sit(ana, "before", rights=11)
    play(ana)
    ana.answer()
    expect(teacher.get_by_role("region", name="Playing")).to_contain_text("1 right")
    laptop.process.kill()
    ana.answer()
    ana.answer()
    expect(teacher.get_by_role("alert")).to_contain_text("not answering")
    laptop.start(laptop.port)
    sit(ana, "after", rights=17)
    expect(teacher.get_by_role("region", name="Done")).to_contain_text(
        re.compile(r"Ana Díaz\s+3 right, 0 missed")
    )

    teacher.get_by_role("link", name="Results").click()
    shown = [
        [cell.strip() for cell in row.locator("th, td").all_text_contents()]
        for row in teacher.locator("#marks tr").all()
    ]
    assert [row[:5] for row in shown[1:]] == [
        ["Ana Díaz", "007", "11", "17", "6"],
        ["Ben O'Brien", "008", "5", "", ""],
        ["Cy Away", "009", "", "", ""],
    ]
    assert int(shown[1][-1]) > 0
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV").click()
    assert list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines())) == shown
