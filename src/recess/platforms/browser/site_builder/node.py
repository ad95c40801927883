"""Runs Python under Pyodide without a browser, through Node."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder.runtime import Runtime

_RUNNER = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.FS.mkdir("/files");
python.FS.mount(python.FS.filesystems.NODEFS, { root: "files" }, "/files");
python.FS.chdir("/files");
try {
  python.runPython(readFileSync("script.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def run(
    runtime: Runtime, library: bytes, script: str, files: Mapping[str, bytes]
) -> bytes:
    """Runs a script, on `library` as the standard library, in a folder of `files`. Returns its file `out`."""
    if not (node := shutil.which("node")):
        raise BadInputError(
            "Running Pyodide outside a browser needs Node.js, which is not on the PATH."
        )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "files").mkdir()
        ours = {
            "python_stdlib.zip": library,
            "runner.mjs": _RUNNER.encode(),
            "script.py": script.encode(),
        }
        for path, data in {
            **runtime,
            **ours,
            **{f"files/{key}": value for key, value in files.items()},
        }.items():
            (folder / path).write_bytes(data)
        done = subprocess.run(
            [node, "runner.mjs"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            last = (done.stderr.strip().splitlines() or ["it gave no reason"])[-1][:300]
            raise BadInputError(
                f"Pyodide failed under Node.js (version 20 is known to work): {last}"
            )
        return (folder / "files" / "out").read_bytes()
