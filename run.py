#!/usr/bin/env python3
"""Sets Recess up in .venv beside this file, and runs it.

python3 run.py              opens the hub or, with no display, serves it to a browser
python3 run.py ARGUMENTS    runs `recess ARGUMENTS`
python3 run.py test [...]   runs the tests; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "recess-installed.txt"
OLDEST_PYTHON = (3, 11)
LAUNCH = "from recess.cli import main; main(serve_without_display=True)"


def step(what: str, *command: str | Path) -> None:
    """Its output goes to stderr, which keeps stdout for the command that was asked for."""
    if subprocess.run(
        [str(part) for part in command], cwd=ROOT, stdout=sys.stderr
    ).returncode:
        sys.exit(
            f"Recess could not {what}. The reason is above. Run this again to retry."
        )


def fingerprint() -> str:
    """Changes when the dependencies do, or the checkout is moved."""
    sources = [
        os.fsencode(ROOT),
        *((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")),
    ]
    return hashlib.sha256(b"\0".join(sources)).hexdigest()


def install(level: str) -> None:
    import tomllib

    print(
        "Setting up Recess. This needs the internet, and takes a minute or two, once.",
        file=sys.stderr,
    )
    hint = (
        " (on Debian or Ubuntu, it needs the package python3-venv)"
        if sys.platform == "linux"
        else ""
    )
    step(f"make its environment{hint}", sys.executable, "-m", "venv", "--clear", VENV)
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"][
        "requires"
    ]
    pip = (
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "-c",
        "constraints.txt",
    )
    extras = "class,dev" if level == "dev" else "class"
    step("install its tools", *pip, *build, "editables")
    step("install itself", *pip, "--no-build-isolation", "--editable", f".[{extras}]")
    STAMP.write_text(f"{fingerprint()} {level}")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Recess needs Python 3.11 or newer, and this is {sys.version.split()[0]}."
        )
    testing = arguments[:1] == ["test"]
    installed, _, level = (
        STAMP.read_text() if STAMP.exists() and PYTHON.exists() else ""
    ).partition(" ")
    if installed != fingerprint() or (testing and level != "dev"):
        install("dev" if testing or level == "dev" else "play")
    step("bake its art and sound", PYTHON, "-m", "tools.bake")
    if testing:
        return subprocess.call(
            [
                str(PYTHON),
                "-m",
                "pytest",
                "-n",
                "auto",
                "--dist",
                "worksteal",
                *arguments[1:],
            ],
            cwd=ROOT,
        )
    command = [str(PYTHON), "-c", LAUNCH, *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    return os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
