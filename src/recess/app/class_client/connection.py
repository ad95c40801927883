"""Talks to the teacher's server, one request at a time, and never makes the game wait."""

from collections.abc import Callable
from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.fetching import Fetcher
from recess.app.class_client.requests import (
    JOIN_PATH,
    LEAVE_PATH,
    LEFT_WORK_PATH,
    NOT_SIGNED_IN,
    SYNC_PATH,
    HttpClient,
    Request,
)
from recess.app.class_client.sending import Sender
from recess.app.class_client.signed_out_work import LeftWorkSender

TIMEOUT_SECONDS = 10
SLOWEST_BYTES_A_SECOND = 8000
"""A thirtieth of 2 Mbit/s."""
OUT_OF_REACH_SECONDS = 15


class ServerConnection:
    def __init__(
        self,
        context: ClassContext,
        courier: HttpClient,
        close_round: Callable[[], None],
    ) -> None:
        """`close_round` is called when the pupil is signed out, since a hidden tab has no frames."""
        self.context = context
        self.sender = Sender(context)
        self.fetcher = Fetcher(context)
        self.is_ready = False
        """The device has the pupil's orders and work, or has failed to get them and uses what it has."""
        self.is_signed_out = False
        self._courier = courier
        self._close_round = close_round
        self._left_work = LeftWorkSender(
            context.device_store, context.now, self._is_seated
        )
        self._is_busy = False
        self.is_leaving = False
        """The pupil has chosen "Not me". Nothing more is played, or written after the erasing."""
        self._is_gone = False
        self._failing_since: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failing_since is not None

    @property
    def is_out_of_reach(self) -> bool:
        since = self._failing_since
        return (
            since is not None
            and abs(self.context.now() - since) >= OUT_OF_REACH_SECONDS
        )

    @property
    def _needs_account(self) -> bool:
        """The folder is compared with the server's index at first, and whenever the server has restarted."""
        return (
            self.fetcher.server_start is None
            or self.fetcher.server_start != self.context.server_start
        )

    def _is_seated(self, pupil: str) -> bool:
        is_ours = pupil == self.context.player.id and not self.is_signed_out
        return is_ours or pupil == self._courier.seat()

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
            return self._left_work.next_request()
        if self._needs_account and (
            request := self.fetcher.account_request(not self.is_ready)
        ):
            return request
        request = self.sender.next_request() or self.fetcher.page_request()
        if request or self._needs_account:
            return request
        return self._left_work.next_request()

    def _answered(
        self, request: Request, asked_at: float, status: int, data: bytes
    ) -> None:
        self._is_busy = False
        went_well = request.answered(status, data)
        if not (self.is_signed_out or request.path == LEFT_WORK_PATH):
            self._note_outcome(went_well, status, asked_at)
        if self.is_leaving:
            self._carry_on_leaving(request)
        self.pulse()

    def _note_outcome(self, went_well: bool, status: int, asked_at: float) -> None:
        if status in NOT_SIGNED_IN or self.fetcher.is_another_pupils:
            self._sign_out()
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
        if self._is_gone or not self.context.outbox.waiting():
            return
        self.context.standing.save()  # It has the delivery key, and another tab may have erased it.
        if not self.is_signed_out and (parcel := self.sender.last_parcel()):
            self._courier.send_last(SYNC_PATH, parcel)

    def join(self) -> None:
        self._courier.go(JOIN_PATH)

    def leave(self) -> None:
        """Delivers the pupil's work, erases their folder, and goes to sign them out."""
        self.is_leaving = True
        self.hurry()

    def stay(self) -> None:
        self.is_leaving = False

    def leave_unheard(self) -> None:
        """Signs the pupil out while the server is out of reach. Their work goes when it is back."""
        self._courier.give_up_seat()
        self._sign_out()

    def _carry_on_leaving(self, request: Request) -> None:
        outbox = self.context.outbox
        if self.is_failing:
            return
        if request.path != SYNC_PATH or self._needs_account or outbox.waiting():
            self.sender.hurry()
            return
        if outbox.is_empty:
            self.context.folder.erase()
        self._is_gone = True
        self._courier.go(LEAVE_PATH)

    def _sign_out(self) -> None:
        """From here on, the pupil's work goes as anyone's does who has left."""
        self.is_signed_out = True
        self.is_leaving = False
        self._failing_since = None
        self._close_round()
        if self.context.has_pupil:
            self.context.standing.save()  # It has the delivery key, and another tab may have erased it.
            self._left_work.add(self.context.player.id)
