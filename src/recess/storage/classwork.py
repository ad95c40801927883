"""What passes between a pupil's arcade and the teacher's server."""

from dataclasses import dataclass
from enum import StrEnum

from recess.core.errors import check_range
from recess.core.formats import Format
from recess.core.schema import Json

SYNC_SECONDS = 3
LONGEST_MINUTES = 120
MAX_PARCEL_BYTES = 12_000_000
"""Room for the largest record."""
MAX_FILE_BYTES = 50_000_000


class Step(StrEnum):
    WAITING = "waiting"
    BEFORE = "before"
    PLAYING = "playing"
    AFTER = "after"
    DONE = "done"


@dataclass(frozen=True)
class Assignment:
    id: str
    """Also the seed of its tests."""
    game: str
    mode: str
    lesson: str | None
    minutes: int
    seed: str | None
    before: bool
    after: bool

    def __post_init__(self) -> None:
        check_range("minutes", self.minutes, 1, LONGEST_MINUTES)


@dataclass(frozen=True)
class Orders:
    """The server's answer to a parcel, which also says that all of it is safely stored."""

    class_name: str
    pupil: str
    """Also the id of their profile."""
    assignment: Assignment | None
    extra_minutes: int
    seconds_played: int
    """Of the assignment, on any device."""
    open_games: tuple[str, ...]
    """For free play, when there is no assignment or it is done."""
    younger: bool
    stopped: bool


@dataclass(frozen=True)
class Run:
    id: str
    """That of its result."""
    assignment: str | None
    record: Json


@dataclass(frozen=True)
class Parcel:
    """Whatever has changed since the last was acknowledged. Sending any of it again does no harm.

    Each part is a whole document with its own version. A file of unsent work is also a parcel."""

    pupil: str
    assignment: str | None = None
    step: Step = Step.WAITING
    seconds_played: int = 0
    settings: Json = None
    results: tuple[Json, ...] = ()
    attempts: tuple[Json, ...] = ()
    checkpoints: tuple[Json, ...] = ()
    runs: tuple[Run, ...] = ()

    def __post_init__(self) -> None:
        check_range("seconds_played", self.seconds_played, 0, 1_000_000)


ORDERS = Format("recess.orders", Orders)
PARCEL = Format("recess.parcel", Parcel)
