"""Reports each answer, and each question left unanswered, as an attempt."""

from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.math_apocalypse.content.questions import Problem
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.learning.attempts import Attempted, Verdict
from recess.learning.tutor import QuestionPicker


class AttemptReporter:
    """Makes the event for each attempt, and tells the question picker of it."""

    def __init__(self, picker: QuestionPicker[Problem]) -> None:
        self._picker = picker
        self._suspect: Bird | None = None
        """The likeliest bird for the last answer, if that was an unattributed miss."""

    def right(self, bird: Bird, ticks: int) -> Attempted:
        return self._report(Verdict.RIGHT, bird, str(bird.question.answer), ticks)

    def wrong(self, bird: Bird, given: str, ticks: int, is_sure: bool) -> Attempted:
        """Report a miss. `is_sure` is whether it was clearly meant for this bird."""
        return self._report(Verdict.WRONG, bird, given, ticks, attributed=is_sure)

    def unanswered(self, bird: Bird, ticks: int) -> Attempted:
        return self._report(Verdict.UNANSWERED, bird, given=None, ticks=ticks)

    def _report(
        self,
        verdict: Verdict,
        bird: Bird,
        given: str | None,
        ticks: int,
        attributed: bool = True,
    ) -> Attempted:
        attempt = Attempted(
            verdict=verdict,
            question=bird.question,
            given=given,
            ticks=ticks,
            attributed=attributed,
            retry=bird.misses > 0,
            suspect=bird is self._suspect,
        )
        if given is not None:
            self._suspect = None if attributed else bird
        self._picker.record_attempt(attempt, ticks * 1000 // TICKS_PER_SECOND)
        return attempt
