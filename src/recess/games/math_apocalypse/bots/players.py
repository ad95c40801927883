"""Bots read the labels, work them out at a person's speed, and make a person's slips."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recess.engine.i18n import in_english
from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.game_api.bots import Bot, IdleBot
from recess.games.math_apocalypse.reading import work_out
from recess.games.math_apocalypse.rules.commands import (
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
)
from recess.games.math_apocalypse.rules.game_rules import Rules

KEY_SECONDS = 0.2
SPREAD = 0.4
"""An answer takes the bot's mean time, give or take this share."""
SLIPS = (-10, -3, -2, -1, -1, 1, 1, 2, 3, 10)


class Observation(NamedTuple):
    """What the screen shows."""

    labels: list[str]
    highlighted: str | None
    entry: str


def observe(siege: Rules) -> Observation:
    """Bots read only English."""
    target = siege.target
    with in_english():
        labels = [bird.question.reworded.label for bird in siege.birds]
        return Observation(
            labels, target.question.reworded.label if target else None, siege.entry
        )


@dataclass(frozen=True)
class BotProfile:
    seconds_per_answer: float
    """From turning to a question until pressing Enter, typing included."""
    percent_right: int


class PupilBot:
    """Takes on the highlighted bird, and stays with it until it has answered or the bird has gone."""

    def __init__(self, ability: Callable[[str], BotProfile], setup: Setup) -> None:
        """`ability` may differ from label to label."""
        self._ability = ability
        self._speed = setup.speed / FULL_SPEED
        self._chance = Rng(setup.seed, "bot")
        self.label: str | None = None
        self._keys: deque[Command] = deque()
        self._wait = 0

    def act(self, sight: Observation) -> Sequence[Command]:
        if not self._keys or self.label not in sight.labels:
            self._turn_to(sight)
        self._wait -= 1
        if self._wait > 0 or not self._keys:
            return ()
        self._wait = seconds(KEY_SECONDS * self._speed)
        return (self._keys.popleft(),)

    def _turn_to(self, sight: Observation) -> None:
        self._keys.clear()
        self.label = sight.highlighted
        if self.label is None:
            return
        answer = work_out(self.label)
        ability = self._ability(self.label)
        if not self._chance.percent_chance(ability.percent_right):
            answer += self._chance.choice(
                [slip for slip in SLIPS if answer + slip >= 0 or answer < 0]
            )
        self._keys.extend([*[Erase()] * len(sight.entry), *_typing(answer)])
        total = ability.seconds_per_answer * self._chance.uniform(
            1 - SPREAD, 1 + SPREAD
        )
        self._wait = seconds((total - KEY_SECONDS * len(str(answer))) * self._speed)


class RandomBot:
    """Enters two numbers a second, from 0 to 100, without looking."""

    def __init__(self, setup: Setup) -> None:
        self._chance = Rng(setup.seed, "bot")
        self._every = seconds(0.5 * setup.speed / FULL_SPEED)
        self._ticks = 0

    def act(self, sight: Observation) -> Sequence[Command]:
        self._ticks += 1
        return (
            () if self._ticks % self._every else _typing(self._chance.between(0, 100))
        )


def _typing(answer: int) -> list[Command]:
    return [
        *(Minus() if digit == "-" else Digit(int(digit)) for digit in str(answer)),
        Cast(),
    ]


def _steady(seconds_per_answer: float, percent_right: int) -> Callable[[Setup], Bot]:
    return partial(
        PupilBot, lambda label: BotProfile(seconds_per_answer, percent_right)
    )


PLAYERS: dict[str, Callable[[Setup], Bot]] = {
    "idle": IdleBot,
    "random": RandomBot,
    "novice": _steady(seconds_per_answer=6, percent_right=80),
    "average": _steady(seconds_per_answer=4.5, percent_right=85),
    "expert": _steady(seconds_per_answer=2, percent_right=97),
    "slow": _steady(seconds_per_answer=12, percent_right=80),
}
