"""Reads an expression as a person types it, and explains it."""

import re
from itertools import accumulate, islice
from typing import NamedTuple

from recess.engine.errors import BadInputError
from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.logic import (
    CLOSE,
    FALSE,
    OPEN,
    TRUE,
    WORDS,
    Step,
    spell,
)

MOST_TOKENS = 1000
MOST_LEVELS = 100
LONGEST_QUOTE = 30
_TOKENS = {word.casefold(): token for token, word in WORDS.items()} | {
    "t": TRUE,
    "f": FALSE,
}
_TOKENS |= {"[": OPEN, "]": CLOSE, "{": OPEN, "}": CLOSE}
_PAIRS = ("()", "[]", "{}")
_WORD = re.compile(r"[()\[\]{}]|\w+|[^\w\s()\[\]{}]+")


class Slip(NamedTuple):
    column: int
    """Of the text as it was typed, from 1."""
    reason: str


class Working(NamedTuple):
    result: str
    """`true`, `false` or `error`."""
    steps: list[Step]
    slip: Slip | None = None


def work_out(text: str) -> Working:
    """A malformed expression is the result `error`. One past the limits raises BadInputError."""
    words = list(islice(_WORD.finditer(text.replace("\ufeff", " ")), MOST_TOKENS + 1))
    if len(words) > MOST_TOKENS:
        raise BadInputError(
            f"The expression is over the limit of {MOST_TOKENS:,} tokens."
        )
    tokens = [_TOKENS.get(word[0].casefold(), "") for word in words]
    if (
        max(
            accumulate((token == OPEN) - (token == CLOSE) for token in tokens),
            default=0,
        )
        > MOST_LEVELS
    ):
        raise BadInputError(
            f"The expression is over the limit of {MOST_LEVELS} levels of brackets."
        )
    expression = "".join(tokens)
    if found := _first_fault(words, tokens):
        return Working(
            "error",
            [],
            Slip(words[found.place].start() + 1 if words else 1, found.reason),
        )
    steps = list(logic.steps(expression))
    return Working(spell(steps[-1].after if steps else expression).lower(), steps)


def _first_fault(words: list[re.Match[str]], tokens: list[str]) -> logic.Fault | None:
    """Each check sees only what comes before the fault that the last one found."""
    found = _misspelling(words, tokens)
    found = _odd_bracket(words[: found.place if found else None]) or found
    if found is None:
        return logic.fault("".join(tokens))
    return logic.fault("".join(tokens[: found.place]), unfinished=True) or found


def _misspelling(words: list[re.Match[str]], tokens: list[str]) -> logic.Fault | None:
    if "" not in tokens:
        return None
    place = tokens.index("")
    return logic.Fault(
        place,
        f"{words[place][0][:LONGEST_QUOTE]!r} is not True, False, AND, OR, NOT or a bracket.",
    )


def _odd_bracket(words: list[re.Match[str]]) -> logic.Fault | None:
    opened: list[str] = []
    for place, word in enumerate(words):
        token = _TOKENS[word[0].casefold()]
        if token == OPEN:
            opened.append(word[0])
        elif token == CLOSE and opened and opened.pop() + word[0] not in _PAIRS:
            return logic.Fault(
                place, "This bracket is not the same kind as the one that it closes."
            )
    return None
