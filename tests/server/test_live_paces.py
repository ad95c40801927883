"""A pupil's pace comes from their own results, and errs on the slow side."""

from dataclasses import replace

import pytest

from recess.engine.simulation.rules import Outcome
from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.learning.attempts import Tally
from recess.protocol.live import LiveGame, LiveKind
from recess.protocol.messages import SyncRequest
from recess.server.models import Pupil
from recess.server.services.live.paces import history_of
from recess.storage.documents import RESULT, Result
from tests.support.classroom import GAME, LESSON

RAID = LiveGame("id", LiveKind.RAID, GAME, "raid", "1", minutes=3, lesson=LESSON)
LOGIC_RAID = replace(RAID, game="boolean-bonanza", lesson=None)


def usual_ms(live):
    return 1000 * catalogue.load(live.game).capability(Raiding).usual_pace_seconds


def result(pace_seconds, right=20, mode="sprint", lesson=LESSON, game=GAME, score=0):
    return Result(
        id="",
        player="",
        game=game,
        mode=mode,
        seed="1",
        at=0,
        outcome=Outcome.FINISHED,
        score=score,
        ticks=1,
        speed=100,
        tally=Tally(right, wrong=right // 4),
        lesson=lesson,
        milliseconds=1000 * pace_seconds * right,
    )


@pytest.fixture
def history(room):
    """Give a function that stores a pupil's results, oldest first, and judges them."""
    ana = room.join("Ana Díaz")

    def history(live, *results):
        documents = tuple(
            RESULT.encode(replace(each, id=f"{number:04}", player=ana.id))
            for number, each in enumerate(results)
        )
        assert ana.sync(SyncRequest(ana.id, results=documents)).status_code == 200
        with room.database.session() as db:
            return history_of(db, db.get_one(Pupil, ana.id), live)

    return history


def test_too_few_answers_give_the_usual_pace(history):
    assert history(RAID, result(2, right=4)) == (usual_ms(RAID), None)


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("results", "pace_ms"),
    [
        ([result(3), result(9, lesson="other"), result(9, mode="practice")], 3000),
        ([result(4, mode="raid"), result(2)], 4000),
        ([result(30), result(2, right=40), result(5, right=20)], 3000),
        ([result(40, lesson="other")], 40_000),
    ],
    ids=["same lesson and timed", "raids first", "latest", "slow in another lesson"],
)
def test_the_pace_comes_from_the_play_that_is_most_alike(history, results, pace_ms):
    assert history(RAID, *results).pace_ms == pace_ms


@pytest.mark.sqlite_only
def test_with_no_lesson_set_the_latest_is_taken_as_the_pupils_own(history):
    own_lessons = replace(RAID, lesson=None)
    assert history(own_lessons, result(2), result(5, lesson="other")).pace_ms == 5000


@pytest.mark.sqlite_only
def test_being_quick_at_something_else_never_quickens_the_pace(history):
    logic = result(2, mode="raid", lesson=None, game=LOGIC_RAID.game)
    assert history(RAID, result(2, lesson="other"), logic).pace_ms == usual_ms(RAID)
    assert history(LOGIC_RAID).pace_ms == usual_ms(LOGIC_RAID)


def test_the_best_score_is_in_the_same_game_and_mode(history):
    race = LiveGame("id", LiveKind.RACE, "safehouse", "endless", "1", minutes=3)
    results = [
        result(1, game="safehouse", mode="endless", score=70),
        result(1, game="safehouse", mode="endless", score=50),
        result(1, game="safehouse", mode="other", lesson="endless", score=900),
        result(1, mode="endless", lesson="safehouse", score=900),
    ]
    assert history(race, *results).best_score == 70
