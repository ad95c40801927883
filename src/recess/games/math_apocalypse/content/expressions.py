"""Expressions of several steps, made from patterns such as `(a + b) × c`. In a pattern, `ab` is a times b."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from recess.engine.errors import BadInputError

LETTERS = "abcde"
POWERS = {"²": 2, "³": 3}
_TERM = r"\(?[a-e]{1,5}\)?[²³]?"
_PATTERN = re.compile(rf"{_TERM}( [+−×÷] {_TERM}){{0,4}}")
_FLAT_BRACKETS = re.compile(r"[^()]*(\([^()]+ [^()]+\)[^()]*)*")

Token = int | str


class Step(NamedTuple):
    tokens: tuple[Token, ...]
    """The expression before this step."""
    start: int
    end: int
    """The slice that it works out."""
    a: int
    sign: str
    b: int
    result: int


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def operand(number: int) -> str:
    """As it is written after a sign."""
    return f"({figure(number)})" if number < 0 else str(number)


def write(tokens: Sequence[Token], opens: bool = True) -> str:
    """`opens` is False for a part that follows another."""
    words = [
        token
        if isinstance(token, str)
        else figure(token)
        if opens and not index
        else operand(token)
        for index, token in enumerate(tokens)
    ]
    return re.sub(r"(?<=\() | (?=[)²³])", "", " ".join(words))


def calculate(a: int, sign: str, b: int) -> int | None:
    """None when it does not come out whole."""
    if sign == "÷":
        return a // b if b and a % b == 0 else None
    if sign in POWERS:
        return math.prod([a] * b)  # exact: whole numbers
    return a + b if sign == "+" else a - b if sign == "−" else a * b


@lru_cache(maxsize=512)
def _parts(pattern: str) -> list[str]:
    if not (
        _PATTERN.fullmatch(pattern)
        and _FLAT_BRACKETS.fullmatch(pattern)
        and re.search("[ ²³]", pattern)
    ):
        raise BadInputError(f"{pattern[:40]!r} is not a form of question")
    return re.findall(r"[a-e]+|\S", pattern)


def arity(pattern: str) -> int:
    return 1 + max(LETTERS.find(letter) for part in _parts(pattern) for letter in part)


def fill(pattern: str, numbers: Sequence[int]) -> tuple[Token, ...]:
    return tuple(
        math.prod(
            numbers[LETTERS.index(letter)] for letter in part
        )  # exact: whole numbers
        if part[0] in LETTERS
        else part
        for part in _parts(pattern)
    )


def reduce(tokens: tuple[Token, ...]) -> list[Step] | None:
    """Brackets, then powers, then × and ÷, then + and −, each from the left. None if it is not whole."""
    steps = []
    while len(tokens) > 1:
        low, high = (
            (tokens.index("(") + 1, tokens.index(")"))
            if "(" in tokens
            else (0, len(tokens))
        )
        at = next(
            i
            for signs in ("²³", "×÷", "+−")
            for i in range(low, high)
            if str(tokens[i]) in signs
        )
        a = int(tokens[at - 1])
        sign = str(tokens[at])
        b, end = (
            (POWERS[sign], at + 1) if sign in POWERS else (int(tokens[at + 1]), at + 2)
        )
        if (result := calculate(a, sign, b)) is None:
            return None
        start = at - 1
        if low and (start, end) == (low, high):  # The brackets have done their work.
            start = start - 1
            end = end + 1
        steps.append(Step(tokens, start, end, a, sign, b, result))
        tokens = (*tokens[:start], result, *tokens[end:])
    return steps
