"""`python -m tools.long_history` times what a player waits for, after 0, 5,000 and 50,000 attempts.

Each step starts from a new arcade on a real folder, and gains only from the steps that must precede it.
Times are the processor's, in milliseconds, and the least of a few tries.
"""

import gc
import shutil
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from recess.app.arcade import Arcade
from recess.app.screens.base import Panel
from recess.app.screens.lessons.heat_map import HeatMap
from recess.app.screens.lessons.map import LessonMap
from recess.app.screens.lessons.report import TestReport
from recess.app.screens.lessons.skills import Skills
from recess.app.screens.play import Play
from recess.app.screens.progress import Progress, open_progress
from recess.app.screens.results import Results
from recess.app.screens.round_log import RoundLog
from recess.app.screens.title import Title
from recess.app.screens.top_ten import TopTen
from recess.app.services.study import Study
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Outcome
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.learning.attempts import Attempt, Tally, Verdict
from recess.learning.lessons import assessment_of
from recess.platforms.headless import FRAME_SECONDS, wait
from recess.storage.cache import FOLDER
from recess.storage.documents import GUEST, AttemptLog, Result
from recess.storage.folder_store import FolderStore
from recess.storage.saves import Saves
from recess.storage.store import MemoryStore

SIZES = (0, 5_000, 50_000)
TRIES = 3
ROUND_LENGTH = 40
ROUND_SECONDS = 20_000
FIRST_DAY = 1_700_000_000
TEST_EVERY = 25
KILLED_EVERY = 20
GAME = "math-apocalypse"

Step = Callable[[], object]


def play_rounds(saves: Saves, attempts: int, first: int = 0) -> None:
    """The guest goes round every lesson, which asks as many different facts as a pupil could meet."""
    game = catalogue.load(GAME)
    lessons = game.required_course().lessons
    mode = game.modes[0].id
    for number in range(first, first + attempts // ROUND_LENGTH):
        at = FIRST_DAY + number * ROUND_SECONDS
        chance = Rng(str(number), "history")
        id = f"{at * 1000:012x}{number:012x}"
        lesson = lessons[number % len(lessons)]
        answers = []
        for place, question in enumerate(lesson.sample(ROUND_LENGTH, chance)):
            verdict = Verdict.RIGHT if chance.percent_chance(85) else Verdict.WRONG
            given = str(
                question.answer if verdict is Verdict.RIGHT else question.answer + 1
            )
            answer = Attempt(
                f"{id}-{place + 1}",
                at + place,
                verdict,
                chance.between(1000, 9000),
                given,
            )
            answers.append(answer.about(question))
        log = AttemptLog(id, GUEST, GAME, mode, tuple(answers), lesson.id, str(number))
        if number % TEST_EVERY == TEST_EVERY - 1:
            saves.save_attempts(replace(log, mode="before", test_length=ROUND_LENGTH))
            continue
        saves.save_attempts(log)
        if number % KILLED_EVERY != KILLED_EVERY // 2:
            score = chance.between(100, 9000)
            tally = Tally.of(answers)
            saves.save_result(
                Result(
                    id,
                    GUEST,
                    GAME,
                    mode,
                    id,
                    at,
                    Outcome.WON,
                    score,
                    9000,
                    FULL_SPEED,
                    tally,
                    lesson.id,
                )
            )


def _title(arcade: Arcade, game: AnyGame) -> Step:
    return lambda: arcade.scenes.push(Title(arcade.context, game))


def _round(arcade: Arcade, game: AnyGame) -> Step:
    arcade.scenes.push(title := Title(arcade.context, game))
    return lambda: title.play(game.modes[0], "1", game.required_course().default)


def _answered(arcade: Arcade, game: AnyGame) -> Play:
    play = arcade.play(game.id, seed="1")
    play.autopilot = catalogue.load_bots(game.id).start("expert", play.session.setup)
    while not play.recorder.attempted:
        wait(arcade, FRAME_SECONDS)
    return play


def _answer(arcade: Arcade, game: AnyGame) -> Step:
    logbook = _answered(arcade, game).recorder
    return lambda: logbook.note(logbook.attempted[:1], FULL_SPEED)


def _results(arcade: Arcade, game: AnyGame) -> Step:
    play = _answered(arcade, game)
    summary = game.summary(play.session.rules)
    return lambda: arcade.scenes.push(
        Results(arcade.context, game, play.recorder.close(), summary, [], print, None)
    )


def _top_ten(arcade: Arcade, game: AnyGame) -> Step:
    return lambda: arcade.scenes.push(TopTen(arcade.context, game, game.modes[0]))


def _map(arcade: Arcade, game: AnyGame) -> Step:
    return lambda: arcade.scenes.push(
        LessonMap(arcade.context, Study(arcade.context, game), print)
    )


def _tests(arcade: Arcade, game: AnyGame) -> Step:
    study = Study(arcade.context, game)
    return lambda: arcade.scenes.push(
        TestReport(arcade.context, study, assessment_of(study.current()))
    )


def _page(page: type[Panel]) -> Callable[[Arcade, AnyGame], Step]:
    return lambda arcade, game: (
        lambda: open_progress(arcade.context, game, game.modes[0], print, page)
    )


STEPS: dict[str, Callable[[Arcade, AnyGame], Step]] = {
    "Start-up to the hub": lambda arcade, game: (
        lambda: Arcade(arcade.context.saves.documents.store).draw()
    ),
    "A game's title": _title,
    "Starting a round": _round,
    "Saving an answer": _answer,
    "Results": _results,
    "Top ten": _top_ten,
    "Lesson map": _map,
    "Progress: rounds": _page(Progress),
    "Progress: log": _page(RoundLog),
    "Progress: times table": _page(HeatMap),
    "Progress: skills": _page(Skills),
    "Tests": _tests,
}


def _milliseconds(home: Path, prepare: Callable[[Arcade, AnyGame], Step]) -> float:
    store = FolderStore(home)
    arcade = Arcade(store)
    step = prepare(arcade, catalogue.load(GAME))
    store.flush()
    gc.collect()
    started = time.process_time()
    step()
    arcade.draw()
    store.flush()
    return 1000 * (time.process_time() - started)


def _measure(home: Path, attempts: int) -> dict[str, float]:
    memory = MemoryStore()
    play_rounds(Saves(memory), attempts)
    for name, data in memory.files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
    _milliseconds(
        home, _round
    )  # The caches are there, as they would be after so much play.
    times = {
        name: min(_milliseconds(home, step) for _ in range(TRIES))
        for name, step in STEPS.items()
    }
    shutil.rmtree(home / FOLDER, ignore_errors=True)
    return times | {"A round, with no cache": _milliseconds(home, _round)}


def main() -> None:
    columns = []
    for attempts in SIZES:
        with tempfile.TemporaryDirectory() as home:
            columns.append(_measure(Path(home), attempts))
    print(f"{'Attempts':24}", *(f"{attempts:8,}" for attempts in SIZES))
    for name in columns[0]:
        print(f"{name:24}", *(f"{times[name]:8.1f}" for times in columns))


if __name__ == "__main__":
    main()
