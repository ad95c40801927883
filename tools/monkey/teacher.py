"""Stands in for the teacher's server, with a fickle teacher and a poor network."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from recess.app.class_client.arcade import ClassArcade
from recess.app.class_client.requests import (
    ACCOUNT_PATH,
    NOT_SIGNED_IN,
    OK,
    REFUSED,
    Answered,
)
from recess.app.host import MemoryHost
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.protocol.messages import (
    ACCOUNT,
    SYNC_RESPONSE,
    Account,
    Assignment,
    Resit,
    SyncResponse,
    WorkIndex,
)
from recess.storage.documents import PROFILE, Profile
from recess.storage.store import MemoryStore

PUPIL = Profile("owl", "Owl", "owl")
PUPILS_ACCOUNT = Account(
    PROFILE.encode(PUPIL), "key", None, (), WorkIndex(), server_start=""
)
STATUSES = (*[OK] * 30, 0, *REFUSED)
SIGN_OUT_CHANCE = 0.005
"""It is low, since a page that has been signed out stays so."""


class Teacher:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._asked: tuple[str, Answered] | None = None
        self._orders = self._new_orders()

    def seat(self) -> str:
        return PUPIL.id

    def give_up_seat(self) -> None:
        pass

    def ask(
        self, path: str, body: bytes | None, timeout_seconds: float, then: Answered
    ) -> None:
        self._asked = path, then

    def send_last(self, path: str, body: bytes) -> None:
        pass

    def go(self, path: str) -> None:
        pass

    def answer(self) -> None:
        if not self._asked:
            return
        (path, then) = self._asked
        self._asked = None
        if self._chance.random() < 0.1:
            self._orders = self._new_orders()
        elif self._chance.random() < 0.1:
            self._orders = replace(
                self._orders, seconds_played=self._orders.seconds_played + 55
            )
        data = (
            ACCOUNT.dump(PUPILS_ACCOUNT)
            if path == ACCOUNT_PATH
            else SYNC_RESPONSE.dump(self._orders)
        )
        statuses = (
            NOT_SIGNED_IN if self._chance.random() < SIGN_OUT_CHANCE else STATUSES
        )
        then(self._chance.choice(statuses), data)

    def _new_orders(self) -> SyncResponse:
        chance = self._chance
        game = chance.choice(catalogue.games())
        assignment = Assignment(
            id=chance.randbytes(4).hex(),
            game=game.id,
            mode=chance.choice(game.modes).id,
            lesson=chance.choice(game.course.lessons).id if game.course else None,
            minutes=1,
            seed=chance.choice((None, "otter")),
            before=bool(game.subject) and chance.random() < 0.4,
            after=bool(game.subject),
        )
        resit = Resit(assignment, Sitting.AFTER, chance.randbytes(4).hex())
        return SyncResponse(
            class_name="Otters",
            pupil=PUPIL.id,
            assignment=chance.choice((assignment, assignment, None)),
            extra_minutes=0,
            seconds_played=0,
            open_games=chance.choice(((), catalogue.GAME_IDS)),
            younger=not game.card.is_scary and chance.random() < 0.3,
            stopped=chance.random() < 0.15,
            resits=(resit,) if game.subject and chance.random() < 0.2 else (),
        )


class PupilsArcade(ClassArcade):
    def __init__(self, chance: Random, clock: Callable[[], float]) -> None:
        self._teacher = Teacher(chance)
        super().__init__(MemoryStore(), MemoryHost(), self._teacher, clock)

    def sync(self) -> None:
        self.link.pulse()
        self._teacher.answer()
