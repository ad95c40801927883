"""Bots that read the screen, answer at a person's speed, and make a person's slips."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from recess.engine.simulation.rng import Rng
from recess.engine.simulation.rules import FULL_SPEED, Setup
from recess.engine.simulation.ticks import seconds
from recess.game_api.bots import Bot, IdleBot
from recess.games.math_apocalypse.bots.observation import (
    Observation,
    SeenPartner,
    SeenQuestion,
)
from recess.games.math_apocalypse.bots.solvers import solve
from recess.games.math_apocalypse.content.own_lessons.set_lesson import (
    SetLesson,
    decode_lesson,
)
from recess.games.math_apocalypse.rules.commands import (
    Cast,
    Character,
    Command,
    Digit,
    Erase,
)
from recess.learning.numerals import readings

KEY_SECONDS = 0.2
RECALL_SECONDS = 0.5
"""The least time before it begins to type, even an answer that it has in mind."""
TIME_SPREAD = 0.4
"""An answer takes the bot's mean time, give or take this share of it."""
SLIPS = (-10, -3, -2, -1, -1, 1, 1, 2, 3, 10)
"""How far a wrong answer may be from the right one."""
LETTERS_READ_PER_SECOND = 10
"""About 100 words a minute, as a child of nine reads."""
LETTERS_AT_A_GLANCE = 25
PICTURE_SECONDS = 2

GUESS_SECONDS = 0.5
MAX_GUESS = 100
GUESSED_BOTTOMS = (2, 3, 4, 5, 6, 8, 10, 12)


@dataclass(frozen=True)
class BotProfile:
    """How quickly and how well a bot answers."""

    seconds_per_answer: float
    """The time from turning to a short question until pressing Enter."""
    percent_right: int


PROFILES = {
    "novice": BotProfile(seconds_per_answer=6, percent_right=80),
    "average": BotProfile(seconds_per_answer=4.5, percent_right=85),
    "expert": BotProfile(seconds_per_answer=2, percent_right=97),
    "slow": BotProfile(seconds_per_answer=12, percent_right=80),
}


class PupilBot:
    """Works on the marked bird until it has answered, or the bird has gone.

    It works out both twins before it casts at either, and checks magpies in turn.
    `profile_for` is given each label, so that a bot can be weak at some questions.
    """

    def __init__(self, profile_for: Callable[[str], BotProfile], setup: Setup) -> None:
        self.question: SeenQuestion | None = None
        """The question that it is working on."""
        self._profile_for = profile_for
        self._game_speed = setup.speed / FULL_SPEED
        self._rng = Rng(setup.seed, "bot")
        self._revised = _revise(setup)
        self._keys: deque[Command] = deque()
        self._wait_ticks = 0
        self._in_mind: dict[SeenQuestion, str] = {}
        """The answer to a twin that it has worked out, but has yet to cast."""
        self._thinking_seconds = 0.0
        """The time that the answer being planned has taken so far."""

    def act(self, observation: Observation) -> Sequence[Command]:
        if not self._keys or self.question not in observation.questions:
            self._plan_answer(observation)
        self._wait_ticks -= 1
        if self._wait_ticks > 0 or not self._keys:
            return ()
        self._wait_ticks = seconds(KEY_SECONDS * self._game_speed)
        return (self._keys.popleft(),)

    def _plan_answer(self, observation: Observation) -> None:
        """Choose the keys to press for the marked bird, and how long to think first."""
        self._keys.clear()
        seen = self.question = observation.target
        if seen is None:
            return
        self._thinking_seconds = 0
        pair = observation.pair
        if all(seen != each.question for each in pair):
            answer = self._in_mind.pop(seen, None) or self._work_out(seen)
        elif not any(each.is_set_aside for each in pair):
            is_twins = pair[0].claim is None
            seen, answer = self._order(pair) if is_twins else self._find_fib(pair)
        else:
            seen = next(each.question for each in pair if not each.is_set_aside)
            self._in_mind.clear()
            answer = self._work_out(seen)
        self.question = seen
        self._keys.extend([Erase()] * len(observation.entry))
        self._keys.extend(keys_for(answer, seen.choices))

        typing_seconds = 0 if seen.choices else KEY_SECONDS * len(answer)
        wait_seconds = max(RECALL_SECONDS, self._thinking_seconds - typing_seconds)
        self._wait_ticks = seconds(wait_seconds * self._game_speed)

    def _work_out(self, seen: SeenQuestion) -> str:
        """Return what it takes the answer to be, and count the time that this takes."""
        answer = self._revised.get(_key_of(seen.label, seen.choices)) or solve(seen)
        profile = self._profile_for(seen.label)
        if not self._rng.percent_chance(profile.percent_right):
            answer = slip(answer, seen.choices, self._rng)
        spread = self._rng.uniform(1 - TIME_SPREAD, 1 + TIME_SPREAD)
        self._thinking_seconds += profile.seconds_per_answer * spread
        self._thinking_seconds += _reading_seconds(seen)
        return answer

    def _order(self, twins: Sequence[SeenPartner]) -> tuple[SeenQuestion, str]:
        """Return the twin that seems smaller, with its answer. Remember the other's."""
        self._in_mind = {
            twin.question: self._in_mind.get(twin.question)
            or self._work_out(twin.question)
            for twin in twins
        }
        first = min(self._in_mind, key=lambda seen: _size_of(self._in_mind[seen]))
        return first, self._in_mind.pop(first)

    def _find_fib(self, magpies: Sequence[SeenPartner]) -> tuple[SeenQuestion, str]:
        """Return the first magpie that seems to fib, or the last, and its answer."""
        for magpie in magpies:
            answer = self._work_out(magpie.question)
            if _size_of(answer) != _size_of(magpie.claim or ""):
                break
        return magpie.question, answer


class RandomBot:
    """Guesses twice a second, without reading, in the way that the keypad suggests."""

    def __init__(self, setup: Setup) -> None:
        self._rng = Rng(setup.seed, "bot")
        self._ticks_per_guess = seconds(GUESS_SECONDS * setup.speed / FULL_SPEED)
        self._ticks = 0

    def act(self, observation: Observation) -> Sequence[Command]:
        self._ticks += 1
        if self._ticks % self._ticks_per_guess:
            return ()
        rng = self._rng
        if observation.target and (choices := observation.target.choices):
            return keys_for(rng.choice(choices), choices)
        if "/" in observation.keys.signs:
            bottom = rng.choice(GUESSED_BOTTOMS)
            return keys_for(f"{rng.between(1, bottom - 1)}/{bottom}")
        point = "." if "." in observation.keys.signs else ""
        return keys_for(f"{point}{rng.between(0, MAX_GUESS)}")


def keys_for(answer: object, choices: Sequence[str] = ()) -> list[Command]:
    """Return the commands that make a choice, or that type an answer and cast it."""
    if choices:
        return [Digit(choices.index(str(answer)) + 1)]
    typed = [
        Digit(int(each)) if each.isdecimal() else Character(each)
        for each in str(answer)
    ]
    return [*typed, Cast()]


def _revise(setup: Setup) -> dict[tuple[str, ...], str]:
    """Learn a teacher's set beforehand, as a pupil does. No bot could work it out."""
    lesson = decode_lesson(setup.options["lesson"], "lesson")
    questions = lesson.question_set.questions if isinstance(lesson, SetLesson) else ()
    return {_key_of(each.text, each.choices): each.answers[0] for each in questions}


def _key_of(text: str, choices: Sequence[str]) -> tuple[str, ...]:
    return text, *sorted(choices)


def _size_of(answer: str) -> Fraction:
    numerals = readings(answer)
    return numerals[0].value if numerals else Fraction(0)


def _reading_seconds(seen: SeenQuestion) -> float:
    length = len(seen.label) + len("".join(seen.choices))
    text_seconds = max(0, length - LETTERS_AT_A_GLANCE) / LETTERS_READ_PER_SECOND
    return text_seconds + (PICTURE_SECONDS if seen.picture else 0)


def slip(answer: str, choices: Sequence[str], rng: Rng) -> str:
    """Return another choice, or an answer with its last number or letter wrong."""
    if choices:
        return rng.choice([choice for choice in choices if choice != answer])
    last = re.search(r"^-\d+$|\d+$", answer)
    if last is None:
        return answer[:-1] or answer * 2
    number = int(last[0])
    lowest = 1 if "/" in answer else 0
    gaps = [gap for gap in SLIPS if number + gap >= lowest or number < 0]
    return f"{answer[: last.start()]}{number + rng.choice(gaps)}"


def steady_pupil(profile: BotProfile) -> Callable[[Setup], Bot]:
    """Return a maker of bots that are equally good at every question."""
    return partial(PupilBot, lambda label: profile)


PLAYERS: dict[str, Callable[[Setup], Bot]] = {
    "idle": IdleBot,
    "random": RandomBot,
    **{name: steady_pupil(profile) for name, profile in PROFILES.items()},
}
