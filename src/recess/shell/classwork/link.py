"""Talks to the teacher's server, one request at a time, and never makes the game wait."""

from functools import partial

from recess.shell.classwork.context import ClassContext
from recess.shell.classwork.fetching import Fetcher
from recess.shell.classwork.left_work import LeftWorkSender
from recess.shell.classwork.requests import (
    JOIN_PATH,
    LEAVE_PATH,
    LEFT_WORK_PATH,
    NOT_SIGNED_IN,
    SYNC_PATH,
    Courier,
    Request,
)
from recess.shell.classwork.sending import Sender

TIMEOUT_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 8000
"""A thirtieth of 2 Mbit/s."""
OUT_OF_REACH_SECONDS = 15


class Link:
    def __init__(self, context: ClassContext, courier: Courier) -> None:
        self.context = context
        self.sender = Sender(context)
        self.fetcher = Fetcher(context)
        self.is_ready = False
        """The device has the pupil's orders and work, or has failed to get them and uses what it has."""
        self.is_signed_out = False
        self._courier = courier
        self._left_work = LeftWorkSender(context.device_store, context.now)
        self._is_busy = False
        self.is_leaving = False
        """The pupil has chosen "Not me". Nothing more is played, or written after the erasing."""
        self._is_gone = False
        self._has_handed_over = False
        self._failing_since: float | None = None

    @property
    def is_out_of_reach(self) -> bool:
        since = self._failing_since
        return since is not None and abs(self.context.now() - since) >= OUT_OF_REACH_SECONDS

    @property
    def _needs_account(self) -> bool:
        """The folder is compared with the server's index at first, and whenever the server has restarted."""
        return self.fetcher.server_start is None or self.fetcher.server_start != self.context.server_start

    def pulse(self) -> None:
        """Makes the next request if it is due. It is called by a timer, since a hidden tab has no frames."""
        if self._is_busy or self._is_gone or not (request := self._next_request()):
            return
        self._is_busy = True
        timeout = TIMEOUT_SECONDS + len(request.body or b"") / SLOWEST_BYTES_A_SECOND
        answered = partial(self._answered, request, self.context.now())
        self._courier.ask(request.path, request.body, timeout, answered)

    def _next_request(self) -> Request | None:
        if self.is_signed_out:
            return self._hand_over()
        if self._needs_account and (request := self.fetcher.account_request(not self.is_ready)):
            return request
        request = self.sender.next_request() or self.fetcher.page_request()
        if request or self._needs_account:
            return request
        return self._left_work.next_request(seated=self.context.player.id)

    def _hand_over(self) -> Request | None:
        """The work of a pupil who has been signed out goes as anyone's does who has left."""
        context = self.context
        if len(context.scenes.stack) > 1:  # Their round has yet to be closed and saved.
            return None
        if context.has_pupil and not self._has_handed_over:
            self._has_handed_over = True
            context.standing.save()  # Another tab may have erased it.
            self._left_work.add_signed_out(context.player.id)
        successor = self._courier.seat()
        return self._left_work.next_request(seated=None if successor == context.player.id else successor)

    def _answered(self, request: Request, asked_at: float, status: int, data: bytes) -> None:
        self._is_busy = False
        went_well = request.answered(status, data)
        if request.path != LEFT_WORK_PATH:
            self._note_outcome(went_well, status, asked_at)
        if self.is_leaving and not self._is_gone:
            self._carry_on_leaving(request)
        self.pulse()

    def _note_outcome(self, went_well: bool, status: int, asked_at: float) -> None:
        if status in NOT_SIGNED_IN or self.fetcher.is_another_pupils:
            self.is_signed_out = True
            self._failing_since = None
        elif not went_well:
            self._failing_since = self._failing_since or asked_at
        elif not self.sender.is_struggling:
            self._failing_since = None
        has_everything = self.sender.has_tried and not self.fetcher.is_fetching
        self.is_ready = self.is_ready or has_everything or not went_well

    def hurry(self) -> None:
        """Sends what is waiting now, or as soon as the request on its way has been answered."""
        self.sender.hurry()
        self.pulse()

    def close(self) -> None:
        """Sends what it can from a page that is closing."""
        is_sending = self.context.has_pupil and not (self._is_gone or self.is_signed_out)
        if is_sending and (parcel := self.sender.last_parcel()):
            self._courier.send_last(SYNC_PATH, parcel)

    def join(self) -> None:
        self._courier.go(JOIN_PATH)

    def leave(self) -> None:
        """Delivers the pupil's work and erases their folder, if it can, and goes to sign them out."""
        self.is_leaving = True
        if self._failing_since is None:
            self.hurry()
        else:
            self._go_away()

    def _carry_on_leaving(self, request: Request) -> None:
        outbox = self.context.outbox
        if self._failing_since is not None or self.is_signed_out:
            self._go_away()
        elif request.path != SYNC_PATH or self._needs_account or outbox.waiting():
            self.sender.hurry()
        else:
            if outbox.is_empty:
                self.context.folder.erase()
            self._go_away()

    def _go_away(self) -> None:
        self._is_gone = True
        self._courier.go(LEAVE_PATH)
