"""Saves what happens in a run: each attempt as it is made, its checkpoints, and the result at the end."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from recess.core.rules import FULL_SPEED, Checkpointed
from recess.core.ticks import TICKS_PER_SECOND
from recess.learning.attempts import Attempt, Attempted, Pondered, Tally
from recess.session import Session
from recess.shell.context import Context
from recess.storage.documents import AttemptLog, Checkpoint, Result, new_id


def _milliseconds(ticks: int, speed: int) -> int:
    return ticks * 1000 * FULL_SPEED // (TICKS_PER_SECOND * speed)


class Logbook:
    def __init__(
        self,
        context: Context,
        session: Session,
        lesson: str | None = None,
        keep_place: Callable[[Checkpoint], None] = lambda checkpoint: None,
    ) -> None:
        """`keep_place` is given each checkpoint that the rules ask for."""
        self.id = new_id(context.now())
        self.attempted: list[Attempted] = []
        self.result: Result | None = None
        self.assignment: str | None = None
        """The id of the teacher's assignment that this is a round of."""
        self._context, self._session, self._lesson = context, session, lesson
        self._player = context.player.id
        self._attempts: list[Attempt] = []
        self._pondered = 0
        self._keep_place = keep_place
        self._opening_score = session.rules.score

    def note(self, events: Sequence[object], speed: int) -> None:
        """Times are kept as the player lived them, whatever the game's speed."""
        if not events:
            return
        self._pondered += sum(
            _milliseconds(each.ticks, speed) for each in events if isinstance(each, Pondered)
        )
        for event in events:
            if isinstance(event, Checkpointed):
                setup, now = self._session.setup, int(self._context.now())
                self._keep_place(
                    Checkpoint(setup.game, setup.mode, setup.seed, now, event.stage, event.state)
                )
        fresh = [event for event in events if isinstance(event, Attempted)]
        for event in fresh:
            milliseconds = _milliseconds(event.ticks, speed)
            id = f"{self.id}-{len(self._attempts) + 1}"
            self._attempts.append(Attempt.of(event, id, int(self._context.now()), milliseconds))
        if fresh:
            self.attempted += fresh
            setup = self._session.setup
            log = AttemptLog(
                self.id, self._player, setup.game, setup.mode, tuple(self._attempts), self._lesson, setup.seed
            )
            self._context.saves.save_attempts(replace(log, assignment=self.assignment))

    @property
    def is_blank(self) -> bool:
        return (
            not (self._attempts or self._session.rules.outcome)
            and self._session.rules.score == self._opening_score
        )

    def close(self) -> Result:
        """Saves the result, the first time that it is called."""
        if self.result is None:
            setup, rules, tally = self._session.setup, self._session.rules, Tally.of(self._attempts)
            self.result = Result(
                id=self.id,
                player=self._player,
                game=setup.game,
                mode=setup.mode,
                seed=setup.seed,
                at=int(self._context.now()),
                outcome=self._session.outcome_so_far,
                score=rules.score,
                ticks=self._session.ticks,
                speed=setup.speed,
                tally=replace(tally, milliseconds=tally.milliseconds + self._pondered),
                lesson=self._lesson,
            )
            self._context.saves.save_result(self.result)
            self._context.keep_record(self.result, self._session, self.assignment)
        return self.result
