"""A real live room, fed with scripted reports, and a projector that follows it."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import NamedTuple

from recess.engine.serialization.codec import Json
from recess.engine.simulation.rng import Rng
from recess.game_api.raid_commands import Attack
from recess.games import catalogue
from recess.live.players import CheckedRound, History
from recess.live.room import Room
from recess.live.updates import Person, Updates
from recess.protocol.live import (
    MIN_MINUTES,
    RIGHT,
    WRONG,
    LiveGame,
    LiveKind,
    LiveReport,
    MissedQuestion,
    Phase,
    ProjectorUpdate,
    RoundReport,
)
from recess.storage.documents import AVATARS

STEP_MS = 200
JOIN_GAP_MS = 400
CHECKING_MS = 6000
"""The records come in, one after another, over this long."""
PACES_MS = (2500, 8000)
RIGHT_PERCENT = 93
HEARTS = 3
TRYING = 135
IDLING = 55
"""These two are paces, as percentages of what is expected: one wins and one loses."""

_NAMES = """
    Ada Bruno Chloe Dev Elif Femi Grace Hugo Isla Jamal Kiko Łukasz Maya Nguyễn Omar
    Priya Quinn Rosa Sami Tariq Uma Viktor Wren Ximena Yusuf Zoë Жанна Alexandria Ben
    Carmen Dara Eli Freya Gus Hana Ivan Jun Kofi Lena Mateo Nia Otto Pia Rafa Sofía
    Theo Ula Vera Will Xavi Yara Zane Amir Bea Cal Dina Emil Fay Gabe O'Brien
"""
SAMPLE_QUESTIONS: dict[str, tuple[Json, ...]] = {
    "math-apocalypse": (
        {"skill": "multiplication", "form": "a × b", "numbers": [7, 8]},
        {"skill": "multiplication", "form": "a × b", "numbers": [6, 9]},
        {"skill": "multiplication", "form": "a × b", "numbers": [12, 7]},
    ),
    "boolean-bonanza": ("T&!T",),
    "electro-defense": ("lab-first:12,6",),
}


class Script(NamedTuple):
    """What kind of game a scripted class plays, and how well."""

    kind: LiveKind
    pupil_count: int = 24
    game_id: str = catalogue.GAME_IDS[0]
    team_count: int = 0
    effort_percent: int = TRYING
    seed: str = "1"


@dataclass
class _Pupil:
    """One scripted pupil, who answers at about their own pace."""

    id: str
    pace_ms: int
    rng: Rng
    answers_in_ms: float = 0
    marks: str = ""
    score: int = 0
    hearts: int = HEARTS
    rescues_heard: int = 0

    def play(self, elapsed_ms: float) -> None:
        self.answers_in_ms -= elapsed_ms
        if self.answers_in_ms > 0:
            return
        self.answers_in_ms = self.pace_ms * self.rng.uniform(0.4, 1.4)
        if self.rng.percent_chance(RIGHT_PERCENT):
            self.marks += RIGHT
            streak = len(self.marks) - len(self.marks.rstrip(RIGHT))
            self.score += self.rng.between(40, 100) * min(streak, 8)
        else:
            self.marks += WRONG
            self.hearts -= 1

    def hear_of(self, rescues: int) -> None:
        if rescues != self.rescues_heard:
            self.rescues_heard = rescues
            self.hearts = HEARTS

    def report(self) -> LiveReport:
        played = RoundReport(self.id, self.marks, self.score)
        return LiveReport(self.id, (played,), self.hearts <= 0, self.rescues_heard)


class ScriptedRoom:
    """A class that joins, plays once `room.start` is called, and sends its records."""

    def __init__(self, script: Script) -> None:
        self._script = script
        mode = catalogue.load(script.game_id).mode(None).id
        game = LiveGame(
            id="scripted",
            kind=script.kind,
            game=script.game_id,
            mode=mode,
            seed=script.seed,
            minutes=MIN_MINUTES,
            team_count=script.team_count,
        )
        self.room = Room.open(game, now_ms=0, attacks=tuple(Attack))
        self.room.missed = _sample_misses(script)
        self._now_ms = 0
        self._over_for_ms = 0
        rng = Rng(script.seed, "class")
        names = islice(cycle(_NAMES.split()), script.pupil_count)
        self._people = {
            f"pupil-{number}": Person(name, avatar)
            for (number, name), avatar in zip(enumerate(names), cycle(AVATARS))
        }
        self._pupils = []
        for id in self._people:
            pace_ms = rng.between(*PACES_MS)
            pupil = _Pupil(id, pace_ms, Rng(script.seed, id), rng.below(pace_ms))
            self._pupils.append(pupil)

    @property
    def has_everyone(self) -> bool:
        return len(self.room.players) == len(self._pupils)

    def step(self) -> ProjectorUpdate:
        """Let `STEP_MS` pass, and return what the projector would then be sent."""
        self._now_ms += STEP_MS
        self.room.advance(self._now_ms)
        if self.room.phase is Phase.RESULTS:
            self._send_records()
        else:
            for pupil in self._pupils[: self._now_ms // JOIN_GAP_MS]:
                self._play(pupil)
        return Updates(self.room, self._people).for_projector()

    def _play(self, pupil: _Pupil) -> None:
        room = self.room
        room.join(pupil.id, History(pupil.pace_ms))
        if room.phase is Phase.PLAYING and not (room.countdown_ms or room.is_paused):
            pupil.play(STEP_MS * self._script.effort_percent / 100)
        if player := room.player(pupil.id):
            pupil.hear_of(player.tower.times_rescued)
        room.take_report(pupil.report())

    def _send_records(self) -> None:
        self._over_for_ms += STEP_MS
        sent = len(self._pupils) * self._over_for_ms // CHECKING_MS
        for pupil in self._pupils[:sent]:
            right_count = pupil.marks.count(RIGHT)
            check = CheckedRound(True, right_count=right_count, score=pupil.score)
            self.room.note_check(pupil.id, pupil.id, check)


def _sample_misses(script: Script) -> tuple[MissedQuestion, ...]:
    questions = SAMPLE_QUESTIONS.get(script.game_id, ())
    return tuple(
        MissedQuestion(max(1, script.pupil_count // share), question)
        for share, question in enumerate(questions, start=3)
    )
