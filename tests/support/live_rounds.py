"""Rounds of live games, played by bots and sent as a pupil's device sends them."""

from typing import NamedTuple

from recess.engine.simulation.record import RECORD, Record
from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import seconds
from recess.games import catalogue
from recess.learning.attempts import Attempt, Attempted, Tally
from recess.protocol.live import marks_of
from recess.protocol.messages import RunUpload, SyncRequest
from recess.server import clock
from recess.server.models import OwnSet
from recess.server.services.questions import versions
from recess.storage.documents import ATTEMPTS, RESULT, AttemptLog, Result
from tests.support.live import changing, open_game, report, start
from tests.support.own_questions import import_set
from tests.support.question_sets import set_file
from tests.support.teaching import id_of

ROUND_ID = "0a1"


class Played(NamedTuple):
    """A round's record, and the attempts that were made in it."""

    record: Record
    attempts: tuple[Attempt, ...]

    @property
    def marks(self):
        return marks_of(self.attempts)

    @property
    def score(self):
        return self.record.result.score


def play(live, bot="expert", length=30, first_commands=(), **changes):
    """Have a bot play a live game's round for some seconds, or a round unlike it."""
    game = catalogue.load(live.game)
    choices = {"mode": live.mode, "seed": live.seed} | changes
    if live.lesson and "lesson" not in changes:
        choices["lesson"] = game.course.find(live.lesson)
    session = Session(game.ruleset, game.setup(**choices))
    act = catalogue.load_bots(game.id).start(bot, session.setup)
    events = list(session.step(first_commands))
    while session.ticks < seconds(length) and session.rules.outcome is None:
        events += session.step(act(session.rules))
    attempted = (event for event in events if isinstance(event, Attempted))
    attempts = (Attempt.of(event, "", clock.now(), 2000) for event in attempted)
    return Played(session.record(), tuple(attempts))


def begin(classroom, pupils, played_seconds=60, **choices):
    """Open a game that some pupils join, and skip to some way into it."""
    live = open_game(classroom, **choices)
    for pupil in pupils:
        report(pupil, live)
    start(classroom, live)
    with changing(classroom, live) as room:
        room.played_ms = 1000 * played_seconds
    return live


def end(classroom, live):
    with changing(classroom, live) as room:
        room.end()


def report_round(pupil, live, played, round_id=ROUND_ID):
    report(pupil, live, played.marks, played.score, round_id=round_id)


def _send(pupil, **parts):
    response = pupil.sync(SyncRequest(pupil.id, **parts))
    assert response.status_code == 200, response.text


def send_log(pupil, live, attempts, round_id=ROUND_ID):
    log = AttemptLog(
        round_id, pupil.id, live.game, live.mode, tuple(attempts), live.lesson
    )
    _send(pupil, attempts=(ATTEMPTS.encode(log),))


def send_record(pupil, live, record, run_id=ROUND_ID):
    run = RunUpload(run_id, None, RECORD.encode(record), live_game=live.id)
    _send(pupil, runs=(run,))


def send_round(pupil, live, played, round_id=ROUND_ID):
    """Send a finished round's log, result and record."""
    setup = played.record.setup
    ending = played.record.result
    result = Result(
        id=round_id,
        player=pupil.id,
        game=setup.game,
        mode=setup.mode,
        seed=setup.seed,
        at=clock.now(),
        outcome=ending.outcome,
        score=ending.score,
        ticks=ending.ticks,
        speed=setup.speed,
        tally=Tally.of(played.attempts),
    )
    send_log(pupil, live, played.attempts, round_id)
    _send(pupil, results=(RESULT.encode(result),))
    send_record(pupil, live, played.record, round_id)


def teachers_set(classroom, questions):
    """Return the version of a new set of questions that a class would be given."""
    page = import_set(classroom, set_file(questions).decode(), "set.json")
    with classroom.database.writing() as db:
        return versions.keep(db, db.get_one(OwnSet, id_of(page)))
