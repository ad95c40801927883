"""The shapes that a question can take. Each is built up from its answer, so that it comes out whole."""

from enum import StrEnum

from recess.games.math_apocalypse.content import strategies
from recess.learning.question import Question


class Form(StrEnum):
    SUM = "sum"
    """a + b"""
    DIFFERENCE = "difference"
    """(a + b) − b"""
    PRODUCT = "product"
    """a × b"""
    QUOTIENT = "quotient"
    """(a × b) ÷ b"""
    MISSING_ADDEND = "missing-addend"
    """a + ? = (a + b)"""
    MISSING_FACTOR = "missing-factor"
    """a × ? = (a × b)"""
    MISSING_DIVIDEND = "missing-dividend"
    """? ÷ b = a"""
    PRODUCT_PLUS = "product-plus"
    """a × b + c"""
    PRODUCT_MINUS = "product-minus"
    """a × b − c"""


def pose(form: Form, skill: str, a: int, b: int, c: int = 0) -> Question:
    match form:
        case Form.SUM:
            text, answer, way = f"{a} + {b}", a + b, strategies.add(a, b)
        case Form.DIFFERENCE:
            text, answer, way = f"{a + b} − {b}", a, strategies.subtract(a + b, b)
        case Form.PRODUCT:
            text, answer, way = f"{a} × {b}", a * b, strategies.multiply(a, b)
        case Form.QUOTIENT:
            text, answer, way = f"{a * b} ÷ {b}", a, strategies.divide(a * b, b)
        case Form.MISSING_ADDEND:
            text, answer, way = f"{a} + ? = {a + b}", b, strategies.undo_adding(a + b, a)
        case Form.MISSING_FACTOR:
            text, answer, way = f"{a} × ? = {a * b}", b, strategies.undo_multiplying(a * b, a)
        case Form.MISSING_DIVIDEND:
            text, answer, way = f"? ÷ {b} = {a}", a * b, strategies.undo_dividing(a, b)
        case Form.PRODUCT_PLUS:
            text, answer, way = f"{a} × {b} + {c}", a * b + c, strategies.two_steps(a, b, c)
        case Form.PRODUCT_MINUS:
            text, answer, way = f"{a} × {b} − {c}", a * b - c, strategies.two_steps(a, b, -c)
    solved = text.replace("?", str(answer)) if "?" in text else f"{text} = {answer}"
    return Question(text, answer, skill, solved, *way)
