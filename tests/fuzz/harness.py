"""Runs a parser on many inputs. `RECESS_FUZZ=20` runs twenty times as many."""

import os
import re
import signal
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, settings

from recess.engine.errors import MAX_MESSAGE_LENGTH, BadInputError
from recess.engine.graphics.display_list import Text, flatten
from recess.platforms.desktop.offscreen import Offscreen

TIMES = int(os.environ.get("RECESS_FUZZ", "1"))
FIXTURES = Path(__file__).parents[1] / "fixtures"
HANG_SECONDS = 10
"""Of the processor's time for one input, so a busy machine does not trip it."""
PYTHONS_OWN_WORDS = re.compile(
    r"Traceback|\w+Error\b|<class |NoneType|object at 0x|invalid literal"
)


class Hang(BaseException):
    """No `except Exception` can swallow it."""


@contextmanager
def watchdog(seconds=HANG_SECONDS):
    def bark(*_):
        raise Hang

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    except Hang as hang:
        raise AssertionError("It hangs") from hang
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def check_refusal(words):
    assert 8 < len(words) <= MAX_MESSAGE_LENGTH, (
        f"Too short or too long to be read: {words[:500]!r}"
    )
    assert "\n" not in words, f"More than a line: {words!r}"
    assert not PYTHONS_OWN_WORDS.search(words), (
        f"It names no cause that a person knows: {words!r}"
    )
    words.encode()


def fuzz(inputs, read, use=lambda value: None, examples=100, must_refuse=True):
    """`read` may refuse clearly. What it accepts, `use` must take with no error at
    all."""
    fates = Counter()

    # An input is only a few edits from a valid one, so it is not worth minutes of
    # shrinking.
    @settings(
        max_examples=examples * TIMES,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(inputs)
    def run(each):
        with watchdog():
            try:
                value = read(each)
            except BadInputError as refusal:
                fates["refused"] += 1
                check_refusal(str(refusal))
            else:
                fates["accepted"] += 1
                use(value)

    run()
    assert fates["accepted"] >= fates.total() / 20, (
        f"Too few got past the parser to test anything: {fates}"
    )
    assert fates["refused"] or not must_refuse, "Nothing was bad enough to be refused"


@cache
def _screen():
    return Offscreen((320, 180))


def show(arcade):
    """Stored data reaches the real painter as text, and its pictures are slow to
    load."""
    arcade.narrate().scene.encode()
    _screen().paint([op for op in flatten(arcade.draw().ops) if isinstance(op, Text)])
