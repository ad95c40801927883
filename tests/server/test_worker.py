"""Records are judged in turn, whatever happens to the judge."""

import multiprocessing
from contextlib import contextmanager
from functools import cache

import pytest
from sqlalchemy import insert, select

from recess.engine.simulation.record import RECORD
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.headless import simulate
from recess.protocol.messages import RunUpload
from recess.server.models import runs
from tests.support.classroom import GAME, LESSON
from tests.support.needs import eventually

pytestmark = pytest.mark.process

MORTAL_JUDGE = """
import os
from recess.server.verification import judge
judge = referee.judge
def mortal(data, *rest):
    if b"fatal" in data or os.path.exists({outage!r}):
        {death}
    return judge(data, *rest)
referee.judge = mortal
"""


@cache
def honest():
    game = catalogue.load(GAME)
    return RECORD.encode(
        simulate(game, BotRun("sprint", "average"), "otter", game.course.find(LESSON))
    )


def upload(pupil, id, record):
    assert (
        pupil.sync(
            pupil.sync_request(runs=(RunUpload(id, pupil.assignment.id, record),))
        ).status_code
        == 200
    )


def status(room, id):
    with room.database.reading() as db:
        return db.scalar(select(runs.c.status).where(runs.c.id == id))


@pytest.fixture
def mortal_judges(tmp_path, monkeypatch):
    """Gives a function after which judges die of a record that says "fatal", or while a file exists."""

    def arrange(death="os._exit(1)"):
        outage = tmp_path / "outage"
        (tmp_path / "sitecustomize.py").write_text(
            MORTAL_JUDGE.format(outage=str(outage), death=death)
        )
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
        return outage

    return arrange


@contextmanager
def working(room):
    room.worker.start()
    try:
        yield
    finally:
        room.worker.stop()


def test_a_judge_that_is_killed_is_replaced_and_the_run_is_verified(room):
    ana = room.join("Ana Díaz")
    others = set(multiprocessing.active_children())
    upload(ana, "a1", honest())
    room.worker.check_next()
    (judge,) = set(multiprocessing.active_children()) - others
    judge.kill()
    upload(ana, "a2", honest())
    room.worker.check_next()
    assert status(room, "a2") == "verified"


def test_a_run_is_verified_after_a_spell_in_which_no_judge_had_memory(
    room, mortal_judges
):
    outage = mortal_judges("raise MemoryError")
    outage.touch()
    upload(room.join("Ana Díaz"), "a1", honest())
    room.worker.check_next()
    assert status(room, "a1") == "unverified"
    outage.unlink()
    with working(room):
        eventually(
            lambda: status(room, "a1") == "verified",
            "the run to be checked again",
            seconds=30,
        )


def test_a_record_that_always_kills_the_judge_holds_up_no_other(room, mortal_judges):
    mortal_judges()
    ana = room.join("Ana Díaz")
    upload(ana, "a1", {"fatal": True})
    upload(ana, "a2", honest())
    with working(room):
        eventually(lambda: status(room, "a2") == "verified", "the record behind it")
    assert status(room, "a1") in ("waiting", "unverified")


def test_one_pupils_20000_empty_records_delay_another_by_one_turn(room):
    pupils = [room.join("Ana Díaz"), room.join("Ben O'Brien")]
    flooder, other = sorted(pupils, key=lambda pupil: pupil.id)
    empty = {"pupil": flooder.id, "status": "waiting", "record": b"{}"}
    with room.database.writing() as db:
        db.execute(
            insert(runs), [empty | {"id": f"e{number}"} for number in range(20_000)]
        )
    upload(other, "b1", honest())
    upload(other, "b2", honest())
    for _turn in range(4):
        room.worker.check_next()
    assert [status(room, id) for id in ("b1", "b2")] == ["verified", "verified"]
    assert [status(room, id) for id in ("e0", "e1", "e2")] == [
        "rejected",
        "rejected",
        "waiting",
    ]
