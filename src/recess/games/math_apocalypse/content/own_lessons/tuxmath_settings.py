"""Parses a TuxMath lesson file, which has a `key = value` on each line.

Only the settings about questions are used. Those about speed and sound are ignored.
"""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from recess.engine.i18n import _
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.equations import Blank
from recess.games.math_apocalypse.content.own_lessons.errors import SettingError
from recess.games.math_apocalypse.content.questions import EQUATIONS, MAX_NUMBER
from recess.games.math_apocalypse.content.spans import Span


class Operation(NamedTuple):
    """The words that TuxMath's keys use for one operation."""

    name: str
    """As in `addition_allowed`."""
    short_name: str
    """As in `format_add_answer_last`."""
    ranges: tuple[str, str]
    """The names of its two numbers, as in `min_augend` and `max_addend`."""

    @property
    def allowed_key(self) -> str:
        return f"{self.name}_allowed"


OPERATIONS = {
    "+": Operation("addition", "add", ranges=("augend", "addend")),
    "−": Operation("subtraction", "sub", ranges=("minuend", "subtrahend")),
    "×": Operation("multiplication", "mult", ranges=("multiplier", "multiplicand")),
    "÷": Operation("division", "div", ranges=("quotient", "divisor")),
}
TYPING_KEY = "typing_practice_allowed"
BLANK_NAMES = {Blank.LAST: "last", Blank.FIRST: "first", Blank.MIDDLE: "middle"}

_RANGE_NAMES = (
    "typing_num",
    "formula_nums",
    *(name for operation in OPERATIONS.values() for name in operation.ranges),
)
_FORMAT_PREFIXES = (
    "format",
    *(f"format_{operation.short_name}" for operation in OPERATIONS.values()),
)
KEYS = (
    TYPING_KEY,
    "allow_negatives",
    "max_answer",
    *(operation.allowed_key for operation in OPERATIONS.values()),
    *(f"{end}_{name}" for end in ("min", "max") for name in _RANGE_NAMES),
    *(
        f"{prefix}_answer_{place}"
        for prefix in _FORMAT_PREFIXES
        for place in BLANK_NAMES.values()
    ),
)

COMMENT_MARKS = "#;"
BOOLEANS = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
DEFAULT_MIN = 0
DEFAULT_MAX = 12

MISSPELLING_SIMILARITY = 0.9
MAX_SPELLCHECKED_KEYS = 200
MAX_KEY_LENGTH = 200
MAX_QUOTED_LENGTH = 20
MAX_DIGITS_READ = 12
"""A longer number is cut short, since it is far past any limit already."""

_WHOLE_NUMBER = re.compile(r"(?P<sign>[-+]?)(?P<digits>[0-9]+)(?:\.0{0,2})?")


class Settings:
    """A file's settings, as the ranges and conditions of drills."""

    def __init__(self, values: dict[str, int], bounds_dividends: bool = True) -> None:
        self.values = values
        self._allows_negatives = self.flag("allow_negatives", default=False)
        self._bounds_dividends = bounds_dividends and "max_answer" in values
        max_answer = min(MAX_NUMBER, values.get("max_answer", MAX_NUMBER))
        if max_answer < 0:
            reason = _("max_answer is below 0, which allows no question")
            raise SettingError("max_answer", reason)
        self.result = Span(-max_answer if self._allows_negatives else 0, max_answer)

    def flag(self, key: str, default: bool) -> bool:
        return bool(self.values.get(key, default))

    def bounds(self, name: str, default_min: int, default_max: int) -> tuple[int, int]:
        """Return the values of `min_<name>` and `max_<name>`, if they are in order."""
        low = self.values.get(f"min_{name}", default_min)
        high = self.values.get(f"max_{name}", default_max)
        if low > high:
            key = f"min_{name}" if f"min_{name}" in self.values else f"max_{name}"
            reason = _(
                "min_{name} ({low}) is above max_{name} ({high}), "
                "which allows no question"
            )
            raise SettingError(key, reason.format(name=name, low=low, high=high))
        return low, high

    def span(self, name: str) -> Span:
        """Return the range with this name, cut to the numbers that may be asked."""
        low, high = self.bounds(name, DEFAULT_MIN, DEFAULT_MAX)
        if high < 0 and not self._allows_negatives:
            reason = _(
                "max_{name} is negative, "
                "which allows no question without allow_negatives = 1"
            )
            raise SettingError(f"max_{name}", reason.format(name=name))
        if low > MAX_NUMBER or high < -MAX_NUMBER:
            key = f"min_{name}" if low > MAX_NUMBER else f"max_{name}"
            reason = _("{name} allows no question with numbers of at most {most}")
            raise SettingError(key, reason.format(name=key, most=f"{MAX_NUMBER:,}"))
        lowest = -MAX_NUMBER if self._allows_negatives else 0
        return Span(max(low, lowest), min(high, MAX_NUMBER))

    def spans(self, sign: str) -> tuple[Span, Span]:
        """Return the ranges of an operation's two numbers."""
        first, second = OPERATIONS[sign].ranges
        return self.span(first), self.span(second)

    def blanks(self, sign: str) -> list[Blank]:
        """Return the places at which an operation's blank may stand."""
        blanks = []
        for blank, place in BLANK_NAMES.items():
            for_all = self.flag(f"format_answer_{place}", default=blank is Blank.LAST)
            key = f"format_{OPERATIONS[sign].short_name}_answer_{place}"
            if self.flag(key, default=for_all):
                blanks.append(blank)
        return blanks

    def drill(
        self, skill: str, form: str, spans: tuple[Span, ...], weight: int = 1
    ) -> Drill:
        """Make a drill that keeps to the file's `max_answer` and `allow_negatives`."""
        bounds_dividend = self._bounds_dividends and "÷" in form
        return Drill(
            skill=skill,
            form=form,
            spans=spans,
            result=self.result,
            either_order=form in EQUATIONS and EQUATIONS[form].sign == "×",
            weight=weight,
            negatives=self._allows_negatives,
            largest_dividend=self.result.high if bounds_dividend else None,
        )


def parse_values(lines: Sequence[str]) -> dict[str, int]:
    """Return the value of each key that matters. A repeated key's last value stands."""
    texts = {}
    for line in lines:
        if is_comment(line):
            continue
        if "=" in line:
            texts[_key_of(line)] = line.partition("=")[2]
        else:
            _refuse_missing_equals(line)
    _refuse_misspellings([key for key in texts if key not in KEYS])
    return {key: _parse_number(key, text) for key, text in texts.items() if key in KEYS}


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(tuple(COMMENT_MARKS))


def sets_known_key(line: str) -> bool:
    return "=" in line and _key_of(line) in KEYS


def _key_of(line: str) -> str:
    written = line.partition("=")[0][:MAX_KEY_LENGTH]
    return "_".join(written.lower().split())


def _refuse_missing_equals(line: str) -> None:
    words = line.replace(":", " ").lower().split()
    if words and words[0] in KEYS:
        reason = _("{key} needs an = before its value").format(key=words[0])
        raise SettingError(words[0], reason, line)


def _refuse_misspellings(unknown_keys: Sequence[str]) -> None:
    for key in unknown_keys[:MAX_SPELLCHECKED_KEYS]:
        if near := get_close_matches(key, KEYS, n=1, cutoff=MISSPELLING_SIMILARITY):
            reason = _("{key} is not a setting. Did you mean {near}?")
            raise SettingError(key, reason.format(key=key, near=near[0]))


def _parse_number(key: str, text: str) -> int:
    uncommented = re.split(f"[{COMMENT_MARKS}]", text.lstrip(" \t;"), maxsplit=1)[0]
    value = uncommented.strip(" \t\"'").lower().replace("−", "-")
    if value in BOOLEANS:
        return BOOLEANS[value]
    found = _WHOLE_NUMBER.fullmatch(value)
    if not found:
        reason = _("{key} should be a whole number, and is {value}")
        quoted = repr(value[:MAX_QUOTED_LENGTH])
        raise SettingError(key, reason.format(key=key, value=quoted))
    digits = found["digits"].lstrip("0")[:MAX_DIGITS_READ] or "0"
    return int(found["sign"] + digits)
