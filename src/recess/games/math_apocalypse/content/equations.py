"""Questions of one operation on two numbers, with the blank in any of three places."""

from enum import IntEnum, StrEnum
from functools import cached_property
from typing import NamedTuple

from recess.engine.i18n import _
from recess.games.math_apocalypse.content import effort
from recess.games.math_apocalypse.content.expressions import (
    calculate,
    format_number,
    format_operand,
)
from recess.games.math_apocalypse.content.wording import Wording

UNKNOWN = "n"
MAX_FAMILY_NUMBER = 15
"""Facts that share a number, such as the sevens, are a family only up to this."""
MISSING_TERM_EFFORT = 2


class Blank(IntEnum):
    """Which of an equation's three numbers is asked for."""

    FIRST = 0
    MIDDLE = 1
    LAST = 2


class Equation(StrEnum):
    """The form of an equation, which takes the numbers a and b.

    A `?` or an `n` stands in the place of the one that is asked for. A division is
    built up from its quotient, a, so that it comes out whole.
    """

    SUM = "a + b"
    MISSING_AUGEND = "? + b"
    MISSING_ADDEND = "a + ?"
    DIFFERENCE = "a − b"
    MISSING_MINUEND = "? − b"
    MISSING_SUBTRAHEND = "a − ?"
    PRODUCT = "a × b"
    MISSING_MULTIPLIER = "? × b"
    MISSING_FACTOR = "a × ?"
    QUOTIENT = "ab ÷ b"
    MISSING_DIVIDEND = "? ÷ b"
    MISSING_DIVISOR = "ab ÷ ?"
    SOLVE_SUM = "n + b"
    SOLVE_DIFFERENCE = "n − b"
    SOLVE_PRODUCT = "a × n"
    SOLVE_QUOTIENT = "n ÷ b"

    @cached_property
    def sign(self) -> str:
        return self.split()[1]

    @cached_property
    def blank(self) -> Blank:
        if self[0] in "?n":
            return Blank.FIRST
        return Blank.MIDDLE if self[-1] in "?n" else Blank.LAST

    @staticmethod
    def of(sign: str, blank: Blank) -> "Equation":
        """Return the form with this sign and this blank, written with `?` if at all."""
        return next(
            form for form in Equation if (form.sign, form.blank) == (sign, blank)
        )


class Calculation(NamedTuple):
    """One operation on two numbers."""

    a: int
    sign: str
    b: int


def terms(form: Equation, a: int, b: int) -> tuple[int, int, int]:
    """Return an equation's three numbers, in the order in which they are written."""
    if form.sign == "÷":
        return a * b, b, a
    return a, b, calculate(a, form.sign, b) or 0


def calculation_for(form: Equation, a: int, b: int) -> Calculation:
    """Return what has to be worked out to fill an equation's blank."""
    first, middle, last = terms(form, a, b)
    if form.blank is Blank.LAST:
        return Calculation(first, form.sign, middle)
    inverse = {"+": "−", "−": "+", "×": "÷", "÷": "×"}[form.sign]
    if form.blank is Blank.FIRST:
        return Calculation(last, inverse, middle)
    if form.sign in "+×":
        return Calculation(last, inverse, first)
    return Calculation(first, form.sign, last)


def word(form: Equation, a: int, b: int) -> Wording | None:
    """Word an equation, unless it divides by zero or any number would fill it."""
    calculation = calculation_for(form, a, b)
    divides_by_zero = form.sign == "÷" and b == 0
    has_any_answer = calculation.sign == "÷" and calculation.b == 0
    if divides_by_zero or has_any_answer:
        return None

    numbers = terms(form, a, b)
    first, middle, last = numbers
    written = [format_number(first), format_operand(middle), format_number(last)]
    total_effort = effort.of(*calculation)
    if form.blank is not Blank.LAST:
        total_effort += MISSING_TERM_EFFORT
    caption = _("Find {unknown}:").format(unknown=UNKNOWN) if UNKNOWN in form else ""
    return Wording(
        figures=_with_blank(form, *written),
        answer=numbers[form.blank],
        effort=total_effort,
        caption=caption,
        solved=f"{written[0]} {form.sign} {written[1]} = {written[2]}",
        largest=max(numbers),
        families=_families(form.sign, a, b),
    )


def _with_blank(form: Equation, first: str, middle: str, last: str) -> str:
    if form is Equation.SOLVE_PRODUCT:
        return f"{first}{UNKNOWN} = {last}"
    if form.blank is Blank.LAST:
        return f"{first} {form.sign} {middle}"
    blank = UNKNOWN if UNKNOWN in form else "?"
    if form.blank is Blank.FIRST:
        return f"{blank} {form.sign} {middle} = {last}"
    return f"{first} {form.sign} {blank} = {last}"


def _families(sign: str, a: int, b: int) -> tuple[str, ...]:
    """Name a fact's families: both of its tables, or what is added or taken away."""
    if sign == "+":
        members = [min(a, b)]
    elif sign == "−":
        members = [b]
    else:
        members = [a, b]
    sizes = sorted(dict.fromkeys(map(abs, members)))
    return tuple(f"{sign}{size}" for size in sizes if size <= MAX_FAMILY_NUMBER)
