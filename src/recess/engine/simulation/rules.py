"""What every game's rules look like from outside."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from recess.engine.errors import check_range
from recess.engine.serialization.codec import Json

FULL_SPEED = 100
SLOWEST_SPEED = 50


class Outcome(StrEnum):
    """The ways in which a run can end."""

    WON = "won"
    LOST = "lost"
    FINISHED = "finished"
    """A timed round ran its course."""
    TIMEOUT = "timeout"
    """A simulation gave up waiting."""
    QUIT = "quit"


@dataclass(frozen=True)
class Setup:
    """How a run starts. It is all that rules may read, besides commands."""

    game: str
    mode: str
    seed: str
    speed: int = FULL_SPEED
    """The game speed, in percent. It changes no rule, only how long a tick takes."""
    options: dict[str, Json] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_range("speed", self.speed, SLOWEST_SPEED, FULL_SPEED)


class Rules(Protocol):
    """A game's state and logic. It knows nothing of drawing, sound, files or clocks."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def score(self) -> int: ...

    def step(self, commands: Sequence[Any]) -> Sequence[object]:
        """Advance one tick, and return the events that happened in it."""

    def snapshot(self) -> Json:
        """Return the state that decides what happens next, as plain values to hash."""


RulesT = TypeVar("RulesT", bound=Rules)


@dataclass(frozen=True)
class Ruleset(Generic[RulesT]):
    """How to start a game's rules, and how to record and replay them."""

    version: int
    """Raised whenever the same commands could give another result."""
    commands: tuple[type, ...]
    """Dataclasses with plain fields. Records hold their names."""
    start: Callable[[Setup], RulesT]
    outcome_if_quit: Callable[[RulesT], Outcome] = lambda rules: Outcome.QUIT
    """How a run counts when the player leaves it unfinished."""
    unanswered_ticks_if_quit: Callable[[RulesT], int] = lambda rules: 0
    """The ticks spent on an answer that will never come, if the player leaves now."""


@dataclass(frozen=True)
class Checkpointed:
    """The event by which rules ask to be saved.

    To carry on, they get the state back as the setup's option `checkpoint`.
    """

    state: Json
    """None when there is nothing left to come back to."""
    stage: int = 0
    """How far on it is, such as the number of the next wave."""
