"""Checks a question, its label and its explanation, by means that share nothing with what made them."""

import re
from fractions import Fraction
from itertools import combinations

from recess.app.widgets.diagrams import draw_diagram
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import Text, flatten
from recess.engine.simulation.geometry import Rect
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.reading import work_out
from recess.games.math_apocalypse.view import labels, style

PYTHON = str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2", "³": "**3"})
SYMBOLIC = re.compile(r"[\d +−×÷()²³=?]+")
BOARD = Rect(660, 120, 574, 454)


def is_true(equation):
    """By Python's own arithmetic, in exact fractions."""
    sides = re.sub(
        r"(?<!\*\*)\b\d+", r"Fraction(\g<0>)", equation.translate(PYTHON)
    ).split("=")
    try:
        return len({eval(side, {"Fraction": Fraction}) for side in sides}) == 1
    except ZeroDivisionError:
        return False


def numbers_in(text):
    return [int(number.replace("−", "-")) for number in re.findall(r"−?\d+", text)]


def texts(canvas):
    return [op for op in flatten(canvas.ops) if isinstance(op, Text)]


def extent(op):
    return Rect(op.x, op.y - 0.72 * op.size, op.width, 0.85 * op.size)


def check_answer(question):
    assert work_out(question.label) == work_out(question.text) == question.answer
    if SYMBOLIC.fullmatch(question.text) and "?" in question.text:
        assert is_true(question.text.replace("?", f"({question.answer})"))
        assert not is_true(question.text.replace("?", f"({question.answer + 1})"))
        assert is_true(question.solved)
    assert question.answer in numbers_in(question.solved)


def check_label(question, smallest):
    canvas = Canvas()
    bubble = labels.draw_question(canvas, question, style.CREAM)
    room = layout.label_area((640, 400), question.is_wide)
    assert canvas.clipped_texts == []
    assert bubble.width <= room.width
    assert bubble.height <= room.height
    assert " ".join(op.text for op in texts(canvas)) == question.label
    assert all(
        bubble.contains(extent(op)[:2]) and bubble.contains((extent(op).right, op.y))
        for op in texts(canvas)
    )
    assert texts(canvas)[-1].size >= smallest


def check_explanation(question):
    way = explain(question)
    canvas = Canvas()
    assert is_true(way.working)
    assert question.answer in numbers_in(way.working)
    draw_diagram(canvas, BOARD, way.picture, 10)
    assert canvas.clipped_texts == []
    lines = texts(canvas)
    assert lines
    assert all(
        BOARD.inset(-18).contains(p)
        for op in lines
        for p in (extent(op)[:2], (extent(op).right, op.y))
    )
    assert [
        (a.text, b.text)
        for a, b in combinations(lines, 2)
        if extent(a).overlaps(extent(b))
    ] == []
