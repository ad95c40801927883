"""Runs games with no window: a bot against the rules alone, or the whole arcade."""

import time
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from recess.app.arcade import Arcade
from recess.app.screens.play import PlayScreen
from recess.engine.errors import BadInputError
from recess.engine.simulation.record import MAX_BYTES, RECORD, Record
from recess.engine.simulation.replay import verify
from recess.engine.simulation.rules import Outcome, Rules
from recess.engine.simulation.session import Session
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.balance import BotRun
from recess.game_api.game import AnyGame
from recess.games import catalogue
from recess.learning.lessons import Lesson

MAX_BOT_TICKS = seconds(30 * 60)
FRAME_SECONDS = 1 / TICKS_PER_SECOND
MEGABYTE = 1_000_000


def simulate(
    game: AnyGame, run: BotRun, seed: str, lesson: Lesson | None = None
) -> Record:
    """Have a bot play a round until it ends or times out, and return its record."""
    session = Session(game.ruleset, game.setup(run.mode, seed, run.speed, lesson))
    bot = catalogue.load_bots(game.id).start(run.bot, session.setup)
    rules = session.rules
    while rules.outcome is None and session.ticks < MAX_BOT_TICKS:
        session.step(bot(rules))
    return session.record(unfinished=Outcome.TIMEOUT)


class VerifyStatus(IntEnum):
    """How a replay went. The values are the exit statuses of `recess dev verify`."""

    SAME = 0
    DIFFERENT = 1
    REFUSED = 2


class VerifyReport(NamedTuple):
    """How a replay went, and a line that says so."""

    status: VerifyStatus
    message: str


def verify_file(data: bytes) -> VerifyReport:
    """Replay a record's file, and report whether it gives the result that it claims."""
    try:
        if len(data) > MAX_BYTES:
            raise BadInputError(
                f"it is over the limit of {MAX_BYTES // MEGABYTE} MB for a record"
            )
        record = RECORD.load(data)
        difference = verify(catalogue.load(record.setup.game).ruleset, record)
    except BadInputError as error:
        return VerifyReport(VerifyStatus.REFUSED, str(error).rstrip("."))
    if difference:
        return VerifyReport(VerifyStatus.DIFFERENT, f"differs: {difference}")
    result = record.result
    summary = f"{result.outcome}, {result.score} points in {result.ticks} ticks"
    return VerifyReport(VerifyStatus.SAME, f"verified: {summary}")


def start_bot(
    arcade: Arcade, game: AnyGame, run: BotRun, seed: str, lesson: str | None = None
) -> PlayScreen:
    """Open a game in the arcade, with a bot in the player's place."""
    arcade.context.change_settings(speed=run.speed)
    play = arcade.play(game.id, run.mode, seed, lesson, allows_raid=True)
    play.autopilot = catalogue.load_bots(game.id).start(run.bot, play.session.setup)
    return play


class BotTimer:
    """Times a round's bot, so that a benchmark can leave its work out of a frame."""

    def __init__(self, play: PlayScreen) -> None:
        self._bot = play.autopilot
        self._seconds = 0.0
        play.autopilot = self._timed_bot

    def _timed_bot(self, rules: Rules) -> Sequence[object]:
        started = time.perf_counter()
        commands = self._bot(rules) if self._bot else ()
        self._seconds += time.perf_counter() - started
        return commands

    def take_seconds(self) -> float:
        """Return the seconds that the bot has used since the last call."""
        elapsed = self._seconds
        self._seconds = 0
        return elapsed


def advance_undrawn(arcade: Arcade, seconds: float) -> None:
    """Let some time pass in the arcade, without drawing it or keeping its sounds."""
    for _ in range(round(seconds / FRAME_SECONDS)):
        arcade.advance(FRAME_SECONDS)
        arcade.context.speaker.drain()
