"""The title of a choice of facts. A record holds it in English, so that a teacher's server knows it."""

import re
from collections.abc import Callable

from recess.engine.i18n import N_, _

_RANGE = N_("{facts}, with {low} to {high}")
_LIMIT = N_("{facts}, up to {number}")
_GAPS = N_("{facts}, with gaps")
_ENGLISH = re.compile(
    r"([+−×÷][+−×÷\d, ]*\d)(?:, (?:with (\d+)|up) to (\d+))?(, with gaps)?"
)


def title(
    facts: str,
    low: int | None,
    high: int | None,
    gaps: bool,
    say: Callable[[str], str] = str,
) -> str:
    """`low` and `high` are None where they are the usual ones."""
    if low is not None:
        facts = say(_RANGE).format(facts=facts, low=low, high=high)
    elif high is not None:
        facts = say(_LIMIT).format(facts=facts, number=high)
    return say(_GAPS).format(facts=facts) if gaps else facts


def translated(name: str) -> str:
    """A title in a teacher's own words is left as it is."""
    if not (found := _ENGLISH.fullmatch(name)):
        return name
    low, high = (int(number) if number else None for number in found.group(2, 3))
    return title(found[1], low, high, bool(found[4]), _)
