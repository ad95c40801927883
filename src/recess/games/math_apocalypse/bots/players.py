"""Bots that read the labels, answer at a person's speed, and make a person's slips."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.game_api.bots import Bot, IdleBot
from recess.games.math_apocalypse.bots.observation import Observation
from recess.games.math_apocalypse.bots.solver import work_out
from recess.games.math_apocalypse.rules.commands import (
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
)

KEY_SECONDS = 0.2
TIME_SPREAD = 0.4
"""An answer takes the bot's mean time, give or take this share of it."""
SLIPS = (-10, -3, -2, -1, -1, 1, 1, 2, 3, 10)
"""How far a wrong answer may be from the right one."""

GUESS_SECONDS = 0.5
MAX_GUESS = 100


@dataclass(frozen=True)
class BotProfile:
    """How quickly and how well a bot answers."""

    seconds_per_answer: float
    """The time from turning to a question until pressing Enter, typing included."""
    percent_right: int


PROFILES = {
    "novice": BotProfile(seconds_per_answer=6, percent_right=80),
    "average": BotProfile(seconds_per_answer=4.5, percent_right=85),
    "expert": BotProfile(seconds_per_answer=2, percent_right=97),
    "slow": BotProfile(seconds_per_answer=12, percent_right=80),
}


class PupilBot:
    """Works on the marked bird until it has answered, or the bird has gone.

    `profile_for` is given each label, so that a bot can be weak at some questions.
    """

    def __init__(self, profile_for: Callable[[str], BotProfile], setup: Setup) -> None:
        self.label: str | None = None
        """The label that it is working on."""
        self._profile_for = profile_for
        self._game_speed = setup.speed / FULL_SPEED
        self._rng = Rng(setup.seed, "bot")
        self._keys: deque[Command] = deque()
        self._wait_ticks = 0

    def act(self, observation: Observation) -> Sequence[Command]:
        if not self._keys or self.label not in observation.labels:
            self._plan_answer(observation)
        self._wait_ticks -= 1
        if self._wait_ticks > 0 or not self._keys:
            return ()
        self._wait_ticks = seconds(KEY_SECONDS * self._game_speed)
        return (self._keys.popleft(),)

    def _plan_answer(self, observation: Observation) -> None:
        """Choose the keys to press for the marked bird, and how long to think first."""
        self._keys.clear()
        self.label = observation.target_label
        if self.label is None:
            return
        answer = work_out(self.label)
        profile = self._profile_for(self.label)
        if not self._rng.percent_chance(profile.percent_right):
            slips = [slip for slip in SLIPS if answer + slip >= 0 or answer < 0]
            answer += self._rng.choice(slips)
        self._keys.extend([Erase()] * len(observation.entry))
        self._keys.extend(keys_for(answer))

        spread = self._rng.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD)
        typing_seconds = KEY_SECONDS * len(str(answer))
        thinking_seconds = profile.seconds_per_answer * spread - typing_seconds
        self._wait_ticks = seconds(thinking_seconds * self._game_speed)


class RandomBot:
    """Enters two numbers a second, from 0 to 100, without looking."""

    def __init__(self, setup: Setup) -> None:
        self._rng = Rng(setup.seed, "bot")
        self._ticks_per_guess = seconds(GUESS_SECONDS * setup.speed / FULL_SPEED)
        self._ticks = 0

    def act(self, observation: Observation) -> Sequence[Command]:
        self._ticks += 1
        if self._ticks % self._ticks_per_guess:
            return ()
        return keys_for(self._rng.between(0, MAX_GUESS))


def keys_for(answer: int) -> list[Command]:
    """Return the commands that type an answer and cast it."""
    sign = [Minus()] if answer < 0 else []
    digits = [Digit(int(digit)) for digit in str(abs(answer))]
    return [*sign, *digits, Cast()]


def steady_pupil(profile: BotProfile) -> Callable[[Setup], Bot]:
    """Return a maker of bots that are equally good at every question."""
    return partial(PupilBot, lambda label: profile)


PLAYERS: dict[str, Callable[[Setup], Bot]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{name: steady_pupil(profile) for name, profile in PROFILES.items()},
}
