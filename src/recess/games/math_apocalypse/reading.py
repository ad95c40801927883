"""Works a question out from its English words alone, as a bot must."""

import ast
import math
import operator
import re
from collections.abc import Callable

_PYTHON = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "²": "**2", "³": "**3", ":": "/", "?": "n"}
)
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
    "nearest ten": lambda n: (n + 5) // 10 * 10,
    "nearest hundred": lambda n: (n + 50) // 100 * 100,
    "nearest thousand": lambda n: (n + 500) // 1000 * 1000,
    "minutes from": lambda h, m, end_h, end_m: (60 * (end_h - h) + end_m - m) % 720,
    "area of": lambda a, b: a * b,
    "perimeter of": lambda a, b: a + b + a + b,
    "area": lambda area, side: area // side,
    "perimeter": lambda length, side: length // 2 - side,
    "volume": lambda a, b, c: a * b * c,
    "pair": lambda number, factor: number // factor,
    "least prime": lambda n: next(d for d in range(2, n + 1) if n % d == 0),
    "next multiple": lambda step, n: n + step - n % step,
    "remainder": lambda a, b: a % b,
    "gcf|greatest common factor": math.gcd,
    "lcm|least common multiple": math.lcm,
    r"/\d+ of": lambda top, bottom, whole: whole * top // bottom,
    "% of": lambda percent, whole: whole * percent // 100,
    "mean": lambda a, b, c: (a + b + c) // 3,
    "from −": lambda below, above: below + above,
    r", \?": lambda a, b, c: c + b - a,
}
"""The first whose words are in a question is given its numbers."""


def _value(node: ast.AST, unknown: float) -> float:
    match node:
        case ast.BinOp(left, op, right):
            return float(
                _OPERATORS[type(op)](_value(left, unknown), _value(right, unknown))
            )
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
    label = label.removeprefix("Find n: ").removesuffix(" = ?")
    if phrase := next(
        (way for words, way in _PHRASES.items() if re.search(words, label.lower())),
        None,
    ):
        return phrase(*map(int, re.findall(r"\d+", label)))
    if units := re.fullmatch(r"(\d+) ([a-z]+) = \? ([a-z]+)", label):
        return int(units[1]) * _UNITS[units[2]] // _UNITS[units[3]]
    return round(_solve(*label.split("=")) if "=" in label else evaluate(label))
