"""What the teacher last asked of one pupil, and how far they have got with it."""

from dataclasses import dataclass, replace

from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import Format
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.protocol.messages import (
    Assignment,
    AssignmentStep,
    Resit,
    SavedRound,
    SyncRequest,
    SyncResponse,
    later_of,
)
from recess.storage.documents import AttemptLog, Checkpoint
from recess.storage.saves import Saves


@dataclass(frozen=True)
class _Kept:
    orders: SyncResponse | None = None
    begun: bool = False
    seconds_played: int = 0
    saved_round: SavedRound | None = None
    delivery_key: str = ""


_KEPT = Format("recess.standing", _Kept)
_NAME = "standing.json"
_IN_A_ROUNDS_LOG = b'"test_length":0'


class AssignmentProgress:
    def __init__(self, saves: Saves, pupil: str) -> None:
        self.pupil = pupil
        self.tests: dict[tuple[str, str], AttemptLog] = {}
        """Those of the assignment and of the resits that have been begun, by seed and sitting."""
        self._saves = saves
        self._kept = saves.documents.load(_NAME, _KEPT) or _Kept()
        self._part_second = 0.0
        self._rounds: set[str] = set()
        """Logs that are known not to be tests, and need not be read again."""
        self.find_tests()

    @property
    def orders(self) -> SyncResponse | None:
        return self._kept.orders

    @property
    def delivery_key(self) -> str:
        return self._kept.delivery_key

    @property
    def assignment(self) -> Assignment | None:
        given = self.orders.assignment if self.orders else None
        return given if given and given.game in catalogue.GAME_IDS else None

    @property
    def resit(self) -> Resit | None:
        """The first that is not finished."""
        resits = self.orders.resits if self.orders else ()
        return next(
            (each for each in resits if not self._is_finished(each.seed, each.sitting)),
            None,
        )

    @property
    def seconds_played(self) -> int:
        return self._kept.seconds_played

    @property
    def minutes(self) -> int:
        return (
            self.assignment.minutes + self.orders.extra_minutes
            if self.orders and self.assignment
            else 0
        )

    @property
    def seconds_left(self) -> int:
        return max(0, self.minutes * 60 - self.seconds_played)

    @property
    def due(self) -> AssignmentStep:
        """The first step that is not finished. With no assignment, that is DONE."""
        if not (self.orders and (assignment := self.assignment)):
            return AssignmentStep.DONE
        sat = [
            each
            for each in Sitting
            if each in self.orders.sat or self._is_finished(assignment.id, each)
        ]
        has_begun_after = (
            Sitting.AFTER in sat or (assignment.id, Sitting.AFTER) in self.tests
        )
        if assignment.before and Sitting.BEFORE not in sat:
            return AssignmentStep.BEFORE
        if self.seconds_left and not has_begun_after:
            return AssignmentStep.PLAYING
        return (
            AssignmentStep.AFTER
            if assignment.after and Sitting.AFTER not in sat
            else AssignmentStep.DONE
        )

    def _is_finished(self, seed: str, sitting: str) -> bool:
        log = self.tests.get((seed, sitting))
        return log is not None and len(log.attempts) >= log.test_length

    @property
    def finished_tests(self) -> set[tuple[str, str]]:
        return {test for test in self.tests if self._is_finished(*test)}

    @property
    def checkpoint(self) -> Checkpoint | None:
        """Where the assignment's round can be carried on from."""
        saved = self._kept.saved_round
        assignment = self.assignment
        if not (assignment and saved and saved.state is not None):
            return None
        return Checkpoint(
            assignment.game, assignment.mode, saved.seed, 0, saved.stage, saved.state
        )

    def save_round(self, seed: str, stage: int, state: Json) -> None:
        self._keep(
            replace(
                self._kept,
                saved_round=SavedRound(self.seconds_played, seed, stage, state),
            )
        )

    def report(self) -> SyncRequest:
        """With no work in it."""
        if self.assignment is None:
            return SyncRequest(self.pupil)
        has_tests = any(seed == self.assignment.id for seed, _sitting in self.tests)
        step = (
            self.due
            if self._kept.begun or self.seconds_played or has_tests
            else AssignmentStep.WAITING
        )
        return SyncRequest(
            self.pupil,
            self.assignment.id,
            step,
            self.seconds_played,
            saved_round=self._kept.saved_round,
        )

    def obey(self, orders: SyncResponse) -> None:
        seeds = self._seeds
        is_same = (
            self.assignment
            and orders.assignment
            and self.assignment.id == orders.assignment.id
        )
        kept = self._kept if is_same else _Kept(delivery_key=self.delivery_key)
        self._keep(
            replace(
                kept,
                orders=orders,
                seconds_played=max(kept.seconds_played, orders.seconds_played),
                saved_round=later_of(orders.saved_round, kept.saved_round),
            )
        )
        if seeds != self._seeds:
            self.find_tests()

    def keep_key(self, delivery_key: str) -> None:
        self._keep(replace(self._kept, delivery_key=delivery_key))

    def begin(self) -> None:
        self._keep(replace(self._kept, begun=True))

    def count(self, seconds: float) -> None:
        whole, self._part_second = divmod(self._part_second + seconds, 1)
        if whole:
            self._keep(
                replace(self._kept, seconds_played=self.seconds_played + int(whole))
            )

    def _keep(self, kept: _Kept) -> None:
        if kept != self._kept:
            self._kept = kept
            self.save()

    def save(self) -> None:
        self._saves.documents.save(_NAME, _KEPT, self._kept)

    @property
    def _seeds(self) -> set[str]:
        """Those of the tests that the orders name."""
        seeds = {each.seed for each in self.orders.resits} if self.orders else set()
        return seeds | {self.assignment.id} if self.assignment else seeds

    def find_tests(self) -> None:
        """Where two devices have each begun one, the one that got further stands.

        Only likely logs are parsed, since a year's would take seconds."""
        self.tests = {}
        seeds = self._seeds
        for run in self._saves.attempt_runs(self.pupil) if seeds else ():
            if run in self._rounds:
                continue
            data = (
                self._saves.documents.store.read(
                    f"players/{self.pupil}/attempts/{run}.json"
                )
                or b""
            )
            if _IN_A_ROUNDS_LOG in data:
                self._rounds.add(run)
            elif any(seed.encode() in data for seed in seeds):
                log = self._saves.attempt_log(self.pupil, run)
                if log and log.test_length and log.seed in seeds:
                    rival = self.tests.get((log.seed, log.mode), log)
                    self.tests[log.seed, log.mode] = max(
                        rival, log, key=lambda each: len(each.attempts)
                    )
