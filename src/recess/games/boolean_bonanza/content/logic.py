"""Checks a Boolean expression, and evaluates it one step at a time.

An expression is a string with one character for each token, such as `T&!F`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from recess.engine.i18n import _

TRUE = "T"
FALSE = "F"
AND = "&"
OR = "|"
NOT = "!"
OPEN = "("
CLOSE = ")"
VALUES = TRUE + FALSE
OPERATORS = AND + OR + NOT
WORDS = {
    TRUE: "True",
    FALSE: "False",
    AND: "AND",
    OR: "OR",
    NOT: "NOT",
    OPEN: "(",
    CLOSE: ")",
}
"""Each token as it is read. Like a language's keywords, these are not translated."""


class Fault(NamedTuple):
    """Why an expression is malformed."""

    position: int
    """The index of the token at fault."""
    reason: str


class Step(NamedTuple):
    """One step of an evaluation, which replaces `before[start:end]` with `result`."""

    before: str
    start: int
    end: int
    result: str

    @property
    def part(self) -> str:
        """The tokens that the step replaces."""
        return self.before[self.start : self.end]

    @property
    def after(self) -> str:
        """The whole expression, as the step leaves it."""
        return self.before[: self.start] + self.result + self.before[self.end :]

    @property
    def reason(self) -> str:
        """The rule that the step uses, as a sentence."""
        if self.part[0] == OPEN:
            return _("The brackets have done their work.")
        if self.part[0] == NOT:
            return _("NOT turns a value into its opposite.")
        if AND in self.part:
            return _("AND is True only when both sides are True.")
        if self.result == TRUE:
            return _("OR is True when at least one side is True.")
        return _("OR is False when both sides are False.")


def token_for(value: bool) -> str:
    return TRUE if value else FALSE


def spell(expression: str) -> str:
    """Write an expression in words, such as `True AND NOT False`."""
    words = " ".join(WORDS[token] for token in expression)
    return words.replace("( ", "(").replace(" )", ")")


def evaluate(expression: str) -> bool | None:
    """Return an expression's value, or None if it is malformed."""
    if find_fault(expression):
        return None
    for step in evaluation_steps(expression):
        expression = step.after
    return expression == TRUE


def find_fault(expression: str, is_prefix: bool = False) -> Fault | None:
    """Return the first thing that keeps an expression from having a value.

    If it is only a prefix of the whole, then ending too soon is no fault.
    """
    open_brackets: list[int] = []
    expects_value = True
    for position, token in enumerate(expression):
        if token == CLOSE and not open_brackets:
            return Fault(position, _("This bracket was never opened."))
        follows_a_value = token in (AND, OR, CLOSE)
        if follows_a_value and expects_value:
            return _fault_at(expression, position, _("{word} needs a value before it."))
        if not follows_a_value and not expects_value:
            reason = _("{word} needs AND or OR before it.")
            return _fault_at(expression, position, reason)
        if token == OPEN:
            open_brackets.append(position)
        elif token == CLOSE:
            open_brackets.pop()
        expects_value = token not in VALUES + CLOSE
    if is_prefix:
        return None
    if not expression:
        return Fault(0, _("There is nothing to work out."))
    if expects_value:
        last = len(expression) - 1
        return _fault_at(expression, last, _("{word} needs a value after it."))
    if open_brackets:
        return Fault(open_brackets[-1], _("This bracket is never closed."))
    return None


def _fault_at(expression: str, position: int, reason: str) -> Fault:
    """Make a fault, naming its token in place of the reason's `{word}`."""
    token = expression[position]
    word = _("This bracket") if token in (OPEN, CLOSE) else WORDS[token]
    return Fault(position, reason.format(word=word))


def evaluation_steps(expression: str) -> Iterator[Step]:
    """Yield the steps that reduce a well-formed expression to its value.

    Brackets come first, then NOT, then AND, then OR, each from the left.
    """
    while len(expression) > 1:
        step = _next_step(expression)
        yield step
        expression = step.after


def _next_step(expression: str) -> Step:
    # Work inside the first pair of brackets to close, or else on the whole.
    end = expression.index(CLOSE) if CLOSE in expression else len(expression)
    start = expression.rfind(OPEN, 0, end) + 1
    group = expression[start:end]
    if len(group) == 1:
        return Step(expression, start - 1, end + 1, group)
    if NOT in group:
        # In a run of NOTs, the one beside the value is applied first.
        at = start + group.index(NOT)
        while expression[at + 1] == NOT:
            at += 1
        return Step(expression, at, at + 2, token_for(expression[at + 1] != TRUE))
    operator = AND if AND in group else OR
    at = start + group.index(operator)
    sides = expression[at - 1] + expression[at + 1]
    is_true = FALSE not in sides if operator == AND else TRUE in sides
    return Step(expression, at - 1, at + 2, token_for(is_true))
