"""Works out, from a pupil's results, what to expect of them in a live game.

A pace that is too slow costs a pupil nothing, and one that is too quick costs them
damage. So only play in the raid's own lesson can give a pace quicker than the usual.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from recess.engine.serialization import codec
from recess.game_api.capabilities import Raiding
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.live.players import History
from recess.live.towers import MAX_PACE_MS
from recess.protocol.live import LiveGame
from recess.server.database.connection import Session
from recess.server.models import Pupil
from recess.server.services.work import pupil_documents
from recess.storage.documents import RESULT, Result

RECENT_RESULTS = 40
"""A pace is drawn from no more than so many of the latest results in a game."""
MIN_ANSWERS = 10
"""Fewer than this say too little of a pupil."""
ENOUGH_ANSWERS = 60
"""Once the latest results hold so many, earlier ones are left out."""


def history_of(db: Session, pupil: Pupil, game: LiveGame) -> History:
    """Return a pupil's pace, and their best score in a live game's mode."""
    stored = pupil_documents.load_all(db, pupil, RESULT.name)
    # Most of a year's results can be passed over without being parsed.
    quoted_game = codec.dump(game.game)
    latest_first = [data for data in reversed(stored) if quoted_game in data]
    return History(_pace_ms(latest_first, game), _best_score(latest_first, game))


def _best_score(stored: Iterable[bytes], game: LiveGame) -> int | None:
    quoted_mode = codec.dump(game.mode)
    results = (codec.parse(data) for data in stored if quoted_mode in data)
    scores = (
        result["score"]
        for result in results
        if (result["game"], result["mode"]) == (game.game, game.mode)
    )
    return max(scores, default=None)


def _pace_ms(latest_first: Iterable[bytes], live_game: LiveGame) -> int:
    game = catalogue.load(live_game.game)
    raiding = game.capability(Raiding)
    if raiding is None:
        # It can only be raced, and a race makes no use of a pace.
        return MAX_PACE_MS
    recent = list(_with_answers(latest_first, game))
    # A pupil's own lesson is most likely the one that they played last.
    lesson = live_game.lesson or (recent[0].lesson if recent else None)
    timed = [result for result in recent if game.is_timed(result.mode)]
    in_lesson = [result for result in timed if result.lesson == lesson]
    in_raids = [result for result in in_lesson if result.mode == raiding.mode.id]

    pace_ms = _pace_in(in_raids) or _pace_in(in_lesson)
    if pace_ms and game.course:
        return pace_ms
    # Only a lesson fixes how hard the questions are. Others may have been much easier.
    pace_ms = pace_ms or _pace_in(timed) or _pace_in(recent) or 0
    return max(pace_ms, 1000 * raiding.usual_pace_seconds)


def _with_answers(latest_first: Iterable[bytes], game: AnyGame) -> Iterator[Result]:
    """Yield the recent results in which the pupil answered, but not a tutorial's."""
    for result in map(RESULT.load, islice(latest_first, RECENT_RESULTS)):
        is_own_play = result.game == game.id and result.mode != game.tutorial.id
        if is_own_play and result.tally.right + result.tally.wrong:
            yield result


def _pace_in(latest_first: Sequence[Result]) -> int | None:
    """Return the time played for each right answer, or None if too little is known."""
    seconds = 0.0
    right_count = 0
    answer_count = 0
    for result in latest_first:
        seconds += result.seconds
        right_count += result.tally.right
        answer_count += result.tally.right + result.tally.wrong
        if answer_count >= ENOUGH_ANSWERS:
            break
    if answer_count < MIN_ANSWERS:
        return None
    return round(1000 * seconds / max(1, right_count))
