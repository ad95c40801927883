"""Lessons that are described by their names, such as `times-2-5-10` or `facts-7x8`.

Such a name works on any device, so it can go in a link or an assignment.
"""

import re
from collections.abc import Sequence

from recess.engine.serialization.codec import Json
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.lesson import FACT_LIST_PREFIX, Lesson, Stage
from recess.games.math_apocalypse.content.own_lessons.exact_facts import (
    DEFAULT_PARTNERS,
    SIGNS,
    TableChoice,
    drills_for,
    read_table_choice,
)
from recess.games.math_apocalypse.content.spans import Span

MAX_LISTED_PRODUCTS = 12
MAX_PRODUCTS_IN_TITLE = 4
MAX_NUMBERS_IN_SIGN = 3

_TABLES_NAME = re.compile(
    r"(?P<operations>(?:(?:plus|minus|times|divide)-){1,4})"
    r"(?P<numbers>\d{1,9}(?:-\d{1,9})*)"
    r"(?:-to-(?P<to>\d{1,9}))?"
    r"(?P<gaps>-gaps)?"
)
_PRODUCT = r"(\d{1,2})x(\d{1,2})"
_PRODUCTS_NAME = re.compile(
    rf"{FACT_LIST_PREFIX}{_PRODUCT}(?:-{_PRODUCT}){{0,{MAX_LISTED_PRODUCTS - 1}}}"
)


def lesson_from_name(name: str) -> Lesson | None:
    """Make the lesson that a name describes, or return None if it describes none."""
    if _PRODUCTS_NAME.fullmatch(name):
        return _lesson_of_products(name)
    if found := _TABLES_NAME.fullmatch(name):
        return _lesson_of_tables(found)
    return None


def name_of_products(pairs: Sequence[tuple[int, int]]) -> str:
    """Return the name of the lesson that asks only these products."""
    return FACT_LIST_PREFIX + "-".join(f"{a}x{b}" for a, b in pairs)


def _lesson_of_products(name: str) -> Lesson:
    listed = [(int(a), int(b)) for a, b in re.findall(_PRODUCT, name)]
    pairs = sorted(dict.fromkeys(listed))
    drills: list[Drill] = []
    for a, b in pairs:
        drills += drills_for("×", Span.only(a), Span.only(b), has_gaps=False)
    title = ", ".join(f"{a}×{b}" for a, b in pairs[:MAX_PRODUCTS_IN_TITLE])
    if len(pairs) > MAX_PRODUCTS_IN_TITLE:
        title += "…"
    return Lesson(name_of_products(pairs), title, (Stage(tuple(drills)),), sign="×")


def _lesson_of_tables(found: re.Match[str]) -> Lesson:
    operations = found["operations"].rstrip("-").split("-")
    settings: dict[str, Json] = dict.fromkeys(operations, found["numbers"].split("-"))
    settings["to"] = found["to"] or DEFAULT_PARTNERS.high
    settings["gaps"] = bool(found["gaps"])
    choice = read_table_choice(settings)
    return Lesson(
        id=_standard_name(choice),
        name=choice.title,
        stages=(Stage(tuple(choice.drills())),),
        sign=_sign_for_map(choice),
    )


def _standard_name(choice: TableChoice) -> str:
    """Return one name for a choice, in whatever order its parts were given."""
    parts = [key for key, sign in SIGNS.items() if sign in choice.tables]
    parts += map(str, next(iter(choice.tables.values())))
    if choice.partners != DEFAULT_PARTNERS:
        parts.append(f"to-{choice.partners.high}")
    if choice.has_gaps:
        parts.append("gaps")
    return "-".join(parts)


def _sign_for_map(choice: TableChoice) -> str:
    """Return the first sign with as many numbers as fit, such as `×2,5,10`."""
    sign, numbers = next(iter(choice.tables.items()))
    count = MAX_NUMBERS_IN_SIGN if max(numbers) < 100 else 1
    return sign + ",".join(map(str, numbers[:count]))
