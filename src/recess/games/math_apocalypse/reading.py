"""Works a question out from its English words alone, as a bot must."""

import ast
import math
import operator
import re
from collections.abc import Callable

_PYTHON = str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2", "³": "**3", ":": "/", "?": "n"})
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_UNITS = {
    "mm": 1,
    "cm": 10,
    "m": 1000,
    "km": 10**6,
    "g": 1,
    "kg": 1000,
    "s": 1,
    "min": 60,
    "h": 3600,
    "in": 1,
    "ft": 12,
}
_PHRASES: dict[str, Callable[..., int]] = {
    "Nearest ten to #": lambda n: (n + 5) // 10 * 10,
    "Nearest hundred to #": lambda n: (n + 50) // 100 * 100,
    "Nearest thousand to #": lambda n: (n + 500) // 1000 * 1000,
    "Minutes from #:# to #:#": lambda h, m, end_h, end_m: (60 * (end_h - h) + end_m - m) % 720,
    "Area of rectangle # by #": lambda a, b: a * b,
    "Perimeter of rectangle # by #": lambda a, b: a + b + a + b,
    "Area is #: # by ?": lambda area, side: area // side,
    "Perimeter is #: # by ?": lambda length, side: length // 2 - side,
    "Volume of box # by # by #": lambda a, b, c: a * b * c,
    "Factor pair of #: # and ?": lambda number, factor: number // factor,
    "Least prime factor of #": lambda n: next(d for d in range(2, n + 1) if n % d == 0),
    "Next multiple of # after #": lambda step, n: n + step - n % step,
    "Remainder of # ÷ #": lambda a, b: a % b,
    "GCF of # and #": math.gcd,
    "LCM of # and #": math.lcm,
    "#/# of #": lambda top, bottom, whole: whole * top // bottom,
    "#% of #": lambda percent, whole: whole * percent // 100,
    "Mean of #, #, #": lambda a, b, c: (a + b + c) // 3,
    "Distance from −# to #": lambda below, above: below + above,
    "#, #, #, ?": lambda a, b, c: c + b - a,
}


def _value(node: ast.AST, unknown: float) -> float:
    match node:
        case ast.BinOp(left, op, right):
            return float(_OPERATORS[type(op)](_value(left, unknown), _value(right, unknown)))
        case ast.UnaryOp(operand=operand):
            return -_value(operand, unknown)
        case ast.Constant(value=int(number)):
            return float(number)
    return unknown


def evaluate(expression: str, unknown: int = 0) -> float:
    source = re.sub(r"(\d)n", r"\1*n", expression.strip().translate(_PYTHON))
    return _value(ast.parse(source, mode="eval").body, float(unknown))


def _solve(left: str, right: str) -> float:
    """With the unknown once, the gap between the sides is a straight line in it, or in its reciprocal."""
    one, two = (evaluate(left, n) - evaluate(right, n) for n in (1, 2))
    if re.search(r"[÷:] \?", f"{left} {right}"):
        return 1 / (1 - one / (2 * (one - two)))
    return 1 + one / (one - two)


def work_out(label: str) -> int:
    label = label.removeprefix("Find n: ").removesuffix(" = ?").removesuffix(" is ?")
    if phrase := _PHRASES.get(re.sub(r"\d+", "#", label)):
        return phrase(*map(int, re.findall(r"\d+", label)))
    if units := re.fullmatch(r"(\d+) ([a-z]+) = \? ([a-z]+)", label):
        return int(units[1]) * _UNITS[units[2]] // _UNITS[units[3]]
    return round(_solve(*label.split("=")) if "=" in label else evaluate(label))
