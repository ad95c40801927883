"""Makes a lesson from a TuxMath file, or finds the setting that prevents one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from recess.engine.i18n import _
from recess.engine.simulation.rng import Rng
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.drills import Drill
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.lesson import Lesson, Stage
from recess.games.math_apocalypse.content.own_lessons.errors import SettingError
from recess.games.math_apocalypse.content.own_lessons.tuxmath_chains import (
    MAX_CHAIN_LENGTH,
    chain_drills,
)
from recess.games.math_apocalypse.content.own_lessons.tuxmath_settings import (
    COMMENT_MARKS,
    OPERATIONS,
    TYPING_KEY,
    Settings,
    is_comment,
    parse_values,
    sets_known_key,
)
from recess.games.math_apocalypse.content.questions import MAX_NUMBER, TYPING_FORM
from recess.games.math_apocalypse.content.spans import Span

WEIGHT_PER_LENGTH = 480 * 480
"""The weight that the drills of one length share. It is large, so it divides finely."""
MAX_SUSPECT_KEYS = 16
TYPING_SIGN = "123"


def is_tuxmath(lines: Sequence[str]) -> bool:
    """Whether any line sets one of TuxMath's keys."""
    return any(map(sets_known_key, lines))


def read_lesson(
    lines: Sequence[str], default_title: str, bounds_dividends: bool
) -> Lesson:
    """Make the lesson that a file describes. It has no id yet."""
    settings = Settings(parse_values(lines), bounds_dividends)
    drills = tuple(_drills(settings))
    if not drills:
        raise _no_question_error(settings)
    forms = " ".join(drill.form for drill in drills)
    signs = "".join(sign for sign in OPERATIONS if sign in forms)
    return Lesson(
        id="",
        name=_title(lines) or default_title,
        stages=(Stage(drills),),
        sign=signs or TYPING_SIGN,
    )


def _title(lines: Sequence[str]) -> str:
    """Return the first comment that has words, and is not a setting turned off."""
    for line in filter(is_comment, lines):
        comment = line.strip(f"{COMMENT_MARKS} \t")
        if any(map(str.isalnum, comment)) and not sets_known_key(comment):
            return comment
    return ""


def _drills(settings: Settings) -> Iterator[Drill]:
    switches = [key for key in settings.values if key.endswith("_allowed")]
    turns_any_on = any(settings.values[key] for key in switches)
    signs = [
        sign
        for sign, operation in OPERATIONS.items()
        if settings.flag(operation.allowed_key, default=not turns_any_on)
    ]
    if settings.flag(TYPING_KEY, default=False):
        yield from _typing_drills(settings, WEIGHT_PER_LENGTH // max(1, len(signs)))
    elif not signs:
        reason = _("every operation is turned off, which allows no question")
        raise SettingError(switches[-1], reason)
    if signs:
        yield from _arithmetic_drills(settings, signs)


def _typing_drills(settings: Settings, weight: int) -> Iterator[Drill]:
    span = settings.span("typing_num").within(settings.result.low, settings.result.high)
    if span:
        yield settings.drill(skills.TYPING, TYPING_FORM, (span,), weight)


def _arithmetic_drills(settings: Settings, signs: Sequence[str]) -> Iterator[Drill]:
    """Yield the drills for every length of question that the file allows."""
    default_max = max(2, settings.values.get("min_formula_nums", 2))
    shortest, longest = settings.bounds(
        "formula_nums", default_min=2, default_max=default_max
    )
    if shortest > MAX_CHAIN_LENGTH:
        reason = _("a question may have {most} numbers at most")
        raise SettingError("min_formula_nums", reason.format(most=MAX_CHAIN_LENGTH))
    if shortest <= 2:
        for sign in signs:
            yield from _equation_drills(settings, sign, sign_count=len(signs))
    for length in range(max(3, shortest), min(longest, MAX_CHAIN_LENGTH) + 1):
        chains = chain_drills(settings, signs, length)
        for chain in chains:
            yield replace(chain, weight=WEIGHT_PER_LENGTH // len(chains))


def _equation_drills(settings: Settings, sign: str, sign_count: int) -> Iterator[Drill]:
    """Yield one operation's drills, each weighted by how many pairs it covers."""
    first, second = settings.spans(sign)
    lowest = min(first.low, second.low)
    highest = max(first.high, second.high)
    skill = skills.skill_for(sign, lowest, highest)
    if sign == "÷":
        # A division's first number is its result.
        first = first.within(settings.result.low, settings.result.high) or first
    span_pairs = [(first, second)]
    if sign in "×÷":
        span_pairs = list(product(_split_at_zero(first), _split_at_zero(second)))

    candidates = [
        settings.drill(skill, Equation.of(sign, blank), spans)
        for blank, spans in product(settings.blanks(sign), span_pairs)
    ]
    drills = [drill for drill in candidates if drill.draw(Rng("", "probe"))]
    total_pairs = sum(map(_count_pairs, drills))  # exact: whole numbers
    for drill in drills:
        weight = WEIGHT_PER_LENGTH * _count_pairs(drill) // total_pairs // sign_count
        yield replace(drill, weight=max(1, weight))


def _split_at_zero(span: Span) -> list[Span]:
    """Return a span's negatives, its zero and its positives, where it has them.

    Zero is kept apart because it often makes no question in a product or a quotient.
    """
    parts = span.within(-MAX_NUMBER, -1), span.within(0, 0), span.within(1, MAX_NUMBER)
    return [part for part in parts if part]


def _count_pairs(drill: Drill) -> int:
    first, second = drill.spans
    return len(first) * len(second)


def _no_question_error(settings: Settings) -> SettingError:
    """Blame the setting without which there would be a question."""
    values = settings.values
    suspects = _suspect_keys(values)
    for key in suspects[:MAX_SUSPECT_KEYS]:
        others = Settings({each: values[each] for each in values if each != key})
        if _allows_a_question(others):
            reason = _("{key} = {value} allows no question with the other settings")
            return SettingError(key, reason.format(key=key, value=values[key]))
    reason = _(
        "its ranges allow no question without a negative, a division by 0 "
        "or a number over {most}"
    )
    key = next(iter(suspects or values))
    return SettingError(key, reason.format(most=f"{MAX_NUMBER:,}"))


def _suspect_keys(values: dict[str, int]) -> list[str]:
    """Return the keys that might rule out every question, the likeliest first."""
    keys = [key for key in values if key.endswith("_answer_last") and not values[key]]
    keys += ["max_answer", "max_divisor", "min_formula_nums"]
    keys += [key for key in values if key.startswith(("min_", "max_"))]
    return [key for key in dict.fromkeys(keys) if key in values]


def _allows_a_question(settings: Settings) -> bool:
    try:
        return any(_drills(settings))
    except SettingError:
        return False
