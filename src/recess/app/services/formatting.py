"""Numbers and dates, as a player reads them."""

import time

from recess.engine.i18n import _
from recess.engine.simulation.ticks import TICKS_PER_SECOND, format_clock
from recess.engine.ui.widgets import format_percent

NO_FIGURE = "\N{EN DASH}"


def signed(typed: str) -> str:
    """With a true minus sign, which is easier to see than a hyphen."""
    return typed.replace("-", "−")


def points(score: float) -> str:
    return f"{score:,.0f}"


def accuracy(share: float | None) -> str:
    return NO_FIGURE if share is None else format_percent(share)


def duration(seconds: float | None) -> str:
    return (
        NO_FIGURE
        if seconds is None
        else _("{seconds} s").format(seconds=f"{seconds:.1f}")
    )


def minutes(seconds: float) -> str:
    return format_clock(round(seconds) * TICKS_PER_SECOND)


def day(at: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(at))
