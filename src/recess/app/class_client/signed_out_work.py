"""Delivers the work of pupils who have left this device, and then erases their folders."""

from collections.abc import Callable
from functools import partial

from recess.app.class_client.assignment_progress import AssignmentProgress
from recess.app.class_client.requests import (
    LEFT_WORK_PATH,
    NO_SUCH_PUPIL,
    NOT_SIGNED_IN,
    REFUSED,
    Request,
    Timer,
    read_answer,
)
from recess.protocol.messages import INDEX, SIGNED_OUT_WORK, SignedOutWork, WorkIndex
from recess.storage import reconciling
from recess.storage.outbox import Items, Outbox, packed
from recess.storage.pupil_folders import PupilFolder, pupils_with_folders
from recess.storage.saves import Saves
from recess.storage.store import Store

RETRY_SECONDS = 10


class LeftWorkSender:
    """A folder that cannot be delivered stays, out of sight, until its pupil signs in here again."""

    def __init__(
        self, store: Store, clock: Callable[[], float], is_seated: Callable[[str], bool]
    ) -> None:
        """`is_seated` says whether a pupil is signed in now, in any tab. Their folder is left alone."""
        self._store = store
        self._is_seated = is_seated
        self._retry = Timer(clock, RETRY_SECONDS)
        self._pupils = pupils_with_folders(store)
        self._reconciled: set[str] = set()

    def add(self, pupil: str) -> None:
        self._pupils.insert(0, pupil)
        self._retry.skip()

    def next_request(self) -> Request | None:
        while self._pupils and self._retry.is_due:
            folder = PupilFolder(self._store, self._pupils[0])
            standing = (
                None
                if self._is_seated(folder.pupil)
                else AssignmentProgress(Saves(folder), folder.pupil)
            )
            if standing and standing.delivery_key:
                self._retry.start()
                outbox = Outbox(folder)
                items = outbox.take(outbox.waiting())
                left = SignedOutWork(
                    standing.delivery_key, packed(standing.report(), items)
                )
                return Request(
                    LEFT_WORK_PATH,
                    SIGNED_OUT_WORK.dump(left),
                    partial(self._answered, folder, items),
                )
            self._pass_over(folder)
        return None

    def _answered(
        self, folder: PupilFolder, items: Items, status: int, data: bytes
    ) -> bool:
        outbox = Outbox(folder)
        if index := read_answer(INDEX, status, data):
            outbox.acknowledge(items)
            self._queue_what_is_lacking(folder, index)
            if not outbox.waiting():
                self._erase_if_delivered(folder)
        elif status == NO_SUCH_PUPIL:
            self._erase_if_delivered(folder)
        elif status in (*NOT_SIGNED_IN, *REFUSED):
            self._pass_over(folder)
        else:
            return False
        self._retry.skip()
        return True

    def _queue_what_is_lacking(self, folder: PupilFolder, index: WorkIndex) -> None:
        """The index has no saved games, so all of those go, and the server keeps the later of each."""
        if folder.pupil not in self._reconciled:
            self._reconciled.add(folder.pupil)
            reconciling.reconcile(folder, index)
            saved_games = Saves(folder).checkpoints(folder.pupil)
            reconciling.queue(folder, map(reconciling.checkpoint_name, saved_games))

    def _pass_over(self, folder: PupilFolder) -> None:
        self._pupils = [pupil for pupil in self._pupils if pupil != folder.pupil]

    def _erase_if_delivered(self, folder: PupilFolder) -> None:
        self._pass_over(folder)
        if Outbox(folder).is_empty and not self._is_seated(folder.pupil):
            folder.erase()
