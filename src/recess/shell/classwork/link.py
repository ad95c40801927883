"""Talks to the teacher's server, one request at a time, and never makes the game wait."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from recess.core.errors import BadInputError
from recess.shell.classwork.context import ClassContext
from recess.storage import exports
from recess.storage.classwork import ORDERS, PARCEL, SYNC_SECONDS
from recess.storage.outbox import Items, packed

PROGRESS, SYNC, JOIN, LEAVE = "../api/progress", "../api/sync", "../join", "../leave"
OK, NOT_HELD, REFUSED = 200, (401, 403), (400, 413)
TIMEOUT_SECONDS, SLOWEST_BYTES_A_SECOND = 10, 50_000
OUT_OF_REACH_SECONDS = 15
RESTORE_EVERY_SECONDS = 30

Answered = Callable[[int, bytes], None]
"""Takes a status, which is 0 when there was no answer, and a body."""


class Courier(Protocol):
    def ask(self, path: str, body: bytes | None, timeout_seconds: float, then: Answered) -> None:
        """Posts the body, or gets if there is none. `then` is called later, exactly once."""

    def go(self, path: str) -> None:
        """Leaves the arcade for one of the server's pages."""


class Link:
    def __init__(self, context: ClassContext, courier: Courier) -> None:
        self.context, self._courier = context, courier
        self.is_settled = False
        """The first parcel has been answered or has failed, so the orders are as fresh as they can be."""
        self.is_name_lost = self.has_refused_work = False
        self._is_busy = self._is_restored = self._is_leaving = False
        self._asked_at = 0.0
        self._synced_at: float | None = None
        self._restore_tried_at: float | None = None
        self._failing_since: float | None = None
        self._is_probing = False
        """After trouble an empty parcel goes first. It is cheap, and shows whether the work is to blame."""
        self._suspects: list[str] = []
        """The items of a refused parcel, which now go singly."""

    @property
    def is_out_of_reach(self) -> bool:
        return self._failing_since is not None and self._has_passed(OUT_OF_REACH_SECONDS, self._failing_since)

    def _has_passed(self, seconds: float, since: float | None) -> bool:
        return since is None or abs(self.context.now() - since) >= seconds  # A clock may be put back.

    def pulse(self) -> None:
        """Makes the next request if it is due. It is called by a timer, since a hidden tab has no frames."""
        if self._is_busy:
            return
        can_sync = self.context.has_pupil
        patience = RESTORE_EVERY_SECONDS if can_sync and not self.is_name_lost else SYNC_SECONDS
        if not self._is_restored and self._has_passed(patience, self._restore_tried_at):
            self._restore_tried_at = self.context.now()
            self._ask(PROGRESS, None, self._restored)
        elif can_sync and self._has_passed(SYNC_SECONDS, self._synced_at):
            self._sync()

    def join(self) -> None:
        self._courier.go(JOIN)

    def leave(self) -> None:
        """Sends what it can first, because only this pupil's cookie can deliver their work."""
        if self._failing_since is None and not self.is_name_lost and self.context.outbox.waiting():
            self._is_leaving, self._synced_at = True, None
            self.pulse()
        else:
            self._go_away()

    def _go_away(self) -> None:
        self._is_leaving = False
        if self._failing_since is None:  # Otherwise the page will not load, and the seat is still theirs.
            self.context.give_up_seat()
        self._courier.go(LEAVE)

    def unsent(self) -> bytes:
        return PARCEL.dump(packed(self.context.standing.report(), self.context.outbox.everything()))

    def _ask(self, path: str, body: bytes | None, then: Answered) -> None:
        def answered(status: int, data: bytes) -> None:
            self._is_busy = False
            then(status, data)
            if self._is_leaving:
                self.leave()
            self.pulse()

        self._is_busy, self._asked_at = True, self.context.now()
        self._courier.ask(path, body, TIMEOUT_SECONDS + len(body or b"") / SLOWEST_BYTES_A_SECOND, answered)

    def _restored(self, status: int, data: bytes) -> None:
        if status == OK:
            with suppress(BadInputError):
                progress = exports.read(data)
                self.is_settled &= progress.profile.id == self.context.player.id
                self.context.restore(progress)
                self._is_restored, self.is_name_lost, self._synced_at = True, False, None
                return
        self._failed(status)
        self.is_settled = True

    def _sync(self) -> None:
        outbox = self.context.outbox
        items = {} if self._is_probing else outbox.take(self._suspects[:1] or outbox.waiting())
        self._synced_at = self.context.now()
        parcel = packed(self.context.standing.report(), items)
        self._ask(SYNC, PARCEL.dump(parcel), partial(self._synced, items))

    def _synced(self, items: Items, status: int, data: bytes) -> None:
        outbox, was_probe = self.context.outbox, self._is_probing
        self.is_settled, self._is_probing = True, False
        if status == OK and self._obey(data):
            outbox.acknowledge(items)
            self._suspects = self._suspects[0 if was_probe else 1 :]
            unsent = set(outbox.waiting()) - items.keys()
            if unsent and (items or was_probe):
                self._synced_at = None
            if not (was_probe and unsent):
                self._failing_since = None
        elif status in REFUSED and items:
            if self._suspects:
                outbox.set_aside(items)
            self._suspects = self._suspects[1:] if self._suspects else list(items)
            self._is_probing, self._synced_at = True, None
        else:
            self._is_probing = True
            self._failed(status)
        self.has_refused_work = bool(outbox.refused())

    def _obey(self, data: bytes) -> bool:
        """A network's sign-in page also answers 200, and must not be taken for an acknowledgement."""
        try:
            orders = ORDERS.load(data)
        except BadInputError:
            return False
        if orders.pupil != self.context.player.id:
            return False
        self.is_name_lost = False
        self.context.obey(orders)
        return True

    def _failed(self, status: int) -> None:
        if status in NOT_HELD:
            self.is_name_lost, self._failing_since = True, None
        elif self._failing_since is None:
            self._failing_since = self._asked_at
