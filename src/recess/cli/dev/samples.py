"""Sample players, whose scores and answers come from bots."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import NamedTuple

from recess.app.context import Context
from recess.app.host import MemoryHost
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.storage.documents import Profile
from recess.storage.store import MemoryStore


class SampleRun(NamedTuple):
    """One round that a bot plays under a sample player's name."""

    player: str
    bot: str
    speed: int = FULL_SPEED


SAMPLE_DATE = 1_790_000_000
SAMPLE_RUNS = (
    SampleRun("Fox", "average"),
    SampleRun("Owl", "average"),
    SampleRun("Frog", "average"),
    SampleRun("Cat", "novice", speed=70),
    SampleRun("Panda", "slow"),
    SampleRun("Panda", "novice"),
    SampleRun("Panda", "novice"),
    SampleRun("Panda", "novice"),
    SampleRun("Panda", "average"),
    SampleRun("Panda", "average"),
)
FEW_SAMPLE_RUNS = SAMPLE_RUNS[2:5]
"""For the games that teach nothing, whose runs are long and fill no charts."""
MAIN_PLAYER_ID = "panda"
SAMPLE_LESSONS = ("3-times-2-5-10", "3-times-3-4", "grade-3")


def sample_clock() -> Callable[[], float]:
    """Return a clock that moves on by a minute each time that it is read."""
    minutes = count()
    return lambda: SAMPLE_DATE + 60 * next(minutes)


@cache
def sample_files(
    game_id: str, mode: str, seed: str, lesson_name: str | None
) -> dict[str, bytes]:
    """Return the files that a store holds once the sample players have played."""
    game = catalogue.load(game_id)
    bots = catalogue.load_bots(game_id)
    store = MemoryStore()
    context = Context(store, MemoryHost(), sample_clock())
    for index, run in enumerate(SAMPLE_RUNS if game.subject else FEW_SAMPLE_RUNS):
        player_id = run.player.lower()
        context.switch_player(Profile(player_id, run.player, avatar=player_id))
        context.saves.save_profile(context.player)
        wanted = lesson_name or SAMPLE_LESSONS[index % len(SAMPLE_LESSONS)]
        lesson = game.course.find(wanted) if game.course else None
        setup = game.setup(mode, f"{seed}-{index}", run.speed, lesson)
        session = Session(game.ruleset, setup)
        recorder = AttemptRecorder(context, session, lesson.id if lesson else None)
        act = bots.start(run.bot if run.bot in bots.players else "novice", setup)
        while session.rules.outcome is None:
            recorder.record_tick(session.step(act(session.rules)), run.speed)
        recorder.close()
    return store.files
