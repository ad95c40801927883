"""Chooses a run's questions for one pupil: about four in five within reach, and misses again soon."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Protocol, TypeVar

from recess.engine.serialization.codec import Json
from recess.engine.simulation.rng import Rng
from recess.learning.attempts import Attempted
from recess.learning.questions import Question
from recess.learning.ratings import Rating, Ratings, weigh

Q = TypeVar("Q", bound=Question)
Q_co = TypeVar("Q_co", bound=Question, covariant=True)

CANDIDATES = 8
DRAWS = 24
RECENT = 8
FIRST_AIM = 140
AIM_STEP = 10
"""A success lowers the aim by this, and a miss raises it four times as far, so it rests at 80% success."""
AIM_SLACK = 60
REST = 2
REST_WHEN_STRUGGLING = 5
"""Turns between one returning fact and the next."""
COMFORTABLE = 220
STRUGGLE_MEMORY = 12
STRUGGLE_TURNS = 2
MOST_DUE = 3
WEAK_SPOT_TURNS = (0, 45, 0, 80, 115)
"""How far below the pupil's other work a family must be to take each of five turns. 0 is for none."""
UNHURRIED_BELOW = 800
"""What is expected to go worse than this gets more time, or practising it would lose the game."""
MOST_RETURNS = 3
RETURN_GAPS = (3, 7)
"""Other questions before a missed fact returns, and before it returns again once it has been got right."""


class QuestionSource(Protocol[Q_co]):
    """Where questions come from. Stages count from 1."""

    def draw(self, stage: int, chance: Rng) -> Q_co | None:
        """None when this try came to nothing."""

    def recall(self, fact: str, stage: int) -> Q_co | None:
        """A question about the fact, if this stage or an earlier one could ask it."""


@dataclass(frozen=True)
class PupilModel:
    """All that a pupil's history contributes to a run. It is part of the run's setup."""

    ratings: tuple[Rating, ...] = ()
    due: tuple[str, ...] = ()
    """Facts missed on earlier days, whose turn has come."""
    is_timed: bool = True
    """Whether a slow answer counts for less in this run."""


@dataclass
class _Return:
    turn: int
    rights: int = 0
    count: int = 0


class QuestionPicker(Generic[Q]):
    """Asks at random, and so alike for everyone, avoiding what it has just asked."""

    def __init__(self, source: QuestionSource[Q], chance: Rng) -> None:
        self._source = source
        self._chance = chance
        self._recent: deque[str] = deque(maxlen=RECENT)

    def ask(self, stage: int, allowed: Callable[[Q], bool]) -> Q | None:
        """None when nothing that is allowed could be found."""
        question = self._choose(stage, allowed)
        if question:
            self._recent.append(question.item.fact)
        return question

    def record_attempt(self, attempt: Attempted, milliseconds: int) -> None:
        pass

    def time_percent(self, question: Q) -> int:
        """The least time that this pupil should be given for it, where an easy question gets 100."""
        return 100

    def snapshot(self) -> Json:
        return self._chance.state

    def _choose(self, stage: int, allowed: Callable[[Q], bool]) -> Q | None:
        return next(iter(self._candidates(stage, allowed, 1)), None)

    def _candidates(
        self, stage: int, allowed: Callable[[Q], bool], wanted: int
    ) -> list[Q]:
        """Where a lesson is too small for a fresh question, the one that was asked longest ago."""
        fresh: list[Q] = []
        stale: dict[str, Q] = {}
        for _ in range(DRAWS):
            if (question := self._source.draw(stage, self._chance)) and allowed(
                question
            ):
                if question.item.fact in self._recent:
                    stale[question.item.fact] = question
                else:
                    fresh.append(question)
            if len(fresh) == wanted:
                break
        newest_first = dict.fromkeys(reversed(self._recent))
        return fresh or [stale[fact] for fact in newest_first if fact in stale][-1:]


class Tutor(QuestionPicker[Q]):
    """Asks near its aim, but weak spots may take three turns in five, and missed facts every third."""

    def __init__(
        self, source: QuestionSource[Q], chance: Rng, briefing: PupilModel
    ) -> None:
        super().__init__(source, chance)
        self._ratings = Ratings(briefing.ratings)
        self._is_timed = briefing.is_timed
        self._aim = self._floor = self._ceiling = FIRST_AIM
        self._too_hard: deque[bool] = deque(maxlen=STRUGGLE_MEMORY)
        """For each of the latest aimed turns, whether the stage itself had nothing easy enough."""
        self._turn = 0
        self._returns = {
            fact: _Return(2, rights=len(RETURN_GAPS) - 1) for fact in briefing.due
        }
        self._extras: deque[str] = deque(maxlen=RECENT)
        """Asked for a weak spot's sake. Easier questions must not be sent to make up for these."""
        self._last_return = -REST_WHEN_STRUGGLING

    def record_attempt(self, attempt: Attempted, milliseconds: int) -> None:
        evidence = weigh(attempt, attempt.question.item, milliseconds, self._is_timed)
        if evidence is None or not attempt.attributed:
            return
        self._ratings.learn(evidence)
        fact = evidence.item.fact
        if fact in self._extras:
            self._extras.remove(fact)
        else:
            self._aim += -AIM_STEP if evidence.right else 4 * AIM_STEP
            self._aim = max(self._floor, min(self._aim, self._ceiling))
        returned = self._returns.pop(fact, None)
        rights = returned.rights + 1 if returned and evidence.right else 0
        count = returned.count + 1 if returned else 0
        if (
            (returned or not evidence.right)
            and rights < len(RETURN_GAPS)
            and count < MOST_RETURNS
        ):
            self._returns[fact] = _Return(
                self._turn + RETURN_GAPS[rights], rights, count
            )

    def time_percent(self, question: Q) -> int:
        return 100 + max(0, UNHURRIED_BELOW - self._ratings.expect(question.item)) // 2

    def snapshot(self) -> Json:
        return [super().snapshot(), self._aim, list(self._returns)]

    def _choose(self, stage: int, allowed: Callable[[Q], bool]) -> Q | None:
        candidates = self._candidates(stage, allowed, CANDIDATES)
        due = self._due(stage, allowed)
        depth = WEAK_SPOT_TURNS[self._turn % len(WEAK_SPOT_TURNS)]
        weak = (
            each
            for each in (*due, *candidates)
            if depth and self._ratings.is_weak_spot(each.item, depth)
        )
        struggling = self._too_hard.count(True) >= STRUGGLE_TURNS
        question: Q | None
        if not struggling and (question := next(weak, None)):
            self._extras.append(question.item.fact)
        elif due and self._turn > self._last_return + (
            REST_WHEN_STRUGGLING if struggling else REST
        ):
            self._last_return = self._turn
            question = due[0]
        elif not (question := self._nearest_the_aim(candidates, stage, allowed)):
            return None
        self._turn += 1
        if entry := self._returns.get(question.item.fact):
            entry.turn = self._turn + RETURN_GAPS[0]  # In case it is never answered.
        return question

    def _due(self, stage: int, allowed: Callable[[Q], bool]) -> list[Q]:
        """Those that have waited longest come first."""
        waiting = sorted(
            (entry.turn, fact)
            for fact, entry in self._returns.items()
            if entry.turn <= self._turn
        )
        recalled = (self._source.recall(fact, stage) for _turn, fact in waiting)
        return list(
            islice(
                (question for question in recalled if question and allowed(question)),
                MOST_DUE,
            )
        )

    def _nearest_the_aim(
        self, candidates: list[Q], stage: int, allowed: Callable[[Q], bool]
    ) -> Q | None:
        if not candidates:
            return None
        logits = [self._ratings.logit(question.item) for question in candidates]
        self._too_hard.append(max(logits) < max(COMFORTABLE, self._aim - AIM_SLACK))
        if max(logits) < self._aim - AIM_SLACK:
            easier = self._easier(stage, allowed)
            candidates += easier
            logits += [self._ratings.logit(question.item) for question in easier]
        # An aim far beyond all that there is to ask would be slow to come back.
        self._floor = min(logits) - 3 * AIM_SLACK
        self._ceiling = max(logits) + 3 * AIM_SLACK
        return candidates[
            min(range(len(logits)), key=lambda index: abs(logits[index] - self._aim))
        ]

    def _easier(self, stage: int, allowed: Callable[[Q], bool]) -> list[Q]:
        """Some from an earlier stage, and some that this pupil has got right before."""
        earlier = self._candidates(
            self._chance.between(1, max(1, stage - 1)), allowed, CANDIDATES // 2
        )
        known = [
            key
            for key, value in self._ratings.values.items()
            if value > 0 and key not in self._recent
        ]
        recalled = (
            self._source.recall(self._chance.choice(known), stage)
            for _ in range(CANDIDATES * bool(known))
        )
        return earlier + [
            question for question in recalled if question and allowed(question)
        ]
