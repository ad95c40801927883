"""Runs Python under Pyodide without a browser, through Node."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.platforms.browser.site_builder.runtime import Runtime

MAX_REASON_LENGTH = 300

# Bytecode that is made here keeps its line numbers, but not its columns, which would
# make it about a third larger.
_RUNNER = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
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
    """Run a script under Pyodide, and return the file `out` that it writes.

    `library` is its standard library, and `files` are in its working folder.
    """
    node = shutil.which("node")
    if node is None:
        raise BadInputError(
            "Running Pyodide outside a browser needs Node.js, which is not on the PATH."
        )
    contents = {
        **runtime,
        "python_stdlib.zip": library,
        "runner.mjs": _RUNNER.encode(),
        "script.py": script.encode(),
        **{f"files/{name}": data for name, data in files.items()},
    }
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "files").mkdir()
        for name, data in contents.items():
            (folder / name).write_bytes(data)
        process = subprocess.run(
            [node, "runner.mjs"],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if process.returncode:
            reason = _last_line(process.stderr)
            raise BadInputError(
                f"Pyodide failed under Node.js (version 20 is known to work): {reason}"
            )
        return (folder / "files" / "out").read_bytes()


def _last_line(stderr: str) -> str:
    lines = stderr.strip().splitlines()
    return lines[-1][:MAX_REASON_LENGTH] if lines else "it gave no reason"
