"""Reports each answer, and each question left unanswered, as an attempt.

A miss that could have been for several birds is held back until the next answer, which
often shows which it was. Any bird that arrives meanwhile is reported after it, so that
attempts keep their order.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from recess.engine.serialization import codec
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.rules.attribution import Attribution, likeliest
from recess.games.math_apocalypse.rules.enemies import Bird
from recess.games.math_apocalypse.rules.habits import Chances, Choice
from recess.learning.attempts import Attempted, AttemptHeld, Verdict
from recess.learning.tutor import QuestionPicker

SURE_CHANCE = 0.98
"""A miss that is this likely to be for one bird is reported at once."""
SUSPECT_CHANCE = 0.5
"""After an unattributed miss this likely to be for a bird, its next try is suspect."""
MAX_HOLD_TICKS = seconds(6)


class _Miss(NamedTuple):
    """A wrong answer that has yet to be reported."""

    given: str
    tick: int
    choice: Choice


class AttemptReporter:
    """Makes the event for each attempt, and tells the question picker of it."""

    def __init__(self, picker: QuestionPicker[Problem], naming_chance: float) -> None:
        """A miss is attributed if, in the end, one bird has `naming_chance` or more."""
        self._naming_chance = naming_chance
        self._picker = picker
        self._attribution = Attribution()
        self._held: _Miss | None = None
        self._arrivals: list[tuple[Bird, int]] = []
        """The birds that have arrived since the held miss, each with its tick."""
        self._suspect: Bird | None = None
        """The bird that the last answer was probably for, if it was not attributed."""

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    def right(
        self, bird: Bird, given: str, choice: Choice, tick: int
    ) -> Iterator[Attempted]:
        yield from self._settle(self._attribution.note_hit(bird, choice), tick)
        ticks = choice.thinking_ticks(bird)
        yield self._report(self._attempt(Verdict.RIGHT, bird, given, ticks))
        self._suspect = None

    def wrong(
        self, given: str, choice: Choice, tick: int
    ) -> Iterator[Attempted | AttemptHeld]:
        """Report a miss, or hold it back if the next answer could change its bird."""
        yield from self._settle(self._attribution.note_miss(given, choice), tick)
        self._held = _Miss(given, tick, choice)
        chances = self._attribution.chances
        if max(chances.values()) >= SURE_CHANCE:
            yield from self.settle(tick)
        else:
            yield AttemptHeld(self._attempt_for(self._held, chances))

    def wrong_at_once(self, given: str, choice: Choice, tick: int) -> Attempted:
        """Report a miss now, and count it against some bird even if it is in doubt."""
        self._attribution.note_miss(given, choice)
        self._held = _Miss(given, tick, choice)
        (attempt,) = self.settle(tick)
        if not attempt.attributed:
            likeliest(self._attribution.chances).misses += 1
        return attempt

    def wrong_choice(self, bird: Bird, given: str, tick: int) -> Iterator[Attempted]:
        """Report a wrong choice, which can only have been for the bird that has it."""
        yield from self.settle(tick)
        ticks = tick - bird.asked_tick
        yield self._report(self._attempt(Verdict.WRONG, bird, given, ticks))
        bird.misses += 1

    def unanswered(self, bird: Bird, tick: int) -> Attempted | AttemptHeld:
        if self._held is None:
            return self._report_arrival(bird, tick, ticks_ago=0)
        self._arrivals.append((bird, tick))
        return AttemptHeld(self._attempt_for_arrival(bird, tick))

    def settle_if_overdue(self, tick: int) -> Iterator[Attempted]:
        if self._held and tick - self._held.tick >= MAX_HOLD_TICKS:
            yield from self.settle(tick)

    def settle(self, tick: int) -> Iterator[Attempted]:
        """Report any miss that is being held, without waiting for the next answer."""
        yield from self._settle(self._attribution.chances, tick)

    def snapshot(self) -> codec.Json:
        held_tick = self._held.tick if self._held else None
        return [held_tick, self._attribution.snapshot()]

    def _settle(self, chances: Chances, tick: int) -> Iterator[Attempted]:
        miss = self._held
        if miss is None:
            return
        self._held = None
        bird = likeliest(chances)
        attempt = replace(self._attempt_for(miss, chances), ticks_ago=tick - miss.tick)
        if attempt.attributed:
            bird.misses += 1
        is_suspect = not attempt.attributed and chances[bird] >= SUSPECT_CHANCE
        self._suspect = bird if is_suspect else None
        yield self._report(attempt)
        while self._arrivals:
            bird, arrival_tick = self._arrivals.pop(0)
            yield self._report_arrival(bird, arrival_tick, tick - arrival_tick)

    def _report_arrival(self, bird: Bird, tick: int, ticks_ago: int) -> Attempted:
        attempt = replace(self._attempt_for_arrival(bird, tick), ticks_ago=ticks_ago)
        # An answer may yet come for it, and would not be its first miss.
        bird.misses += 1
        return self._report(attempt)

    def _attempt_for_arrival(self, bird: Bird, tick: int) -> Attempted:
        return self._attempt(Verdict.UNANSWERED, bird, None, tick - bird.asked_tick)

    def _attempt_for(self, miss: _Miss, chances: Chances) -> Attempted:
        bird = likeliest(chances)
        ticks = miss.choice.thinking_ticks(bird)
        attempt = self._attempt(Verdict.WRONG, bird, miss.given, ticks)
        return replace(
            attempt,
            attributed=miss.choice.was_read and chances[bird] >= self._naming_chance,
            inferred=chances[bird] < SURE_CHANCE,
        )

    def _attempt(
        self, verdict: Verdict, bird: Bird, given: str | None, ticks: int
    ) -> Attempted:
        return Attempted(
            verdict=verdict,
            question=bird.question,
            given=given,
            ticks=ticks,
            retry=bird.misses > 0 or bird.is_solved or bird.is_copied,
            suspect=bird is self._suspect,
        )

    def _report(self, attempt: Attempted) -> Attempted:
        self._picker.record_attempt(attempt, attempt.ticks * 1000 // TICKS_PER_SECOND)
        return attempt
