"""Photographs the teacher's pages, for a class of bots."""

import socket
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

import uvicorn

from recess import catalogue
from recess.classroom import admission, inbox, keys, register, setting
from recess.classroom.database import Database, Entry
from recess.classroom.people import Person
from recess.classroom.school import TEACHER_COOKIE, School
from recess.classroom.server import LOOPBACK, make_app
from recess.classroom.worker import Worker
from recess.core.chance import Stream
from recess.core.record import RECORD
from recess.devtools.chromium import chromium
from recess.learning.attempts import Attempt, Verdict
from recess.session import Session
from recess.shell.context import Context
from recess.shell.host import MemoryHost
from recess.shell.logbook import Logbook
from recess.storage import documents as docs
from recess.storage.classwork import Parcel, Run, Step
from recess.storage.store import MemoryStore

WISH = setting.Wish("math-apocalypse", "sprint", "grade-3", "10", "otter", before=True, after=True)
NAMES = "Alder Aspen Birch Cedar Elm Fern Hazel Holly Ivy Juniper Laurel Maple Olive Rowan Sage Willow"
PLAYERS = (
    ("average", Step.DONE),
    ("novice", Step.PLAYING),
    ("novice", Step.DONE),
    ("expert", Step.DONE),
    ("random", Step.PLAYING),
    ("average", Step.PLAYING),
    ("idle", Step.WAITING),
)


def _test(pupil: Entry, assignment: Entry, sitting: str, percent: int) -> docs.AttemptLog:
    chance, form = Stream(pupil.name, sitting), assignment.forms[sitting]
    givens = (answer if chance.percent(percent) else str(int(answer) + 1) for _text, answer, _skill in form)
    attempts = tuple(Attempt(str(number), 0, Verdict.WRONG, 0, given) for number, given in enumerate(givens))
    return docs.AttemptLog(
        sitting, pupil.id, WISH.game, sitting, attempts, WISH.lesson, assignment.id, len(form)
    )


def _parcel(pupil: Entry, assignment: Entry, bot: str, step: Step) -> Parcel:
    game, context = catalogue.load(WISH.game), Context(MemoryStore(), MemoryHost())
    session = Session(
        game.ruleset, game.setup(WISH.mode, WISH.seed, lesson=game.required_course().find(WISH.lesson))
    )
    logbook, act = (
        Logbook(context, session, WISH.lesson),
        game.bot(bot, replace(session.setup, seed=pupil.name)),
    )
    while not session.rules.outcome:
        logbook.note(session.step(act(session.rules)), session.setup.speed)
    logs = [
        replace(log, player=pupil.id, assignment=assignment.id)
        for log in context.saves.attempt_logs(context.player.id)
    ]
    percent = {"expert": 90, "average": 70}.get(bot, 50)
    logs += [
        _test(pupil, assignment, each, percent) for each in ("before", "after")[: 1 + (step is Step.DONE)]
    ]
    run, seconds = (
        Run(logbook.id, assignment.id, RECORD.encode(session.record())),
        600 if step is Step.DONE else 80 * len(pupil.name),
    )
    return Parcel(
        pupil.id, assignment.id, step, seconds, attempts=tuple(map(docs.ATTEMPTS.encode, logs)), runs=(run,)
    )


def _teach(school: School) -> Entry:
    with school.database.writing() as db:
        register.enrol(
            db, id := register.add_class(db, "Sample class"), [Person(name) for name in NAMES.split()]
        )
        register.change_class(db, id, leaderboard=True)
        setting.assign(db, register.get_class(db, id), WISH)
        (assignment,), pupils = setting.history(db, id), register.pupils_of(db, id)
        for index, pupil in enumerate(pupils):
            bot, step = PLAYERS[index % len(PLAYERS)]
            if step is not Step.WAITING:
                admission.sign_in(db, pupil, admission.Device(pupil.id, LOOPBACK), shows_pin=False)
                inbox.receive(db, pupil, inbox.unwrap(pupil, _parcel(pupil, assignment, bot, step)))
                school.heard[pupil.id] = float("inf")
        group = register.get_class(db, id)
    while school.worker.judge_next():
        pass
    return group


def photograph(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        socket.create_server((LOOPBACK, 0)) as listener,
        chromium() as browser,
    ):
        database, link = Database(Path(home)), f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        school = School(database, Worker(database), {}, "http://192.168.1.20:8327")
        group = _teach(school)
        server, page = (
            uvicorn.Server(uvicorn.Config(make_app(school), log_level="warning")),
            browser.new_page(viewport={"width": 1180, "height": 760}),
        )
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        with database.writing() as db:
            page.context.add_cookies([{"name": TEACHER_COOKIE, "value": keys.sign_in(db), "url": link}])
        here = f"/teacher/classes/{group.id}"
        pages = {
            "assign": f"{here}/assign",
            "projector": f"{here}/projector",
            "board": here,
            "results": f"{here}/results",
        }
        try:
            for name, path in pages.items():
                page.goto(link + path, wait_until="networkidle")
                page.screenshot(path=folder / f"class-{name}.jpg", quality=85)
        finally:
            server.should_exit = True
            thread.join()
