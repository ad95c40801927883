"""Plays one raid, with the real rules for the room and for each bot's own game."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from recess.engine.simulation.rules import FULL_SPEED, SLOWEST_SPEED, Rules
from recess.engine.simulation.ticks import TICKS_PER_SECOND, seconds
from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.learning.attempts import Attempted
from recess.live.players import History
from recess.live.room import Room
from recess.live.updates import Person, Updates
from recess.protocol.live import (
    RIGHT,
    LiveGame,
    LiveKind,
    LiveReport,
    Phase,
    PupilUpdate,
    RoundReport,
    marks_of,
)
from recess.protocol.raid_follower import RaidFollower

STEP_MS = 500
"""How often each bot reports, and hears from the room."""
STEP_TICKS = STEP_MS * TICKS_PER_SECOND // 1000
PRACTICE_SECONDS = 5 * 60
PRACTICE_SEEDS = 4


class Subject(NamedTuple):
    """The game that a class plays, and its lesson if it has any."""

    game: str
    lesson: str | None = None

    @property
    def raiding(self) -> Raiding[Rules]:
        raiding = catalogue.load(self.game).capability(Raiding)
        assert raiding, f"{self.game} cannot feed a raid"
        return raiding


class Seat(NamedTuple):
    """A bot, and what the server knows of it."""

    bot: str
    pace_percent: int | None = 100
    """The pace in its history, as a share of its true one. None is no history."""


class BotRound:
    """One bot's own game."""

    def __init__(self, subject: Subject, bot: str, seed: str) -> None:
        game = catalogue.load(subject.game)
        lesson = game.required_course().find(subject.lesson) if subject.lesson else None
        self._speed = SLOWEST_SPEED if bot == "slow" else FULL_SPEED
        setup = game.setup(subject.raiding.mode.id, seed, self._speed, lesson)
        self.rules = game.ruleset.start(setup)
        self.marks = ""
        suite = catalogue.load_bots(game.id)
        # A game that has no slow bot of its own gets a novice at half speed.
        self._act = suite.start(bot if bot in suite.players else "novice", setup)

    def play(self, ticks: int, commands: Sequence[object] = ()) -> None:
        """Play for some ticks of real time. The first takes the server's commands."""
        rules = self.rules
        for _tick in range(ticks * self._speed // FULL_SPEED):
            if events := rules.step([*commands, *self._act(rules)]):
                attempts = (each for each in events if isinstance(each, Attempted))
                self.marks += marks_of(attempts)
            commands = ()


class BotPupil:
    """A bot's device, which follows the raid and reports to it."""

    def __init__(self, subject: Subject, bot: str, first: PupilUpdate) -> None:
        assert first.me
        self._id = first.me.id
        self._raiding = subject.raiding
        self._round = BotRound(subject, bot, f"{first.game.seed} {self._id}")
        self._follower = RaidFollower(first)

    def play(self, update: PupilUpdate) -> LiveReport:
        if not update.clock.countdown_ms:
            commands = self._follower.commands_for(update)
            self._round.play(STEP_TICKS, commands if self._raiding.attacks else ())
        return LiveReport(
            self._id,
            (RoundReport("round", self._round.marks),),
            is_down=self._raiding.is_down(self._round.rules),
            rescues_heard=self._follower.rescues_heard,
        )


@cache
def practised_pace_ms(subject: Subject, bot: str) -> int | None:
    """Return the pace that a bot shows when it plays alone, if it gets any right."""
    right_count = 0
    for number in range(PRACTICE_SEEDS):
        practice = BotRound(subject, bot, f"practice {number}")
        practice.play(seconds(PRACTICE_SECONDS))
        right_count += practice.marks.count(RIGHT)
    played_ms = 1000 * PRACTICE_SECONDS * PRACTICE_SEEDS
    return played_ms // right_count if right_count else None


def _history_of(subject: Subject, seat: Seat) -> History:
    if seat.pace_percent and (pace_ms := practised_pace_ms(subject, seat.bot)):
        return History(pace_ms * seat.pace_percent // 100)
    return History(1000 * subject.raiding.usual_pace_seconds)


def play_raid(subject: Subject, seats: Sequence[Seat], minutes: int, seed: str) -> Room:
    """Play a raid to its end. The room's players are in the order of the seats."""
    raiding = subject.raiding
    game = LiveGame(seed, LiveKind.RAID, subject.game, raiding.mode.id, seed, minutes)
    room = Room.open(game, now_ms=0, attacks=raiding.attacks)
    people = {str(number): Person(seat.bot, "") for number, seat in enumerate(seats)}
    for pupil_id, seat in zip(people, seats, strict=True):
        room.join(pupil_id, _history_of(subject, seat))
    room.start()

    first = Updates(room, people)
    pupils = {
        pupil_id: BotPupil(subject, person.name, first.for_pupil(pupil_id))
        for pupil_id, person in people.items()
    }
    while room.phase is Phase.PLAYING:
        updates = Updates(room, people)
        reports = [each.play(updates.for_pupil(id)) for id, each in pupils.items()]
        room.advance(room.advanced_at_ms + STEP_MS)
        for report in reports:
            room.take_report(report)
    return room
