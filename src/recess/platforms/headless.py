"""Runs games with no window: bots against the rules alone, or the whole arcade frame by frame."""

import time
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from recess.app.arcade import Arcade
from recess.app.screens.play import Play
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


def simulate(
    game: AnyGame, trial: BotRun, seed: str, lesson: Lesson | None = None
) -> Record:
    session = Session(game.ruleset, game.setup(trial.mode, seed, trial.speed, lesson))
    bot = catalogue.load_bots(game.id).start(trial.bot, session.setup)
    rules = session.rules
    while rules.outcome is None and session.ticks < MAX_BOT_TICKS:
        session.step(bot(rules))
    return session.record(unfinished=Outcome.TIMEOUT)


class VerifyStatus(IntEnum):
    """Also the exit status of `recess dev verify`."""

    SAME = 0
    DIFFERENT = 1
    REFUSED = 2


class VerifyReport(NamedTuple):
    finding: VerifyStatus
    words: str


def verify_file(data: bytes) -> VerifyReport:
    """Runs a record's file again."""
    try:
        if len(data) > MAX_BYTES:
            raise BadInputError(
                f"it is over the limit of {MAX_BYTES // 1_000_000} MB for a record"
            )
        record = RECORD.load(data)
        if difference := verify(catalogue.load(record.setup.game).ruleset, record):
            return VerifyReport(VerifyStatus.DIFFERENT, f"differs: {difference}")
    except BadInputError as error:
        return VerifyReport(VerifyStatus.REFUSED, str(error).rstrip("."))
    result = record.result
    return VerifyReport(
        VerifyStatus.SAME,
        f"verified: {result.outcome}, {result.score} points in {result.ticks} ticks",
    )


def start_bot(
    arcade: Arcade, game: AnyGame, trial: BotRun, seed: str, lesson: str | None = None
) -> Play:
    """Opens a game in the arcade, with a bot in the player's seat."""
    arcade.context.change_settings(speed=trial.speed)
    play = arcade.play(game.id, trial.mode, seed, lesson)
    play.autopilot = catalogue.load_bots(game.id).start(trial.bot, play.session.setup)
    return play


class BotTimer:
    """Times a bot, whose work is no part of a player's frame."""

    def __init__(self, play: Play) -> None:
        self._bot = play.autopilot
        self._seconds = 0.0
        play.autopilot = self._act

    def _act(self, rules: Rules) -> Sequence[object]:
        started = time.perf_counter()
        commands = self._bot(rules) if self._bot else ()
        self._seconds += time.perf_counter() - started
        return commands

    def take(self) -> float:
        """The seconds since it was last asked."""
        seconds = self._seconds
        self._seconds = 0
        return seconds


def wait(arcade: Arcade, seconds: float) -> None:
    for _ in range(round(seconds / FRAME_SECONDS)):
        arcade.advance(FRAME_SECONDS)
        arcade.context.speaker.drain()
