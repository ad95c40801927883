"""Makes a round's missed questions again from its log, for a review after a reload."""

from collections.abc import Iterator
from contextlib import suppress

from recess.app.context import Context
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.game_api.game import AnyGame
from recess.learning.attempts import Attempted, Verdict


def misses_in(context: Context, game: AnyGame, round_id: str) -> Iterator[Attempted]:
    """Yield a stored round's misses, apart from any that named no question."""
    log = context.saves.attempt_log(context.player.id, round_id)
    subject = game.subject
    if log is None or subject is None:
        return
    lesson = None
    if log.lesson:
        with suppress(BadInputError):
            lesson = Study(context, game).find(log.lesson)
    for attempt in log.attempts:
        if attempt.verdict is Verdict.RIGHT:
            continue
        data = subject.question_data(attempt, lesson)
        if data is not None:
            question = subject.question_from(data)
            yield Attempted(attempt.verdict, question, attempt.given, ticks=0)
