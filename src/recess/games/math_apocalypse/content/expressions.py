"""Expressions of several steps, made from patterns such as `(a + b) × c`.

In a pattern, letters that stand together are multiplied out, so `ab ÷ b` always
divides exactly.
"""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.games.math_apocalypse.content import effort
from recess.games.math_apocalypse.content.wording import Wording

LETTERS = "abcde"
POWERS = {"²": 2, "³": 3}
PRECEDENCE = ("²³", "×÷", "+−")
POWER_EFFORT = 2

_TERM = r"\(?[a-e]{1,5}\)?[²³]?"
_PATTERN = re.compile(rf"{_TERM}( [+−×÷] {_TERM}){{0,4}}")
_UNNESTED_BRACKETS = re.compile(r"[^()]*(\([^()]+ [^()]+\)[^()]*)*")
_OPERATION = re.compile("[ ²³]")
_UNWANTED_SPACE = re.compile(r"(?<=\() | (?=[)²³])")

Token = int | str
"""A number, or else a sign or a bracket."""


class Step(NamedTuple):
    """One operation in working out an expression: `a`, `sign`, `b` gives `result`."""

    tokens: tuple[Token, ...]
    """The expression before this step."""
    start: int
    end: int
    """The step replaces `tokens[start:end]` with its result."""
    a: int
    sign: str
    b: int
    result: int


def format_number(number: int) -> str:
    """Write a number with a true minus sign, rather than a hyphen."""
    return str(number).replace("-", "−")


def format_operand(number: int) -> str:
    """Write a number as it stands after a sign, where a negative needs brackets."""
    return f"({format_number(number)})" if number < 0 else str(number)


def format_tokens(tokens: Sequence[Token], is_start: bool = True) -> str:
    """Write an expression. `is_start` is False for a part that follows another."""
    words = []
    for index, token in enumerate(tokens):
        if isinstance(token, str):
            words.append(token)
        elif is_start and index == 0:
            words.append(format_number(token))
        else:
            words.append(format_operand(token))
    return _UNWANTED_SPACE.sub("", " ".join(words))


def calculate(a: int, sign: str, b: int) -> int | None:
    """Return the result of one operation, or None if that is not a whole number."""
    if sign == "+":
        return a + b
    if sign == "−":
        return a - b
    if sign == "÷":
        return a // b if b and a % b == 0 else None
    if sign in POWERS:
        return math.prod([a] * b)  # exact: whole numbers
    return a * b


def arity(pattern: str) -> int:
    """Return how many numbers a pattern takes."""
    characters = "".join(_parse(pattern))
    return 1 + max(map(LETTERS.find, characters))


def multiply_letters(letters: str, numbers: Sequence[int]) -> int:
    """Return the value of a run of letters, such as `ab`."""
    factors = [numbers[LETTERS.index(letter)] for letter in letters]
    return math.prod(factors)  # exact: whole numbers


def fill(pattern: str, numbers: Sequence[int]) -> tuple[Token, ...]:
    """Put numbers in the place of a pattern's letters."""
    return tuple(
        multiply_letters(part, numbers) if part[0] in LETTERS else part
        for part in _parse(pattern)
    )


def solve(tokens: tuple[Token, ...]) -> list[Step] | None:
    """Return the steps that work an expression out, or None if one is not whole."""
    steps = []
    while len(tokens) > 1:
        step = _next_step(tokens)
        if step is None:
            return None
        steps.append(step)
        tokens = (*tokens[: step.start], step.result, *tokens[step.end :])
    return steps


def word(
    pattern: str, numbers: Sequence[int], lowest: int, highest: int
) -> Wording | None:
    """Word an expression, unless a step is not whole or goes out of bounds."""
    tokens = fill(pattern, numbers)
    steps = solve(tokens)
    if not steps:
        return None
    passed_through = [number for step in steps for number in (step.a, step.result)]
    if min(passed_through) < lowest or max(passed_through) > highest:
        return None
    # Holding each result in mind for the next step costs a point.
    total_effort = len(steps) - 1 + sum(map(_effort_of, steps))  # exact: integers
    return Wording(format_tokens(tokens), answer=steps[-1].result, effort=total_effort)


@lru_cache(maxsize=512)
def _parse(pattern: str) -> list[str]:
    """Split a pattern into runs of letters, signs and brackets, or refuse it."""
    is_valid = (
        _PATTERN.fullmatch(pattern)
        and _UNNESTED_BRACKETS.fullmatch(pattern)
        and _OPERATION.search(pattern)
    )
    if not is_valid:
        raise BadInputError(f"{pattern[:40]!r} is not a form of question")
    return re.findall(r"[a-e]+|\S", pattern)


def _next_step(tokens: tuple[Token, ...]) -> Step | None:
    """Take brackets, then powers, then × and ÷, then + and −, each from the left."""
    has_brackets = "(" in tokens
    if has_brackets:
        scope = range(tokens.index("(") + 1, tokens.index(")"))
    else:
        scope = range(len(tokens))
    at = next(i for signs in PRECEDENCE for i in scope if str(tokens[i]) in signs)

    start = at - 1
    a = int(tokens[start])
    sign = str(tokens[at])
    if sign in POWERS:
        b = POWERS[sign]
        end = at + 1
    else:
        b = int(tokens[at + 1])
        end = at + 2
    result = calculate(a, sign, b)
    if result is None:
        return None
    # The last step inside a pair of brackets also takes the brackets away.
    if has_brackets and range(start, end) == scope:
        start -= 1
        end += 1
    return Step(tokens, start, end, a, sign, b, result)


def _effort_of(step: Step) -> int:
    if step.sign not in POWERS:
        return effort.of(step.a, step.sign, step.b)
    squaring = effort.of(step.a, "×", step.a)
    cubing = effort.of(step.a * step.a, "×", step.a) if step.b == 3 else 0
    return POWER_EFFORT + squaring + cubing
