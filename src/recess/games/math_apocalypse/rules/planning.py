"""Plans what each bird is and what it carries. Spawners decide when it comes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules.enemies import (
    BLUE_QUESTIONS,
    BirdKind,
    BirdPlan,
    Corner,
)
from recess.learning.answers import Answer, Kind
from recess.learning.tutor import QuestionPicker

FIRST_BLUE_STAGE = 2
BLUE_PERCENT = 15
FIRST_PAIR_STAGES = {BirdKind.TWIN: 3, BirdKind.MAGPIE: 4}
PAIR_PERCENT = 18
FIB_GAPS = (-2, -1, 1, 2)
"""How far out a fib is, about a whole number that no misconception gets wrong."""


class BirdPlanner:
    """Chooses each bird's kind, questions and corner."""

    def __init__(self, picker: QuestionPicker[Problem], seed: str) -> None:
        self._picker = picker
        self._rng = Rng(seed, "birds")
        self._last_corner: Corner | None = None
        self._kinds_met: list[BirdKind] = []

    def plan(
        self, stage: int, taken_answers: Collection[Answer], perches: bool = False
    ) -> BirdPlan | None:
        """Plan a bird whose answers are not taken. `place` then gives it a corner.

        The result is None when the lesson has no answer to spare just now.
        """
        is_blue = stage >= FIRST_BLUE_STAGE and self._rng.percent_chance(BLUE_PERCENT)
        answers = list(taken_answers)
        questions: list[Problem] = []

        def is_allowed(question: Problem) -> bool:
            """An owl carries only labels."""
            fits = question.carrier.is_label or not questions
            return fits and not is_taken(question.answer, answers)

        for _ in range(BLUE_QUESTIONS if is_blue else 1):
            question = self._ask(stage, is_allowed)
            if question is None:
                continue
            answers.append(question.answer)
            questions.append(question)
            if not question.carrier.is_label:
                break
        if not questions:
            return None
        # An owl that is short of questions becomes a red bird.
        if len(questions) < BLUE_QUESTIONS:
            del questions[1:]
        return BirdPlan(Corner.TOP_LEFT, tuple(questions), perches)

    def plan_red(self, stage: int, taken: Collection[Answer]) -> BirdPlan | None:
        """Plan a bird that has one question."""
        question = self._ask(stage, lambda each: not is_taken(each.answer, taken))
        return BirdPlan(Corner.TOP_LEFT, (question,)) if question else None

    def pair_up(
        self, plan: BirdPlan, stage: int, taken: Collection[Answer]
    ) -> list[BirdPlan]:
        """Return a red bird as one of a pair, now and then, or else just the bird."""
        question = plan.questions[0]
        if plan.kind is not BirdKind.RED or not _suits_a_pair(question):
            return [plan]
        kind = self._choose_pair_kind(stage)
        if kind is None:
            return [plan]
        taken = [*taken, question.answer]
        claim = self._fib(question, taken) if kind is BirdKind.MAGPIE else None
        if claim:
            taken.append(claim)
        elif kind is BirdKind.MAGPIE:
            return [plan]
        other = self._ask(
            stage, lambda each: _suits_a_pair(each) and not is_taken(each.answer, taken)
        )
        if other is None:
            return [plan]
        if kind not in self._kinds_met:
            self._kinds_met.append(kind)
        first = replace(plan, special_kind=kind, claim=claim)
        second = replace(first, questions=(other,), claim=claim and other.answer)
        return self._rng.shuffled([first, second])

    def place(self, plan: BirdPlan, corners: Sequence[Corner]) -> BirdPlan:
        """Give a bird one of these corners, and if possible not the last bird's."""
        others = [corner for corner in corners if corner is not self._last_corner]
        self._last_corner = self._rng.choice(others or corners)
        return replace(plan, corner=self._last_corner)

    def place_pair(
        self, plans: Sequence[BirdPlan], sides: Sequence[Sequence[Corner]]
    ) -> list[BirdPlan]:
        """Give a pair the two lanes of one of these sides."""
        corners = self._rng.choice(sides)
        return [
            replace(plan, corner=corner)
            for plan, corner in zip(plans, corners, strict=True)
        ]

    def _ask(self, stage: int, is_allowed: Callable[[Problem], bool]) -> Problem | None:
        question = self._picker.ask(stage, is_allowed)
        if question is None:
            return None
        time_percent = self._picker.time_percent(question)
        return replace(question.shuffled(self._rng), min_time_percent=time_percent)

    def _choose_pair_kind(self, stage: int) -> BirdKind | None:
        """Open a stage with the kind that is new in it, and then leave it to chance."""
        kinds = [kind for kind, first in FIRST_PAIR_STAGES.items() if first <= stage]
        for kind in kinds:
            if FIRST_PAIR_STAGES[kind] == stage and kind not in self._kinds_met:
                return kind
        is_pair = kinds and self._rng.percent_chance(PAIR_PERCENT)
        return self._rng.choice(kinds) if is_pair else None

    def _fib(self, question: Problem, taken: Collection[Answer]) -> Answer | None:
        """Return a believable wrong answer: a misconception's, if there is one."""
        misconceived = [wrong.answer for wrong in question.wrong_answers]
        for fibs in (misconceived, _near_misses(question.answer)):
            if free := [
                fib for fib in fibs if fib.is_number and not is_taken(fib, taken)
            ]:
                return self._rng.choice(free)
        return None


def is_taken(answer: Answer, taken: Collection[Answer]) -> bool:
    """Whether an entry that is right for an answer could be right for another too."""
    return any(map(answer.overlaps, taken))


def _suits_a_pair(question: Problem) -> bool:
    """Whether a question fits on a label, and has one number for its answer."""
    answer = question.answer
    return question.carrier.is_label and answer.is_number and not answer.others


def _near_misses(answer: Answer) -> list[Answer]:
    if answer.kind is not Kind.WHOLE:
        return []
    number = int(answer.value)
    near = [number + gap for gap in FIB_GAPS]
    return [Answer.whole(each) for each in near if each >= 0 or number < 0]
