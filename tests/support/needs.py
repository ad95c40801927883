"""For tests that drive other programs."""

import os
import shutil
import time

import pytest


def give_up(reason):
    """Skips, except in CI, where a missing program must not hide a test."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def need(*tools, packages):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        give_up(f"Needs {', '.join(missing)}. On Debian: apt-get install {packages}")


def eventually(probe, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return found
