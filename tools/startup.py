"""`python -m tools.startup COMMAND...` times each command from its launch to its first picture, and then
leaves it alone to see what memory and processor time it takes.

It starts an X server of its own (Debian's xvfb), and takes the commands in turn so that they share the same
conditions: `python -m tools.startup recess "tuxmath --windowed"`.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from recess.cli.dev.bench import peak_megabytes

RUNS = 11
SETTLING_SECONDS = 10
IDLE_SECONDS = 20
WIDTH = 1440
HEIGHT = 900
PICTURE_COLOURS = 8
"""A sample of the screen with more colours than this is a picture, not a blank window."""
PATIENCE_SECONDS = 20


def shows_picture(framebuffer: Path) -> bool:
    with framebuffer.open("rb") as file:
        file.seek(-4 * WIDTH * HEIGHT, os.SEEK_END)
        return len(set(memoryview(file.read()).cast("I")[::211])) > PICTURE_COLOURS


@contextmanager
def opened(
    command: str, framebuffer: Path, environment: dict[str, str]
) -> Iterator[tuple[int, float]]:
    """Gives its process, and the seconds that it took to show a picture."""
    while shows_picture(framebuffer):
        time.sleep(0.05)
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        shlex.split(command), env=environment, stdout=quiet, stderr=quiet
    ) as process:
        try:
            while not shows_picture(framebuffer):
                if (
                    process.poll() is not None
                    or time.perf_counter() > started + PATIENCE_SECONDS
                ):
                    sys.exit(f"{command} showed no picture")
                time.sleep(0.005)
            yield process.pid, time.perf_counter() - started
        finally:
            process.kill()


def time_to_picture(
    command: str, framebuffer: Path, environment: dict[str, str]
) -> float:
    with opened(command, framebuffer, environment) as (_process, seconds):
        return seconds


def _processor_seconds(process: int) -> float:
    user, system = (
        Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    )
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def left_alone(command: str, framebuffer: Path, environment: dict[str, str]) -> str:
    with opened(command, framebuffer, environment) as (process, _seconds):
        time.sleep(SETTLING_SECONDS)
        before = _processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        share = (_processor_seconds(process) - before) / IDLE_SECONDS
        return f"{peak_megabytes(process)} MB, {share:.1%} of a core"


def main(commands: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        xvfb = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -fbdir".split()
        with subprocess.Popen(
            [*xvfb, folder], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                environment = {
                    **os.environ,
                    "DISPLAY": display,
                    "HOME": folder,
                    "SDL_AUDIODRIVER": "dummy",
                }
                framebuffer = Path(folder) / "Xvfb_screen0"
                rounds = [
                    [
                        time_to_picture(each, framebuffer, environment)
                        for each in commands
                    ]
                    for _ in range(RUNS + 1)
                ]
                idle = {
                    each: left_alone(each, framebuffer, environment)
                    for each in commands
                }
            finally:
                server.terminate()
    for command, times in zip(
        commands, zip(*rounds[1:], strict=True), strict=True
    ):  # The first warms up.
        print(
            f"{median(times):.3f} s ({min(times):.3f} to {max(times):.3f}), {idle[command]}: {command}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
