"""Python's own evaluator is the judge. Only these tests ever call it."""

import json
import re
import warnings
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.games.boolean_bonanza.content import logic
from recess.games.boolean_bonanza.content.lines import (
    depends_on_precedence,
    legal_lines,
    value_with_reversed_precedence,
)
from recess.games.boolean_bonanza.content.parsing import evaluate_text
from tests.support.command import recess

PYTHON = {
    "T": "True",
    "F": "False",
    "&": "and",
    "|": "or",
    "!": "not",
    "(": "(",
    ")": ")",
}


def python_says(expression):
    try:
        with warnings.catch_warnings(action="ignore"):
            return eval(" ".join(PYTHON[token] for token in expression))
    except SyntaxError:
        return None


@pytest.mark.parametrize("length", range(1, 7))
def test_every_line_of_up_to_six_blocks_has_the_value_that_python_gives_it(length):
    lines = ["".join(line) for line in product("TF&|!", repeat=length)]
    expected = {line: python_says(line) for line in lines}
    assert {line: logic.evaluate(line) for line in lines} == expected
    assert legal_lines(length) == {
        line: value for line, value in expected.items() if value is not None
    }


def test_precedence_decides_42_of_the_130_legal_lines_of_six():
    assert len(legal_lines(6)) == 130
    assert sum(map(depends_on_precedence, legal_lines(6))) == 42
    assert (logic.evaluate("T|F&F"), value_with_reversed_precedence("T|F&F")) == (
        True,
        False,
    )
    assert (logic.evaluate("!T|T"), value_with_reversed_precedence("!T|T")) == (
        True,
        False,
    )
    assert not any(map(depends_on_precedence, legal_lines(3)))


expressions = st.recursive(
    st.sampled_from("TF"),
    lambda inner: (
        inner.map("!{}".format)
        | inner.map("({})".format)
        | st.tuples(inner, st.sampled_from("&|"), inner).map("".join)
    ),
)


@given(expressions)
def test_with_brackets_every_step_keeps_the_value_that_python_gives(expression):
    forms = [expression, *(step.after for step in logic.evaluation_steps(expression))]
    assert {python_says(form) for form in forms} == {forms[-1] == "T"}
    assert len(forms[-1]) == 1


@given(st.text("TF&|!()", max_size=12))
def test_what_has_no_fault_is_also_python(expression):
    if logic.find_fault(expression) is None:
        assert logic.evaluate(expression) is python_says(expression)


@given(st.text(max_size=40))
def test_any_text_gives_a_result_and_an_error_lies_within_it(text):
    result, _steps, slip = evaluate_text(text)
    assert (result == "error") == (slip is not None)
    assert slip is None or 1 <= slip.column <= max(1, len(text))


def explain(*words):
    run = recess("explain", "logic", *words, "--json")
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("True AND False OR NOT True", "false"),
        ("False OR True AND True", "true"),
        ("True AND True OR AND FALSE", "error"),
        ("t or f and f", "true"),
        ("(T oR f)aNd[F]", "false"),
        ("\ufeff not\u00a0(tRuE\tand\nFALSE) ", "true"),
        ("((t))", "true"),
        ("F", "false"),
    ],
)
def test_it_reads_any_case_initials_and_brackets(text, result):
    assert evaluate_text(text).result == result


def test_the_command_gives_each_step():
    assert explain("not (t and f) or f") == {
        "result": "true",
        "steps": [
            "NOT (True AND False) OR False",
            "NOT (False) OR False",
            "NOT False OR False",
            "True OR False",
            "True",
        ],
    }
    assert (
        "True AND False = False. AND is True only"
        in recess("explain", "logic", "t", "and", "f").stdout
    )


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("True AND True OR AND FALSE", 18, "AND needs a value before it"),
        ("T F", 3, "False needs AND or OR before it"),
        ("T NOT F", 3, "NOT needs AND or OR before it"),
        ("T or", 3, "OR needs a value after it"),
        ("T and (F or (T)", 7, "never closed"),
        ("T)", 2, "never opened"),
        ("T or ()", 7, "needs a value before it"),
        ("(T]", 3, "not the same kind"),
        ("T AND AND xyz", 7, "needs a value before it"),
        ("(T] and", 3, "not the same kind"),
        ("T && F", 3, "'&&' is not"),
        ("T or __import__('os')", 6, "'__import__' is not"),
        ("  ", 1, "nothing"),
    ],
)
def test_an_error_is_named_with_its_place(text, column, cause):
    slip = evaluate_text(text).error
    assert slip.column == column
    assert cause in slip.reason


def test_an_error_is_a_result_and_not_a_failure_of_the_command():
    assert explain("T or") == {
        "result": "error",
        "steps": ["Error at column 3: OR needs a value after it."],
        "column": 3,
    }
    assert recess("explain", "logic", "T or or F").stdout.splitlines()[:2] == [
        "T or or F",
        "     ^",
    ]


@pytest.mark.parametrize(
    ("within", "past", "limit"),
    [
        ("NOT " * 999 + "F", "NOT " * 1000 + "F", "1,000 tokens"),
        ("(" * 100 + "T" + ")" * 100, "(" * 101 + "T" + ")" * 101, "100 levels"),
    ],
    ids=["tokens", "brackets"],
)
def test_it_works_up_to_its_limits_and_refuses_past_them(within, past, limit):
    assert evaluate_text(within).result == "true"
    run = recess("explain", "logic", past, "--json")
    assert (run.returncode, run.stdout) == (2, "")
    assert re.fullmatch(f"recess: .*{limit}.*\n", run.stderr)
