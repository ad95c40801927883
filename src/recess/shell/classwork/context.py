"""The shell's context, under a teacher's orders."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from recess.contract import Card
from recess.core.formats import Format
from recess.core.record import RECORD
from recess.core.schema import Json
from recess.session import Session
from recess.shell.classwork.standing import Standing
from recess.shell.context import Context
from recess.shell.host import Host
from recess.storage import exports
from recess.storage.classwork import Orders, Run, Step
from recess.storage.documents import GUEST, Profile, Result
from recess.storage.outbox import Outbox, QueuingStore
from recess.storage.saves import Saves
from recess.storage.store import Store


@dataclass(frozen=True)
class _Seat:
    """Who last joined a class on this device."""

    pupil: str


_SEAT, _SEAT_NAME = Format("recess.seat", _Seat), "class/seat.json"


class ClassContext(Context):
    in_class = True

    def __init__(self, store: Store, host: Host, clock: Callable[[], float]) -> None:
        super().__init__(QueuingStore(store), host, clock)
        self._store = store
        seat = self.saves.shelf.load(_SEAT_NAME, _SEAT)
        self.player = self.profile(seat.pupil if seat else GUEST)
        self.player_confirmed = True
        self.standing = Standing(self.saves, self.player.id)
        self.change_settings()

    @property
    def has_pupil(self) -> bool:
        return self.player.id != GUEST

    @property
    def outbox(self) -> Outbox:
        return Outbox(self._store, self.player.id)

    def restore(self, progress: exports.Export) -> None:
        """Becomes the pupil whose work this is. Unsent changes here are newer than the server's copy."""
        pupil, saves = progress.profile.id, Saves(self._store)  # What came from the server need not go back.
        unsent = Outbox(self._store, pupil).waiting()
        places = [
            each for each in progress.checkpoints if f"checkpoints.{each.game}.{each.mode}.json" not in unsent
        ]
        exports.merge(saves, progress._replace(checkpoints=places))
        saves.save_profile(progress.profile)
        if "settings.json" not in unsent:
            saves.player_settings(pupil, **vars(progress.settings))
        saves.shelf.save(_SEAT_NAME, _SEAT, _Seat(pupil))
        self.become(progress.profile)

    def become(self, player: Profile) -> None:
        super().become(player)
        if self.standing.pupil == player.id:
            self.standing.find_tests()
        else:
            self.standing = Standing(self.saves, player.id)
        self.change_settings()

    def give_up_seat(self) -> None:
        self._store.write(_SEAT_NAME, None)

    def obey(self, orders: Orders) -> None:
        self.standing.obey(orders)
        self.change_settings()

    def change_settings(self, **changes: Json) -> None:
        forced = self.standing.orders and self.standing.orders.younger
        if forced:
            changes.pop("younger", None)
        super().change_settings(**changes)
        if forced:
            self.settings = replace(self.settings, younger=True)

    def shows(self, card: Card) -> bool:
        orders = self.standing.orders
        is_open = orders is not None and not orders.stopped and card.id in orders.open_games
        return is_open and self.standing.due is Step.DONE and super().shows(card)

    def keep_record(self, result: Result, session: Session, assignment: str | None) -> None:
        try:
            record = session.record()
        except Exception as error:  # The round is being closed after a fault, and its state is broken.
            record = session.record_of_fault(repr(error))
        Outbox(self._store, result.player).add_run(Run(result.id, assignment, RECORD.encode(record)))
