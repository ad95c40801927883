"""What passes between a pupil's arcade and the teacher's server."""

from dataclasses import dataclass, field
from enum import StrEnum

from recess.engine.errors import check_range
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import Format
from recess.learning.assessments import Sitting

SYNC_SECONDS = 3
MAX_MINUTES = 120
MAX_SYNC_BYTES = 12_000_000
"""Room for the largest record."""
MAX_FILE_BYTES = 50_000_000
MAX_RUNS_PER_SYNC = 1000
MAX_DOCUMENTS_WANTED = 200


class AssignmentStep(StrEnum):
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
        check_range("minutes", self.minutes, 1, MAX_MINUTES)


@dataclass(frozen=True)
class Resit:
    """A test that the teacher has set one pupil again, with new questions."""

    assignment: Assignment
    sitting: Sitting
    seed: str


@dataclass(frozen=True)
class SavedRound:
    """Where an assignment's round can be carried on from. It is apart from the pupil's own saved games."""

    seconds_played: int
    """When it was saved. The later of two stands, whatever the devices' clocks say."""
    seed: str
    stage: int
    state: Json
    """None when there is nothing left to carry on."""


def later_of(first: SavedRound | None, second: SavedRound | None) -> SavedRound | None:
    """The second stands where both were saved at the same moment."""
    if first and second:
        return first if first.seconds_played > second.seconds_played else second
    return first or second


@dataclass(frozen=True)
class SyncResponse:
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
    sat: tuple[Sitting, ...] = ()
    """The assignment's tests that have been marked, or replaced by a resit."""
    resits: tuple[Resit, ...] = ()
    """Those that are still to be sat, of this assignment or an earlier one."""
    saved_round: SavedRound | None = None
    server_start: str = ""
    """It changes when the server is restarted, after which it may hold less than it did."""


@dataclass(frozen=True)
class RunUpload:
    id: str
    """That of its result. For the record of a round so far, it only begins with that."""
    assignment: str | None
    record: Json
    open_round: str | None = None
    """The round's id, for a record that was made at a checkpoint and need not be judged yet."""


@dataclass(frozen=True)
class SyncRequest:
    """Whatever has changed since the last was acknowledged. Sending any of it again does no harm.

    Each part is a whole document with its own version. A file of unsent work is also a parcel."""

    pupil: str
    assignment: str | None = None
    step: AssignmentStep = AssignmentStep.WAITING
    seconds_played: int = 0
    settings: Json = None
    results: tuple[Json, ...] = ()
    attempts: tuple[Json, ...] = ()
    checkpoints: tuple[Json, ...] = ()
    runs: tuple[RunUpload, ...] = ()
    saved_round: SavedRound | None = None

    def __post_init__(self) -> None:
        check_range("seconds_played", self.seconds_played, 0, 1_000_000)
        check_range("the number of runs", len(self.runs), 0, MAX_RUNS_PER_SYNC)


@dataclass(frozen=True)
class WorkIndex:
    """What the server holds of one pupil's work, so that each side sends only what the other lacks."""

    results: tuple[str, ...] = ()
    attempts: dict[str, Json] = field(default_factory=dict)
    """The number of attempts in each log, by its id."""
    runs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Account:
    """What the server tells a device about the pupil who is signed in on it."""

    profile: Json
    delivery_key: str
    """With it, the device can deliver their work after they have left. It opens none of that work."""
    settings: Json
    """None if they have never changed one."""
    checkpoints: tuple[Json, ...]
    index: WorkIndex
    server_start: str


@dataclass(frozen=True)
class DocumentsWanted:
    pupil: str
    names: tuple[str, ...]
    """Each is `results/ID` or `attempts/ID`."""

    def __post_init__(self) -> None:
        check_range("the number of names", len(self.names), 1, MAX_DOCUMENTS_WANTED)


@dataclass(frozen=True)
class DocumentPage:
    texts: tuple[str | None, ...]
    """The first few that were wanted, in order, and None for one that is not there."""


@dataclass(frozen=True)
class SignedOutWork:
    """A parcel from a device on which its pupil is no longer signed in."""

    delivery_key: str
    parcel: SyncRequest


SYNC_RESPONSE = Format("recess.orders", SyncResponse)
SYNC_REQUEST = Format("recess.parcel", SyncRequest)
INDEX = Format("recess.index", WorkIndex)
ACCOUNT = Format("recess.account", Account)
DOCUMENTS_WANTED = Format("recess.documents-wanted", DocumentsWanted)
DOCUMENT_PAGE = Format("recess.document-page", DocumentPage)
SIGNED_OUT_WORK = Format("recess.left-work", SignedOutWork)
