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
    WON = "won"
    LOST = "lost"
    FINISHED = "finished"
    """A timed round ran its course."""
    TIMEOUT = "timeout"
    """A simulation gave up waiting."""
    QUIT = "quit"


@dataclass(frozen=True)
class Setup:
    """All that rules may read, besides commands."""

    game: str
    mode: str
    seed: str
    speed: int = FULL_SPEED
    """Ticks per real second, in percent. It changes no rule, but says how much time the player had."""
    options: dict[str, Json] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_range("speed", self.speed, SLOWEST_SPEED, FULL_SPEED)


class Rules(Protocol):
    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def score(self) -> int: ...

    def step(self, commands: Sequence[Any]) -> Sequence[object]:
        """Advances one tick, and says what happened."""

    def snapshot(self) -> Json:
        """The state that decides what happens next, as plain values to hash."""


RulesT = TypeVar("RulesT", bound=Rules)


@dataclass(frozen=True)
class Ruleset(Generic[RulesT]):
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
    """The event by which rules ask to be saved. They get the state back as the option `checkpoint`."""

    state: Json
    """None when there is nothing left to come back to."""
    stage: int = 0
    """How far on it is, such as the number of the next wave."""
