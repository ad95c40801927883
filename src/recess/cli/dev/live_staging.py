"""Brings the projector to each moment that `recess dev shot live/NAME` can show."""

from collections.abc import Callable
from typing import NamedTuple

import segno

from recess.app.projector.joining import Joining
from recess.app.projector.projector import Projector
from recess.cli.dev.scripted_room import IDLING, STEP_MS, Script, ScriptedRoom
from recess.engine.audio.speaker import Speaker
from recess.engine.errors import BadInputError
from recess.engine.graphics.canvas import Canvas
from recess.platforms.headless import FRAME_SECONDS
from recess.protocol.live import LiveKind, Phase, ProjectorUpdate, RaidStatus

LIVE = "live"
"""What the commands call the projector, where they would take a game's id."""
LIVE_PREFIX = f"{LIVE}/"
SAMPLE_LINK = "http://192.168.1.20:8000"
SAMPLE_CODE = "K7QM4"
WATCHED_SECONDS = 2
"""The end of a wait is played frame by frame, and the rest in long steps."""
MAX_WAIT_SECONDS = 240

Moment = Callable[[ProjectorUpdate], object]
"""Says whether a state is the one that is being waited for."""


def sample_joining(code: str | None = SAMPLE_CODE) -> Joining:
    rows = segno.make_qr(f"{SAMPLE_LINK}/join/{code or ''}").matrix
    return Joining(SAMPLE_LINK, code, tuple("".join(map(str, row)) for row in rows))


class Rehearsal:
    """A projector that shows a scripted room."""

    def __init__(self, script: Script, reduced_motion: bool = False) -> None:
        self.scripted = ScriptedRoom(script)
        self.speaker = Speaker()
        self.projector = Projector(self.speaker, sample_joining(), reduced_motion)
        self.latest = self.scripted.step()
        self.projector.follow(self.latest)
        self._unsent_ms = 0.0

    def advance(self, seconds: float) -> None:
        """Let one frame pass, in the room and on the projector."""
        self.speaker.drain()
        self._unsent_ms += 1000 * seconds
        while self._unsent_ms >= STEP_MS:
            self._unsent_ms -= STEP_MS
            self.latest = self.scripted.step()
            self.projector.follow(self.latest)
        self.projector.update(seconds)

    def draw(self) -> Canvas:
        canvas = Canvas()
        self.projector.draw(canvas)
        return canvas

    def wait(self, seconds: float) -> None:
        watched = min(seconds, WATCHED_SECONDS)
        for _ in range(round(1000 * (seconds - watched) / STEP_MS)):
            self.advance(STEP_MS / 1000)
        for _ in range(round(watched / FRAME_SECONDS)):
            self.advance(FRAME_SECONDS)

    def wait_for(self, moment: Moment) -> None:
        """Fill the lobby, and start the game unless the moment has come by then."""
        for _ in range(MAX_WAIT_SECONDS * 1000 // STEP_MS):
            if self.scripted.has_everyone:
                if moment(self.latest):
                    return
                self.scripted.room.start()
            self.advance(STEP_MS / 1000)
        raise BadInputError("That moment never came. Try another --seed.")


class LiveShot(NamedTuple):
    """A moment of a scripted game, and what happens between it and the picture."""

    script: Script
    moment: Moment
    seconds_later: float
    page_turns: int = 0
    is_paused: bool = False


def _in(phase: Phase) -> Moment:
    return lambda state: state.phase is phase


def _left(seconds: float) -> Moment:
    return lambda state: state.clock.left_ms <= 1000 * seconds


def _raid(has_come: Callable[[RaidStatus], object]) -> Moment:
    return lambda state: state.raid and has_come(state.raid)


def _attack_in_stage(stage: int) -> Moment:
    return _raid(lambda raid: raid.stage == stage and raid.attack)


def _settled(state: ProjectorUpdate) -> bool:
    return state.results is not None and state.results.is_settled


RAID = Script(LiveKind.RAID)
RACE = Script(LiveKind.RACE)
TEAMS = RACE._replace(team_count=4)
LIVE_SHOTS = {
    "raid-lobby": LiveShot(RAID, _in(Phase.LOBBY), 2),
    "raid-countdown": LiveShot(RAID, _in(Phase.PLAYING), 2.4),
    "raid": LiveShot(RAID, _left(172), 0.5),
    "raid-attack": LiveShot(RAID, _attack_in_stage(1), 2),
    "raid-shield": LiveShot(RAID, _raid(lambda raid: raid.shield), 2),
    "raid-dazed": LiveShot(RAID, _raid(lambda raid: raid.dazed_ms), 1.5),
    "raid-rescue": LiveShot(RAID, _raid(lambda raid: raid.rescues), 1),
    "raid-stage-2": LiveShot(RAID, _attack_in_stage(2), 5),
    "raid-stage-3": LiveShot(RAID, _attack_in_stage(3), 5),
    "raid-pause": LiveShot(RAID, _left(150), 1, is_paused=True),
    "raid-victory": LiveShot(RAID, _in(Phase.RESULTS), 6),
    "raid-defeat": LiveShot(
        RAID._replace(effort_percent=IDLING), _in(Phase.RESULTS), 6
    ),
    "awards": LiveShot(RAID, _settled, 16),
    "race-lobby": LiveShot(RACE, _in(Phase.LOBBY), 2),
    "race-countdown": LiveShot(RACE, _in(Phase.PLAYING), 2.4),
    "race-start": LiveShot(RACE, _left(179.9), 0.6),
    "race": LiveShot(RACE, _left(100), 2),
    "race-pause": LiveShot(RACE, _left(150), 1, is_paused=True),
    "race-finish": LiveShot(RACE, _in(Phase.RESULTS), 1),
    "checking": LiveShot(RACE, _in(Phase.RESULTS), 5),
    "podium": LiveShot(RACE, _settled, 8),
    "teams-lobby": LiveShot(TEAMS, _in(Phase.LOBBY), 2),
    "teams-countdown": LiveShot(TEAMS, _in(Phase.PLAYING), 4.5),
    "teams": LiveShot(TEAMS, _left(100), 2),
    "teams-podium": LiveShot(TEAMS, _settled, 8),
    "missed": LiveShot(RACE, _settled, 8, page_turns=1),
    "worked": LiveShot(RACE, _settled, 8, page_turns=2),
}


def reach(name: str, **changes: str | int) -> Rehearsal:
    """Return a rehearsal at the moment of one of `LIVE_SHOTS`, its script changed."""
    if name not in LIVE_SHOTS:
        known = ", ".join(LIVE_PREFIX + each for each in LIVE_SHOTS)
        raise BadInputError(
            f"The projector has no screen called {name!r}. Choose from: {known}."
        )
    shot = LIVE_SHOTS[name]
    rehearsal = Rehearsal(shot.script._replace(**changes))  # type: ignore[arg-type]
    rehearsal.wait_for(shot.moment)
    rehearsal.scripted.room.set_paused(shot.is_paused)
    return rehearsal


def stage_live(name: str, **changes: str | int) -> Rehearsal:
    """Return a rehearsal that is ready for its screenshot."""
    rehearsal = reach(name, **changes)
    shot = LIVE_SHOTS[name]
    rehearsal.wait(shot.seconds_later)
    for _ in range(shot.page_turns):
        rehearsal.projector.next_page()
        rehearsal.wait(WATCHED_SECONDS)
    return rehearsal
