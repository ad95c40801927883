"""A teacher with no class list runs a race from the projector's own controls."""

import json
from types import SimpleNamespace

import httpx2
import pytest
from playwright.sync_api import expect

from recess.games.math_apocalypse.content.questions import make_valid_problem
from recess.learning.attempts import Attempt, Verdict
from recess.protocol.live import RoundReport
from recess.protocol.messages import SYNC_REQUEST, SyncRequest
from recess.server import cookies
from recess.storage.documents import ATTEMPTS, AttemptLog
from tests.support.axe import violations
from tests.support.classroom import ARCADE_HEADERS, GAME, SKILL
from tests.support.laptop import choose_password
from tests.support.live import report
from tests.support.live_rounds import ROUND_ID

NOTE_THE_BAR_AT_THE_END = """() => {
  const [next, again, finish] = ["#next", "#again", "#finish"].map(
    (id) => document.querySelector(id));
  new MutationObserver(() => {
    if (document.body.dataset.phase !== "results") return;
    window.barAtTheEnd ??= [next.innerText.trim(), again.disabled, finish.disabled];
  }).observe(document.body, { attributeFilter: ["data-phase"] });
}"""


@pytest.fixture
def projector(new_tab, laptop):
    """A tab that shows a race's lobby, on a first run with no classes."""
    tab = new_tab(width=800, height=500)
    choose_password(tab.page, laptop)
    tab.page.get_by_role("link", name="Play live").click()
    tab.page.get_by_role("button", name="Open a race").click()
    tab.state_becomes("ready")
    return tab


@pytest.fixture
def guest(projector, laptop):
    """A guest's browser with no arcade in it, which has entered the code."""
    joining = projector.page.locator("#projector").get_attribute("data-joining")
    with httpx2.Client(base_url=laptop.link, trust_env=False) as guest:
        guest.get("/join")
        token = guest.cookies[cookies.FORM_COOKIE]
        code = json.loads(joining)["code"]
        guest.post("/join/guest", data={"token": token, "code": code})
        guest.id = guest.cookies[cookies.PUPIL_ID_COOKIE]
        yield guest


def press(page, label):
    page.get_by_role("button", name=label).click()


def body_has(page, name, value):
    expect(page.locator("body")).to_have_attribute(f"data-{name}", value)


def remove_and_let_back_in(page, guest, game):
    press(page, "Players")
    press(page, "Remove")
    page.get_by_role("button", name="Let back in").wait_for()
    assert report(guest, game).is_removed
    assert violations(page) == []
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Remove").wait_for()
    press(page, "Done")


def see_who_is_not_here(page):
    """Guests are never missed, so this then answers as the server does for a class."""
    with page.expect_response("**/absentees"):
        press(page, "Players")
    expect(page.locator("#absentees")).to_be_hidden()
    absentees = [
        {"name": "<i>Ana</i>", "is_in_test": True},
        {"name": "Ben", "is_in_test": False},
    ]
    page.route("**/absentees", lambda route: route.fulfill(json=absentees))
    rows = ["<i>Ana</i>In a test. Will join when it is done.", "Ben"]
    expect(page.locator("#absentee-list li")).to_have_text(rows)
    press(page, "Done")


def restart_behind_a_proxy(page, laptop):
    """Stop the server, answer as a proxy then would, and start it again."""
    laptop.process.kill()
    laptop.process.wait()
    with page.expect_response(lambda response: response.status == 502):
        page.route("**/events", lambda route: route.fulfill(status=502))
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    press(page, "Carry on")
    expect(page.locator("#notice")).to_contain_text("did not reach the server")
    laptop.start(laptop.port)
    page.unroute("**/events")
    body_has(page, "connection", "open")


def miss_a_question(guest, game):
    """Report a round, and send its log. With no marks, no record is waited for."""
    report(guest, game, rounds=(RoundReport(ROUND_ID),))
    question = make_valid_problem(SKILL, "a × b", 7, 8)
    miss = Attempt("", 0, Verdict.WRONG, 900, given="54").with_question(question)
    log = AttemptLog(ROUND_ID, guest.id, GAME, "sprint", (miss,))
    work = SyncRequest(guest.id, attempts=(ATTEMPTS.encode(log),))
    guest.post("/api/sync", content=SYNC_REQUEST.dump(work), headers=ARCADE_HEADERS)


def turn_the_pages(projector):
    page = projector.page
    expect(page.locator("#next")).to_contain_text("Questions we missed")
    projector.press("PageDown")
    projector.hears("7 × 8")
    projector.press("ArrowLeft")
    expect(page.locator("#back")).to_be_disabled()
    assert violations(page) == []


def widths_that_cut_off_a_button(page):
    def is_too_narrow(width):
        page.set_viewport_size({"width": width, "height": 500})
        return page.locator("#controls").evaluate("(bar) => bar.scrollWidth") > width

    return list(filter(is_too_narrow, (1280, 1100, 1024, 900, 800)))


def test_the_controls_run_a_race_through_a_restart(projector, guest, laptop):
    page = projector.page
    game = SimpleNamespace(id=page.url.rpartition("/")[2])
    loads = []
    page.on("load", loads.append)
    expect(page.get_by_role("button", name="Waiting for the first")).to_be_disabled()

    report(guest, game)
    page.get_by_role("button", name="Start").dblclick(delay=150)
    body_has(page, "phase", "playing")
    see_who_is_not_here(page)
    remove_and_let_back_in(page, guest, game)
    assert not report(guest, game).clock.is_paused

    press(page, "Pause")
    body_has(page, "paused", "true")
    restart_behind_a_proxy(page, laptop)
    press(page, "Carry on")
    body_has(page, "paused", "false")

    miss_a_question(guest, game)
    page.locator("#end").click()
    press(page, "Keep playing")
    assert report(guest, game).phase == "playing"
    page.locator("#end").click()
    page.evaluate(NOTE_THE_BAR_AT_THE_END)
    press(page, "End the game")
    body_has(page, "phase", "results")
    turn_the_pages(projector)
    assert page.evaluate("window.barAtTheEnd") == ["One moment", True, True]
    assert widths_that_cut_off_a_button(page) == []
    assert loads == []

    press(page, "Finish")
    expect(page.get_by_text("Each pupil's results")).to_be_visible()
    page.get_by_role("link", name="Your classes").click()
    expect(page.get_by_role("link", name="Play again")).to_be_visible()
