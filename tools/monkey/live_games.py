"""A stand-in for a live game's routes: a real room, and a restless teacher."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from recess.app.class_client.requests import NO_SUCH_GAME, OK, ResponseCallback
from recess.engine.errors import BadInputError
from recess.game_api.capabilities import Raiding
from recess.games import catalogue
from recess.live.players import History
from recess.live.room import Room
from recess.live.updates import Person, Updates
from recess.protocol.live import (
    LIVE_REPORT,
    MIN_MINUTES,
    PUPIL_UPDATE,
    LiveGame,
    LiveKind,
)
from recess.storage.documents import Profile

STATUSES = (*[OK] * 12, 0, NO_SUCH_GAME, 502)
PACE_MS = 5000
CLICK_CHANCE = 0.25


class FakeLiveServer:
    """Runs one pupil's live games, one after another."""

    def __init__(self, rng: Random, clock: Callable[[], float], pupil: Profile) -> None:
        self.reports: list[tuple[bytes, ResponseCallback]] = []
        self._rng = rng
        self._clock = clock
        self._pupil = pupil
        self._room: Room | None = None

    @property
    def game_id(self) -> str | None:
        return self._room.game.id if self._room else None

    def step(self) -> None:
        """Let the teacher act, and answer the reports that are waiting."""
        now_ms = round(1000 * self._clock())
        room = self._room = self._room or self._new_room(now_ms)
        room.advance(now_ms)
        reports = self.reports
        self.reports = []
        for body, then in reports:
            room.join(self._pupil.id, History(PACE_MS))
            room.take_report(LIVE_REPORT.load(body))
            people = {self._pupil.id: Person(self._pupil.name, self._pupil.avatar)}
            update = Updates(room, people).for_pupil(self._pupil.id)
            then(self._rng.choice(STATUSES), PUPIL_UPDATE.dump(update))
        if self._rng.random() < CLICK_CHANCE:
            self._click(room)

    def _click(self, room: Room) -> None:
        rng = self._rng
        with suppress(BadInputError):
            room.start()
        room.set_paused(rng.random() < 0.1)
        room.set_removed(self._pupil.id, rng.random() < 0.05)
        if rng.random() < 0.5:
            room.countdown_ms = 0
        if rng.random() < 0.06:
            room.end()
        if rng.random() < 0.1:
            self._room = None

    def _new_room(self, now_ms: int) -> Room:
        rng = self._rng
        game = rng.choice(catalogue.games())
        raiding = game.capability(Raiding) if rng.random() < 0.7 else None
        live_game = LiveGame(
            id=rng.randbytes(4).hex(),
            kind=LiveKind.RAID if raiding else LiveKind.RACE,
            game=game.id,
            mode=raiding.mode.id if raiding else rng.choice(game.modes).id,
            seed="otter",
            minutes=MIN_MINUTES,
            team_count=0 if raiding else rng.choice((0, 2)),
        )
        return Room.open(live_game, now_ms, raiding.attacks if raiding else ())
