import re
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from recess.core.chance import Stream
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.bots import work_out
from recess.games.math_apocalypse.content.forms import Form, pose
from recess.games.math_apocalypse.content.lessons import GRADE_3, LESSONS
from recess.games.math_apocalypse.view import labels
from recess.stage.canvas import Canvas
from recess.stage.ops import Text

PYTHON = str.maketrans("×÷−", "*/-")
READINGS = {
    Form.SUM: (r"(\d+) \+ (\d+)", lambda a, b: (a, b)),
    Form.DIFFERENCE: (r"(\d+) − (\d+)", lambda whole, b: (whole - b, b)),
    Form.PRODUCT: (r"(\d+) × (\d+)", lambda a, b: (a, b)),
    Form.QUOTIENT: (r"(\d+) ÷ (\d+)", lambda whole, b: (whole / b, b)),
    Form.MISSING_ADDEND: (r"(\d+) \+ \? = (\d+)", lambda a, whole: (a, whole - a)),
    Form.MISSING_FACTOR: (r"(\d+) × \? = (\d+)", lambda a, whole: (a, whole / a)),
    Form.MISSING_DIVIDEND: (r"\? ÷ (\d+) = (\d+)", lambda b, a: (a, b)),
    Form.PRODUCT_PLUS: (r"(\d+) × (\d+) \+ (\d+)", lambda a, b, c: (a, b, c)),
    Form.PRODUCT_MINUS: (r"(\d+) × (\d+) − (\d+)", lambda a, b, c: (a, b, c)),
}


def is_true(equation):
    """By Python's own arithmetic, in exact fractions."""
    sides = re.sub(r"\d+", r"Fraction(\g<0>)", equation.translate(PYTHON)).split("=")
    return len(sides) > 1 and len({eval(side, {"Fraction": Fraction}) for side in sides}) == 1


def check(question):
    asked = question.text if "?" in question.text else f"{question.text} = ?"
    assert is_true(asked.replace("?", str(question.answer)))
    assert not is_true(asked.replace("?", str(question.answer + 1)))
    assert question.solved == asked.replace("?", str(question.answer))
    assert is_true(question.working)
    assert str(question.answer) in question.working.split()


def belongs(question, drill):
    pattern, operands = READINGS[drill.form]
    if question.skill != drill.skill or not (found := re.fullmatch(pattern, question.text)):
        return False
    a, b, *c = operands(*map(int, found.groups()))
    ranges = [range(span.low, span.high + 1, span.step) for span in (drill.a, drill.b, drill.c) if span]
    orders = [(a, b, *c), (b, a, *c)] if drill.either_order else [(a, b, *c)]
    return any(all(n in span for n, span in zip(order, ranges, strict=True)) for order in orders)


@settings(max_examples=600)
@given(
    st.sampled_from(list(LESSONS.values())),
    st.integers(1, 12),
    st.text(),
    st.sets(st.integers(0, 30), max_size=4),
)
def test_every_question_is_right_inside_its_lesson_and_fits_its_label(lesson, stage, seed, taken):
    question = lesson.ask(stage, Stream(seed, "test"), taken)
    check(question)
    assert question.answer not in taken
    assert any(belongs(question, drill) for drill in lesson.stage(stage).drills)
    assert work_out(question.text) == question.answer
    canvas = Canvas()
    labels.draw_label(canvas, question.text)
    [line] = [op for op in canvas.ops if isinstance(op, Text)]
    assert line.size >= 30
    assert line.width < layout.LABEL_WIDTH


@settings(max_examples=600)
@given(st.sampled_from(Form), st.integers(1, 130), st.integers(1, 130), st.integers(0, 20))
def test_every_form_and_its_working_are_right_for_any_numbers(form, a, b, c):
    check(pose(form, "any", a, b, min(c, a * b)))


def test_the_working_is_right_for_the_whole_times_table():
    for a in range(1, 13):
        for b in range(1, 13):
            check(pose(Form.PRODUCT, "any", a, b))


def test_the_stages_follow_grade_three():
    skills = [{drill.skill for drill in stage.drills} for stage in GRADE_3.stages]
    assert skills[0] == {"3.NBT.2/add", "3.NBT.2/subtract"}
    assert skills[1] == skills[2] == {"3.OA.7/multiply"}
    assert skills[3] == {"3.OA.7/divide"}
    assert skills[4] >= {"3.OA.4/missing-number", "3.NBT.3/multiples-of-ten", "3.OA.8/two-steps"}


def test_a_lesson_says_so_when_every_answer_is_taken():
    assert GRADE_3.ask(4, Stream("1", "test"), taken=range(11)) is None
