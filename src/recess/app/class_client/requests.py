"""The server's routes and statuses, and the types with which requests are made."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format

T = TypeVar("T")

ACCOUNT_PATH = "../api/account"
DOCUMENTS_PATH = "../api/documents"
SYNC_PATH = "../api/sync"
SIGNED_OUT_SYNC_PATH = "../api/left/sync"
LIVE_REPORT_PATH = "../api/live/{id}/report"
LIVE_EVENTS_PATH = "../api/live/{id}/events"
JOIN_PATH = "../join"
LEAVE_PATH = "../leave"

OK = 200
NOT_SIGNED_IN = (401, 403)
NO_SUCH_PUPIL = 404
NO_SUCH_GAME = 404
GAME_FULL = 400
REFUSED = (400, 413)
START_MISSING = 409
"""The server lacks the start of a tail, as it may after a backup has been restored."""

ResponseCallback = Callable[[int, bytes], None]
"""Takes a response's status and body. The status is 0 if no response came."""


class Request(NamedTuple):
    """A request that is ready to send, and the function that takes its response."""

    path: str
    body: bytes | None
    """A request with no body is a GET."""
    handle_response: Callable[[int, bytes], bool]
    """Takes the status and body, and returns whether the server dealt with it."""


class HttpClient(Protocol):
    """The part of a platform that reaches the teacher's server."""

    def signed_in_pupil_id(self) -> str:
        """Return the id of the pupil signed in on this device, or "" if unknown."""

    def sign_out_locally(self) -> None:
        """Sign the device out at once. The server hears of it at the next request."""

    def send_request(
        self,
        path: str,
        body: bytes | None,
        timeout_seconds: float,
        then: ResponseCallback,
    ) -> None:
        """Send a POST, or a GET if there is no body, and later call `then` just once.

        The body travels as gzip. The timeout starts again whenever a part of the
        response arrives.
        """

    def send_report(
        self, path: str, body: bytes, timeout_seconds: float, then: ResponseCallback
    ) -> None:
        """Post a live game's report as `send_request` would, without waiting for that.

        Only one report is on its way at a time, apart from those of a game just left.
        """

    def listen(self, path: str, on_message: Callable[[bytes], None]) -> None:
        """Pass on the data of each server-sent event, and reconnect when need be."""

    def stop_listening(self) -> None:
        """Close the stream that `listen` opened."""

    def send_on_close(self, path: str, body: bytes) -> None:
        """Post a small body from a page that is closing. No response will come."""

    def navigate(self, path: str) -> None:
        """Leave the arcade for one of the server's pages."""


def parse_response(expected: Format[T], status: int, data: bytes) -> T | None:
    """Return the expected message, or None for any other response.

    The status is not enough, because a network's own sign-in page also says 200.
    """
    if status != OK:
        return None
    try:
        return expected.load(data)
    except BadInputError:
        return None


class Timer:
    """Says when something is due again. It starts out due."""

    def __init__(self, clock: Callable[[], float], seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._started_at: float | None = None

    @property
    def is_due(self) -> bool:
        if self._started_at is None:
            return True
        # The device's clock may have been put back.
        return abs(self._clock() - self._started_at) >= self._seconds

    def restart(self) -> None:
        self._started_at = self._clock()

    def make_due(self) -> None:
        self._started_at = None
