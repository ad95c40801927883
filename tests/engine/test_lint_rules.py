import pytest

from tools.lint_rules import faults


@pytest.mark.parametrize(
    "line",
    [
        "math.sin(x)",
        "from math import exp",
        "x ** 0.5",
        "x **= 2",
        "hash(x)",
        "sum(xs)",
        "{1, 2}",
        "set(xs)",
    ],
)
def test_what_differs_between_pythons_is_caught(line):
    assert [number for number, _ in faults(f"pass\n{line}")] == [2]


@pytest.mark.parametrize(
    "line", ["math.sqrt(x) // 2", "math.fsum(xs)", "sum(xs)  # exact: whole numbers"]
)
def test_what_is_the_same_everywhere_passes(line):
    assert list(faults(line)) == []
