"""Works out an expression one step at a time. An expression is a string, with one letter for each token."""

from collections.abc import Iterator
from typing import NamedTuple

from recess.engine.i18n import _

TRUE, FALSE, AND, OR, NOT, OPEN, CLOSE = "TF&|!()"
VALUES = TRUE + FALSE
WORDS = {
    TRUE: "True",
    FALSE: "False",
    AND: "AND",
    OR: "OR",
    NOT: "NOT",
    OPEN: "(",
    CLOSE: ")",
}
"""Like a programming language's keywords, these are not translated."""


def spell(expression: str) -> str:
    return (
        " ".join(WORDS[token] for token in expression)
        .replace("( ", "(")
        .replace(" )", ")")
    )


class Fault(NamedTuple):
    place: int
    """The index of the token at fault."""
    reason: str


def fault(expression: str, unfinished: bool = False) -> Fault | None:
    """The first thing that keeps an expression from having a value."""
    opened: list[int] = []
    wants_value = True
    for place, token in enumerate(expression):
        if token == CLOSE and not opened:
            return Fault(place, _("This bracket was never opened."))
        if (token in (AND, OR, CLOSE)) == wants_value:
            reason = (
                _("{word} needs a value before it.")
                if wants_value
                else _("{word} needs AND or OR before it.")
            )
            return Fault(place, reason.format(word=_named(token)))
        if token == OPEN:
            opened.append(place)
        elif token == CLOSE:
            opened.pop()
        wants_value = token not in VALUES + CLOSE
    if unfinished:
        return None
    if not expression:
        return Fault(0, _("There is nothing to work out."))
    if wants_value:
        return Fault(
            len(expression) - 1,
            _("{word} needs a value after it.").format(word=_named(expression[-1])),
        )
    return Fault(opened[-1], _("This bracket is never closed.")) if opened else None


def _named(token: str) -> str:
    return _("This bracket") if token in (OPEN, CLOSE) else WORDS[token]


class Step(NamedTuple):
    """`before[start:end]` is replaced by its value."""

    before: str
    start: int
    end: int
    result: str

    @property
    def part(self) -> str:
        return self.before[self.start : self.end]

    @property
    def after(self) -> str:
        return self.before[: self.start] + self.result + self.before[self.end :]

    @property
    def reason(self) -> str:
        if self.part[0] == OPEN:
            return _("The brackets have done their work.")
        if self.part[0] == NOT:
            return _("NOT turns a value into its opposite.")
        if AND in self.part:
            return _("AND is True only when both sides are True.")
        if self.result == TRUE:
            return _("OR is True when at least one side is True.")
        return _("OR is False when both sides are False.")


def steps(expression: str) -> Iterator[Step]:
    """For an expression without a fault: brackets, then NOT, then AND, then OR, each from the left."""
    while len(expression) > 1:
        yield (step := _next_step(expression))
        expression = step.after


def _next_step(expression: str) -> Step:
    end = expression.index(CLOSE) if CLOSE in expression else len(expression)
    start = expression.rfind(OPEN, 0, end) + 1
    group = expression[start:end]
    if len(group) == 1:
        return Step(expression, start - 1, end + 1, group)
    if NOT in group:
        at = next(
            at
            for at in range(start, end)
            if expression[at] == NOT and expression[at + 1] != NOT
        )
        return Step(
            expression, at, at + 2, FALSE if expression[at + 1] == TRUE else TRUE
        )
    at = start + group.index(AND if AND in group else OR)
    sides = expression[at - 1] + expression[at + 1]
    holds = FALSE not in sides if AND in group else TRUE in sides
    return Step(expression, at - 1, at + 2, TRUE if holds else FALSE)


def value(expression: str) -> bool | None:
    """None for one with a fault."""
    if fault(expression):
        return None
    return [expression, *(step.after for step in steps(expression))][-1] == TRUE
