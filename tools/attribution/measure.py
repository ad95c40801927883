"""Plays rounds, and compares what the rules report with what each pupil meant."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.ticks import seconds
from recess.games.math_apocalypse.bots.observation import observe
from recess.games.math_apocalypse.bots.players import BotProfile
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.game import GAME
from recess.games.math_apocalypse.rules.game_rules import Rules
from recess.games.math_apocalypse.teaching import COURSE
from recess.learning.attempts import Attempted, Verdict
from recess.learning.tutor import PupilModel
from tools.attribution.pupil import LOOK_TICKS, ORDERS, Character, WanderingPupil
from tools.attribution.raid import RAID_TICKS, raid_commands
from tools.attribution.slips import Slips

MAX_ROUND_TICKS = seconds(20 * 60)
PROFILES = (
    BotProfile(seconds_per_answer=8, percent_right=70),
    BotProfile(seconds_per_answer=6, percent_right=80),
    BotProfile(seconds_per_answer=4.5, percent_right=85),
    BotProfile(seconds_per_answer=3, percent_right=90),
)
RETRY_PERCENTS = (30, 60, 90)

KINDS: dict[str, Callable[[Character], Character]] = {
    "ignores-mark": lambda pupil: pupil,
    "never-retries": lambda pupil: replace(pupil, retry_percent=0),
    "always-retries": lambda pupil: replace(pupil, retry_percent=100),
    "only-guesses": lambda pupil: replace(pupil, go_wrong=Slips.wrong_guess),
    "only-near-misses": lambda pupil: replace(pupil, go_wrong=Slips.near_miss),
    "follows-mark": lambda pupil: replace(pupil, follows_mark=True),
    "moves-mark": lambda pupil: replace(pupil, moves_mark=True),
}
"""Each kind of pupil, as a change to one who ignores the mark."""


class Miss(NamedTuple):
    """One wrong answer, and what the rules made of it."""

    lesson: str
    character: Character
    is_named: bool
    is_meant: bool
    """Whether the question reported is the one that the pupil was answering."""
    ticks_held: int


def percent_named(misses: Sequence[Miss]) -> float:
    return 100 * sum(miss.is_named for miss in misses) / max(1, len(misses))


def percent_rightly(misses: Sequence[Miss]) -> float:
    """Return the share of the named answers that were named rightly."""
    named = [miss for miss in misses if miss.is_named]
    return 100 * sum(miss.is_meant for miss in named) / max(1, len(named))


def measure(
    mode: str, kind: str, lessons: Sequence[str], seeds: Sequence[str]
) -> list[Miss]:
    """Have a different pupil play a round of each lesson on each seed."""
    misses: list[Miss] = []
    for lesson, seed in product(lessons, seeds):
        round_seed = f"{seed}-{lesson}"
        rng = Rng(round_seed, "character")
        character = Character(
            profile=rng.choice(PROFILES),
            order=rng.choice(list(ORDERS)),
            retry_percent=rng.choice(RETRY_PERCENTS),
        )
        misses += _play(mode, lesson, round_seed, KINDS[kind](character))
    return misses


def _play(mode: str, lesson: str, seed: str, character: Character) -> Iterator[Miss]:
    setup = GAME.setup(mode, seed, lesson=COURSE.find(lesson), pupil_model=PupilModel())
    rules = Rules(setup)
    pupil = WanderingPupil(character, seed)
    meant_by_tick = {}
    last_tick = RAID_TICKS if mode == "raid" else MAX_ROUND_TICKS
    while rules.outcome is None and rules.tick < last_tick:
        commands = () if rules.tick % LOOK_TICKS else pupil.act(observe(rules))
        if commands:
            meant_by_tick[rules.tick + 1] = pupil.label
        for event in rules.step([*commands, *raid_commands(rules.tick)]):
            if isinstance(event, Attempted) and event.verdict is Verdict.WRONG:
                assert isinstance(event.question, Problem)
                meant = meant_by_tick[rules.tick - event.ticks_ago]
                yield Miss(
                    lesson,
                    character,
                    is_named=event.attributed,
                    is_meant=event.question.label == meant,
                    ticks_held=event.ticks_ago,
                )
