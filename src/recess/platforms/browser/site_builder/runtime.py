"""Finds Pyodide, the Python that runs in a browser, and checks it by its hashes."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from recess.engine.errors import BadInputError


class Pin(NamedTuple):
    """The size in bytes and the hash that one of Pyodide's files must have."""

    size: int
    sha256: str


VERSION = "314.0.8"
PINS = {
    "pyodide.mjs": Pin(
        size=17_758,
        sha256="1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    ),
    "pyodide.asm.mjs": Pin(
        size=1_250_259,
        sha256="22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    ),
    "pyodide.asm.wasm": Pin(
        size=9_597_892,
        sha256="e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    ),
    "pyodide-lock.json": Pin(
        size=119_077,
        sha256="5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    ),
    "python_stdlib.zip": Pin(
        size=2_545_550,
        sha256="2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    ),
}
MIRROR = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}"
NPM_TIMEOUT_SECONDS = 180
STALL_TIMEOUT_SECONDS = 30
CHUNK_BYTES = 1 << 16

Runtime = Mapping[str, bytes]
"""Pyodide's files, by their names."""
Source = Callable[[], Runtime]
"""A way to get them. It raises BadInputError, with a reason, if it cannot."""


def cache_folder() -> Path:
    return user_cache_path("recess", appauthor=False) / f"pyodide-{VERSION}"


def write_to_cache(path: Path, data: bytes) -> None:
    """Write a file whole or not at all. A failure is ignored: it only costs time."""
    partial_path = path.with_name(f"{path.name}.{os.getpid()}.partial")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial_path.write_bytes(data)
            partial_path.replace(path)
        finally:
            partial_path.unlink(missing_ok=True)


def cache_runtime(runtime: Runtime) -> None:
    for name, data in runtime.items():
        write_to_cache(cache_folder() / name, data)


def from_folder(folder: Path) -> Runtime:
    """Read the files from a folder, or from the `package` that npm unpacks in it."""
    if not (folder / "pyodide.mjs").exists() and (folder / "package").is_dir():
        folder /= "package"
    try:
        return {name: _verified(name, (folder / name).read_bytes()) for name in PINS}
    except OSError as error:
        raise BadInputError(
            f"{error.filename} cannot be read ({error.strerror})"
        ) from None


def from_npm() -> Runtime:
    """Fetch the files with `npm pack`, which uses the registry that npm is set to."""
    npm = shutil.which("npm")
    if npm is None:
        raise BadInputError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder, _progress_bar() as progress:
        progress.add_task("Fetching Pyodide with npm", total=None)
        try:
            subprocess.run(
                [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=0"],
                cwd=folder,
                check=True,
                capture_output=True,
                timeout=NPM_TIMEOUT_SECONDS,
            )
            return _read_npm_archive(Path(folder) / f"pyodide-{VERSION}.tgz")
        except (OSError, KeyError, subprocess.SubprocessError, tarfile.TarError):
            raise BadInputError("npm pack failed") from None


def from_mirror(address: str) -> Runtime:
    """Download the files from a web mirror of the npm package."""
    total_bytes = sum(pin.size for pin in PINS.values())
    files = {}
    with _progress_bar() as progress:
        task = progress.add_task("Downloading Pyodide", total=total_bytes)
        on_bytes = partial(progress.advance, task)
        for name, pin in PINS.items():
            data = _download(f"{address}/{name}", pin.size, on_bytes)
            files[name] = _verified(name, data)
    return files


def find(
    folder: Path | None = None,
    sources: Sequence[Source] = (from_npm, partial(from_mirror, MIRROR)),
) -> Runtime:
    """Return Pyodide's files.

    They come from `folder` if one is given. Otherwise they come from the cache, or else
    from the first source that has them, and are then cached.
    """
    if folder:
        try:
            return from_folder(folder)
        except BadInputError as error:
            raise BadInputError(f"--runtime: {error}.") from None
    with suppress(BadInputError):
        return from_folder(cache_folder())
    reasons = []
    for source in sources:
        try:
            runtime = source()
        except BadInputError as error:
            reasons.append(str(error))
        else:
            cache_runtime(runtime)
            return runtime
    raise BadInputError(
        f"Pyodide {VERSION} could not be had: {'; '.join(reasons)}.\n"
        f"Go online, or unpack `npm pack pyodide@{VERSION}` elsewhere and pass "
        "--runtime FOLDER."
    )


def _read_npm_archive(path: Path) -> Runtime:
    files = {}
    with tarfile.open(path) as archive:
        for name in PINS:
            file = archive.extractfile(f"package/{name}")
            files[name] = _verified(name, file.read() if file else b"")
    return files


def _download(
    address: str, expected_bytes: int, on_bytes: Callable[[int], None]
) -> bytes:
    """Download a file, and stop as soon as it is longer than it should be."""
    data = bytearray()
    try:
        with urlopen(address, timeout=STALL_TIMEOUT_SECONDS) as response:
            while len(data) <= expected_bytes:
                chunk = response.read(CHUNK_BYTES)
                if not chunk:
                    break
                data += chunk
                on_bytes(len(chunk))
    except (OSError, HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise BadInputError(f"the download failed ({reason})") from None
    return bytes(data)


def _verified(name: str, data: bytes) -> bytes:
    if sha256(data).hexdigest() != PINS[name].sha256:
        raise BadInputError(
            f"{name} is not the one from Pyodide {VERSION} (its SHA-256 differs)"
        )
    return data


def _progress_bar() -> Progress:
    return Progress(
        "{task.description}",
        BarColumn(),
        DownloadColumn(),
        console=Console(stderr=True),
        transient=True,
    )
