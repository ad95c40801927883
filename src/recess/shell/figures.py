"""Numbers and dates, as a player reads them."""

import time

from recess.core.ticks import TICKS_PER_SECOND, clock_face
from recess.i18n import _
from recess.ui.widgets import percent

NO_FIGURE = "\N{EN DASH}"


def signed(typed: str) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return typed.replace("-", "−")


def points(score: float) -> str:
    return f"{score:,.0f}"


def accuracy(share: float | None) -> str:
    return NO_FIGURE if share is None else percent(share)


def duration(seconds: float | None) -> str:
    return NO_FIGURE if seconds is None else _("{seconds} s").format(seconds=f"{seconds:.1f}")


def minutes(seconds: float) -> str:
    return clock_face(round(seconds) * TICKS_PER_SECOND)


def day(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))
