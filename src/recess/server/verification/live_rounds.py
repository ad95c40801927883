"""Says whether a record is of the round that a live game set."""

from typing import NamedTuple

from recess.engine.simulation.record import Record
from recess.engine.simulation.rules import Setup
from recess.engine.simulation.ticks import seconds
from recess.game_api.game import AnyGame
from recess.game_api.raid_commands import Rescue
from recess.games import catalogue
from recess.learning.lessons import Lesson
from recess.protocol.live import LiveGame, LiveKind
from recess.server.lessons import find_lesson
from recess.storage.documents import OwnLesson

RACE_GRACE_SECONDS = 5
"""A device hears of an early end a moment after the server."""


class LiveTerms(NamedTuple):
    """What a live game has allowed one pupil so far."""

    game: LiveGame
    length_ms: int
    """This is less than the game's minutes if its teacher ended it early."""
    rescues: int


def is_too_long(terms: LiveTerms, record: Record) -> bool:
    """Whether a round outlasts its race. Nothing comes of outlasting a raid."""
    allowed = seconds(terms.length_ms / 1000 + RACE_GRACE_SECONDS)
    return terms.game.kind is LiveKind.RACE and record.result.ticks > allowed


def difference_from(
    terms: LiveTerms, lesson_file: OwnLesson | None, record: Record
) -> str | None:
    """Say how a round differs from the one that was set, or return None."""
    live = terms.game
    played = record.setup
    if (played.game, played.mode) != (live.game, live.mode):
        return "it is not the game and mode that were set"
    if played.options.get("checkpoint") is not None:
        return "it carries on from a saved game"
    rescue_count = sum(each.name == Rescue.__name__ for each in record.commands)
    if rescue_count > terms.rescues:
        return "it has more rescues than were given"

    game = catalogue.load(live.game)
    lesson = find_lesson(live.game, live.lesson, lesson_file) if live.lesson else None
    if live.kind is LiveKind.RACE:
        return _difference_in_race(
            game.setup(live.mode, live.seed, lesson=lesson), played
        )
    if lesson and not _is_of_lesson(game, lesson, played):
        return "it is not the lesson that was set"
    return None


def _difference_in_race(expected: Setup, played: Setup) -> str | None:
    """Everyone in a race has the same setup, but for the speed that they play at."""
    if played.seed != expected.seed:
        return "it does not use the shared seed"
    if played.options.get("lesson") != expected.options.get("lesson"):
        return "it is not the lesson that was set"
    if played.options != expected.options:
        return "it was not the same round as everyone else's"
    return None


def _is_of_lesson(game: AnyGame, lesson: Lesson, played: Setup) -> bool:
    """Whether a round asks from a lesson, or from any pupil's share of it."""
    asked = played.options.get("lesson")
    whole = game.setup(played.mode, played.seed, lesson=lesson).options["lesson"]
    return asked == whole or game.required_course().is_share_of(lesson, asked)
