"""Every route of a school's server, as every role, and with another class's ids."""

import re
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest

from recess.protocol.messages import (
    SIGNED_OUT_WORK,
    SYNC_REQUEST,
    SignedOutWork,
    SyncRequest,
)
from recess.server import auth
from recess.server.application import ROUTERS
from recess.server.models import Assignment, Pupil, SchoolClass
from recess.server.services.people import transfers
from recess.server.services.school import staff
from tests.support.classroom import ARCADE_HEADERS, Browser, Classroom
from tests.support.live import open_game
from tests.support.own_questions import ids_in_a_set
from tests.support.route_table import ACCESS, NOT_STAFF, PUPIL, ROLES
from tests.support.staff import member_of_staff
from tests.support.teaching import (
    ANA,
    add_to_do,
    id_of,
    make_group,
    start_unit,
    upload_lesson,
)

ROUTES = [
    f"{method} {route.path}"
    for router in ROUTERS
    for route in router.routes
    for method in route.methods
]
SIGN_IN = "sent to sign in"
SERVED = "served"
# Showing the projector would open joining, and refreshing it does not.
HEADERS = ARCADE_HEADERS | {"X-Recess-Refresh": "1"}
PATHS = {
    "/join/status": "/join/status?pupil={pupil_id}",
    "/play/{name:path}": "/play/",
    "/art/{name:path}": "/art/shell/art/logo-672.png",
    "/static/{name}": "/static/style.css",
}
"""What is asked for, where filling in a route's own pattern would not do."""

pytestmark = pytest.mark.usefixtures("quick_hashes")


class Scene(NamedTuple):
    """A school with a browser for each role. The room is in the other class."""

    room: Classroom
    browsers: dict[str, Browser]
    ids: dict[str, object]
    """What an address can name in the class that the roles are relative to."""


@pytest.fixture
def scene(school):
    administrator = school.teacher
    teacher = school.teacher = member_of_staff(school, "Teacher", teaches=True)
    with school.database.writing() as db:
        school_class = db.get_one(SchoolClass, school.class_id)
        staff.take_class(db, auth.only_teacher(db), school_class)
    ana = school.join(ANA)
    ana.send_logs(ana.practice_log([54]))
    browsers = {
        "stranger": Browser(school.app),
        "pupil": ana,
        "teacher": teacher,
        "co-teacher": member_of_staff(school, "Co", teaches=True),
        "cover": member_of_staff(school, "Cover", cover_days=0),
        "expired cover": member_of_staff(school, "Expired", cover_days=-1),
        "removed teacher": member_of_staff(school, "Removed", teaches=True),
        "teacher of another class": member_of_staff(school, "Other"),
        "administrator": administrator,
    }
    removed_id = browsers["removed teacher"].id
    administrator.submit(f"/teacher/school/staff/{removed_id}/remove")
    ids = {
        "class_id": school.class_id,
        "pupil_id": ana.id,
        "assignment_id": ana.assignment.id,
        "work_id": ana.assignment.id,
        "unit_id": start_unit(school, start="to-do"),
        "group_id": make_group(school, "Herons", ana),
        "lesson_id": id_of(upload_lesson(school)),
        **ids_in_a_set(school),
        "teacher_id": browsers["co-teacher"].id,
        "game_id": open_game(school).id,
        "log_id": 1,
        "number": 0,
        "misconception_id": "no-carry",
        "key": "wrong",
    }
    school.teacher = browsers["teacher of another class"]
    school.import_list("Cy Young", "Owls")
    school.assign()
    return Scene(school, browsers, ids)


def ask(browser, route, ids, headers=HEADERS, **fields):
    """Get a route or post it an empty form, and leave the cookies as they were."""
    method, pattern = route.split()
    path = PATHS.get(pattern, pattern).format(**ids)
    cookies = list(browser.cookies.jar)
    token = browser.cookies[browser.cookie_name("recess-form")]
    body = {"data": {"token": token} | fields} if method == "POST" else {}
    work = SyncRequest(ids["pupil_id"])
    if path == "/api/sync":
        body = {"content": SYNC_REQUEST.dump(work)}
    elif path == "/api/left/sync":
        body = {"content": SIGNED_OUT_WORK.dump(SignedOutWork("a guess", work))}
    response = browser.request(
        method, path, headers=headers, follow_redirects=False, **body
    )
    browser.cookies.clear()
    for cookie in cookies:
        browser.cookies.jar.set_cookie(cookie)
    return response


def outcome_of(route, response):
    """An empty form may be refused as bad input, but only once it has been let in."""
    status = response.status_code
    is_guarded = ACCESS[route].needs_sign_in
    if is_guarded and response.headers.get("Location", "").endswith("/sign-in"):
        return SIGN_IN
    if status < 400 or (status == 400 and route.startswith("POST")):
        return SERVED
    return status


def refusal_due(access, role):
    if access is PUPIL:
        return 401
    if access.needs_sign_in and role in NOT_STAFF:
        return SIGN_IN
    return 403 if role in access.forbidden else 404


def test_the_table_has_every_route_and_no_other():
    assert set(ROUTES) - ACCESS.keys() == set(), "Add each to route_table.py."
    assert ACCESS.keys() - set(ROUTES) == set()


@pytest.mark.sqlite_only
def test_each_route_refuses_every_other_role_and_changes_nothing(scene):
    room, browsers, ids = scene
    assert browsers.keys() == ROLES
    before = room.dump()
    wrong = []
    for route in ROUTES:
        access = ACCESS[route]
        for role in ROLES - access.served:
            response = ask(browsers[role], route, ids)
            outcome = outcome_of(route, response)
            if outcome != refusal_due(access, role) or ANA in response.text:
                wrong.append(f"{route} as {role}: {outcome}")
    assert not wrong, "\n".join(wrong)
    assert room.dump() == before


@pytest.mark.sqlite_only
def test_each_route_serves_its_roles_and_shows_the_class_to_no_other(scene):
    room, browsers, ids = scene
    may_see = {"pupil", "teacher", "co-teacher", "cover", "administrator"}
    wrong = []
    with (
        closing(sqlite3.connect(room.database.path)) as live,
        closing(sqlite3.connect(":memory:")) as saved,
    ):
        live.execute("PRAGMA synchronous = OFF")
        live.backup(saved)
        for route in ROUTES:
            access = ACCESS[route]
            for role in access.served:
                response = ask(browsers[role], route, ids)
                outcome = outcome_of(route, response)
                has_leaked = role not in may_see and re.search(
                    f"{ANA}|{ids['class_id']}", response.text
                )
                if outcome != access.answer or has_leaked:
                    wrong.append(f"{route} as {role}: {outcome}")
                if route.startswith("POST"):
                    saved.backup(live)
    assert not wrong, "\n".join(wrong)


@pytest.mark.sqlite_only
def test_no_staff_route_takes_a_forged_form(scene):
    room, browsers, ids = scene
    before = room.dump()
    for route in ROUTES:
        access = ACCESS[route]
        if route.startswith("POST") and access.needs_sign_in and access.served:
            browser = browsers[min(access.served)]
            guessed = ask(browser, route, ids, token="guess")
            cross_site = ask(browser, route, ids, {"Origin": "https://other.test"})
            assert (guessed.status_code, cross_site.status_code) == (403, 403), route
    assert room.dump() == before


def test_no_address_in_ones_own_class_reaches_into_another(scene):
    room, _browsers, theirs = scene
    cy = room.join("Cy Young")
    ours = {
        "class_id": room.class_id,
        "pupil_id": cy.id,
        "assignment_id": cy.assignment.id,
    }
    not_secret = {"class_id", "teacher_id", "misconception_id", "number"}
    before = room.dump()
    for route in ROUTES:
        if " /teacher/classes/" not in route:
            continue
        for name in set(re.findall(r"{(\w+)}", route)) - not_secret:
            response = ask(room.teacher, route, theirs | ours | {name: theirs[name]})
            assert ANA not in response.text, (route, name)
            assert route.startswith("POST") or response.status_code == 404, route
    assert room.dump() == before


@pytest.mark.sqlite_only
def test_sharing_a_pupil_shows_nothing_of_their_other_class(scene):
    room, _browsers, theirs = scene
    with room.database.writing() as db:
        db.get_one(SchoolClass, theirs["class_id"]).name = "Xyzzy class"
        db.get_one(Assignment, theirs["assignment_id"]).title = "Xyzzy work"
        owls = db.get_one(SchoolClass, room.class_id)
        transfers.add(db, db.get_one(Pupil, theirs["pupil_id"]), owls)
    work_id = add_to_do(room)
    ours = {"class_id": room.class_id, "assignment_id": work_id, "work_id": work_id}
    secrets = re.compile(f"Xyzzy|{theirs['class_id']}|{theirs['assignment_id']}")
    pages = {
        route: ask(room.teacher, route, theirs | ours).text
        for route in ROUTES
        if route.startswith("GET /teacher")
    }
    assert sum(ANA in page for page in pages.values()) > 20
    assert [route for route, page in pages.items() if secrets.search(page)] == []


def test_no_form_in_ones_own_class_reaches_into_another(scene):
    room, _browsers, theirs = scene
    cy = room.join("Cy Young")
    ana_id = theirs["pupil_id"]
    work = f"{room.path}/work/{cy.assignment.id}"
    pupil = f"{room.path}/pupils/{cy.id}"
    before = room.dump()
    refusals = [
        room.assign(who=theirs["group_id"]),
        room.assign(who="pupils", pupil=ana_id),
        room.assign(lesson=theirs["lesson_id"]),
        room.assign(lesson=f"set-{theirs['set_id']}"),
        room.teacher_page(f"/worksheet?lesson=set-{theirs['set_id']}"),
        room.teacher.submit(f"{work}/copy", to=theirs["class_id"]),
        room.teacher.submit(f"{pupil}/move", to=theirs["class_id"]),
        room.teacher.submit(f"{pupil}/merge", other=ana_id, keep=cy.id),
        room.teacher.get(f"{pupil}/merge?other={ana_id}"),
        room.teacher.submit(f"{room.path}/next-year", name="Larks", pupil=ana_id),
        room.teacher.submit("/teacher/preview", names=ANA, into=theirs["class_id"]),
        room.teacher_page(f"/cards?pupil={ana_id}"),
    ]
    assert {refusal.status_code for refusal in refusals} == {400, 404}
    room.teacher.submit(f"{work}/give", pupil=ana_id)
    room.teacher.submit(f"{room.path}/namesakes", **{f"hint-{ana_id}": "tall"})
    assert room.dump() == before
    assert ANA not in room.teacher_page(f"/results?of={theirs['assignment_id']}").text
