"""What the parts of a pupil's link to the server share: its routes, and the shape of a request."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeVar

from recess.engine.errors import BadInputError
from recess.engine.serialization.formats import Format

T = TypeVar("T")

ACCOUNT_PATH = "../api/account"
DOCUMENTS_PATH = "../api/documents"
SYNC_PATH = "../api/sync"
LEFT_WORK_PATH = "../api/left/sync"
JOIN_PATH = "../join"
LEAVE_PATH = "../leave"

OK = 200
NOT_SIGNED_IN = (401, 403)
NO_SUCH_PUPIL = 404
REFUSED = (400, 413)

Answered = Callable[[int, bytes], None]
"""Takes a status, which is 0 when there was no answer, and a body."""


class Request(NamedTuple):
    path: str
    body: bytes | None
    """None for a GET."""
    answered: Callable[[int, bytes], bool]
    """Takes the status and the body, and says whether the server dealt with the request."""


class HttpClient(Protocol):
    def seat(self) -> str:
        """The id of the pupil who is signed in on this device, or nothing if that is not known."""

    def give_up_seat(self) -> None:
        """Signs the device out without the server, which hears of it at the next request."""

    def ask(
        self, path: str, body: bytes | None, timeout_seconds: float, then: Answered
    ) -> None:
        """Posts the body, or gets if there is none. `then` is called later, exactly once.

        The time runs afresh from each part of the answer that arrives."""

    def send_last(self, path: str, body: bytes) -> None:
        """Posts a small body from a page that is closing. There is no answer."""

    def go(self, path: str) -> None:
        """Leaves the arcade for one of the server's pages."""


def read_answer(format: Format[T], status: int, data: bytes) -> T | None:
    """None for any other answer. A network's sign-in page also says 200, and is no acknowledgement."""
    with suppress(BadInputError):
        return format.load(data) if status == OK else None
    return None


class Timer:
    """Says when something is due again. It is due at first."""

    def __init__(self, clock: Callable[[], float], seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._started_at: float | None = None

    @property
    def is_due(self) -> bool:
        if self._started_at is None:
            return True
        return (
            abs(self._clock() - self._started_at) >= self._seconds
        )  # A clock may be put back.

    def start(self) -> None:
        self._started_at = self._clock()

    def skip(self) -> None:
        self._started_at = None
