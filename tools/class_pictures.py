"""Photographs the teacher's pages, for a class of bots."""

import socket
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

import uvicorn

from recess.app.context import Context
from recess.app.host import MemoryHost
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.cli.dev.chromium import chromium
from recess.engine.simulation.record import RECORD
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.learning.attempts import Attempt, Verdict
from recess.protocol.messages import AssignmentStep, RunUpload, SyncRequest
from recess.server import auth
from recess.server.application import LOOPBACK, make_app
from recess.server.database.connection import Database, Entry
from recess.server.people import Person
from recess.server.services import admission, assignments, enrolment, inbox
from recess.server.state import TEACHER_COOKIE, ServerState
from recess.server.verification.worker import Worker
from recess.storage import documents as docs
from recess.storage.store import MemoryStore

WISH = assignments.AssignmentForm(
    "math-apocalypse", "sprint", "grade-3", "10", "otter", before=True, after=True
)
NAMES = "Alder Aspen Birch Cedar Elm Fern Hazel Holly Ivy Juniper Laurel Maple Olive Rowan Sage Willow"
PLAYERS = (
    ("average", AssignmentStep.DONE),
    ("novice", AssignmentStep.PLAYING),
    ("novice", AssignmentStep.DONE),
    ("expert", AssignmentStep.DONE),
    ("random", AssignmentStep.PLAYING),
    ("average", AssignmentStep.PLAYING),
    ("idle", AssignmentStep.WAITING),
)


def _test(
    pupil: Entry, assignment: Entry, sitting: str, percent: int
) -> docs.AttemptLog:
    chance = Rng(pupil.name, sitting)
    form = assignment.forms[sitting]
    givens = (
        answer if chance.percent_chance(percent) else str(int(answer) + 1)
        for _text, answer, _skill in form
    )
    attempts = tuple(
        Attempt(str(number), 0, Verdict.WRONG, 0, given)
        for number, given in enumerate(givens)
    )
    return docs.AttemptLog(
        sitting,
        pupil.id,
        WISH.game,
        sitting,
        attempts,
        WISH.lesson,
        assignment.id,
        len(form),
    )


def _parcel(
    pupil: Entry, assignment: Entry, bot: str, step: AssignmentStep
) -> SyncRequest:
    game = catalogue.load(WISH.game)
    context = Context(MemoryStore(), MemoryHost())
    session = Session(
        game.ruleset,
        game.setup(
            WISH.mode, WISH.seed, lesson=game.required_course().find(WISH.lesson)
        ),
    )
    logbook = AttemptRecorder(context, session, WISH.lesson)
    act = catalogue.load_bots(game.id).start(
        bot, replace(session.setup, seed=pupil.name)
    )
    while not session.rules.outcome:
        logbook.note(session.step(act(session.rules)), session.setup.speed)
    logs = [
        replace(log, player=pupil.id, assignment=assignment.id)
        for log in context.saves.attempt_logs(context.player.id)
    ]
    percent = {"expert": 90, "average": 70}.get(bot, 50)
    logs += [
        _test(pupil, assignment, each, percent)
        for each in ("before", "after")[: 1 + (step is AssignmentStep.DONE)]
    ]
    run = RunUpload(logbook.id, assignment.id, RECORD.encode(session.record()))
    seconds = 600 if step is AssignmentStep.DONE else 80 * len(pupil.name)
    return SyncRequest(
        pupil.id,
        assignment.id,
        step,
        seconds,
        attempts=tuple(map(docs.ATTEMPTS.encode, logs)),
        runs=(run,),
    )


def _teach(school: ServerState) -> Entry:
    with school.database.writing() as db:
        enrolment.enrol(
            db,
            id := enrolment.add_class(db, "Sample class"),
            [Person(name) for name in NAMES.split()],
        )
        enrolment.change_class(db, id, leaderboard=True)
        assignments.assign(db, enrolment.get_class(db, id), WISH)
        (assignment,) = assignments.history(db, id)
        pupils = enrolment.pupils_of(db, id)
        for index, pupil in enumerate(pupils):
            bot, step = PLAYERS[index % len(PLAYERS)]
            if step is not AssignmentStep.WAITING:
                admission.sign_in(
                    db, pupil, admission.Device(pupil.id, LOOPBACK), shows_pin=False
                )
                inbox.receive(
                    db,
                    pupil,
                    inbox.unwrap(pupil, _parcel(pupil, assignment, bot, step)),
                )
                school.heard[pupil.id] = float("inf")
        group = enrolment.get_class(db, id)
    while school.worker.judge_next():
        pass
    return group


def photograph(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        socket.create_server((LOOPBACK, 0)) as listener,
        chromium() as browser,
    ):
        database = Database(Path(home))
        link = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        school = ServerState(database, Worker(database), {}, "http://192.168.1.20:8327")
        group = _teach(school)
        server = uvicorn.Server(uvicorn.Config(make_app(school), log_level="warning"))
        page = browser.new_page(viewport={"width": 1180, "height": 760})
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        with database.writing() as db:
            page.context.add_cookies(
                [{"name": TEACHER_COOKIE, "value": auth.sign_in(db), "url": link}]
            )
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
