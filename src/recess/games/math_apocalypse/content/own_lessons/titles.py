"""Writes and translates the title of a choice of exact facts.

A record holds the title in English, so that a teacher's server recognises it.
"""

import re
from collections.abc import Callable

from recess.engine.i18n import N_, _

_WITH_RANGE = N_("{facts}, with {low} to {high}")
_WITH_LIMIT = N_("{facts}, up to {number}")
_WITH_GAPS = N_("{facts}, with gaps")
_ENGLISH_TITLE = re.compile(
    r"(?P<facts>[+−×÷][+−×÷\d, ]*\d)"
    r"(?:, (?:with (?P<low>\d+)|up) to (?P<high>\d+))?"
    r"(?P<gaps>, with gaps)?"
)


def compose(
    facts: str,
    low: int | None,
    high: int | None,
    has_gaps: bool,
    gettext: Callable[[str], str] = str,
) -> str:
    """Write a title such as `×7, up to 12, with gaps`, by default in English.

    `low` and `high` are None where they are the usual ones.
    """
    title = facts
    if low is not None:
        title = gettext(_WITH_RANGE).format(facts=title, low=low, high=high)
    elif high is not None:
        title = gettext(_WITH_LIMIT).format(facts=title, number=high)
    return gettext(_WITH_GAPS).format(facts=title) if has_gaps else title


def translate(title: str) -> str:
    """Translate a title that `compose` wrote, and leave a teacher's own words alone."""
    found = _ENGLISH_TITLE.fullmatch(title)
    if not found:
        return title
    low = int(found["low"]) if found["low"] else None
    high = int(found["high"]) if found["high"] else None
    return compose(found["facts"], low, high, bool(found["gaps"]), gettext=_)
