"""`python -m tools.startup COMMAND...` times each command up to its first picture.

It then leaves each alone, to see what memory and processor time it takes. It starts an
X server of its own (Debian's xvfb), and takes the commands in turn, so that they share
the same conditions: `python -m tools.startup recess "tuxmath --windowed"`.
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
from typing import NamedTuple

from recess.cli.dev.bench import peak_megabytes

RUNS = 11
SETTLING_SECONDS = 10
IDLE_SECONDS = 20
WIDTH = 1440
HEIGHT = 900
PICTURE_COLOURS = 8
"""A screen with more colours than this shows a picture, and not a blank window."""
SAMPLE_EVERY_PIXELS = 211
TIMEOUT_SECONDS = 20
XVFB = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -fbdir"


class Display(NamedTuple):
    """An X server: the file that holds its pixels, and the environment that uses it."""

    framebuffer: Path
    environment: dict[str, str]

    def shows_picture(self) -> bool:
        with self.framebuffer.open("rb") as file:
            file.seek(-4 * WIDTH * HEIGHT, os.SEEK_END)
            pixels = memoryview(file.read()).cast("I")
        return len(set(pixels[::SAMPLE_EVERY_PIXELS])) > PICTURE_COLOURS


@contextmanager
def new_display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        command = [*XVFB.split(), folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                environment = os.environ | {
                    "DISPLAY": f":{server.stdout.readline().strip()}",
                    "HOME": folder,
                    "SDL_AUDIODRIVER": "dummy",
                }
                yield Display(Path(folder) / "Xvfb_screen0", environment)
            finally:
                server.terminate()


@contextmanager
def launched(command: str, display: Display) -> Iterator[tuple[int, float]]:
    """Run a command, and yield its process id and the seconds to its first picture."""
    while display.shows_picture():
        time.sleep(0.05)
    started = time.perf_counter()
    with subprocess.Popen(
        shlex.split(command),
        env=display.environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            while not display.shows_picture():
                timed_out = time.perf_counter() > started + TIMEOUT_SECONDS
                if timed_out or process.poll() is not None:
                    sys.exit(f"{command} showed no picture")
                time.sleep(0.005)
            yield process.pid, time.perf_counter() - started
        finally:
            process.kill()


def time_to_picture(command: str, display: Display) -> float:
    with launched(command, display) as (_process, seconds):
        return seconds


def _processor_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def idle_cost(command: str, display: Display) -> str:
    """Describe the memory and processor time that a command uses when left alone."""
    with launched(command, display) as (process, _seconds):
        time.sleep(SETTLING_SECONDS)
        before = _processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        share = (_processor_seconds(process) - before) / IDLE_SECONDS
        return f"{peak_megabytes(process)} MB, {share:.1%} of a core"


def main(commands: list[str]) -> None:
    with new_display() as display:
        _warm_up, *rounds = (
            {command: time_to_picture(command, display) for command in commands}
            for _ in range(RUNS + 1)
        )
        for command in commands:
            times = [each[command] for each in rounds]
            timing = f"{median(times):.3f} s ({min(times):.3f} to {max(times):.3f})"
            print(f"{timing}, {idle_cost(command, display)}: {command}")


if __name__ == "__main__":
    main(sys.argv[1:])
