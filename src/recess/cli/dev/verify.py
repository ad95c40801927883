"""Replays record files, on this Python or under Pyodide."""

import json
from collections.abc import Sequence
from pathlib import Path

from recess.engine.simulation.record import MAX_BYTES
from recess.platforms.headless import VerifyReport, VerifyStatus, verify_file

_UNDER_PYODIDE = """
import json, pathlib
from recess.platforms.headless import verify_file
files = [pathlib.Path(str(index)) for index in range({count})]
reports = [verify_file(file.read_bytes()) for file in files]
pathlib.Path("out").write_text(json.dumps(reports))
"""


def _under_pyodide(records: Sequence[bytes]) -> list[VerifyReport]:
    from recess.platforms.browser.site_builder import library, node, runtime

    pyodide = runtime.find()
    files = {str(index): data for index, data in enumerate(records)}
    output = node.run(
        pyodide,
        library.with_bots(library.as_source(pyodide)),
        _UNDER_PYODIDE.format(count=len(files)),
        files,
    )
    return [
        VerifyReport(VerifyStatus(finding), words)
        for finding, words in json.loads(output)
    ]


def verify_files(files: Sequence[Path], pyodide: bool) -> list[VerifyReport]:
    """Return a report on each file, in order."""
    records = {}
    reports = {}
    for file in files:
        try:
            with file.open("rb") as source:
                records[file] = source.read(MAX_BYTES + 1)
        except OSError as error:
            reports[file] = VerifyReport(
                VerifyStatus.REFUSED, f"it cannot be read ({error.strerror})"
            )
    if pyodide and records:
        checked = _under_pyodide(list(records.values()))
    else:
        checked = [verify_file(data) for data in records.values()]
    reports.update(zip(records, checked, strict=True))
    return [reports[file] for file in files]
