"""Runs the `recess` command as a process."""

import os
import subprocess
import sys

TIMEOUT_SECONDS = 120


def recess(*arguments, input=None, **environment):
    """Run the command to its end. Other keywords set environment variables."""
    command = [sys.executable, "-m", "recess", *map(str, arguments)]
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    return subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=TIMEOUT_SECONDS,
        input=input,
        start_new_session=True,
    )
