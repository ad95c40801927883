"""A teacher's choice of exact facts: by a name such as `times-2-5-10`, or in a TOML file."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.engine.serialization.codec import Json
from recess.games.math_apocalypse.content.drills import NOT_NEGATIVE, Drill, Span, only
from recess.games.math_apocalypse.content.equations import FIRST, LAST, MIDDLE, Equation
from recess.games.math_apocalypse.content.expressions import calculate
from recess.games.math_apocalypse.content.lesson import LISTED_FACTS, Lesson, Stage
from recess.games.math_apocalypse.content.own_lessons import titles
from recess.games.math_apocalypse.content.questions import LARGEST
from recess.games.math_apocalypse.content.skills import skill_for

SIGNS = {"plus": "+", "minus": "−", "times": "×", "divide": "÷"}
KEYS = ("title", *SIGNS, "from", "to", "gaps", "facts")
LARGEST_TABLE = 300
"""So that no product passes the largest answer."""
MOST_TABLES = 30
MOST_FACTS = 200
MOST_PRODUCTS_NAMED = 12
PRODUCTS_IN_TITLE = 4
PARTNERS = Span(1, 10)

_NAME = re.compile(
    r"((?:(?:plus|minus|times|divide)-){1,4})(\d{1,9}(?:-\d{1,9})*)(?:-to-(\d{1,9}))?(-gaps)?"
)
_PRODUCTS_NAME = re.compile(
    rf"{LISTED_FACTS}(?:-\d{{1,2}}x\d{{1,2}}){{1,{MOST_PRODUCTS_NAMED}}}"
)
_FACT = re.compile(r"(\d{1,5}) *([-+−–x×*·/÷:]) *(\d{1,5})(?: *= *(\?|\d{1,9})?)?")  # noqa: RUF001
_TYPED_SIGNS = str.maketrans("-–x*·/:", "−−×××÷÷")  # noqa: RUF001


class SettingError(BadInputError):
    """The value of a setting cannot be used. Whoever has the file can say on which line."""

    def __init__(self, key: str, reason: str, value: str = "") -> None:
        super().__init__(reason)
        self.key = key
        self.value = value


@dataclass(frozen=True)
class Choice:
    tables: Mapping[str, Sequence[int]]
    """For each sign, the numbers to add, take away, multiply by or divide by."""
    partners: Span = PARTNERS
    gaps: bool = False

    def drills(self) -> Iterator[Drill]:
        for sign, numbers in self.tables.items():
            for number in numbers:
                # 7 − 7 to 17 − 7, as the sevens are 7 ÷ 7 to 70 ÷ 7.
                shift = number if sign == "−" else 0
                first = Span(self.partners.low + shift, self.partners.high + shift)
                yield from _drills(sign, first, only(number), self.gaps)

    @property
    def title(self) -> str:
        parts = [
            ", ".join(f"{sign}{number}" for number in numbers)
            for sign, numbers in self.tables.items()
        ]
        if len(dict.fromkeys(map(tuple, self.tables.values()))) == 1 < len(self.tables):
            parts = [
                f"{' '.join(self.tables)} {', '.join(map(str, next(iter(self.tables.values()))))}"
            ]
        low = None if self.partners.low == PARTNERS.low else self.partners.low
        high = None if self.partners == PARTNERS else self.partners.high
        return titles.title(", ".join(parts), low, high, self.gaps)


def _drills(sign: str, first: Span, second: Span, gaps: bool) -> Iterator[Drill]:
    skill = skill_for(sign, 0, max(first.high, second.high))
    for blank in (LAST, FIRST, MIDDLE) if gaps else (LAST,):
        form = Equation.of(sign, blank)
        weight = 2 if blank == LAST else 1
        drill = Drill(
            skill, form, (first, second), NOT_NEGATIVE, sign in "+×", weight=weight
        )
        if any(
            drill.recall(pair)
            for pair in ((first.high, second.high), (second.high, first.high))
        ):
            yield drill


def _whole(key: str, value: Json, lowest: int = 0) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[x×*+]?\s*\d{1,9}\s*", value):
        value = int(value.strip().lstrip("x×*+"))
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or value % 1
        or not lowest <= value <= LARGEST_TABLE
    ):
        reason = _("{key} takes whole numbers from {low} to {high}, and has {value}")
        raise SettingError(
            key,
            reason.format(
                key=key, low=lowest, high=LARGEST_TABLE, value=str(value)[:20]
            ),
            str(value),
        )
    return int(value)


def _listed(key: str, value: Json, most: int) -> list[Json]:
    values = value if isinstance(value, list) else [value]
    if len(values) > most:
        raise SettingError(
            key, _("{key} may list {most} at most").format(key=key, most=most)
        )
    return values


def _choice(settings: Mapping[str, Json]) -> Choice:
    tables = {}
    for key, sign in SIGNS.items():
        values = _listed(key, settings.get(key, []), MOST_TABLES)
        if numbers := sorted(
            dict.fromkeys(_whole(key, value, int(sign == "÷")) for value in values)
        ):
            tables[sign] = numbers
    low = _whole("from", settings.get("from", PARTNERS.low))
    high = _whole("to", settings.get("to", PARTNERS.high))
    if low > high:
        reason = _("from ({low}) is above to ({high}), which allows no question")
        raise SettingError(
            "from" if "from" in settings else "to", reason.format(low=low, high=high)
        )
    if (gaps := settings.get("gaps", False)) not in (True, False):
        raise SettingError("gaps", _("gaps should be true or false"))
    return Choice(tables, Span(low, high), bool(gaps))


def _one_fact(text: Json, gaps: bool) -> list[Drill]:
    found = _FACT.fullmatch(" ".join(str(text).lower().split()))
    if not found:
        reason = _('{fact} is not a fact like "7 x 8" or "56 / 7"')
        raise SettingError("facts", reason.format(fact=repr(str(text)[:30])), str(text))
    a = int(found[1])
    sign = found[2].translate(_TYPED_SIGNS)
    b = int(found[3])
    answer = calculate(a, sign, b)
    if answer is None or not 0 <= answer <= LARGEST:
        reason = _("the answer to {fact} is not a whole number from 0 to {most}")
        raise SettingError("facts", reason.format(fact=text, most=LARGEST), text)
    if found[4] not in (None, "?") and int(found[4]) != answer:
        raise SettingError("facts", _("{fact} is not true").format(fact=text), text)
    drills = _drills(sign, only(answer if sign == "÷" else a), only(b), gaps)
    return [
        replace(drill, either_order=False)
        for drill in drills
        if drill.recall((drill.spans[0].low, b))
    ]


def _lesson(id: str, title: str, drills: Sequence[Drill], sign: str) -> Lesson:
    return Lesson(id, title, (Stage(tuple(drills)),), sign=sign)


def name_of_products(pairs: Sequence[tuple[int, int]]) -> str:
    """The name of the lesson that asks only those products, such as `facts-7x8-6x9`."""
    return "-".join([LISTED_FACTS, *(f"{a}x{b}" for a, b in pairs)])


def _listed_products(name: str) -> Lesson:
    pairs = sorted(
        dict.fromkeys((int(a), int(b)) for a, b in re.findall(r"(\d+)x(\d+)", name))
    )
    drills = [
        drill for a, b in pairs for drill in _drills("×", only(a), only(b), gaps=False)
    ]
    shown = [f"{a}×{b}" for a, b in pairs[:PRODUCTS_IN_TITLE]]
    ending = "…" if len(pairs) > len(shown) else ""
    return _lesson(name_of_products(pairs), ", ".join(shown) + ending, drills, "×")


def named(name: str) -> Lesson | None:
    """None when the name is not of this kind."""
    if _PRODUCTS_NAME.fullmatch(name):
        return _listed_products(name)
    if not (found := _NAME.fullmatch(name)):
        return None
    settings: dict[str, Json] = dict.fromkeys(
        found[1].split("-")[:-1], found[2].split("-")
    )
    choice = _choice(
        settings | {"to": found[3] or PARTNERS.high, "gaps": bool(found[4])}
    )
    numbers = next(iter(choice.tables.values()))
    parts = [*(key for key in SIGNS if key in settings), *map(str, numbers)]
    parts += [f"to-{choice.partners.high}"] * (choice.partners != PARTNERS) + [
        "gaps"
    ] * choice.gaps
    return _lesson(
        "-".join(parts),
        choice.title,
        list(choice.drills()),
        next(iter(choice.tables))
        + ",".join(map(str, numbers[: 3 if max(numbers) < 100 else 1])),
    )


def from_settings(settings: Mapping[str, Json], untitled: str) -> Lesson:
    for key in settings:
        if key not in KEYS:
            near = get_close_matches(key[:40], KEYS, n=1) or KEYS
            reason = _("{key} is not a setting of a lesson. Try: {keys}")
            raise SettingError(key, reason.format(key=key[:40], keys=", ".join(near)))
    choice = _choice(settings)
    # A table has a fact for each partner, and a listed fact should come up as often as each of those.
    drills = [
        replace(drill, weight=drill.weight * len(choice.partners))
        for drill in choice.drills()
    ]
    for text in _listed("facts", settings.get("facts", []), MOST_FACTS):
        drills += _one_fact(text, choice.gaps)
    if not drills:
        reason = _(
            "it allows no question. List some numbers, as in: times = [2, 5, 10]"
        )
        raise SettingError(
            next((key for key in (*SIGNS, "facts") if key in settings), "title"), reason
        )
    title = str(settings.get("title", "")) or (
        untitled if "facts" in settings else choice.title
    )
    return _lesson(
        "",
        title,
        drills,
        "".join(dict.fromkeys(Equation(drill.form).sign for drill in drills)),
    )
