"""The fuzzer fails when it should."""

import signal

import pytest
from hypothesis import strategies as st

from recess.engine.errors import BadInputError
from tests.fuzz.harness import fuzz, watchdog


def raising(error):
    def read(refuses):
        if refuses:
            raise error

    return read


@pytest.mark.parametrize(
    ("error", "failure"),
    [
        (KeyError("x"), KeyError),
        (BadInputError(""), AssertionError),
        (BadInputError("it is wrong:\nvery"), AssertionError),
        (BadInputError("ValueError: invalid literal"), AssertionError),
    ],
)
def test_anything_but_a_clear_refusal_fails(error, failure):
    with pytest.raises(failure):
        fuzz(st.booleans(), raising(error))


def test_inputs_that_are_all_refused_prove_nothing():
    with pytest.raises(AssertionError, match="Too few"):
        fuzz(st.just(True), raising(BadInputError("it is not a lesson")))


@pytest.mark.skipif(
    not hasattr(signal, "setitimer"), reason="The system has no timer of processor time"
)
def test_a_hang_fails():
    def spin():
        while True:
            pass

    with pytest.raises(AssertionError, match="hangs"), watchdog(0.01):
        spin()
