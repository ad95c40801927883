"""Reads TuxMath's lesson files: a `key = value` on each line, of which those about questions are used."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, filterfalse, product
from typing import NamedTuple

from recess.engine.i18n import _
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.drills import Drill, Span
from recess.games.math_apocalypse.content.equations import FIRST, LAST, MIDDLE, Equation
from recess.games.math_apocalypse.content.expressions import LETTERS
from recess.games.math_apocalypse.content.lesson import Lesson, Stage
from recess.games.math_apocalypse.content.own_lessons.exact_facts import SettingError
from recess.games.math_apocalypse.content.questions import COPY, EQUATIONS, LARGEST


class Operation(NamedTuple):
    flag: str
    format: str
    first: str
    second: str


OPERATIONS = {
    "+": Operation("addition_allowed", "add", "augend", "addend"),
    "−": Operation("subtraction_allowed", "sub", "minuend", "subtrahend"),
    "×": Operation("multiplication_allowed", "mult", "multiplier", "multiplicand"),
    "÷": Operation("division_allowed", "div", "quotient", "divisor"),
}
TYPING = "typing_practice_allowed"
BLANKS = {LAST: "last", FIRST: "first", MIDDLE: "middle"}
RANGES = (
    "typing_num",
    "formula_nums",
    *(name for each in OPERATIONS.values() for name in each[2:]),
)
KEYS = (
    *(
        TYPING,
        "allow_negatives",
        "max_answer",
        *(each.flag for each in OPERATIONS.values()),
    ),
    *(f"{end}_{name}" for end in ("min", "max") for name in RANGES),
    *(
        f"format_{op}answer_{at}"
        for op in ("", "add_", "sub_", "mult_", "div_")
        for at in BLANKS.values()
    ),
)
COMMENT_MARKS = "#;"
MOST_OTHER_KEYS = 200
MOST_SUSPECTS = 16
MOST_NUMBERS = len(LETTERS)
CHAINS_OF_A_LENGTH = 16
CHAIN_TRIES = 48
SHARE = 480
"""The weight of one operation, to be divided among its drills."""

_FLAGS = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}


def recognises(lines: Sequence[str]) -> bool:
    return any(map(_sets_a_key, lines))


def _sets_a_key(line: str) -> bool:
    return "=" in line and _key(line) in KEYS


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(tuple(COMMENT_MARKS))


def _key(line: str) -> str:
    return "_".join(line.partition("=")[0][:200].lower().split())


def _number(key: str, text: str) -> int:
    uncommented = re.split(f"[{COMMENT_MARKS}]", text.lstrip(" \t;"), maxsplit=1)[0]
    value = uncommented.strip(" \t\"'").lower().replace("−", "-")
    if value in _FLAGS:
        return _FLAGS[value]
    if not (found := re.fullmatch(r"([-+]?)([0-9]+)(?:\.0{0,2})?", value)):
        raise SettingError(
            key,
            _("{key} should be a whole number, and is {value}").format(
                key=key, value=repr(value[:20])
            ),
        )
    return int(
        found[1] + (found[2].lstrip("0")[:12] or "0")
    )  # Anything that long is far past the limit already.


class _Settings:
    def __init__(self, lines: Sequence[str], bounds_dividends: bool = True) -> None:
        texts = {}
        for line in filterfalse(_is_comment, lines):
            if "=" in line:
                texts[_key(line)] = line.partition("=")[2]
            elif (words := line.replace(":", " ").lower().split()) and words[0] in KEYS:
                raise SettingError(
                    words[0],
                    _("{key} needs an = before its value").format(key=words[0]),
                    line,
                )
        for key in [key for key in texts if key not in KEYS][:MOST_OTHER_KEYS]:
            if near := get_close_matches(key, KEYS, n=1, cutoff=0.9):
                raise SettingError(
                    key,
                    _("{key} is not a setting. Did you mean {near}?").format(
                        key=key, near=near[0]
                    ),
                )
        self.values = {
            key: _number(key, text) for key, text in texts.items() if key in KEYS
        }
        self.bounds_dividends = bounds_dividends and "max_answer" in self.values
        self.negatives = self.flag("allow_negatives", False)
        largest = min(LARGEST, self.values.get("max_answer", LARGEST))
        if largest < 0:
            raise SettingError(
                "max_answer", _("max_answer is below 0, which allows no question")
            )
        self.result = Span(-largest if self.negatives else 0, largest)

    def drill(
        self, skill: str, form: str, spans: tuple[Span, ...], weight: int = 1
    ) -> Drill:
        swaps = form in EQUATIONS and EQUATIONS[form].sign == "×"
        drill = Drill(
            skill,
            form,
            spans,
            self.result,
            swaps,
            weight=weight,
            negatives=self.negatives,
        )
        if "÷" in form and self.bounds_dividends:
            return replace(drill, largest_dividend=self.result.high)
        return drill

    def flag(self, key: str, absent: bool) -> bool:
        return bool(self.values.get(key, absent))

    def bounds(self, name: str, low: int = 0, high: int = 12) -> tuple[int, int]:
        low = self.values.get(f"min_{name}", low)
        high = self.values.get(f"max_{name}", high)
        if low > high:
            reason = _(
                "min_{name} ({low}) is above max_{name} ({high}), which allows no question"
            )
            key = f"min_{name}" if f"min_{name}" in self.values else f"max_{name}"
            raise SettingError(key, reason.format(name=name, low=low, high=high))
        return low, high

    def span(self, name: str) -> Span:
        low, high = self.bounds(name)
        if high < 0 and not self.negatives:
            reason = _(
                "max_{name} is negative, which allows no question without allow_negatives = 1"
            )
            raise SettingError(f"max_{name}", reason.format(name=name))
        if low > LARGEST or high < -LARGEST:
            reason = _("{name} allows no question with numbers of at most {most}")
            key = f"min_{name}" if low > LARGEST else f"max_{name}"
            raise SettingError(key, reason.format(name=key, most=f"{LARGEST:,}"))
        return Span(max(low, -LARGEST if self.negatives else 0), min(high, LARGEST))

    def spans(self, sign: str) -> tuple[Span, Span]:
        return self.span(OPERATIONS[sign].first), self.span(OPERATIONS[sign].second)

    def blanks(self, sign: str) -> list[int]:
        return [
            blank
            for blank, at in BLANKS.items()
            if self.flag(
                f"format_{OPERATIONS[sign].format}_answer_{at}",
                self.flag(f"format_answer_{at}", blank == LAST),
            )
        ]


def _workable(drill: Drill) -> bool:
    return drill.draw(Rng("", "probe")) is not None


def _signed_parts(span: Span) -> list[Span]:
    """Its negatives, its zero and its positives. Zero needs care wherever something is multiplied."""
    return [
        part
        for part in (
            span.within(-LARGEST, -1),
            span.within(0, 0),
            span.within(1, LARGEST),
        )
        if part
    ]


def _equations(settings: _Settings, sign: str, signs: int) -> Iterator[Drill]:
    first, second = settings.spans(sign)
    skill = skills.skill_for(
        sign, min(first.low, second.low), max(first.high, second.high)
    )
    if sign == "÷":  # Its first number is the result.
        first = first.within(settings.result.low, settings.result.high) or first
    pairs = (
        list(product(_signed_parts(first), _signed_parts(second)))
        if sign in "×÷"
        else [(first, second)]
    )
    found = [
        (Equation.of(sign, blank), pair)
        for blank, pair in product(settings.blanks(sign), pairs)
        if _workable(settings.drill(skill, Equation.of(sign, blank), pair))
    ]
    total = sum(len(a) * len(b) for _form, (a, b) in found)  # exact: whole numbers
    for form, (a, b) in found:
        weight = max(1, SHARE * SHARE * len(a) * len(b) // total // signs)
        yield settings.drill(skill, form, (a, b), weight)


def _modest(span: Span, reach: int) -> Span:
    """The part of it that is most likely to keep a result in bounds."""
    reach = max(reach, span.least_size + 9)
    return span.within(-reach, reach) or span


def _chain(settings: _Settings, signs: Sequence[str]) -> Drill:
    """Each number comes from the range for its place beside a sign. A dividend is built up to divide."""
    largest = settings.result.high
    words = ["a"]
    spans = [settings.spans(signs[0])[0]]
    opening = 0
    for index, sign in enumerate(signs):
        letter = LETTERS[index + 1]
        following = signs[index + 1 : index + 2]
        words += [sign, letter]
        if sign in "+−":
            opening = len(words) - 1
        elif sign == "÷":
            words[opening] += letter
        opens_term = sign in "+−" and following and following[0] in "×÷"
        spans.append(
            settings.spans(following[0])[0] if opens_term else settings.spans(sign)[1]
        )
    reach = largest // len(spans)
    for sign in signs:
        reach = math.isqrt(reach) if sign in "×÷" else reach
    modest = tuple(_modest(span, max(reach, 12)) for span in spans)
    return settings.drill(skills.CHAINS, " ".join(words), modest)


def _witness(drill: Drill, chance: Rng) -> tuple[int, ...] | None:
    """Numbers that fit: by luck, or with the first anywhere in its range and the others at their ends."""
    first, *others = drill.spans
    lucky = (
        tuple(span.draw(chance) for span in drill.spans) for _ in range(CHAIN_TRIES)
    )
    starts = dict.fromkeys(
        first.low + (first.high - first.low) * step // 12 for step in range(13)
    )
    ends = product(
        starts,
        *(
            dict.fromkeys((max(span.low, min(span.high, 1)), span.high))
            for span in others
        ),
    )
    return next(
        (numbers for numbers in chain(lucky, ends) if drill.recall(numbers)), None
    )


def _narrowed(drill: Drill, chance: Rng) -> Drill | None:
    """Closes its spans in on numbers that fit, until a fair share of blind draws do."""
    if not (centre := _witness(drill, chance)):
        return None
    while True:
        fits = [
            bool(drill.recall(tuple(span.draw(chance) for span in drill.spans)))
            for _ in range(16)
        ]
        if fits.count(True) >= 4:
            return drill
        spans = (
            Span(n - (n - s.low) * 2 // 3, n + (s.high - n) * 2 // 3)
            for n, s in zip(centre, drill.spans, strict=True)
        )
        drill = replace(drill, spans=tuple(spans))


def _chains(settings: _Settings, signs: Sequence[str], length: int) -> list[Drill]:
    chance = Rng(str(length), "chains")
    orders = dict.fromkeys(
        tuple(chance.choice(signs) for _ in range(length - 1))
        for _ in range(CHAIN_TRIES)
    )
    tried = (
        _narrowed(_chain(settings, order), chance)
        for order in list(orders)[:CHAINS_OF_A_LENGTH]
    )
    found = [drill for drill in tried if drill]
    return [replace(drill, weight=SHARE * SHARE // len(found)) for drill in found]


def _drills(settings: _Settings) -> Iterator[Drill]:
    chooses = any(
        value for key, value in settings.values.items() if key.endswith("_allowed")
    )
    signs = [
        sign
        for sign, operation in OPERATIONS.items()
        if settings.flag(operation.flag, not chooses)
    ]
    if settings.flag(TYPING, False):
        if span := settings.span("typing_num").within(
            settings.result.low, settings.result.high
        ):
            yield settings.drill(
                skills.TYPING, COPY, (span,), SHARE * SHARE // max(1, len(signs))
            )
    elif not signs:
        last = next(
            key for key in reversed(settings.values) if key.endswith("_allowed")
        )
        raise SettingError(
            last, _("every operation is turned off, which allows no question")
        )
    if not signs:
        return
    fewest, most = settings.bounds(
        "formula_nums", 2, max(2, settings.values.get("min_formula_nums", 2))
    )
    if fewest > MOST_NUMBERS:
        raise SettingError(
            "min_formula_nums",
            _("a question may have {most} numbers at most").format(most=MOST_NUMBERS),
        )
    for sign in signs if fewest <= 2 else ():
        yield from _equations(settings, sign, len(signs))
    for length in range(max(3, fewest), min(most, MOST_NUMBERS) + 1):
        yield from _chains(settings, signs, length)


def _blame(settings: _Settings) -> SettingError:
    """Finds the setting without which there would be a question."""
    suspects = [
        key
        for key, value in settings.values.items()
        if key.endswith("_answer_last") and not value
    ]
    suspects += [
        key
        for key in ("max_answer", "max_divisor", "min_formula_nums")
        if key in settings.values
    ]
    suspects += [
        key
        for key in settings.values
        if key.startswith(("min_", "max_")) and key not in suspects
    ]
    for key in suspects[:MOST_SUSPECTS]:
        others = _Settings(
            [
                f"{each} = {value}"
                for each, value in settings.values.items()
                if each != key
            ]
        )
        try:
            if any(_drills(others)):
                reason = _("{key} = {value} allows no question with the other settings")
                return SettingError(
                    key, reason.format(key=key, value=settings.values[key])
                )
        except SettingError:
            continue
    reason = _(
        "its ranges allow no question without a negative, a division by 0 or a number over {most}"
    )
    return SettingError(
        next(iter(suspects or settings.values)), reason.format(most=f"{LARGEST:,}")
    )


def _title(lines: Sequence[str]) -> str:
    """The first comment that has words, and is not a setting that has been turned off."""
    comments = (
        line.strip(f"{COMMENT_MARKS} \t") for line in lines if _is_comment(line)
    )
    return next(
        (
            each
            for each in comments
            if any(map(str.isalnum, each)) and not _sets_a_key(each)
        ),
        "",
    )


def read(lines: Sequence[str], untitled: str, bounds_dividends: bool = True) -> Lesson:
    settings = _Settings(lines, bounds_dividends)
    if not (drills := tuple(_drills(settings))):
        raise _blame(settings)
    signs = "".join(
        sign for sign in OPERATIONS if any(sign in drill.form for drill in drills)
    )
    return Lesson("", _title(lines) or untitled, (Stage(drills),), sign=signs or "123")
