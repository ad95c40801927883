"""What passes between the server, the pupils and the projector in a live game.

The server pushes whole states, and not changes, so a listener that has missed some
needs only the next. Times are lengths in milliseconds, so no two clocks need agree.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from recess.engine.errors import BadInputError, check_range
from recess.engine.i18n import N_
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import Format
from recess.game_api.raid_commands import Attack
from recess.learning.attempts import Attempt, Attempted, Verdict

MIN_MINUTES = 3
MAX_MINUTES = 10
MAX_PLAYERS = 60
TEAM_NAMES = (N_("Flames"), N_("Waves"), N_("Bolts"), N_("Leaves"))
MAX_TEAMS = len(TEAM_NAMES)
MAX_ROUNDS = 60
"""How many rounds one pupil may begin in a game. A reload begins another."""
MAX_MARKS = 2000
MAX_REPORT_BYTES = 150_000
HEARTBEAT_SECONDS = 2
"""A pupil reports this often, even with no news, so that they count as present."""
FULL_HEALTH = 1000
RACE_FINISH_SECONDS = 5.4
"""The projector shows a race's finish for so long, and pupils' places wait for it."""

RIGHT = "r"
WRONG = "w"
UNANSWERED = "u"
_MARKS = {Verdict.RIGHT: RIGHT, Verdict.WRONG: WRONG, Verdict.UNANSWERED: UNANSWERED}


def marks_of(attempts: Iterable[Attempt | Attempted]) -> str:
    """Return a letter for each attempt that counts, in order."""
    return "".join(_MARKS[each.verdict] for each in attempts if not each.bonus)


class LiveKind(StrEnum):
    """The two ways in which a room plays together."""

    RAID = "raid"
    RACE = "race"


class Phase(StrEnum):
    """How far a live game has got. The countdown is the start of `PLAYING`."""

    LOBBY = "lobby"
    PLAYING = "playing"
    RESULTS = "results"


@dataclass(frozen=True)
class LiveGame:
    """What the teacher chose."""

    id: str
    kind: LiveKind
    game: str
    mode: str
    seed: str
    """Every round of a race has this seed. In a raid it decides what the King does."""
    minutes: int
    lesson: str | None = None
    """In a raid, None lets each pupil play their own lesson."""
    has_lesson_file: bool = False
    """Whether its lesson is a teacher's file, fetched as `lessons/LESSON`."""
    team_count: int = 0
    """This is 0 in a raid, and when pupils race alone."""

    def __post_init__(self) -> None:
        check_range("minutes", self.minutes, MIN_MINUTES, MAX_MINUTES)
        check_range("the number of teams", self.team_count, 0, MAX_TEAMS)


@dataclass(frozen=True)
class RoundReport:
    """All that has happened in one of a pupil's rounds."""

    id: str
    """The id of the round's result, log and record."""
    marks: str = ""
    """See `marks_of`."""
    score: int = 0

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[0-9A-Za-z-]{1,64}", self.id):
            raise BadInputError("a round's id should be letters and digits")
        check_range("the number of marks", len(self.marks), 0, MAX_MARKS)
        if self.marks.strip(RIGHT + WRONG + UNANSWERED):
            raise BadInputError("marks should be the letters r, w and u")


@dataclass(frozen=True)
class LiveReport:
    """A pupil's news. The first joins them, and sending one again does no harm."""

    pupil: str
    rounds: tuple[RoundReport, ...] = ()
    """The round being played, after any that the server has not acknowledged."""
    is_down: bool = False
    """Whether they have run out of hearts."""
    rescues_heard: int = 0
    """The latest `rescues` that their game has been told of."""

    def __post_init__(self) -> None:
        check_range("the number of rounds", len(self.rounds), 0, MAX_ROUNDS)


@dataclass(frozen=True)
class Clock:
    """The time at the moment of sending. Each listener runs it on by itself."""

    countdown_ms: int = 0
    left_ms: int = 0
    """This begins to fall when the countdown ends."""
    is_paused: bool = False

    def after(self, elapsed_ms: int) -> "Clock":
        """Return what the clock of a game in play shows some time later."""
        if self.is_paused:
            return self
        counted_ms = min(elapsed_ms, self.countdown_ms)
        left_ms = max(0, self.left_ms - (elapsed_ms - counted_ms))
        return Clock(self.countdown_ms - counted_ms, left_ms)


@dataclass(frozen=True)
class AttackStatus:
    """An attack, from its announcement until it has blown over."""

    number: int
    kind: Attack
    lands_in_ms: int
    """This is 0 once it has landed."""


@dataclass(frozen=True)
class ShieldStatus:
    """The King's shield, which breaks when enough towers are lit at once.

    It holds the fireballs that hit it. They all land if it breaks, and are lost if not.
    """

    lit: int
    needed: int
    left_ms: int


@dataclass(frozen=True)
class RaidStatus:
    """The part of a raid that the whole room may know."""

    health: int = FULL_HEALTH
    stage: int = 1
    attack: AttackStatus | None = None
    shield: ShieldStatus | None = None
    shields_broken: int = 0
    dazed_ms: int = 0
    """After his shield breaks he is dazed, and fireballs hurt him more."""
    rescues: int = 0
    last_rescuer: str = ""
    """Their name. Who was rescued is never said."""
    is_won: bool | None = None
    """This is None until the end, and stays so if the teacher ends the raid early."""


@dataclass(frozen=True)
class PlayerStatus:
    """What the whole room may know of a player. It holds no failure."""

    id: str
    name: str
    avatar: str
    is_present: bool = True
    team: int | None = None
    """Teams are counted from 0."""
    hits: int = 0
    """In a raid, each one more is a fireball to draw. The count is never shown."""
    is_lit: bool = False
    """Whether a recent hit of theirs counts against the shield."""
    score: int = 0
    """In a race, the best of their rounds, as yet unchecked."""


class Merit(StrEnum):
    """What an award is for. The comment on each says what its figure is."""

    MOST_IMPROVED = "most-improved"
    """How many percent quicker they were in the second half than in the first."""
    LONGEST_STREAK = "longest-streak"
    """Right answers in a row."""
    MOST_RESCUES = "most-rescues"
    """Classmates brought back."""
    SHIELD_BREAKER = "shield-breaker"
    """Hits on the shield."""
    SHARPEST_AIM = "sharpest-aim"
    """The percentage of their answers that were right."""


@dataclass(frozen=True)
class Award:
    """A merit, and everyone who was best at it."""

    merit: Merit
    player_ids: tuple[str, ...]
    figure: int


@dataclass(frozen=True)
class Place:
    """A final place in a race, for one pupil or a team. Equal scores share one."""

    place: int
    player_ids: tuple[str, ...]
    score: int
    """The verified score, or for a team the mean of its members'."""
    team: int | None = None


@dataclass(frozen=True)
class MissedQuestion:
    """A question that pupils missed, as the server made it again. It names nobody."""

    pupil_count: int
    question: Json
    """What the game needs in order to make the question, and so to explain it."""


@dataclass(frozen=True)
class Results:
    """What the records of a finished game show. A late record may still change it."""

    checked: int = 0
    expected: int = 0
    """These two count players."""
    is_settled: bool = False
    """Whether the wait for records is over. Until then the rest is empty."""
    awards: tuple[Award, ...] = ()
    places: tuple[Place, ...] = ()
    missed: tuple[MissedQuestion, ...] = ()


@dataclass(frozen=True)
class ProjectorUpdate:
    """The state of a live game, for the projector."""

    game: LiveGame
    phase: Phase
    clock: Clock
    players: tuple[PlayerStatus, ...]
    """In the order that they joined, without any who were removed."""
    team_scores: tuple[int, ...] = ()
    raid: RaidStatus | None = None
    results: Results | None = None
    removed: tuple[PlayerStatus, ...] = ()
    """These are only for the teacher's list, from which they can be let back in."""


@dataclass(frozen=True)
class PupilUpdate:
    """The state of a live game, for one pupil."""

    game: LiveGame
    phase: Phase
    clock: Clock
    player_count: int
    me: PlayerStatus | None = None
    """This is None until their first report, and once they have been removed."""
    is_removed: bool = False
    raid: RaidStatus | None = None
    rescues: int = 0
    """How many times they have been rescued."""
    rescuer: str = ""
    """Who last did it. It is empty if their own right answers did."""
    rescues_made: int = 0
    place: int | None = None
    """In a race, their place or their team's. It is final once `is_settled`."""
    is_settled: bool = False
    awards: tuple[Award, ...] = ()
    """Their own."""
    verified_score: int | None = None
    """In a race, the best of their rounds whose records have been verified."""
    revision: int = 0
    """This rises with each change to the game, so that a late update can be ignored."""


LIVE_REPORT = Format("recess.live-report", LiveReport)
PUPIL_UPDATE = Format("recess.live-pupil", PupilUpdate)
PROJECTOR_UPDATE = Format("recess.live-projector", ProjectorUpdate)
