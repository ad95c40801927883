"""Who may do what, forged records, limits and keeping data safe."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import cache

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.engine.simulation.record import RECORD
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import simulate
from recess.protocol.messages import RunUpload, SyncRequest
from recess.server.database.connection import Database
from recess.server.models import METADATA, pupils
from recess.server.routes import assignments, board, classes, results
from recess.server.verification.verifier_process import VerifierProcess
from recess.server.verification.worker import VerificationWorker
from tests.support.classroom import (
    GAME,
    LESSON,
    PASSWORD,
    Browser,
    PupilBrowser,
    page_text,
    table_rows,
)
from tests.support.command import recess

TEACHERS_ROUTES = [
    (*route.methods, route.path)
    for module in (classes, board, assignments, results)
    for route in module.router.routes
]


def dump(room):
    with closing(sqlite3.connect(room.database.path)) as db:
        return list(db.iterdump())


def test_the_first_password_is_set_only_from_this_machine_and_is_not_stored(empty_room):
    stranger = Browser(empty_room.app, "10.0.0.7")
    assert (
        stranger.submit("/sign-in", password=PASSWORD, again=PASSWORD).status_code
        == 403
    )
    assert "8 to 200 characters" in page_text(
        empty_room.teacher.submit("/sign-in", password="short", again="short")
    )
    assert (
        empty_room.teacher.submit(
            "/sign-in", password=PASSWORD, again=PASSWORD
        ).url.path
        == "/teacher"
    )
    assert [line for line in dump(empty_room) if "scrypt$" in line]
    assert not [
        line
        for line in dump(empty_room)
        if PASSWORD in line or empty_room.teacher.cookies["recess-teacher"] in line
    ]
    guesses = [
        stranger.submit("/sign-in", password=each).status_code
        for each in (*"abcde", PASSWORD)
    ]
    assert guesses == [403] * 5 + [429]
    assert (
        Browser(empty_room.app).submit("/sign-in", password=PASSWORD).url.path
        == "/teacher"
    )
    old = empty_room.teacher.cookies["recess-teacher"]
    empty_room.teacher.submit("/sign-out")
    assert (
        Browser(empty_room.app)
        .get("/teacher", headers={"Cookie": f"recess-teacher={old}"})
        .url.path
        == "/sign-in"
    )


@pytest.mark.process
def test_the_command_line_resets_the_password_and_signs_everyone_out(room):
    assert (
        recess("class", "password", input=f"{PASSWORD}\n{PASSWORD}\n").returncode == 0
    )
    assert room.teacher_page().url.path == "/sign-in"
    assert room.teacher.submit("/sign-in", password=PASSWORD).url.path == "/teacher"


def test_every_teachers_route_refuses_a_stranger_a_pupil_and_a_forged_form(room):
    ana = room.join("Ana Díaz")
    ids = {
        "class_id": room.path.rpartition("/")[2],
        "pupil_id": ana.id,
        "assignment_id": ana.assignment.id,
    }
    before = dump(room)
    assert len(TEACHERS_ROUTES) > 20
    for method, route in TEACHERS_ROUTES:
        path = route.format(**ids)
        for browser in (Browser(room.app), ana):
            assert (
                browser.get(path) if method == "GET" else browser.submit(path)
            ).url.path == "/sign-in", route
        if (
            method == "GET"
        ):  # Showing the projector opens joining, and refreshing it does not.
            assert (
                room.teacher.get(path, headers={"X-Recess-Refresh": "1"}).status_code
                == 200
            ), route
        else:
            token = room.teacher.cookies["recess-form"]
            assert (
                room.teacher.post(path, data={"token": "guess"}).status_code == 403
            ), route
            assert (
                room.teacher.post(
                    path, data={"token": token}, headers={"Origin": "http://other.test"}
                ).status_code
                == 403
            )
    assert dump(room) == before


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("other.test", 421),
        ("127.0.0.1.other.test", 421),
        ("", 421),
        ("localhost:1", 200),
        ("10.0.0.2", 200),
        ("[::1]:8327", 200),
    ],
)
def test_only_this_machines_own_names_are_answered(room, host, status):
    assert room.teacher.get("/join", headers={"Host": host}).status_code == status


def test_a_pupil_can_read_and_write_only_their_own_data(room):
    ana = room.join("Ana Díaz")
    ben = room.join("Ben O'Brien")
    stranger = PupilBrowser(room.app)
    ana.sync(anas := ana.sync_request(ana.practice_log([54])))
    before = dump(room)
    assert [
        each.status_code
        for each in (ben.sync(anas), ben.sync(replace(anas, pupil=ben.id)))
    ] == [
        403,
        400,
    ]
    assert [
        each.status_code
        for each in (stranger.sync(anas), stranger.get("/api/progress"))
    ] == [401, 401]
    assert [
        each.status_code
        for each in (
            ana.post("/api/sync", content="{}"),
            ana.post("/leave"),
            ana.post("/join"),
        )
    ] == [403] * 3
    assert ben.sync(SyncRequest(ben.id, "\ud800")).status_code == 400
    assert ana.id not in ben.get("/api/progress").text
    assert dump(room) == before


def test_a_whole_class_behind_one_address_can_mistype_the_code_but_it_cannot_be_searched_for(
    room,
):
    browser = PupilBrowser(room.app, "10.0.0.7")
    for _pupil in range(60):
        assert [
            browser.get(f"/join?code={each}").status_code
            for each in ("A", "B", "C", room.code)
        ] == [
            404,
            404,
            404,
            200,
        ]
    assert [browser.get("/join?code=A").status_code for _ in range(121)][-2:] == [
        404,
        429,
    ]


def test_what_is_too_large_is_refused_by_its_length_or_as_it_arrives(room):
    ana = room.join("Ana Díaz")
    roster = room.teacher.submit(
        "/teacher/preview", {"file": ("big.csv", b"x" * 6_000_000)}, name="Big"
    )
    streamed = ana.post(
        "/api/sync", content=iter([b"x" * 13_000_000]), headers={"X-Recess": "1"}
    )
    record = ana.sync(ana.sync_request(runs=(RunUpload("a1", None, "x" * 10_000_001),)))
    assert [
        (each.status_code, re.search(r"limit of (\d+) MB", each.text)[1])
        for each in (roster, streamed, record)
    ] == [(413, "5"), (413, "12"), (400, "10")]


@cache
def played(mode="sprint", seed="otter", lesson=LESSON):
    game = catalogue.load(GAME)
    return simulate(game, BotRun(mode, "average"), seed, game.course.find(lesson))


def upload(room, pupil, record, id="a1"):
    assert (
        pupil.sync(
            pupil.sync_request(
                runs=(RunUpload(id, pupil.assignment.id, RECORD.encode(record)),)
            )
        ).status_code
        == 200
    )


def test_only_a_record_that_runs_again_as_it_was_set_gives_a_score(room):
    ana = room.join("Ana Díaz")
    honest = played()
    records = {
        "it claims score": replace(
            honest, result=replace(honest.result, score=999_999)
        ),
        "it does not use the shared seed": played(seed="easier"),
        "it is not the lesson": played(lesson="1-count-on"),
        "it is not the game and mode": replace(
            honest, setup=replace(honest.setup, mode="practice")
        ),
        "it is over the limit of two hours": replace(
            honest, result=replace(honest.result, ticks=432_001)
        ),
        "it is longer than the minutes": replace(
            honest, result=replace(honest.result, ticks=20_000)
        ),
        "it claims hash ?": replace(
            honest, result=replace(honest.result, hash="\ud800")
        ),
        "it was played under rules version 99": replace(honest, rules_version=99),
    }
    for number, record in enumerate((*records.values(), honest, honest)):
        upload(room, ana, record, f"a{min(number, len(records))}")
    assert [
        row[1] for row in table_rows(room.teacher_page("/results"), "doubtful")[1:]
    ] == ["Waiting"] * 9
    while room.worker.check_next():
        pass
    page = room.teacher_page("/results")
    found = {
        cause: row[1]
        for row in table_rows(page, "doubtful")[1:]
        for cause in records
        if row[3].startswith(cause)
    }
    assert [found[cause] for cause in records] == ["Rejected"] * 7 + ["Unverified"]
    assert table_rows(page, "marks")[3][-1] == str(honest.result.score)
    assert "Ana" not in room.teacher_page("/projector").text
    room.teacher.submit(f"{room.path}/options", leaderboard="on")
    assert f"Ana Díaz {honest.result.score:,}" in page_text(
        room.teacher_page("/projector")
    )


@pytest.mark.process
def test_a_check_that_runs_out_of_time_leaves_the_record_unverified(room):
    upload(room, room.join("Ana Díaz"), played())
    hasty_verifier = VerifierProcess(time_limit_seconds=0)
    VerificationWorker(room.database, hasty_verifier).check_next()
    assert table_rows(room.teacher_page("/results"), "doubtful")[1][1::2] == [
        "Unverified",
        "checking it took over 0 seconds",
    ]


def test_deleting_a_pupil_leaves_no_trace_of_them_in_any_file(room):
    ana = room.join("Ana Díaz")
    ben = room.join("Ben O'Brien")
    for pupil in (ana, ben):
        pupil.sync(
            pupil.sync_request(pupil.test_log("before", 9), pupil.practice_log([54]))
        )
        upload(room, pupil, played())
    room.teacher.submit(f"{room.path}/pupils/{ana.id}/delete")
    stored = b"".join(path.read_bytes() for path in room.database.path.parent.iterdir())
    assert [each.encode() in stored for each in (ana.id, "Ana Díaz", ben.id)] == [
        False,
        False,
        True,
    ]
    assert ana.sync(SyncRequest(ana.id)).status_code == 401


@pytest.mark.process
def test_a_backup_is_whole_and_never_replaces_a_file(room, tmp_path):
    target = tmp_path / "Zoë 学校" / "classroom.sqlite"
    target.parent.mkdir()
    assert [recess("class", "backup", target).returncode for _ in range(2)] == [0, 2]
    with Database(target.parent).reading() as db:
        assert len(db.execute(select(pupils)).all()) == 4


def test_the_migrations_make_the_tables_that_the_code_uses(empty_room):
    with empty_room.database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), METADATA) == []


@pytest.mark.parametrize("cause", ["newer release", "not a database"])
def test_a_database_that_cannot_be_used_is_left_alone(room, cause):
    with room.database.writing() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    room.close()
    if cause == "not a database":
        room.database.path.write_bytes(b"Dear diary" * 100)
    before = room.database.path.read_bytes()
    with pytest.raises(BadInputError, match=cause):
        Database(room.database.path.parent)
    assert room.database.path.read_bytes() == before
