"""A teacher's server with no socket, and browsers for it."""

import html
import re
from dataclasses import replace

from starlette.testclient import TestClient

from recess.games import catalogue
from recess.learning.attempts import Attempt, Verdict
from recess.learning.lessons import assessment_of
from recess.protocol.messages import (
    SYNC_REQUEST,
    SYNC_RESPONSE,
    AssignmentStep,
    SyncRequest,
)
from recess.server import auth
from recess.server.application import make_app
from recess.server.database.connection import Database
from recess.server.state import ServerState
from recess.server.verification.worker import Worker
from recess.storage import documents as docs
from tests.support.class_lists import accept

PASSWORD = "otters swim"
GAME = "math-apocalypse"
LESSON = "times-7-to-10"
SKILL = next(iter(catalogue.load(GAME).course.find(LESSON).makers()))
LINK = "http://127.0.0.1:8327"


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.text)).split())


def table(response, id):
    body = re.search(f'<table id="{id}">(.*?)</table>', response.text, re.S)[1]
    rows = (
        re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.S)
        for row in body.split("<tr>")[1:]
    )
    return [
        [html.unescape(re.sub("<[^>]*>", "", cell)).strip() for cell in row]
        for row in rows
    ]


def pictures(response):
    """The PIN that a page shows."""
    shown = re.search('<span class="pin">(.*?)</span>', response.text, re.S)
    return re.findall('aria-label="(.*?)"', shown[1]) if shown else []


def button(response, label):
    """Where the first button whose label begins so posts, and the fields that it adds."""
    for found in re.finditer(r"<button\b([^>]*)>([^<]*)</button>", response.text):
        attributes = dict(re.findall(r'([\w-]+)="(.*?)"', found[1]))
        if html.unescape(attributes.get("aria-label", found[2])).startswith(label):
            form = re.findall(
                '<form method="post" action="(.*?)"', response.text[: found.start()]
            )[-1]
            fields = (
                {attributes["name"]: attributes["value"]}
                if "name" in attributes
                else {}
            )
            return attributes.get("formaction", form), fields
    raise AssertionError(f"No {label!r} button in {words(response)!r}")


class Browser(TestClient):
    def __init__(self, app, address="127.0.0.1"):
        super().__init__(app, LINK, client=(address, 1))
        self.get("/join")

    def submit(self, path, files=None, **fields):
        return self.post(
            path, data={"token": self.cookies["recess-form"], **fields}, files=files
        )


class Pupil(Browser):
    def pick(self, code, name, pin=()):
        found = re.findall(
            r'name="pupil" value="(\w+)".*?<span>(.*?)(?: <small|</span>)',
            self.get(f"/join?code={code}").text,
            re.S,
        )
        self.id = next(id for id, each in found if html.unescape(each) == name)
        fields = {f"picture-{place}": picture for place, picture in enumerate(pin)}
        return self.submit("/join", code=code, pupil=self.id, **fields)

    def sync(self, parcel):
        return self.post(
            "/api/sync", content=SYNC_REQUEST.dump(parcel), headers={"X-Recess": "1"}
        )

    def orders(self):
        return SYNC_RESPONSE.load(self.sync(SyncRequest(self.id)).content)

    def parcel(self, *logs, step=AssignmentStep.PLAYING, **parts):
        attempts = tuple(
            docs.ATTEMPTS.encode(replace(log, player=self.id)) for log in logs
        )
        return SyncRequest(
            self.id, self.assignment.id, step, 70, attempts=attempts, **parts
        )

    def practice(self, givens, id="a1"):
        """Each is an answer to 7 × 8."""
        attempts = tuple(
            Attempt(
                f"{id}-{n}",
                0,
                Verdict.RIGHT if given == 56 else Verdict.WRONG,
                900,
                str(given),
                "7 × 8 = ?",
                "56",
                SKILL,
                "x",
            )
            for n, given in enumerate(givens)
        )
        return docs.AttemptLog(
            id,
            "",
            GAME,
            self.assignment.mode,
            attempts,
            self.assignment.lesson,
            assignment=self.assignment.id,
        )

    def test(self, sitting, rights, answered=None, id=None):
        """It claims that every answer is right."""
        game = catalogue.load(self.assignment.game)
        exam = game.subject.assessment or assessment_of(
            game.course.find(self.assignment.lesson)
        )
        form = exam.forms(self.assignment.id)[sitting]
        attempts = tuple(
            Attempt(
                f"t-{n}",
                0,
                Verdict.RIGHT,
                900,
                question.written(question.answer) if n < rights else "999",
            ).about(question)
            for n, question in enumerate(form[:answered])
        )
        return docs.AttemptLog(
            id or sitting,
            "",
            game.id,
            sitting,
            attempts,
            exam.id,
            self.assignment.id,
            len(form),
        )


class Classroom:
    def __init__(self, home):
        self.database = Database(home)
        self.worker = Worker(self.database)
        self.app = make_app(
            ServerState(self.database, self.worker, {"index.html": b"arcade"}, LINK)
        )
        self.teacher = Browser(self.app)

    def sign_in(self):
        """Without the slow hash."""
        with self.database.writing() as db:
            auth.set_password(db, "unused")
            self.teacher.cookies.set(
                "recess-teacher", auth.sign_in(db), domain="127.0.0.1"
            )

    def bring(self, names, name="Otters"):
        preview = self.teacher.submit("/teacher/preview", name=name, names=names)
        self.path = accept(self.teacher, preview, name).url.path.rpartition("/")[0]
        self.code = re.search(r"with <strong>(\w+)", self.teacher.get(self.path).text)[
            1
        ]
        return preview

    def assign(self, **changes):
        fields = {
            "game": GAME,
            "mode": "sprint",
            "lesson": LESSON,
            "minutes": "5",
            "seed": "Otter",
            "before": "on",
            "after": "on",
        }
        return self.teacher.submit(f"{self.path}/assign", **fields | changes)

    def join(self, name, pin=()):
        pupil = Pupil(self.app, "10.0.0.7")
        pupil.pin = pictures(pupil.pick(self.code, name, pin))
        pupil.assignment = pupil.orders().assignment
        return pupil

    def see(self, page=""):
        return self.teacher.get(self.path + page)

    def press(self, label, page=""):
        path, fields = button(self.see(page), label)
        return self.teacher.submit(path, **fields)

    def marks(self, name, query=""):
        """A pupil's row of the results, by column."""
        header, *rows = table(self.see(f"/results{query}"), "marks")
        return next(
            dict(zip(header, row, strict=True)) for row in rows if row[0] == name
        )

    def judge(self):
        while self.worker.judge_next():
            pass

    def close(self):
        self.worker.dismiss()
        self.database.close()
