"""One operation on two numbers, with the blank in any of its three places."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from recess.engine.i18n import _
from recess.games.math_apocalypse.content import effort
from recess.games.math_apocalypse.content.expressions import calculate, figure, operand
from recess.games.math_apocalypse.content.wording import Wording

FIRST, MIDDLE, LAST = range(3)
LARGEST_FAMILY = 15
UNKNOWN = "n"


class Equation(StrEnum):
    """Its numbers are a and b. A division is built up from its answer, so that it comes out whole."""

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
    def blank(self) -> int:
        return FIRST if self[0] in "?n" else MIDDLE if self[-1] in "?n" else LAST

    @staticmethod
    def of(sign: str, blank: int = LAST) -> "Equation":
        return next(
            each for each in Equation if (each.sign, each.blank) == (sign, blank)
        )


class Calculation(NamedTuple):
    a: int
    sign: str
    b: int


def terms(form: Equation, a: int, b: int) -> tuple[int, int, int]:
    """The three numbers, as they are written."""
    return (
        (a * b, b, a) if form.sign == "÷" else (a, b, calculate(a, form.sign, b) or 0)
    )


def solving(form: Equation, a: int, b: int) -> Calculation:
    """What has to be worked out to fill the blank."""
    (x, y, z) = terms(form, a, b)
    sign = form.sign
    if form.blank == LAST:
        return Calculation(x, sign, y)
    if sign in "+×":
        return Calculation(
            z, "−" if sign == "+" else "÷", y if form.blank == FIRST else x
        )
    if form.blank == FIRST:
        return Calculation(z, "+" if sign == "−" else "×", y)
    return Calculation(x, sign, z)


def word(form: Equation, a: int, b: int) -> Wording | None:
    """None for a division by zero, and for a blank that any number would fill."""
    numbers = terms(form, a, b)
    sign = form.sign
    blank = form.blank
    work = solving(form, a, b)
    if (sign == "÷" and not b) or (work.sign == "÷" and not work.b):
        return None
    shown = [figure(numbers[0]), operand(numbers[1]), figure(numbers[2])]
    solved = f"{shown[0]} {sign} {shown[1]} = {shown[2]}"
    shown[blank] = UNKNOWN if UNKNOWN in form else "?"
    left = (
        f"{shown[0]}{UNKNOWN}"
        if form is Equation.SOLVE_PRODUCT
        else f"{shown[0]} {sign} {shown[1]}"
    )
    members = sorted(
        dict.fromkeys(
            map(abs, (a, b) if sign in "×÷" else (min(a, b),) if sign == "+" else (b,))
        )
    )
    return Wording(
        left if blank == LAST else f"{left} = {shown[2]}",
        numbers[blank],
        effort.of(*work) + (0 if blank == LAST else 2),
        caption=_("Find {unknown}:").format(unknown=UNKNOWN) if UNKNOWN in form else "",
        solved=solved,
        largest=max(numbers),
        families=tuple(
            f"{sign}{member}" for member in members if member <= LARGEST_FAMILY
        ),
    )
