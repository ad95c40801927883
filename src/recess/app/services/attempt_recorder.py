"""Saves what happens in a run: each attempt as it is made, its checkpoints, and the result at the end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from recess.app.context import Context
from recess.engine.simulation.rules import FULL_SPEED, Checkpointed, Rules
from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.learning.attempts import (
    Attempt,
    Attempted,
    Resumed,
    Tally,
    ThinkingTimeSpent,
)
from recess.storage.documents import AttemptLog, Checkpoint, Result, new_id


def _milliseconds(ticks: int, speed: int) -> int:
    return ticks * 1000 * FULL_SPEED // (TICKS_PER_SECOND * speed)


class AttemptRecorder:
    """The account of one run. If the run carries on a saved game, its result covers the whole game."""

    def __init__(
        self,
        context: Context,
        session: Session,
        lesson: str | None = None,
        keep_place: Callable[[Checkpoint], None] = lambda checkpoint: None,
        pondered_if_left: Callable[[Rules], int] = lambda rules: 0,
    ) -> None:
        """`keep_place` is given each checkpoint that the rules ask for."""
        self.id = new_id(context.now())
        self.attempted: list[Attempted] = []
        self.result: Result | None = None
        self.assignment: str | None = None
        """The id of the teacher's assignment that this is a round of."""
        self._context = context
        self._session = session
        self._lesson = lesson
        self._player = context.player.id
        self._attempts: list[Attempt] = []
        self._earlier_attempts: list[Attempt] = []
        """Those of a saved game's earlier runs, which are in those runs' logs."""
        self._pondered = 0
        self._speed = session.setup.speed
        self._keep_place = keep_place
        self._pondered_if_left = pondered_if_left
        self._opening_score = session.rules.score
        self._seconds = 0.0
        """Played so far, with a saved game's earlier runs."""
        if previous := self._previous_run():
            session.note_speed(previous.speed)
            self._seconds = previous.seconds

    def _previous_run(self) -> Result | None:
        """The run that this one carries on. A game that has yet to score has left no result of its own."""
        if not self._opening_score:
            return None
        setup = self._session.setup
        runs = self._context.saves.results(self._player, setup.game, setup.mode)
        return next((run for run in reversed(runs) if run.seed == setup.seed), None)

    def note(self, events: Sequence[object], speed: int) -> None:
        """Takes one tick's events. Times are kept as the player lived them, whatever the game's speed."""
        self._speed = speed
        self._seconds += FULL_SPEED / speed / TICKS_PER_SECOND
        count = len(self._attempts)
        for event in events:
            if isinstance(event, Attempted):
                self._note_attempt(event)
            elif isinstance(event, ThinkingTimeSpent):
                self._pondered += _milliseconds(event.ticks, speed)
            elif isinstance(event, Checkpointed):
                self._note_checkpoint(event)
            elif isinstance(event, Resumed):
                self._recall(event.attempted)
        if len(self._attempts) > count:
            self._save_attempts()

    def _note_attempt(self, event: Attempted) -> None:
        id = f"{self.id}-{len(self._attempts) + 1}"
        milliseconds = _milliseconds(event.ticks, self._speed)
        self._attempts.append(
            Attempt.of(event, id, int(self._context.now()), milliseconds)
        )
        self.attempted.append(event)

    def _save_attempts(self) -> None:
        setup = self._session.setup
        log = AttemptLog(
            self.id,
            self._player,
            setup.game,
            setup.mode,
            tuple(self._attempts),
            self._lesson,
            setup.seed,
        )
        self._context.saves.save_attempts(replace(log, assignment=self.assignment))

    def _note_checkpoint(self, event: Checkpointed) -> None:
        setup = self._session.setup
        now = int(self._context.now())
        self._keep_place(
            Checkpoint(
                setup.game, setup.mode, setup.seed, now, event.stage, event.state
            )
        )

    def _recall(self, earlier: Sequence[Attempted]) -> None:
        """Counts a saved game's earlier attempts, with the answers and times that their logs hold."""
        facts = {event.question.item.fact for event in earlier}
        logged: dict[str, Attempt] = {}
        for attempt in self._logged_attempts():
            if attempt.fact in facts:
                logged.setdefault(attempt.fact, attempt)
            if len(logged) == len(facts):
                break
        for event in earlier:
            attempt = logged.get(event.question.item.fact) or Attempt.of(
                event, id="", at=0, milliseconds=0
            )
            self._earlier_attempts.append(attempt)
            self.attempted.append(replace(event, given=attempt.given))

    def _logged_attempts(self) -> Iterator[Attempt]:
        """The player's attempts in runs of this game, mode and seed, newest first."""
        saves = self._context.saves
        setup = self._session.setup
        for run in sorted(saves.attempt_runs(self._player), reverse=True):
            log = saves.attempt_log(self._player, run)
            if log and (log.game, log.mode, log.seed) == (
                setup.game,
                setup.mode,
                setup.seed,
            ):
                yield from reversed(log.attempts)

    @property
    def is_blank(self) -> bool:
        return (
            not (self._attempts or self._session.rules.outcome)
            and self._session.rules.score == self._opening_score
        )

    def _tally(self) -> Tally:
        tally = Tally.of([*self._earlier_attempts, *self._attempts])
        unfinished = _milliseconds(
            self._pondered_if_left(self._session.rules), self._speed
        )
        return replace(
            tally, milliseconds=tally.milliseconds + self._pondered + unfinished
        )

    def close(self) -> Result:
        """Saves the result, the first time that it is called."""
        if self.result is None:
            setup = self._session.setup
            self.result = Result(
                id=self.id,
                player=self._player,
                game=setup.game,
                mode=setup.mode,
                seed=setup.seed,
                at=int(self._context.now()),
                outcome=self._session.outcome_so_far,
                score=self._session.rules.score,
                ticks=self._session.ticks,
                speed=setup.speed,
                tally=self._tally(),
                lesson=self._lesson,
                milliseconds=round(1000 * self._seconds),
            )
            self._context.saves.save_result(self.result)
            self._context.keep_record(self.result, self._session, self.assignment)
        return self.result
