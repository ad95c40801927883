"""One pupil's part in a live game. It holds their id, and never their name."""

from dataclasses import dataclass, field
from typing import NamedTuple

from recess.live.towers import Tower
from recess.protocol.live import HEARTBEAT_SECONDS, MAX_ROUNDS, RIGHT, RoundReport

PRESENT_MS = 4 * HEARTBEAT_SECONDS * 1000
"""A pupil who has been silent for longer has dropped out, until they report again."""
MIN_HIT_GAP_MS = 500
MAX_HIT_BURST = 4
"""These two are the human rate. Right answers beyond it are not counted."""
MAX_SCORE = 9_999_999
"""A reported score is believed until its record comes, but only up to this."""


class History(NamedTuple):
    """What a pupil's earlier play says to expect of them."""

    pace_ms: int
    """The time for each right answer, counting the wrong ones on the way to it."""
    best_score: int | None = None
    """In this game and mode. Teams are balanced by it."""


@dataclass(frozen=True)
class CheckedRound:
    """What a round's record showed when it was replayed."""

    is_verified: bool
    is_rejected: bool = False
    """A record that could not be checked is neither verified nor rejected."""
    right_count: int = 0
    score: int = 0
    is_whole: bool = True
    """A record from part-way through a round says nothing of what came after it."""


@dataclass
class Round:
    """What a pupil has reported of one round."""

    id: str
    mark_count: int = 0
    right_count: int = 0
    score: int = 0
    check: CheckedRound | None = None

    @property
    def is_false(self) -> bool:
        """Whether its record shows that less happened than was reported."""
        check = self.check
        if check is None:
            return False
        is_complete = check.is_verified and check.is_whole
        return check.is_rejected or (is_complete and not self.is_borne_out)

    @property
    def is_borne_out(self) -> bool:
        """Whether its record shows every right answer that was reported."""
        is_verified = self.check is not None and self.check.is_verified
        return is_verified and self.proven_count == self.right_count

    @property
    def proven_count(self) -> int:
        """How many of the right answers that were reported its record shows."""
        check = self.check
        if check is None or not check.is_verified:
            return 0
        return min(check.right_count, self.right_count)

    @property
    def believed_score(self) -> int:
        """The score that was reported, until a record of the whole round settles it."""
        check = self.check
        if check and (check.is_rejected or (check.is_verified and check.is_whole)):
            return check.score
        return self.score


@dataclass
class Player:
    """A pupil who has joined."""

    id: str
    pace_ms: int
    best_score: int | None
    seen_ms: int
    """When they last reported, by the room's own time."""
    team: int | None = None
    is_removed: bool = False
    rounds: tuple[Round, ...] = ()
    tower: Tower = field(default_factory=Tower)
    hit_allowance_ms: int = 0

    hit_times_s: tuple[int, ...] = ()
    """When each counted right answer came, in whole seconds of play."""
    first_played_s: int | None = None
    miss_count: int = 0
    streak: int = 0
    best_streak: int = 0

    def is_present(self, room_ms: int) -> bool:
        return not self.is_removed and room_ms - self.seen_ms <= PRESENT_MS

    @property
    def hits(self) -> int:
        return len(self.hit_times_s)

    @property
    def score(self) -> int:
        """The best score of their rounds, as far as is known."""
        return max((each.believed_score for each in self.rounds), default=0)

    @property
    def verified_score(self) -> int | None:
        checks = (each.check for each in self.rounds)
        scores = (check.score for check in checks if check and check.is_verified)
        return max(scores, default=None)

    @property
    def is_doubted(self) -> bool:
        """Whether a record of theirs is false, or belies what they reported."""
        return any(each.is_false for each in self.rounds)

    @property
    def is_checked(self) -> bool:
        """Whether no record is awaited. A round in which nothing happened has none."""
        return all(each.check for each in self.rounds if each.mark_count or each.score)

    @property
    def is_trusted(self) -> bool:
        """Whether records bear out most of their hits. A crash may have lost one."""
        proven = sum(each.proven_count for each in self.rounds)
        return not self.is_doubted and 2 * proven >= self.hits

    def note_report(self, room_ms: int) -> None:
        """Note that they are here, and allow hits for the time since they last were."""
        saved_up = min(self.hit_allowance_ms, MAX_HIT_BURST * MIN_HIT_GAP_MS)
        self.hit_allowance_ms = saved_up + room_ms - self.seen_ms
        self.seen_ms = room_ms

    def round(self, round_id: str) -> Round | None:
        """Return a round, which is added if it is new and there is room for it."""
        for each in self.rounds:
            if each.id == round_id:
                return each
        if len(self.rounds) >= MAX_ROUNDS:
            return None
        self.rounds += (Round(round_id),)
        return self.rounds[-1]

    def take_new_marks(self, report: RoundReport) -> str:
        """Bring a round up to date, and return the marks that are news."""
        played = self.round(report.id)
        if played is None or len(report.marks) < played.mark_count:
            return ""
        marks = report.marks[played.mark_count :]
        played.mark_count = len(report.marks)
        played.right_count += marks.count(RIGHT)
        played.score = min(max(0, report.score), MAX_SCORE)
        return marks

    def count_hit(self, played_ms: int) -> bool:
        """Count a right answer and return True, unless nobody could be so quick."""
        if self.hit_allowance_ms < MIN_HIT_GAP_MS:
            return False
        self.hit_allowance_ms -= MIN_HIT_GAP_MS
        self.hit_times_s += (played_ms // 1000,)
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        return True

    def count_miss(self) -> None:
        self.miss_count += 1
        self.streak = 0
