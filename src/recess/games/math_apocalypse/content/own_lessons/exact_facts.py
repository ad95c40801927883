"""Makes a lesson of exact facts from settings such as `times = [2, 5, 10]`.

The settings come from a TOML file, or from a lesson's name by way of `fact_names`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from recess.engine.i18n import _
from recess.engine.serialization.codec import Json
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.equations import Blank, Equation
from recess.games.math_apocalypse.content.expressions import calculate
from recess.games.math_apocalypse.content.lesson import Lesson, Stage
from recess.games.math_apocalypse.content.own_lessons import titles
from recess.games.math_apocalypse.content.own_lessons.errors import SettingError
from recess.games.math_apocalypse.content.questions import MAX_NUMBER
from recess.games.math_apocalypse.content.skills import skill_for
from recess.games.math_apocalypse.content.spans import Span

SIGNS = {"plus": "+", "minus": "−", "times": "×", "divide": "÷"}
KEYS = ("title", *SIGNS, "from", "to", "gaps", "facts")
DEFAULT_PARTNERS = Span(1, 10)
BLANK_WEIGHTS = {Blank.LAST: 2, Blank.FIRST: 1, Blank.MIDDLE: 1}

MAX_TABLE = 300
"""The largest number that may be chosen, so that no product passes `MAX_NUMBER`."""
MAX_TABLE_COUNT = 30
MAX_FACT_COUNT = 200

MAX_QUOTED_KEY_LENGTH = 40
MAX_QUOTED_FACT_LENGTH = 30
MAX_QUOTED_NUMBER_LENGTH = 20

_NUMBER_AS_TEXT = re.compile(r"\s*[x×*+]?\s*\d{1,9}\s*")
_FACT = re.compile(
    r"(?P<a>\d{1,5}) *(?P<sign>[-+−–x×*·/÷:]) *(?P<b>\d{1,5})"  # noqa: RUF001
    r"(?: *= *(?P<answer>\?|\d{1,9})?)?"
)
_TO_PROPER_SIGNS = str.maketrans("-–x*·/:", "−−×××÷÷")  # noqa: RUF001


@dataclass(frozen=True)
class TableChoice:
    """A choice of whole tables, such as the twos and fives, each with 1 to 10."""

    tables: Mapping[str, Sequence[int]]
    """For each sign, the numbers to add, take away, multiply by or divide by."""
    partners: Span
    """The numbers with which each of those is paired."""
    has_gaps: bool
    """Whether the blank may stand anywhere, and not only at the end."""

    def drills(self) -> Iterator[Drill]:
        for sign, numbers in self.tables.items():
            for number in numbers:
                # In a subtraction, as in a division, the partners are the answers. So
                # the sevens run from 8 − 7 to 17 − 7.
                shift = number if sign == "−" else 0
                first = Span(self.partners.low + shift, self.partners.high + shift)
                yield from drills_for(sign, first, Span.only(number), self.has_gaps)

    @property
    def title(self) -> str:
        """The title in English, such as `×2, ×5, up to 12`."""
        low = None if self.partners.low == DEFAULT_PARTNERS.low else self.partners.low
        high = None if self.partners == DEFAULT_PARTNERS else self.partners.high
        return titles.compose(self._list_tables(), low, high, self.has_gaps)

    def _list_tables(self) -> str:
        """Write `×2, ÷5`, or `× ÷ 2, 5` where several signs share their numbers."""
        lists = list(dict.fromkeys(map(tuple, self.tables.values())))
        if len(self.tables) > 1 and len(lists) == 1:
            return f"{' '.join(self.tables)} {', '.join(map(str, lists[0]))}"
        return ", ".join(
            f"{sign}{number}"
            for sign, numbers in self.tables.items()
            for number in numbers
        )


def lesson_from_settings(settings: Mapping[str, Json], default_title: str) -> Lesson:
    """Make the lesson that a TOML file's settings describe. It has no id yet."""
    _refuse_unknown_keys(settings)
    choice = read_table_choice(settings)
    # A table has a fact for each partner, and a listed fact should come up as often as
    # each of those.
    drills = [
        replace(drill, weight=drill.weight * len(choice.partners))
        for drill in choice.drills()
    ]
    for fact in _read_list(settings, "facts", MAX_FACT_COUNT):
        drills += _drills_for_fact(fact, choice.has_gaps)
    if not drills:
        reason = _(
            "it allows no question. List some numbers, as in: times = [2, 5, 10]"
        )
        empty_keys = (key for key in (*SIGNS, "facts") if key in settings)
        raise SettingError(next(empty_keys, "title"), reason)

    title = str(settings.get("title", ""))
    if not title:
        title = default_title if "facts" in settings else choice.title
    signs = dict.fromkeys(Equation(drill.form).sign for drill in drills)
    return Lesson(
        id="", name=title, stages=(Stage(tuple(drills)),), sign="".join(signs)
    )


def read_table_choice(settings: Mapping[str, Json]) -> TableChoice:
    """Read and check the settings that choose whole tables."""
    tables = {}
    for key, sign in SIGNS.items():
        lowest = 1 if sign == "÷" else 0
        values = _read_list(settings, key, MAX_TABLE_COUNT)
        numbers = [_read_number(key, value, lowest) for value in values]
        if numbers:
            tables[sign] = sorted(dict.fromkeys(numbers))

    low = _read_number("from", settings.get("from", DEFAULT_PARTNERS.low))
    high = _read_number("to", settings.get("to", DEFAULT_PARTNERS.high))
    if low > high:
        key = "from" if "from" in settings else "to"
        reason = _("from ({low}) is above to ({high}), which allows no question")
        raise SettingError(key, reason.format(low=low, high=high))

    gaps = settings.get("gaps", False)
    if gaps not in (True, False):
        raise SettingError("gaps", _("gaps should be true or false"))
    return TableChoice(tables, partners=Span(low, high), has_gaps=bool(gaps))


def drills_for(sign: str, first: Span, second: Span, has_gaps: bool) -> Iterator[Drill]:
    """Yield a drill for each place of the blank at which there is a question."""
    skill = skill_for(sign, lowest=0, highest=max(first.high, second.high))
    largest_pair = (first.high, second.high)
    for blank in BLANK_WEIGHTS if has_gaps else [Blank.LAST]:
        drill = Drill(
            skill=skill,
            form=Equation.of(sign, blank),
            spans=(first, second),
            either_order=sign in "+×",
            weight=BLANK_WEIGHTS[blank],
        )
        if drill.problem_with(largest_pair) or drill.problem_with(largest_pair[::-1]):
            yield drill


def _drills_for_fact(fact: Json, has_gaps: bool) -> list[Drill]:
    """Return the drills that ask one fact, such as `7 x 8`, just as it is written."""
    text = str(fact)
    found = _FACT.fullmatch(" ".join(text.lower().split()))
    if not found:
        reason = _('{fact} is not a fact like "7 x 8" or "56 / 7"')
        quoted = repr(text[:MAX_QUOTED_FACT_LENGTH])
        raise SettingError("facts", reason.format(fact=quoted), text)

    a = int(found["a"])
    b = int(found["b"])
    sign = found["sign"].translate(_TO_PROPER_SIGNS)
    answer = calculate(a, sign, b)
    if answer is None or not 0 <= answer <= MAX_NUMBER:
        reason = _("the answer to {fact} is not a whole number from 0 to {most}")
        raise SettingError("facts", reason.format(fact=text, most=MAX_NUMBER), text)
    if found["answer"] not in (None, "?") and int(found["answer"]) != answer:
        raise SettingError("facts", _("{fact} is not true").format(fact=text), text)

    # A division's first number is its quotient.
    first = answer if sign == "÷" else a
    return [
        replace(drill, either_order=False)
        for drill in drills_for(sign, Span.only(first), Span.only(b), has_gaps)
        if drill.problem_with((first, b))
    ]


def _refuse_unknown_keys(settings: Mapping[str, Json]) -> None:
    for key in settings:
        if key not in KEYS:
            quoted = key[:MAX_QUOTED_KEY_LENGTH]
            suggestions = ", ".join(get_close_matches(quoted, KEYS, n=1) or KEYS)
            reason = _("{key} is not a setting of a lesson. Try: {keys}")
            raise SettingError(key, reason.format(key=quoted, keys=suggestions))


def _read_list(settings: Mapping[str, Json], key: str, max_count: int) -> list[Json]:
    """Return a setting's values. A single value counts as a list of one."""
    value = settings.get(key, [])
    values = value if isinstance(value, list) else [value]
    if len(values) > max_count:
        reason = _("{key} may list {most} at most")
        raise SettingError(key, reason.format(key=key, most=max_count))
    return values


def _read_number(key: str, value: Json, lowest: int = 0) -> int:
    """Read a whole number, which may be written as `7`, `7.0` or `"x7"`."""
    if isinstance(value, str) and _NUMBER_AS_TEXT.fullmatch(value):
        value = int(value.strip().lstrip("x×*+"))
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if is_number and value in range(lowest, MAX_TABLE + 1):
        return int(value)
    reason = _("{key} takes whole numbers from {low} to {high}, and has {value}")
    quoted = str(value)[:MAX_QUOTED_NUMBER_LENGTH]
    reason = reason.format(key=key, low=lowest, high=MAX_TABLE, value=quoted)
    raise SettingError(key, reason, str(value))
