"""Sample players, whose scores and answers come from bots."""

from collections.abc import Callable
from functools import cache
from itertools import count

from recess.app.context import Context
from recess.app.host import MemoryHost
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.simulation.session import Session
from recess.games import catalogue
from recess.storage.documents import Profile
from recess.storage.store import MemoryStore

SAMPLE_DATE = 1_790_000_000
SAMPLE_RUNS = (
    *((name, "average", FULL_SPEED) for name in ("Fox", "Owl", "Frog")),
    ("Cat", "novice", 70),
    *(
        ("Panda", bot, FULL_SPEED)
        for bot in ("slow", "novice", "novice", "novice", "average", "average")
    ),
)
SAMPLE_LESSONS = ("3-times-2-5-10", "3-times-3-4", "grade-3")


def sample_clock() -> Callable[[], float]:
    minutes = count()
    return lambda: SAMPLE_DATE + 60 * next(minutes)


@cache
def sample_files(
    game_id: str, mode: str, seed: str, lesson_name: str | None
) -> dict[str, bytes]:
    game = catalogue.load(game_id)
    store = MemoryStore()
    context = Context(store, MemoryHost(), sample_clock())
    # The games that teach nothing have long runs, and no charts of accuracy to fill.
    for index, (name, bot, speed) in enumerate(
        SAMPLE_RUNS if game.subject else SAMPLE_RUNS[2:5]
    ):
        context.switch_player(Profile(name.lower(), name, name.lower()))
        context.saves.save_profile(context.player)
        wanted = lesson_name or SAMPLE_LESSONS[index % len(SAMPLE_LESSONS)]
        lesson = game.course.find(wanted) if game.course else None
        session = Session(
            game.ruleset, game.setup(mode, f"{seed}-{index}", speed, lesson)
        )
        logbook = AttemptRecorder(context, session, lesson.id if lesson else None)
        act = catalogue.load_bots(game.id).start(
            bot if bot in catalogue.load_bots(game.id).players else "novice",
            session.setup,
        )
        while session.rules.outcome is None:
            logbook.note(session.step(act(session.rules)), speed)
        logbook.close()
    return store.files
