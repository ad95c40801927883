"""Chooses a run's questions: at random for a contest, or to suit one pupil.

Time is counted in turns, and each question that is asked is one turn. Difficulty is a
logit from `ratings.py`, so a higher one is an easier question.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Protocol, TypeVar

from recess.engine.serialization.codec import Json
from recess.engine.simulation.rng import Rng
from recess.learning.attempts import Attempted
from recess.learning.questions import Question
from recess.learning.ratings import Rating, Ratings, evidence_from

QuestionT = TypeVar("QuestionT", bound=Question)
QuestionT_co = TypeVar("QuestionT_co", bound=Question, covariant=True)

CANDIDATE_COUNT = 8
MAX_DRAWS = 24
RECENT_FACTS_KEPT = 8

FIRST_TARGET_LOGIT = 140
TARGET_FALL_ON_SUCCESS = 10
TARGET_RISE_ON_MISS = 4 * TARGET_FALL_ON_SUCCESS
"""With steps in this ratio, the target comes to rest where 80% of answers are right."""
TARGET_TOLERANCE = 60
"""If every candidate is this much harder than the target, easier ones are sought."""
TARGET_OVERSHOOT = 3 * TARGET_TOLERANCE
"""How far the target may go beyond all the candidates. Further is slow to come back."""

COMFORTABLE_LOGIT = 220
STRUGGLE_WINDOW_TURNS = 12
MIN_STRUGGLE_TURNS = 2
"""A pupil is struggling if so many recent turns had no comfortable question."""

REVIEW_GAP_TURNS = (3, 7)
"""The turns before a missed fact returns, and before it returns again once right."""
MAX_REVIEWS_PER_FACT = 3
MAX_DUE_CANDIDATES = 3
FIRST_REVIEW_TURN = 2
TURNS_BETWEEN_REVIEWS = 2
TURNS_BETWEEN_REVIEWS_IF_STRUGGLING = 5

WEAK_SPOT_DEPTHS = (None, 45, None, 80, 115)
"""For each turn in a cycle, how weak a family must be to take it, if any may."""

NORMAL_TIME_PERCENT = 100
EXTRA_TIME_BELOW_SCORE = 800
"""A question expected to go worse gets more time, or practice would lose the game."""


class QuestionSource(Protocol[QuestionT_co]):
    """Where questions come from. Stages count from 1."""

    def draw(self, stage: int, rng: Rng) -> QuestionT_co | None:
        """Return a random question of a stage, or None if this try came to nothing."""

    def recall(self, fact: str, stage: int) -> QuestionT_co | None:
        """Return a question on a fact, if this stage or an earlier one could ask it."""


@dataclass(frozen=True)
class PupilModel:
    """All that a pupil's history contributes to a run. The run's setup stores it."""

    ratings: tuple[Rating, ...] = ()
    due: tuple[str, ...] = ()
    """The facts that were missed on earlier days, and are due for review."""
    is_timed: bool = True
    """Whether a slow answer counts for less in this run."""


@dataclass
class _Review:
    """A missed fact's plan to come back within the run."""

    due_turn: int
    rights_in_a_row: int = 0
    times_reviewed: int = 0


class QuestionPicker(Generic[QuestionT]):
    """Asks at random, and so alike for everyone, avoiding what it has just asked."""

    def __init__(self, source: QuestionSource[QuestionT], rng: Rng) -> None:
        self._source = source
        self._rng = rng
        self._recent_facts: deque[str] = deque(maxlen=RECENT_FACTS_KEPT)

    def ask(self, stage: int, allowed: Callable[[QuestionT], bool]) -> QuestionT | None:
        """Return the next question, or None if no allowed one could be found."""
        question = self._choose(stage, allowed)
        if question:
            self._recent_facts.append(question.item.fact)
        return question

    def record_attempt(self, attempt: Attempted, milliseconds: int) -> None:
        """Learn from an attempt. Asking at random has nothing to learn."""

    def time_percent(self, question: QuestionT) -> int:
        """Return the least time to give for a question, where an easy one gets 100."""
        return NORMAL_TIME_PERCENT

    def snapshot(self) -> Json:
        """Return the state that a record's hashes cover."""
        return self._rng.state

    def _choose(
        self, stage: int, allowed: Callable[[QuestionT], bool]
    ) -> QuestionT | None:
        candidates = self._draw_candidates(stage, allowed, count=1)
        return candidates[0] if candidates else None

    def _draw_candidates(
        self, stage: int, allowed: Callable[[QuestionT], bool], count: int
    ) -> list[QuestionT]:
        """Draw up to so many questions whose facts have not been asked lately.

        If a lesson is too small to have any, return the one asked longest ago.
        """
        fresh: list[QuestionT] = []
        repeats: dict[str, QuestionT] = {}
        for _ in range(MAX_DRAWS):
            question = self._source.draw(stage, self._rng)
            if not (question and allowed(question)):
                continue
            if question.item.fact in self._recent_facts:
                repeats[question.item.fact] = question
            else:
                fresh.append(question)
            if len(fresh) == count:
                break
        if fresh:
            return fresh
        latest_first = dict.fromkeys(reversed(self._recent_facts))
        return [repeats[fact] for fact in latest_first if fact in repeats][-1:]


class Tutor(QuestionPicker[QuestionT]):
    """Suits the questions to one pupil, so that about four in five are got right.

    Each turn goes to the first of these that applies: a weak spot, which may take three
    turns in five; a review of a missed fact, which may take one in three; or the
    question that is nearest the target difficulty.
    """

    def __init__(
        self, source: QuestionSource[QuestionT], rng: Rng, pupil_model: PupilModel
    ) -> None:
        super().__init__(source, rng)
        self._ratings = Ratings(pupil_model.ratings)
        self._is_timed = pupil_model.is_timed
        self._turn = 0
        self._target_logit = FIRST_TARGET_LOGIT
        self._min_target_logit = FIRST_TARGET_LOGIT
        self._max_target_logit = FIRST_TARGET_LOGIT
        self._was_too_hard: deque[bool] = deque(maxlen=STRUGGLE_WINDOW_TURNS)
        """For the latest targeted turns, whether the stage had nothing easy enough."""
        # A fact from an earlier day needs only one right answer.
        self._reviews = {
            fact: _Review(FIRST_REVIEW_TURN, rights_in_a_row=len(REVIEW_GAP_TURNS) - 1)
            for fact in pupil_model.due
        }
        self._last_review_turn = -TURNS_BETWEEN_REVIEWS_IF_STRUGGLING
        self._weak_spot_facts: deque[str] = deque(maxlen=RECENT_FACTS_KEPT)
        """The facts asked as weak spots. Missing one must not make the rest easier."""

    def record_attempt(self, attempt: Attempted, milliseconds: int) -> None:
        item = attempt.question.item
        evidence = evidence_from(attempt, item, milliseconds, self._is_timed)
        if evidence is None or not attempt.attributed:
            return
        self._ratings.update(evidence)
        if item.fact in self._weak_spot_facts:
            self._weak_spot_facts.remove(item.fact)
        else:
            self._move_target(evidence.is_right)
        self._schedule_review(item.fact, evidence.is_right)

    def time_percent(self, question: QuestionT) -> int:
        expected = self._ratings.expected_score(question.item)
        return NORMAL_TIME_PERCENT + max(0, EXTRA_TIME_BELOW_SCORE - expected) // 2

    def snapshot(self) -> Json:
        return [super().snapshot(), self._target_logit, list(self._reviews)]

    def _move_target(self, is_right: bool) -> None:
        step = -TARGET_FALL_ON_SUCCESS if is_right else TARGET_RISE_ON_MISS
        target = min(self._target_logit + step, self._max_target_logit)
        self._target_logit = max(self._min_target_logit, target)

    def _schedule_review(self, fact: str, is_right: bool) -> None:
        """Plan when a fact comes back, if it was missed or is still under review."""
        review = self._reviews.pop(fact, None)
        if review is None and is_right:
            return
        rights = review.rights_in_a_row + 1 if review and is_right else 0
        times_reviewed = review.times_reviewed + 1 if review else 0
        if rights < len(REVIEW_GAP_TURNS) and times_reviewed < MAX_REVIEWS_PER_FACT:
            due_turn = self._turn + REVIEW_GAP_TURNS[rights]
            self._reviews[fact] = _Review(due_turn, rights, times_reviewed)

    @property
    def _is_struggling(self) -> bool:
        return self._was_too_hard.count(True) >= MIN_STRUGGLE_TURNS

    def _choose(
        self, stage: int, allowed: Callable[[QuestionT], bool]
    ) -> QuestionT | None:
        candidates = self._draw_candidates(stage, allowed, CANDIDATE_COUNT)
        due = self._due_questions(stage, allowed)
        question = (
            self._take_weak_spot([*due, *candidates])
            or self._take_review(due)
            or self._take_nearest_target(candidates, stage, allowed)
        )
        if question is None:
            return None
        self._turn += 1
        if review := self._reviews.get(question.item.fact):
            # It must come back even if it is never answered.
            review.due_turn = self._turn + REVIEW_GAP_TURNS[0]
        return question

    def _due_questions(
        self, stage: int, allowed: Callable[[QuestionT], bool]
    ) -> list[QuestionT]:
        """Return a few questions that are due for review, longest waiting first."""
        waiting = sorted(
            (review.due_turn, fact)
            for fact, review in self._reviews.items()
            if review.due_turn <= self._turn
        )
        questions = (self._source.recall(fact, stage) for _due_turn, fact in waiting)
        usable = (question for question in questions if question and allowed(question))
        return list(islice(usable, MAX_DUE_CANDIDATES))

    def _take_weak_spot(self, questions: Sequence[QuestionT]) -> QuestionT | None:
        depth = WEAK_SPOT_DEPTHS[self._turn % len(WEAK_SPOT_DEPTHS)]
        if depth is None or self._is_struggling:
            return None
        for question in questions:
            if self._ratings.is_weak_spot(question.item, depth):
                self._weak_spot_facts.append(question.item.fact)
                return question
        return None

    def _take_review(self, due: Sequence[QuestionT]) -> QuestionT | None:
        if self._is_struggling:
            gap = TURNS_BETWEEN_REVIEWS_IF_STRUGGLING
        else:
            gap = TURNS_BETWEEN_REVIEWS
        if not due or self._turn <= self._last_review_turn + gap:
            return None
        self._last_review_turn = self._turn
        return due[0]

    def _take_nearest_target(
        self,
        candidates: list[QuestionT],
        stage: int,
        allowed: Callable[[QuestionT], bool],
    ) -> QuestionT | None:
        if not candidates:
            return None
        logits = [self._ratings.logit(question.item) for question in candidates]
        easiest = max(logits)
        is_short_of_target = easiest < self._target_logit - TARGET_TOLERANCE
        self._was_too_hard.append(is_short_of_target or easiest < COMFORTABLE_LOGIT)
        if is_short_of_target:
            easier = self._draw_easier(stage, allowed)
            candidates = candidates + easier
            logits += [self._ratings.logit(question.item) for question in easier]
        self._min_target_logit = min(logits) - TARGET_OVERSHOOT
        self._max_target_logit = max(logits) + TARGET_OVERSHOOT
        distances = [abs(logit - self._target_logit) for logit in logits]
        return candidates[distances.index(min(distances))]

    def _draw_easier(
        self, stage: int, allowed: Callable[[QuestionT], bool]
    ) -> list[QuestionT]:
        """Draw some questions from an earlier stage, and some that the pupil knows."""
        earlier_stage = self._rng.between(1, max(1, stage - 1))
        questions = self._draw_candidates(earlier_stage, allowed, CANDIDATE_COUNT // 2)
        known = [
            key
            for key, value in self._ratings.values.items()
            if value > 0 and key not in self._recent_facts
        ]
        if not known:
            return questions
        for _ in range(CANDIDATE_COUNT):
            # A key that is not a fact, such as a skill's, gives no question.
            question = self._source.recall(self._rng.choice(known), stage)
            if question and allowed(question):
                questions.append(question)
        return questions
