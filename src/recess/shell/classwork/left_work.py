"""Delivers the work of pupils who have left this device, and then erases their folders."""

from collections.abc import Callable
from functools import partial

from recess.shell.classwork.requests import (
    LEFT_WORK_PATH,
    NOT_SIGNED_IN,
    REFUSED,
    Request,
    Timer,
    read_answer,
)
from recess.shell.classwork.standing import Standing
from recess.storage import reconciling
from recess.storage.classwork import INDEX, LEFT_WORK, LeftWork
from recess.storage.outbox import Items, Outbox, packed
from recess.storage.pupil_folders import PupilFolder, pupils_with_folders
from recess.storage.saves import Saves
from recess.storage.store import Store

RETRY_SECONDS = 10


class LeftWorkSender:
    """A folder that cannot be delivered stays, out of sight, until its pupil signs in here again."""

    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._retry = Timer(clock, RETRY_SECONDS)
        self._pupils = pupils_with_folders(store)
        self._reconciled: set[str] = set()
        self._signed_out: str | None = None

    def add_signed_out(self, pupil: str) -> None:
        """Adds the pupil whose page this was. Their folder is kept if their key is refused, since the
        server may have been restored from a backup that lacks both the key and their work."""
        self._signed_out = pupil
        self._pupils.insert(0, pupil)
        self._retry.skip()

    def next_request(self, seated: str | None) -> Request | None:
        self._pupils = [pupil for pupil in self._pupils if pupil != seated]
        while self._pupils and self._retry.is_due:
            folder = PupilFolder(self._store, self._pupils[0])
            standing = Standing(Saves(folder), folder.pupil)
            if standing.delivery_key:
                self._retry.start()
                outbox = Outbox(folder)
                outbox.add_open_run()
                items = outbox.take(outbox.waiting())
                left = LeftWork(standing.delivery_key, packed(standing.report(), items))
                return Request(LEFT_WORK_PATH, LEFT_WORK.dump(left), partial(self._answered, folder, items))
            self._finish(folder, is_delivered=False)
        return None

    def _answered(self, folder: PupilFolder, items: Items, status: int, data: bytes) -> bool:
        outbox = Outbox(folder)
        if index := read_answer(INDEX, status, data):
            outbox.acknowledge(items)
            if folder.pupil not in self._reconciled:
                self._reconciled.add(folder.pupil)
                reconciling.reconcile(folder, index)
            if not outbox.waiting():
                self._finish(folder, outbox.is_empty)
        elif status in NOT_SIGNED_IN:  # The pupil has been deleted, or has a new PIN.
            self._finish(folder, outbox.is_empty and folder.pupil != self._signed_out)
        elif status in REFUSED:
            self._finish(folder, is_delivered=False)
        else:
            return False
        self._retry.skip()
        return True

    def _finish(self, folder: PupilFolder, is_delivered: bool) -> None:
        self._pupils = [pupil for pupil in self._pupils if pupil != folder.pupil]
        if is_delivered:
            folder.erase()
