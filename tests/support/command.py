import os
import subprocess
import sys


def recess(*arguments, input=None, **environment):
    command = [sys.executable, "-m", "recess", *map(str, arguments)]
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    return subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=120,
        input=input,
        start_new_session=True,
    )
