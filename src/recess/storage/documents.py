"""The things that are stored, and their formats. docs/data.md describes each for other programs."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from recess.engine.errors import check_range
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import LAST_DATE, Format
from recess.engine.simulation.rules import FULL_SPEED, SLOWEST_SPEED, Outcome
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.learning.attempts import Attempt, Tally

Dated = TypeVar("Dated", bound="Result | Checkpoint")

GUEST = "guest"
AVATARS = (
    *("fox", "owl", "frog", "cat", "panda", "robot"),
    *("dragon", "shark", "alien", "unicorn", "astronaut", "axolotl"),
)
MAX_NAME_LENGTH = 24
CLOCK_SLACK_SECONDS = 86_400
"""How far ahead of this device's clock a date may be, and still be believed."""


def new_id(now: float) -> str:
    """Unique across devices, and in order of time when sorted."""
    return f"{int(now * 1000):012x}{os.urandom(6).hex()}"


def is_misdated(at: float, now: float) -> bool:
    """Whether a date is in the future, as a wrong clock leaves it.

    Whatever has such a date is put before all else. It would otherwise be the latest for years.
    """
    return at > now + CLOCK_SLACK_SECONDS


def first_misdated_id(now: float) -> str:
    """The id from which all that sort later are misdated."""
    return f"{int((now + CLOCK_SLACK_SECONDS) * 1000):012x}"


def by_date(documents: Iterable[Dated], now: float) -> list[Dated]:
    """Sorts results or saved games, oldest first."""
    return sorted(documents, key=lambda each: (not is_misdated(each.at, now), each.at))


@dataclass(frozen=True)
class Profile:
    id: str
    name: str
    avatar: str


@dataclass(frozen=True)
class Result:
    """One run, summed up. It is written once."""

    id: str
    player: str
    game: str
    mode: str
    seed: str
    at: int
    outcome: Outcome
    score: int
    ticks: int
    speed: int
    """The slowest that was used during the run."""
    tally: Tally
    lesson: str | None = None
    milliseconds: int | None = None
    """How long it took as the player lived it, with a saved game's earlier runs. Older results lack it."""

    def __post_init__(self) -> None:
        check_range("at", self.at, 0, LAST_DATE)
        check_range("score", self.score, 0)
        check_range("milliseconds", self.milliseconds or 0, 0)
        check_range("speed", self.speed, SLOWEST_SPEED, FULL_SPEED)

    @property
    def seconds(self) -> float:
        """How long it took. Where that was not kept, it is as if all of it was at its slowest speed."""
        if self.milliseconds is None:
            return self.ticks / TICKS_PER_SECOND * FULL_SPEED / self.speed
        return self.milliseconds / 1000


@dataclass(frozen=True)
class AttemptLog:
    """One run's attempts. It has its result's id, and grows as the run goes on."""

    id: str
    player: str
    game: str
    mode: str
    attempts: tuple[Attempt, ...]
    lesson: str | None = None
    seed: str | None = None
    test_length: int = 0
    """For a before or after test, which has no result: how many questions it has."""
    before_test: str | None = None
    """For an after test: the id of the one that it is paired with."""
    assignment: str | None = None
    """For a round in a class: the id of what the teacher had set."""


@dataclass(frozen=True)
class OwnLesson:
    """A teacher's lesson: a file's name and text, or the name of some exact facts."""

    name: str
    text: str | None = None


@dataclass(frozen=True)
class Checkpoint:
    """A player's unfinished game in one mode."""

    game: str
    mode: str
    seed: str
    at: int
    stage: int
    state: Json
    """The game's own statement of where it stands."""

    def __post_init__(self) -> None:
        check_range("at", self.at, 0, LAST_DATE)


PROFILE = Format("recess.profile", Profile)
RESULT = Format("recess.result", Result)
ATTEMPTS = Format("recess.attempts", AttemptLog)
CHECKPOINT = Format("recess.checkpoint", Checkpoint)
OWN_LESSON = Format("recess.lesson", OwnLesson)
