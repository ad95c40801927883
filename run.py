#!/usr/bin/env python3
"""Sets Recess up in .venv beside this file, and runs it.

python3 run.py                opens the hub or, with no display, serves it to a browser
python3 run.py ARGUMENTS      runs `recess ARGUMENTS`
python3 run.py test [...]     runs every test; further arguments go to pytest
python3 run.py test --quick   leaves out the slow kinds of test
python3 run.py lint           runs the static checks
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
"""Holds the fingerprint of what is installed, and whether it is to `play` or `dev`."""
OLDEST_PYTHON = (3, 11)
LAUNCH = "from recess.cli import main; main(serve_without_display=True)"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
PYTEST = ("-m", "pytest", "-n", "auto", "--dist", "worksteal")


def step(what: str, *command: str | Path) -> None:
    """Run one step of setting up. Its output goes to stderr, to keep stdout clean."""
    arguments = [str(part) for part in command]
    if subprocess.run(arguments, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(
            f"Recess could not {what}. The reason is above. Run this again to retry."
        )


def fingerprint() -> str:
    """Return a hash that changes when the dependencies do, or the checkout is moved."""
    sources = [
        os.fsencode(ROOT),
        (ROOT / "pyproject.toml").read_bytes(),
        (ROOT / "constraints.txt").read_bytes(),
    ]
    return hashlib.sha256(b"\0".join(sources)).hexdigest()


def install(level: str) -> None:
    """Make the environment afresh. At the level `dev` it includes the test tools."""
    import tomllib

    print(
        "Setting up Recess. This needs the internet, and takes a minute or two, once.",
        file=sys.stderr,
    )
    what = "make its environment"
    if sys.platform == "linux":
        what += " (on Debian or Ubuntu, it needs the package python3-venv)"
    step(what, sys.executable, "-m", "venv", "--clear", VENV)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pip = (PYTHON, *PIP_INSTALL, "-c", "constraints.txt")
    extras = "class,dev" if level == "dev" else "class"
    step("install its tools", *pip, *project["build-system"]["requires"], "editables")
    step("install itself", *pip, "--no-build-isolation", "--editable", f".[{extras}]")
    STAMP.write_text(f"{fingerprint()} {level}")


def install_if_needed(for_development: bool) -> None:
    stamp = STAMP.read_text() if STAMP.exists() and PYTHON.exists() else ""
    installed, _, level = stamp.partition(" ")
    wanted = "dev" if for_development or level == "dev" else "play"
    if installed != fingerprint() or level != wanted:
        install(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        version = sys.version.split()[0]
        sys.exit(f"Recess needs Python 3.11 or newer, and this is {version}.")
    is_test = arguments[:1] == ["test"]
    is_lint = arguments == ["lint"]
    install_if_needed(for_development=is_test or is_lint)
    if is_lint:
        return subprocess.call([str(PYTHON), "-m", "tools.lint"], cwd=ROOT)
    step("bake its art and sound", PYTHON, "-m", "tools.bake")
    if is_test:
        return subprocess.call([str(PYTHON), *PYTEST, *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-c", LAUNCH, *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    return os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
