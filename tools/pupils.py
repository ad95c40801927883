"""`python -m tools.pupils` lets simulated pupils play Math Apocalypse, to see what the tutor does with them.

They are the game's bots with uneven abilities, and they learn nothing. What they find hard has its own rule,
which is not the one that the tutor starts from.
"""

import math
import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import mean, quantiles
from typing import NamedTuple

from recess.app.context import Context
from recess.app.host import MemoryHost
from recess.app.screens.lessons.heat_map import HeatMap
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.app.services.study import Study
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import Outcome
from recess.engine.simulation.session import Session
from recess.games.math_apocalypse.bots.players import BotProfile, PupilBot, observe
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.reading import work_out
from recess.games.math_apocalypse.rules.commands import Cast
from recess.games.math_apocalypse.teaching import COURSE
from recess.storage.store import MemoryStore

SEEDS = 10
ROUNDS = 3
LEVELS = {"weak": 0.0, "middling": 1.2, "strong": 2.4}
DAY = 86_400


def all_tables(last: int) -> str:
    return "-".join(["times", *map(str, range(1, last + 1)), f"to-{last}"])


def numbers_in(label: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", label)]


def has_seven_or_eight(label: str) -> bool:
    return bool({7, 8} & set(numbers_in(label)))


def weak_at_sevens_and_eights(label: str) -> BotProfile:
    return BotProfile(7, 55) if has_seven_or_eight(label) else BotProfile(3, 95)


def even_pupil(level: float) -> Callable[[str], BotProfile]:
    """Larger numbers are harder, and each question has a quirk of its own."""

    def ability(label: str) -> BotProfile:
        size = max(1, *numbers_in(label), work_out(label))
        logit = level + 4 - math.log(size) + Rng(label, "quirk").uniform(-0.8, 0.8)
        right = 1 / (1 + math.exp(-logit))
        return BotProfile(8 - 5.5 * right, round(100 * right))

    return ability


class FirstTry(NamedTuple):
    label: str
    right: bool


class Schooling:
    """One pupil's rounds, a day apart, through the same saving and briefing as a real player's."""

    def __init__(
        self,
        ability: Callable[[str], BotProfile],
        lesson: str,
        seed: str,
        adapted: bool = True,
    ) -> None:
        self._ability = ability
        self._lesson = COURSE.find(lesson)
        self._seed = seed
        self._adapted = adapted
        self.rounds: list[list[FirstTry]] = []
        self.wins = 0
        self.context = Context(
            MemoryStore(), MemoryHost(), lambda: DAY * len(self.rounds)
        )
        self.study = Study(self.context, GAME)

    def play(self, rounds: int, mode: str = "adventure") -> "Schooling":
        for _ in range(rounds):
            self.rounds.append(self._round(mode))
        return self

    def _round(self, mode: str) -> list[FirstTry]:
        seed = f"{self._seed}-{len(self.rounds)}"
        setup = GAME.setup(
            mode,
            seed,
            lesson=self._lesson,
            pupil_model=self.study.briefing(self._lesson),
        )
        if not self._adapted:
            setup.options["briefing"] = None
        session = Session(GAME.ruleset, setup)
        bot = PupilBot(self._ability, setup)
        logbook = AttemptRecorder(self.context, session, self._lesson.id)
        tries = []
        tried = ""
        while session.rules.outcome is None:
            sight = observe(session.rules)  # type: ignore[arg-type]
            commands = bot.act(sight)
            if Cast() in commands and bot.label:
                right = int(sight.entry) == work_out(bot.label)
                if bot.label != tried:
                    tries.append(FirstTry(bot.label, right))
                tried = "" if right else bot.label
            logbook.note(session.step(commands), setup.speed)
        self.wins += logbook.close().outcome is Outcome.WON
        return tries

    def share(
        self, chosen: Callable[[FirstTry], bool], rounds: slice = slice(None)
    ) -> float:
        return 100 * mean(
            chosen(each) for tries in self.rounds[rounds] for each in tries
        )

    def heat_map(self) -> HeatMap:
        return HeatMap(self.context, "", lambda page: [], self.study, print)


def _spread(values: list[float]) -> str:
    low, *_, high = quantiles(values, n=10)
    return f"{mean(values):.0f}% ({low:.0f} to {high:.0f})"


def _title(lesson: str) -> str:
    return re.sub(r"[-\d]+-to", "-to", lesson).ljust(12)


def _sevens(lesson: str, mode: str) -> str:
    pupils = {
        adapted: [
            Schooling(weak_at_sevens_and_eights, lesson, f"pupil {n}", adapted).play(
                ROUNDS, mode
            )
            for n in range(SEEDS)
        ]
        for adapted in (False, True)
    }
    plain, steered = (
        [p.share(lambda t: has_seven_or_eight(t.label), slice(-1, None)) for p in each]
        for each in pupils.values()
    )
    whole = mean(p.share(lambda t: has_seven_or_eight(t.label)) for p in pupils[True])
    success = [p.share(lambda t: t.right) for p in pupils[True]]
    won = [100 * mean(p.wins for p in each) / ROUNDS for each in pupils.values()]
    found = sum(p.heat_map().rows == [7, 8] for p in pupils[True])
    return (
        f"{_title(lesson)} {mode:9} unadapted {_spread(plain)}, round {ROUNDS} {_spread(steered)}, "
        f"all rounds {whole:.0f}%, won {won[0]:.0f}% unadapted and {won[1]:.0f}% adapted, "
        f"success {_spread(success)}, heat map names 7 and 8 alone: {found}/{SEEDS}"
    )


def _settling(lesson: str, name: str) -> str:
    shares = [
        [
            Schooling(even_pupil(LEVELS[name]), lesson, f"pupil {n}", adapted)
            .play(ROUNDS)
            .share(lambda t: t.right, slice(1, None))
            for n in range(SEEDS)
        ]
        for adapted in (False, True)
    ]
    return f"{_title(lesson)} {name:9} unadapted {_spread(shares[0])}, adapted {_spread(shares[1])}"


def main() -> None:
    with ProcessPoolExecutor() as pool:
        cases = (
            (all_tables(12), "adventure"),
            (all_tables(12), "practice"),
            (all_tables(10), "adventure"),
        )
        jobs = [pool.submit(_sevens, *case) for case in cases]
        jobs += [
            pool.submit(_settling, lesson, name)
            for lesson in (all_tables(12), "grade-3")
            for name in LEVELS
        ]
        print(f"Means over {SEEDS} pupils, with the 10th and 90th percentiles.")
        for job in jobs:
            print(job.result(), flush=True)


if __name__ == "__main__":
    main()
