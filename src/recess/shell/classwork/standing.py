"""What the teacher last asked of one pupil, and how far they have got with it."""

from dataclasses import dataclass, replace

from recess import catalogue
from recess.core.formats import Format
from recess.learning.checks import Sitting
from recess.storage.classwork import Assignment, Orders, Parcel, Step
from recess.storage.documents import AttemptLog
from recess.storage.saves import Saves


@dataclass(frozen=True)
class _Kept:
    orders: Orders | None = None
    begun: bool = False
    seconds_played: int = 0


_KEPT = Format("recess.standing", _Kept)


class Standing:
    def __init__(self, saves: Saves, pupil: str) -> None:
        self.pupil = pupil
        self.tests: dict[str, AttemptLog] = {}
        """The assignment's, by sitting."""
        self._saves, self._name = saves, f"class/{pupil}/standing.json"
        self._kept = saves.shelf.load(self._name, _KEPT) or _Kept()
        self._part_second = 0.0
        self._rounds: set[str] = set()
        """Logs that are known not to be tests, and need not be read again."""
        self.find_tests()

    @property
    def orders(self) -> Orders | None:
        return self._kept.orders

    @property
    def assignment(self) -> Assignment | None:
        given = self.orders.assignment if self.orders else None
        return given if given and given.game in catalogue.GAME_IDS else None

    @property
    def seconds_played(self) -> int:
        return self._kept.seconds_played

    @property
    def minutes(self) -> int:
        return self.assignment.minutes + self.orders.extra_minutes if self.orders and self.assignment else 0

    @property
    def seconds_left(self) -> int:
        return max(0, self.minutes * 60 - self.seconds_played)

    @property
    def due(self) -> Step:
        """The first step that is not finished. With no assignment, that is DONE."""
        if self.assignment is None:
            return Step.DONE
        if self.assignment.before and not self._has_sat(Sitting.BEFORE):
            return Step.BEFORE
        if self.seconds_left and Sitting.AFTER not in self.tests:
            return Step.PLAYING
        return Step.AFTER if self.assignment.after and not self._has_sat(Sitting.AFTER) else Step.DONE

    def _has_sat(self, sitting: Sitting) -> bool:
        log = self.tests.get(sitting)
        return log is not None and len(log.attempts) >= log.test_length

    def report(self) -> Parcel:
        """With no work in it."""
        if self.assignment is None:
            return Parcel(self.pupil)
        begun = self._kept.begun or self.seconds_played or self.tests
        return Parcel(
            self.pupil, self.assignment.id, self.due if begun else Step.WAITING, self.seconds_played
        )

    def obey(self, orders: Orders) -> None:
        is_same = self.assignment and orders.assignment and self.assignment.id == orders.assignment.id
        kept = self._kept if is_same else _Kept()
        self._keep(_Kept(orders, kept.begun, max(kept.seconds_played, orders.seconds_played)))
        if not is_same:
            self.find_tests()

    def begin(self) -> None:
        self._keep(replace(self._kept, begun=True))

    def count(self, seconds: float) -> None:
        whole, self._part_second = divmod(self._part_second + seconds, 1)
        if whole:
            self._keep(replace(self._kept, seconds_played=self.seconds_played + int(whole)))

    def _keep(self, kept: _Kept) -> None:
        if kept != self._kept:
            self._kept = kept
            self._saves.shelf.save(self._name, _KEPT, kept)

    def find_tests(self) -> None:
        """Where two devices have each begun one, the one that got further stands."""
        self.tests = {}
        if self.assignment is None:
            return
        for run in self._saves.attempt_runs(self.pupil):
            log = None if run in self._rounds else self._saves.attempt_log(self.pupil, run)
            if log is None or not log.test_length:
                self._rounds.add(run)
            elif log.seed == self.assignment.id:
                rival = self.tests.get(log.mode, log)
                self.tests[log.mode] = max(rival, log, key=lambda each: len(each.attempts))
