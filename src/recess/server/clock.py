"""The server's time. Dates are those of the machine's own time zone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date

_PAST_TIME: ContextVar[int | None] = ContextVar("past_time", default=None)


def now() -> int:
    """Return the time in seconds since 1970."""
    return _PAST_TIME.get() or int(time.time())


def now_ms() -> int:
    """Return the time in milliseconds since 1970."""
    return 1000 * (_PAST_TIME.get() or 0) or time.time_ns() // 1_000_000


def today() -> date:
    return date.fromtimestamp(now())


def utc_offset_seconds() -> int:
    return time.localtime(now()).tm_gmtoff


@contextmanager
def set_back_to(past_time: int) -> Iterator[None]:
    """Hold this thread's clock at a time in the past, in order to make up a history."""
    token = _PAST_TIME.set(past_time)
    try:
        yield
    finally:
        _PAST_TIME.reset(token)
