"""Sends the pupil's outbox to the server, and obeys the orders that come back."""

from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.requests import (
    REFUSED,
    SYNC_PATH,
    Request,
    Timer,
    read_answer,
)
from recess.protocol.messages import SYNC_REQUEST, SYNC_RESPONSE, SYNC_SECONDS
from recess.storage.outbox import Items, item_name, packed

LAST_PARCEL_BYTES = 60_000
"""A browser carries no more than 64 kB for a page that is closing."""


class Sender:
    def __init__(self, context: ClassContext) -> None:
        self._context = context
        self._timer = Timer(context.now, SYNC_SECONDS)
        self.has_tried = False
        """The first parcel has been answered or has failed, so the orders are as fresh as they can be."""
        self.is_struggling = False
        """Some work failed to go, and has yet to go."""
        self.has_refused_work = False
        self._is_probing = False
        """After trouble an empty parcel goes first. It is cheap, and shows whether the work is to blame."""
        self._suspects: list[str] = []
        """The items of a refused parcel, which now go singly."""

    def hurry(self) -> None:
        self._timer.skip()

    def _waiting(self) -> list[str]:
        """Tests come first, since they are marks."""
        tests = {
            item_name(f"attempts/{log.id}.json")
            for log in self._context.standing.tests.values()
        }
        return sorted(
            self._context.outbox.waiting(), key=lambda name: name not in tests
        )

    def _parcel(self, items: Items) -> bytes:
        return SYNC_REQUEST.dump(packed(self._context.standing.report(), items))

    def next_request(self) -> Request | None:
        if not (self._context.has_pupil and self._timer.is_due):
            return None
        self._timer.start()
        items = (
            {}
            if self._is_probing
            else self._context.outbox.take(self._suspects[:1] or self._waiting())
        )
        return Request(SYNC_PATH, self._parcel(items), partial(self._answered, items))

    def last_parcel(self) -> bytes | None:
        """As much as a closing page can send. It stays in the outbox, since nobody will hear the answer."""
        room = LAST_PARCEL_BYTES - len(self._parcel({}))
        items = self._context.outbox.take_within(self._waiting(), room)
        return self._parcel(items) if items else None

    def everything(self) -> bytes:
        """All that has not been acknowledged, for a file."""
        return self._parcel(self._context.outbox.everything())

    def _answered(self, items: Items, status: int, data: bytes) -> bool:
        outbox = self._context.outbox
        was_probe = self._is_probing
        self.has_tried = True
        self._is_probing = True
        orders = read_answer(SYNC_RESPONSE, status, data)
        if orders and orders.pupil == self._context.player.id:
            self._context.obey(orders)
            self._acknowledge(items, was_probe)
        elif status in REFUSED and items:
            if self._suspects:
                outbox.set_aside(items)
            self._suspects = self._suspects[1:] if self._suspects else list(items)
            self.hurry()
        else:
            self.is_struggling = True
            return False
        self.has_refused_work = bool(outbox.refused())
        return True

    def _acknowledge(self, items: Items, was_probe: bool) -> None:
        outbox = self._context.outbox
        outbox.acknowledge(items)
        self._is_probing = False
        if not was_probe:
            self._suspects = self._suspects[1:]
        unsent = set(outbox.waiting()) - items.keys()
        if unsent and (items or was_probe):
            self.hurry()
        self.is_struggling = was_probe and self.is_struggling and bool(unsent)
